"""Arrays, a DataFrame or a dict of columns as points. pandas is never imported."""

import warnings
from collections.abc import Sequence
from datetime import date
from typing import Any

import numpy as np

from gradlab.core.arrays import Array
from gradlab.core.data.columns import as_values, has_names, unnamed
from gradlab.core.data.dataset import Dataset
from gradlab.core.data.variables import Values
from gradlab.files.tables.column import names_rows
from gradlab.files.tables.labels import number_classes, text_classes
from gradlab.text.refusals import Refusal


def points_from(x: Any, y: Any, classify: bool, features: Sequence[str] | None) -> Dataset:
    """With a table, y may be the name of a column, and `features` those of the ones to use."""
    if has_names(x):
        table = {str(name): x[name] for name in x.keys()}  # noqa: SIM118
        if by_name := isinstance(y, str):
            target, y = y, _named(table, y)
        else:
            target = _name_of(y, "y")
            # As in fit(table, table["price"]), where y would predict itself.
            by_name = len(table) > 1 and target in table and np.array_equal(table[target], y)
        columns = _chosen(table, features, target if by_name else None)
    else:
        target, columns = _name_of(y, "y"), _unnamed(x, features)
    values, classes = _targets(y, target, classify)
    if not len(values) or any(len(column) != len(values) for _, column in columns):
        rows = next((len(column) for _, column in columns if len(column) != len(values)), 0)
        shapes = f"{(rows, len(columns))} and {values.shape}"
        raise Refusal(f"x must have a row for each y; their shapes are {shapes}.")
    return Dataset.from_columns(columns, values, target, classes)


def _name_of(column: Any, usual: str) -> str:
    name = getattr(column, "name", None)
    return name if isinstance(name, str) else usual


def _named(table: dict[str, Any], name: str) -> Any:
    if name not in table:
        raise Refusal(f"There is no column “{name}”. The columns are: {', '.join(table)}.")
    return table[name]


def _chosen(
    table: dict[str, Any], features: Sequence[str] | None, target: str | None
) -> list[tuple[str, Values]]:
    """Text and dates are features if the table holds features alone, or if they are named."""
    if features is not None:
        names = [features] if isinstance(features, str) else list(map(str, features))
        if target in names:
            raise Refusal(f"“{target}” cannot be both x and y.")
        renames = target is None and len(names) == len(table) and not set(names) & set(table)
        columns = table.values() if renames else [_named(table, name) for name in names]
        chosen = [(name, as_values(column, name)) for name, column in zip(names, columns, strict=True)]
    else:
        others = [name for name in table if name != target]
        names = [name for name in others if _is_quantity(name, table[name], words_too=target is None)]
        if left := [name for name in others if name not in names]:
            warnings.warn(f"Columns not used: {', '.join(left)}. Choose with features=[…].", stacklevel=5)
        chosen = [(name, as_values(table[name], name)) for name in names]
    if not chosen:
        raise Refusal("There is no column of numbers to use as x. Choose with features=[…].")
    return chosen


def _is_quantity(name: str, column: Any, words_too: bool) -> bool:
    first = np.asarray(column)[:300]
    if first.dtype.kind in "iu":
        return not (len(first) and names_rows(name, first.tolist()))
    return words_too or not (first.dtype.kind in "MU" or any(isinstance(v, str | date) for v in first))


def _unnamed(x: Any, features: Sequence[str] | None) -> list[tuple[str, Values]]:
    try:
        rows = np.ma.asarray(x)
    except ValueError as error:
        raise Refusal(f"x must hold numbers, the same count in every row: {error}") from error
    if rows.ndim not in (1, 2) or not rows.size:
        raise Refusal(f"x must have a row for each y; its shape is {rows.shape}.")
    columns = [rows] if rows.ndim == 1 else list(rows.T)
    usual = [_name_of(x, "x")] if len(columns) == 1 else list(unnamed(len(columns)))
    names = usual if features is None else list(map(str, features))
    if len(names) != len(columns):
        raise Refusal(f"x has {len(columns)} columns, and `features` has {len(names)} names.")
    return [(name, as_values(column, name)) for name, column in zip(names, columns, strict=True)]


def _targets(y: Any, name: str, classify: bool) -> tuple[Array, tuple[str, ...]]:
    values = as_values(y, name, numerals_are_text=classify)
    if values.dtype.kind == "f":
        return number_classes(values, name) if classify else (values, ())
    if not classify or values.dtype.kind == "M":
        advice = ' For classes, add model="logistic" or model="softmax".' * (values.dtype.kind != "M")
        raise Refusal(f"“{name}” must hold numbers, and it has “{values[0]}”.{advice}")
    return text_classes(values.tolist(), name)
