"""The exact solvers, and where each applies. Descent needs none of them."""

from collections.abc import Callable
from contextlib import suppress

from numpy.linalg import LinAlgError

from gradlab.core.fit import Fit
from gradlab.core.problem import Problem
from gradlab.core.solvers import kinks, least_squares, maximum_likelihood
from gradlab.core.solvers.reference import Optimum, Reference, Tie, Unknown

# A solver takes the problem, `every_weight`, and a fit to start from, which it is free to ignore.
Solver = Callable[[Problem, bool, Fit | None], Reference]

SOLVERS: tuple[tuple[Callable[[Problem], bool], Solver], ...] = (
    (least_squares.applies, least_squares.solve),
    (maximum_likelihood.applies, maximum_likelihood.solve),
    (kinks.applies, kinks.solve),
)


def find_reference(problem: Problem, *, every_weight: bool = True, near: Fit | None = None) -> Reference:
    """Returns what is known of the problem's minimum.

    Where only a fit's scores are used, `every_weight=False` skips the work on weights too small to move one.
    `near` is the fit of a similar problem. Starting there saves steps, and the result passes the same checks.
    """
    for applies, solve in SOLVERS:
        if applies(problem):
            # Once in a great while LAPACK fails to converge on a finite matrix.
            with suppress(LinAlgError):
                return _unless_in_doubt(problem, solve(problem, every_weight, near))
    return Unknown()


def _unless_in_doubt(problem: Problem, reference: Reference) -> Reference:
    """Without a penalty, J may be lower along a direction that rounding has hidden from the solver."""
    in_doubt = problem.features.basis.rank_in_doubt and not problem.penalised.any()
    if in_doubt and isinstance(reference, Optimum | Tie):
        return Unknown(reference.fit, reference.value)
    return reference
