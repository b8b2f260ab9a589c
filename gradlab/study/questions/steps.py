"""The Questions about momentum and line search, with their set-ups and their checks."""

from gradlab.core.data.generators import first_recipe
from gradlab.core.settings import BEST, DescentSettings
from gradlab.study.questions.question import Check, Points, Question, Topic
from gradlab.study.scene.scene import Edits, Scene
from gradlab.study.scene.set_up import SetUp
from gradlab.study.solve import solve
from gradlab.text.language import tr_later

# A run that needs more steps than this is too long to be watched.
_MOST_STEPS = 2000


def _momentum(scene: Scene) -> Edits:
    """Plain descent is the rival, and each has its best settings."""
    return {
        "solver": "descent",
        "descent.optimiser": "momentum",
        "descent.eta": BEST,
        "descent.beta": BEST,
        "pins": (DescentSettings(eta=BEST),),
        "display.cards": ("surface", "rate", "race"),
        "display.show": ("outcome",),
        # At full strength, the zigzags would bury the arrows.
        "display.emphasis": ("velocity", "iterate", "optimum", "best", "distance"),
        "display.hide": ("buttons",),
    }


def _line_search(scene: Scene) -> Edits:
    """The same search from zero is the rival."""
    return {
        "solver": "descent",
        "descent.optimiser": "line-search",
        "start": ((4.0, 0.0),),
        "kept": (SetUp(model=scene.model, descent=DescentSettings(optimiser="line-search")),),
        "display.cards": ("surface", "fit", "race"),
        "display.show": ("outcome",),
        "display.hide": ("buttons",),
    }


def _steps_to_arrive(scene: Scene) -> tuple[int, int] | None:
    """Returns the steps of the scene's own run and of its rival, if both arrive on a bowl of two weights."""
    own, rival = solve(scene.edit({"steps": _MOST_STEPS})).all_runs
    if own.final.size == 2 and own.solution.problem.unique and own.arrival and rival.arrival:
        return own.arrival.step, rival.arrival.step
    return None


def _momentum_wins(scene: Scene) -> bool:
    steps = _steps_to_arrive(scene)
    return bool(steps and 2 * steps[0] < steps[1])


def _start_matters(scene: Scene) -> bool:
    steps = _steps_to_arrive(scene)
    return bool(steps and steps[0] > max(3 * steps[1], 30))


MOMENTUM = Question(
    title=tr_later("How does momentum help?"),
    topic=Topic.DESCENT,
    advice=tr_later(
        "Each step adds the new gradient to the velocity carried from before. At the best η and β, the steps "
        "needed grow only like the square root of the condition number κ. Press Play, then drag the dot."
    ),
    set_up=_momentum,
    suits=Points(regression=True, least=3),
    check=Check(_momentum_wins, tr_later("On your points, the gain from momentum is hard to see.")),
    example=first_recipe("line"),
    step=lambda scene: 7,
    uses_the_pointer=True,
)

LINE_SEARCH = Question(
    title=tr_later("Why not find the best η at every step?"),
    topic=Topic.DESCENT,
    advice=tr_later(
        "Line search does that: each step goes on until J stops falling, and the next turns at a right "
        "angle. A lucky start arrives quickly, but others zigzag. Press Play, then drag the start."
    ),
    set_up=_line_search,
    suits=Points(regression=True, least=3),
    check=Check(_start_matters, tr_later("On your points, these two starts do not show the difference.")),
    example=first_recipe("line"),
    step=lambda scene: 8,
    uses_the_pointer=True,
)
