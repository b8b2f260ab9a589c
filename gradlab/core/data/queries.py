"""The places at which a fit is asked to predict, given in Python, as rows of its features."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from gradlab.core.arrays import Array
from gradlab.core.data.columns import IN_DAYS, as_array, as_levels, as_values, has_names, unnamed, with_unit
from gradlab.core.data.dataset import Dataset
from gradlab.core.data.variables import Values, Variable, are_numerals, encoded
from gradlab.text.refusals import BareText, ColumnsNeeded, OtherKind, RowWidth


def feature_rows(data: Dataset, x: Any) -> Array:
    """Named columns or bare rows as an array of the shape (rows, features of `data`)."""
    variables = data.variables
    if has_names(x):
        table = {str(name): x[name] for name in x.keys()}  # noqa: SIM118
        names = [v.name if v.name in table else v.name.removesuffix(IN_DAYS) for v in variables]
        if all(name in table for name in names):
            pairs = zip(variables, names, strict=True)
            return encoded(variables, [_values(variable, table[name], name) for variable, name in pairs])
        if isinstance(x, Mapping) or data.features != unnamed(len(data.features)):
            raise ColumnsNeeded([variable.name for variable in variables])
    rows = np.asarray(as_array(x))
    # Where a level is called 1, a 1 in a row must mean that level, and not a feature that is switched on.
    by_variable = any(v.levels and are_numerals(v.levels) for v in variables)
    if len(variables) == 1 and data.coded and np.asarray(x).dtype.kind in "MOU":
        by_variable = True
    width = len(variables) if by_variable else len(data.features)
    rows = rows.reshape(-1, 1) if width == 1 and rows.ndim < 2 else np.atleast_2d(rows)
    if rows.shape[1:] != (width,):
        raise RowWidth(width)
    if by_variable:
        return encoded(variables, [_values(v, rows[:, k], v.name) for k, v in enumerate(variables)])
    columns = [_numbers(rows[:, j], name) for j, name in enumerate(data.features)]
    if any(column.dtype.kind != "f" for column in columns):
        raise BareText
    return np.column_stack(columns)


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
