"""Each eigen-component of the error is multiplied by 1 − ηλᵢ at every step."""

import numpy as np

from gradlab.core.arrays import Array
from gradlab.core.runs.record import Run
from gradlab.core.solvers.solution import Solution


def log_factors(eigenvalues: Array, eta: float) -> Array:
    """log|1 − ηλ|, accurate even where ηλ is far below float64's resolution at 1."""
    shrinkage = eta * eigenvalues
    with np.errstate(all="ignore"):
        return np.where(shrinkage < 1, np.log1p(-shrinkage), np.log(np.maximum(shrinkage - 1, 1e-300)))


def contraction(eigenvalues: Array, eta: Array) -> Array:
    """max|1 − ηλᵢ| over the directions in which descent moves, for each η."""
    moving = eigenvalues[eigenvalues > 0]
    return np.asarray(np.maximum(np.abs(1 - eta * moving[0]), np.abs(1 - eta * moving[-1])))


@np.errstate(all="ignore")
def components(solution: Solution, weights: Array, modes: list[int]) -> Array:
    """The error along some eigenvectors, for each of many weights. Needs an optimum."""
    assert solution.spectrum
    vectors, values = solution.spectrum.vectors[modes], solution.spectrum.values[modes]
    # Apart, since a huge w* would round away the steps, and differently each time.
    moved = (solution.without_flat_part(weights - weights[0])).reshape(len(weights), -1) @ vectors.T
    along = vectors @ solution.error(weights[0]).ravel() + moved
    if solution.problem.constant_hessian:
        # w* can be 10¹⁴ long, which would drown the steep components in rounding. ∇J = H(w − w*) does not.
        steep = values > 1e-8 * solution.spectrum.largest
        gradients = solution.problem.objective.gradient(weights[:, 0])
        along[:, steep] = gradients @ vectors[steep].T / values[steep]
    return np.asarray(along)


class Modes:
    """The theorem, applied from given weights. Needs an optimum."""

    def __init__(self, solution: Solution, weights: Array, eta: float) -> None:
        assert solution.spectrum
        moving = solution.spectrum.values > 0
        with np.errstate(all="ignore"):
            self._components = solution.spectrum.vectors[moving] @ solution.error(weights).ravel()
        self._logs = log_factors(solution.spectrum.values[moving], eta)
        self._spectrum, self._eta = solution.spectrum, eta

    @np.errstate(all="ignore")
    def distance_after(self, steps: Array) -> Array:
        return np.asarray(np.hypot.reduce(self._components * np.exp(steps[:, None] * self._logs), axis=1))

    @np.errstate(all="ignore")
    def dominant_after(self, steps: Array) -> Array:
        """The distance if only the slowest modes were left: a straight line on a log axis."""
        slowest = self._logs >= self._logs.max() - 1e-9 * abs(self._logs.max())
        return np.asarray(np.linalg.norm(self._components[slowest]) * np.exp(steps * self._logs.max()))

    def steps_until(self, tolerance: float) -> float | None:
        """None if the error never falls that low, or if the eigenvalues that decide it are not known."""
        if self.distance_after(np.zeros(1))[0] < tolerance:
            return 0.0
        candidates = np.logspace(0, 300, 301)
        for _ in range(4):
            arrived = self.distance_after(candidates) < tolerance
            if not arrived.any():
                return None
            first = int(arrived.argmax())
            found = float(candidates[first])
            candidates = np.ceil(np.linspace(candidates[max(first - 1, 0)], found, 200))
        # Only the eigenvalues within some 26 powers of ten of either end are resolved.
        largest, slowest = self._spectrum.largest, self._spectrum.slowest
        in_between = largest > 1e44 * slowest and found * self._eta * slowest < 1e-24 and found > 1e12
        return None if in_between else found


@np.errstate(all="ignore")
def ceiling(run: Run, largest: float) -> Array:
    """Return the value that J cannot exceed at each early step of plain descent.

    By the descent lemma, each step lowers J by at least η(1 − ηL/2)‖∇J‖².
    """
    (steps, weights), eta = run.path, run.rate.eta
    moves = np.diff(weights[steps == np.arange(len(steps))], axis=0)
    falls = (1 / eta - largest / 2) * np.square(moves).sum((1, 2))
    return np.asarray(run.loss[0] - np.append(0, np.cumsum(falls)))
