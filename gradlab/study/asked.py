"""Settings that were asked for by name, through the command or the API, and would not be honoured.

A scene quietly keeps a setting that does not apply, since the next click may need it. A caller is told.
"""

from collections.abc import Callable, Iterable

from gradlab.core.optimisers import OPTIMISERS
from gradlab.core.runs.learning_rate import SAFE, learning_rate
from gradlab.core.solvers.solution import Solution
from gradlab.study.scene.scene import Edits, Scene
from gradlab.text.refusals import Refusal

# How the caller writes a setting: by its name alone, or with a value.
Spelling = Callable[[str, object], str]

_OF_A_DESCENT = ("eta", "beta", "rho", "beta2", "batch", "decay", "steps", "tol")


def refuse_unhonoured(scene: Scene, asked: Edits, spelled: Spelling) -> None:
    """`scene` is what came of the edits that were `asked` for."""
    model, solver = scene.model, asked.get("solver")
    if solver in ("exact", "normal") and model.hidden:
        raise Refusal(f"{spelled('solver', solver)} is not for hidden layers: only a descent can fit them.")
    if solver == "normal" and scene.solver != "normal":
        raise Refusal(
            f"{spelled('solver', solver)} is for the linear model with squared error and ridge: "
            "nothing else has normal equations."
        )
    if asked.get("model.penalise_bias") and model.hidden:
        name = spelled("model.penalise_bias", None)
        raise Refusal(f"{name} is not for hidden layers, whose biases always go free.")
    if "model.activation" in asked and not model.hidden:
        name = spelled("model.activation", None)
        raise Refusal(f"{name} is for hidden layers: add {spelled('model.hidden', 8)}.")
    if "model.delta" in asked and model.loss != "huber":
        name = spelled("model.delta", None)
        raise Refusal(f"{name} is for Huber's loss: add {spelled('model.loss', 'huber')}.")
    if "threshold" in asked and len(scene.data.classes) != 2:
        raise Refusal(f"{spelled('threshold', None)} is for two classes.")
    if isinstance(mark := asked.get("descent.eta"), str) and not _has_mark(scene, mark):
        raise Refusal(f"No theorem gives the step “{mark}” here: give η as a number, or leave it out.")


def refuse_without_a_descent(scene: Scene, asked: Iterable[str], spelled: Spelling) -> None:
    """For a fit alone. A scene that is kept or drawn shows a descent beside its exact fit."""
    for path in asked:
        if scene.solver != "descent" and path.rpartition(".")[2] in _OF_A_DESCENT:
            raise Refusal(f"{spelled(path, None)} is for a descent: add {spelled('solver', 'gd')}.")


def _has_mark(scene: Scene, mark: str) -> bool:
    if mark == SAFE:
        return not OPTIMISERS[scene.descent.optimiser].default_eta
    return mark in learning_rate(Solution(scene.data, scene.model), scene.descent).named
