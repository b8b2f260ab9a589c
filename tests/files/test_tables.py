import io
import zipfile
from contextlib import suppress

import numpy as np
import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gradlab.core.limits import MAX_TABLE_BYTES
from gradlab.files.tables.cells import read_cells
from gradlab.files.tables.points import read_table, to_points
from gradlab.files.tables.proposal import Proposer
from gradlab.files.tables.reading import Reading
from gradlab.files.tables.table import find_table
from gradlab.text.refusals import Refusal

ROWS = [[1.5, 1200.25], [2.5, -4.5], [4.0, 7.125]]


def read(content, **choices):
    reading = Reading(**choices)
    content = content.encode() if isinstance(content, str) else content
    return to_points(find_table(read_cells(content, reading), reading), reading)


def rows_of(points):
    return np.column_stack([points.data.x, points.data.y]).tolist()


SAME_TABLE = {
    "clean": "x,y\n1.5,1200.25\n2.5,-4.5\n4,7.125\n",
    "no header": "1.5,1200.25\n2.5,-4.5\n4,7.125",
    "semicolons": "x;y\n1,5;1200,25\n2,5;-4,5\n4;7,125\n",
    "semicolons without header": "1,5;1200,25\r\n2,5;-4,5\r\n4,0;7,125\r\n",
    "tabs": "x\ty\n1,5\t1200,25\n2,5\t-4,5\n4\t7,125\n",
    "quoted commas": 'x,y\n"1,5","1200,25"\n"2,5","-4,5"\n4,"7,125"\n',
    "thousands": 'x,y\n1.5,"1,200.25"\n2.5,-4.5\n4,7.125\n',
    "italian thousands": "x;y\n1,5;1.200,25\n2,5;−4,5\n4;7,125\n",
    "spaced thousands and currency": "x;y\n1,5;1\u00a0200,25 €\n2,5;-4,5 €\n4;7,125 €\n",
    "aligned": "   1.5   1200.25\n   2.5     -4.5\n   4.0    7.125\n",
    "excel's hint": "\ufeffsep=;\r\nx;y;\r\n1,5;1200,25;\r\n2,5;-4,5;\r\n4;7,125;\r\n",
    "title and blanks": "Lab 3, group B\n\nx,y\n1.5,1200.25\n\n2.5,-4.5\n,\n4,7.125\n\n",
    "prose above": "putting data (1996)\nfeet, #tries\nx y\n1.5 1200.25\n2.5 -4.5\n4 7.125\n",
    "commented header": "# x\ty\n1.5\t1200.25\n2.5\t-4.5\n4\t7.125\n",
    "R's row names": '"","x","y"\n"1",1.5,1200.25\n"2",2.5,-4.5\n"3",4,7.125\n',
    "R's short header": '"x" "y"\n"1" 1.5 1200.25\n"2" 2.5 -4.5\n"3" 4 7.125\n',
    "pandas' index": ",x,y\n0,1.5,1200.25\n1,2.5,-4.5\n2,4,7.125\n",
    "pandas' numbered columns": ",0,1\n0,1.5,1200.25\n1,2.5,-4.5\n2,4,7.125\n",
    "names": "who,x,y\nAda,1.5,1200.25\nBo Li,2.5,-4.5\nCy,4,7.125\n",
    "total and source": "who,x,y\nAda,1.5,1200.25\nBo,2.5,-4.5\nCy,4,7.125\nTotal,8,1203\nSource: us\n",
    "units": "x,y\n-,$\n1.5,1200.25\n2.5,-4.5\n4,7.125\n",
    "old mac": "x,y\r1.5,1200.25\r2.5,-4.5\r4,7.125\r",
}


@pytest.mark.parametrize("name", SAME_TABLE)
def test_a_file_as_people_save_it_reads_like_a_clean_one(name):
    points = read(SAME_TABLE[name])
    assert rows_of(points) == ROWS
    assert points.data.target in ("y", "1", "column 2")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_encodings(encoding):
    points = read("età;velocità\r\n1,5;2,5\r\n2,5;4,5\r\n".encode(encoding), x=("ETÀ",), y="velocità")
    assert (points.data.features, points.data.target) == (("età",), "velocità")


def test_only_used_columns_drop_rows_and_each_has_its_reason():
    points = read("x,note,y\n1,,2\n2,a,3\n,b,5\n4,,6\n5,c,NA\n?,d,1\n")
    assert rows_of(points) == [[1, 2], [2, 3], [4, 6]]
    assert points.skipped == [(4, "no value for “x”"), (6, "no value for “y”"), (7, "no value for “x”")]
    assert points.unused_columns == ["note"]


@pytest.mark.parametrize(
    ("labels", "classes"),
    [
        (["no", "Yes", " yes", "NO"], ("no", "Yes")),
        (["-1", "+1", "1", "-1.0"], ("-1", "1")),
        (["2", "10", "10", "2"], ("2", "10")),
    ],
)
def test_labels(labels, classes):
    data = read("x,y\n" + "".join(f"{k},{label}\n" for k, label in enumerate(labels)), classify=True).data
    assert (data.classes, data.y.tolist()) == (classes, [0, 1, 1, 0])


@pytest.mark.parametrize(
    ("content", "choices", "words"),
    [
        ("x,y\n1,2\n2,3\n7,1O\n8,12\n", {}, "Line 4.*1O"),
        ("a,b,y\n1,2,3\n2,about 3,4\n3,4,5\n4,4,4\n", {}, "Line 3.*about 3"),
        ("a,b,y\n1,2 kg,3\n2,3 kg,4\n", {}, "Line 2.*2 kg"),
        ("x,y\n1O,2\n2,3\n3,4\n", {}, "Line 2.*1O"),
        ("x,y\nabout 1,no\n2,no\n3,yes\n", {"classify": True}, "Line 2.*about 1"),
        ("t,y\n66,0\n70,1\n69,0\n31,The accident\n", {"classify": True}, "Line 5.*The accident"),
        ("x,y\n1,2\n2,3,5\n3,4\n", {}, "Line 3.*2,3,5"),
        ("x;y\n1.200;3\n950;4\n", {}, "Line 2.*1.200"),
        ("x,y\n1,inf\n2,3\n3,4\n", {}, "Line 2.*inf"),
        ("size,price\n1,2\n", {"y": "cost"}, "cost.*size, price"),
        ("x,y\n1,a\n2,b\n", {}, "text.*regression"),
        ("x,y\n", {}, "no rows"),
        ("", {}, "no rows"),
        (b"\x89PNG\r\n\x1a\n\0\0\0", {}, "neither"),
        (b"PK\x03\x04 broken", {}, "damaged"),
    ],
)
def test_a_fault_is_named_with_its_line_and_value(content, choices, words):
    with pytest.raises(Refusal, match=words):
        read(content, **choices)


def test_the_user_can_settle_what_is_in_doubt():
    assert rows_of(read("x;y\n1.200;3\n950;4\n", decimal="comma")) == [[1200, 3], [950, 4]]
    assert rows_of(read("x;y\n1.200;3\n950;4\n", decimal="point")) == [[1.2, 3], [950, 4]]
    assert read("x,y\n1,2\n7,1O\n8,12\n", skip_bad_rows=True).skipped[0][0] == 3
    assert read("x,2020\n1,2\n7,1\n", header=True).data.target == "2020"


def test_xlsx_skips_a_cover_sheet_unless_told():
    book = openpyxl.Workbook()
    book.active.append(["Results"])
    for name, rows in (("data", ROWS), ("other", [[1, 2], [3, 4]])):
        sheet = book.create_sheet(name)
        for row in (["x", "y"], *rows):
            sheet.append(row)
    book.save(content := io.BytesIO())
    assert rows_of(read(content.getvalue())) == ROWS
    assert rows_of(read(content.getvalue(), sheet="OTHER")) == [[1, 2], [3, 4]]


def ods(rows, columns=""):
    def cell(value):
        if value is None:
            return "<table:covered-table-cell/>"
        value, span = value if isinstance(value, tuple) else (value, 1)
        merge = f'table:number-rows-spanned="{span}"'
        return f'<table:table-cell office:value-type="float" office:value="{value}" {merge}/>'

    cells = "".join(f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in rows)
    spaces = " ".join(
        f'xmlns:{n}="urn:oasis:names:tc:opendocument:xmlns:{n}:1.0"' for n in ("office", "table")
    )
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        archive.writestr(
            "content.xml",
            f'<office:body {spaces}><table:table table:name="s">{columns}{cells}</table:table></office:body>',
        )
    return content.getvalue()


def test_ods():
    assert rows_of(read(ods(ROWS))) == ROWS
    columns = '<table:table-column/><table:table-column table:visibility="collapse"/>'
    merged = ods([[1, 9, 2], [(2, 2), 8, 3], [None, 7, 5]], columns)
    assert rows_of(read(merged)) == [[1, 2], [2, 3], [2, 5]]


@pytest.mark.parametrize(
    ("content", "choices", "words"),
    [
        (lambda: "x,y\n" + "1,2\n" * 200_001, {}, "rows.*200,000"),
        (lambda: "x,y\n" + "1,2\n" * 300_000, {}, "200,000 rows"),
        (lambda: ("7," * 51 + "1\n") * 3, {}, "features.*50"),
        (lambda: "".join(f"{k},{k}\n" for k in range(11)), {"classify": True}, "classes.*10"),
    ],
)
def test_limits(content, choices, words):
    with pytest.raises(Refusal, match=words):
        read(content(), **choices)


def test_an_oversized_or_missing_file(tmp_path):
    with (tmp_path / "big.csv").open("wb") as file:
        file.truncate(MAX_TABLE_BYTES + 1)
    with pytest.raises(Refusal, match="50 MB"):
        read_table(tmp_path / "big.csv", Reading())
    with pytest.raises(Refusal, match="Cannot read"):
        read_table(tmp_path / "none.csv", Reading())


PIECES = st.sampled_from([*'019.,;\t "\n\n#-exy', "NA", "1.5", "2,5", "\r\n", "é", "1e999", "sep=", "%"])


@given(
    st.one_of(st.binary(), st.lists(PIECES, max_size=60).map("".join)),
    st.booleans(),
    st.sampled_from([None, True, False]),
)
def test_any_bytes_give_points_or_a_clean_refusal(content, classify, header):
    with suppress(Refusal):
        data = read(content, classify=classify, header=header).data
        assert len(data) > 0
        assert np.isfinite(data.x).all()


@pytest.mark.parametrize(
    ("content", "choices", "rows", "skipped"),
    [
        ("x y\n0,12 2,31\n0,57 3,74\n1 5,9\n", {}, [[0.12, 2.31], [0.57, 3.74], [1, 5.9]], 0),
        ("x y\n29,41 880,8\n12,31 397,3\n", {}, [[29.41, 880.8], [12.31, 397.3]], 0),
        ("price in euros,n\n1 200,3\n2 400,5\n", {}, [[1200, 3], [2400, 5]], 0),
        ("1.5\t1 200.5\n2.5\t3 400.5\n", {}, [[1.5, 1200.5], [2.5, 3400.5]], 0),
        ("sector,x,y\nOil,1,2\nGas,2,3\nMedia,4,9\n", {}, [[1, 2], [2, 3], [4, 9]], 0),
        ("k,x,y\na,1,2\nb,2,3\nTOT (2),3,5\nStd dev,0.5,0.5\n", {}, [[1, 2], [2, 3]], 0),
        ("colour,x,y\n#FF0000,1,2\n#00ff00,2,4\n# a note\n#123456,5,9\n", {}, [[1, 2], [2, 4], [5, 9]], 0),
        ("name,y,x\nAnn,,\nBob,1,2\nCy,2,4\nDi,,\n", {"y": "y"}, [[2, 1], [4, 2]], 2),
        ("mass,length\nkg,m\n# a\n# b\n# c\n1,2\n3,4\n", {"y": "length"}, [[1, 2], [3, 4]], 0),
        (",Unnamed: 0,x,y\n0,0,1,2\n1,1,2,4\n0,0,3,7\n", {}, [[1, 2], [2, 4], [3, 7]], 0),
        ('"x" "y"\n"3" 1 2\n"5" 2 4\n', {}, [[1, 2], [2, 4]], 0),
        ("day,x,y\n01.02.2020,1,2\n02.02.2020,2,4\n", {}, [[1, 2], [2, 4]], 0),
        (",x,y\n,1,2\n,2,4\n", {"y": "3"}, [[1, 2], [2, 4]], 0),
        ("x\ty\n1\t\n2\t\n3\t\n4\t5\n", {}, [[4, 5]], 3),
        ('note,x,y\n"two\nlines",1,2\nb,2,4\n', {}, [[1, 2], [2, 4]], 0),
        ("# lab results\n2019,2020\n1,2\n2,4\n", {"header": True}, [[1, 2], [2, 4]], 0),
        ("x,c\n1,+\n2,-\n3,NA\n", {"classify": True}, [[1, 0], [2, 1]], 1),
        ("age,spam\n1,spam\n2,ham\n", {"classify": True}, [[1, 1], [2, 0]], 0),
        ("x,k\n1,0\n2,2+\n3,2+\n4,1\n", {"classify": True}, [[1, 0], [2, 2], [3, 2], [4, 1]], 0),
    ],
)
def test_no_row_or_column_is_lost_or_invented(content, choices, rows, skipped):
    points = read(content, **choices)
    assert (rows_of(points), len(points.skipped)) == (rows, skipped)


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("x,z,y\n1,5,\nabc,,\n3,1,4\n4,2,5\n", "Line 3.*abc"),
        ("x,y\n1,oops\nerr,err\n2,4\n3,6\n4,8\n", "Line 3.*err"),
        ("x,y\n#####,7\n2,4\n3,6\n", "Line 2.*#####"),
        ("country,2019,2020\na,1,2\nb,2,4\nc,3,6\n", "Line 1.*header"),
        ("0,1\n1.5,2.5\n2.5,4.25\n", "Line 1.*header"),
        ('n,x,y\na,1,2\n"c,3,6\nd,4,8\n', "Line 3.*quotation"),
        ("x,z,y\n1,($5.00),2\n2,($3.00),3\n3,($2.00),4\n4,$1.00,5\n", "Line 2.*5.00"),
        ("x,z,y\n1,none,2\n2,none,3\n3,none,4\n4,1,5\n", "Line 2.*none"),
    ],
)
def test_what_could_be_misread_is_refused(content, words):
    with pytest.raises(Refusal, match=words):
        read(content)


def test_a_preview_ticks_the_dates_where_they_are_all_there_is():
    *_, proposal = Proposer(b"day,level\n2024-01-01,3\n2024-01-15,4\n2024-02-01,6\n").propose(Reading(), True)
    assert proposal.points.data.x[:, 0].tolist() == [0, 14, 31]


@pytest.mark.parametrize("day", ["2024-03-15", "15/03/2024", "15 Mar 2024"])
@pytest.mark.parametrize(("am", "pm"), [(" am", " pm"), ("AM", "PM")])
def test_twelve_am_is_midnight_and_twelve_pm_is_noon(day, am, pm):
    hours = {"12:00" + am: 0, "12:30" + am: 0.5, "1:00" + am: 1, "11:30" + am: 11.5}
    hours |= {"12:00" + pm: 12, "12:30" + pm: 12.5, "1:00" + pm: 13, "11:30" + pm: 23.5}
    table = "when,hour\n" + "".join(f"{day} {time},{hour}\n" for time, hour in hours.items())
    days = read(table, x=("when",)).data.x[:, 0]
    assert 24 * days == pytest.approx(list(hours.values()))


def test_a_table_whose_only_numbers_are_in_comments_is_refused():
    with pytest.raises(Refusal, match="no rows of numbers"):
        read("x,y\na,b\nb,a\n# points,2\n")
