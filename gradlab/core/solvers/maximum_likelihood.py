"""Cross-entropy on a linear model: Newton's method in float64, then in long decimals if that fell short."""

from functools import partial

import numpy as np

from gradlab.core.arrays import Array
from gradlab.core.fit import Fit
from gradlab.core.losses.cross_entropy import CrossEntropy
from gradlab.core.numerics.decimals import with_enough_digits
from gradlab.core.penalties.ridge import Ridge
from gradlab.core.problem import Problem
from gradlab.core.solvers.effort import Effort
from gradlab.core.solvers.long_preconditioner import LongPreconditioner, affordable, quick
from gradlab.core.solvers.newton import FIRST_BARRIER, Barrier, Minimum, Newton
from gradlab.core.solvers.preconditioner import Exhausted, Preconditioner, in_the_basis, in_the_weights
from gradlab.core.solvers.reference import NoMinimum, Optimum, Reference, Unknown


def applies(problem: Problem) -> bool:
    return problem.model.linear and isinstance(problem.loss, CrossEntropy) and type(problem.penalty) is Ridge


@np.errstate(all="ignore")
def solve(problem: Problem, effort: Effort) -> Reference:
    first = Newton(in_the_basis(problem))
    search, ending = first.search, _attempt(first)
    if not ending and problem.penalised.any() and problem.settings.scaling != "whiten":
        search = in_the_weights(problem)
        ending = _attempt(Newton(search))
    if not ending:
        best = first.search.fit()
        found = _in_long_decimals(first.search, first.barrier.weight or FIRST_BARRIER, effort)
        return found or Unknown(best, _value(problem, best))
    if isinstance(ending, NoMinimum):
        return ending
    optimum = _optimum(search, search.fit(), ending)
    if not (effort.every_weight and quick(problem)) or _every_weight_is_settled(problem, optimum, ending):
        return optimum
    return _in_long_decimals(search, 0.0, effort) or optimum


def _attempt(newton: Newton) -> Minimum | NoMinimum | None:
    try:
        return newton.minimise()
    except (Exhausted, np.linalg.LinAlgError):
        return None


def _value(problem: Problem, fit: Fit) -> float:
    return fit.loss + float(problem.penalty.value(fit.weights))


def _optimum(search: Preconditioner, fit: Fit, minimum: Minimum) -> Optimum:
    problem = search.problem
    # The search minimises n·J.
    return Optimum(fit, _value(problem, fit), np.sqrt(problem.n) * search.as_weights(minimum.axes))


def _every_weight_is_settled(problem: Problem, optimum: Optimum, minimum: Minimum) -> bool:
    """A weight can be too small to move any score, and still be printed."""
    assert optimum.inverse_root is not None
    axes: Array = problem.features.scaled.to_raw @ optimum.inverse_root.reshape(*problem.shape, -1)
    doubt = minimum.radius / np.sqrt(problem.n) * np.hypot.reduce(np.abs(axes), axis=2)
    doubt += 1e-14 * np.abs(optimum.fit.weights) @ np.abs(problem.features.scaled.to_raw).T
    if not problem.features.independent:
        # The choice among tied weights is known only as well as the largest of them.
        doubt += 1e-12 * np.abs(optimum.fit.weights).max() * np.abs(problem.features.scaled.to_raw).sum(1)
        if problem.features.least_norm_in_doubt:
            return False
    return bool(np.all(doubt <= 1e-5 * np.abs(optimum.fit.raw)))


def _in_long_decimals(start: Preconditioner, barrier: float, effort: Effort) -> Optimum | NoMinimum | None:
    if not affordable(start.problem, effort):
        return None
    try:
        return with_enough_digits(partial(_carry_on, start, barrier, effort))
    except (Exhausted, np.linalg.LinAlgError):
        return None


def _carry_on(start: Preconditioner, barrier: float, effort: Effort) -> Optimum | NoMinimum:
    search = LongPreconditioner(start.problem, start.m, Barrier(barrier).curvature(start.m), effort)
    if (search.m < np.minimum(start.m - 5, 0)).any():
        # The margins could not be carried over, and some points have changed sides. Begin again.
        search, barrier = LongPreconditioner(start.problem, 0 * start.m, 0.0, effort), FIRST_BARRIER
    newton = Newton(search)
    ending = newton.with_barrier(barrier) if barrier else newton.minimise()
    if isinstance(ending, NoMinimum):
        return ending
    inverse_root = np.sqrt(search.problem.n) * search.as_weights(ending.axes)
    fit = search.polished_fit()
    return Optimum(fit, _value(search.problem, fit), inverse_root)
