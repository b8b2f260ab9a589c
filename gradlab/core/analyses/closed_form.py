"""Step k of plain descent on least squares, without taking the steps."""

import numpy as np

from gradlab.core.arrays import Array
from gradlab.core.fast_paths import GramObjective
from gradlab.core.fit import Fit
from gradlab.core.problem import Problem
from gradlab.core.runs.modes import log_factors


class ClosedForm:
    """Works from an SVD of X: the eigenvalues of XᵀX are too coarse for modes that take 10³⁰ steps."""

    def __init__(self, problem: Problem, start: Array, eta: float) -> None:
        self._problem, self._start, self._eta = problem, start, eta
        objective = problem.objective
        assert isinstance(objective, GramObjective)
        root = objective.R
        left, singular, right = np.linalg.svd(root, full_matrices=False)
        self._singular = np.maximum(singular, 1e-150)
        self._left, self._right = left[: problem.features.rank], right
        with np.errstate(all="ignore"):
            self._residuals = (objective.Qty - start @ root.T) @ left

    @np.errstate(all="ignore")
    def at(self, steps: Array) -> Fit:
        """One fit with a row of weights for each whole number of steps."""
        eigenvalues, steps = 2 * self._singular**2, steps[:, None]
        logs = np.where(steps > 0, steps * log_factors(eigenvalues, self._eta), 0)
        flipped = (self._eta * eigenvalues > 1) & (steps % 2 == 1)
        # 1 − (1 − ηλ)ᵏ: how much of each mode has been learnt.
        learnt = np.where(flipped, 1 + np.exp(logs), -np.expm1(logs)) * self._residuals
        coefficients = self._start @ self._problem.features.scaled.r_factor.T + learnt @ self._left.T
        return self._problem.linear_fit(self._start + learnt / self._singular @ self._right, coefficients)

    @np.errstate(all="ignore")
    def errors(self, steps: Array, x: Array, y: Array) -> Array:
        """The mean squared error on some points, at each number of steps."""
        return np.asarray(np.square(self.at(steps).scores_at(x) - y).mean(1))
