"""The search for a simpler or a richer model that does clearly better on the validation points.

A simpler model has a lower degree, a larger λ or fewer steps, and so a higher loss on the training points.
A richer one has a higher degree, and a lower loss there.
"""

from collections.abc import Generator, Iterator
from dataclasses import dataclass, replace
from operator import attrgetter

import numpy as np
from numpy.typing import NDArray

from gradlab.core.analyses.comparison import CLEAR_GAIN, clearly_better, clearly_fewer
from gradlab.core.analyses.decisions import decided
from gradlab.core.analyses.early_stopping import watch
from gradlab.core.analyses.sweep import lambda_decades
from gradlab.core.arrays import Array
from gradlab.core.data.dataset import Role
from gradlab.core.fit import Fit
from gradlab.core.problem import Problem
from gradlab.core.runs.outcome import outcome, stopping_step
from gradlab.core.solvers.neighbours import Neighbours
from gradlab.core.solvers.reference import Optimum
from gradlab.core.solvers.stand_in import fit_to_show
from gradlab.core.solvers.table import find_reference
from gradlab.study.solve import Result, Solver, Unsolved
from gradlab.text.refusals import Refusal

DEGREE, STEPS, RIDGE = "model.degree", "steps", "model.ridge"
# The powers of ten that λ is tried at, and the largest that a scene may have.
_DECADES = range(-6, 4)
_MOST_RIDGE = 1e12
# A lower degree is the easiest remedy to understand, so a penalty must be better by this much.
_PREFERENCE = 1.25
# Higher degrees are tried up to this one, and with at most so many features, since the terms multiply.
_RICHEST_DEGREE = 9
_MOST_FEATURES = 2
# A classifier is fitted by iteration, which is slower, so its search is smaller.
_RICHEST_CLASSIFIER = 5
_MOST_CLASSIFIED = 5000


@dataclass(frozen=True)
class Losses:
    """A fit's mean losses, without the penalty."""

    training: float
    validation: float


@dataclass(frozen=True)
class Rival:
    """The scene with one `setting` at another `value`. It has the `losses`, and the scene has its `own`."""

    setting: str
    value: float
    losses: Losses
    own: Losses

    @property
    def richer(self) -> bool:
        """Return whether it fits the training points better too, so that the scene underfits."""
        return self.losses.training < self.own.training


def may_overfit(result: Result) -> bool:
    """Return whether a search is worth making. This is quick, and is no evidence of overfitting."""
    problem = result.solution.problem
    rows = problem.data.rows(Role.VALIDATION)
    if not len(rows) or (fit := _fit_of(result)) is None:
        return False
    validation = problem.error(fit, rows) or 0.0
    return CLEAR_GAIN * fit.loss < validation < np.inf and _negligible(problem) < validation


def _negligible(problem: Problem) -> float:
    """Return a loss so far below that of all scores zero that it is only rounding."""
    return 1e-12 * float(problem.loss.value(np.zeros_like(problem.targets), problem.targets).mean())


def may_underfit(result: Result) -> bool:
    """Return whether higher degrees are quick to try: for an exact polynomial in a few features."""
    scene, problem, optimum = result.scene, result.solution.problem, result.solution.optimum
    is_quick = problem.n <= _MOST_CLASSIFIED if problem.data.classes else problem.least_squares
    if not (scene.solver == "exact" and optimum and is_quick) or problem.penalised.any():
        return False
    return bool(
        len(problem.scorable(problem.data.rows(Role.VALIDATION)))
        and problem.features.map.is_polynomial()
        and problem.data.x.shape[1] <= _MOST_FEATURES
        and optimum.fit.loss > _negligible(problem)
    )


def find_rival(result: Result) -> Iterator[Rival | None]:
    """Yield None while the search goes on, and last the rival, or None if no model is clearly better."""
    rival = (yield from _simpler_rival(result)) if may_overfit(result) else None
    if not rival and may_underfit(result):
        rival = yield from _Contest(result).first_richer_fit()
    yield rival


def _simpler_rival(result: Result) -> Generator[None, None, Rival | None]:
    contest = _Contest(result)
    candidates = [
        (yield from contest.best_exact_fit(DEGREE, _lower_degrees(result))),
        (yield from contest.best_earlier_step()),
        (yield from contest.best_exact_fit(RIDGE, _larger_ridges(result))),
    ]
    rivals = [rival for rival in candidates if rival]
    while rivals:
        chosen = _preferred(rivals)
        if confirmed := (yield from contest.confirmed(chosen)):
            return confirmed
        rivals.remove(chosen)
    return None


def _preferred(rivals: list[Rival]) -> Rival:
    """Return an earlier stop if nothing beats it, and otherwise the first rival that is near the best."""
    best = min(rivals, key=lambda rival: rival.losses.validation)
    if best.setting == STEPS:
        return best
    return next(rival for rival in rivals if rival.losses.validation <= _PREFERENCE * best.losses.validation)


def same_fit(one: Result, other: Result) -> bool:
    """Return whether two results end with the same fit, and so have the same rival."""
    if one.solution is not other.solution or one.scene.solver != other.scene.solver:
        return False
    if one.scene.threshold != other.scene.threshold and may_underfit(one):
        # A richer classifier is judged by its mistakes, which depend on the threshold.
        return False
    how = attrgetter("descent", "start", "steps")
    return one.scene.solver != "descent" or bool(how(one.scene) == how(other.scene))


def _fit_of(result: Result) -> Fit | None:
    """Return the fit that the scene's own solver ends with, if there is one."""
    if result.scene.solver == "exact":
        return result.solution.best
    if result.scene.solver == "normal":
        return result.normal
    run = result.run
    if outcome(run) == "diverged":
        return None
    return result.solution.problem.fit_at(run.weights_at(stopping_step(run)))


def _lower_degrees(result: Result) -> list[float]:
    model = result.scene.model
    return [] if model.hidden or model.formula else list(range(model.degree))


def _larger_ridges(result: Result) -> list[float]:
    scene = result.scene
    shift = lambda_decades(scene.data, scene.model)
    ridges = [] if scene.needs_a_descent else [float(f"1e{decade + shift}") for decade in _DECADES]
    return [ridge for ridge in ridges if scene.model.ridge < ridge <= _MOST_RIDGE]


class _Contest:
    """Holds other fits against the scene's own. Its generators yield None between fits."""

    def __init__(self, result: Result) -> None:
        self._result = result
        problem = result.solution.problem
        rows = problem.scorable(problem.data.rows(Role.VALIDATION))
        self._x = problem.data.x[rows]
        self._y = problem.data.y[rows]
        self._targets = problem.targets_of(self._y)
        fit = _fit_of(result)
        assert fit
        self._fit = fit
        # Rivals whose losses the scene's own solver would only polish, in slow long decimals.
        self._final: set[Rival] = set()
        self._own_losses = self._point_losses(fit)
        self._own = Losses(fit.loss, float(self._own_losses.mean()))

    @np.errstate(all="ignore")
    def _point_losses(self, fit: Fit) -> Array:
        return fit.loss_function.value(fit.scores_at(self._x), self._targets)

    def _winner(self, setting: str, value: float, fit: Fit | None) -> Rival | None:
        # A fit that is better on the training points too shows an unfinished descent, not overfitting.
        if fit is None or not fit.loss >= self._own.training:
            return None
        losses = self._point_losses(fit)
        if not clearly_better(losses, than=self._own_losses):
            return None
        return Rival(setting, value, Losses(fit.loss, float(losses.mean())), self._own)

    def best_exact_fit(self, setting: str, values: list[float]) -> Generator[None, None, Rival | None]:
        scene, winners = self._result.scene, []
        for value in values:
            problem = Problem(scene.data, scene.edit({setting: value}).model)
            reference = find_reference(problem, every_weight=False)
            if winner := self._winner(setting, value, fit_to_show(problem, reference)):
                winners.append(winner)
                if scene.solver == "exact" and problem.least_squares and isinstance(reference, Optimum):
                    self._final.add(winner)
            yield None
        return min(winners, key=lambda rival: rival.losses.validation, default=None)

    def first_richer_fit(self) -> Generator[None, None, Rival | None]:
        """Return the lowest of the higher degrees that is clearly better, on the training points too."""
        scene = self._result.scene
        richest = _RICHEST_CLASSIFIER if scene.data.classes else _RICHEST_DEGREE
        neighbours = Neighbours()
        for degree in range(scene.model.degree + 1, richest + 1):
            try:
                problem = Problem(scene.data, scene.edit({DEGREE: degree}).model)
            except Refusal:
                return None
            # With under two points for each weight, a fit that does well has most likely been lucky.
            if 2 * problem.shape[1] > problem.n:
                return None
            fit = neighbours.best_fit(problem)
            if fit is not None and fit.loss < self._own.training:
                losses = self._point_losses(fit)
                if self._clearly_wins(fit, losses):
                    return Rival(DEGREE, degree, Losses(fit.loss, float(losses.mean())), self._own)
            yield None
        return None

    def _clearly_wins(self, fit: Fit, losses: Array) -> bool:
        """A richer classifier is judged by its mistakes, as on the cards, and its loss must agree."""
        if not self._result.scene.data.classes:
            return clearly_better(losses, than=self._own_losses)
        fewer = clearly_fewer(self._mistakes(fit), than=self._mistakes(self._fit))
        return fewer and bool(losses.mean() < self._own.validation)

    def _mistakes(self, fit: Fit) -> NDArray[np.bool_]:
        problem = self._result.solution.problem
        chosen = decided(problem.link, fit.scores_at(self._x), self._result.scene.threshold)
        return np.asarray(problem.classes[chosen] != self._y)

    def best_earlier_step(self) -> Generator[None, None, Rival | None]:
        if self._result.scene.solver != "descent":
            return None
        run = self._result.run
        for watched in watch(run):  # noqa: B007
            yield None
        assert watched
        # The start has been fitted to nothing, so it is no model of these points.
        earlier = (watched.steps > 0) & (watched.steps < stopping_step(run))
        if not earlier.any():
            return None
        step = int(watched.steps[earlier][watched.errors[earlier].argmin()])
        return self._winner(STEPS, step, run.solution.problem.fit_at(run.weights_at(step)))

    def confirmed(self, rival: Rival) -> Generator[None, None, Rival | None]:
        """Fit the rival with the scene's own solver, so that its numbers are those that the user will get."""
        scene = self._result.scene
        if rival.setting == STEPS or rival in self._final:
            return rival
        steps = scene.steps if scene.solver == "descent" else 0
        edited = replace(scene, kept=(), steps=steps).edit({rival.setting: rival.value})
        for trial in Solver().slices(edited):  # noqa: B007
            yield None
        return (
            None if isinstance(trial, Unsolved) else self._winner(rival.setting, rival.value, _fit_of(trial))
        )
