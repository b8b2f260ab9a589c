"""The places at which a fit is asked to predict, given in Python, as rows of its features."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gradlab.core.arrays import Array
from gradlab.core.data.columns import IN_DAYS, as_array, as_levels, as_values, has_names, unnamed, with_unit
from gradlab.core.data.dataset import Dataset
from gradlab.core.data.variables import Values, Variable, are_numerals, encoded
from gradlab.text.refusals import BareText, ColumnsNeeded, OtherKind, RowWidth


def feature_rows(data: Dataset, x: Any) -> Array:
    """Return named columns or bare rows as an array of the shape (rows, features of `data`)."""
    if has_names(x):
        rows = _from_named_columns(data.variables, x)
        if rows is not None:
            return rows
        # A data frame with other names can still be read by position, if the fit's features had no names.
        if isinstance(x, Mapping) or data.features != unnamed(len(data.features)):
            raise ColumnsNeeded([variable.name for variable in data.variables])
    if _has_a_cell_per_variable(data, x):
        return _from_variables(data.variables, x)
    return _from_features(data.features, x)


def _from_named_columns(variables: tuple[Variable, ...], x: Any) -> Array | None:
    """Return the rows of features, or None if some variable has no column of its name."""
    table = {str(name): x[name] for name in x.keys()}  # noqa: SIM118
    names = [v.name if v.name in table else v.name.removesuffix(IN_DAYS) for v in variables]
    if not all(name in table for name in names):
        return None
    pairs = zip(variables, names, strict=True)
    return encoded(variables, [_values(variable, table[name], name) for variable, name in pairs])


def _has_a_cell_per_variable(data: Dataset, x: Any) -> bool:
    """Return whether bare rows hold levels and dates as they are written, and not features made from them."""
    # Where a level is called 1, a 1 in a row must mean that level, and not a feature that is switched on.
    if any(variable.levels and are_numerals(variable.levels) for variable in data.variables):
        return True
    # NumPy's kinds M, O and U are dates, objects and text.
    return len(data.variables) == 1 and bool(data.coded) and np.asarray(x).dtype.kind in "MOU"


def _from_variables(variables: tuple[Variable, ...], x: Any) -> Array:
    """Return the rows of features for bare rows that have a cell for each variable."""
    rows = _rows_of_width(x, len(variables))
    columns = [_values(variable, rows[:, k], variable.name) for k, variable in enumerate(variables)]
    return encoded(variables, columns)


def _from_features(features: Sequence[str], x: Any) -> Array:
    """Return bare rows that already have a number for each feature, as floats."""
    rows = _rows_of_width(x, len(features))
    columns = [_numbers(rows[:, j], name) for j, name in enumerate(features)]
    if any(column.dtype.kind != "f" for column in columns):
        raise BareText
    return np.column_stack(columns)


def _rows_of_width(x: Any, width: int) -> NDArray[Any]:
    """Return x in the shape (rows, width). A flat list is one row, unless a row has only one cell."""
    rows = np.asarray(as_array(x))
    rows = rows.reshape(-1, 1) if width == 1 and rows.ndim < 2 else np.atleast_2d(rows)
    if rows.shape[1:] != (width,):
        raise RowWidth(width)
    return rows


def _values(variable: Variable, column: Any, name: str) -> Values:
    """`name` is the column's own. If it lacks the unit that the variable's has, the values must bring it."""
    if variable.levels:
        return as_levels(column, name)
    if name != variable.name and as_values(column, name).dtype.kind != "m":
        raise OtherKind(name)
    return _numbers(column, variable.name)


def _numbers(column: Any, name: str) -> Values:
    """Durations are taken only where the fit had durations, since any other unit is unknown."""
    name_with_unit, values = with_unit(name, as_values(column, name))
    if name_with_unit != name:
        raise OtherKind(name)
    return values.astype(float) if values.dtype.kind == "O" and are_numerals(values) else values
