"""The cells of a column as numbers, dates or labels, with the reason for each row that has none."""

from collections.abc import Iterable
from itertools import islice

import numpy as np

from gradlab.core import limits
from gradlab.core.arrays import Array
from gradlab.core.data.variables import Values
from gradlab.files.tables.column import Column, Kind
from gradlab.files.tables.dates import read_dates
from gradlab.files.tables.numbers import (
    COMMA,
    POINT,
    TRUTHS,
    evidence,
    is_meant_as_number,
    is_missing,
    read_column,
)
from gradlab.files.tables.reading import DAY_FIRST, MONTH_FIRST, Doubt, Reading, Way
from gradlab.files.tables.table import Table
from gradlab.text.language import tr
from gradlab.text.refusals import Refusal


class ColumnReader:
    """`reasons` says, by row, why it is left out."""

    def __init__(self, table: Table, reading: Reading) -> None:
        self._table, self._reading = table, reading
        self.reasons: dict[int, str] = {}
        reason = tr("“{value}” has more values than the table has columns")
        self._bad({row: reason.format(value=text) for row, text in table.overlong.items()}, [])

    def values(self, column: Column, is_feature: bool = True) -> Values:
        if column.kind == Kind.TEXT:
            return self.labels(column)
        if column.kind == Kind.DATES:
            dates = self._dates(column)
            self._unread(column, np.isnat(dates), tr("“{value}” in column “{name}” is not a date"), True)
            return dates
        if column.kind == Kind.TRUTHS:
            numbers: Array = np.array([TRUTHS.get(cell.lower(), np.nan) for cell in column.cells])
        else:
            numbers = read_column(column.cells, self._decimal(column))
        self._unread(
            column, np.isnan(numbers), tr("“{value}” in column “{name}” is not a number"), is_feature
        )
        beyond = np.abs(numbers) > limits.MAX_MAGNITUDE
        self._unread(column, beyond, tr("“{value}” in column “{name}” is beyond 10¹⁴⁰"), is_feature)
        return numbers

    def labels(self, column: Column) -> Values:
        signs = "+" in column.cells
        self._note_missing(column, (k for k, cell in enumerate(column.cells) if not (signs and cell == "-")))
        return np.array(column.cells, object)

    def _note_missing(self, column: Column, rows: Iterable[int]) -> None:
        reason = tr("no value for “{name}”").format(name=column.name)
        self.reasons = {row: reason for row in rows if is_missing(column.cells[row])} | self.reasons

    def _unread(self, column: Column, unread: Values, reason: str, is_feature: bool) -> None:
        rows = np.flatnonzero(unread).tolist()
        self._note_missing(column, rows)
        bad = [row for row in rows if not is_missing(column.cells[row])]
        wordings = {row: reason.format(value=column.cells[row][:60], name=column.name) for row in bad}
        one_word = len(bad) > 1 and len({column.cells[row] for row in bad}) == 1
        self._bad(wordings, [Way.MISSING] * one_word + [Way.FEATURES] * is_feature)

    def _bad(self, reasons: dict[int, str], other_ways: list[Way]) -> None:
        if self._reading.skip_bad_rows or not reasons:
            self.reasons = reasons | self.reasons
            return
        self._refuse_second_table()
        # Leaving out many rows would change the question.
        ways = [Way.SKIP] * (len(reasons) <= max(2, len(self._table.lines) / 10)) + other_ways
        row, reason = next(iter(reasons.items()))
        message = tr("Line {line}: {reason}.").format(line=self._table.lines[row], reason=reason)
        if Way.SKIP not in ways:
            message += " " + tr("{count} lines need correcting in this way.").format(count=len(reasons))
        raise Doubt(message, *ways)

    def _refuse_second_table(self) -> None:
        numeric = [column.cells for column in self._table.columns if column.kind == Kind.NUMBERS]
        for line, row in zip(self._table.lines[:-1], zip(*islice(numeric, 6), strict=True), strict=False):
            words = not any(is_meant_as_number(cell) or is_missing(cell) for cell in row)
            if words and len(set(row)) == len(row) > 1:
                message = tr(
                    "Line {line} ({names}) looks like the header of a second table. "
                    "Keep one table to a file, "
                    "or delete that line if the rows belong together."
                )
                raise Refusal(message.format(line=line, names=", ".join(row)[:60]))

    def _dates(self, column: Column) -> Values:
        if self._reading.dates:
            return read_dates(column.cells, self._reading.dates)
        one, other = (read_dates(column.cells, order) for order in (DAY_FIRST, MONTH_FIRST))
        failures = np.isnat(one), np.isnat(other)
        differing = np.flatnonzero(one.view(np.int64) != other.view(np.int64))
        if (failures[0] != failures[1]).any() or not len(differing):
            return one if failures[0].sum() <= failures[1].sum() else other
        message = tr("Line {line}: “{value}” in column “{name}” could have the day or the month first.")
        row = differing[0]
        line, cell = self._table.lines[row], column.cells[row]
        raise Doubt(message.format(line=line, value=cell, name=column.name), Way.DATES)

    def _decimal(self, column: Column) -> str:
        """The column's own evidence, then the other columns'. 1.234 and 1,234 alone settle nothing."""
        if self._reading.decimal:
            return self._reading.decimal
        mark, doubtful = evidence(column.cells)
        if mark or doubtful is None:
            return mark or POINT
        cell, delimiter = column.cells[doubtful], self._table.delimiter
        if (
            "." in cell
            and delimiter == ","
            and not any("," in c for other in self._table.columns if other.numeric for c in other.cells[:200])
        ):
            return POINT
        others = {evidence(other.cells[:2000])[0] for other in self._table.columns if other.numeric} - {None}
        if len(others) == 1:
            return COMMA if COMMA in others else POINT
        all_with_decimals = all("." in other or is_missing(other) for other in column.cells)
        if all_with_decimals and delimiter not in (";", ""):
            return POINT
        message = tr("Line {line}: the mark in “{value}” could separate decimals or thousands.")
        raise Doubt(message.format(line=self._table.lines[doubtful], value=cell), Way.DECIMAL)
