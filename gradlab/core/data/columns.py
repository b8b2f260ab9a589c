"""A Python sequence, such as a list or a pandas Series, as a column of numbers, dates or labels."""

from contextlib import suppress
from datetime import UTC, date, datetime
from typing import Any

import numpy as np

from gradlab.core.data.variables import Values
from gradlab.text.refusals import Gap, Mixed


def has_names(table: Any) -> bool:
    """A dict of columns or a DataFrame. A Series has keys too, but is one column."""
    return hasattr(table, "keys") and getattr(table, "ndim", 2) == 2


def unnamed(columns: int) -> tuple[str, ...]:
    """What the columns of a bare array are called."""
    return ("x",) if columns == 1 else tuple(f"x{j + 1}" for j in range(columns))


def as_values(column: Any, name: str, numerals_are_text: bool = False) -> Values:
    try:
        masked = np.ma.asarray(column if hasattr(column, "shape") else np.array(column, object))
    except ValueError as error:
        raise Mixed(name) from error
    masked = masked[:, 0] if masked.shape[1:] == (1,) else masked
    if masked.ndim != 1 or masked.dtype.kind not in "biufmMOU":
        raise Mixed(name)
    values = np.asarray(masked)
    if values.dtype.kind in "OU":
        gaps = np.array(
            [str(value).lower() in _ABSENT and not isinstance(value, str) for value in values], bool
        )
    else:
        gaps = np.isnan(values)
    if (gaps := gaps | np.ma.getmaskarray(masked)).any():
        raise Gap(name, int(gaps.argmax()))
    if values.dtype.kind == "M":
        return values.astype("datetime64[us]")
    if values.dtype.kind in "OU" and len(values):
        if all(isinstance(value, date | np.datetime64) for value in values):
            return np.array(list(map(_without_zone, values)), "datetime64[us]")
        if all(isinstance(value, str) for value in values):
            with suppress(ValueError):
                return values.astype(object if numerals_are_text else float)
            return values.astype(object)
        if any(isinstance(value, np.datetime64) for value in values):
            raise Mixed(name)
    try:
        return values.astype(float)
    except (TypeError, ValueError, OverflowError) as error:
        raise Mixed(name) from error


# How None, and NumPy's and pandas' missing values, print.
_ABSENT = ("none", "nan", "nat", "<na>")


def _without_zone(moment: object) -> object:
    if isinstance(moment, datetime) and moment.tzinfo:
        return moment.astimezone(UTC).replace(tzinfo=None)
    return moment
