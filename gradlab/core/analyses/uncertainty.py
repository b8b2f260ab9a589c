"""How much an unpenalised fit would change with another sample, estimated from the one sample that we have.

    least squares         Cov(w) = σ² (XᵀX)⁻¹,   where σ² = RSS / (n − p)
    logistic regression   Cov(w) ≈ (XᵀSX)⁻¹,     where S = diag(ŷ(1 − ŷ))

A weight's standard error is the square root of its entry on the diagonal. `study/uncertainty.py` decides
whether these formulas apply to a scene.
"""

from dataclasses import dataclass

import numpy as np

from gradlab.core.arrays import Array
from gradlab.core.caching import cached_property
from gradlab.core.numerics.student import critical_t
from gradlab.core.problem import Problem
from gradlab.core.solvers.reference import Optimum

# The lower ends and the upper ends.
Interval = tuple[Array, Array]


@dataclass(frozen=True)
class Uncertainty:
    """Of a unique optimum where J is the mean of −log(likelihood), as it is in logistic regression."""

    problem: Problem
    optimum: Optimum

    @cached_property
    def standard_errors(self) -> Array:
        """(p,): the standard deviation of each weight over other samples, in the data's units."""
        # Cov(w) = T·Tᵀ times a factor. Working with T avoids XᵀX, which would lose twice as many digits.
        assert self.optimum.inverse_root is not None
        root = self.problem.features.scaled.to_raw @ self.optimum.inverse_root
        return np.asarray(np.hypot.reduce(np.abs(root), axis=1) * np.sqrt(self._covariance_factor))

    @property
    def _covariance_factor(self) -> float:
        """Cov(w) is this number times the inverse of J's Hessian."""
        return 1 / self.problem.n

    @property
    def log_likelihood(self) -> float | None:
        """The greatest log-likelihood of the training points, or None if it has no bound."""
        return -self.problem.n * self.optimum.fit.loss


@dataclass(frozen=True)
class GaussianUncertainty(Uncertainty):
    """Of least squares with n > p, where each y is the model's value plus independent Gaussian noise."""

    @property
    def degrees_of_freedom(self) -> int:
        """n − p, because fitting p weights uses up p of the n residuals."""
        return self.problem.n - self.problem.features.rank

    @property
    def sigma(self) -> float:
        """The estimate of the noise's standard deviation, √(RSS / (n − p))."""
        return float(np.sqrt(self.optimum.fit.loss * self.problem.n / self.degrees_of_freedom))

    @property
    def _covariance_factor(self) -> float:
        # J's Hessian is 2XᵀX / n.
        return 2 * self.sigma**2 / self.problem.n

    @property
    def log_likelihood(self) -> float | None:
        # The likelihood is greatest at σ² = RSS / n, which is the mean loss.
        variance = self.optimum.fit.loss
        if not variance:
            return None
        return float(-self.problem.n / 2 * (np.log(2 * np.pi * variance) + 1))

    @np.errstate(all="ignore")
    def curve_errors(self, x: Array) -> Array:
        """Return the standard error of ŷ at each row of x, which is σ √(φ(x)ᵀ (XᵀX)⁻¹ φ(x))."""
        # In the orthonormal basis XᵀX is n·I, so only the length of the basis functions' values is left.
        basis = self.problem.features.basis
        functions = basis.completed(np.eye(self.problem.features.rank), basis.raw_weights) @ basis.at(x)
        return np.asarray(self.sigma * np.hypot.reduce(np.abs(functions), axis=0) / np.sqrt(self.problem.n))

    def confidence_interval(self, x: Array) -> Interval:
        """Return the interval at each row of x that holds the true curve in 95% of samples."""
        return self._around_the_fit(x, self.curve_errors(x))

    def prediction_interval(self, x: Array) -> Interval:
        """Return the interval at each row of x that holds 95% of new points, whose own noise widens it."""
        return self._around_the_fit(x, np.hypot(self.curve_errors(x), self.sigma))

    @np.errstate(all="ignore")
    def _around_the_fit(self, x: Array, errors: Array) -> Interval:
        predictions = self.optimum.fit.scores_at(x)[0]
        margin = critical_t(self.degrees_of_freedom) * errors
        return predictions - margin, predictions + margin
