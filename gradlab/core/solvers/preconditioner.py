"""The weights that Newton's method moves, in coordinates that keep its Hessian near the identity.

Only the points near a boundary carry curvature. At a high degree they see so little of the polynomials that
the Hessian is singular in float64. So the coordinates are changed on the way, at a cost in digits.
"""

from abc import ABC, abstractmethod

import numpy as np

from gradlab.core.arrays import Array
from gradlab.core.features.coordinates import Coordinates, mismatch
from gradlab.core.fit import Fit
from gradlab.core.problem import Problem
from gradlab.core.solvers.margins import FactoredRows, Rows, probabilities

# The rows of A, written out, as many numbers as fit in 160 MB.
_MOST_ENTRIES = 20_000_000


class Exhausted(Exception):
    """The search has run out of digits, or of the work that it may take."""


class Preconditioner(ABC):
    """J times n is the points' losses at the margins `m`, plus a penalty whose Hessian is `ridge`.

    `own` and `rivals` are the probabilities there.
    Each of the `rows` may be off by `rounding` times its length.
    """

    rows: Rows
    ridge: Array
    rounding: float

    def __init__(self, problem: Problem) -> None:
        self.problem, self.classes = problem, len(problem.classes)
        self.labels = np.searchsorted(problem.classes, problem.y)
        # From scores against the first class to the model's outputs, which for softmax sum to zero.
        centred = (np.eye(self.classes) - 1 / self.classes)[:, 1:]
        self.to_outputs = centred if problem.shape[0] > 1 else np.ones((1, 1))

    @property
    def m(self) -> Array:
        return self._m

    @m.setter
    def m(self, margins: Array) -> None:
        self._m = margins
        self.own, self.rivals = probabilities(margins)

    @abstractmethod
    def gradient(self, extra: Array | float) -> Array:
        """With `extra` added to each rival's probability."""

    @abstractmethod
    def noise(self, longest: float) -> float:
        """About how far rounding may have moved the minimum, in H's own measure. H⁻¹ is at most longest²."""

    @property
    @abstractmethod
    def margin_rounding(self) -> Array:
        """About how far rounding may have moved each margin."""

    @abstractmethod
    def move(self, step: Array) -> None: ...

    @abstractmethod
    def renew(self, change: Array, extra: Array | float) -> None:
        """Take new coordinates, whose axes are the columns of `change`. `extra` is a barrier's curvature."""

    @abstractmethod
    def fit(self, direction: Array | None = None) -> Fit:
        """At the current weights, or at those of a direction."""

    @abstractmethod
    def as_weights(self, directions: Array) -> Array:
        """A column of flattened weights for each column of `directions`."""


class FloatPreconditioner(Preconditioner):
    def __init__(self, problem: Problem, coordinates: Coordinates, X: Array, rounding: float) -> None:
        """X holds the points in the coordinates, to within `rounding`."""
        super().__init__(problem)
        self._coordinates, self._first_rounding = coordinates, rounding
        self.rows = FactoredRows(X, self.labels, self.classes)
        self._ridge_root = np.sqrt(2 * problem.n) * self._for_each_output(coordinates.penalty)
        self.ridge = self._ridge_root.T @ self._ridge_root
        self.rounding = rounding
        self._change, self._v = np.eye(len(self.ridge)), np.zeros(len(self.ridge))
        self.m = self.rows.times(self._v)

    def _for_each_output(self, matrix: Array) -> Array:
        return matrix if self.to_outputs.size == 1 else np.asarray(np.kron(self.to_outputs, matrix))

    def gradient(self, extra: Array | float) -> Array:
        pulls = self.rivals + extra
        return np.asarray(self._ridge_root @ self._v @ self._ridge_root - self.rows.sum(pulls))

    def noise(self, longest: float) -> float:
        # An error in a row moves the gradient directly, and through the row's margin.
        pulls = self.rivals
        directly = self.rounding * np.linalg.norm(pulls * self.rows.lengths) * longest
        return float(directly + np.linalg.norm(np.sqrt(pulls) * self.margin_rounding))

    @property
    def margin_rounding(self) -> Array:
        return self.rounding * self.rows.lengths * float(np.linalg.norm(self._v))

    def move(self, step: Array) -> None:
        self._v = self._v + step
        self.m = self.rows.times(self._v)

    def renew(self, change: Array, extra: Array | float) -> None:
        whole = self._change @ change
        rounding = self._first_rounding * np.linalg.cond(whole)
        if not rounding < 1e-4 or self.m.size * len(change) > _MOST_ENTRIES:
            raise Exhausted
        self._change, self.rounding = whole, rounding
        self.rows, self._ridge_root = self.rows.changed(change), self._ridge_root @ change
        self.ridge = self._ridge_root.T @ self._ridge_root
        # The columns of a change are perpendicular.
        self._v = self._v @ change / np.square(change).sum(0)
        self.m = self.rows.times(self._v)

    def fit(self, direction: Array | None = None) -> Fit:
        v = self._change @ (self._v if direction is None else direction)
        v = self.to_outputs @ v.reshape(self.classes - 1, -1)
        return self.problem.linear_fit(v @ self._coordinates.weights.T, v @ self._coordinates.coefficients.T)

    def as_weights(self, directions: Array) -> Array:
        return self._for_each_output(self._coordinates.weights) @ self._change @ directions


def in_the_basis(problem: Problem) -> FloatPreconditioner:
    coordinates, basis = problem.coordinates, problem.features.basis
    rounding = basis.rounding + mismatch(problem.features, coordinates)
    return FloatPreconditioner(problem, coordinates, basis.values.T @ coordinates.coefficients, rounding)


def in_the_weights(problem: Problem) -> FloatPreconditioner:
    """Where ridge and not the points holds most directions, the basis is only a detour that costs digits."""
    features, strength = problem.features, problem.penalty.strength
    sizes = np.sqrt(np.mean(features.X**2, axis=0) + strength)
    penalty = np.diag(np.sqrt(strength) / sizes)[problem.penalised]
    coordinates = Coordinates(np.diag(1 / sizes), features.scaled.r_factor / sizes, penalty)
    return FloatPreconditioner(problem, coordinates, features.X / sizes, features.basis.input_rounding)
