"""Which rows of a file are the table: its header, its body, and what merely surrounds them."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import takewhile

from gradlab.files.tables.block import COMMENT_MARKS, irregular
from gradlab.files.tables.cells import Cells
from gradlab.files.tables.footer import Footer
from gradlab.files.tables.numbers import (
    holds_numbers,
    is_meant_as_number,
    is_missing,
    is_number,
)
from gradlab.files.tables.reading import Doubt, Way
from gradlab.text.language import tr
from gradlab.text.refusals import Refusal, refuse_above

MOST_COLUMNS = 1000
_SAMPLE = 300
# The header is looked for in this many rows above the first clean row of numbers.
_MOST_ABOVE = 30
_UNIT = re.compile(
    r"\(.*\)|\[.*\]|[-=:]{3,}|[kcmµn]?([gmsVAWJNlL]|Hz|Pa|mol)(/\w+)?[²³]?|°[CF]|[-–%€$£]|min|h|"
)


def _typical_rows(rows: Sequence[list[str]]) -> tuple[list[list[str]], bool]:
    """Return early rows that show what the data look like, and whether the table has only words to go by."""
    early = list(rows[:_SAMPLE])
    unmarked = [row for row in early if not row[0].startswith(COMMENT_MARKS)]
    with_numbers = [row for row in unmarked if any(map(is_number, row[:MOST_COLUMNS]))]
    if not with_numbers:
        # What looks like the mark of a comment may begin a value, such as the colour #FF0000.
        with_numbers = [row for row in early if any(map(is_number, row[1:MOST_COLUMNS]))]
    numbers_are_stray = len(with_numbers) < 3 and len(unmarked) > 10 * len(with_numbers)
    if with_numbers and not numbers_are_stray:
        return with_numbers, False
    if len(unmarked) < 2:
        raise Refusal(tr("The table has no rows of numbers."))
    return unmarked, True


def _commonest_width(rows: list[list[str]]) -> int:
    """Return the number of cells that most rows have. A tie goes to the larger number."""
    counts = Counter(map(len, rows))
    return max(counts, key=lambda width: (counts[width], width))


def _are_readable(values: list[str]) -> bool:
    """Return whether there are some values, and each is a number or is marked as missing."""
    return bool(values) and all(is_number(cell) or is_missing(cell) for cell in values)


class Outline:
    """`body` and `header` are indices into the rows. `width` is that of most rows of numbers.

    In the methods, `live` lists the indices of the rows that are not comments. `has_header` is what the user
    has said, or None if they have not.
    """

    def __init__(self, cells: Cells, has_header: bool | None) -> None:
        self._cells = cells
        self._rows = cells.rows
        sample, only_words = _typical_rows(self._rows)
        self.width = _commonest_width(sample)
        refuse_above(MOST_COLUMNS, self.width, tr("columns"))
        columns = list(zip(*(row for row in sample if len(row) == self.width), strict=True))
        self._numeric = [j for j, column in enumerate(columns) if holds_numbers(column)]
        self._labels = {
            j: Counter(map(str.casefold, c)) for j, c in enumerate(columns) if j not in self._numeric
        }
        head = irregular(self._rows)
        live = [index for index, row in enumerate(head) if not self._is_comment(row)]
        live += range(len(head), len(self._rows))
        find_top = self._top_of_words if only_words else self._top_of_numbers
        self.header, first = find_top(live, has_header)
        footer = Footer(self._rows, self.width, self._numeric, self._labels)
        self.body = footer.cut_from([index for index in live if index >= first])
        if not self.body:
            raise Refusal(tr("The table has no rows of numbers."))

    @property
    def names(self) -> list[str]:
        row = [] if self.header is None else self._rows[self.header]
        return self._uncommented(row) if row and self._is_comment(row) else row

    def _is_comment(self, row: list[str]) -> bool:
        """#FF0000 or ##### before a full row of numbers is a value."""
        if not row[0].startswith(COMMENT_MARKS):
            return False
        rest = row[0].lstrip("#/%")
        value = (
            " " not in rest
            and (0 not in self._numeric or not is_number(rest))
            and self._cells.delimiter != " "
        )
        return not (value and len(row) >= self.width and any(map(is_number, row[1:])))

    def _uncommented(self, row: list[str]) -> list[str]:
        first = row[0].lstrip("#/% ")
        names = [first, *row[1:]] if first or self._cells.delimiter != " " else row[1:]
        return names[0].split() if len(names) == 1 else names

    def _values(self, index: int) -> list[str]:
        return [self._rows[index][j] for j in self._numeric if j < len(self._rows[index])]

    def _is_full(self, index: int) -> bool:
        return len(self._rows[index]) >= self.width

    def _is_clean(self, index: int) -> bool:
        values = self._values(index)
        return self._is_full(index) and _are_readable(values) and any(map(is_number, values))

    def _could_name(self, index: int) -> bool:
        row, values = self._rows[index], self._values(index)
        # R leaves its column of row names without a name; and in spaced text a longer line is prose.
        fits = (
            max(self.width - 1, min(self.width, 2))
            <= len(row)
            <= (self.width if self._cells.delimiter == " " else len(row))
        )
        words = not any(map(is_meant_as_number, values)) and not all(map(is_missing, values))
        return fits and words and (len(set(row)) > 1 or len(row) == 1)

    def _top_of_words(self, live: list[int], has_header: bool | None) -> tuple[int | None, int]:
        """With no numbers to go by, the first full row is the header."""
        first = next(index for index in live if self._is_full(index))
        return (None, first) if has_header is False else (first, first + 1)

    def _top_of_numbers(self, live: list[int], has_header: bool | None) -> tuple[int | None, int]:
        """Return the header and the first row of data. A row between them is data, however faulty."""
        clean = self._first_clean_row(live)
        above = [index for index in reversed(live) if index < clean][:_MOST_ABOVE]
        header = self._header_of_words(above, has_header)
        if header is not None:
            between = [index for index in above if index > header and not self._is_units(index)]
            return header, min(between, default=clean)
        faulty = takewhile(lambda index: self._could_be_data(index, has_header), above)
        first = min(faulty, default=clean)
        if has_header is False:
            return None, first
        if has_header or self._numbers_name_columns(first, live):
            return first, first + 1
        return self._header_in_comment(first), first

    def _first_clean_row(self, live: list[int]) -> int:
        """Return the first full row whose numbers can all be read, or else the first with any number."""
        for index in live:
            if self._is_clean(index):
                return index
        for index in live:
            if any(map(is_number, self._rows[index])):
                return index
        # The only numbers were in comments.
        raise Refusal(tr("The table has no rows of numbers."))

    def _header_of_words(self, above: list[int], has_header: bool | None) -> int | None:
        """Return the row that names the columns in words, if any does. `above` runs upwards from the data."""
        if has_header is False:
            return None
        naming = [index for index in above if self._could_name(index)]
        if not naming:
            return None
        while len(naming) > 1 and self._is_under_header(naming[0], naming[1]):
            naming.pop(0)
        header = naming[0]
        below = [index for index in above if index > header]
        if has_header and below and self._is_full(min(below)):
            # The user says that there is a header, so the full row under these words may be it.
            return None
        return header

    def _could_be_data(self, index: int, has_header: bool | None) -> bool:
        """Return whether a row above the first clean one is a faulty row of data, and not a title."""
        values = self._values(index)
        if _are_readable(values):
            return True
        return self._is_full(index) and (has_header is False or any(map(is_meant_as_number, values)))

    def _header_in_comment(self, first: int) -> int | None:
        """Return the row just above the data if it is a comment with a name for each column, as “# x y”."""
        if first == 0:
            return None
        row = self._rows[first - 1]
        if self._is_comment(row) and len(self._uncommented(row)) == self.width:
            return first - 1
        return None

    def _is_units(self, index: int) -> bool:
        return all(map(_UNIT.fullmatch, self._rows[index]))

    def _is_under_header(self, lower: int, upper: int) -> bool:
        """Whether a row of words is units, or a labelled row with a stray word, and not the header itself."""
        adjacent = self._cells.lines[lower] == self._cells.lines[upper] + 1
        labelled = any(
            cell.casefold() in self._labels.get(j, ()) for j, cell in enumerate(self._rows[lower]) if cell
        )
        return labelled or (adjacent and self._is_units(lower))

    def _numbers_name_columns(self, first: int, live: list[int]) -> bool:
        """pandas names columns 0, 1, 2 unless told otherwise, and people name them by year."""
        row = self._rows[first]
        if len(row) > 2 and row == ["", *map(str, range(len(row) - 1))]:
            return True
        values = self._values(first)
        below = [cell for k in live if first < k < first + 30 for cell in self._values(k)]
        if (
            len(values) < 2
            or len(below) < 2 * len(values)
            or not all(re.fullmatch(r"[0-9]{1,4}", c) for c in values)
        ):
            return False
        numbers = list(map(int, values))
        counted = numbers == list(range(len(numbers))) and not any(map(str.isdecimal, below))
        years = (
            min(numbers) >= 1800
            and max(numbers) <= 2100
            and not any(re.match(r"(1[6-9]|2[0-3])\d\d\b", c) for c in below)
        )
        if counted or years:
            message = tr("Line {line} ({value}) could be a header of numbers or a row of data.")
            raise Doubt(message.format(line=self._cells.lines[first], value=", ".join(row[:4])), Way.HEADER)
        return False
