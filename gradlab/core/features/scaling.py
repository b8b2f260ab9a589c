"""The three scalings of the design matrix's columns."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from gradlab.core.arrays import Array, Indices
from gradlab.core.caching import cached_property
from gradlab.core.features.basis import Basis
from gradlab.core.features.long import LongFeatures
from gradlab.core.numerics.decimals import as_decimals, as_floats, solve, with_enough_digits
from gradlab.core.numerics.graded import orthonormalise

# A few milliseconds of long arithmetic.
_MOST_PRODUCTS = 20_000
# A null space up to this size is quick to clear, and for powers of one feature that keeps more digits.
_MOST_UNSEEN = 20


@dataclass(frozen=True)
class Scaled:
    """The weights w that descent sees.

    r_factor @ w gives coefficients in the orthonormal basis. Column k of `functions` is a w for basis
    function k, and the columns of `unseen` change no training score. The raw weights are to_raw @ w.
    """

    basis: Basis
    standardised: Indices
    r_factor: Array
    functions: Array
    unseen: Array
    to_raw: Array
    from_raw: Array

    @cached_property
    def null_space(self) -> Array:
        return orthonormalise(self.unseen)[0] if self.unseen.size else self.unseen

    @cached_property
    def least_norm(self) -> Array:
        """The pseudo-inverse of `r_factor`."""
        exact = self.long_least_norm(free_bias=False)
        return self._projected if exact is None else exact

    @cached_property
    def _projected(self) -> Array:
        rank, terms = self.r_factor.shape
        if terms - rank > max(rank, _MOST_UNSEEN):
            # The least weights combine the few rows of R, which is less work than clearing the null space.
            orthonormal, mixes = orthonormalise(self.r_factor.T)
            return orthonormal @ mixes.T
        return self.functions - self.null_space @ (self.null_space.T @ self.functions)

    @cached_property
    def cancels(self) -> bool:
        """With a few points and large x, the least weights are all that is left of much larger ones."""
        if not self.unseen.size:
            return False
        return bool((np.abs(self._projected).max(0) / np.abs(self.functions).max(0)).min() < 1e-3)

    @property
    def least_norm_in_doubt(self) -> bool:
        return self.cancels and not self._affordable

    @property
    def _affordable(self) -> bool:
        if not self.basis.terms.exact_in_decimals:
            return False
        rank, terms = self.r_factor.shape
        return bool(rank * terms * max(rank, len(self.basis.x) / 20) <= _MOST_PRODUCTS)

    def long_least_norm(self, free_bias: bool) -> Array | None:
        """None where float64 is enough, or long decimals would be slow or do not apply."""
        if not (self._affordable and self.cancels):
            return None

        def compute() -> Array:
            long = LongFeatures(self.basis, self.standardised, free_bias)
            u = solve(long.X.T @ long.X, long.X.T @ as_decimals(self.basis.values.T))
            return as_floats(long.weights(u.T).T)

        return with_enough_digits(compute)


def raw(basis: Basis) -> Scaled:
    weights, identity = basis.raw_weights.T, np.eye(len(basis.independent))
    seen, unseen = weights[:, basis.independent], weights[:, ~basis.independent]
    return Scaled(basis, np.arange(0), basis.r_factor, seen, unseen, identity, identity)


def standard(basis: Basis) -> Scaled:
    """Give each term mean 0 and standard deviation 1. Only an intercept can make up for the means."""
    intercept, others = basis.terms.intercept, basis.terms.besides_intercept
    if intercept is None:
        return _uncentred(basis)
    # The first basis function is the constant, so row 0 holds the means and the other rows the rest.
    r_factor = basis.r_factor
    deviation = basis.spreads
    varies = deviation > 1e-14 * np.abs(r_factor[0])
    mean, deviation = np.where(varies, r_factor[0], 0), np.where(varies, deviation, 1)
    r_factor = r_factor / deviation
    r_factor[0, varies] = 0
    to_raw, from_raw = np.diag(1 / deviation), np.diag(deviation)
    to_raw[intercept] -= mean / deviation
    from_raw[intercept] += mean
    weights = deviation[:, None] * basis.raw_weights.T
    # All functions but the first have mean 0, which gives their bias without cancellation.
    weights[intercept, 1:] = -r_factor[0, others] @ weights[others, 1:]
    seen, unseen = weights[:, basis.independent], weights[:, ~basis.independent]
    return Scaled(basis, np.flatnonzero(varies), r_factor, seen, unseen, to_raw, from_raw)


def _uncentred(basis: Basis) -> Scaled:
    """Divide each term by its root mean square. Subtracting its mean would change what the model can fit."""
    varies = basis.spreads > 0
    size = np.where(varies, basis.spreads, 1)
    weights = size[:, None] * basis.raw_weights.T
    seen, unseen = weights[:, basis.independent], weights[:, ~basis.independent]
    to_raw, from_raw = np.diag(1 / size), np.diag(size)
    return Scaled(basis, np.flatnonzero(varies), basis.r_factor / size, seen, unseen, to_raw, from_raw)


def whiten(basis: Basis) -> Scaled:
    first = standard(basis)
    null = first.null_space
    row_space = np.linalg.qr(null, mode="complete")[0][:, null.shape[1] :]
    left, _, right = np.linalg.svd(first.r_factor @ row_space)
    white = left @ right @ row_space.T
    to_standard = first.least_norm @ white + null @ null.T
    from_standard = white.T @ first.r_factor + null @ null.T
    to_raw, from_raw = first.to_raw @ to_standard, from_standard @ first.from_raw
    if not null.size:
        # Straight from the basis, since the way through the standardised weights
        # finds the bias by cancelling.
        to_raw = basis.raw_weights.T @ white
    return Scaled(basis, first.standardised, white, white.T, null, to_raw, from_raw)


SCALINGS: dict[str, Callable[[Basis], Scaled]] = {"raw": raw, "standard": standard, "whiten": whiten}
