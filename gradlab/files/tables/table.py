"""Rows of cells to named columns: where the table starts and ends, and what each column holds."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import zip_longest

from gradlab.core.language import tr
from gradlab.core.limits import Refusal, refuse_above
from gradlab.files.tables.cells import Cells
from gradlab.files.tables.numbers import is_meant_as_number, is_missing, is_number

_SAMPLE = 300
_MOST_COLUMNS = 1000
_SUMMARY = re.compile(r"(grand )?(totals?|totale|sum|somma|mean|media|average):?", re.IGNORECASE)
_UNIT = re.compile(r"(\(.*\)|\[.*\])?")


class Doubt(Refusal):
    """The file reads in more than one way.

    `option` names what settles it: header, decimal or skip-bad-rows.
    """

    def __init__(self, message: str, option: str) -> None:
        super().__init__(message)
        self.option = option


@dataclass(frozen=True, eq=False)
class Column:
    name: str
    cells: Sequence[str]
    row_numbers: bool

    @cached_property
    def numeric(self) -> bool:
        return _numeric(self.cells)


@dataclass(frozen=True)
class Table:
    """`left_out` has the line and the reason for each row around the data, such as a title."""

    columns: list[Column]
    lines: list[int]
    left_out: list[tuple[int, str]]
    has_header: bool
    delimiter: str
    # The rows, as indices, that have more cells than there are columns.
    overlong: dict[int, str]


def _numeric(cells: Sequence[str]) -> bool:
    """A few words do not make a column text: they get a message of their own."""
    filled = [cell for cell in cells[:: 1 + len(cells) // _SAMPLE] if not is_missing(cell)]
    filled = filled or [cell for cell in cells if cell and not is_missing(cell)][:_SAMPLE]
    return bool(filled) and 3 * sum(map(is_meant_as_number, filled)) >= len(filled)


def _is_comment(row: list[str]) -> bool:
    return row[0].startswith(("#", "//", "%")) and not re.fullmatch(r"#(\d+|[A-Z/0]+[!?]?)", row[0])


def _uncommented(row: list[str], delimiter: str) -> list[str]:
    first = row[0].lstrip("#/% ")
    names = [first, *row[1:]] if first or delimiter != " " else row[1:]
    return names[0].split() if len(names) == 1 else names


def find_table(cells: Cells, header: bool | None = None) -> Table:
    rows = cells.rows
    live = [index for index, row in enumerate(rows) if not _is_comment(row)]
    with_numbers = [index for index in live[:_SAMPLE] if any(map(is_number, rows[index][:_MOST_COLUMNS]))]
    if not with_numbers:
        raise Refusal(tr("The table has no rows of numbers."))
    widths = Counter(len(rows[index]) for index in with_numbers)
    usual = max(widths, key=lambda width: (widths[width], width))
    refuse_above(_MOST_COLUMNS, usual, tr("columns"))
    typical = [rows[index] for index in with_numbers if len(rows[index]) == usual]
    numeric = [j for j in range(usual) if _numeric([row[j] for row in typical])]
    first = _first_data_row(rows, live, numeric, usual)
    named_at = _header_row(cells, first, usual) if header is not False else None
    if named_at is None and header is not False and (header or _numbered_header(cells, first)):
        named_at, first = first, first + 1
    names = [] if named_at is None else rows[named_at]
    names = _uncommented(names, cells.delimiter) if names and _is_comment(names) else names
    body = [index for index in live if index >= first]
    while body and _is_footer(rows[body[-1]], usual):
        body.pop()
    if not body:
        raise Refusal(tr("The table has no rows of numbers."))
    kept = {*body, named_at}
    left_out = [(line, tr("not part of the table")) for i, line in enumerate(cells.lines) if i not in kept]
    return _assemble(cells, names, body, usual, left_out)


def _first_data_row(rows: list[list[str]], live: list[int], numeric: list[int], usual: int) -> int:
    def values(index: int) -> list[str]:
        return [rows[index][j] for j in numeric if j < len(rows[index])]

    def clean(index: int) -> bool:
        readable = all(is_number(cell) or is_missing(cell) for cell in values(index))
        return len(rows[index]) >= usual and readable and any(map(is_number, values(index)))

    def data_like(index: int) -> bool:
        if len(rows[index]) < usual:
            return bool(values(index)) and all(is_number(cell) or is_missing(cell) for cell in values(index))
        labelled = any(cell.casefold() in labels[j] for j, cell in enumerate(rows[index][:usual]))
        return labelled or any(map(is_number, values(index))) or all(map(is_missing, values(index)))

    position = next((k for k, index in enumerate(live) if clean(index)), None)
    if position is None:
        position = next(k for k, index in enumerate(live) if any(map(is_number, rows[index])))
    below = [rows[index] for index in live[position:][:_SAMPLE]]
    labels = [
        {row[j].casefold() for row in below if j < len(row) and j not in numeric} - {""} for j in range(usual)
    ]
    # Just above the first clean row, one with a typo or a gap still has other values that give it away.
    while position and data_like(live[position - 1]):
        position -= 1
    return live[position]


def _header_row(cells: Cells, first: int, usual: int) -> int | None:
    for index in range(first - 1, max(first - 4, -1), -1):
        row = cells.rows[index]
        if _is_comment(row):
            if len(_uncommented(row, cells.delimiter)) == usual and (
                index == 0 or _is_comment(cells.rows[index - 1])
            ):
                return index
        elif not all(_UNIT.fullmatch(cell) or set(cell) <= set("-=:") for cell in row):
            # R leaves its column of row names without a name.
            lone_title = len(row) == 1 and usual > 1
            prose = cells.delimiter == " " and len(row) > usual
            return index if len(row) >= usual - 1 and not lone_title and not prose else None
    return None


def _numbered_header(cells: Cells, first: int) -> bool:
    """pandas names columns 0, 1, 2 unless told otherwise."""
    row = cells.rows[first]
    if len(row) > 2 and row == ["", *map(str, range(len(row) - 1))]:
        return True
    later = cells.rows[first + 1 : first + 20]
    if (
        row == [*map(str, range(len(row)))]
        and later
        and all(len(cell) > 6 for other in later for cell in other[:2])
    ):
        message = tr("Line {line} ({value}) could be a header of column numbers or a row of data.")
        raise Doubt(message.format(line=cells.lines[first], value=", ".join(row[:4])), "header")
    return False


def _is_footer(row: list[str], usual: int) -> bool:
    note = len(row) < usual and not any(is_meant_as_number(cell) or is_missing(cell) for cell in row)
    return note or bool(_SUMMARY.fullmatch(next(cell for cell in row if cell)))


def _assemble(
    cells: Cells, names: list[str], body: list[int], usual: int, left_out: list[tuple[int, str]]
) -> Table:
    rows = [cells.rows[index] for index in body]
    if names and len(names) == usual - 1 and len({row[0] for row in rows}) == len(rows):
        firsts = [row[0] for row in rows[:_SAMPLE]]
        counted = firsts[0] in ("0", "1") and all(map(str.isdecimal, firsts))
        names = ["", *names] if counted or not _numeric(firsts) else names
    width = max(len(names), usual)
    refuse_above(_MOST_COLUMNS, width, tr("columns"))
    if names and len(names) < usual:
        message = tr("The header names {named} columns, but line {line} has {found} values.")
        line = next(
            (cells.lines[index] for index in body if len(cells.rows[index]) == usual), cells.lines[body[0]]
        )
        raise Doubt(message.format(named=len(names), found=usual, line=line), "header")
    overlong = {k: cells.delimiter.join(row)[:60] for k, row in enumerate(rows) if len(row) > width}
    if cells.delimiter == " ":
        # Without delimiters, a short row does not say which of its values is missing.
        rows = [row if len(row) >= width else [] for row in rows]
    transposed = list(zip_longest(*([""] * width, *(row[:width] for row in rows)), fillvalue=""))
    columns: list[Column] = []
    for name, (_, *values) in zip(names + [""] * (width - len(names)), transposed, strict=True):
        if name or any(values):
            unnamed = bool(names) and not columns and bool(re.fullmatch(r"(Unnamed: 0|\.\.\.1)?", name))
            numbering = unnamed and all(map(str.isdecimal, values)) and len(set(values)) == len(values)
            label = " ".join(name.split()) or tr("column {number}").format(number=len(columns) + 1)
            columns.append(Column(label, values, numbering))
    return Table(
        columns, [cells.lines[index] for index in body], left_out, bool(names), cells.delimiter, overlong
    )
