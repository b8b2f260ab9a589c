"""The normal equations as written on the blackboard, in float64. Squaring X squares its condition number."""

import numpy as np

from gradlab.core.arrays import Array
from gradlab.core.fit import Fit
from gradlab.core.problem import Problem


def normal_equations(problem: Problem) -> tuple[Array, Array]:
    """XᵀX + λD and Xᵀy."""
    X = problem.features.X
    return X.T @ X + np.diag(problem.penalised * problem.settings.ridge), X.T @ problem.net_targets[0]


def solve_normal_equations(problem: Problem) -> Fit | None:
    """None if the matrix comes out singular."""
    try:
        weights = np.asarray(np.linalg.solve(*normal_equations(problem)))
    except np.linalg.LinAlgError:
        return None
    return problem.fit_at(weights[None]) if np.isfinite(weights).all() else None


@np.errstate(all="ignore")
def relative_error(problem: Problem, fit: Fit, true: Fit) -> float:
    """The worst error of a weight or of the predictions, as a share of the true value.

    A weight too small to show in any prediction is measured against the least that would.
    """
    size = np.abs(problem.y).max() or 1.0
    reach = np.abs(problem.features.basis.r_factor).max(0)
    weights = np.abs(fit.raw - true.raw) * reach / np.maximum(np.abs(true.raw) * reach, 1e-6 * size)
    return float(np.nan_to_num(max(weights.max(), np.abs(fit.scores - true.scores).max() / size), nan=np.inf))
