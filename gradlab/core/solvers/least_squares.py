"""Reported weights to the last digit: the normal equations in decimals long enough for any conditioning."""

from decimal import localcontext

import numpy as np

from gradlab.core.arrays import Array
from gradlab.core.numerics.decimals import as_decimals, long_design, solve
from gradlab.core.solvers.solution import Solution

# About a quarter of a second. Larger problems keep the float64 answer.
_MOST_PRODUCTS = 500_000


def reported_weights(solution: Solution) -> Array:
    """The optimum in the data's units. Too slow for a drag."""
    assert solution.optimum
    problem, terms = solution.problem, solution.problem.shape[1]
    scaled_penalty = problem.settings.ridge > 0 and problem.settings.scaling != "raw"
    affordable = (problem.n + terms) * terms**2 <= _MOST_PRODUCTS
    if not (problem.model.quadratic and problem.unique and affordable) or scaled_penalty:
        fit = solution.optimum.fit
        # Undoing a scaling finds the bias as a difference of huge numbers. It is also just the score at zero.
        bias = (
            fit.raw[:, :1]
            if problem.settings.scaling == "raw"
            else fit.scores_at(np.zeros_like(problem.x[:1]))
        )
        return np.hstack([bias, fit.raw[:, 1:]])
    digits_lost = np.log10(solution.bound.largest) - np.log10(solution.bound.smallest)
    with localcontext(prec=120 + 2 * int(digits_lost) + 20 * problem.settings.degree):
        design = long_design(problem.x, problem.settings.degree)
        matrix = design.T @ design + np.diag(as_decimals(problem.penalised * problem.settings.ridge))
        return np.array(solve(matrix, design.T @ as_decimals(problem.y[:, None])).T, float)
