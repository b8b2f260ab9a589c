"""The Questions about momentum and line search, with their set-ups and their checks."""

import numpy as np

from gradlab.core.data.generators import first_recipe
from gradlab.core.settings import BEST, DescentSettings
from gradlab.core.solvers.solution import Solution
from gradlab.study.questions.question import Check, Points, Question, Topic
from gradlab.study.scene.scene import Edits, Scene
from gradlab.study.scene.set_up import SetUp
from gradlab.study.solve import solve
from gradlab.text.language import tr_later

# A run that needs more steps than this is too long to be watched.
_MOST_STEPS = 2000
# By this step momentum has pulled ahead, and its arrows are still clear of w*.
_MOMENTUM_OPENS_AT = 4


def _up_the_valley(scene: Scene) -> tuple[tuple[float, ...], ...]:
    """Returns a start as far from w* as zero is, and a little off the valley's floor.

    The gradient there leans as much across the valley as along it. That is the slowest start for a line
    search, and it keeps momentum's two arrows from lying on one line.
    """
    solution = Solution(scene.data, scene.model)
    optimum, spectrum = solution.optimum, solution.spectrum
    if not (optimum and spectrum and spectrum.smallest > 0):
        return ()
    centre = optimum.fit.raw.ravel()
    steep, flat = spectrum.vectors[0], spectrum.vectors[-1]
    # Of the two ends of the valley, take the one nearer to zero, and its far wall.
    along = -np.copysign(1, flat @ centre) * flat
    across = np.copysign(1, steep @ centre) * steep / spectrum.condition
    start = centre + np.linalg.norm(centre) * (along + across)
    return (tuple(start.tolist()),)


def _momentum(scene: Scene) -> Edits:
    """Plain descent is the rival, and each has its best settings."""
    return {
        "solver": "descent",
        "descent.optimiser": "momentum",
        "descent.eta": BEST,
        "descent.beta": BEST,
        "start": _up_the_valley(scene),
        "pins": (DescentSettings(eta=BEST),),
        "display.cards": ("surface", "race"),
        "display.show": ("outcome", "velocity"),
        "display.hide": ("buttons",),
    }


def _line_search(scene: Scene) -> Edits:
    """The same search from zero is the rival."""
    return {
        "solver": "descent",
        "descent.optimiser": "line-search",
        "start": _up_the_valley(scene),
        "kept": (SetUp(model=scene.model, descent=DescentSettings(optimiser="line-search")),),
        "display.cards": ("surface", "race"),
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
    """Momentum arrives much sooner, and already has the lower J in the first picture."""
    steps = _steps_to_arrive(scene)
    own, rival = solve(scene.edit({"steps": _MOMENTUM_OPENS_AT})).all_runs
    return bool(steps and 2 * steps[0] < steps[1] and own.loss[-1] < rival.loss[-1])


def _start_matters(scene: Scene) -> bool:
    steps = _steps_to_arrive(scene)
    return bool(steps and steps[0] > max(3 * steps[1], 30))


MOMENTUM = Question(
    title=tr_later("How does momentum help?"),
    topic=Topic.DESCENT,
    advice=tr_later(
        "Each step adds the new gradient to the velocity carried from before, so speed can build up along "
        "the valley. Press Play, then change β. The card “Convergence against η” maps every η and β."
    ),
    set_up=_momentum,
    suits=Points(regression=True, least=3),
    check=Check(_momentum_wins, tr_later("On your points, the gain from momentum is hard to see.")),
    example=first_recipe("line"),
    step=lambda scene: _MOMENTUM_OPENS_AT,
    control="descent.beta",
    uses_the_pointer=True,
)

LINE_SEARCH = Question(
    title=tr_later("Why not find the best η at every step (line search)?"),
    topic=Topic.DESCENT,
    advice=tr_later(
        "In a line search each step goes on until J stops falling, and the next turns at a right "
        "angle. A lucky start arrives quickly, but others zigzag. Press Play, then drag the start ○."
    ),
    set_up=_line_search,
    suits=Points(regression=True, least=3),
    check=Check(_start_matters, tr_later("On your points, these two starts do not show the difference.")),
    example=first_recipe("line"),
    step=lambda scene: 8,
    uses_the_pointer=True,
)
