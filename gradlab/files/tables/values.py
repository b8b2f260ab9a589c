"""The cells of a column as numbers, dates or labels, with the reason for each row that has none."""

from collections.abc import Iterable
from itertools import islice

import numpy as np

from gradlab.core import limits
from gradlab.core.arrays import Array
from gradlab.core.data.variables import Values
from gradlab.files.tables.block import NumberCells
from gradlab.files.tables.column import Column
from gradlab.files.tables.dates import check_format, format_of_digits, read_dates, read_formatted
from gradlab.files.tables.numbers import (
    COMMA,
    POINT,
    TRUTHS,
    evidence,
    is_meant_as_number,
    is_missing,
    read_column,
)
from gradlab.files.tables.reading import DATE_ORDERS, Doubt, Kind, Reading, Way
from gradlab.files.tables.table import Table
from gradlab.text.language import tr
from gradlab.text.refusals import Refusal


def _is_sorted(dates: Values) -> bool:
    gaps = np.diff(dates).view(np.int64)
    return bool((gaps >= 0).all() or (gaps <= 0).all())


def _year_may_be_first(column: Column, year_last: Values, year_first: Values) -> bool:
    """Whether dates such as 24-01-05 are at least as believable with the year first.

    Nearly all dates with two digits can be read that way, and the wrong way usually scatters them.
    """
    last = year_last[~np.isnat(year_last)]
    first = year_first[~np.isnat(year_first)]
    if len(first) != len(last) or not len(first):
        return len(first) > len(last)
    if np.ptp(first) <= np.ptp(last):
        return True
    # Dashes are the usual mark when the year comes first.
    return _is_sorted(first) and ("-" in column.filled[0] or not _is_sorted(last))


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
        # Someone who has named the features already is not helped by the advice to name them.
        leave_out = [Way.FEATURES] if is_feature and not self._reading.x else []
        if column.kind == Kind.DATES:
            dates = self._dates(column)
            reason = tr("“{value}” in column “{name}” is not a date")
            self._unread(column, np.isnat(dates), reason, [Way.DATE_FORMAT, *leave_out])
            return dates
        if column.kind == Kind.TRUTHS:
            numbers: Array = np.array([TRUTHS.get(cell.lower(), np.nan) for cell in column.cells])
        elif isinstance(column.cells, NumberCells):
            numbers = column.cells.read(self._decimal(column))
        else:
            numbers = read_column(column.cells, self._decimal(column))
        guessed = is_feature and not column.stated
        if guessed:
            self._ask_whether_dates(column)
        reason = tr("“{value}” in column “{name}” is not a number")
        self._unread(column, np.isnan(numbers), reason, [Way.CATEGORY, *leave_out] if guessed else leave_out)
        beyond = np.abs(numbers) > limits.MAX_MAGNITUDE
        self._unread(column, beyond, tr("“{value}” in column “{name}” is beyond 10¹⁴⁰"), leave_out)
        return numbers

    def labels(self, column: Column) -> Values:
        if column.stated:
            reason = tr("no value for “{name}”").format(name=column.name)
            self.reasons = {row: reason for row, cell in enumerate(column.cells) if not cell} | self.reasons
        else:
            signs = "+" in column.cells
            rows = (k for k, cell in enumerate(column.cells) if not (signs and cell == "-"))
            self._note_missing(column, rows)
        return np.array(column.cells, object)

    def _note_missing(self, column: Column, rows: Iterable[int]) -> None:
        reason = tr("no value for “{name}”").format(name=column.name)
        self.reasons = {row: reason for row in rows if is_missing(column.cells[row])} | self.reasons

    def _unread(self, column: Column, unread: Values, reason: str, ways: list[Way]) -> None:
        rows = np.flatnonzero(unread).tolist()
        self._note_missing(column, rows)
        bad = [row for row in rows if not is_missing(column.cells[row])]
        wordings = {row: reason.format(value=column.cells[row][:60], name=column.name) for row in bad}
        one_word = len(bad) > 1 and len({column.cells[row] for row in bad}) == 1
        self._bad(wordings, [Way.MISSING, *ways] if one_word else ways, column.name)

    def _bad(self, reasons: dict[int, str], other_ways: list[Way], column: str = "") -> None:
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
        raise Doubt(message, *ways, column=column)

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

    def _ask_whether_dates(self, column: Column) -> None:
        """Taken as numbers, 20231231 and 20240101 would be 8,870 apart."""
        if date_format := format_of_digits(column.filled):
            message = tr("“{value}” in column “{name}” could be a number, or a date in the format {format}.")
            message = message.format(value=column.filled[0], name=column.name, format=date_format)
            raise Doubt(message, Way.DATE_FORMAT, Way.NUMBER, column=column.name)

    def _dates(self, column: Column) -> Values:
        if column.date_format:
            check_format(column.date_format)
            return read_formatted(column.cells, column.date_format, column.near_year)
        if (found := format_of_digits(column.filled)).startswith("%Y"):
            # The user has called these digits dates, and with the year first they have one reading.
            return read_formatted(column.cells, found)
        if self._reading.dates:
            return read_dates(column.cells, self._reading.dates, column.near_year)
        by_day, by_month, by_year = (read_dates(column.cells, o, column.near_year) for o in DATE_ORDERS)
        dates = by_day if np.isnat(by_day).sum() <= np.isnat(by_month).sum() else by_month
        if _year_may_be_first(column, dates, by_year):
            message = tr("Line {line}: “{value}” in column “{name}” could have the year first or last.")
            self._ask_if_different(column, dates, by_year, message)
        if (np.isnat(by_day) == np.isnat(by_month)).all():
            message = tr("Line {line}: “{value}” in column “{name}” could have the day or the month first.")
            self._ask_if_different(column, by_day, by_month, message)
        return dates

    def _ask_if_different(self, column: Column, one: Values, other: Values, message: str) -> None:
        differing = np.flatnonzero(one.view(np.int64) != other.view(np.int64))
        if len(differing):
            row = differing[0]
            line = self._table.lines[row]
            raise Doubt(message.format(line=line, value=column.cells[row], name=column.name), Way.DATES)

    def _decimal(self, column: Column) -> str:
        """The column's own evidence, then the other columns'. 1.234 and 1,234 alone settle nothing."""
        if self._reading.decimal:
            return self._reading.decimal
        if isinstance(column.cells, NumberCells) and not column.cells.may_have_marks:
            return POINT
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
