"""Double descent: the error on new points can fall again once a model has more weights than points."""

import numpy as np

from gradlab.core.problem import Problem


def interpolation_threshold(problem: Problem) -> int | None:
    """Return the lowest degree at which the exact fit passes through the training points, whatever their y.

    It is None where no degree is sure to do that: for classes, with a penalty, or if two points share an x.
    """
    terms = problem.features.map
    if not terms.tame_past_interpolation or problem.link.classifies or problem.settings.ridge:
        return None
    # The intercept is a weight too, so this degree has as many weights as points.
    degree = problem.n - 1
    if degree > terms.most_degree or len(np.unique(problem.x)) < problem.n:
        return None
    return degree
