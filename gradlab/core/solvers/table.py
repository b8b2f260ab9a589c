"""The exact solvers, and where each applies. Descent needs none of them."""

from collections.abc import Callable
from contextlib import suppress

from numpy.linalg import LinAlgError

from gradlab.core.problem import Problem
from gradlab.core.solvers import kinks, least_squares, maximum_likelihood
from gradlab.core.solvers.effort import Effort
from gradlab.core.solvers.reference import Reference, Unknown

SOLVERS: tuple[tuple[Callable[[Problem], bool], Callable[[Problem, Effort], Reference]], ...] = (
    (least_squares.applies, least_squares.solve),
    (maximum_likelihood.applies, maximum_likelihood.solve),
    (kinks.applies, kinks.solve),
)


def find_reference(problem: Problem, effort: Effort | None = None) -> Reference:
    for applies, solve in SOLVERS:
        if applies(problem):
            # Once in a great while LAPACK fails to converge on a finite matrix.
            with suppress(LinAlgError):
                return solve(problem, effort or Effort())
    return Unknown()
