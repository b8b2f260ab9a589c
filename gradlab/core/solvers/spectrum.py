"""The eigenvalues of the Hessian, which decide every step size."""

from dataclasses import dataclass

import numpy as np

from gradlab.core.arrays import Array
from gradlab.core.problem import Problem


@dataclass(frozen=True)
class Spectrum:
    """Steepest first. `vectors` holds one eigenvector a row, for the weights flattened."""

    values: Array
    vectors: Array

    @property
    def largest(self) -> float:
        """L."""
        return float(self.values[0])

    @property
    def smallest(self) -> float:
        """μ."""
        return float(self.values[-1])

    @property
    def slowest(self) -> float:
        """The least eigenvalue along which descent moves at all: μ, unless the bowl is a trough."""
        return float(self.values[self.values > 0][-1])

    @property
    def condition(self) -> float:
        """κ."""
        return self.largest / self.smallest if self.smallest else float("inf")


def _signed(vectors: Array) -> Array:
    """An eigenvector's sign is arbitrary; fixing it keeps a plot from flipping during a drag."""
    leading = np.argmax(np.abs(vectors) > 0.1 / np.sqrt(vectors.shape[1]), axis=1)
    return np.asarray(vectors * np.sign(vectors[np.arange(len(vectors)), leading])[:, None])


def bounding_spectrum(problem: Problem) -> Spectrum:
    """Of H for least squares; for a classifier, of the bound on H for one class."""
    _, singular, vectors = np.linalg.svd(problem.root(problem.model.curvature_bound))
    values = np.zeros(problem.shape[1])
    inverse = problem.whole_coordinates.weights
    rank = inverse.shape[1]
    values[:rank] = 2 * singular[:rank] ** 2
    if problem.model.quadratic and singular[rank - 1] < 1e-6 * singular[0]:
        # An SVD resolves only the large singular values, so take the small ones from the inverse.
        with np.errstate(all="ignore"):
            small = 2 / np.linalg.svd(inverse, compute_uv=False)[::-1] ** 2
        values[:rank] = np.where(small < np.sqrt(values[0]) * np.sqrt(small[-1]), small, values[:rank])
        values[:rank] = np.maximum(np.sort(values[:rank])[::-1], np.finfo(float).tiny)
    if values[-1] > (1 - 1e-9) * values[0]:
        # A round bowl has every direction as an eigenvector, and rounding would pick them at random.
        vectors = np.eye(len(values))
    return Spectrum(values, _signed(vectors))


def local_spectrum(problem: Problem, weights: Array) -> Spectrum:
    """Of the Hessian at these weights, without the directions in which J is flat or too flat to measure."""
    values, vectors = np.linalg.eigh(problem.objective.hessian(weights))
    curved = values >= max(1e-13 * values[-1], 0)
    return Spectrum(np.maximum(values[curved][::-1], np.finfo(float).tiny), _signed(vectors.T[curved][::-1]))
