"""A second table as the test set of points that have been read already."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from gradlab.core.data.dataset import Dataset, Role
from gradlab.core.data.variables import Variable, are_plain_numbers, encoded, places_among
from gradlab.files.disk import read_bytes
from gradlab.files.tables.cells import read_cells
from gradlab.files.tables.choice import choose_columns
from gradlab.files.tables.column import Column
from gradlab.files.tables.dates import are_in_format, check_format
from gradlab.files.tables.labels import number_classes, text_classes
from gradlab.files.tables.numbers import as_typed, is_missing
from gradlab.files.tables.points import to_rows
from gradlab.files.tables.reading import Kind, Reading
from gradlab.files.tables.statements import as_stated, with_columns
from gradlab.files.tables.table import find_table
from gradlab.text.refusals import Refusal, UnknownLevel


def with_test_table(data: Dataset, path: Path, reading: Reading, *, by_name: bool) -> Dataset:
    """Columns go by name where both tables have names, so that their order does not matter.

    Each column is read as the kind that it was for the fit, whatever its own cells look like.
    """
    reading = replace(reading, classify=bool(data.classes))
    named = replace(reading, x=tuple(variable.name for variable in data.variables), y=data.target)
    table = find_table(read_cells(read_bytes(path), reading), named if by_name else reading)
    if by_name and table.has_header:
        # A statement may name its column by a number, which can be another in this table.
        statements = (s for s in reading.statements if not s.column.removeprefix("#").isdecimal())
        reading = replace(named, statements=tuple(statements), date_format="")
    date_format = named.date_format
    table = as_stated(table, reading)
    features, target = choose_columns(table, reading)
    if len(features) != len(data.variables):
        raise Refusal(f"It has {len(features)} features, and the fit has {len(data.variables)}.")
    pairs = zip(features, data.variables, strict=True)
    alike = {column: _like(column, variable, data, date_format) for column, variable in pairs}
    if data.classes and not (target.kind == Kind.NUMBERS and are_plain_numbers(data.classes)):
        alike[target] = _with_levels(target, data.classes)
    places = [f"#{table.columns.index(column) + 1}" for column in (*features, target)]
    rows = to_rows(with_columns(table, alike), replace(reading, x=tuple(places[:-1]), y=places[-1]))
    x = encoded(data.variables, [values for _, values in rows.features])
    y = rows.y
    if data.classes:
        numbered = y.dtype.kind == "f"
        own, names = number_classes(y, data.target) if numbered else text_classes(y.tolist(), data.target)
        indices = places_among(data.classes, names)
        if indices.min() < 0:
            raise Refusal(f"It has the class “{names[indices.argmin()]}”, which no training row has.")
        y = indices[own.astype(int)]
    return data.without(data.rows(Role.TEST)).adding(x, y, Role.TEST)


def middle_year(variable: Variable, data: Dataset) -> int:
    """The year halfway through a variable's dates. Later years of two digits are read as close to it."""
    days = variable.numbers(data.x)
    middle = variable.written((days.min() + days.max()) / 2) if len(days) else variable.origin
    return int(middle[:4])


def _like(column: Column, variable: Variable, data: Dataset, date_format: str) -> Column:
    if variable.levels:
        return _with_levels(column, variable.levels)
    if not variable.origin:
        return replace(column, stated=Kind.NUMBERS)
    if date_format:
        check_format(date_format)
    in_format = bool(date_format) and are_in_format(column.filled, date_format)
    return replace(
        column,
        stated=Kind.DATES,
        date_format=date_format if in_format else "",
        near_year=middle_year(variable, data),
    )


def _with_levels(column: Column, levels: Sequence[str]) -> Column:
    """A cell such as NA is a level if the fit has that level, and otherwise it is missing."""
    if column.stated:
        if unknown := set(column.cells) - {"", *levels}:
            raise UnknownLevel(column.name, min(unknown), levels)
        return column
    known = set(levels)
    cells = [
        "" if is_missing(cell) and as_typed(cell) not in known else as_typed(cell) for cell in column.cells
    ]
    return replace(column, cells=cells, stated=Kind.TEXT)
