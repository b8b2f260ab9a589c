"""The notes and the rows of totals that stand under a table, and are not part of its data."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from gradlab.files.tables.numbers import (
    COMMA,
    POINT,
    is_meant_as_number,
    is_missing,
    is_number,
    read_column,
    read_number,
)

_SUMMARY = re.compile(
    r"(grand )?(tot|totals?|totale|sum|somma|mean|media|average|avg|median|mediana|count|"
    r"min|minimum|minimo|max|maximum|massimo|sd|std|st\.? ?dev|dev\.? ?st\w*|standard "
    r"dev\w*|variance|varianza)\b",
    re.IGNORECASE,
)
_MOST_SUMMARIES = 12


@dataclass(frozen=True)
class Footer:
    """`numeric` lists the columns of numbers, and `labels` counts the values in each of the other columns."""

    rows: Sequence[list[str]]
    width: int
    numeric: list[int]
    labels: dict[int, Counter[str]]

    def cut_from(self, body: list[int]) -> list[int]:
        """Return the indices of the body's rows, without those of the footer."""
        body = list(body)
        while body and self._is_note(self.rows[body[-1]]):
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

    def _is_note(self, row: list[str]) -> bool:
        """Return whether a row is one cell of prose. In a column of labels, a single word is a label."""
        if len(row) > 1 or self.width == 1:
            return False
        text = row[0]
        if is_meant_as_number(text) or is_missing(text):
            return False
        return 0 in self.numeric or " " in text

    def _summary_title(self, index: int) -> str:
        """Return a row's title such as “total”, or "". A title that recurs in its column is a class."""
        titles = [(j, cell.casefold()) for j, cell in enumerate(self.rows[index]) if _SUMMARY.match(cell)]
        recurs = any(self.labels.get(j, Counter())[title] > 1 for j, title in titles)
        return titles[0][1] if titles and not recurs else ""

    def _sums_up(self, index: int, earlier: list[int], last: bool) -> bool:
        """A row called Total or Mean goes only if it is one: it could be a class, or somebody's sector."""
        row = self.rows[index]
        given = [j for j in self.numeric if j < len(row) and is_number(row[j])]

        def matches(j: int, decimal: str) -> bool:
            cells = [self.rows[k][j] if j < len(self.rows[k]) else "" for k in earlier]
            values = read_column(cells, decimal)
            values = values[np.abs(values) < 1e150]
            claimed = read_number(row[j], decimal)
            if len(values) < 2:
                return False
            rounded = [values.sum(), values.mean()]
            exact = []
            if last:
                rounded += [values.std(), values.std(ddof=1), values.var(), values.var(ddof=1)]
                exact = [values.min(), values.max(), np.median(values), len(values)]
            return claimed in exact or bool(np.isclose(claimed, rounded, rtol=0.01, atol=0).any())

        return bool(given) and all(matches(j, POINT) or matches(j, COMMA) for j in given)
