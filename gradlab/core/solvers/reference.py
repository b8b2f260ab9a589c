"""The optimum w*, found directly: by projection for least squares, by Newton's method for classifiers."""

from dataclasses import dataclass

import numpy as np

from gradlab.core.arrays import Array
from gradlab.core.fit import Fit
from gradlab.core.problem import Problem
from gradlab.core.solvers.newton import Likeliest


@dataclass(frozen=True)
class Optimum:
    """Of many minimisers, the one of least norm. `value` is J*."""

    fit: Fit
    value: float


@dataclass(frozen=True)
class Separation:
    """J keeps falling far out along `heading`. If `complete`, it falls to zero."""

    complete: bool
    heading: Array


def solve_exactly(problem: Problem) -> Optimum | Separation:
    if problem.model.quadratic:
        v = problem.aim[:, : problem.rank] @ problem.coordinates.visible
        fit = problem.fit_in_coordinates(v)
        return Optimum(fit, fit.loss + float(np.square(v @ problem.coordinates.penalty.T).sum()))
    search = Likeliest(problem)
    ending, fit = search.minimise(), search.fit()
    return (
        Optimum(fit, search.value) if ending == "optimum" else Separation(ending == "complete", fit.weights)
    )
