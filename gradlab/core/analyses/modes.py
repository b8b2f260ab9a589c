"""Each eigen-component of the error is multiplied by 1 − ηλᵢ at every step."""

import numpy as np

from gradlab.core.arrays import Array
from gradlab.core.solution import Solution


def log_factors(eigenvalues: Array, eta: float) -> Array:
    """log|1 − ηλ|, accurate even where ηλ is far below float64's resolution at 1."""
    pull = eta * eigenvalues
    with np.errstate(all="ignore"):
        return np.where(pull < 1, np.log1p(-pull), np.log(np.maximum(pull - 1, 1e-300)))


def rate(eigenvalues: Array, eta: Array) -> Array:
    """max|1 − ηλᵢ| over the directions in which descent moves, for each η."""
    moving = eigenvalues[eigenvalues > 0]
    return np.maximum(np.abs(1 - eta * moving[0]), np.abs(1 - eta * moving[-1]))


class Modes:
    """The theorem, applied from given weights. Needs an optimum."""

    def __init__(self, solution: Solution, weights: Array, eta: float) -> None:
        assert solution.spectrum
        moving = solution.spectrum.values > 0
        with np.errstate(all="ignore"):
            self._components = solution.spectrum.vectors[moving] @ solution.error(weights).ravel()
        self._logs = log_factors(solution.spectrum.values[moving], eta)

    @np.errstate(all="ignore")
    def distance_after(self, steps: Array) -> Array:
        return np.asarray(np.hypot.reduce(self._components * np.exp(steps[:, None] * self._logs), axis=1))

    def steps_until(self, tolerance: float) -> float | None:
        """None if the error never falls that low."""
        candidates = 10.0 ** np.arange(301)
        for _ in range(4):
            arrived = self.distance_after(candidates) < tolerance
            if not arrived.any():
                return None
            first = int(arrived.argmax())
            found = float(candidates[first])
            candidates = np.ceil(np.linspace(candidates[max(first - 1, 0)], found, 200))
        return found
