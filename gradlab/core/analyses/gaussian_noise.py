"""Why least squares is maximum likelihood, if each y is its prediction ŷ plus independent Gaussian noise.

The density of one point is the height of a bell of width σ, centred on ŷ:

    pᵢ = exp(−(ŷᵢ − yᵢ)² / (2σ²)) / (σ√(2π))

The likelihood P is the product of the n densities, so its logarithm is their logarithms' sum:

    log P = −n log(σ√(2π)) − n · MSE / (2σ²)

Only the mean squared error depends on the weights. Whatever σ is, the least MSE has the greatest P.
"""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from gradlab.core.arrays import Array
from gradlab.core.fit import Fit

# Residuals that are all below this share of the largest |y| are rounding, and say nothing about the points.
_ROUNDING = 1e-13


@np.errstate(all="ignore")
def residuals_of(fit: Fit) -> Array:
    """Return ŷ − y for each training point. They are all 0 if the fit passes through every point."""
    residuals = fit.scores[0] - fit.targets[0]
    if np.abs(residuals).max() <= _ROUNDING * np.abs(fit.targets).max():
        return np.zeros(len(residuals))
    return np.asarray(residuals)


@np.errstate(all="ignore")
def rmse(fit: Fit) -> float:
    """Return the root of the mean squared residual, which is the σ that gives this fit its greatest P."""
    return float(np.sqrt(np.mean(np.square(residuals_of(fit)))))


@np.errstate(all="ignore")
def log_densities(residuals: Array, sigma: float) -> Array:
    """Return log pᵢ for each residual."""
    return np.asarray(-np.square(residuals / sigma) / 2 - np.log(sigma * np.sqrt(2 * np.pi)))


def log_likelihood_at(mse: Array, n: int, sigma: float) -> Array:
    """Return log P of n points, for each of these mean squared errors."""
    return np.asarray(n * log_densities(np.sqrt(mse), sigma))


@dataclass(frozen=True)
class Parabola:
    """The mean squared error when one weight changes by t: MSE(t) = least + steepness · (t − best)²."""

    least: float
    steepness: float
    best: float

    @classmethod
    @np.errstate(all="ignore")
    def of(cls, residuals: Array, term: Array) -> Self:
        """`term` is the weight's column of X, so the change adds t · term to the residuals."""
        steepness = np.mean(np.square(term))
        best = -np.mean(residuals * term) / steepness
        least = np.mean(np.square(residuals + best * term))
        return cls(float(least), float(steepness), float(best))

    def mse(self, change: ArrayLike) -> Array:
        return np.asarray(self.least + self.steepness * np.square(np.subtract(change, self.best)))
