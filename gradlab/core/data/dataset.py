"""A set of points, immutable: every change returns a new one."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import IntEnum
from typing import Self

import numpy as np

from gradlab.core import limits
from gradlab.core.arrays import Array, Indices, Mask
from gradlab.core.caching import cached_property
from gradlab.core.data.variables import Values, Variable, encoded, places_among, variables_of
from gradlab.text.refusals import Classless, Levelless, NoSuchClass, OutOfRange, Ragged


class Role(IntEnum):
    TRAINING = 0
    VALIDATION = 1
    TEST = 2


@dataclass(frozen=True)
class Recipe:
    """How a generator drew the points. `held_out` is the size of the validation set and of the test set."""

    generator: str
    size: int
    noise: float
    seed: int = 0
    held_out: int = 0
    # For a typed function or boundary: its text, and the range of x.
    formula: str = ""
    span: tuple[float, ...] = (0.0, 1.0)


@dataclass(frozen=True, eq=False)
class Dataset:
    """Points in the data's own units. Equal only to itself, so that it is a cheap cache key.

    With `classes`, y holds indices into them. `roles` defaults to all training.
    `title` names a shipped data set or the file that the points came from.
    `coded` has the categories and dates that some of the features stand for.
    `edited` says that points were added, moved or removed since the `recipe` drew them.
    """

    x: Array
    y: Array
    features: tuple[str, ...]
    target: str = "y"
    classes: tuple[str, ...] = ()
    roles: Indices = field(default_factory=lambda: np.zeros(0, np.int8))
    recipe: Recipe | None = None
    title: str = ""
    coded: tuple[Variable, ...] = ()
    edited: bool = False

    @classmethod
    def from_columns(
        cls, columns: Sequence[tuple[str, Values]], y: Array, target: str, classes: tuple[str, ...]
    ) -> Self:
        variables = variables_of(columns)
        x = encoded(variables, [values for _, values in columns])
        features = tuple(name for variable in variables for name in variable.features)
        return cls(x, y, features, target, classes, coded=tuple(v for v in variables if v.levels or v.origin))

    def __post_init__(self) -> None:
        roles = self.roles if len(self.roles) else np.zeros(len(self.y))
        for name, values, kind in (("x", self.x, float), ("y", self.y, float), ("roles", roles, np.int8)):
            own: Array = np.array(values, dtype=kind)
            own.flags.writeable = False
            object.__setattr__(self, name, own)
        self._check()

    def _check(self) -> None:
        limits.check(rows=len(self.y), features=len(self.features), classes=len(self.classes))
        shapes = self.x.shape, self.y.shape, self.roles.shape
        if not self.features or shapes != ((len(self), len(self.features)), (len(self),), (len(self),)):
            raise Ragged
        if not all(np.all(np.abs(values) <= limits.MAX_MAGNITUDE) for values in (self.x, self.y)):
            raise OutOfRange
        if self.classes and not np.isin(self.y, range(len(self.classes))).all():
            raise Classless
        for variable in self.coded:
            block = self.x[:, variable.columns]
            if variable.levels and not (np.isin(block, (0, 1)).all() and (block.sum(1) <= 1).all()):
                raise Levelless(variable.name)

    @property
    def rule(self) -> Recipe | None:
        """The recipe, while these are the points that it drew. Only then can it draw more like them."""
        return None if self.edited else self.recipe

    @cached_property
    def variables(self) -> tuple[Variable, ...]:
        """The features as a table has them, with a category as one."""
        coded, found, first = {variable.first: variable for variable in self.coded}, [], 0
        while first < len(self.features):
            found.append(coded.get(first) or Variable(self.features[first], first))
            first = found[-1].columns.stop
        return tuple(found)

    @property
    def indicators(self) -> tuple[int, ...]:
        """The features that stand for a level of a category."""
        return tuple(j for v in self.coded if v.levels for j in range(v.first, v.columns.stop))

    @cached_property
    def unseen_levels(self) -> dict[Variable, list[int]]:
        """The levels that no training point has, by their category. No fit can know their effect."""
        unseen = {}
        for variable in self.coded:
            if variable.levels:
                seen = variable.numbers(self.x)[self.training]
                if levels := np.setdiff1d(np.arange(len(variable.levels)), seen).tolist():
                    unseen[variable] = levels
        return unseen

    def has_training_levels(self, x: Array) -> Mask:
        """For rows of features: whether each level in the row is that of some training point."""
        seen = np.full(len(x), True)
        for variable, unseen in self.unseen_levels.items():
            seen &= ~np.isin(variable.numbers(x), unseen)
        return seen

    @cached_property
    def magnitude(self) -> int:
        """The power of ten of y's spread, or 0 for classes and for a spread near 1."""
        spread = float(self.y[self.training].std()) if len(self.training) and not self.classes else 0.0
        power = round(np.log10(spread)) if 0 < spread < np.inf else 0
        return min(max(power, -9), 9) if abs(power) > 1 else 0

    def typical_row(self) -> Array:
        """The training points' mean of each number, rounded mean of each date, and commonest levels."""
        if not len(self.training):
            return np.zeros(len(self.features))
        x = self.x[self.training]
        row: Array = x.mean(0)
        for variable in self.coded:
            if variable.levels:
                variable.put(row, float(np.bincount(variable.numbers(x).astype(int)).argmax()))
            elif variable.origin:
                variable.put(row, variable.typical_date(variable.numbers(x)))
        return row

    def __len__(self) -> int:
        return len(self.y)

    def rows(self, role: Role) -> Indices:
        return self._rows[role]

    @cached_property
    def _rows(self) -> list[Indices]:
        return [np.flatnonzero(self.roles == role) for role in Role]

    @property
    def training(self) -> Indices:
        return self.rows(Role.TRAINING)

    def _changed(self, x: Array, y: Array, roles: Indices) -> Self:
        return replace(self, x=x, y=y, roles=roles, edited=self.recipe is not None)

    def adding(self, x: Array, y: Array, role: Role = Role.TRAINING) -> Self:
        roles = np.append(self.roles, np.full(len(y), role))
        return self._changed(np.vstack([self.x, x]), np.append(self.y, y), roles)

    def with_classes_up_to(self, index: int) -> Self:
        """New classes are named by the numbers that are still free."""
        free = [name for name in map(str, range(len(self.classes), 30)) if name not in self.classes]
        return replace(self, classes=(*self.classes, *free[: max(index + 1 - len(self.classes), 0)]))

    def with_positive(self, name: str) -> Self:
        """Of two classes, the model gives the probability of the second."""
        place = places_among(self.classes, [name])[0]
        if place < 0 or len(self.classes) != 2:
            raise NoSuchClass(name, self.target, self.classes)
        if place:
            return self
        return replace(self._changed(self.x, 1 - self.y, self.roles), classes=self.classes[::-1])

    def moving(self, row: int, x: Array, y: float) -> Self:
        all_x, all_y = self.x.copy(), self.y.copy()
        all_x[row], all_y[row] = x, y
        return self._changed(all_x, all_y, self.roles)

    def keeping(self, kept: Mask | Indices) -> Self:
        """A sample of the points, such as a fold. Unlike `without`, it is no edit of them."""
        return replace(self, x=self.x[kept], y=self.y[kept], roles=self.roles[kept])

    def without(self, rows: Indices | list[int]) -> Self:
        kept = np.delete(np.arange(len(self)), rows)
        return self._changed(self.x[kept], self.y[kept], self.roles[kept]) if len(rows) else self

    def cleared(self) -> Self:
        return replace(self.keeping(np.arange(0)), recipe=None, title="", edited=False)

    def split(self, validation: float, test: float, seed: int) -> Self:
        """Deal out the roles afresh, class by class, leaving each class a training point."""
        random = np.random.default_rng(seed)
        roles = np.zeros(len(self), np.int8)
        strata = self.y if self.classes else np.zeros(len(self))
        for stratum in np.unique(strata):
            rows = random.permutation(np.flatnonzero(strata == stratum))[::-1]
            spare, tested, checked = rows[1:], round(test * len(rows)), round(validation * len(rows))
            roles[spare[:checked]] = Role.VALIDATION
            roles[spare[checked : checked + tested]] = Role.TEST
        return replace(self, roles=roles)
