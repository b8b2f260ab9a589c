"""Columns whose kind is in doubt or is stated, against NumPy's least squares and pandas' dates."""

import json
import zipfile

import numpy as np
import openpyxl
import pandas as pd
import pytest
from pytest import approx

import gradlab
from gradlab.cli import main

ALLELES = "allele,light,y\nA,1,11\na,2,4\nNA,3,9\nA,4,14\na,5,7\nNA,6,12\nA,2,12\n,3,5\n"


@pytest.fixture
def write(tmp_path):
    def written(name, text):
        (tmp_path / name).write_text(text, "utf-8")
        return tmp_path / name

    return written


@pytest.fixture
def fit(write, capsys):
    """The JSON, or the message of a refusal, for the text of a table or a path."""

    def run(table, *options):
        path = write("t.csv", table) if isinstance(table, str) else table
        status = main(["fit", str(path), *map(str, options), "--json"])
        printed = capsys.readouterr()
        return printed.err if status else json.loads(printed.out)

    return run


def dated(start, step, form, periods=12):
    """A table whose y is the days since its first date, so that the right weights are 0 and 1."""
    dates = pd.date_range(start, periods=periods, freq=step)
    days = (dates - dates[0]) / pd.Timedelta(days=1)
    return pd.DataFrame({"when": dates.strftime(form), "y": days}).to_csv(index=False)


@pytest.mark.parametrize(
    ("start", "step", "form", "options"),
    [
        ("1960-06-15", "731D", "%d/%m/%y", ()),
        ("1938-06-15", "2500D", "%d-%b-%y", ()),
        ("1995-01-20", "400D", "%m/%d/%y", ()),
        ("2024-01-05", "10D", "%d-%m-%y", ()),
        ("2024-01-05", "10D", "%y-%m-%d", ("--dates", "year-first")),
        ("1960-01-01", "24MS", "%b-%y", ("--date-format", "%b-%y")),
        ("2023-12-01", "10D", "%d%b%Y", ("--date-format", "%d%B%Y")),
        ("2023-12-01", "10D", "%Y%m%d", ("--date-format", "%Y%m%d")),
        ("2023-12-01", "10D", "%d%m%Y", ("--date-format", "%d%m%Y")),
        ("2023-12-01 10:00", "30min", "%I:%M %p", ("--date-format", "%I:%M %p")),
    ],
)
def test_dates_count_in_days(fit, start, step, form, options):
    assert fit(dated(start, step, form), "--x", 1, *options)["weights"] == approx([0, 1], abs=1e-8)


@pytest.mark.parametrize(
    ("step", "form", "advice"),
    [
        ("10D", "%y-%m-%d", "year-first"),
        ("10D", "%y/%m/%d", "year-first"),
        ("3MS", "%y.%m.%d", "year-first"),
        ("YS", "%y-%m-%d", "year-first"),
        ("10D", "%Y%m%d", "--date-format"),
        ("10D", "%m%d%Y", "--date-format"),
        ("MS", "%Y%m", "--date-format"),
        ("MS", "%b-%y", "--date-format"),
    ],
)
def test_dates_in_doubt_are_asked_about(fit, step, form, advice):
    assert advice in fit(dated("2013-12-01", step, form), "--x", 1)


def test_digits_can_be_said_to_be_numbers(fit):
    table = "n,y\n20231201,1\n20231202,3\n20231204,7\n"
    assert "--number" in fit(table)
    assert fit(table, "--number", "n")["weights"][1] == approx(2)


def test_a_prediction_is_asked_for_in_the_stated_format(fit):
    options = "--date-format", "%b-%y", "--predict", "Feb-60"
    assert fit(dated("1960-01-01", "24MS", "%b-%y"), *options)["prediction"] == approx([31])


def test_a_test_table_takes_the_century_of_the_fit(fit, write):
    table = dated("1960-06-15", "731D", "%d/%m/%y")
    early = write("early.csv", "\n".join(table.splitlines()[:4]))
    assert fit(table, "--x", 1, "--dates", "day-first", "--test", early)["test_loss"] == approx(0, abs=1e-12)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (("--date-format", "%Q"), "not a date format"),
        (("--date-format", "%d%d"), "not a date format"),
        (("--date-format", "dd/mm/yyyy"), "not a date format"),
        (("--date-format", "%Y-%m"), "No feature is written"),
        (("--category", "colour"), "no column"),
        (("--category", "allele", "--x", "light"), "not used"),
        (("--category", "light", "--number", "light"), "only one of"),
    ],
)
def test_a_statement_that_cannot_hold_is_refused(fit, options, cause):
    assert cause in fit(ALLELES, *options)


def test_exact_levels_last_through_saving_testing_and_predicting(fit, write, tmp_path):
    saved = tmp_path / "s.gradlab"
    result = fit(ALLELES, "--category", "allele", "--save", saved)
    assert (result["n"], result["terms"]) == (7, ["1", "allele = a", "allele = NA", "light"])
    assert result["weights"] == approx([10, -8, -4, 1])
    test = write("test.csv", "y,light,allele\n3,1,a\n7,1,NA\n0,1,?\n11,1,A\n")
    assert fit(saved, "--test", test)["test_loss"] == approx(0, abs=1e-20)
    assert "“?” is not among" in fit(ALLELES, "--category", "allele", "--test", test)
    assert fit(saved, "--predict", "a", "--predict", 1)["prediction"] == approx([3])
    assert "“na” is not among" in fit(saved, "--predict", "na", "--predict", 1)
    predicted = gradlab.fit(gradlab.load(saved)).predict({"allele": ["a", "A", "NA"], "light": [0, 0, 0]})
    assert predicted == approx([2, 10, 6])


def test_codes_are_levels_in_the_order_of_their_values(fit, write, tmp_path):
    saved = tmp_path / "s.gradlab"
    result = fit("code,y\n10,5\n2,1\n9,7\n10,5\n2,1\n9,7\n", "--category", 1, "--missing", 9, "--save", saved)
    assert (result["terms"], result["weights"]) == (["1", "code = 9", "code = 10"], approx([1, 6, 4]))
    assert fit(saved, "--test", write("u.csv", "code,y\n9,7\n10,5\n"))["test_loss"] == approx(0, abs=1e-20)


def test_classes_can_be_exact_too(fit):
    table = "x,y\n1,a\n2,A\n3,a\n4,A\n5,A\n"
    result = fit(table, "--model", "logistic", "--category", "y", "--positive", "A")
    assert (result["classes"], result["positive"]) == (["a", "A"], "A")


def test_levels_that_begin_with_a_digit_are_a_category_but_units_are_not(fit):
    houses = "kind,y\n1Fam,1\n2fmCon,4\n1Fam,3\nDuplex,9\n2fmCon,6\n1Fam,2\n"
    assert fit(houses, "--x", "kind")["weights"] == approx([2, 3, 7])
    message = fit("mass,y\n1 kg,1\n2 kg,4\n1 kg,3\n2 kg,5\n", "--x", "mass")
    assert "--category" in message
    assert "--x" not in message


def test_merged_levels_and_sealed_rows_are_reported(fit, write, capsys):
    assert "“A” = “a”" in fit(ALLELES.replace("NA", "B"), "--x", "allele")["notes"][0]
    table = "'x','y','set'\n1,2,training\n2,4,training\n3,7,test\n4,8,training\n"
    assert main(["fit", str(write("sets.csv", table))]) == 0
    report = capsys.readouterr().out
    assert "target: y" in report
    assert "neither fitted nor scored: 1." in report
    assert fit(table, "--test", write("u.csv", "x,y\n1,2\n2,3\n"))["notes"] == []


def test_hidden_rows_are_reported(fit, tmp_path):
    book = openpyxl.Workbook()
    for row in ([], ["x", "y"], [1, 2], [2, 99], [3, 6]):
        book.active.append(row)
    book.active.row_dimensions[4].hidden = True
    book.save(tmp_path / "t.xlsx")
    cell = '<table:table-cell office:value-type="float" office:value="{}"/>'
    rows = "".join(
        f'<table:table-row table:visibility="{shown}">{cell.format(k)}{cell.format(k * k)}</table:table-row>'
        for k, shown in enumerate(["visible", "visible", "visible", "filter"])
    )
    space = "urn:oasis:names:tc:opendocument:xmlns"
    content = (
        f'<office:document-content xmlns:office="{space}:office:1.0" xmlns:table="{space}:table:1.0">'
        f'<office:body><office:spreadsheet><table:table table:name="s">{rows}</table:table>'
        "</office:spreadsheet></office:body></office:document-content>"
    )
    with zipfile.ZipFile(tmp_path / "t.ods", "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr("content.xml", content)
    for name in ("t.xlsx", "t.ods"):
        assert fit(tmp_path / name)["notes"] == ["Rows that the workbook hides were read too: 1 (line 4)."]


CODES = [1, 2, 3, 1, 2, 3]
MEANS = [10, 30, 12, 10, 30, 12]


@pytest.mark.parametrize(
    ("x", "options"),
    [
        (pd.DataFrame({"x": pd.Categorical(CODES)}), {}),
        (pd.Series(CODES, dtype="category"), {}),
        (pd.Categorical(np.array(CODES, float), ordered=True), {}),
        ({"x": pd.array(CODES, "Int64")}, {"categories": ["x"]}),
        (CODES, {"categories": "x"}),
    ],
)
def test_a_category_of_numbers_is_a_category_in_python(x, options):
    result = gradlab.fit(x, MEANS, **options)
    assert result.terms == ["1", "x = 2", "x = 3"]
    for query in ([2, 1], [[2.0], [1.0]], {"x": ["2", "1"]}, pd.DataFrame({"x": pd.Categorical([2, 1])})):
        assert result.predict(query) == approx([30, 10])


def test_digits_in_text_are_a_category_with_a_warning():
    with pytest.warns(UserWarning, match="digits as text") as caught:
        result = gradlab.fit({"zip": [f"0{code}" for code in CODES]}, MEANS)
    assert (result.predict({"zip": ["02"]}), caught[0].filename) == (approx([30]), __file__)
    with pytest.raises(gradlab.Refusal, match="no value recurs"):
        gradlab.fit(["1", "2", "3"], [1, 2, 3])
    assert gradlab.fit(["0.5", "1", "2"], ["1", "2", "4"]).weights == approx([0, 2], abs=1e-12)


def test_python_says_when_it_merges_levels():
    table = {"g": ["a", "A", "b", "a", "A", "b"], "y": MEANS}
    with pytest.warns(UserWarning, match="“a” = “A”"):
        assert gradlab.fit(table, "y", features=["g"]).predict(["A"]) == approx([20])
    assert gradlab.fit(table, "y", categories=["g"]).predict(["A", "a"]) == approx([30, 10])


@pytest.mark.parametrize("unit", ["s", "ms", "us", "ns"])
def test_a_duration_keeps_its_unit(unit):
    waits = pd.to_timedelta([10, 20, 40], "s").as_unit(unit)
    result = gradlab.fit(pd.DataFrame({"wait": waits}), [10, 20, 40])
    assert (result.terms[1], result.weights[1]) == ("wait (days)", approx(86_400))
    later = pd.Timedelta(seconds=50)
    for query in ({"wait": [later]}, [later.to_pytimedelta()], np.array([50_000], "timedelta64[ms]")):
        assert result.predict(query) == approx([50])
    with pytest.raises(gradlab.Refusal, match="what it held"):
        result.predict({"wait": [50]})
    with pytest.raises(gradlab.Refusal, match="what it held"):
        gradlab.fit([10, 20, 40], [10, 20, 40]).predict(waits)
    assert gradlab.fit([10, 20, 40], waits).predict([86_400]) == approx([1])


@pytest.mark.parametrize(
    ("column", "options"),
    [
        (pd.period_range("2023-12", periods=3, freq="M"), {}),
        ([20231201, 20240101, 20240201], {"date_format": "%Y%m%d"}),
        (["dic-23", "gen-24", "feb-24"], {"date_format": "%b-%y"}),
    ],
)
def test_dates_in_python(column, options):
    result = gradlab.fit(pd.DataFrame({"when": column}), [0, 31, 62], **options)
    assert result.predict({"when": [pd.Timestamp("2023-12-11")]}) == approx([10])
