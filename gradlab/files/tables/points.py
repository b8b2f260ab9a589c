"""Chosen columns of a table to points."""

import re
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from gradlab.core import limits
from gradlab.core.arrays import Indices
from gradlab.core.data.dataset import Dataset
from gradlab.core.data.variables import Values, folded, merged_spellings
from gradlab.files.disk import read_bytes
from gradlab.files.tables.cells import read_cells
from gradlab.files.tables.choice import can_be_chosen, check_choice, choose_columns
from gradlab.files.tables.column import ROLE_NAMES, Column
from gradlab.files.tables.labels import has_text_labels, number_classes, text_classes
from gradlab.files.tables.numbers import is_missing
from gradlab.files.tables.reading import Doubt, Kind, Reading, Way
from gradlab.files.tables.statements import as_stated
from gradlab.files.tables.table import Table, find_table
from gradlab.files.tables.values import ColumnReader
from gradlab.text.language import tr
from gradlab.text.refusals import NoCategory, refuse_above


@dataclass(frozen=True)
class Rows:
    """The `used` rows of the chosen columns. `skipped` has the line and the reason for each of the others.

    `merged` has a column's name with each group of its spellings that were taken as one level.
    """

    features: list[tuple[Column, Values]]
    target: Column
    y: Values
    used: Indices
    skipped: list[tuple[int, str]]
    merged: list[tuple[str, tuple[str, ...]]]


@dataclass(frozen=True)
class Points:
    """Each point has its line. `on_offer` are the unused columns that would do as a category or a date."""

    data: Dataset
    lines: list[int]
    skipped: list[tuple[int, str]]
    unused_columns: list[str]
    on_offer: list[str]
    has_header: bool
    left_out: list[tuple[int, str]]
    sheet: str
    merged: list[tuple[str, tuple[str, ...]]]
    # The lines of the points that the workbook hides.
    hidden_lines: list[int]


def read_table(path: Path, reading: Reading) -> Table:
    return as_stated(find_table(read_cells(read_bytes(path), reading), reading), reading)


def to_rows(table: Table, reading: Reading) -> Rows:
    features, target = choose_columns(table, reading)
    if not (target.numeric or reading.classify):
        _refuse_as_target(table, target)
    check_choice(table, reading, features, target)
    refuse_above(limits.MAX_FEATURES, len(features), tr("features"))
    reader = ColumnReader(table, reading)
    columns = [reader.values(column) for column in features]
    text_labels = reading.classify and has_text_labels(target)
    y = reader.labels(target) if text_labels else reader.values(target, is_feature=False)
    used = np.delete(np.arange(len(table.lines)), list(reader.reasons))
    if not len(used):
        message = tr("No rows are left: each lacks a value in a column that is used. Line {line}: {reason}.")
        raise Doubt(message.format(line=table.lines[0], reason=reader.reasons[0]), Way.FEATURES, Way.TARGET)
    skipped = [(table.lines[row], reason) for row, reason in sorted(reader.reasons.items())]
    chosen = []
    merged = []
    for column, every_row in zip([*features, target], [*columns, y], strict=True):
        values = every_row[used]
        if values.dtype.kind == "O" and not column.stated:
            values, groups = merged_spellings(values.tolist())
            merged += [(column.name, group) for group in groups]
        chosen.append((column, values))
    return Rows(chosen[:-1], target, chosen[-1][1], used, skipped, merged)


def _refuse_as_target(table: Table, target: Column) -> None:
    filled = [row for row, cell in enumerate(target.cells) if not is_missing(cell)]
    if not filled:
        raise Doubt(tr("“{name}” has no values.").format(name=target.name), Way.TARGET)
    classes = len({folded(target.cells[row]) for row in filled})
    # Remarks are written on a few rows, and classes on most.
    classifies = target.kind == Kind.TEXT and 1 < classes <= limits.MAX_CLASSES and classes < len(filled)
    ways = []
    if classifies:
        ways.append(Way.LOGISTIC if classes == 2 else Way.SOFTMAX)
    ways += [Way.TARGET if any(c.numeric for c in table.columns) or not table.delimiter else Way.DELIMITER]
    message = tr("“{name}” holds text, such as “{value}” on line {line}, and a regression predicts numbers.")
    value, line = target.cells[filled[0]][:60], table.lines[filled[0]]
    raise Doubt(message.format(name=target.name, value=value, line=line), *ways)


def to_points(table: Table, reading: Reading) -> Points:
    """Return the points in the chosen columns, with an account of what in the table was not used."""
    rows = to_rows(table, reading)
    data = _dataset(rows, classify=reading.classify)
    if roles := roles_column(table):
        data = replace(data, roles=_roles(roles, rows.used))
    if reading.positive is not None:
        data = data.with_positive(reading.positive)
    unused = _unused_columns(table, rows)
    lines = [table.lines[row] for row in rows.used.tolist()]
    return Points(
        data=data,
        lines=lines,
        skipped=rows.skipped,
        unused_columns=[column.name for column in unused],
        on_offer=[column.name for column in unused if can_be_chosen(column)],
        has_header=table.has_header,
        left_out=table.left_out,
        sheet=table.sheet,
        merged=rows.merged,
        hidden_lines=[line for line in lines if line in table.hidden_lines],
    )


def _dataset(rows: Rows, *, classify: bool) -> Dataset:
    """Return the rows as points, whose y is the number of a class if they are to be classified."""
    y = rows.y
    name = rows.target.name
    classes: tuple[str, ...] = ()
    if classify:
        y, classes = number_classes(y, name) if y.dtype.kind == "f" else text_classes(y.tolist(), name)
    features = [(column.name, values) for column, values in rows.features]
    try:
        return Dataset.from_columns(features, y, name, classes)
    except NoCategory as refusal:
        # Many different values with digits in them may be dates in a form that gradlab does not know.
        column = next(column for column, _ in rows.features if column.name == refusal.name)
        if column.stated or len(set(column.filled)) < 2 or not re.search(r"\d", column.filled[0]):
            raise
        raise Doubt(str(refusal), Way.DATE_FORMAT, column=column.name) from refusal


def _unused_columns(table: Table, rows: Rows) -> list[Column]:
    """Return the columns that hold something and are neither a feature nor the target."""
    taken = [rows.target, *(column for column, _ in rows.features)]
    return [column for column in table.columns if column not in taken and any(column.cells)]


def roles_column(table: Table) -> Column | None:
    return next((column for column in table.columns if column.gives_roles), None)


def _roles(column: Column, used: Indices) -> Indices:
    return np.array([ROLE_NAMES.index(column.cells[row]) for row in used.tolist()], np.int8)
