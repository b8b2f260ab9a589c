"""The three scalings of the design matrix's columns."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from gradlab.core.arrays import Array
from gradlab.core.features.basis import Basis
from gradlab.core.numerics.graded import orthonormalise


@dataclass(frozen=True)
class Scaled:
    """The weights w that descent sees.

    design @ w gives coefficients in the orthonormal basis. Column k of `polynomials` is a w for basis
    polynomial k, and the columns of `unseen` change no training score. The raw weights are to_raw @ w.
    """

    design: Array
    polynomials: Array
    unseen: Array
    to_raw: Array
    from_raw: Array

    @cached_property
    def null_space(self) -> Array:
        return orthonormalise(self.unseen)[0] if self.unseen.size else self.unseen

    @cached_property
    def least_norm(self) -> Array:
        """The pseudo-inverse of `design`."""
        return self.polynomials - self.null_space @ (self.null_space.T @ self.polynomials)


def raw(basis: Basis) -> Scaled:
    weights, identity = basis.raw_weights.T, np.eye(len(basis.independent))
    return Scaled(
        basis.raw_design, weights[:, basis.independent], weights[:, ~basis.independent], identity, identity
    )


def standard(basis: Basis) -> Scaled:
    # The first basis polynomial is the constant, so row 0 holds the means and the other rows the rest.
    design = basis.raw_design
    deviation = np.linalg.norm(design[1:], axis=0)
    varies = deviation > 1e-14 * np.abs(design[0])
    mean, deviation = np.where(varies, design[0], 0), np.where(varies, deviation, 1)
    design = design / deviation
    design[0, varies] = 0
    to_raw, from_raw = np.diag(1 / deviation), np.diag(deviation)
    to_raw[0] -= mean / deviation
    from_raw[0] += mean
    weights = deviation[:, None] * basis.raw_weights.T
    # All polynomials but the first have mean 0, which gives their bias without cancellation.
    weights[0, 1:] = -design[0, 1:] @ weights[1:, 1:]
    return Scaled(design, weights[:, basis.independent], weights[:, ~basis.independent], to_raw, from_raw)


def whiten(basis: Basis) -> Scaled:
    first = standard(basis)
    null = first.null_space
    row_space = np.linalg.qr(null, mode="complete")[0][:, null.shape[1] :]
    left, _, right = np.linalg.svd(first.design @ row_space)
    white = left @ right @ row_space.T
    to_standard = first.least_norm @ white + null @ null.T
    from_standard = white.T @ first.design + null @ null.T
    return Scaled(white, white.T, null, first.to_raw @ to_standard, from_standard @ first.from_raw)


SCALINGS: dict[str, Callable[[Basis], Scaled]] = {"raw": raw, "standard": standard, "whiten": whiten}
