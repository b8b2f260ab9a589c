"""The normal equations as written on the blackboard, in float64. Squaring X squares its condition number."""

import numpy as np

from gradlab.core.arrays import Array
from gradlab.core.fit import Fit
from gradlab.core.problem import Problem


def normal_equations(problem: Problem) -> tuple[Array, Array]:
    """XᵀX + λD and Xᵀy."""
    design = problem.design
    return design.T @ design + np.diag(problem.penalised * problem.settings.ridge), design.T @ problem.y


def solve_normal_equations(problem: Problem) -> Fit | None:
    """None if the matrix comes out singular."""
    try:
        weights = np.asarray(np.linalg.solve(*normal_equations(problem)))
    except np.linalg.LinAlgError:
        return None
    return problem.fit_at(weights[None]) if np.isfinite(weights).all() else None
