"""Cross-validation for a report, in which each fold is fitted by the scene's own solver."""

from dataclasses import dataclass

import numpy as np

from gradlab.core.analyses.folds import Validated, deal, with_held_out
from gradlab.core.analyses.measures import MEAN_LOSS, Measure
from gradlab.core.analyses.series import Trial, refit
from gradlab.core.fit import Fit
from gradlab.core.problem import Problem
from gradlab.core.runs.outcome import stopping_step
from gradlab.core.runs.record import Recorder
from gradlab.core.solvers.normal_equations import solve_normal_equations
from gradlab.core.solvers.reference import Unknown
from gradlab.core.solvers.solution import Solution
from gradlab.core.solvers.stand_in import fit_to_show
from gradlab.core.solvers.table import find_reference
from gradlab.study.scene.scene import Scene


@dataclass(frozen=True)
class CrossValidation:
    """Means over the points that could be scored, or None if some fold has no fit.

    A stand-in's loss depends on its ridge, so where a fold needs one, only the error rate is given.
    """

    loss: float | None = None
    error_rate: float | None = None
    left_out: int = 0


def cross_validation_of(scene: Scene, tolerance: float | None, all_steps: bool) -> CrossValidation:
    """Each fold learns its own scaling, and works out its own value of a named η such as 1/L."""
    if not scene.folds:
        return CrossValidation()

    def fitter(problem: Problem) -> Fit | None:
        if scene.solver == "normal":
            return solve_normal_equations(problem)
        if scene.solver == "exact":
            reference = find_reference(problem, every_weight=False)
            return None if isinstance(reference, Unknown) else fit_to_show(problem, reference)
        solution = Solution(problem.data, scene.model)
        start = problem.start(scene.start)
        run = Recorder(
            solution, scene.descent, start, scene.steps, tolerance, stop_early=not all_steps
        ).finish()
        return problem.fit_at(run.weights_at(run.steps if all_steps else stopping_step(run)))

    dealt = deal(scene.data, scene.folds, scene.descent.seed)
    losses: list[Trial] = []
    mistakes: list[Trial] = []
    for fold in range(scene.folds):
        refitted = refit(with_held_out(scene.data, dealt == fold), scene.model, fitter)
        losses.append(refitted.trial(MEAN_LOSS))
        if scene.data.classes:
            mistakes.append(refitted.trial(Measure(scene.threshold)))
    by_loss = Validated(tuple(losses))
    return CrossValidation(
        loss=None if by_loss.by_stand_in else _known_mean(by_loss),
        error_rate=_known_mean(Validated(tuple(mistakes))),
        left_out=by_loss.left_out,
    )


def _known_mean(validated: Validated) -> float | None:
    return None if np.isnan(validated.mean) else validated.mean
