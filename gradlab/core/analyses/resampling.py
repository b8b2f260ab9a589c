"""Least squares on a fold or a bootstrap sample, from the one factorisation X = QR of all the points.

If a sample holds point i cᵢ times, its normal equations on the columns of Q have the matrix G = Qᵀ·diag(c)·Q.
That is near a multiple of the identity however badly X is conditioned, so solving them loses few digits.
Where that is not so the answer here is None, and the sample must be fitted afresh.
"""

from contextlib import suppress

import numpy as np

from gradlab.core.analyses.series import Trial
from gradlab.core.arrays import Array, Indices, Mask
from gradlab.core.caching import cached_property
from gradlab.core.data.dataset import Dataset
from gradlab.core.features.polynomial_basis import PolynomialBasis
from gradlab.core.fit import BasisFit
from gradlab.core.problem import Problem
from gradlab.core.settings import ModelSettings
from gradlab.core.solvers.least_squares import fitted_to
from gradlab.text.refusals import Refusal

# No step may magnify rounding by more than this, which leaves about ten digits.
_MOST_MAGNIFICATION = 1e6
_MOST_ROUNDING = 1e-10
# A loss below this share of the mean y² may be mostly rounding.
_PERFECT = 1e-12


class Resampler:
    """Fits samples of a least-squares problem's training points. `resampler_for` says where it applies."""

    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        self._basis = problem.features.basis
        # Each sample fits what the whole leaves over, so that a large y cannot drown the differences.
        self._projection = problem.features.project(problem.y)
        self._residuals = problem.y - self._projection @ self._basis.values

    def coefficients(self, counts: Indices) -> Array | None:
        """Return the basis coefficients of the fit to a sample that holds point i `counts[i]` times."""
        changed = np.flatnonzero(counts != 1)
        values = self._basis.values.take(changed, axis=1)
        weighted = values * (counts[changed] - 1)
        size = int(counts.sum())
        gram = (self.problem.n * np.eye(len(values)) + weighted @ values.T) / size
        moments = weighted @ self._residuals[changed] / size
        try:
            lower = np.asarray(np.linalg.cholesky(gram), float)
        except np.linalg.LinAlgError:
            return None
        inverse = np.linalg.inv(lower)
        # This is the trace of G⁻¹, which bounds how much G⁻¹ can magnify.
        if not np.square(inverse).sum() < _MOST_MAGNIFICATION:
            return None
        unpenalised: Array = self._projection + inverse.T @ (inverse @ moments)
        if not self.problem.penalised.any():
            return unpenalised
        return self._with_ridge(unpenalised, lower.T, size)

    def _with_ridge(self, unpenalised: Array, root: Array, size: int) -> Array | None:
        """Return the c that minimises ‖root·(c − unpenalised)‖² + (λ/size)·‖w‖², where rootᵀ·root = G."""
        problem = self.problem
        weights = self._basis.raw_weights.T
        if problem.settings.scaling == "standard":
            # The sample has its own R. Row 0 holds its means, and the other rows its deviations.
            deviations = np.linalg.norm((root @ self._basis.r_factor)[1:], axis=0)
            weights = np.vstack([root[0], (deviations[:, None] * weights)[1:]])
        penalty = np.sqrt(problem.settings.ridge / size) * weights[problem.penalised]
        if not np.abs(penalty).max() < _MOST_MAGNIFICATION:
            return None
        targets = np.append(np.zeros(len(penalty)), root @ unpenalised)
        # With the targets as a last column, QR leaves the equations as a triangle.
        equations = np.column_stack([np.vstack([penalty, root]), targets])
        triangle = np.asarray(np.linalg.qr(equations, mode="r"))[: len(root)]
        return np.asarray(np.linalg.solve(triangle[:, :-1], triangle[:, -1]), float)

    def fit(self, counts: Indices) -> BasisFit | None:
        """Return the sample's fit, which shares the basis of all the points."""
        coefficients = self.coefficients(counts)
        if coefficients is None:
            return None
        weights = coefficients @ self.problem.features.scaled.functions.T
        return self.problem.linear_fit(weights[None], coefficients[None])

    def trial(self, held: Mask) -> Trial | None:
        """Return the mean losses of the fit to the points that are not `held` out."""
        coefficients = self.coefficients(np.where(held, 0, 1))
        if coefficients is None:
            return None
        losses = np.square(self.problem.y - coefficients @ self._basis.values)
        trial = Trial(float(losses[~held].mean()), float(losses[held].mean()), scored=int(held.sum()))
        return trial if min(trial.training, trial.validation) > self._rounding else None

    def leave_one_out(self) -> float | None:
        """Return the mean of (rᵢ / (1 − hᵢ))², where hᵢ is how much yᵢ moves its own prediction.

        The formula does not hold where leaving a point out changes the scaling, and so the penalty.
        """
        problem = self.problem
        if problem.penalised.any() and problem.settings.scaling != "raw":
            return None
        leverages = np.square(problem.coordinates.coefficients.T @ self._basis.values).sum(0) / problem.n
        if (1 - leverages).min() < 1 / _MOST_MAGNIFICATION:
            return None
        whole = fitted_to(problem, problem.targets)
        error = float(np.mean(whole.losses / (1 - leverages) ** 2))
        return error if whole.loss > self._rounding else None

    @cached_property
    def _rounding(self) -> float:
        return _PERFECT * float(np.mean(self.problem.y**2))


def resampler_for(data: Dataset, settings: ModelSettings) -> Resampler | None:
    """Return None unless this is least squares whose samples can share a basis."""
    if data.classes or settings.hidden or (settings.ridge and settings.scaling == "whiten"):
        return None
    with suppress(Refusal):
        problem = Problem(data, settings)
        basis = problem.features.basis
        # Other terms than powers may depend on the sample, as knots do on its range.
        shared = isinstance(basis, PolynomialBasis) and problem.features.independent
        if problem.least_squares and shared and basis.rounding < _MOST_ROUNDING:
            return Resampler(problem)
    return None
