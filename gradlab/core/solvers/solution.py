"""A problem with its reference and curvature: all that is known before a step is taken."""

import numpy as np

from gradlab.core.arrays import Array, length
from gradlab.core.caching import cached_property
from gradlab.core.data.dataset import Dataset
from gradlab.core.fast_paths import GramObjective
from gradlab.core.fit import Fit, StandIn
from gradlab.core.problem import Problem
from gradlab.core.settings import ModelSettings
from gradlab.core.solvers.reference import NoMinimum, Optimum, Tie, Unknown
from gradlab.core.solvers.spectrum import Spectrum, bounding_spectrum, local_spectrum
from gradlab.core.solvers.stand_in import fit_to_show
from gradlab.core.solvers.table import find_reference


class Solution:
    """Just one of `optimum`, `tie`, `no_minimum` and `unknown` holds the reference.

    `bound` is the spectrum of a bound on the Hessian, if there is one. Its largest value is L.
    """

    def __init__(self, data: Dataset, settings: ModelSettings) -> None:
        self.problem = Problem(data, settings)
        self.reference = reference = find_reference(self.problem)
        self.optimum = reference if isinstance(reference, Optimum) else None
        self.tie = reference if isinstance(reference, Tie) else None
        self.no_minimum = reference if isinstance(reference, NoMinimum) else None
        self.unknown = reference if isinstance(reference, Unknown) else None
        self.bound = bounding_spectrum(self.problem, self.optimum)
        self.best: Fit | None = fit_to_show(self.problem, reference)
        """The fit that the cards show as the solver's."""

    @property
    def stand_in(self) -> StandIn | None:
        """For separable classes: the fit with a small ridge that is shown in place of an optimum."""
        return self.best if isinstance(self.best, StandIn) else None

    @property
    def mu(self) -> float | None:
        """The least curvature, where it is the same everywhere."""
        return self.bound.smallest if self.bound and self.is_bowl else None

    @property
    def is_bowl(self) -> bool:
        """J is a quadratic about a known w*, so its spectrum tells all."""
        return self.problem.constant_hessian and self.optimum is not None

    @cached_property
    def spectrum(self) -> Spectrum | None:
        """Of the Hessian at the optimum. Unless that is constant, it holds only nearby."""
        if not self.optimum or self.optimum.inverse_root is None:
            return None
        return self.bound if self.problem.constant_hessian else local_spectrum(self.problem, self.optimum)

    def error(self, weights: Array) -> Array:
        """w − w*, to the nearest minimiser. Needs an optimum."""
        assert self.optimum
        return self.without_flat_part(weights - self.optimum.fit.weights)

    def without_flat_part(self, change: Array) -> Array:
        """The part of a change of weights that can change J."""
        problem = self.problem
        if problem.shape[0] > 1:
            change = change - change.mean(-2, keepdims=True) * ~problem.penalised
        if problem.unique:
            return change
        null = problem.features.scaled.null_space
        return change - change @ null @ null.T

    def distance(self, weights: Array) -> Array:
        return length(self.error(weights)) if self.optimum else np.full(weights.shape[:-2], np.inf)

    def tolerance(self, start: Array) -> float:
        """How near w* a run must come to have converged: a millionth, or less for small weights."""
        if not self.optimum:
            return 0.0
        with np.errstate(all="ignore"):
            size = max(float(length(self.optimum.fit.weights)), float(self.distance(start)))
        return 1e-6 * (min(1.0, size) or 1.0)

    def suboptimality(self, weights: Array, values: Array) -> Array:
        """J − J*, given J; just J where there is no J*."""
        if not self.optimum:
            return values
        if not self._bowl:
            return values - self.optimum.value
        # Summed directly, it stays exact far below J's rounding.
        root, centre = self._bowl
        residuals = weights[..., 0, :] @ root.T - centre
        return np.asarray(np.einsum("...i,...i", residuals, residuals))

    @cached_property
    def _bowl(self) -> tuple[Array, Array] | None:
        """For least squares, A and b such that J − J* = ‖Aw − b‖²."""
        objective = self.problem.objective
        if not isinstance(objective, GramObjective):
            return None
        coordinates = self.problem.curved_coordinates
        orthonormal = np.vstack([coordinates.coefficients, coordinates.penalty])
        return orthonormal.T @ objective.R, objective.Qty[0] @ orthonormal
