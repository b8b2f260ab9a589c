"""Cross-entropy on a linear model, with or without ridge: Newton's method in float64."""

from collections.abc import Iterator
from itertools import chain

import numpy as np

from gradlab.core.fit import Fit
from gradlab.core.losses.cross_entropy import CrossEntropy
from gradlab.core.penalties.ridge import Ridge
from gradlab.core.problem import Problem
from gradlab.core.solvers.known_digits import Minimum, to_known_digits
from gradlab.core.solvers.newton import Newton
from gradlab.core.solvers.reference import NoMinimum, Optimum, Reference, Unknown
from gradlab.core.solvers.search import Search, coordinates_for, in_the_basis, in_the_weights


def applies(problem: Problem) -> bool:
    return problem.model.linear and isinstance(problem.loss, CrossEntropy) and type(problem.penalty) is Ridge


@np.errstate(all="ignore")
def solve(problem: Problem, every_weight: bool, near: Fit | None) -> Reference:
    """Returns what the searches have verified, or else the best fit that they have found."""
    minima: list[Minimum] = []
    found: list[Fit] = []
    searches = _searches(problem)
    if not every_weight:
        searches = chain(_hurried_searches(problem, near), searches)
    for search in searches:
        ending = Newton(search, every_weight=every_weight).minimise()
        if isinstance(ending, NoMinimum):
            return ending
        found.append(search.fit())
        if ending:
            minima.append(ending)
            if not (every_weight and ending.missing_digits):
                break
    if minima:
        minimum = min(minima, key=lambda minimum: minimum.missing_digits)
        if fit := to_known_digits(problem, minimum) if every_weight else minimum.fit:
            return Optimum(fit, _value(problem, fit), minimum.inverse_root)
    best = min(found, key=lambda fit: _value(problem, fit))
    return Unknown(best, _value(problem, best))


def _hurried_searches(problem: Problem, near: Fit | None) -> Iterator[Search]:
    """Yields the searches with short cuts, each starting where the one before it gave up."""
    for search in _searches(problem):
        search.hurry(near)
        yield search
        near = search.fit()


def _searches(problem: Problem) -> Iterator[Search]:
    """Yields a search, and then others that lose their digits in other places."""
    first = in_the_basis(problem, problem.coordinates)
    yield first
    if problem.unique and problem.settings.scaling != "whiten":
        yield in_the_weights(problem)
    # Where ridge alone keeps the classes from separating, the points end with almost no curvature.
    curvature = float(np.mean(first.own * first.rivals))
    if problem.penalised.any() and 1e-250 < curvature < 1e-3:
        yield in_the_basis(problem, coordinates_for(problem, curvature))


def _value(problem: Problem, fit: Fit) -> float:
    return fit.loss + float(problem.penalty.value(fit.weights))
