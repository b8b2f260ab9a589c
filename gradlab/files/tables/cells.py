"""Bytes to rows of cells, from delimited text or a workbook."""

import csv
import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

import charset_normalizer

from gradlab.core.limits import MAX_ROWS
from gradlab.files.tables.block import BlockRows, read_block
from gradlab.files.tables.numbers import Blanked, is_missing, is_number
from gradlab.files.tables.reading import DELIMITERS, Reading
from gradlab.files.tables.workbook import MOST_CELLS, as_cell, is_workbook, read_sheet
from gradlab.text.language import tr
from gradlab.text.numerals import count
from gradlab.text.refusals import Refusal, refuse_above

# Room for a title, a header and notes.
_SPARE_ROWS = 1000
# A spreadsheet can save all its 1,048,576 rows, and some programs end each row with two line breaks.
_MOST_LINES = 2_200_000
# The first lines, where titles and headers stand, are always read cell by cell.
_HEAD = re.compile(r"(?:.*\n){400}")
# The apostrophe that keeps a spreadsheet from running a cell, as gradlab's own export writes it.
_ESCAPE = re.compile(r"^'(?='*\s*[-+=@])")


@dataclass(frozen=True)
class Cells:
    """Rows that are not blank, each with its line. A workbook has `sheets` and no `delimiter`."""

    rows: Sequence[list[str]]
    lines: list[int]
    delimiter: str = ""
    sheets: tuple[str, ...] = ()
    sheet: str = ""
    hidden: frozenset[int] = frozenset()
    # Whether the last line begins with a quotation mark, as R's row names do.
    quoted: bool = False
    hidden_lines: frozenset[int] = frozenset()


def read_cells(content: bytes, reading: Reading) -> Cells:
    if is_workbook(content):
        sheet = read_sheet(content, reading.sheet)
        rows = enumerate((list(map(as_cell, row)) for row in sheet.rows), sheet.first_line)
        return Cells(
            *_kept(rows), "", sheet.others, sheet.name, sheet.hidden, hidden_lines=sheet.hidden_lines
        )
    readings = charset_normalizer.from_bytes(content, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=1)
    # On a short table of numbers the ranking is a guess, and valid UTF-8 is never an accident.
    decoded = max(readings, key=lambda reading: reading.encoding == "utf_8", default=None)
    if decoded is None or "\0" in str(decoded):
        raise Refusal(tr("This is neither a workbook nor text in UTF-8, UTF-16 or Windows-1252."))
    return _from_text(str(decoded), reading.delimiter)


def _kept(numbered: Iterable[tuple[int, list[str]]]) -> tuple[list[list[str]], list[int]]:
    rows, lines, cells = [], [], 0
    for line, row in numbered:
        while row and not row[-1]:
            row.pop()
        if row:
            rows.append(row)
            lines.append(line)
            cells += len(row)
        if len(rows) > MAX_ROWS + _SPARE_ROWS:
            raise Refusal(
                tr("The table has more than {limit} rows, the limit.").format(limit=count(MAX_ROWS))
            )
        refuse_above(MOST_CELLS, cells, tr("cells"))
    return rows, lines


def _from_text(text: str, delimiter: str | None) -> Cells:
    text = text.replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")
    if declared := re.match(r'"?sep=(.)"?[,;]*\n', text, re.IGNORECASE):
        delimiter, text = delimiter or declared[1], "\n" + text[declared.end() :]
    # Blank lines are never kept, but each would take its time to be read.
    if text.count("\n") > _MOST_LINES:
        message = tr("The file has more than {limit} lines, blank ones included.")
        raise Refusal(message.format(limit=count(_MOST_LINES)))
    delimiter = delimiter or _delimiter(text)
    rows, lines = _ending_in_block(text, delimiter) or _cell_by_cell(text, delimiter)
    last_line = text[text.rstrip().rfind("\n") + 1 :]
    return Cells(rows, lines, delimiter, quoted=last_line.startswith('"'))


def _cell_by_cell(text: str, delimiter: str) -> tuple[list[list[str]], list[int]]:
    """Return the rows of any text, and their lines."""
    rows, lines = _kept(_split(text.replace("\t", " ") if delimiter == " " else text, delimiter))
    if re.search(r"'\s*[-+=@]", text):
        rows = [[_ESCAPE.sub("", cell) for cell in row] for row in rows]
    return rows, lines


def _ending_in_block(text: str, delimiter: str) -> tuple[BlockRows, list[int]] | None:
    """Return what `_cell_by_cell` would, much sooner, if the text is long and regular below its head.

    Whatever is to be refused gives None, so that the cause is named in one place.
    """
    head = _HEAD.match(text)
    block = read_block(text[head.end() :], delimiter) if head else None
    if head is None or block is None:
        return None
    try:
        rows, lines = _cell_by_cell(head[0], delimiter)
    except Refusal:
        return None
    length = len(block.lines)
    if len(rows) + length > MAX_ROWS + _SPARE_ROWS or sum(map(len, rows)) + length * block.width > MOST_CELLS:
        return None
    first = head[0].count("\n") + 1
    return BlockRows(rows, block), [*lines, *range(first, first + length)]


def _delimiter(text: str) -> str:
    """The mark that cuts most lines up, and into numbers. In a tie, one that no number has inside it.

    It is judged on the later lines, where a title or prose cannot mislead.
    """
    head = [line.strip(" ") for line in text[:40_000].split("\n")[: -1 if len(text) > 40_000 else None]]
    head = [line for line in head if line and not line.startswith("# ")]
    numbered = [line for line in head if re.search(r"\d", line)]
    lines = numbered if len(numbered) > 1 or len(head) < 3 else head
    lines = lines[len(lines) // 3 :][:40]

    def merit(mark: str) -> list[bool]:
        spaced = [line.replace("\t", " ") for line in lines] if mark == " " else lines
        rows = [row for line in spaced for row in csv.reader([line], delimiter=mark, skipinitialspace=True)]
        cut = [[cell.strip() for cell in row] for row in rows if len(row) > 1]
        some = [row for row in cut if any(map(is_number, row))]
        wholly = [row for row in some if all(is_number(cell) or is_missing(cell) for cell in row)]
        # 1,5 200,5 is two numbers, though commas would also cut it into three.
        unspaced = [row for row in wholly if mark != "," or " " not in "".join(row)]
        most = [2 * len(found) > len(lines) for found in (wholly, unspaced, some, cut)]
        # Spaces also cut up a name, an address or a date, so that is no merit of theirs.
        named = mark != " " and any(mark in line for line in head[:3] if line not in numbered)
        return [most[0], most[0] and named, most[1], most[2] and mark != " ", most[3]]

    return max(DELIMITERS.values(), key=merit)


def _split(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(
        (line[0] for line in re.finditer(r".*\n", text + "\n\n")), delimiter=delimiter, skipinitialspace=True
    )
    # A quoted cell may span lines, but not rows of the table, nor run on to the end of the file.
    swallowed = re.compile(rf"\n(?=.*\d).*{re.escape(delimiter)}|\n\n$")
    line = 1
    try:
        for row in reader:
            if reader.line_num > line and any(map(swallowed.search, row)):
                raise Refusal(tr("Line {line} opens a quotation mark that is not closed.").format(line=line))
            # The tables with the most cells have short values, which repeat and can be shared.
            yield line, list(map(sys.intern, map(str.strip, row)))
            line = reader.line_num + 1
    except csv.Error as error:
        raise Refusal(tr("Line {line} cannot be read: {cause}.").format(line=line, cause=error)) from error


def with_missing(cells: Cells, codes: tuple[str, ...]) -> Cells:
    """The user's own codes for a missing value, such as 9999, which also stands for 9999.0."""
    if not codes:
        return cells
    plain = "|".join(re.escape(code.strip()) for code in codes)
    code = re.compile(rf"(?:{plain})(?:(?<=\d)[.,]0{{1,2}}|(?<=\d)[.,]0{{4,}})?", re.IGNORECASE)
    return replace(
        cells, rows=[[Blanked(cell) if code.fullmatch(cell) else cell for cell in row] for row in cells.rows]
    )
