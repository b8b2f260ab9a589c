"""Array types, and the shapes used throughout.

With n points, d features, p terms and m outputs (one per class for softmax, otherwise 1):

    x        (n, d)       features in the data's units
    X        (n, p)       the design matrix: examples are rows, and an intercept has a column of ones
    w        (..., m, p)  the weights; leading axes hold many at once
    z        (..., m, n)  the scores: w @ X.T
    y        (m, n)       the targets, as one-hot rows for softmax

A network keeps all its weights in one row, so for a network w has the shape (..., 1, count).
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]
Indices = NDArray[np.integer[Any]]
Mask = NDArray[np.bool_]

EPSILON = float(np.finfo(float).eps)


def length(weights: Array) -> Array:
    """‖w‖₂ over the last two axes, without overflow while the result itself fits in float64."""
    flat = weights.reshape(*weights.shape[:-2], -1)
    squares = np.einsum("...i,...i", flat, flat)
    ordinary = squares.min(initial=1) > 1e-290 and squares.max(initial=1) < np.inf
    return np.asarray(np.sqrt(squares) if ordinary else np.hypot.reduce(np.abs(flat), axis=-1))


def plus_offset(z: Array, offset: Array | None) -> Array:
    """Return the scores z with the part that no weight multiplies, such as the x of x + w₀, if any."""
    return z if offset is None else z + offset


def minus_offset(z: Array, offset: Array | None) -> Array:
    """Return scores or targets without the offset, which leaves the part that is up to the weights."""
    return z if offset is None else z - offset
