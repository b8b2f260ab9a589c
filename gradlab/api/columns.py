"""Arrays, a DataFrame or a dict of columns as points. pandas is never imported."""

import os
import sys
import traceback
import warnings
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from itertools import takewhile
from pathlib import Path
from typing import Any

import numpy as np

from gradlab.core.arrays import Array
from gradlab.core.data.columns import (
    as_array,
    as_levels,
    as_values,
    has_names,
    is_categorical,
    is_period,
    unnamed,
    with_unit,
)
from gradlab.core.data.dataset import Dataset
from gradlab.core.data.variables import Values, are_numerals, merged_spellings
from gradlab.files import scenes
from gradlab.files.tables.column import names_rows
from gradlab.files.tables.dates import are_in_format, check_format, read_formatted
from gradlab.files.tables.labels import number_classes, text_classes
from gradlab.files.tables.notes import merged_note
from gradlab.files.tables.reading import WORKBOOK_SUFFIXES
from gradlab.text.refusals import Refusal

# Warnings point at the line of the user's program, whichever function of the API it called.
_PACKAGE = str(Path(__file__).parents[1])


@dataclass(frozen=True)
class Kinds:
    """What the user says of the columns: the names of the categories, and how dates are written."""

    categories: tuple[str, ...]
    date_format: str | None

    def is_category(self, name: str, column: Any) -> bool:
        return name in self.categories or is_categorical(column)

    def is_dated(self, name: str, column: Any) -> bool:
        if not self.date_format or self.is_category(name, column):
            return False
        first = np.asarray(as_array(column)).ravel()[:300]
        return first.dtype.kind in "iuOUT" and are_in_format(list(map(str, first)), self.date_format)


def points_from(x: Any, y: Any, classify: bool, features: Sequence[str] | None, kinds: Kinds) -> Dataset:
    """With a table, y may be the name of a column, and `features` those of the ones to use."""
    if isinstance(x, str | os.PathLike):
        raise Refusal(f"x must hold the points themselves, and not a name. {how_to_use_a_file(Path(x))}")
    if kinds.date_format is not None:
        check_format(kinds.date_format)
    if has_names(x):
        table = {str(name): x[name] for name in x.keys()}  # noqa: SIM118
        if by_name := isinstance(y, str):
            target, y = y, _named(table, y)
        else:
            target = _name_of(y, "y")
            # As in fit(table, table["price"]), where y would predict itself.
            by_name = len(table) > 1 and target in table and np.array_equal(table[target], y)
        chosen = _chosen(table, features, target if by_name else None, kinds)
    else:
        target = _name_of(y, "y")
        chosen = _unnamed(x, features)
    _refuse_idle(kinds, chosen, target)
    columns = [with_unit(name, _values(name, column, kinds)) for name, column in chosen]
    target, values, classes = _targets(y, target, classify, kinds)
    if not len(values) or any(len(column) != len(values) for _, column in columns):
        rows = next((len(column) for _, column in columns if len(column) != len(values)), 0)
        shapes = f"{(rows, len(columns))} and {values.shape}"
        raise Refusal(f"x must have a row for each y; their shapes are {shapes}.")
    return Dataset.from_columns(columns, values, target, classes)


def how_to_use_a_file(path: Path) -> str:
    """Return the advice for someone who gave the name of a file where it cannot be read."""
    name = repr(str(path))
    if path.suffix.lower() == scenes.SUFFIX:
        return f"Read a scene first, with gradlab.load({name})."
    reader = "read_excel" if path.suffix.lower() in WORKBOOK_SUFFIXES else "read_csv"
    return (
        f"Read a table first, and name the column to predict: gradlab.fit(pandas.{reader}({name}), 'price'). "
        "In a terminal, the command `gradlab fit` reads a table itself."
    )


def warn(message: str) -> None:
    callers = (frame.f_code.co_filename for frame, _ in traceback.walk_stack(sys._getframe()))
    own = sum(1 for _ in takewhile(lambda name: name.startswith(_PACKAGE + os.sep), callers))
    warnings.warn(message, stacklevel=own + 1)


def _refuse_idle(kinds: Kinds, chosen: list[tuple[str, Any]], target: str) -> None:
    names = [*(name for name, _ in chosen), target]
    if unknown := set(kinds.categories) - set(names):
        raise Refusal(f"The category “{min(unknown)}” is not among the columns in use: {', '.join(names)}.")
    if kinds.date_format and not any(kinds.is_dated(name, column) for name, column in chosen):
        raise Refusal(f"No feature is text or digits in the date format {kinds.date_format}.")


def _values(name: str, column: Any, kinds: Kinds) -> Values:
    if kinds.is_category(name, column):
        return as_levels(column, name)
    if kinds.date_format and kinds.is_dated(name, column):
        cells = as_levels(column, name).tolist()
        dates = read_formatted(cells, kinds.date_format)
        if np.isnat(dates).any():
            row = int(np.isnat(dates).argmax())
            raise Refusal(f"“{cells[row]}” at index {row} of “{name}” is not written as {kinds.date_format}.")
        return dates
    values = as_values(column, name)
    if values.dtype.kind != "O":
        return values
    if are_numerals(values):
        advice = f'Convert it if it holds numbers, or else add categories=["{name}"] or a date_format.'
        if len(set(values)) == len(values):
            raise Refusal(f"“{name}” holds digits as text, and no value recurs as a level would. {advice}")
        warn(f"“{name}” holds digits as text, so it is fitted as a category. {advice}")
    return _merged(name, values)


def _merged(name: str, labels: Values) -> Values:
    values, groups = merged_spellings(labels.tolist())
    if groups:
        note = merged_note([(name, group) for group in groups])
        warn(f'{note} To keep them apart, add categories=["{name}"].')
    return values


def _name_of(column: Any, usual: str) -> str:
    name = getattr(column, "name", None)
    return name if isinstance(name, str) else usual


def _named(table: dict[str, Any], name: str) -> Any:
    if name not in table:
        raise Refusal(f"There is no column “{name}”. The columns are: {', '.join(table)}.")
    return table[name]


def _chosen(
    table: dict[str, Any], features: Sequence[str] | None, target: str | None, kinds: Kinds
) -> list[tuple[str, Any]]:
    """Text and dates are features if the table holds features alone, or if the user names them."""
    if features is not None:
        names = [features] if isinstance(features, str) else list(map(str, features))
        if target in names:
            raise Refusal(f"“{target}” cannot be both x and y.")
        renames = target is None and len(names) == len(table) and not set(names) & set(table)
        columns = table.values() if renames else [_named(table, name) for name in names]
        chosen = list(zip(names, columns, strict=True))
    else:
        others = [name for name in table if name != target]
        names = [
            name
            for name in others
            if name in kinds.categories
            or kinds.is_dated(name, table[name])
            or _is_quantity(name, table[name], words_too=target is None)
        ]
        if left := [name for name in others if name not in names]:
            warn(f"Columns not used: {', '.join(left)}. Choose with features=[…].")
        chosen = [(name, table[name]) for name in names]
    if not chosen:
        raise Refusal("There is no column of numbers to use as x. Choose with features=[…].")
    return chosen


def _is_quantity(name: str, column: Any, words_too: bool) -> bool:
    if is_categorical(column):
        return words_too
    first = np.asarray(column)[:300]
    if first.dtype.kind in "iu":
        return not (len(first) and names_rows(name, first.tolist()))
    return words_too or not (
        first.dtype.kind in "MU" or any(isinstance(v, str | date) or is_period(v) for v in first)
    )


def _unnamed(x: Any, features: Sequence[str] | None) -> list[tuple[str, Any]]:
    try:
        rows = np.ma.asarray(x)
    except ValueError as error:
        raise Refusal(f"x must hold numbers, the same count in every row: {error}") from error
    if rows.ndim not in (1, 2) or not rows.size:
        raise Refusal(f"x must have a row for each y; its shape is {rows.shape}.")
    # One column is passed on as it came, because it may know that it is a category.
    columns = [x] if rows.ndim == 1 else list(as_array(x).T)
    usual = [_name_of(x, "x")] if len(columns) == 1 else list(unnamed(len(columns)))
    names = usual if features is None else list(map(str, features))
    if len(names) != len(columns):
        raise Refusal(f"x has {len(columns)} columns, and `features` has {len(names)} names.")
    return list(zip(names, columns, strict=True))


def _targets(y: Any, name: str, classify: bool, kinds: Kinds) -> tuple[str, Array, tuple[str, ...]]:
    """The name of y, its values, and its classes if it has any."""
    stated = kinds.is_category(name, y)
    name, values = with_unit(name, as_levels(y, name) if stated else as_values(y, name))
    if classify and not stated and all(isinstance(label, str) for label in as_array(y).ravel()):
        values = _merged(name, as_levels(y, name))
    elif not (classify or stated) and values.dtype.kind == "O" and are_numerals(values):
        values = values.astype(float)
    if values.dtype.kind == "f":
        return (name, *number_classes(values, name)) if classify else (name, values, ())
    if values.dtype.kind == "M":
        raise Refusal(f"“{name}” must hold numbers, and it has “{values[0]}”.")
    if not classify:
        found = "is a category" if stated else f"has “{values[0]}”"
        advice = 'For classes, add model="logistic" or model="softmax".'
        raise Refusal(f"“{name}” must hold numbers, and it {found}. {advice}")
    return name, *text_classes(values.tolist(), name)
