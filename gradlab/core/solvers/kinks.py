"""Convex problems with kinks: absolute error, Huber's loss and the lasso."""

from collections.abc import Callable

import numpy as np

from gradlab.core.arrays import Array, plus_offset
from gradlab.core.fit import Fit
from gradlab.core.losses.cross_entropy import CrossEntropy
from gradlab.core.losses.squared import SquaredError
from gradlab.core.penalties.lasso import Lasso
from gradlab.core.penalties.ridge import Ridge
from gradlab.core.problem import Problem
from gradlab.core.solvers.interior_point import minimise
from gradlab.core.solvers.piecewise import Piecewise, Verified, minimise_from
from gradlab.core.solvers.reference import Optimum, Tie, Unknown

_FURTHEST = 1e6
# Terms this much larger than their sum give the scores less accurately than the basis does.
_MOST_CANCELLING = 1e5


def applies(problem: Problem) -> bool:
    known = problem.loss.kink or isinstance(problem.loss, SquaredError | CrossEntropy)
    return problem.convex and bool(known) and isinstance(problem.penalty, Ridge | Lasso)


@np.errstate(all="ignore")
def solve(problem: Problem, every_weight: bool, near: Fit | None) -> Optimum | Tie | Unknown:
    """Returns what is known of the minimum, trying first the kinks that hold `near`."""
    F = _piecewise(problem, problem.features.basis.values.T @ problem.coordinates.coefficients)
    # The absolute error's kinks are at single points, and a neighbour does not tell which.
    has_curvature = not problem.loss.kink or problem.loss.kink.softness > 0
    if near and has_curvature:
        start = problem.place_of(near.scores_at(problem.x), problem.coordinates).ravel()
        if isinstance(reference := _reference(problem, minimise_from(F, start)), Optimum):
            return reference
    return _reference(problem, minimise(F))


def _reference(problem: Problem, found: Verified | None) -> Optimum | Tie | Unknown:
    coordinates, outputs = problem.coordinates, problem.shape[0]
    # Checks are relative to the size of v, and mean nothing once that has run away from the scores needed.
    if not found or np.abs(found.v).max() > _FURTHEST * (np.abs(problem.net_targets).max() or 1.0):
        return Unknown()
    v = found.v.reshape(outputs, -1)
    weights, coefficients = v @ coordinates.weights.T, v @ coordinates.coefficients.T
    if isinstance(problem.penalty, Lasso):
        zero = np.zeros(problem.shape, bool)
        zero[:, problem.penalised] = found.at_kink[-outputs * problem.penalised.sum() :].reshape(outputs, -1)
        weights[zero] = 0
    fit = problem.linear_fit(weights, coefficients)
    value = fit.loss + float(problem.penalty.value(weights))
    # The weights must really give these scores. With no penalty they may cancel, as powers of years do.
    R, size = (
        problem.features.scaled.r_factor,
        max(np.abs(coefficients).max(), 1e-6 * np.abs(problem.net_targets).max()),
    )
    cancelling = 0.0 if problem.penalised.any() else 1e-11 * (np.abs(weights) @ np.abs(R).T).max()
    if not np.abs(weights @ R.T - coefficients).max() <= 1e-6 * size + cancelling:
        return Unknown(fit, value)
    if not weights.all() and (np.abs(weights) @ np.abs(R).T).max() < _MOST_CANCELLING * size:
        # A term whose weight is exactly 0 should leave no trace of rounding in the scores.
        fit = problem.linear_fit(weights)
    if found.tied is False:
        return Optimum(fit, value, None)
    return Tie(fit, value) if found.tied and _can_tie(problem) else Unknown(fit, value)


def _can_tie(problem: Problem) -> bool:
    """Otherwise J only looked level because its curvature was lost to rounding."""
    if isinstance(problem.penalty, Ridge) and problem.penalised.all():
        return False
    return bool(problem.loss.kink) or not problem.features.independent or problem.shape[0] % 2 == 0


def _piecewise(problem: Problem, X: Array) -> Piecewise:
    """In the problem's coordinates v, whose scores are Xv."""
    terms = []
    if problem.loss.kink:
        slope, softness = problem.loss.kink
        # Without an intercept, all the terms can be 0 at a point. No weight then changes that point's loss.
        reached = np.abs(problem.features.basis.values).max(0) > 1e-14
        terms.append((X[reached], problem.net_targets[0, reached], slope / problem.n, softness))
    if isinstance(problem.penalty, Lasso):
        rows = np.kron(np.eye(problem.shape[0]), problem.coordinates.weights[problem.penalised])
        terms.append((rows.astype(float), np.zeros(len(rows)), problem.penalty.strength.max(), 0.0))
    A = np.vstack([rows for rows, *_ in terms])
    b, c, gamma = (
        np.concatenate([np.broadcast_to(term[k], len(term[0])) for term in terms]) for k in (1, 2, 3)
    )
    lengths = np.hypot.reduce(np.abs(A), axis=1)
    return Piecewise(
        _smooth_part(problem, X), A / lengths[:, None], b / lengths, c * lengths, gamma / lengths
    )


def _smooth_part(problem: Problem, X: Array) -> Callable[[Array], tuple[Array, Array, float]]:
    outputs, coordinates, loss, y = problem.shape[0], problem.coordinates, problem.loss, problem.targets
    fixed = np.zeros((outputs * X.shape[1],) * 2)
    if isinstance(problem.penalty, Ridge):
        fixed = 2 * coordinates.penalty.T @ coordinates.penalty
    elif outputs > 1 and not problem.penalised.all():
        # Adding one number to every bias changes nothing, so hold their sum at zero.
        bias = coordinates.weights[problem.features.map.intercept]
        total = np.tile(bias / np.linalg.norm(bias), outputs)
        fixed = 0.01 * np.outer(total, total)

    def smooth(v: Array) -> tuple[Array, Array, float]:
        gradient = fixed @ v
        if loss.kink:
            return gradient, fixed, float(np.abs(gradient).max())
        w = v.reshape(outputs, -1)
        z = plus_offset(w @ X.T, problem.offset)
        dz = loss.gradient(z, y)
        hessian = problem.model.hessian(w, X, dz, loss.curvature(z, y)) / len(X)
        return gradient + (dz @ X).ravel() / len(X), fixed + hessian, float(np.abs(dz).mean())

    return smooth
