"""The fits of a series are alike, so each one starts from the one before it."""

from gradlab.core.fit import Fit
from gradlab.core.problem import Problem
from gradlab.core.solvers import maximum_likelihood
from gradlab.core.solvers.reference import Optimum, Reference, Unknown
from gradlab.core.solvers.stand_in import fit_to_show, stand_in
from gradlab.core.solvers.table import find_reference


class Neighbours:
    """Solves one problem after another, for their scores. All must have the same features."""

    def __init__(self) -> None:
        self._latest: Fit | None = None
        # Whether the latest search for a minimum ended without a verified answer.
        self.unverified = False

    def reference(self, problem: Problem) -> Reference:
        """Returns what is known of the problem's minimum."""
        found = find_reference(problem, every_weight=False, near=self._near(problem))
        self._latest = found.fit if isinstance(found, Optimum) else None
        self.unverified = isinstance(found, Unknown)
        return found

    def best_fit(self, problem: Problem) -> Fit | None:
        """Returns the fit that the cards would show. For separable classes that is the stand-in."""
        return fit_to_show(problem, self.reference(problem))

    def quick_fit(self, problem: Problem) -> Fit | None:
        """Returns the stand-in wherever the classes might be separable, without finding out if they are."""
        if problem.penalised.any() or not maximum_likelihood.applies(problem):
            return self.best_fit(problem)
        self._latest = stand_in(problem, self._near(problem))
        return self._latest

    def _near(self, problem: Problem) -> Fit | None:
        """Returns the latest fit, unless it has another number of classes."""
        alike = self._latest and len(self._latest.targets) == problem.outputs
        return self._latest if alike else None
