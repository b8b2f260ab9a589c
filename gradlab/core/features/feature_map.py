"""φ: the functions of x that a model may combine. Each is called a term, and gives one column of X."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, Self

import numpy as np

from gradlab.core.arrays import Array, Mask
from gradlab.core.limits import MAX_DEGREE, MAX_MAGNITUDE
from gradlab.text.language import tr, tr_later
from gradlab.text.refusals import TermOverflows


@dataclass(frozen=True)
class FeatureMap(ABC):
    """A family of p terms in d features.

    A subclass gives a title, `count`, `expand` and `names`. Everything else has a default that claims
    nothing, except that the first term is taken to be the constant 1 unless `intercept` says otherwise.
    A map is just its fields, so saving it means saving them.
    """

    features: int
    """d, the number of columns of x."""
    degree: int
    """The size of the family. A greater degree gives more terms."""
    indicators: tuple[int, ...] = ()
    """The features that are the 0/1 levels of a category."""
    learnt: tuple[float, ...] = ()
    """The numbers that `learn` took from the training points."""

    title: ClassVar[str]
    """The family's name, such as "Powers"."""
    degree_name: ClassVar[str] = tr_later("Degree")
    """The title of the control that sets the degree."""
    most_degree: ClassVar[int] = MAX_DEGREE
    """The greatest degree that a model may have."""
    tame_past_interpolation: ClassVar[bool] = False
    """Whether the fit of least norm swings less as the terms come to outnumber the points."""
    exact_in_decimals: ClassVar[bool] = False
    """Whether `expand` only adds and multiplies, so that it can work on long decimals."""

    @property
    @abstractmethod
    def count(self) -> int:
        """p, found without `learnt` and without listing the terms, because there may be far too many."""

    @abstractmethod
    def expand(self, x: Array) -> Array:
        """Return the design matrix, (n, p), of the points x, (n, d).

        A term that vanishes at every point must give exactly 0, because a tiny column counts as a real one.
        """

    @abstractmethod
    def names(self, features: Sequence[str]) -> list[str]:
        """Return the name of each term, given the name of each feature."""

    @property
    def intercept(self) -> int | None:
        """The place of the term that is the constant 1, or None if the model has no intercept."""
        return 0

    @property
    def besides_intercept(self) -> Mask:
        """(p,): which terms are not the intercept's."""
        return np.asarray(np.arange(self.count) != self.intercept)

    @property
    def weight_numbers(self) -> Sequence[int]:
        """The number in the name of each term's weight, such as the 1 of w₁."""
        return range(self.count)

    def offset(self, x: Array) -> Array | None:
        """Return the part of each point's score that no weight multiplies, (n,), or None if there is none."""
        return None

    def offset_name(self, features: Sequence[str]) -> str:
        """Return how the offset is written. The text is empty if there is no offset."""
        return ""

    def offset_script(self) -> str:
        """Return a NumPy expression for `offset(x)`. The text is empty if there is no offset."""
        return ""

    def learn(self, x: Array) -> tuple[float, ...]:
        """Return what `expand` must know of the training points, such as their range.

        How many numbers there are may depend on the degree and on d, but not on the points.
        """
        return ()

    def learnt_from(self, x: Array) -> Self:
        """Return the map that is ready to expand points, given the training points x."""
        return replace(self, learnt=tuple(map(float, self.learn(x))))

    @np.errstate(all="ignore")
    def check(self, x: Array, features: Sequence[str]) -> None:
        """Raise a `Refusal` if the map cannot take these training points."""
        usable = (np.abs(self.learnt_from(x).expand(x)) < MAX_MAGNITUDE).all(0)
        if not usable.all():
            raise TermOverflows(self.names(features)[usable.argmin()])

    def definition(self, features: Sequence[str], digits: int) -> str:
        """Return an equation that defines any letter of the map's own in `names`, such as "u = x/2"."""
        return ""

    def script(self) -> str | None:
        """Return a NumPy expression for `expand(x)`, or None if the map cannot be exported."""
        return None

    @classmethod
    def degree_title(cls) -> str:
        """Return what the degree counts, for an axis or the head of a column."""
        return tr(cls.title)

    @classmethod
    def label(cls, degree: int) -> str:
        """Return a few words that tell this family and degree from any other."""
        return f"{tr(cls.title)} ({degree})"

    def is_polynomial(self, *, up_to: float = float("inf")) -> bool:
        """Return whether the terms are known to be all the powers of x, of no higher degree than `up_to`."""
        return False

    @property
    def straight(self) -> bool:
        """Whether every weighted sum of the terms is known to be a straight line, or a plane."""
        return self.is_polynomial(up_to=1)
