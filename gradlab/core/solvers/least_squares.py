"""Least squares, with or without ridge: in the right coordinates the optimum is a projection."""

from dataclasses import replace
from decimal import getcontext, localcontext

import numpy as np

from gradlab.core.arrays import EPSILON, Array
from gradlab.core.features.coordinates import mismatch
from gradlab.core.fit import BasisFit, Fit
from gradlab.core.numerics import decimals
from gradlab.core.problem import Problem
from gradlab.core.solvers.effort import Effort
from gradlab.core.solvers.long_problem import LongProblem, products
from gradlab.core.solvers.reference import Optimum, Unknown

# Long arithmetic for the last digits of weights that are right anyway, and for weights in doubt.
_PRODUCTS_TO_POLISH, _PRODUCTS_TO_MEND = 500_000, 5_000_000


def applies(problem: Problem) -> bool:
    return problem.least_squares


def fitted_to(problem: Problem, targets: Array) -> BasisFit:
    """The fit is linear in y, so one solve serves a row of targets each."""
    return problem.fit_in_coordinates(problem.features.project(targets) @ problem.coordinates.coefficients)


def solve(problem: Problem, effort: Effort) -> Optimum | Unknown:
    fit: Fit = fitted_to(problem, problem.targets)
    if _size(fit.scores) < 4 * EPSILON * _size(problem.targets) and not problem.penalised.any():
        # Nothing of y lies along the columns but rounding.
        fit = problem.fit_at(np.zeros(problem.shape))
    checked = _residual_is_perpendicular(problem, fit)
    in_doubt = not checked or (effort.every_weight and _has_a_weight_in_doubt(problem, fit))
    if in_doubt and products(problem) <= min(_PRODUCTS_TO_MEND, effort.products):
        effort.products -= products(problem)
        fit = to_the_last_digit(problem, fit, _PRODUCTS_TO_MEND)
        checked = _residual_is_perpendicular(problem, fit)
    value = fit.loss + float(problem.penalty.value(fit.weights))
    if not checked:
        return Unknown(fit, value)
    return Optimum(fit, value, problem.curved_coordinates.weights / np.sqrt(2))


def _size(values: Array) -> float:
    return float(np.abs(values).max())


def _weight_scales(problem: Problem) -> Array:
    """How large each raw weight could be for targets of this size. Its rounding is a share of that."""
    per_coordinate = problem.features.scaled.to_raw @ problem.coordinates.weights
    return np.asarray(np.hypot.reduce(np.abs(per_coordinate), axis=1) * _size(problem.targets))


def _has_a_weight_in_doubt(problem: Problem, fit: Fit) -> bool:
    """One so small beside what it was computed from that it may be mostly rounding."""
    features, sizes = problem.features, np.abs(fit.weights)
    if not features.independent:
        columns = np.abs(features.scaled.r_factor).max(0)
        graded = columns.min() < 1e-4 * columns.max() and sizes.min() < 1e-7 * sizes.max()
        if graded or features.least_norm_in_doubt:
            return True
    if mismatch(features, problem.coordinates) > 1e-10:
        return True
    scales = np.maximum(_weight_scales(problem), sizes @ np.abs(features.scaled.to_raw).T)
    return bool((np.abs(fit.raw) < 1e-8 * scales).any())


def _residual_is_perpendicular(problem: Problem, fit: Fit) -> bool:
    """Xᵀr = λDw, column by column, as a share of the terms that are summed."""
    X, y = problem.features.X, problem.targets
    gap = (y - fit.scores) @ X / problem.n - problem.penalty.strength * fit.weights
    return bool(np.all(np.abs(gap) <= 1e-7 * np.abs(y).max() * np.abs(X).max(0) + 1e-300))


def to_the_last_digit(problem: Problem, fit: Fit, most_products: int = _PRODUCTS_TO_POLISH) -> Fit:
    """The same fit, with its weights from the normal equations in long decimals if the problem is small."""

    def solved() -> Fit:
        long = LongProblem(problem)
        u = decimals.solve(long.X.T @ long.X + long.ridge, long.X.T @ decimals.as_decimals(problem.y))[None]
        return long.fit(u)

    def compute() -> Fit:
        exact = solved()
        if not (np.abs(exact.raw) < 1e-30 * _weight_scales(problem)).any():
            return exact
        # A weight that is truly zero shrinks with more digits, and one that is only tiny does not.
        with localcontext(prec=2 * getcontext().prec):
            finer = solved()
        noise = np.abs(finer.raw) < np.where(exact.raw == 0, 1e-150, 1e-40 * np.abs(exact.raw))
        raw = np.where(noise, 0, finer.raw)
        return replace(finer, raw=raw) if raw.any() else problem.fit_at(raw)

    if products(problem) > most_products:
        return fit
    return decimals.with_enough_digits(compute) or fit
