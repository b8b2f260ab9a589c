"""The Question on a loss surface with many valleys."""

from itertools import pairwise

from gradlab.study.questions.question import Check, Question, Topic
from gradlab.study.scene.moves import set_up_of
from gradlab.study.scene.scene import Edits, Scene
from gradlab.study.solve import solve
from gradlab.text.language import tr_later

_STEPS = 200


def _three_starts(scene: Scene) -> Edits:
    """The scene's own start finds the lowest valley, and the two that are kept find others."""
    edits = {"model.formula": "w0 sin(w1 x)", "solver": "descent", "descent.eta": 0.2, "steps": _STEPS}
    others = (scene.edit({**edits, "start": [[1, frequency]]}) for frequency in (10, 12))
    return {
        **edits,
        "start": [[1, 5]],
        "kept": tuple(map(set_up_of, others)),
        "display.cards": ("fit", "surface"),
        "display.hide": ("held-out", "extrapolation"),
    }


def _ends_differ(scene: Scene) -> bool:
    """No two of the runs end with nearly the same J."""
    ends = sorted(run.loss[-1] for run in solve(scene).runs)
    return all(higher > 1.1 * lower for lower, higher in pairwise(ends))


DOES_THE_START_MATTER = Question(
    title=tr_later("Does it matter where descent starts (local minima)?"),
    topic=Topic.DESCENT,
    advice=tr_later(
        "It can, if the model is not linear in its weights. Here ŷ = w₀ sin(w₁x), and J has many valleys. "
        "Three starts end in three valleys, each with its own curve. Drag the start ○ to another valley."
    ),
    set_up=_three_starts,
    suits=None,
    check=Check(_ends_differ, tr_later("On your points, these starts do not end in different valleys.")),
    example="lecture-sine",
    step=lambda scene: scene.steps,
)
