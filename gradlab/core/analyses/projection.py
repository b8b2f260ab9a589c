"""Least squares as geometry: y, Xw and the residual in three dimensions of the space of n values."""

from dataclasses import dataclass

import numpy as np

from gradlab.core.arrays import Array, minus_offset
from gradlab.core.fit import Fit
from gradlab.core.problem import Problem


@dataclass(frozen=True)
class Projection:
    """Vectors whose first two coordinates lie in X's column space and whose third is normal to it.

    Up to two independent columns, all lengths and angles are true. With more, the floor is the plane through
    the constant column and y's projection, and what is off that plane is left out (`exact` is false).
    """

    y: Array
    fitted: Array
    columns: Array
    exact: bool
    # The angle between the residual and Xw, in degrees; None if either vanishes.
    angle: float | None
    alignment: Array
    """Xᵀr, for r = Xw − y."""


@np.errstate(all="ignore")
def project(problem: Problem, fit: Fit) -> Projection:
    y, fitted = problem.net_targets[0], minus_offset(fit.scores[0], problem.offset)
    shadow = problem.features.project(y)
    floor = np.eye(2, problem.features.rank)
    if problem.features.rank > 2 and np.linalg.norm(shadow[1:]):
        floor[1, 1:] = shadow[1:] / np.linalg.norm(shadow[1:])
    height = np.linalg.norm(y - shadow @ problem.features.basis.values)
    scale = np.sqrt(problem.n)
    residual = fitted - y
    lengths = np.linalg.norm(residual), np.linalg.norm(fitted)
    visible = min(lengths) > 1e-9 * np.linalg.norm(y) and np.isfinite(lengths[0] * lengths[1])
    cosine = residual @ fitted / (lengths[0] * lengths[1])
    columns = scale * (floor @ problem.features.scaled.r_factor[:, :2]).T
    return Projection(
        np.append(scale * floor @ shadow, height),
        np.append(scale * floor @ problem.features.project(fitted), 0),
        np.pad(columns if problem.features.rank <= 2 else columns[:1], ((0, 0), (0, 1))),
        problem.features.rank <= 2,
        float(np.degrees(np.arccos(np.clip(cosine, -1, 1)))) if visible else None,
        problem.features.X.T @ residual,
    )
