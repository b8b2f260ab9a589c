"""Settings that were asked for by name, through the command or the API, and would not be honoured.

A scene quietly keeps a setting that does not apply, since the next click may need it. A caller is told.
"""

from typing import Any

import numpy as np

from gradlab.core.declaration import When
from gradlab.core.optimisers import OPTIMISERS
from gradlab.core.problem import Problem
from gradlab.core.runs.learning_rate import BEST, GENTLE, SAFE, LearningRate, learning_rate
from gradlab.core.solvers.solution import Solution
from gradlab.study.scene.conditions import Spelling, applies, why_idle
from gradlab.study.scene.parameters import SETTINGS
from gradlab.study.scene.scene import Edits, Scene
from gradlab.text.refusals import Refusal


def refuse_unhonoured(scene: Scene, asked: Edits, spelled: Spelling) -> None:
    """`scene` is what came of the edits that were `asked` for."""
    model, solver = scene.model, asked.get("solver")
    if solver in ("exact", "normal") and model.hidden:
        raise Refusal(f"{spelled('solver', solver)} is not for hidden layers: only a descent can fit them.")
    if solver in ("exact", "normal") and scene.nonlinear_formula:
        raise Refusal(
            f"{spelled('solver', solver)} is not for a formula that is nonlinear in its weights: "
            "only a descent can fit it."
        )
    if solver == "normal" and scene.solver != "normal":
        raise Refusal(
            f"{spelled('solver', solver)} is for the linear model with squared error and ridge: "
            "nothing else has normal equations."
        )
    # A card that is added later may still deal folds by the seed.
    _refuse_idle(scene, {path: asked[path] for path in asked if not _is_seed(path)}, spelled)
    if isinstance(mark := asked.get("descent.eta"), str) and not _has_mark(scene, mark):
        raise Refusal(f"No theorem gives the step “{mark}” here: give η as a number, or leave it out.")
    if asked.get("descent.beta") == BEST and _rate_of(scene).best_beta is None:
        raise Refusal(
            f"{spelled('descent.beta', BEST)} is only for momentum on least squares, with all the points and "
            "no decay: give β as a number, or leave it out."
        )


def refuse_idle_in_a_fit(scene: Scene, asked: Edits, spelled: Spelling) -> None:
    """For a fit alone. A scene that is kept or drawn shows a descent beside its exact fit."""
    for path in asked:
        of_a_descent = path.startswith("descent.") or path in ("steps", "tol", "start")
        if scene.solver != "descent" and of_a_descent and not _is_seed(path):
            raise Refusal(f"{spelled(path, None)} is for a descent: add {spelled('solver', 'gd')}.")
    _refuse_idle(scene, asked, spelled)


def starting_at(scene: Scene, weights: Any, spelled: Spelling) -> Edits:
    """Returns the edit that starts a descent at these weights, listed as the report lists them."""
    rows, columns = Problem(scene.data, scene.model).shape
    given = np.ravel(np.array(weights, dtype=object)).tolist()
    if len(given) != rows * columns:
        raise Refusal(
            f"{spelled('start', None)} needs a number for each weight: "
            f"{rows * columns} for this model, not {len(given)}."
        )
    return {"start": [given[row * columns : (row + 1) * columns] for row in range(rows)]}


def _is_seed(path: str) -> bool:
    return path in SETTINGS and SETTINGS[path].applies is When.RANDOMNESS


def _refuse_idle(scene: Scene, asked: Edits, spelled: Spelling) -> None:
    for path, setting in SETTINGS.items():
        if path not in asked or applies(path, scene):
            continue
        # Whoever leaves a setting switched off, as with a batch of 0, gets what they asked for.
        switched_off = not asked[path] and not setting.default
        if not switched_off and (reason := why_idle(path, spelled)):
            raise Refusal(reason)


def _has_mark(scene: Scene, mark: str) -> bool:
    if mark in (GENTLE, SAFE):
        return not OPTIMISERS[scene.descent.optimiser].default_eta
    return mark in _rate_of(scene).named


def _rate_of(scene: Scene) -> LearningRate:
    return learning_rate(Solution(scene.data, scene.model), scene.descent)
