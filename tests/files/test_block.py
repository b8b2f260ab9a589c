"""A long table is read in bulk exactly as it is cell by cell: its points, its notes and its refusals."""

import random
from dataclasses import replace

import pytest

from gradlab.files.tables import cells
from gradlab.files.tables.block import NumberCells
from gradlab.files.tables.points import to_points
from gradlab.files.tables.reading import Reading
from gradlab.files.tables.table import find_table
from gradlab.text.refusals import Refusal

COLUMNS = [
    lambda rng: f"{rng.gauss(0, 9):.5f}",
    lambda rng: repr(rng.gauss(0, 1) * 10 ** rng.randint(-20, 20)),
    lambda rng: f"{rng.uniform(1, 9):.3f}",
    lambda rng: str(rng.randint(-3, 3)),
    lambda rng: f" {rng.randint(0, 1)} ",
    lambda rng: rng.choice(["red", "Red", " sky blue", "Max"]),
    lambda rng: rng.choice(["1.5", "2", "7.25", "", "NA"]),
]
ODD_CELLS = ["", "nan", "inf", "1e999", "1e200", "1_0", "0x1", "١", "1.234", "1,5", "-0", "+.5", "5.", "5%"]
ODD_CELLS += ['"', '"4"', "'-1", "# note", "Total", "1\x0c", "\u00a02", "1 2", "1d3", "1;2"]
ODD_LINES = ["", " ", "# a comment", "A few words", '"open', "1,2,3,4,5,6,7", ",,", "Mean,0,0"]
READINGS = [{"classify": True}, {"decimal": "comma"}, {"decimal": "point"}, {"header": False}]
READINGS += [{"missing": ("2",)}, {"x": ("#1",)}, {"skip_bad_rows": True}, {}, {}, {}]


def seeded_table(rng):
    makers = rng.choices(COLUMNS, k=rng.randint(2, 4))
    delimiter, mark = rng.choice([",.", ",.", ";,", ";.", "\t.", "\t,", "|."])
    rows = [[make(rng).replace(".", mark) for make in makers] for _ in range(rng.choice([401, 450, 760]))]
    for _ in range(rng.choice([0, 1, 1, 2])):
        row = rows[rng.choice([5, 399, 400, -1, -2])]
        row[rng.randrange(len(row))] = rng.choice(ODD_CELLS)
    lines = [delimiter.join(row) for row in [list("abcd")[: len(makers)], *rows]]
    if rng.random() < 0.3:
        lines.insert(rng.choice([0, 399, 400, 401, len(lines)]), rng.choice(ODD_LINES))
    return (rng.choice(["\n", "\r\n"]).join(lines) + rng.choice(["", "\n", "\n\n"])).encode()


def outcome(content, reading):
    try:
        table = find_table(cells.read_cells(content, reading), reading)
        points = to_points(table, reading)
    except Refusal as refusal:
        return str(refusal), getattr(refusal, "ways", ())
    data = points.data
    texts = [(column.name, column.kind, list(column.cells)) for column in table.columns]
    return texts, data.x.tobytes(), data.y.tobytes(), data.classes, replace(points, data=None)


@pytest.mark.thorough
@pytest.mark.parametrize("seed", [0, *(pytest.param(k, marks=pytest.mark.thorough) for k in range(1, 8))])
def test_reading_in_bulk_changes_nothing(seed, monkeypatch):
    rng = random.Random(seed)
    cases = [(seeded_table(rng), Reading(**rng.choice(READINGS))) for _ in range(40)]
    in_bulk = [outcome(*case) for case in cases]
    monkeypatch.setattr(cells, "read_block", lambda text, delimiter: None)
    for case, found in zip(cases, in_bulk, strict=True):
        assert found == outcome(*case)


@pytest.mark.parametrize("line", ["red,0.25,3", "red;0,25;3", "red\t0.25\t3"])
def test_the_numbers_of_a_regular_table_are_read_in_bulk(line):
    content = "\n".join([line] * 500).encode()
    _, x, y = find_table(cells.read_cells(content, Reading()), Reading()).columns
    assert isinstance(x.cells, NumberCells)
    assert x.cells.read(x.cells.block.decimal).tolist() == [0.25] * 500
    assert (x.cells.may_have_marks, y.cells.may_have_marks) == (True, False)
