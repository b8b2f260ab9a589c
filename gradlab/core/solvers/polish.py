"""The last digits of a least-squares fit, from the normal equations in long decimals."""

from dataclasses import replace
from decimal import getcontext, localcontext

import numpy as np

from gradlab.core.arrays import Array
from gradlab.core.features.long import LongFeatures
from gradlab.core.fit import Fit
from gradlab.core.numerics.decimals import as_decimals, as_floats, solve, with_enough_digits
from gradlab.core.problem import Problem

# A product takes about 0.2 µs. Work is counted and not timed, so that every machine gives the same answer.
_MOST_PRODUCTS = 500_000


def to_the_last_digit(problem: Problem, fit: Fit, most_products: int = _MOST_PRODUCTS) -> Fit:
    """Returns the least-squares fit with every digit right, or `fit` itself if that is too much work."""
    products = (problem.n + problem.shape[1]) * problem.shape[1] * problem.features.rank
    if products > most_products or not _has_a_long_form(problem):
        return fit
    return with_enough_digits(lambda: _with_exact_zeros(problem)) or fit


def weight_scales(problem: Problem) -> Array:
    """Returns how large each raw weight could be for targets of this size. Rounding is a share of that."""
    per_coordinate = problem.features.scaled.to_raw @ problem.coordinates.weights
    return np.asarray(np.hypot.reduce(np.abs(per_coordinate), axis=1) * np.abs(problem.targets).max())


def _has_a_long_form(problem: Problem) -> bool:
    if not problem.features.map.exact_in_decimals:
        return False
    if problem.settings.scaling == "whiten" and problem.penalised.any():
        # Whitening mixes a constant column with the bias, which `LongFeatures` does not follow.
        constant_columns = problem.shape[1] - len(problem.features.scaled.standardised)
        return constant_columns <= 1
    return True


def _with_exact_zeros(problem: Problem) -> Fit:
    """A weight that is truly zero shrinks with more digits, and one that is only tiny does not."""
    fit = _solved(problem)
    if not (np.abs(fit.raw) < 1e-30 * weight_scales(problem)).any():
        return fit
    with localcontext(prec=2 * getcontext().prec):
        finer = _solved(problem)
    is_zero = np.abs(finer.raw) < np.where(fit.raw == 0, 1e-150, 1e-40 * np.abs(fit.raw))
    raw = np.where(is_zero, 0, finer.raw)
    return replace(finer, raw=raw) if raw.any() else problem.fit_at(raw)


def _solved(problem: Problem) -> Fit:
    """Solves (XᵀX + λM)u = Xᵀy at the present precision. The unknowns u are those of `LongFeatures`."""
    features = problem.features
    whitened = problem.settings.scaling == "whiten"
    free_bias = bool(problem.penalised.any() and not problem.penalised[0])
    long = LongFeatures(features.basis, features.scaled.standardised, free_bias)
    matrix = long.X.T @ long.X
    if problem.penalised.any():
        matrix = matrix + as_decimals(problem.settings.ridge) * long.norm_matrix(whitened, free_bias)
    u = solve(matrix, long.X.T @ as_decimals(problem.y))[None]
    coefficients = features.project(as_floats(u @ long.X.T))
    weights = coefficients @ features.scaled.functions.T if whitened else as_floats(long.weights(u))
    return replace(problem.linear_fit(weights, coefficients), raw=as_floats(long.raw(u)))
