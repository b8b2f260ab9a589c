"""The learning rates that a theorem names, for one problem and optimiser."""

from dataclasses import dataclass, replace

import numpy as np

from gradlab.core.arrays import Array
from gradlab.core.optimisers import OPTIMISERS
from gradlab.core.problem import Problem
from gradlab.core.runs.heavy_ball import best_beta, best_eta
from gradlab.core.runs.scouting import scouted_curvature
from gradlab.core.settings import NAMED_RATES, USUAL_BETA, DescentSettings, changed_besides
from gradlab.core.solvers.solution import Solution

GENTLE, SAFE, BEST, LIMIT = NAMED_RATES
# 1/L crosses the steepest direction in a single step. At this share of it, the way down can be watched.
GENTLE_SHARE = 0.2
# Half the steps of a usual run. 1/L is too small if it needs more, just to reach the size of y from zero.
_TOO_MANY_STEPS = 5000
# The settings that the theorems, and the verdicts that rest on them, take into account. They claim nothing
# while any other is away from its default, so a new setting belongs here only once they allow for it.
_UNDERSTOOD = (
    "model.kind", "model.basis", "model.degree", "model.scaling", "model.hidden", "model.activation",
    "model.loss", "model.delta", "model.penalty", "model.ridge", "model.penalise_bias", "model.formula",
    "descent.optimiser", "descent.eta", "descent.beta", "descent.rho", "descent.beta2",
    "descent.batch", "descent.decay", "descent.seed",
)  # fmt: skip


@dataclass(frozen=True)
class LearningRate:
    """`named` holds only the rates that a theorem backs. `typical` is where a search for η would begin.

    With `threshold`, η above the limit diverges; without, the limit is only a guarantee.
    `plain` is for plain descent on all the points, with a fixed η, and `heavy_ball` for such momentum.
    `best_beta` is None where no theorem gives one. `unknown` holds the paths of the changed settings that no
    theorem allows for. A line search does not use `eta`: see `Run.eta_at`.
    """

    eta: float
    named: dict[str, float]
    typical: float
    threshold: bool
    batch: int | None
    plain: bool
    unknown: tuple[str, ...]
    heavy_ball: bool
    best_beta: float | None
    steepness: float
    """L, or the curvature that stands in for it. See `steepness`."""

    @property
    def overshoot(self) -> float | None:
        """η as a share of the limit, less 1; rounding counts as none."""
        if LIMIT not in self.named:
            return None
        overshoot = self.eta / self.named[LIMIT] - 1
        return 0.0 if abs(overshoot) < 1e-13 else overshoot

    @property
    def guaranteed(self) -> bool:
        return self.overshoot is not None and self.overshoot < 0


def learning_rate(solution: Solution, settings: DescentSettings, start: Array | None = None) -> LearningRate:
    """Only a nonlinear formula's rate depends on the `start`, which is the usual one if none is given."""
    optimiser, problem = OPTIMISERS[settings.optimiser], solution.problem
    batch = settings.batch if optimiser.takes_batches and 0 < settings.batch < problem.n else None
    unknown = tuple(changed_besides(problem.settings, settings, _UNDERSTOOD))
    theorems_apply = not (batch or settings.decay or unknown)
    heavy_ball = optimiser.heavy_ball and theorems_apply
    beta = best_beta(solution.bound) if heavy_ball and solution.bound and problem.constant_hessian else None
    settings = settings_at_work(settings, beta)
    named = _named_rates(solution, settings) if theorems_apply else {}
    scale = steepness(solution, start)
    typical = optimiser.default_eta or 1 / scale
    if batch and optimiser.own_batch:
        # One point can curve J far more than the mean of them all does.
        steepest = (problem.loss.curvature_bound or 2.0) * _largest_slope_squared(problem, start)
        typical = 1 / (1 / typical + 2 * steepest / batch)
    if not optimiser.default_eta and (stretch := _stretch(problem)):
        # Ridge's own curvature does not depend on y, and still limits η.
        ridge = float(problem.penalty.curvature(np.zeros(problem.shape)).max())
        typical = 1 / (1 / (typical * stretch) + ridge)
        named.pop(SAFE, None)
    if SAFE in named:
        named[GENTLE] = GENTLE_SHARE * named[SAFE]
    gently = settings.eta == GENTLE and not optimiser.default_eta
    unnamed = GENTLE_SHARE * typical if gently else typical
    eta = named.get(settings.eta, unnamed) if isinstance(settings.eta, str) else settings.eta
    threshold = problem.constant_hessian and bool(named)
    plain = optimiser.plain and theorems_apply
    return LearningRate(eta, named, typical, threshold, batch, plain, unknown, heavy_ball, beta, scale)


def settings_at_work(settings: DescentSettings, best_beta: float | None) -> DescentSettings:
    """Return the settings that the steps follow: β is a number, and a line search has no decay."""
    if settings.beta == BEST:
        settings = replace(settings, beta=USUAL_BETA if best_beta is None else best_beta)
    return replace(settings, decay=0.0) if OPTIMISERS[settings.optimiser].search else settings


def _largest_slope_squared(problem: Problem, start: Array | None) -> float:
    """Return the greatest ‖∂z/∂w‖² of a single point. For a linear model, ∂z/∂w is the point's row of X."""
    if not problem.formula:
        return float(np.square(problem.features.X).sum(1).max())
    slopes = problem.formula.gradient(problem.start(()) if start is None else start, problem.x)
    # An undefined start takes no step at any η.
    return float(np.square(np.clip(np.nan_to_num(slopes), -1e100, 1e100)).sum(0).max())


def _stretch(problem: Problem) -> float | None:
    """Return the factor by which the default η must differ from that of the squared error, if it must.

    The gradient of the absolute error does not grow with y, so η has to. Huber's loss is the same where
    δ is tiny beside y. A nonlinear model's start already has the size of y.
    """
    if not problem.loss.kink or not problem.model.linear:
        return None
    slope, softness = problem.loss.kink
    size = float(np.abs(problem.y).mean())
    spread = float(np.abs(problem.y - np.median(problem.y)).mean())
    # At η = 1/L a step moves Huber's predictions by δ at most.
    if size <= _TOO_MANY_STEPS * softness:
        return None
    # Short enough to bounce by little beside the spread of y, and long enough to get there from zero.
    return max(spread / 10, size / 500) / slope


def steepness(solution: Solution, start: Array | None = None) -> float:
    """L; or where J has no bound on its curvature, that of the squared error, as a scale."""
    if solution.bound:
        return solution.bound.largest
    problem = solution.problem
    if problem.formula:
        return scouted_curvature(problem, problem.start(()) if start is None else start)
    scale = 2 * float(np.linalg.norm(problem.features.scaled.r_factor, 2)) ** 2
    # Each unit of the last hidden layer adds about as much curvature as a column of ones.
    units = problem.network.sizes[-2] * (problem.loss.curvature_bound or 2.0) if problem.network else 0.0
    return scale + units


def _named_rates(solution: Solution, settings: DescentSettings) -> dict[str, float]:
    optimiser, bound = OPTIMISERS[settings.optimiser], solution.bound
    constant = solution.problem.constant_hessian
    if optimiser.second_order and constant:
        return {BEST: 1.0, LIMIT: 2.0}
    if not (bound and optimiser.limit and (constant or optimiser.plain)):
        return {}
    named = {SAFE: 1 / bound.largest, LIMIT: optimiser.limit(settings) / bound.largest}
    if constant and (optimiser.plain or optimiser.heavy_ball):
        best = best_eta(bound, beta=settings.inertia if optimiser.heavy_ball else 0.0)
        # Where κ is huge the best step rounds to the limit, but it is still below it.
        named[BEST] = min(best, (1 - 2e-13) * named[LIMIT])
    return named


def settles(solution: Solution, settings: DescentSettings, rate: LearningRate) -> bool:
    """Whether w* is stable, so that a run which gets there has converged."""
    optimiser = OPTIMISERS[settings.optimiser]
    if rate.unknown or rate.batch or optimiser.oscillates:
        return False
    if rate.guaranteed or rate.threshold:
        return rate.guaranteed
    if optimiser.search:
        # J cannot rise again.
        return True
    if not solution.spectrum:
        return False
    if optimiser.second_order:
        return rate.eta < 2
    if optimiser.limit:
        return rate.eta * solution.spectrum.largest < optimiser.limit(settings)
    # What is left is a step that only ever shrinks.
    return True
