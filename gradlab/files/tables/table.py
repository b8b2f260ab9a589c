"""The body of a file as named columns."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest

from gradlab.core.data.variables import folded
from gradlab.files.tables.block import BlockRows, irregular, rows_at
from gradlab.files.tables.cells import Cells, with_missing
from gradlab.files.tables.column import Column
from gradlab.files.tables.numbers import holds_numbers
from gradlab.files.tables.outline import MOST_COLUMNS, Outline
from gradlab.files.tables.reading import Doubt, Reading, Way
from gradlab.text.language import tr
from gradlab.text.refusals import Refusal, refuse_above

# What R and pandas call a column of row numbers.
_UNNAMED = re.compile(r"(Unnamed: 0(\.\d+)?|\.\.\.1)?")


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
    hidden_lines: frozenset[int]


def find_table(cells: Cells, reading: Reading) -> Table:
    """Return the table that stands among the cells, without the titles, notes and totals around it."""
    _refuse_one_column(cells)
    cells = with_missing(cells, reading.missing)
    outline = Outline(cells, reading.header)
    header, names = _header(cells, outline, reading)
    width = max(len(names), outline.width)
    rows = rows_at(cells.rows, outline.body, width)
    if names:
        names = _name_for_each_column(names, rows, cells, outline)
    refuse_above(MOST_COLUMNS, width, tr("columns"))
    overlong = {k: _excerpt(row, cells) for k, row in enumerate(irregular(rows)) if len(row) > width}
    if cells.delimiter == " ":
        # Without delimiters, a short row does not say which of its values is missing.
        rows = [row if len(row) >= width else [] for row in rows]
    kept = {*outline.body, header}
    left_out = [(line, _excerpt(cells.rows[k], cells)) for k, line in enumerate(cells.lines) if k not in kept]
    return Table(
        columns=_columns(names, rows, width, cells.hidden),
        lines=[cells.lines[index] for index in outline.body],
        left_out=left_out,
        has_header=bool(names),
        delimiter=cells.delimiter,
        sheet=cells.sheet if len(cells.sheets) > 1 else "",
        overlong=overlong,
        hidden_lines=cells.hidden_lines,
    )


def _header(cells: Cells, outline: Outline, reading: Reading) -> tuple[int | None, list[str]]:
    """Return the index of the header's row and the names in it, or None and no names."""
    header = outline.header
    names = outline.names
    if header and _has_all(cells.rows[header - 1], reading) and not _has_all(names, reading):
        # The names that were asked for are a line higher, above a row of descriptions.
        header -= 1
        names = cells.rows[header]
    if all(re.fullmatch("'.*'|", name) for name in names):
        # Minitab and Weka put names in single quotation marks.
        names = [name[1:-1] for name in names]
    return header, names


def _name_for_each_column(
    names: list[str], rows: Sequence[list[str]], cells: Cells, outline: Outline
) -> list[str]:
    """Return the names, with an empty one for R's column of row names. Any other shortfall is refused."""
    if len(names) >= outline.width:
        return names
    if len(names) == outline.width - 1 and _starts_with_row_names(rows, cells):
        return ["", *names]
    message = tr(
        "The header names {named} columns, but line {line} has {found} values. Name every column, "
        "and put numbers with a decimal comma in quotation marks."
    )
    line = next((cells.lines[k] for k in outline.body if len(cells.rows[k]) == outline.width), 0)
    raise Doubt(message.format(named=len(names), found=outline.width, line=line), Way.NO_HEADER)


def _excerpt(row: list[str], cells: Cells) -> str:
    """Return the beginning of a row as text, for a message."""
    return (cells.delimiter or " ").join(row)[:60]


def _refuse_one_column(cells: Cells) -> None:
    if len(cells.rows) < 2 or any(len(row) > 1 for row in cells.rows):
        return
    message = tr("Each row is a single cell, such as “{value}” on line {line}, and a fit needs two columns.")
    message = message.format(value=cells.rows[-1][0][:60], line=cells.lines[-1])
    if not cells.delimiter or cells.quoted:
        raise Refusal(message + " " + tr("Split the cells in a spreadsheet, with Text to Columns."))
    raise Doubt(message, Way.DELIMITER)


def _has_all(names: list[str], reading: Reading) -> bool:
    wanted = [name for name in (*reading.x, reading.y) if name and not name.removeprefix("#").isdecimal()]
    return set(map(folded, wanted)) <= set(map(folded, names))


def _starts_with_row_names(rows: Sequence[list[str]], cells: Cells) -> bool:
    firsts = [row[0] for row in rows]
    from_r = firsts[0] in ("0", "1") or cells.delimiter == " " or cells.quoted
    counted = all(map(str.isdecimal, firsts)) and from_r
    return len(set(firsts)) == len(firsts) and (counted or not holds_numbers(firsts))


def _columns(names: list[str], rows: Sequence[list[str]], width: int, hidden: frozenset[int]) -> list[Column]:
    transposed = zip_longest([""] * width, *(row[:width] for row in irregular(rows)), fillvalue="")
    columns: list[Column] = []
    for name, (_, *head) in zip(names + [""] * (width - len(names)), transposed, strict=True):
        values = rows.block.column(len(columns), head) if isinstance(rows, BlockRows) else head
        leading = all(column.row_numbers or not any(column.cells) for column in columns)
        numbering = (
            bool(names) and leading and bool(_UNNAMED.fullmatch(name)) and all(map(str.isdecimal, values))
        )
        label = " ".join(name.split()) or tr("column {number}").format(number=len(columns) + 1)
        columns.append(Column(label, values, numbering, len(columns) in hidden))
    return columns
