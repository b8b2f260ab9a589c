"""The many fits behind one card, such as a sweep, a cross-validation or a learning curve."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from gradlab.core.analyses.measures import Measure
from gradlab.core.data.dataset import Dataset, Role
from gradlab.core.fit import Fit, StandIn
from gradlab.core.problem import Problem
from gradlab.core.settings import ModelSettings
from gradlab.core.solvers.stand_in import fit_to_show
from gradlab.core.solvers.table import find_reference
from gradlab.text.refusals import OneClass, Refusal

Fitter = Callable[[Problem], Fit | None]


def best_fit(problem: Problem) -> Fit | None:
    """The fit that the cards would show for this problem. For separable classes that is the stand-in."""
    return fit_to_show(problem, find_reference(problem, every_weight=False))


@dataclass(frozen=True)
class Trial:
    """A model's errors on the points that it learnt from and on the validation points.

    Both are NaN if it has no fit. `scored` counts the validation points, and `left_out` those of them
    that have a class or a level which no training point has.
    """

    training: float = np.nan
    validation: float = np.nan
    scored: int = 0
    left_out: int = 0
    by_stand_in: bool = False
    # These are the errors of the best fit found, which may not be the minimum.
    unverified: bool = False

    @property
    def failed(self) -> bool:
        """Whether there were points to score and no fit to score them."""
        return bool(self.scored and np.isnan(self.validation))


@dataclass(frozen=True, eq=False)
class Refit:
    """A model fitted to some of the points. `fit` is None if it could not be."""

    problem: Problem | None
    fit: Fit | None
    scored: int
    left_out: int

    def trial(self, measure: Measure) -> Trial:
        if not (self.problem and self.fit):
            return Trial(scored=self.scored, left_out=self.left_out)
        errors = [measure.of(self.problem, self.fit, role) for role in (Role.TRAINING, Role.VALIDATION)]
        training, validation = np.array(errors, float).tolist()
        return Trial(training, validation, self.scored, self.left_out, isinstance(self.fit, StandIn))


def refit(data: Dataset, settings: ModelSettings, fitter: Fitter = best_fit) -> Refit:
    """Everything, the scaling too, is learnt from the training points alone."""
    held_out = len(data.rows(Role.VALIDATION))
    try:
        problem = Problem(data, settings)
    except OneClass:
        # No model can be fitted to these points, so leaving the others out favours none.
        return Refit(None, None, scored=0, left_out=held_out)
    except Refusal:
        return Refit(None, None, scored=held_out, left_out=0)
    left_out = problem.left_out(Role.VALIDATION)
    return Refit(problem, fitter(problem), scored=held_out - left_out, left_out=left_out)


def winner(errors: list[float], choices: list[ModelSettings], measure: Measure) -> int | None:
    """The place of the least error. None while any rival has no score, since that one could be better."""
    if len(errors) < 2 or np.isnan(errors).any():
        return None
    tied = np.flatnonzero(np.array(errors) <= min(errors) * (1 + 1e-9)).tolist()
    if not measure.is_error_rate:
        return int(tied[0])
    # Error rates often tie exactly, and then the simplest model wins.
    return int(min(tied, key=lambda place: (choices[place].degree, -choices[place].ridge)))
