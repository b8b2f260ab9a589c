"""The optimum w*, found directly: by projection for least squares, by Newton's method for classifiers."""

from dataclasses import dataclass

import numpy as np

from gradlab.core.arrays import Array, length
from gradlab.core.fit import Fit
from gradlab.core.objective import Objective
from gradlab.core.problem import Problem
from gradlab.core.separation import Margins, separable

# Overlapping classes have usually converged by now, so only stubborn cases pay for the separation test.
_PATIENCE = 10
_MOST_ITERATIONS = 300


@dataclass(frozen=True)
class Optimum:
    """Of many minimisers, the one of least norm. `value` is J*."""

    fit: Fit
    value: float


@dataclass(frozen=True)
class Separation:
    """J keeps falling far out along `heading`. If `complete`, it falls to zero."""

    complete: bool
    heading: Array


def solve_exactly(problem: Problem) -> Optimum | Separation:
    coordinates = problem.coordinates
    if problem.model.quadratic:
        v = problem.aim[:, : problem.rank] @ coordinates.visible
    else:
        found = _Newton(problem).minimise()
        if isinstance(found, Separation):
            return found
        v = found
    fit = problem.fit_in_coordinates(v)
    return Optimum(fit, fit.loss + float(np.square(v @ coordinates.penalty.T).sum()))


class _Newton:
    """Damped Newton steps in the problem's well-conditioned coordinates, softmax's common shift left out."""

    def __init__(self, problem: Problem) -> None:
        coordinates, model = problem.coordinates, problem.model
        self._design = problem.basis.values.T @ coordinates.visible
        self._objective = Objective(
            model, self._design, problem.targets, coordinates.penalty.T @ coordinates.penalty
        )
        self._contrasts = model.contrasts(len(problem.classes))
        self._spread = np.kron(self._contrasts, np.eye(self._design.shape[1]))
        self._to_weights = coordinates.weights.T
        self._margins = None
        if not problem.penalised.any():
            labels = np.searchsorted(problem.classes, problem.y).astype(float)
            self._margins = Margins(self._design, labels, model.class_scores(self._contrasts))

    def minimise(self) -> Array | Separation:
        v: Array = np.zeros((len(self._contrasts), self._design.shape[1]))
        value = float(self._objective.value(v))
        overlap = self._margins is None
        separated = False
        for iteration in range(_MOST_ITERATIONS):
            step = self._direction(v)
            settled = np.abs(step @ self._design.T).max() < 1e-7
            if settled and (overlap or iteration <= _PATIENCE):
                return v + step
            v, previous, value = self._damped(v, step, value)
            if self._margins and not overlap:
                if self._margins.along(self._contrasts.T @ v).min() > 1e-13 * length(v):
                    return Separation(True, v @ self._to_weights)
                if iteration == _PATIENCE:
                    separated = separable(self._margins)
                    overlap = not separated
            if iteration > _PATIENCE and previous - value <= (1e-4 if separated else 1e-16) * value:
                break
        return Separation(False, v @ self._to_weights) if separated else v

    def _direction(self, v: Array) -> Array:
        gradient = self._objective.gradient(v).ravel() @ self._spread
        hessian = self._spread.T @ self._objective.hessian(v) @ self._spread
        # Far on the flat of the sigmoid the curvature underflows; a trace of damping keeps the step finite.
        hessian += (1e-15 * np.trace(hessian) + 1e-300) * np.eye(len(hessian))
        return -np.asarray(self._spread @ np.linalg.solve(hessian, gradient)).reshape(v.shape)

    def _damped(self, v: Array, step: Array, value: float) -> tuple[Array, float, float]:
        for _ in range(60):
            with np.errstate(all="ignore"):
                lower = float(self._objective.value(v + step))
            if lower <= value * (1 + 1e-14):
                return v + step, value, lower
            step = step / 2
        return v, value, value
