"""The body of a file as named columns."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import zip_longest

from gradlab.files.tables.cells import Cells
from gradlab.files.tables.numbers import holds_numbers
from gradlab.files.tables.outline import MOST_COLUMNS, Doubt, Outline
from gradlab.text.language import tr
from gradlab.text.refusals import refuse_above

# What R and pandas call a column of row numbers.
_UNNAMED = re.compile(r"(Unnamed: 0(\.\d+)?|\.\.\.1)?")


@dataclass(frozen=True, eq=False)
class Column:
    name: str
    cells: Sequence[str]
    row_numbers: bool

    @cached_property
    def numeric(self) -> bool:
        return holds_numbers(self.cells)


@dataclass(frozen=True)
class Table:
    """`left_out` has the line and the text of each row around the data, such as a title."""

    columns: list[Column]
    lines: list[int]
    left_out: list[tuple[int, str]]
    has_header: bool
    delimiter: str
    sheet: str
    # The rows, as indices, that have more cells than there are columns.
    overlong: dict[int, str]


def find_table(cells: Cells, header: bool | None = None) -> Table:
    outline = Outline(cells, header)
    rows, names, kept = (
        [cells.rows[index] for index in outline.body],
        outline.names,
        {*outline.body, outline.header},
    )
    if names and len(names) == outline.width - 1 and _starts_with_row_names(rows, cells.delimiter):
        names = ["", *names]
    if names and len(names) < outline.width:
        message = tr("The header names {named} columns, but line {line} has {found} values.")
        line = next((cells.lines[k] for k in outline.body if len(cells.rows[k]) == outline.width), 0)
        raise Doubt(message.format(named=len(names), found=outline.width, line=line), "header")
    width, joined = max(len(names), outline.width), (cells.delimiter or " ").join
    refuse_above(MOST_COLUMNS, width, tr("columns"))
    overlong = {k: joined(row)[:60] for k, row in enumerate(rows) if len(row) > width}
    if cells.delimiter == " ":
        # Without delimiters, a short row does not say which of its values is missing.
        rows = [row if len(row) >= width else [] for row in rows]
    left_out = [(line, joined(cells.rows[k])[:60]) for k, line in enumerate(cells.lines) if k not in kept]
    lines, sheet = [cells.lines[index] for index in outline.body], cells.sheet * (len(cells.sheets) > 1)
    return Table(_columns(names, rows, width), lines, left_out, bool(names), cells.delimiter, sheet, overlong)


def _starts_with_row_names(rows: list[list[str]], delimiter: str) -> bool:
    firsts = [row[0] for row in rows]
    counted = all(map(str.isdecimal, firsts)) and (firsts[0] in ("0", "1") or delimiter == " ")
    return len(set(firsts)) == len(firsts) and (counted or not holds_numbers(firsts))


def _columns(names: list[str], rows: list[list[str]], width: int) -> list[Column]:
    transposed = zip_longest([""] * width, *(row[:width] for row in rows), fillvalue="")
    columns: list[Column] = []
    for name, (_, *values) in zip(names + [""] * (width - len(names)), transposed, strict=True):
        leading = all(column.row_numbers or not any(column.cells) for column in columns)
        numbering = (
            bool(names) and leading and bool(_UNNAMED.fullmatch(name)) and all(map(str.isdecimal, values))
        )
        label = " ".join(name.split()) or tr("column {number}").format(number=len(columns) + 1)
        columns.append(Column(label, values, numbering))
    return columns
