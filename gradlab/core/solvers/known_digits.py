"""Keeps a classifier from showing digits of a weight that float64 has not earned."""

from dataclasses import dataclass

import numpy as np

from gradlab.core.arrays import Array, Mask
from gradlab.core.caching import cached_property
from gradlab.core.fit import BasisFit, RoundedFit
from gradlab.core.problem import Problem

# The search tries to settle each weight to this many significant digits.
_WANTED_DIGITS = 6
# The command's report prints this many, so a weight that has them needs no rounding.
PRINTED_DIGITS = 10
# A term is negligible if it cannot move a score by this share of 1 + the largest score.
_NEGLIGIBLE = 1e-4


@dataclass(frozen=True, eq=False)
class Minimum:
    """A verified minimum. `errors` says how far each of the fit's raw weights may be from the true one.

    `inverse_root` is a matrix T with T·Tᵀ = H⁻¹, for the weights flattened.
    """

    fit: BasisFit
    errors: Array
    inverse_root: Array

    def known_to(self, digits: int) -> Mask:
        """Returns which weights are within half a unit of that significant digit."""
        return np.asarray(self.errors <= 0.5 * 10.0**-digits * np.abs(self.fit.raw))

    @cached_property
    def missing_digits(self) -> int:
        """How many of the wanted digits are not known, over all the weights."""
        if self.known_to(_WANTED_DIGITS).all():
            return 0
        return sum(int(np.sum(~self.known_to(digits))) for digits in range(1, _WANTED_DIGITS + 1))


def to_known_digits(problem: Problem, minimum: Minimum) -> BasisFit | None:
    """Returns the fit with its doubtful weights rounded, or None if one that matters has no known digit."""
    fit = minimum.fit
    if minimum.known_to(PRINTED_DIGITS).all():
        return fit
    if not np.isfinite(minimum.errors).all():
        return None
    largest_terms = np.abs(problem.features.map.expand(problem.x)).max(0)
    negligible = _NEGLIGIBLE * (1 + np.abs(fit.scores).max())
    # Where huge terms cancel, the weights give the scores only with all their digits together.
    needed_whole = minimum.known_to(_WANTED_DIGITS) & (minimum.errors * largest_terms > 1e-3 * negligible)
    raw = fit.raw.copy()
    for place in map(tuple, np.argwhere(~minimum.known_to(PRINTED_DIGITS) & ~needed_whole)):
        raw[place] = _rounded(float(raw[place]), float(minimum.errors[place]))
    effects = (np.abs(fit.raw) + minimum.errors) * largest_terms
    if (effects[raw == 0] > negligible).any():
        return None
    if not raw.any():
        return problem.linear_fit(raw)
    return RoundedFit(fit.loss_function, fit.basis, fit.targets, fit.weights, raw, fit.coefficients, fit)


def _rounded(weight: float, error: float) -> float:
    """Returns the weight rounded so that it is within one unit of its last digit."""
    decimals = -int(np.ceil(np.log10(2 * error)))
    # Adding zero turns −0 into 0.
    return round(weight, decimals) + 0.0
