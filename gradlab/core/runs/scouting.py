"""The curvature by which a nonlinear formula's usual η is chosen.

Such a J has no bound L on its curvature, which can differ a millionfold between the start and the valley.
So a few steps scout ahead, and the greatest curvature that they meet stands in for L. It guarantees nothing.
"""

import numpy as np

from gradlab.core.arrays import Array
from gradlab.core.objective import Objective
from gradlab.core.problem import Problem

_STEPS = 12
# A step that lowers J is followed by a longer one, and one that does not is tried again shorter.
_GROWTH = 4
_MOST_POINTS = 5000


@np.errstate(all="ignore")
def scouted_curvature(problem: Problem, start: Array) -> float:
    """Return the greater of the curvatures at the start and a few steps downhill from it."""
    J = problem.objective.on(np.arange(0, problem.n, 1 + problem.n // _MOST_POINTS))
    at_the_start = _curvature(J, start)
    w, value, eta = start, J.value(start), 1 / (at_the_start or 1.0)
    for _ in range(_STEPS):
        following = w - eta * J.gradient(w)
        if (lower := J.value(following)) < value:
            w, value, eta = following, lower, eta * _GROWTH
        else:
            eta /= _GROWTH
    return max(at_the_start, _curvature(J, w)) or 1.0


def _curvature(J: Objective, w: Array) -> float:
    """Return the largest size of an eigenvalue of the Hessian, or 0 if it is undefined."""
    z = J.scores(w)
    # The loss is taken at its most curved, because a flat part of it says nothing about the rest.
    steepest = np.eye(len(z))[:, :, None] * np.full(z.shape[-1], J.loss.curvature_bound or 2.0)
    hessian = J.model.hessian(w, J.X, J.loss.gradient(z, J.y), steepest) / len(J.X)
    hessian += np.diag(J.penalty.curvature(w).ravel())
    return float(np.linalg.norm(hessian, 2)) if np.isfinite(hessian).all() else 0.0
