"""The valleys of a J that has two weights and is not convex.

A grid suggests where they are, and Newton's method finds the bottom of each. Only a bottom that has been
checked is returned. The grid may miss a narrow valley, so there can be more than those that are found.
"""

from dataclasses import dataclass

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from gradlab.core.analyses.surface import Bounds, grid
from gradlab.core.arrays import Array
from gradlab.core.objective import Objective

_GRID = 48
_MOST_GUESSES = 12
_NEWTON_STEPS = 12
# A search only suggests places, so this many of the points are enough for it.
_MOST_POINTS = 300


@dataclass(frozen=True, eq=False)
class Valley:
    """The two weights at the bottom of a valley, and J there."""

    weights: Array
    value: float


def on_a_sample(objective: Objective) -> Objective:
    """Return J on a fixed random choice of the points, or on all of them if they are few."""
    return objective.on(np.random.default_rng(0).permutation(len(objective.X))[:_MOST_POINTS])


def _dips(objective: Objective, bounds: Bounds) -> Array:
    """Return the nodes of a grid that are lower than their eight neighbours, from the lowest up."""
    nodes = np.stack(np.broadcast_arrays(*grid(bounds, _GRID)), axis=-1)
    values = on_a_sample(objective).value(nodes[..., None, :])
    inner = values[1:-1, 1:-1]
    higher_neighbours = (sliding_window_view(values, (3, 3)) > inner[..., None, None]).sum(axis=(2, 3))
    # One neighbour may tie, where a bottom lies midway between two nodes.
    is_dip = (higher_neighbours >= 7) & (inner == sliding_window_view(values, (3, 3)).min(axis=(2, 3)))
    return np.asarray(nodes[1:-1, 1:-1][is_dip][np.argsort(inner[is_dip])])


def _bottom(objective: Objective, guess: Array, sizes: Array) -> Array | None:
    """Return the place near the guess where J is level and curves up in every direction, if one is found."""
    weights = guess
    for _ in range(_NEWTON_STEPS):
        # In units of the frame, the two weights are alike in size.
        hessian = objective.hessian(weights[None]) * np.outer(sizes, sizes)
        gradient = objective.gradient(weights[None])[0] * sizes
        if not (np.isfinite(hessian).all() and np.isfinite(gradient).all()):
            return None
        least, most = np.linalg.eigvalsh(hessian)
        if least <= 1e-9 * most:
            return None
        step = np.linalg.solve(hessian, gradient)
        weights = weights - step * sizes
        if np.abs(step).max() < 1e-7:
            return weights
    return None


@np.errstate(all="ignore")
def valleys(objective: Objective, bounds: Bounds) -> list[Valley]:
    """Return the valleys that are found within the bounds. J must have no kinks."""
    low, high = np.array(bounds[::2]), np.array(bounds[1::2])
    found: list[Valley] = []
    for guess in _dips(objective, bounds)[:_MOST_GUESSES]:
        bottom = _bottom(objective, guess, high - low)
        if bottom is None or np.any(bottom < low) or np.any(bottom > high):
            continue
        if not any(np.all(np.abs(bottom - other.weights) < 1e-4 * (high - low)) for other in found):
            found.append(Valley(bottom, float(objective.value(bottom[None]))))
    return found
