"""Reported weights to the last digit: the normal equations in decimals long enough for any conditioning."""

from decimal import Decimal, localcontext

import numpy as np

from gradlab.core.arrays import Array
from gradlab.core.solution import Solution
from gradlab.core.terms import expand

# About a quarter of a second. Larger problems keep the float64 answer.
_MOST_PRODUCTS = 500_000


def reported_weights(solution: Solution) -> Array:
    """The optimum in the data's units. Too slow for a drag."""
    assert solution.optimum
    problem, terms = solution.problem, solution.problem.shape[1]
    scaled_penalty = problem.settings.ridge > 0 and problem.settings.scaling != "raw"
    affordable = (problem.n + terms) * terms**2 <= _MOST_PRODUCTS
    if not (problem.model.quadratic and problem.unique and affordable) or scaled_penalty:
        return solution.optimum.fit.raw
    digits_lost = np.log10(solution.bound.largest) - np.log10(solution.bound.smallest)
    with localcontext(prec=120 + 2 * int(digits_lost) + 20 * problem.settings.degree):
        # The shortest decimal that gives each float is what the user's file said.
        decimal = np.frompyfunc(lambda value: Decimal(repr(value)), 1, 1)
        design = np.asarray(np.frompyfunc(Decimal, 1, 1)(expand(decimal(problem.x), problem.settings.degree)))
        system = design.T @ np.column_stack([design, decimal(problem.y)])
        system[:, :-1] += np.diag(decimal(problem.penalised * problem.settings.ridge))
        for k in range(terms):
            row = system[k] / system[k, k]
            system -= np.outer(system[:, k], row)
            system[k] = row
        return np.array([system[:, -1]], float)
