"""A column of a table as features: a number is one, a date is one, and a category is several."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from gradlab.core import limits
from gradlab.core.arrays import Array
from gradlab.text.refusals import NoCategory, OtherKind, UnknownLevel

# Floats, `datetime64` or strings.
Values = NDArray[Any]
DAY = np.timedelta64(1, "D")
_NUMERAL = re.compile(r"[-+]?[0-9]+(\.[0-9]+)?")


def folded(text: str) -> str:
    """Spellings that differ only in case or spacing are one name."""
    return unicodedata.normalize("NFC", " ".join(text.split())).casefold()


def merged_spellings(labels: Sequence[str]) -> tuple[Values, list[tuple[str, ...]]]:
    """The labels, each spelt as it first appears, and the groups of spellings that became one."""
    groups: dict[str, list[str]] = {}
    for label in dict.fromkeys(labels):
        groups.setdefault(folded(label), []).append(label)
    first = {label: group[0] for group in groups.values() for label in group}
    merged = [tuple(group) for group in groups.values() if len(group) > 1]
    return np.array([first[label] for label in labels], object), merged


def are_numerals(names: Iterable[str]) -> bool:
    return all(_NUMERAL.fullmatch(name) for name in names)


def number_name(value: float) -> str:
    """What a class or a level that is a number is called. 2.0 is "2"."""
    return repr(float(value) + 0).removesuffix(".0")


def are_plain_numbers(names: Iterable[str]) -> bool:
    """Whether reading these names as numbers gives the same names again, unlike 01 or 1.0."""
    try:
        return all(number_name(float(name)) == name != "nan" for name in names)
    except ValueError:
        return False


def distinct_names(labels: Iterable[str]) -> tuple[str, ...]:
    """Each spelling once. Numerals are sorted by value, and other text alphabetically."""
    names = sorted(map(str, set(labels)))
    return tuple(sorted(names, key=float) if are_numerals(names) else sorted(names, key=folded))


def places_among(names: tuple[str, ...], labels: Iterable[str]) -> Array:
    """The index of each label, or −1. Case and spacing count only if they tell two of the names apart."""
    key = folded if len(set(map(folded, names))) == len(names) else str
    order = {key(name): k for k, name in enumerate(names)}
    listed = list(labels)
    places = {label: order.get(key(label), -1) for label in set(listed)}
    return np.array([places[label] for label in listed], float)


@dataclass(frozen=True)
class Variable:
    """Its features begin at column `first` of x.

    A category has `levels`, and a 0/1 feature for each but the first. A date is days since `origin`.
    """

    name: str
    first: int
    levels: tuple[str, ...] = ()
    origin: str = ""

    @classmethod
    def learnt_from(cls, name: str, first: int, values: Values) -> Self:
        if values.dtype.kind == "M":
            return cls(name, first, origin=_written(values.min()))
        if values.dtype.kind == "f":
            return cls(name, first)
        levels = distinct_names(values)
        if not 1 < len(levels) <= limits.MAX_FEATURES or len(levels) == len(values) > 3:
            raise NoCategory(name, len(levels), len(values), limits.MAX_FEATURES)
        return cls(name, first, levels)

    @property
    def features(self) -> list[str]:
        return [f"{self.name} = {level}" for level in self.levels[1:]] or [self.name]

    @property
    def columns(self) -> slice:
        return slice(self.first, self.first + max(len(self.levels) - 1, 1))

    def numbers(self, x: Array) -> Array:
        """For rows of features: the number, the days, or the index of the level."""
        if self.levels:
            return np.asarray(x[..., self.columns] @ np.arange(1.0, len(self.levels)))
        return x[..., self.first]

    def put(self, x: Array, numbers: Array | float) -> None:
        """The reverse of `numbers`. A category takes the nearest level."""
        if self.levels:
            nearest = np.clip(np.round(numbers), 0, len(self.levels) - 1)
            x[..., self.columns] = np.equal.outer(nearest, np.arange(1, len(self.levels)))
        else:
            x[..., self.first] = numbers

    def numbers_for(self, values: Values) -> Array:
        if (values.dtype.kind == "M", values.dtype.kind == "f") != (
            bool(self.origin),
            not (self.origin or self.levels),
        ):
            raise OtherKind(self.name)
        if self.origin:
            return np.asarray((values - np.datetime64(self.origin)) / DAY)
        if not self.levels:
            return values
        places = places_among(self.levels, values)
        if (places < 0).any():
            raise UnknownLevel(self.name, values[places.argmin()], self.levels)
        return places

    def dates(self, days: Array | float) -> Values:
        # Further than this, a count of microseconds overflows.
        microseconds = np.round(np.clip(days, -1e8, 1e8) * 86_400_000_000).astype("timedelta64[us]")
        return np.asarray(np.datetime64(self.origin, "us") + microseconds)

    def typical_date(self, days: Array) -> float:
        """Return the mean of these dates, to the day. If that falls outside them, it is to the second."""
        mean = self.dates(days.mean())
        midnight = (mean + np.timedelta64(12, "h")).astype("datetime64[D]")
        typical = float(self.numbers_for(midnight))
        if days.min() <= typical <= days.max():
            return typical
        return float(self.numbers_for(mean.astype("datetime64[s]")))

    def written(self, number: float) -> str:
        """A level or a date, as text."""
        return self.levels[int(number)] if self.levels else _written(self.dates(number))


def _written(moment: Values) -> str:
    return str(np.datetime_as_string(moment, "auto"))


def variables_of(columns: Iterable[tuple[str, Values]]) -> tuple[Variable, ...]:
    variables: list[Variable] = []
    for name, values in columns:
        variables.append(Variable.learnt_from(name, variables[-1].columns.stop if variables else 0, values))
    limits.check(features=variables[-1].columns.stop)
    return tuple(variables)


def encoded(variables: tuple[Variable, ...], columns: Sequence[Values]) -> Array:
    """Rows of features."""
    x = np.zeros((len(columns[0]), variables[-1].columns.stop))
    for variable, values in zip(variables, columns, strict=True):
        variable.put(x, variable.numbers_for(values))
    return x
