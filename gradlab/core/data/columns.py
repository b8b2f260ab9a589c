"""A list or a pandas Series as a column of numbers, dates, durations or labels."""

import re
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from typing import Any

import numpy as np

from gradlab.core.data.variables import DAY, Values
from gradlab.text.refusals import Gap, Mixed, NoFixedLength

# How None, and NumPy's and pandas' missing values, print.
_ABSENT = ("none", "nan", "nat", "<na>")
_DIGITS = re.compile(r"\s*[0-9]+\s*")
IN_DAYS = " (days)"


def has_names(table: Any) -> bool:
    """A dict of columns or a DataFrame. A Series has keys too, but is one column."""
    return hasattr(table, "keys") and getattr(table, "ndim", 2) == 2


def unnamed(columns: int) -> tuple[str, ...]:
    """What the columns of a bare array are called."""
    return ("x",) if columns == 1 else tuple(f"x{j + 1}" for j in range(columns))


def is_categorical(column: Any) -> bool:
    """Whether pandas, or Arrow under it, calls the column a category."""
    return str(getattr(column, "dtype", "")).startswith(("category", "dictionary"))


def as_array(column: Any) -> Values:
    """A list keeps each item's own type, where NumPy would turn 1 beside "a" into "1"."""
    return np.ma.asarray(column if hasattr(column, "shape") else np.array(column, object))


def as_values(column: Any, name: str) -> Values:
    """Floats, `datetime64`, `timedelta64` or strings. Digits in a string, such as a postcode, stay text."""
    values = _without_gaps(column, name)
    if values.dtype.kind in "OU" and len(values):
        if all(isinstance(value, date | np.datetime64) or is_period(value) for value in values):
            return np.array(list(map(_as_moment, values)), "datetime64[us]")
        if all(isinstance(value, timedelta | np.timedelta64) for value in values):
            return np.array([_as_duration(value) for value in values])
        if all(isinstance(value, str) for value in values):
            if not all(map(_DIGITS.fullmatch, values)):
                with suppress(ValueError):
                    return values.astype(float)
            return values.astype(object)
        if any(isinstance(value, np.datetime64 | np.timedelta64) for value in values):
            raise Mixed(name)
    if values.dtype.kind == "M":
        return values.astype("datetime64[us]")
    if values.dtype.kind == "m":
        return values
    try:
        return values.astype(float)
    except (TypeError, ValueError, OverflowError) as error:
        raise Mixed(name) from error


def as_levels(column: Any, name: str) -> Values:
    """Each value as the name of a level. 2 and 2.0 are both "2"."""
    values = _without_gaps(column, name)
    names = [str(v).removesuffix(".0") if isinstance(v, float | np.floating) else str(v) for v in values]
    return np.array(names, object)


def with_unit(name: str, values: Values) -> tuple[str, Values]:
    """Durations count in days, as dates do, and their name says so. Other columns are unchanged."""
    if values.dtype.kind != "m":
        return name, values
    if np.datetime_data(values.dtype)[0] in ("Y", "M", "generic"):
        raise NoFixedLength(name)
    return name.removesuffix(IN_DAYS) + IN_DAYS, values / DAY


def _without_gaps(column: Any, name: str) -> Values:
    try:
        masked = as_array(column)
    except ValueError as error:
        raise Mixed(name) from error
    masked = masked[:, 0] if masked.shape[1:] == (1,) else masked
    if masked.ndim != 1 or masked.dtype.kind not in "biufmMOUT":
        raise Mixed(name)
    values = np.asarray(masked, object if masked.dtype.kind == "T" else None)
    if values.dtype.kind in "OU":
        gaps = np.array(
            [str(value).lower() in _ABSENT and not isinstance(value, str) for value in values], bool
        )
    else:
        gaps = np.isnan(values)
    if (gaps := gaps | np.ma.getmaskarray(masked)).any():
        raise Gap(name, int(gaps.argmax()))
    return values


def is_period(value: object) -> bool:
    """A pandas Period, such as a month, which stands for its first moment."""
    return hasattr(value, "start_time")


def _as_moment(value: Any) -> object:
    moment = value.start_time if is_period(value) else value
    if isinstance(moment, datetime) and moment.tzinfo:
        return moment.astimezone(UTC).replace(tzinfo=None)
    return moment


def _as_duration(value: Any) -> np.timedelta64:
    # A pandas Timedelta has nanoseconds, which NumPy would drop.
    duration: np.timedelta64 = value.to_numpy() if hasattr(value, "to_numpy") else np.timedelta64(value)
    return duration
