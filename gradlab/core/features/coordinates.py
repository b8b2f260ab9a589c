"""Coordinates in which least squares has the Hessian 2·I, so that solving it is a projection."""

from dataclasses import dataclass
from decimal import Decimal, localcontext

import numpy as np

from gradlab.core.arrays import Array, Mask
from gradlab.core.features.basis import Basis
from gradlab.core.features.scaling import Scaled
from gradlab.core.numerics.decimals import as_decimals, long_design, solve
from gradlab.core.numerics.graded import orthonormalise

# A few milliseconds of long arithmetic.
_MOST_PRODUCTS = 20_000


@dataclass(frozen=True)
class Coordinates:
    """Each matrix takes v to: the weights, the coefficients in the basis, and √(λ/n)·Dw."""

    weights: Array
    visible: Array
    penalty: Array


def coordinates_for(change: Array, rank: int, penalised: Mask, strength: float) -> Coordinates:
    """`change` holds weights for each basis polynomial, then any for directions that no training point sees.

    Ridge is solved for the basis coefficients, whose weights are known entry by entry to full accuracy.
    """
    if not penalised.any():
        return Coordinates(change, np.eye(rank), np.zeros((0, rank)))
    orthonormal, mixes = orthonormalise(
        np.vstack([np.eye(rank, change.shape[1]), strength * change[penalised]])
    )
    weights = change @ mixes
    if change.shape[1] == len(change):
        weights[penalised] = orthonormal[rank:] / strength
    return Coordinates(weights, orthonormal[:rank], orthonormal[rank:])


def long_least_norm(x: Array, basis: Basis, scaled: Scaled, free_bias: bool) -> Array | None:
    """Raw weights of least norm for each basis polynomial, or None where float64 is enough.

    With a few points and large x, they are all that is left when much larger weights cancel.
    """
    rank, terms = scaled.design.shape
    if rank == terms or rank**2 * terms > _MOST_PRODUCTS:
        return None
    if (np.abs(scaled.least_norm).max(0) / np.abs(scaled.polynomials).max(0)).min() > 1e-3:
        return None
    distinct, first = np.unique(x, axis=0, return_index=True)
    if len(distinct) != rank:
        return None
    with localcontext(prec=700 if free_bias else 400):
        design = long_design(distinct, basis.degree)
        cheap = design.copy()
        cheap[:, 0] = Decimal("1e320" if free_bias else 1)
        return np.array(cheap.T @ solve(design @ cheap.T, as_decimals(basis.values.T[first])), float)
