"""What the user says of a table's columns, in place of what the reader would guess."""

from dataclasses import replace

from gradlab.files.tables.choice import choose_columns, find_column
from gradlab.files.tables.column import Column
from gradlab.files.tables.dates import are_in_format, check_format
from gradlab.files.tables.numbers import as_typed
from gradlab.files.tables.reading import Doubt, Kind, Reading, Statement, Way
from gradlab.files.tables.table import Table
from gradlab.text.language import tr
from gradlab.text.refusals import Refusal


def as_stated(table: Table, reading: Reading) -> Table:
    """The table with the kinds and the date formats that the reading gives to its columns."""
    stated: dict[Column, Column] = {}
    for statement in reading.statements:
        column = find_column(table, statement.column)
        if column in stated and stated[column].stated != statement.kind:
            message = tr("“{name}” can be only one of a number, a category and a date.")
            raise Refusal(message.format(name=column.name))
        stated[column] = _stated(column, statement)
    table = with_columns(table, stated)
    return _with_date_format(table, reading) if reading.date_format else table


def with_columns(table: Table, replacements: dict[Column, Column]) -> Table:
    return replace(table, columns=[replacements.get(column, column) for column in table.columns])


def _stated(column: Column, statement: Statement) -> Column:
    cells = column.cells
    if statement.kind == Kind.TEXT:
        # Only an empty cell is missing from a category, whatever code the other columns use.
        cells = list(map(as_typed, cells))
    return replace(column, cells=cells, stated=statement.kind, date_format=statement.date_format)


def _with_date_format(table: Table, reading: Reading) -> Table:
    check_format(reading.date_format)
    features, target = choose_columns(table, reading)
    candidates = features if reading.x else [c for c in table.columns if c is not target and not c.hidden]
    written = [c for c in candidates if not c.stated and are_in_format(c.filled, reading.date_format)]
    if not written:
        message = tr("No feature is written in the format {format}. The first values are: {values}.")
        values = ", ".join(f"“{column.filled[0][:30]}”" for column in candidates[:6] if column.filled)
        raise Refusal(message.format(format=reading.date_format, values=values))
    if len(written) > 1 and len(reading.date_format) == 2:
        # Any small number could be a %H, and any price a %Y.
        message = tr("Several columns could be dates in the format {format}: {names}.")
        names = ", ".join(column.name for column in written)
        raise Doubt(message.format(format=reading.date_format, names=names), Way.NUMBER)
    dated = {c: replace(c, stated=Kind.DATES, date_format=reading.date_format) for c in written}
    return with_columns(table, dated)
