"""A preconditioner with the weights and the gradient in long decimals. Use it in a `decimal` context."""

from dataclasses import replace
from decimal import Decimal, getcontext
from itertools import combinations

import numpy as np

from gradlab.core.arrays import EPSILON, Array
from gradlab.core.fit import Fit
from gradlab.core.numerics.decimals import Decimals, as_decimals, as_floats, backward, cholesky, forward
from gradlab.core.numerics.pausing import pause
from gradlab.core.problem import Problem
from gradlab.core.solvers.effort import Effort
from gradlab.core.solvers.long_problem import LongProblem, products
from gradlab.core.solvers.margins import DenseRows, curvatures, rivals_of
from gradlab.core.solvers.preconditioner import Exhausted, Preconditioner

# Some seconds. Counted and not timed, so that a scene has the same answer on every machine.
_MOST_PRODUCTS = 60_000_000
_QUICK_PRODUCTS = 2_000_000
_PRODUCTS_AN_EXPONENTIAL = 200
# e⁻ᵐ is below float64's range.
_SURE_MARGIN = 750


def affordable(problem: Problem, effort: Effort) -> bool:
    return 3 * _refresh_products(problem) < min(_MOST_PRODUCTS, effort.products)


def quick(problem: Problem) -> bool:
    return _refresh_products(problem) < _QUICK_PRODUCTS


def _refresh_products(problem: Problem) -> float:
    classes = len(problem.classes)
    return products(problem) * (classes * (classes - 1) + (classes - 1) ** 3) / 2


class LongPreconditioner(Preconditioner):
    """The unknowns u are those of `LongProblem`, for each class but the first. With H = L·Lᵀ, a step d
    moves them by L⁻ᵀ · change · d.
    """

    def __init__(self, problem: Problem, m: Array, extra: Array | float, effort: Effort) -> None:
        """Starts from weights whose margins are near `m`."""
        super().__init__(problem)
        self._long, self._spent, self._effort = LongProblem(problem), 0.0, effort
        self._rivals = rivals_of(self.labels, self.classes)
        self._points = np.arange(problem.n)[:, None]
        others = as_decimals(np.eye(self.classes - 1))
        self._outputs = others
        if problem.shape[0] > 1:
            self._outputs = as_decimals(np.eye(self.classes)[:, 1:]) - Decimal(1) / self.classes
        self._ridge = np.kron(self._outputs.T @ self._outputs, 2 * self._long.ridge)
        self.m = m
        self._refresh(extra)
        pulls = np.einsum("nab,nb->na", curvatures(self.own, self.rivals, extra), m)
        self._go_to(backward(self._lower, forward(self._lower, self._sum(as_decimals(pulls)))))

    def _spend(self, amount: float) -> None:
        amount *= getcontext().prec / 90
        self._spent += amount
        self._effort.products -= amount
        if self._spent > _MOST_PRODUCTS or self._effort.products < 0:
            raise Exhausted

    def _margins(self, scores: Decimals) -> Decimals:
        """From scores (points, classes but the first, …)."""
        scores = np.concatenate([0 * scores[:, :1], scores], axis=1)
        return np.asarray(scores[self._points, self.labels[:, None]] - scores[self._points, self._rivals])

    def _sum(self, weights: Decimals) -> Decimals:
        """Aᵀ·weights."""
        by_class = np.full((self.problem.n, self.classes), Decimal(0))
        by_class[self._points, self._rivals] = -weights
        by_class[self._points[:, 0], self.labels] = weights.sum(1)
        return np.asarray((by_class[:, 1:].T @ self._long.X).ravel())

    def _go_to(self, u: Decimals) -> None:
        self._u = u
        self._long_m = self._margins(self._long.X @ u.reshape(self.classes - 1, -1).T)
        self.m = as_floats(self._long_m)
        lowest = np.minimum(self._long_m.min(1, keepdims=True), as_decimals(0.0))
        exponents = np.hstack([lowest, lowest - self._long_m])
        counted = as_floats(exponents) > -_SURE_MARGIN
        self._spend(2 * self._long.X.size * self.classes + _PRODUCTS_AN_EXPONENTIAL * counted.sum())
        odds = np.full(exponents.shape, Decimal(0))
        odds[counted] = np.exp(exponents[counted])
        self._rival_probabilities = odds[:, 1:] / odds.sum(1, keepdims=True)

    def _hessian(self, extra: Array | float) -> Decimals:
        """Summed as a square for each pair of classes, so that rounding cannot make it indefinite."""
        p, barrier = np.zeros((2, self.problem.n, self.classes))
        p[self._points, self._rivals], p[self._points, self.labels[:, None]] = self.rivals, self.own
        barrier[self._points, self._rivals] = extra
        X, size = self._long.X, self._long.X.shape[1]
        blocks = np.full((self.classes, size, self.classes, size), Decimal(0))
        for a, b in combinations(range(self.classes), 2):
            pause()
            curvature = (
                p[:, a] * p[:, b] + barrier[:, a] * (self.labels == b) + barrier[:, b] * (self.labels == a)
            )
            some = X[curvature > 0]
            block = (some.T * as_decimals(curvature[curvature > 0])) @ some
            for row, column, sign in ((a, a, 1), (b, b, 1), (a, b, -1), (b, a, -1)):
                blocks[row, :, column] += sign * block
        return np.asarray(blocks[1:, :, 1:].reshape(self._ridge.shape) + self._ridge)

    def _refresh(self, extra: Array | float) -> None:
        """Coordinates in which the Hessian is the identity, with rows that are right to the last digit."""
        self._spend(_refresh_products(self.problem))
        self._lower = cholesky(self._hessian(extra))
        size = len(self._lower)
        self._axes = backward(self._lower, as_decimals(np.eye(size)))
        scores = self._long.X @ self._axes.reshape(self.classes - 1, -1, size)
        self.rows = DenseRows(as_floats(self._margins(scores.swapaxes(0, 1))))
        penalised = self.problem.penalised.any()
        self.ridge = (
            as_floats(self._axes.T @ self._ridge @ self._axes) if penalised else np.zeros((size, size))
        )
        self._change, self.rounding = np.eye(size), 4 * EPSILON

    def _long_gradient(self, extra: Array | float) -> Decimals:
        return np.asarray(self._ridge @ self._u - self._sum(self._rival_probabilities + as_decimals(extra)))

    def gradient(self, extra: Array | float) -> Array:
        return np.asarray(as_floats(self._long_gradient(extra) @ self._axes) @ self._change)

    def noise(self, longest: float) -> float:
        return 0.0

    @property
    def margin_rounding(self) -> Array:
        return np.asarray(EPSILON * (1 + np.abs(self.m)))

    def _as_unknowns(self, directions: Array) -> Decimals:
        return np.asarray(self._axes @ as_decimals(self._change @ directions))

    def move(self, step: Array) -> None:
        self._go_to(self._u + self._as_unknowns(step))

    def renew(self, change: Array, extra: Array | float) -> None:
        whole = self._change @ change
        rounding = 4 * EPSILON * np.linalg.cond(whole)
        if rounding < 1e-8:
            self._change, self.rounding = whole, rounding
            self.rows, self.ridge = self.rows.changed(change), change.T @ self.ridge @ change
        else:
            self._refresh(extra)

    def _as_outputs(self, u: Decimals) -> Decimals:
        return np.asarray(self._outputs @ u.reshape(self.classes - 1, -1))

    def fit(self, direction: Array | None = None) -> Fit:
        return self._long.fit(
            self._as_outputs(self._u if direction is None else self._as_unknowns(direction))
        )

    def as_weights(self, directions: Array) -> Array:
        columns = [self._long.weights(self._as_outputs(axis)).ravel() for axis in self._axes.T]
        return np.transpose(columns) @ self._change @ directions

    def polished_fit(self) -> Fit:
        """Next to the optimum, steps in long decimals settle even a weight too small to move a score."""
        self._spent = 0
        self._refresh(0.0)
        raws = []
        for _ in range(3):
            self._go_to(self._u - self._axes @ (self._long_gradient(0.0) @ self._axes))
            raws.append(as_floats(self._long.features.raw(self._as_outputs(self._u))))
        # A weight that is zero never stops shrinking.
        raw = np.where(np.abs(raws[2] - raws[1]) < 1e-3 * np.abs(raws[2]), raws[2], 0)
        return replace(self.fit(), raw=raw) if raw.any() else self.problem.fit_at(raw)
