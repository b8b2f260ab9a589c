"""Ways of meeting a goal without doing the work, which its author should hear of."""

from dataclasses import replace

import numpy as np

from gradlab.study.lessons.figures import Moment
from gradlab.study.lessons.lesson import Step
from gradlab.study.solve import solve
from gradlab.text.language import tr
from gradlab.text.numerals import count
from gradlab.text.refusals import Refusal

# How many steps of the run, and how many points, are tried.
_MOST_TRIED = 60


def shortcut(step: Step) -> str:
    """Return a sentence on how the goal is met with no setting or point changed, or "" if it is not."""
    goal = step.goal
    if not goal:
        return ""
    try:
        result = solve(replace(step.scene, kept=()))
    except Refusal:
        return ""

    def is_met(playhead: int, selected: int | None) -> bool:
        return goal.met(step.scene, Moment.of(result, playhead, selected))

    if is_met(step.playhead, step.select):
        return tr("The slide meets its goal before the student changes anything.")
    if is_met(result.run.steps, step.select):
        return tr("Pressing End meets the goal. Add a condition on the step, such as “at most 20”.")
    if not (goal.free or goal.moves):
        # With nothing to change, finding the step or the point is the task itself.
        return ""
    playheads = np.unique(np.geomspace(1, result.run.steps + 1, _MOST_TRIED).astype(int)) - 1
    for playhead in playheads.tolist():
        if is_met(playhead, step.select):
            return tr("Playing to step {step} meets the goal, with nothing changed.").format(
                step=count(playhead)
            )
    for row in step.scene.data.training[:_MOST_TRIED].tolist():
        if is_met(step.playhead, row):
            return tr("Selecting point {number} meets the goal, with nothing changed.").format(number=row + 1)
    return ""
