"""Coordinates in which least squares with ridge has the Hessian 2·I, so that solving it is a projection."""

from dataclasses import dataclass

import numpy as np

from gradlab.core.arrays import Array
from gradlab.core.features.features import Features
from gradlab.core.numerics.graded import orthonormalise


@dataclass(frozen=True)
class Coordinates:
    """Each matrix takes v to: the weights, the basis coefficients, and √(λ/n) times the penalised weights."""

    weights: Array
    coefficients: Array
    penalty: Array


def curved_coordinates(features: Features, strength: Array) -> Coordinates:
    """For every direction in which J curves. `strength` is ridge's λ/n for each weight."""
    scaled = features.scaled
    change = np.hstack([scaled.functions, scaled.unseen]) if strength.any() else scaled.least_norm
    return _orthonormal(change, features.rank, strength)


def narrower_coordinates(features: Features, strength: Array) -> Coordinates | None:
    """For just the directions in which ridge's optimum can lie, where the others would drown it."""
    change = features.scaled.long_least_norm(free_bias=not strength[0]) if strength.any() else None
    return None if change is None else _orthonormal(change, features.rank, strength)


def _orthonormal(change: Array, rank: int, strength: Array) -> Coordinates:
    """`change` holds weights for each basis function, then any for directions that no training point sees.

    Ridge is solved for the basis coefficients, whose weights are known entry by entry to full accuracy.
    """
    penalised = strength > 0
    if not penalised.any():
        return Coordinates(change, np.eye(rank), np.zeros((0, rank)))
    root = np.sqrt(strength[penalised, None])
    orthonormal, mixes = orthonormalise(np.vstack([np.eye(rank, change.shape[1]), root * change[penalised]]))
    weights = change @ mixes
    if change.shape[1] == len(change):
        weights[penalised] = orthonormal[rank:] / root
    return Coordinates(weights, orthonormal[:rank], orthonormal[rank:])


def mismatch(features: Features, coordinates: Coordinates) -> float:
    """How far ridge's weights are from giving the coefficients that they stand for.

    Polynomials in one feature give every weight to full accuracy. Otherwise the weights can cancel.
    """
    if (features.map.is_polynomial() and len(features.names) == 1) or not len(coordinates.penalty):
        return 0.0
    return float(np.abs(features.scaled.r_factor @ coordinates.weights - coordinates.coefficients).max())
