"""The valleys of a J that has one or two weights and is not convex.

A grid suggests where they are, and Newton's method finds the bottom of each. Only a bottom that has been
checked is returned. The grid may miss a narrow valley, so there can be more than those that are found.
"""

from dataclasses import dataclass

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from gradlab.core.arrays import Array
from gradlab.core.objective import Objective

# The nodes along each weight, by the number of weights.
_GRID = {1: 200, 2: 48}
_MOST_GUESSES = 12
_NEWTON_STEPS = 12
# A search only suggests places, so this many of the points are enough for it.
_MOST_POINTS = 300


@dataclass(frozen=True, eq=False)
class Valley:
    """The weights at the bottom of a valley, and J there."""

    weights: Array
    value: float


def on_a_sample(objective: Objective) -> Objective:
    """Return J on a fixed random choice of the points, or on all of them if they are few."""
    return objective.on(np.random.default_rng(0).permutation(len(objective.X))[:_MOST_POINTS])


def _dips(objective: Objective, low: Array, high: Array) -> Array:
    """Return the nodes of a grid that are lower than their neighbours, from the lowest up."""
    count = len(low)
    nodes = np.stack(np.meshgrid(*np.linspace(low, high, _GRID[count]).T), axis=-1)
    values = on_a_sample(objective).value(nodes[..., None, :])
    inside = (slice(1, -1),) * count
    inner = values[inside]
    around = sliding_window_view(values, (3,) * count).reshape(*inner.shape, -1)
    # One neighbour may tie, where a bottom lies midway between two nodes.
    is_dip = ((around > inner[..., None]).sum(axis=-1) >= 3**count - 2) & (inner == around.min(axis=-1))
    return np.asarray(nodes[inside][is_dip][np.argsort(inner[is_dip])])


def _bottom(objective: Objective, guess: Array, sizes: Array) -> Array | None:
    """Return the place near the guess where J is level and curves up in every direction, if one is found."""
    weights = guess
    for _ in range(_NEWTON_STEPS):
        # In units of the frame, the weights are alike in size.
        hessian = objective.hessian(weights[None]) * np.outer(sizes, sizes)
        gradient = objective.gradient(weights[None])[0] * sizes
        if not (np.isfinite(hessian).all() and np.isfinite(gradient).all()):
            return None
        least, most = np.linalg.eigvalsh(hessian)[[0, -1]]
        if least <= 1e-9 * most:
            return None
        step = np.linalg.solve(hessian, gradient)
        weights = weights - step * sizes
        if np.abs(step).max() < 1e-7:
            return weights
    return None


@np.errstate(all="ignore")
def valleys(objective: Objective, bounds: tuple[float, ...]) -> list[Valley]:
    """Return the valleys that are found within the bounds, a pair for each weight. J must have no kinks."""
    low, high = np.array(bounds[::2]), np.array(bounds[1::2])
    found: list[Valley] = []
    for guess in _dips(objective, low, high)[:_MOST_GUESSES]:
        bottom = _bottom(objective, guess, high - low)
        if bottom is None or np.any(bottom < low) or np.any(bottom > high):
            continue
        if not any(np.all(np.abs(bottom - other.weights) < 1e-4 * (high - low)) for other in found):
            found.append(Valley(bottom, float(objective.value(bottom[None]))))
    return found
