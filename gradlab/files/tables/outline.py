"""Which rows of a file are the table: its header, its body, and what merely surrounds them."""

import re
from collections import Counter
from collections.abc import Sequence

import numpy as np

from gradlab.files.tables.cells import Cells
from gradlab.files.tables.numbers import (
    COMMA,
    POINT,
    holds_numbers,
    is_meant_as_number,
    is_missing,
    is_number,
    read_column,
    read_number,
)
from gradlab.files.tables.reading import Doubt, Way
from gradlab.text.language import tr
from gradlab.text.refusals import Refusal, refuse_above

MOST_COLUMNS = 1000
_SAMPLE = 300
_SUMMARY = re.compile(
    r"(grand )?(tot|totals?|totale|sum|somma|mean|media|average|avg|median|mediana|count|"
    r"min|minimum|minimo|max|maximum|massimo|sd|std|st\.? ?dev|dev\.? ?st\w*|standard "
    r"dev\w*|variance|varianza)\b",
    re.IGNORECASE,
)
_MOST_SUMMARIES = 12
_UNIT = re.compile(
    r"\(.*\)|\[.*\]|[-=:]{3,}|[kcmµn]?([gmsVAWJNlL]|Hz|Pa|mol)(/\w+)?[²³]?|°[CF]|[-–%€$£]|min|h|"
)


class Outline:
    """`body` and `header` are indices into the rows. `width` is that of most rows of numbers."""

    def __init__(self, cells: Cells, has_header: bool | None) -> None:
        self._cells, self._rows = cells, cells.rows
        unmarked = [row for row in self._rows[:_SAMPLE] if not row[0].startswith(("#", "//", "%"))]
        sample = [row for row in unmarked if any(map(is_number, row[:MOST_COLUMNS]))]
        sample = sample or [row for row in self._rows[:_SAMPLE] if any(map(is_number, row[1:MOST_COLUMNS]))]
        wordy = not sample or (len(sample) < 3 and len(unmarked) > 10 * len(sample))
        sample = unmarked if wordy else sample
        if len(sample) < 1 + wordy:
            raise Refusal(tr("The table has no rows of numbers."))
        widths = Counter(map(len, sample))
        self.width = max(widths, key=lambda width: (widths[width], width))
        refuse_above(MOST_COLUMNS, self.width, tr("columns"))
        columns = list(zip(*(row for row in sample if len(row) == self.width), strict=True))
        self._numeric = [j for j, column in enumerate(columns) if holds_numbers(column)]
        self._labels = {
            j: Counter(map(str.casefold, c)) for j, c in enumerate(columns) if j not in self._numeric
        }
        live = [index for index, row in enumerate(self._rows) if not self._is_comment(row)]
        self.header, first = (self._top_of_words if wordy else self._find_top)(live, has_header)
        self.body = self._without_footer([index for index in live if index >= first])
        if not self.body:
            raise Refusal(tr("The table has no rows of numbers."))

    @property
    def names(self) -> list[str]:
        row = [] if self.header is None else self._rows[self.header]
        return self._uncommented(row) if row and self._is_comment(row) else row

    def _is_comment(self, row: list[str]) -> bool:
        """#FF0000 or ##### before a full row of numbers is a value."""
        if not row[0].startswith(("#", "//", "%")):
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

    def _is_clean(self, index: int) -> bool:
        values = self._values(index)
        readable = all(is_number(cell) or is_missing(cell) for cell in values)
        return len(self._rows[index]) >= self.width and readable and any(map(is_number, values))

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
        first = next(index for index in live if len(self._rows[index]) >= self.width)
        return (None, first) if has_header is False else (first, first + 1)

    def _find_top(self, live: list[int], has_header: bool | None) -> tuple[int | None, int]:
        """The header and the first row of data. A row between them is data, however faulty."""
        clean = next((index for index in live if self._is_clean(index)), None)
        clean = next(k for k in live if any(map(is_number, self._rows[k]))) if clean is None else clean
        above = [index for index in reversed(live) if index < clean][:30]
        naming = [index for index in above if self._could_name(index)] if has_header is not False else []
        while naming[1:] and self._is_under_header(naming[0], naming[1]):
            naming.pop(0)
        if naming and not (has_header and self._is_comment(self._rows[naming[0]])):
            between = [index for index in reversed(above) if index > naming[0]]
            if not (has_header and between and len(self._rows[between[0]]) >= self.width):
                return naming[0], next((index for index in between if not self._is_units(index)), clean)
        first = clean
        for index in above:
            values, full = self._values(index), len(self._rows[index]) >= self.width
            readable = bool(values) and all(is_number(cell) or is_missing(cell) for cell in values)
            if not (readable or (full and (has_header is False or any(map(is_meant_as_number, values))))):
                break
            first = index
        if has_header or (has_header is None and self._numbers_name_columns(first, live)):
            return first, first + 1
        comment = self._rows[first - 1] if first and has_header is None else [""]
        return first - 1 if self._is_comment(comment) and len(
            self._uncommented(comment)
        ) == self.width else None, first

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
        values, below = (
            self._values(first),
            [c for k in live if first < k < first + 30 for c in self._values(k)],
        )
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

    def _without_footer(self, body: list[int]) -> list[int]:
        def is_note(row: Sequence[str]) -> bool:
            return len(row) == 1 < self.width and not is_meant_as_number(row[0]) and not is_missing(row[0])

        while (
            body and is_note(self._rows[body[-1]]) and (0 in self._numeric or " " in self._rows[body[-1]][0])
        ):
            body.pop()
        for place in range(max(len(body) - _MOST_SUMMARIES, 2), len(body)):
            titles = [self._summary_title(index) for index in body[place:]]
            if not titles[0]:
                continue
            # Two such titles at the very end are no accident, and Max alone may be somebody's name.
            several = all(titles) and len(set(titles)) > 1
            at_the_foot = all(titles) or len(titles) <= 5
            if several or (at_the_foot and self._sums_up(body[place], body[:place], last=len(titles) == 1)):
                return body[:place]
        return body

    def _summary_title(self, index: int) -> str:
        """Not one that recurs in its column, which makes it a class."""
        titles = [(j, cell.casefold()) for j, cell in enumerate(self._rows[index]) if _SUMMARY.match(cell)]
        recurs = any(self._labels.get(j, Counter())[title] > 1 for j, title in titles)
        return titles[0][1] if titles and not recurs else ""

    def _sums_up(self, index: int, earlier: list[int], last: bool) -> bool:
        """A row called Total or Mean goes only if it is one: it could be a class, or somebody's sector."""
        row = self._rows[index]
        given = [j for j in self._numeric if j < len(row) and is_number(row[j])]

        def matches(j: int, decimal: str) -> bool:
            cells = [self._rows[k][j] if j < len(self._rows[k]) else "" for k in earlier]
            values = read_column(cells, decimal)
            values, claimed = values[np.abs(values) < 1e150], read_number(row[j], decimal)
            if len(values) < 2:
                return False
            rounded, exact = [values.sum(), values.mean()], []
            if last:
                rounded += [values.std(), values.std(ddof=1), values.var(), values.var(ddof=1)]
                exact = [values.min(), values.max(), np.median(values), len(values)]
            return claimed in exact or bool(np.isclose(claimed, rounded, rtol=0.01, atol=0).any())

        return bool(given) and all(matches(j, POINT) or matches(j, COMMA) for j in given)
