"""Student's t distribution, which allows for σ having been estimated from the same few points."""

import math
from functools import lru_cache

import numpy as np

from gradlab.core.arrays import Array

_NODES = 64
# One degree of freedom is the slowest case, and it needs about ten.
_NEWTON_STEPS = 15


def _density(t: Array, degrees_of_freedom: int) -> Array:
    """Return the height of the distribution's bell at each t."""
    power = (degrees_of_freedom + 1) / 2
    log_peak = math.lgamma(power) - math.lgamma(power - 0.5) - math.log(math.pi * degrees_of_freedom) / 2
    return np.asarray(np.exp(log_peak - power * np.log1p(t**2 / degrees_of_freedom)))


@lru_cache(64)
def critical_t(degrees_of_freedom: int) -> float:
    """Return the t for which 95% of the distribution lies between −t and t. It falls from 12.7 to 1.96.

    Newton's method solves area(t) = 0.95, and Gauss-Legendre quadrature gives the area under the bell.
    """
    nodes, node_weights = _quadrature()
    t = 0.0
    for _ in range(_NEWTON_STEPS):
        # The bell is symmetric, so its area from −t to t is twice that from 0 to t.
        area = t * node_weights @ _density(t * (nodes + 1) / 2, degrees_of_freedom)
        slope = 2 * _density(np.array(t), degrees_of_freedom)
        t += float((0.95 - area) / slope)
    return t


@lru_cache(1)
def _quadrature() -> tuple[Array, Array]:
    """Return places between −1 and 1, and the weights that turn a sum over them into an integral."""
    return np.polynomial.legendre.leggauss(_NODES)
