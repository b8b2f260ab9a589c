"""Chosen columns of a table to points."""

import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from gradlab.core import limits
from gradlab.core.arrays import Array, Indices
from gradlab.core.data.dataset import Dataset, Role
from gradlab.files.disk import read_bytes
from gradlab.files.tables.cells import read_cells
from gradlab.files.tables.numbers import COMMA, POINT, evidence, is_missing, is_number, read_column
from gradlab.files.tables.outline import Doubt
from gradlab.files.tables.table import Column, Table, find_table
from gradlab.text.language import tr
from gradlab.text.refusals import Refusal, refuse_above


@dataclass(frozen=True)
class Reading:
    """How to read a table. A column is a name or a number from 1, and None leaves a choice to the reader."""

    x: tuple[str, ...] = ()
    y: str | None = None
    classify: bool = False
    sheet: str | None = None
    header: bool | None = None
    decimal: str | None = None
    skip_bad_rows: bool = False


@dataclass(frozen=True)
class Points:
    """`skipped` has the line and the reason for each row of data that is not used."""

    data: Dataset
    skipped: list[tuple[int, str]]
    unused_columns: list[str]
    has_header: bool
    left_out: list[tuple[int, str]]
    sheet: str


def read_points(path: Path, reading: Reading) -> Points:
    points = to_points(find_table(read_cells(read_bytes(path), reading.sheet), reading.header), reading)
    return replace(points, data=replace(points.data, title=path.name))


def _folded(text: str) -> str:
    return unicodedata.normalize("NFC", " ".join(text.split())).casefold()


def _find(table: Table, wanted: str) -> Column:
    """`#3` is always the third column, even where another is named 3."""
    position = wanted.removeprefix("#")
    found = [column for column in table.columns if column.name == wanted]
    found = found or [
        column for column in table.columns if _folded(column.name) == _folded(wanted.removeprefix("# "))
    ]
    if (
        (not found or position != wanted)
        and position.isdecimal()
        and 1 <= int(position[:9]) <= len(table.columns)
    ):
        return table.columns[int(position) - 1]
    if len(found) > 1:
        raise Refusal(tr("Several columns are called “{name}”: give its number instead.").format(name=wanted))
    if not found:
        message = tr("There is no column “{name}”. The columns are: {names}.")
        raise Refusal(message.format(name=wanted, names=", ".join(column.name for column in table.columns)))
    return found[0]


def choose_columns(table: Table, reading: Reading) -> tuple[list[Column], Column]:
    """By default y is the last column, and x every other numeric one but the row numbers."""
    target = _find(table, reading.y) if reading.y else table.columns[-1]
    if reading.x:
        return list(dict.fromkeys(_find(table, name) for name in reading.x)), target
    numeric = [column for column in table.columns if column.numeric and column is not target]
    return [column for column in numeric if not column.row_numbers] or numeric, target


def _has_text_labels(column: Column) -> bool:
    """Among numbered classes, a word that recurs is a class too, such as "2+".

    One that does not is a slip.
    """
    words = [
        n for cell, n in Counter(column.cells).most_common(100) if not (is_number(cell) or is_missing(cell))
    ]
    return not column.numeric or min(words, default=0) > 1


def _roles(table: Table, used: Indices) -> Indices:
    """gradlab's own export says which set each point is in."""
    names = [role.name.lower() for role in Role]
    cells = next((c.cells for c in table.columns if c.name == "set" and set(c.cells) <= set(names)), None)
    return np.array([names.index(cells[row]) for row in used.tolist()] if cells else [], np.int8)


def to_points(table: Table, reading: Reading) -> Points:
    features, target = choose_columns(table, reading)
    if target in features:
        raise Refusal(tr("“{name}” cannot be both x and y.").format(name=target.name))
    if not features:
        message = tr("There is no column of numbers to use as x besides “{name}”.")
        raise Refusal(message.format(name=target.name))
    refuse_above(limits.MAX_FEATURES, len(features), tr("features"))
    text_labels = reading.classify and _has_text_labels(target)
    reasons = _Reasons(table, reading)
    numbers = [reasons.numbers(column) for column in (features if text_labels else [*features, target])]
    if text_labels:
        signs = "+" in target.cells
        reasons.note_missing(
            target, [k for k, cell in enumerate(target.cells) if not (signs and cell == "-")]
        )
    used = np.delete(np.arange(len(table.lines)), list(reasons.by_row))
    if not len(used):
        raise Refusal(tr("No rows are left: each lacks a value in a column that is used."))
    x, y = np.column_stack(numbers[: len(features)])[used], numbers[-1][used]
    classes: tuple[str, ...] = ()
    if text_labels:
        y, classes = text_classes([target.cells[row] for row in used.tolist()], target.name)
    elif reading.classify:
        y, classes = number_classes(y, target.name)
    data = Dataset(x, y, tuple(column.name for column in features), target.name, classes, _roles(table, used))
    skipped = [(table.lines[row], reason) for row, reason in sorted(reasons.by_row.items())]
    unused = [
        column.name for column in table.columns if column not in (*features, target) and any(column.cells)
    ]
    return Points(data, skipped, unused, table.has_header, table.left_out, table.sheet)


class _Reasons:
    """Reads columns as numbers, and collects why rows are left out."""

    def __init__(self, table: Table, reading: Reading) -> None:
        self._table, self._reading = table, reading
        self.by_row: dict[int, str] = {}
        for row, text in table.overlong.items():
            self._bad(row, tr("“{value}” has more values than the table has columns").format(value=text))

    def _bad(self, row: int, reason: str) -> None:
        if not self._reading.skip_bad_rows:
            message = tr("Line {line}: {reason}.").format(line=self._table.lines[row], reason=reason)
            raise Doubt(message, "skip-bad-rows")
        self.by_row.setdefault(row, reason)

    def note_missing(self, column: Column, rows: Sequence[int]) -> None:
        reason = tr("no value for “{name}”").format(name=column.name)
        self.by_row = {row: reason for row in rows if is_missing(column.cells[row])} | self.by_row

    def numbers(self, column: Column) -> Array:
        if (
            not column.numeric
            and (row := next((k for k, c in enumerate(column.cells) if not is_missing(c)), None)) is not None
        ):
            message = tr(
                "“{name}” holds text, such as “{value}” on line {line}: only a classifier's y can be text."
            )
            raise Refusal(
                message.format(name=column.name, value=column.cells[row][:60], line=self._table.lines[row])
            )
        values = read_column(column.cells, self._decimal(column))
        unread = np.flatnonzero(~(np.abs(values) <= limits.MAX_MAGNITUDE)).tolist()
        self.note_missing(column, unread)
        for row in unread:
            if not is_missing(cell := column.cells[row]):
                word = tr("“{value}” in column “{name}” is not a number")
                reason = word if np.isnan(values[row]) else tr("“{value}” in column “{name}” is beyond 10¹⁴⁰")
                self._bad(row, reason.format(value=cell[:60], name=column.name))
        return values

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
        raise Doubt(message.format(line=self._table.lines[doubtful], value=cell), "decimal")


def _refuse_many_classes(amount: int, name: str) -> None:
    refuse_above(limits.MAX_CLASSES, amount, tr("classes in “{name}”").format(name=name))


def number_classes(labels: Array, name: str) -> tuple[Array, tuple[str, ...]]:
    values, indices = np.unique(labels, return_inverse=True)
    _refuse_many_classes(len(values), name)
    return indices.astype(float), tuple(repr(float(value) + 0).removesuffix(".0") for value in values)


def text_classes(labels: Sequence[str], name: str) -> tuple[Array, tuple[str, ...]]:
    """Spellings that differ only in case or spacing are one class, named as it first appears."""
    keys = {label: _folded(label) for label in dict.fromkeys(labels)}
    spellings = {key: label for label, key in reversed(keys.items())}
    _refuse_many_classes(len(spellings), name)
    order = sorted(spellings)
    return np.array([order.index(keys[label]) for label in labels], float), tuple(
        spellings[key] for key in order
    )
