"""Keeps a classifier from showing digits of a weight that float64 has not earned."""

from dataclasses import dataclass

import numpy as np

from gradlab.core.arrays import Array, Mask
from gradlab.core.fit import BasisFit, RoundedFit
from gradlab.core.problem import Problem

# A weight that is known to this many significant digits is left as it is.
DIGITS = 6
# A weight with no known digit may be given as 0 if it cannot move a score by this share of the largest.
_NEGLIGIBLE = 1e-4


@dataclass(frozen=True, eq=False)
class Minimum:
    """A verified minimum. `errors` says how far each of the fit's raw weights may be from the true one.

    `inverse_root` is a matrix T with T·Tᵀ = H⁻¹, for the weights flattened.
    """

    fit: BasisFit
    errors: Array
    inverse_root: Array

    @property
    def in_doubt(self) -> Mask:
        """Which weights are known to fewer than `DIGITS` digits."""
        return np.asarray(~(self.errors <= 0.05 * 10.0 ** (1 - DIGITS) * np.abs(self.fit.raw)))

    @property
    def missing_digits(self) -> float:
        """How many of those digits are not known, over all the weights."""
        known = np.log10(np.abs(self.fit.raw[self.in_doubt]) / self.errors[self.in_doubt])
        return float(np.sum(DIGITS + 1 - np.nan_to_num(known).clip(0, DIGITS)))


def to_known_digits(problem: Problem, minimum: Minimum) -> BasisFit | None:
    """Returns the fit with each weight in doubt rounded at its last known digit.

    None if a weight that matters to the scores has no known digit.
    """
    fit = minimum.fit
    if not minimum.in_doubt.any():
        return fit
    if not np.isfinite(minimum.errors).all():
        return None
    raw = fit.raw.copy()
    for place in map(tuple, np.argwhere(minimum.in_doubt)):
        # The error and the rounding are then each at most half a unit of the last digit.
        decimals = -int(np.ceil(np.log10(2 * minimum.errors[place])))
        raw[place] = round(float(raw[place]), decimals) or 0.0
    largest_terms = np.abs(problem.features.map.expand(problem.x)).max(0)
    effects = (np.abs(fit.raw) + minimum.errors) * largest_terms
    if (effects[raw == 0] > _NEGLIGIBLE * (1 + np.abs(fit.scores).max())).any():
        return None
    if not raw.any():
        return problem.linear_fit(raw)
    return RoundedFit(fit.loss_function, fit.basis, fit.targets, fit.weights, raw, fit.coefficients, fit)
