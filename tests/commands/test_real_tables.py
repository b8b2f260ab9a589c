"""Tables as they are met in courses and labs, against scikit-learn and pandas."""

import datetime
import json
import re
import subprocess
import sys

import numpy as np
import openpyxl
import pandas as pd
import pytest
from sklearn.linear_model import LinearRegression
from sklearn.metrics import log_loss, r2_score, root_mean_squared_error
from sklearn.preprocessing import StandardScaler

import gradlab
from gradlab.cli import main
from gradlab.files.spreadsheets import points_csv
from tests.peers import logistic_regression

X = [1.5, 2.25, 3.5, 4.75, 5.5, 6.25, 7.5, 8.0]
Y = [12.5, 18.1, 26.4, 29.9, 40.2, 39.3, 53.6, 44.7]
LINE = np.polyfit(X, Y, 1)[::-1]


def lines(header, pattern, footer=""):
    rows = [pattern.format(x=x, y=y, k=k, odd=k % 2) for k, (x, y) in enumerate(zip(X, Y, strict=True), 1)]
    return "\n".join([header, *rows, footer])


@pytest.fixture
def command(tmp_path, capsys):
    """The exit status, and the JSON, the report or the message."""

    def run(table, *options, as_json=True):
        path = tmp_path / ("t.csv" if isinstance(table, str | pd.DataFrame) else "t.xlsx")
        if isinstance(table, str):
            path.write_text(table, "utf-8")
        elif isinstance(table, pd.DataFrame):
            table.to_csv(path, index=False)
        else:
            table.save(path)
        status = main(["fit", str(path), *map(str, options), *["--json"] * as_json])
        printed = capsys.readouterr()
        return printed.err if status else json.loads(printed.out) if as_json else printed.out

    return run


def workbook(*rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    return book


@pytest.fixture
def houses():
    random = np.random.default_rng(0)
    area, zone = random.uniform(40, 160, 60).round(1), random.choice(["north", "centre", "Docks"], 60)
    sold = pd.Timestamp("2025-03-04") + pd.to_timedelta(random.integers(0, 500, 60), "D")
    price = 2000 * area + 50_000 * (zone == "centre") + random.normal(0, 9000, 60)
    return pd.DataFrame({"zone": zone, "area": area, "sold": sold, "price": price.round()})


@pytest.mark.parametrize(
    ("table", "options"),
    [
        (lines("rownames,x,y", "{k},{x},{y}"), ()),
        (lines("User ID,x,y", "40{k}{odd}7,{x},{y}"), ()),
        (lines("PassengerId,x,y", "{k},{x},{y}"), ()),
        (lines("x,y,id", "{x},{y},{k}"), ()),
        (lines("x,y,remark", "{x},{y},").replace("18.1,", "18.1,late"), ()),
        (lines("Codice,x,y", "100{k},{x},{y}"), ()),
        (lines("No.,x,y", "{k},{x},{y}"), ()),
        (lines('"x","y"', '"{k}3",{x},{y}'), ()),
        (
            lines("x,ticket,y", "{x},{k}{k}1,{y}")
            .replace(",11", ",A/5 1")
            .replace(",33", ",PC 3")
            .replace(",55", ",W.C. 5"),
            (),
        ),
        (lines("who,x,y", "p{k},{x},{y}", "Min,1.5,12.5\nMax,8,53.6"), ()),
        (lines("who,x,y", "p{k},{x},{y}", "Maximum,8,53.6"), ()),
        (lines("who,x,y", "p{k},{x},{y}").replace("p8", "Max"), ()),
        (lines("x,y", "{x},{y}", "3,#DIV/0!\n#VALUE!,4"), ()),
        (lines("x,y", "{x},{y}", "3,-999\n-999.0,4"), ("--missing", "-999")),
        (lines("x,y\nHours of study,Mark out of 60", "{x},{y}"), ("--x", "x", "--y", "y")),
        (lines("x:y", "{x}:{y}"), ("--delimiter", ":")),
        (lines("", '{y}  {x}\t"a b {k}"'), ("--delimiter", "space", "--x", 2, "--y", 1)),
        (lines("address,x,y", "{k}234 North Main Street,{x},{y}"), ()),
    ],
)
def test_only_the_points_are_fitted(command, table, options):
    result = command(table, *options)
    assert (result["n"], result["weights"]) == (8, pytest.approx(LINE))


def test_a_counted_quantity_and_a_truth_are_features(command):
    table = lines("day,x,tutored,y", "{k},{x},{odd},{y}").replace(",1,", ",TRUE,").replace(",0,", ",FALSE,")
    design = [[1, k, x, k % 2] for k, x in enumerate(X, 1)]
    assert command(table)["weights"] == pytest.approx(np.linalg.lstsq(design, Y)[0])


@pytest.mark.parametrize("options", [(), ("--decimal", "comma"), ("--decimal", "point")])
def test_a_typed_cell_has_no_decimal_mark(command, options):
    book = workbook(["note", "x", "y"], ["0,3", 1.102, 1], ["0,4", 2.204, 2], ["0,7", 3.306, 3])
    assert command(book, "--x", "x", *options)["weights"] == pytest.approx([0, 1 / 1.102], abs=1e-12)


def test_hidden_columns_stay_out_and_merged_cells_fill_their_rows(command):
    book = workbook(["x", "helper", "y", "check"], [1, 5, 2, 0], [None, 3, 4, 1], [2, 9, 7, 0])
    book.active.merge_cells("A2:A3")
    book.active.column_dimensions["B"].hidden = book.active.column_dimensions["D"].hidden = True
    result = command(book)
    assert (result["n"], result["terms"], result["weights"]) == (3, ["1", "x"], pytest.approx([-1, 4]))
    assert command(book, "--x", "helper")["terms"] == ["1", "helper"]


def reference(houses, *more):
    columns = [houses.zone == "Docks", houses.zone == "north", *more]
    model = LinearRegression().fit(np.column_stack(columns).astype(float), houses.price)
    return [model.intercept_, *model.coef_]


def test_categories_and_dates_stay_out_until_they_are_chosen(command, houses):
    assert command(houses)["terms"] == ["1", "area"]
    assert re.search(r"--x: zone, sold", command(houses, as_json=False))
    result = command(houses, "--x", "zone", "--x", "area", "--x", "sold")
    assert result["terms"] == ["1", "zone = Docks", "zone = north", "area", "sold"]
    days = (houses.sold - houses.sold.min()).dt.days
    assert result["weights"] == pytest.approx(reference(houses, houses.area, days))


@pytest.mark.parametrize("scaling", ["raw", "standard", "whiten"])
def test_a_category_takes_no_powers(command, houses, scaling):
    result = command(houses, "--x", "zone", "--x", "area", "--degree", 3, "--scaling", scaling)
    assert result["terms"] == ["1", "area", "area²", "area³", "zone = Docks", "zone = north"]
    columns = [houses.area**k for k in range(4)] + [houses.zone == "Docks", houses.zone == "north"]
    expected = np.linalg.lstsq(np.column_stack(columns).astype(float), houses.price)[0]
    assert result["weights"] == pytest.approx(expected, rel=1e-6)


@pytest.mark.parametrize(
    "form", ["%Y-%m-%d", "%d/%m/%Y", "%m/%d/%y", "%d.%m.%Y", "%d-%b-%y", "%B %d, %Y", "%Y-%m-%dT00:00:00Z"]
)
def test_dates_as_people_write_them(command, houses, form):
    slope = np.polyfit((houses.sold - houses.sold.min()).dt.days, houses.price, 1)[::-1]
    table = houses.assign(sold=houses.sold.dt.strftime(form))
    assert command(table, "--x", "sold")["weights"] == pytest.approx(slope)


def test_date_cells_keep_their_time(command):
    noon = datetime.datetime(2026, 1, 2, 12)
    book = workbook(["when", "y"], [datetime.date(2026, 1, 1), 1], [noon, 4], [datetime.date(2026, 1, 3), 5])
    assert command(book, "--x", "when")["weights"] == pytest.approx([1, 2])


@pytest.mark.parametrize(
    ("table", "options", "words", "advice"),
    [
        (lines("x,passed", "{x},v{odd}x"), (), "passed.*text", ("--model", "logistic")),
        (lines("x,y,remark", "{x},{y},seen by p{k}"), (), "remark.*line 2", ("--y", "y")),
        (lines("when,y", "0{k}/02/2026,{y}"), ("--x", "when"), "day or the month", ("--dates", "day-first")),
        (lines("when,y", "2026-02-0{k},{y}"), (), "chosen: when", ("--x", "when")),
        (lines("x:y", "{x}:{y}"), (), "single cell", ("--delimiter", ":")),
        (lines("x,y", "{x},{y}", "1,absent\n2,absent\n3,absent"), (), "Line 10", ("--missing", "absent")),
        (lines("x,y", "{x},{y}", "1,2O"), (), "Line 10", ("--skip-bad-rows",)),
        (lines("x,y", "{k}0,{x},{y}"), (), "names 2 columns", ("--no-header",)),
    ],
)
def test_advice_works_when_it_is_followed(command, table, options, words, advice):
    message = command(table, *options)
    assert re.search(f"{words}.*{advice[0]}", message)
    assert command(table, *options, *advice)["n"] == 8


@pytest.mark.parametrize(
    ("table", "options", "words"),
    [
        (f"x,{','.join(map(str, X))}\ny,{','.join(map(str, Y))}", (), "sideways"),
        (lines('"x,y"', '"{x},{y}"'), (), "single cell.*Text to Columns"),
        (lines("x,y", "{x},{y}", "Run two\nt,v\n1,2\n3,4"), (), "Line 11.*second table"),
        (lines("x,y", "{x},{y}"), ("--model", "logistic"), "“y”.*linear"),
        (lines("who,y", "p{k}q,{y}"), ("--x", "who"), "who.*every row"),
        (lines("x,y", "{x},{odd}"), ("--model", "logistic", "--positive", "2"), "0, 1"),
    ],
)
def test_an_odd_table_is_refused_by_its_cause(command, table, options, words):
    message = command(table, *options)
    assert re.search(words, message)
    assert not re.search("--skip-bad-rows|softmax", message)


def test_a_table_of_words_alone(command):
    rows = ["female,yes"] * 3 + ["female,no"] + ["male,yes"] + ["male,no"] * 4
    result = command("\n".join(["sex,survived", *rows]), "--x", "sex", "--model", "logistic")
    assert result["weights"] == pytest.approx([np.log(3), np.log(1 / 12)])


def test_scores_on_each_set_and_the_baseline(command, houses, tmp_path):
    training, test = houses[:40], houses[40:]
    # The second table has its own earliest date and lacks a level.
    (test := test[test.zone != "centre"]).iloc[:, ::-1].to_csv(tmp_path / "new.csv", index=False)
    result = command(training, "--x", "zone", "--x", "area", "--x", "sold", "--test", tmp_path / "new.csv")

    def design(table):
        days = (table.sold - training.sold.min()).dt.days
        return np.column_stack([table.zone == "Docks", table.zone == "north", table.area, days]).astype(float)

    model = LinearRegression().fit(design(training), training.price)
    for prefix, table in (("", training), ("test_", test)):
        predicted, mean = model.predict(design(table)), np.full(len(table), training.price.mean())
        assert result[f"{prefix}rmse"] == pytest.approx(root_mean_squared_error(table.price, predicted))
        assert result[f"{prefix}r2"] == pytest.approx(r2_score(table.price, predicted))
        assert result["baseline"][f"{prefix}rmse"] == pytest.approx(
            root_mean_squared_error(table.price, mean)
        )
    scaled = LinearRegression().fit(StandardScaler().fit_transform(design(training)), training.price)
    assert result["standardised_weights"] == pytest.approx([scaled.intercept_, *scaled.coef_])
    assert (result["target"], result["validation_rmse"], result["accuracy"]) == ("price", None, None)


def test_the_positive_class_and_held_out_accuracy(command, tmp_path):
    random = np.random.default_rng(1)
    x = random.normal(size=200)
    table = pd.DataFrame({"x": x, "status": np.where(x + random.normal(size=200) > 1.5, "fault", "ok")})
    training, test = table[:150], table[150:]
    test.to_csv(tmp_path / "new.csv", index=False)
    result = command(training, "--model", "logistic", "--positive", "Fault", "--test", tmp_path / "new.csv")
    model = logistic_regression(1e-12, tol=1e-12).fit(x[:150, None], training.status == "fault")
    assert result["weights"] == pytest.approx([*model.intercept_, *model.coef_[0]], rel=1e-5)
    assert result["test_accuracy"] == model.score(x[150:, None], test.status == "fault")
    faults = x[:150][training.status == "fault", None]
    printed = command(training, "--model", "logistic", as_json=False)
    assert f"“fault” found: {model.predict(faults).sum()} of {len(faults)} in training" in printed
    assert (result["positive"], result["baseline"]["answer"]) == ("fault", "ok")
    assert result["baseline"]["test_accuracy"] == (test.status == "ok").mean()
    share = np.full(50, (training.status == "fault").mean())
    assert result["baseline"]["test_loss"] == pytest.approx(log_loss(test.status == "fault", share))


def test_slowness_from_scale_names_the_option_that_cures_it(command, houses):
    table = houses.assign(area=30 * houses.area)
    assert "--scaling standard" in command(table, "--solver", "gd", "--steps", 50, as_json=False)
    assert command(table, "--solver", "gd", "--scaling", "standard")["run"] == "converged"


def test_exported_points_read_back(command, houses):
    table = houses.rename(columns={"area": "-area", "price": "+price"}).replace({"north": "=north"})
    scene = gradlab.scene(table, "+price", features=["zone", "-area", "sold"])
    text = points_csv(scene).decode("utf-8-sig").replace("\r", "")
    result = command(text, "--x", "zone", "--x=-area", "--x", "sold")
    assert (result["target"], result["terms"]) == ("+price", gradlab.fit(scene).terms)
    assert result["weights"] == pytest.approx(gradlab.fit(scene).weights)


def test_a_saved_scene_and_its_script_keep_categories_and_dates(houses, tmp_path):
    scene = gradlab.scene(houses[["zone", "area", "sold"]], houses.price, degree=2)
    gradlab.save(scene, path := tmp_path / "s.gradlab")
    assert gradlab.load(path).data.variables == scene.data.variables
    assert main(["export", str(path), str(tmp_path / "s.py")]) == 0
    printed = subprocess.run([sys.executable, tmp_path / "s.py"], capture_output=True, text=True, check=True)
    weight = float(re.search(r"zone = north\W*?(-?\d\S*)", printed.stdout)[1])
    assert weight == pytest.approx(gradlab.fit(scene).weights[-1], rel=1e-5)
    for change in ({"first": 1}, {"levels": ["a"]}, {"origin": "soon"}):
        document = json.loads(path.read_text("utf-8"))
        document["regression"]["coded"][0] |= change
        (tmp_path / "bad.gradlab").write_text(json.dumps(document))
        with pytest.raises(gradlab.Refusal, match="coded"):
            gradlab.load(tmp_path / "bad.gradlab")


def test_the_api_takes_named_columns(houses):
    expected = reference(houses, houses.area)
    as_dict = {name: houses[name].tolist() for name in ("zone", "area")}
    for result in (
        gradlab.fit(houses[["zone", "area"]], houses.price),
        gradlab.fit(houses, "price", features=["zone", "area"]),
        gradlab.fit(as_dict, houses.price),
    ):
        assert (result.target, result.weights) == ("price", pytest.approx(expected))
        assert result.predict({"area": [100], "zone": ["North"]}) == pytest.approx(
            [np.dot(expected, [1, 0, 1, 100])]
        )
    with pytest.raises(gradlab.Refusal, match="“moon” is not among"):
        result.predict({"area": [100], "zone": ["moon"]})
    with pytest.warns(UserWarning, match="not used: zone, sold, id"):
        assert gradlab.fit(houses.assign(id=range(60)), "price").terms == ["1", "area"]


@pytest.mark.parametrize(
    "x",
    [
        np.array(["2026-01-01", "NaT", "2026-01-03"], "datetime64[D]"),
        np.array([1, "NaT", 3], "timedelta64[D]"),
        pd.Series(pd.to_datetime(["2026-01-01", None, "2026-01-03"], utc=True)),
        pd.Series([1, None, 3], dtype="Int64"),
        pd.DataFrame({"zone": ["a", None, "b"]}),
    ],
)
def test_the_api_refuses_a_missing_value(x):
    with pytest.raises(gradlab.Refusal, match="no value at index 1"):
        gradlab.fit(x, [1, 2, 3])
