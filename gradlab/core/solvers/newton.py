"""Newton's method for a classifier's optimum.

Only the points near a boundary carry curvature. At a high degree they see so little of the polynomials
that the Hessian is singular in float64, so the coordinates are made orthonormal again, on those points.
"""

from dataclasses import dataclass, replace

import numpy as np

from gradlab.core.arrays import Array
from gradlab.core.features.basis import Basis
from gradlab.core.fit import Fit
from gradlab.core.numerics.pausing import pause
from gradlab.core.objective import Objective
from gradlab.core.problem import Problem
from gradlab.core.solvers.separability import SURE_MARGIN, Ending, Margins, ending_on_a_line, leads

_EASY_ITERATIONS, _STAGE_ITERATIONS, _MOST_ITERATIONS = 25, 40, 150
_WORST_CONDITION = 1e7
# Twice what a step is expected to gain. The step that gains this little is still taken, and squares it.
_SETTLED = 1e-15


@dataclass(frozen=True)
class _Chart:
    """Coordinates v: the basis coefficients are v @ visible.T, and the weights v @ weights.T if known."""

    basis: Basis
    visible: Array
    weights: Array | None
    penalty_root: Array
    objective: Objective


class Likeliest:
    def __init__(self, problem: Problem) -> None:
        self._problem, own = problem, problem.coordinates
        self._chart = self._charted(problem.basis, own.visible, own.weights, own.penalty)
        self._contrasts = problem.model.contrasts(len(problem.classes))
        self._leads = leads(
            np.searchsorted(problem.classes, problem.y), problem.model.class_scores(self._contrasts)
        )
        self._v: Array = np.zeros((problem.shape[0], own.visible.shape[1]))
        self._barrier = 0.0

    @np.errstate(all="ignore")
    def minimise(self) -> Ending:
        problem = self._problem
        known: Ending | None = "optimum" if problem.penalised.any() else None
        if not known and problem.x.shape[1] == 1 and len(problem.classes) == 2:
            known = ending_on_a_line(problem.x[:, 0], problem.y, problem.settings.degree)
        settled = self._iterate(_EASY_ITERATIONS if known else _MOST_ITERATIONS, _SETTLED)
        if known == "optimum" and not (settled and self._trustworthy()):
            self._follow_barrier()
        if known or self._margins(self._v).min() > 1e-3:
            return known or "complete"
        if self._margins(self._v).max() < SURE_MARGIN:
            return "optimum"
        kept = self._chart, self._v
        self._rechart(1 / (1 + self._margins(self._v).min(1) ** 2))
        separable = self._rows.separable(self._contrasts.T @ self._v)
        self._chart, self._v = kept
        return "partial" if separable else "optimum"

    def _trustworthy(self) -> bool:
        """Whether the points still in doubt see every direction by themselves."""
        chart, doubtful = self._chart, self._margins(self._v).min(1) < SURE_MARGIN
        seen = np.vstack([chart.objective.design[doubtful] / np.sqrt(self._problem.n), chart.penalty_root])
        values = np.linalg.eigvalsh(seen.T @ seen)
        return bool(values[0] > 1e-10 * values[-1] and (chart.weights is not None or doubtful.all()))

    def _follow_barrier(self) -> None:
        """A point that is certain has no curvature, so each step flips one and is cut short; or, far out,
        it has all the curvature and hides the rest. Rewarding log(margin), ever less, cures both.
        """
        kept, value = (self._chart, self._v), self.value
        for exponent in range(2, 18, 2):
            self._barrier = 10.0**-exponent / self._leads[..., 0].size
            self._iterate(_STAGE_ITERATIONS, self._barrier)
        self._barrier = 0.0
        self._iterate(_EASY_ITERATIONS, _SETTLED)
        if not self.value < value:
            self._chart, self._v = kept

    def _iterate(self, most: int, enough: float) -> bool:
        """Whether the steps came to gain less than enough."""
        rechart_from, free = 0, not self._problem.penalised.any()
        value = self._merit(self._v)
        for iteration in range(most):
            pause()
            step, gain, condition = self._step()
            if condition > _WORST_CONDITION and iteration >= rechart_from:
                rechart_from, nearest = iteration + 3, self._margins(self._v).min(1)
                curvatures = np.trace(self._problem.model.curvature(self._v @ self._chart.objective.design.T))
                # The floor keeps every score recoverable from the new coordinates.
                self._rechart(curvatures + (self._barrier * len(nearest) + 1e-20) / (1 + nearest**2))
                (step, gain, _), value = self._step(), self._merit(self._v)
            before, value = value, self._search(step, value, stretch=gain > _SETTLED and iteration > 4)
            if gain < enough or value >= before or (free and self._margins(self._v).min() > 1e-3):
                return gain < 1e6 * enough
        return False

    def _charted(self, basis: Basis, visible: Array, weights: Array | None, root: Array) -> _Chart:
        objective = Objective(
            self._problem.model, basis.values.T @ visible, self._problem.targets, root.T @ root
        )
        return _Chart(basis, visible, weights, root, objective)

    @property
    def value(self) -> float:
        return float(self._chart.objective.value(self._v))

    @property
    def _rows(self) -> Margins:
        return Margins(self._chart.objective.design, self._leads)

    def _margins(self, v: Array) -> Array:
        return self._rows.of(self._contrasts.T @ v)

    def _merit(self, v: Array) -> float:
        reward = self._barrier * np.arcsinh(self._margins(v)).sum() if self._barrier else 0.0
        return float(self._chart.objective.value(v) - reward)

    def _step(self) -> tuple[Array, float, float]:
        """Newton's step without softmax's common shift, twice its expected gain, and the Hessian's
        condition.
        """
        objective, (outputs, size) = self._chart.objective, self._v.shape
        gradient, hessian = (
            (self._contrasts.T @ objective.gradient(self._v)).ravel(),
            objective.hessian(self._v),
        )
        if outputs > 1:
            hessian = np.tensordot(self._contrasts, hessian.reshape(outputs, size, outputs, size), (0, 0))
            hessian = np.tensordot(hessian, self._contrasts, (2, 0)).swapaxes(2, 3).reshape(len(gradient), -1)
        if self._barrier:
            pull = 1 / np.hypot(1, self._margins(self._v))
            gradient = gradient - self._barrier * self._rows.total(pull)
            hessian = hessian + self._barrier * self._rows.gram(pull**2)
        values, vectors = np.linalg.eigh(hessian)
        # Where the curvature is lost in rounding so is the slope, and a step there would be noise.
        step = -vectors @ (gradient @ vectors / np.maximum(values, 1e-15 * values[-1] + 1e-300))
        condition = values[-1] / max(values[0], 1e-300)
        return self._contrasts @ step.reshape(-1, size), float(-gradient @ step), float(condition)

    def _search(self, step: Array, value: float, stretch: bool) -> float:
        """Move along the step, and return the new merit."""
        share = 1.0
        while not (lower := self._merit(self._v + share * step)) <= value + 1e-14 * abs(value):
            share, stretch = share / 2, False
            if share < 1e-15:
                return value
        # On the tail of the sigmoid Newton's steps are far too short.
        while stretch and share < 1e3 and (further := self._merit(self._v + 2 * share * step)) < lower:
            share, lower = 2 * share, further
        self._v = self._v + share * step
        return lower

    def _rechart(self, emphasis: Array) -> None:
        problem, old, value = self._problem, self._chart, self.value
        if old.weights is None or not problem.penalised.any():
            basis = problem.basis.emphasising(emphasis / emphasis.mean())
            chart = self._charted(basis, np.eye(problem.rank), None, old.penalty_root)
            v = self._v @ old.objective.design.T * emphasis @ basis.values.T / emphasis.sum()
        else:
            # A penalty is written in the weights, so there the coordinates can only be recombined.
            rows = np.sqrt(emphasis / problem.n)[:, None] * old.objective.design
            triangle = np.linalg.qr(np.vstack([rows, old.penalty_root])).R
            change = np.linalg.pinv(triangle, rcond=0)
            chart = self._charted(
                old.basis, old.visible @ change, old.weights @ change, old.penalty_root @ change
            )
            v = self._v @ triangle.T
        if chart.objective.value(v) <= value * (1 + 1e-6) and np.abs(chart.objective.design).max() < 1e140:
            self._chart, self._v = chart, v

    def fit(self) -> Fit:
        problem, chart = self._problem, self._chart
        visible = self._v @ chart.visible.T
        if chart.weights is not None:
            return problem.fit_at(self._v @ chart.weights.T, visible)
        fit = problem.fit_in_coordinates(visible @ chart.basis.values @ problem.basis.values.T / problem.n)
        raw = visible @ chart.basis.raw_weights if problem.unique else fit.raw
        weights = raw if problem.settings.scaling == "raw" else fit.weights
        return replace(fit, basis=chart.basis, visible=visible, raw=raw, weights=weights)
