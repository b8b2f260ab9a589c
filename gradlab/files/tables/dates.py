"""Text cells to dates."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from gradlab.core.data.variables import Values
from gradlab.files.tables.reading import DAY_FIRST, MONTH_FIRST, YEAR_FIRST
from gradlab.text.language import tr
from gradlab.text.refusals import Refusal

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
# Where nothing else tells, 69 is 1969 and 68 is 2068, as in `strptime`.
_CENTURY_TURNS = 69
_EXAMPLE = datetime(2001, 2, 3, 4, 5, 6, tzinfo=UTC)
_DIGITS_ALONE = {
    6: ("%Y%m",),
    8: ("%Y%m%d", "%d%m%Y", "%m%d%Y"),
    12: ("%Y%m%d%H%M",),
    14: ("%Y%m%d%H%M%S",),
}


class _Date(NamedTuple):
    moment: datetime
    lacks_century: bool = False


def _in_utc(moment: datetime) -> datetime:
    return moment.astimezone(UTC).replace(tzinfo=None) if moment.tzinfo else moment


def _in_a_known_form(cell: str, order: str) -> _Date | None:
    """`order` says which of 01/02/03's numbers comes first. A time zone is turned to UTC."""
    try:
        if _ISO.fullmatch(cell) and not cell.lower().endswith("m"):
            return _Date(_in_utc(datetime.fromisoformat(cell)))
        match = next(filter(None, (form.fullmatch(cell) for form in _FORMS)), None)
        return _from_parts(match.groupdict(""), order) if match else None
    except (ValueError, KeyError, OverflowError):
        return None


def _from_parts(parts: dict[str, str], order: str) -> _Date | None:
    if "one" in parts and order == YEAR_FIRST:
        if len(parts["one"]) != 2 or len(parts["year"]) != 2:
            return None
        parts |= {"year": parts["one"], "month": parts["other"], "day": parts["year"]}
    elif "one" in parts and order == DAY_FIRST:
        parts |= {"day": parts["one"], "month": parts["other"]}
    elif "one" in parts:
        parts |= {"month": parts["one"], "day": parts["other"]}
    month = _MONTHS[parts["name"].lower()] if "name" in parts else int(parts["month"])
    year, hour, minute, second = (int(parts[name] or 0) for name in ("year", "hour", "minute", "second"))
    lacks_century = len(parts["year"]) == 2
    if lacks_century:
        year += 1900 if year >= _CENTURY_TURNS else 2000
    if parts["half"]:
        # 12 am is midnight and 12 pm is noon, so 12 is the first hour of its half of the day.
        hour %= 12
        if parts["half"].lower() == "pm":
            hour += 12
    return _Date(datetime(year, month, int(parts.get("day", 1)), hour, minute, second), lacks_century)


def _numbered_if_a_month(word: re.Match[str]) -> str:
    """The brackets keep the month's number apart from a day beside it, as in 1Dec2023."""
    month = _MONTHS.get(word[0][:3].lower())
    return f"({month})" if month else word[0]


def _in_format(cell: str, date_format: str) -> _Date | None:
    pattern = date_format
    if re.search("%[bB]", date_format):
        cell = re.sub(r"[A-Za-z]{3,9}", _numbered_if_a_month, cell)
        pattern = re.sub("%[bB]", "(%m)", date_format)
    elif cell.isdecimal() and date_format.count("%") > 1:
        # `strptime` would take 1234 for 12-3-4. A spreadsheet drops at most the first zero of such digits.
        width = len(_EXAMPLE.strftime(date_format))
        if len(cell) < width - 1:
            return None
        cell = cell.zfill(width)
    try:
        moment = _in_utc(datetime.strptime(cell, pattern))
    except (ValueError, OverflowError):
        return None
    return _Date(moment, "%y" in date_format)


def check_format(date_format: str) -> None:
    """Refuses a format that `strptime` cannot use, by writing a date in it and reading that back."""
    with suppress(ValueError, re.error):
        written = _EXAMPLE.strftime(date_format)
        if "%" in date_format and datetime.strptime(written, date_format):
            return
    message = tr("“{format}” is not a date format. For example, 31/12/2026 23:59 has the format {example}.")
    raise Refusal(message.format(format=date_format, example="%d/%m/%Y %H:%M"))


def is_date(cell: str) -> bool:
    return any(_in_a_known_form(cell, order) for order in (DAY_FIRST, MONTH_FIRST))


def are_in_format(cells: Sequence[str], date_format: str) -> bool:
    """Whether most of the cells are. The others are then mistakes, which get a message of their own."""
    return 2 * sum(_in_format(cell, date_format) is not None for cell in cells) > len(cells)


def format_of_digits(cells: Sequence[str]) -> str:
    """The format in which all of these whole numbers, such as 20231201, are dates near today, or ""."""
    if not cells or not all(map(str.isdecimal, cells)):
        return ""
    for date_format in _DIGITS_ALONE.get(max(map(len, cells)), ()):
        dates = (_in_format(cell, date_format) for cell in cells)
        if all(date and 1900 <= date.moment.year < 2100 for date in dates):
            return date_format
    return ""


def read_dates(cells: Sequence[str], order: str, near_year: int | None = None) -> Values:
    """Dates in the forms that gradlab knows, with NaT where a cell is none."""
    return _with_centuries(cells, {cell: _in_a_known_form(cell, order) for cell in set(cells)}, near_year)


def read_formatted(cells: Sequence[str], date_format: str, near_year: int | None = None) -> Values:
    """Dates or times in a format of `strptime`, with NaT where a cell is none."""
    return _with_centuries(cells, {cell: _in_format(cell, date_format) for cell in set(cells)}, near_year)


def _with_centuries(cells: Sequence[str], dates: dict[str, _Date | None], near_year: int | None) -> Values:
    """Years of two digits go in the hundred years that keep all the dates closest together."""
    found = {cell: date for cell, date in dates.items() if date}
    moments = {cell: date.moment for cell, date in found.items() if not date.lacks_century}
    short = {cell: date.moment for cell, date in found.items() if date.lacks_century}
    if near_year is None and moments:
        near_year = (min(moments.values()).year + max(moments.values()).year) // 2
    first = _first_year({moment.year for moment in short.values()}) if near_year is None else near_year - 49
    for cell, moment in short.items():
        # 29 February 2000 has no counterpart in 1900.
        with suppress(ValueError):
            moments[cell] = moment.replace(year=first + (moment.year - first) % 100)
    return np.array([moments.get(cell) for cell in cells], "datetime64[us]")


def _first_year(years: set[int]) -> int:
    """For years from 1969 to 2068: the one after their longest gap, a century earlier if it follows one."""
    ordered = sorted(years) or [1900 + _CENTURY_TURNS]
    first = ordered[0]
    longest = first + 100 - ordered[-1]
    for before, after in pairwise(ordered):
        if after - before > longest:
            first = after - 100
            longest = after - before
    return first
