"""Which columns of a table are x, and which is y."""

from gradlab.core.data.variables import folded
from gradlab.files.tables.column import Column
from gradlab.files.tables.reading import Doubt, Kind, Reading, Way
from gradlab.files.tables.table import Table
from gradlab.text.language import tr
from gradlab.text.refusals import Refusal


def find_column(table: Table, wanted: str) -> Column:
    """`#3` is always the third column, even where another is named 3."""
    position = wanted.removeprefix("#")
    found = [column for column in table.columns if column.name == wanted]
    found = found or [
        column for column in table.columns if folded(column.name) == folded(wanted.removeprefix("# "))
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


def _is_aside(column: Column) -> bool:
    """No target: a remark on a few rows, or an identifier. One that repeats, such as class_id, can be."""
    if column.kind == Kind.TEXT:
        return 2 * column.cells.count("") > len(column.cells)
    return column.identifies and len(set(column.cells)) == len(column.cells)


def choose_columns(table: Table, reading: Reading) -> tuple[list[Column], Column]:
    """By default y is the last column, and x every other that is numeric or whose kind the user has stated.

    Identifiers, hidden columns and the column of sets stay out.
    """
    candidates = _candidates(table)
    target = find_column(table, reading.y) if reading.y else _default_target(candidates)
    if reading.x:
        named = [find_column(table, name) for name in reading.x]
        return list(dict.fromkeys(named)), target
    return _default_features(candidates, target), target


def _candidates(table: Table) -> list[Column]:
    """Return the columns that may be chosen by default. A rule that would leave none is not applied."""
    columns = [column for column in table.columns if not column.gives_roles] or table.columns
    return [column for column in columns if column.stated or not column.hidden] or columns


def _default_target(candidates: list[Column]) -> Column:
    """Return the last column that is neither a remark nor an identifier, or else the very last."""
    targets = [column for column in candidates if not _is_aside(column)] or candidates
    return targets[-1]


def _default_features(candidates: list[Column], target: Column) -> list[Column]:
    """Return the usable columns that are not identifiers. Row numbers serve only if there is nothing else."""
    usable = [column for column in candidates if (column.numeric or column.stated) and column is not target]
    features = [column for column in usable if not column.identifies]
    return features or [column for column in usable if column.row_numbers]


def can_be_chosen(column: Column) -> bool:
    """Dates, and text with a few values that recur."""
    levels = len(set(map(folded, column.filled)))
    category = column.kind == Kind.TEXT and 1 < levels <= min(50, 0.7 * len(column.filled))
    return (category or column.kind == Kind.DATES) and not column.gives_roles


def check_choice(table: Table, reading: Reading, features: list[Column], target: Column) -> None:
    if target in features:
        raise Doubt(tr("“{name}” cannot be both x and y.").format(name=target.name), Way.TARGET)
    if not features:
        message = tr("There is no column of numbers to use as x besides “{name}”.").format(name=target.name)
        others = [c.name for c in table.columns if c is not target and (can_be_chosen(c) or c.numeric)]
        if others:
            offer = tr("These can be chosen: {names}.").format(names=", ".join(others))
            raise Doubt(f"{message} {offer}", Way.FEATURES)
        ways = [Way.DATE_FORMAT, Way.CATEGORY] if len(table.columns) > 1 else []
        if table.delimiter:
            ways.append(Way.DELIMITER)
        raise Doubt(message, *ways)
    first = table.columns[0]
    rows = len(table.lines)
    named_rows = first.kind == Kind.TEXT and len(set(first.cells)) == rows
    if named_rows and not reading.x and len(features) >= max(3, rows * (1 + table.has_header)):
        message = tr(
            "The table seems to lie sideways, with its variables ({names}) in rows. "
            "Transpose it, so that each is a column."
        )
        raise Doubt(message.format(names=", ".join(first.cells[:4])), Way.FEATURES)
