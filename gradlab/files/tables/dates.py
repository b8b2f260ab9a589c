"""Text cells to dates."""

import re
from collections.abc import Sequence
from datetime import UTC, datetime

import numpy as np

from gradlab.core.data.variables import Values
from gradlab.files.tables.reading import DAY_FIRST, MONTH_FIRST

# `strptime` would go by the computer's language, and a file must read the same everywhere.
_MONTHS = {
    name: number
    for names in (
        "jan feb mar apr may jun jul aug sep oct nov dec",
        "gen feb mar apr mag giu lug ago set ott nov dic",
    )
    for number, name in enumerate(names.split(), 1)
}
_TIME = r"(?:,?[ T](?P<hour>\d\d?)[:.](?P<minute>\d\d)(?:[:.](?P<second>\d\d))? ?(?P<half>[ap]m)?)?"
_YEAR, _NAME = r"(?P<year>\d{4}|\d\d)", r"(?P<name>[a-z]{3})[a-z]{0,6}\.?"
_FORMS = [
    re.compile(form + _TIME, re.IGNORECASE | re.ASCII)
    for form in (
        r"(?P<year>\d{4})[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)",
        r"(?P<year>\d{4})[-/](?P<month>\d\d)",
        rf"(?P<one>\d\d?)[-/.](?P<other>\d\d?)[-/.]{_YEAR}",
        rf"(?P<day>\d\d?)[- ]{_NAME}[- ]{_YEAR}",
        rf"{_NAME} (?P<day>\d\d?),? (?P<year>\d{{4}})",
        rf"{_NAME}[- ](?P<year>\d{{4}})",
    )
]
_ISO = re.compile(r"\d{4}-\d\d-\d\d([ T]\d\d:.*)?")
_CENTURY_TURNS = 69


def read_date(cell: str, order: str) -> datetime | None:
    """`order` says which of 01/02/2026's first two numbers is the day. A time zone is turned to UTC."""
    try:
        if _ISO.fullmatch(cell) and not cell.lower().endswith("m"):
            moment = datetime.fromisoformat(cell)
            return moment.astimezone(UTC).replace(tzinfo=None) if moment.tzinfo else moment
        match = next(filter(None, (form.fullmatch(cell) for form in _FORMS)), None)
        return _from_parts(match.groupdict(""), order) if match else None
    except (ValueError, KeyError, OverflowError):
        return None


def _from_parts(parts: dict[str, str], order: str) -> datetime:
    if "one" in parts:
        parts["day"], parts["month"] = (parts["one"], parts["other"])[:: 1 if order == DAY_FIRST else -1]
    month = _MONTHS[parts["name"].lower()] if "name" in parts else int(parts["month"])
    year, hour, minute, second = (int(parts[name] or 0) for name in ("year", "hour", "minute", "second"))
    if len(parts["year"]) == 2:
        year += 1900 if year >= _CENTURY_TURNS else 2000
    if parts["half"]:
        hour = hour % 12 + 12 * (parts["half"].lower() == "pm")
    return datetime(year, month, int(parts.get("day", 1)), hour, minute, second)


def is_date(cell: str) -> bool:
    return any(read_date(cell, order) for order in (DAY_FIRST, MONTH_FIRST))


def read_dates(cells: Sequence[str], order: str) -> Values:
    """NaT where a cell is not a date."""
    moments = {cell: read_date(cell, order) for cell in set(cells)}
    return np.array([moments[cell] for cell in cells], "datetime64[us]")
