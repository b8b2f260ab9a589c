"""The fit to show for a problem, even where separable classes leave J without a minimum."""

from gradlab.core.fit import BasisFit, Fit, StandIn
from gradlab.core.problem import Problem
from gradlab.core.solvers.effort import Effort
from gradlab.core.solvers.reference import NoMinimum, Optimum, Reference, Unknown
from gradlab.core.solvers.table import find_reference


def stand_in(problem: Problem) -> StandIn | None:
    """The optimum with a small ridge, as a fit of `problem`. None if that optimum cannot be verified."""
    ridged = Problem(problem.data, problem.settings.for_stand_in())
    found = find_reference(ridged, Effort(every_weight=False, products=0))
    if not (isinstance(found, Optimum) and isinstance(found.fit, BasisFit)):
        return None
    # The function is the same. Only the weights that descent sees depend on the problem's own scaling.
    raw = found.fit.raw
    weights = raw @ problem.features.scaled.from_raw.T
    return StandIn(
        problem.loss, problem.features.basis, problem.targets, weights, raw, found.fit.coefficients
    )


def fit_to_show(problem: Problem, reference: Reference) -> Fit | None:
    """The minimum; or the stand-in if there is none; or the best fit found if neither is known."""
    if isinstance(reference, NoMinimum):
        return stand_in(problem)
    if isinstance(reference, Unknown):
        return reference.best
    return reference.fit
