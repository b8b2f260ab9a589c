"""The lines with which a script checks its numbers against gradlab's."""

import numpy as np

from gradlab.core.arrays import Array
from gradlab.core.data.dataset import Role
from gradlab.core.fit import Fit
from gradlab.core.problem import Problem
from gradlab.files.script.pieces import listed, piece
from gradlab.study.report import reported_weights


@np.errstate(all="ignore")
def comparison(problem: Problem, fit: Fit, cause: str) -> str:
    """Returns code that prints a warning, which begins with `cause`, if the script's fit is not `fit`."""
    weights = np.atleast_2d(reported_weights(problem, fit)).T
    validation = problem.error(fit, problem.data.rows(Role.VALIDATION))
    losses = [fit.loss] if validation is None else [fit.loss, validation]
    expected = np.array([*weights.flat, *losses], float)

    # A difference that is too small to show in any score does not count, even beside a weight of zero.
    size = max(np.abs(problem.targets).max(), 1e-150)
    weight_slack = np.repeat(1e-9 * size / _reaches(problem), weights.shape[1])
    slack = np.append(weight_slack, [1e-12 * size**2] * len(losses))
    slack = np.where(slack > 1e-6 * np.abs(expected), slack, 0)
    return piece(
        "report",
        "comparison",
        expected=_rounded(expected, digits=8),
        slack=_rounded(slack, digits=1) if slack.any() else "0",
        cause=cause,
    )


def _reaches(problem: Problem) -> Array:
    """Returns about how far a change of 1 in each weight can move a score."""
    if not problem.model.linear:
        return np.ones(problem.shape[1])
    return np.asarray(np.maximum(np.abs(problem.features.basis.r_factor).max(0), 1e-150))


def _rounded(values: Array, digits: int) -> str:
    return listed([float(f"{value:.{digits}g}") for value in values])
