"""The fit to show for a problem, even where separable classes leave J without a minimum."""

from contextlib import suppress

import numpy as np

from gradlab.core.arrays import Array
from gradlab.core.features.scaling import standard
from gradlab.core.fit import Fit, StandIn
from gradlab.core.numerics.pausing import pause
from gradlab.core.objective import Objective
from gradlab.core.penalties.ridge import Ridge
from gradlab.core.problem import Problem
from gradlab.core.settings import STAND_IN_RIDGE
from gradlab.core.solvers.reference import NoMinimum, Reference, Unknown

_MOST_STEPS = 200
# Newton's method has converged when a further step would lower J by less than this share of it.
_CONVERGED = 1e-11
_SHARES = np.array([0, 0.03, 0.1, 0.3, 1])


def fit_to_show(problem: Problem, reference: Reference) -> Fit | None:
    """The minimum; or the stand-in if there is none; or the best fit found if neither is known."""
    if isinstance(reference, NoMinimum):
        return stand_in(problem)
    if isinstance(reference, Unknown):
        return reference.best
    return reference.fit


def stand_in(problem: Problem, near: Fit | None = None) -> StandIn | None:
    """Returns the optimum with a small ridge on standardised terms, as a fit of `problem`.

    `near` is the fit of a problem with the same terms. Starting there saves steps.
    """
    # Once in a great while LAPACK fails to converge on a finite matrix.
    with suppress(np.linalg.LinAlgError), np.errstate(all="ignore"):
        return _among_components(problem, near)
    return None


def _among_components(problem: Problem, near: Fit | None) -> StandIn | None:
    """Searches among the principal components of the terms, of which there are never more than points.

    That is enough, because ridge gives no weight to a direction in which the points do not vary.
    """
    basis = problem.features.basis
    scaled = standard(basis)
    first, others = basis.constants, basis.terms.besides_intercept
    left, sizes, directions = np.linalg.svd(scaled.r_factor[first:, others], full_matrices=False)
    components = left * sizes
    X = np.column_stack([np.ones((problem.n, first)), basis.values[first:].T @ components])
    strength = np.append(np.zeros(first), np.full(len(sizes), STAND_IN_RIDGE / problem.n))
    start = np.zeros((problem.outputs, X.shape[1]))
    if near:
        standardised = near.raw @ scaled.from_raw.T
        start = np.hstack([standardised[:, ~others], standardised[:, others] @ directions.T])
    ridge = Ridge(strength)
    objective = Objective(X, problem.targets, problem.model, problem.loss, ridge, offset=problem.offset)
    found = _newton(objective, start)
    if found is None:
        return None
    intercepts, rest = found[:, :first], found[:, first:]
    coefficients = np.hstack([intercepts, rest @ components.T])
    standardised = np.empty(problem.shape)
    standardised[:, ~others] = intercepts
    standardised[:, others] = rest @ directions
    raw = standardised @ scaled.to_raw.T
    weights = raw @ problem.features.scaled.from_raw.T
    return StandIn(problem.loss, basis, problem.targets, weights, raw, coefficients)


def _newton(objective: Objective, start: Array) -> Array | None:
    """Returns the minimum by Newton's method, halving each step until it lowers J. None if that fails."""
    # Adding one number to all of softmax's scores changes nothing, so the search leaves that direction out.
    contrasts = objective.loss.link.contrasts(len(start))
    # Another sample's fit is too sure of its boundary, so it is often best to start from a share of it.
    starts = _SHARES[:, None, None] * (contrasts @ contrasts.T @ start)
    w = starts[objective.value(starts).argmin()]
    value = objective.value(w)
    for _ in range(_MOST_STEPS):
        pause()
        gradient = objective.gradient(w)
        solved = np.linalg.solve(_hessian(objective, w, contrasts), (contrasts.T @ gradient).ravel())
        step = contrasts @ solved.reshape(-1, w.shape[1])
        if np.vdot(gradient, step) < _CONVERGED * value:
            return np.asarray(w - step)
        while (lower := objective.value(w - step)) > value:
            step /= 2
        w = w - step
        value = lower
    return None


def _hessian(objective: Objective, w: Array, contrasts: Array) -> Array:
    """Returns the second derivatives of J along the contrasts, which have the same ridge as the outputs."""
    X, y, model, loss = objective.X, objective.y, objective.model, objective.loss
    z = objective.scores(w)
    dzz = contrasts.T @ np.tensordot(contrasts.T, loss.curvature(z, y), axes=1)
    hessian = model.hessian(w, X, contrasts.T @ loss.gradient(z, y), dzz / len(X))
    # The intercepts have no ridge, and no curvature either once every point is certain.
    ridge = objective.penalty.curvature(contrasts.T @ w).ravel() + 1e-12
    hessian[np.diag_indices_from(hessian)] += ridge
    return hessian
