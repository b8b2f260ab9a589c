"""Least squares, with or without ridge: in the right coordinates the optimum is a projection."""

import numpy as np

from gradlab.core.arrays import EPSILON, Array, minus_offset
from gradlab.core.features.coordinates import mismatch
from gradlab.core.fit import BasisFit, Fit
from gradlab.core.problem import Problem
from gradlab.core.solvers.polish import to_the_last_digit, weight_scales
from gradlab.core.solvers.reference import Optimum, Unknown

# A fit that is in doubt may take about a second of long decimals, and one of a series a fiftieth of that.
_PRODUCTS_TO_MEND = 5_000_000
_PRODUCTS_IN_A_SERIES = 100_000


def applies(problem: Problem) -> bool:
    return problem.least_squares


def fitted_to(problem: Problem, targets: Array) -> BasisFit:
    """The fit is linear in y, so one solve serves a row of targets each."""
    projected = problem.features.project(minus_offset(targets, problem.offset))
    return problem.fit_in_coordinates(projected @ problem.coordinates.coefficients)


def solve(problem: Problem, every_weight: bool, near: Fit | None) -> Optimum | Unknown:
    """Returns the optimum, once its residual has been checked to be perpendicular to the columns of X."""
    fit: Fit = fitted_to(problem, problem.targets)
    weighted = minus_offset(fit.scores, problem.offset)
    if _size(weighted) < 4 * EPSILON * _size(problem.net_targets) and not problem.penalised.any():
        # Nothing of y lies along the columns but rounding.
        fit = problem.fit_at(np.zeros(problem.shape))
    checked = _residual_is_perpendicular(problem, fit)
    if not checked or (every_weight and _has_a_weight_in_doubt(problem, fit)):
        most_products = _PRODUCTS_TO_MEND if every_weight else _PRODUCTS_IN_A_SERIES
        fit = to_the_last_digit(problem, fit, most_products=most_products)
        checked = _residual_is_perpendicular(problem, fit)
    value = fit.loss + float(problem.penalty.value(fit.weights))
    if not checked:
        return Unknown(fit, value)
    return Optimum(fit, value, problem.curved_coordinates.weights / np.sqrt(2))


def _size(values: Array) -> float:
    return float(np.abs(values).max())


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
    scales = np.maximum(weight_scales(problem), sizes @ np.abs(features.scaled.to_raw).T)
    return bool((np.abs(fit.raw) < 1e-8 * scales).any())


def _residual_is_perpendicular(problem: Problem, fit: Fit) -> bool:
    """Xᵀ(y − Xw) = λDw, column by column, as a share of the terms that are summed."""
    X, y = problem.features.X, problem.targets
    gap = (y - fit.scores) @ X / problem.n - problem.penalty.strength * fit.weights
    size = max(_size(y), _size(problem.net_targets))
    return bool(np.all(np.abs(gap) <= 1e-7 * size * problem.features.column_sizes + 1e-300))
