"""A problem with its optimum and curvature: all that is known before a step is taken."""

from functools import cached_property

import numpy as np

from gradlab.core.arrays import Array, length
from gradlab.core.data.dataset import Dataset
from gradlab.core.problem import Problem
from gradlab.core.settings import ModelSettings
from gradlab.core.solvers.reference import Optimum, solve_exactly
from gradlab.core.solvers.spectrum import Spectrum, bounding_spectrum, local_spectrum


class Solution:
    """Has either an `optimum` or a `separation`."""

    def __init__(self, data: Dataset, settings: ModelSettings) -> None:
        self.problem = Problem(data, settings)
        found = solve_exactly(self.problem)
        self.optimum = found if isinstance(found, Optimum) else None
        self.separation = None if isinstance(found, Optimum) else found
        self.bound = bounding_spectrum(self.problem)

    @cached_property
    def spectrum(self) -> Spectrum | None:
        """Of the Hessian at the optimum. For a classifier it holds only nearby."""
        if self.problem.model.quadratic:
            return self.bound
        return local_spectrum(self.problem, self.optimum.fit.weights) if self.optimum else None

    def error(self, weights: Array) -> Array:
        """w − w*, to the nearest minimiser. Needs an optimum."""
        assert self.optimum
        return self.problem.without_flat_directions(weights - self.optimum.fit.weights)

    def distance(self, weights: Array) -> Array:
        return length(self.error(weights)) if self.optimum else np.full(weights.shape[:-2], np.inf)

    def excess(self, weights: Array, values: Array) -> Array:
        """J − J*, given J. For least squares it is summed directly, and so stays exact far below J's
        rounding.
        """
        if not self.optimum:
            return values
        if not self.problem.model.quadratic:
            return values - self.optimum.value
        root, aim = self._bowl
        misses = weights[..., 0, :] @ root.T - aim
        return np.asarray(np.einsum("...i,...i", misses, misses))

    @cached_property
    def _bowl(self) -> tuple[Array, Array]:
        problem = self.problem
        orthonormal = np.vstack([problem.whole_coordinates.visible, problem.whole_coordinates.penalty])
        return orthonormal.T @ problem.root(), problem.aim[0] @ orthonormal
