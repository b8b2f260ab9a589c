"""The lines with which a script cross-validates just as gradlab does."""

from contextlib import suppress

import numpy as np

from gradlab.core.analyses.folds import cross_validate, deal, with_held_out
from gradlab.core.arrays import Indices, Mask
from gradlab.core.data.dataset import Role
from gradlab.core.problem import Problem
from gradlab.core.runs.learning_rate import learning_rate, settings_at_work
from gradlab.core.solvers.solution import Solution
from gradlab.files.script.pieces import listed, piece
from gradlab.study.scene.scene import Scene
from gradlab.text.refusals import Refusal


def cross_validation(scene: Scene, for_each_fold: list[str]) -> list[str]:
    """Returns code that calls the script's `fitted` on each fold, and prints the mean loss, if any.

    `for_each_fold` names the settings, "eta" or "beta", that are another number for each fold.
    """
    count = min(max(scene.folds, 2), len(scene.data.training))
    if _needs_a_stand_in(scene, count):
        return [piece("report", "no-cross-validation")]
    folds = deal(scene.data, count, scene.descent.seed)
    scorable = _scorable(scene, folds)
    lines = [f"folds = np.array({listed(folds)})"]
    for name in for_each_fold:
        lines.append(f"fold_{name}s = {listed(_values(name, scene, folds, scorable))}")
    eta = "".join(f", fold_{name}s[fold]" for name in for_each_fold)
    held = "folds == fold"
    if not scorable.all():
        lines.append(f"scorable = np.array({listed(scorable)})  # by the other folds")
        held = "(folds == fold) & scorable"
    return [*lines, piece("report", "cross-validation", held=held, eta=eta)]


def _needs_a_stand_in(scene: Scene, count: int) -> bool:
    """Returns whether some fold has no minimum to solve for. A stand-in's loss depends on its ridge."""
    if scene.solver != "exact" or not scene.data.classes:
        return False
    return any(
        done.by_stand_in for done in cross_validate(scene.data, scene.model, count, scene.descent.seed)
    )


def _scorable(scene: Scene, folds: Indices) -> Mask:
    """Returns whether each training point can be scored by a fit to the other folds."""
    data = scene.data
    scorable = np.full(len(folds), not (data.classes or data.indicators))
    for fold in np.unique(folds[~scorable]):
        split = with_held_out(data, folds == fold)
        with suppress(Refusal):
            scorable[Problem(split, scene.model).scorable(split.rows(Role.VALIDATION))] = True
    return scorable


def _values(name: str, scene: Scene, folds: Indices, scorable: Mask) -> list[float]:
    """Returns each fold's η or β. It is 0 for a fold with nothing to score, which is not fitted."""
    values = [0.0] * (folds.max() + 1)
    for fold in np.unique(folds[scorable]):
        solution = Solution(with_held_out(scene.data, folds == fold), scene.model)
        rate = learning_rate(solution, scene.descent, solution.problem.start(scene.start))
        beta = settings_at_work(scene.descent, rate.best_beta).inertia
        values[fold] = rate.eta if name == "eta" else beta
    return values
