"""The curve of the descent as it was before a lesson's click."""

from collections.abc import Callable

import numpy as np

from gradlab.core.arrays import Array
from gradlab.core.runs.ending import last_defined_step
from gradlab.gui.plotting.lines import Line
from gradlab.gui.plotting.marks import Mark
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.views.shared.ghost import STRENGTH, before_on, ghost_colour, ghost_label
from gradlab.gui.views.shared.runs import StepAxis
from gradlab.study.comparing import Overlay, why_not_drawn
from gradlab.study.ghost import ghost_name


def comparable_before(frame: Frame) -> Frame | None:
    """Return the frame before the click, if it drew a curve that measures the same as the present one."""
    before = before_on("loss", frame)
    if not before or before.scene.display.loss != frame.scene.display.loss:
        return None
    if not frame.layers.draws("loss") and before.scene.model != frame.scene.model:
        # Only ‖w − w*‖ is drawn, and another model's weights are in other units.
        return None
    was_drawn = before.own_step or before.layers.draws("forecast")
    return before if was_drawn and not why_not_drawn(frame.result, before.result, Overlay.LOSS) else None


def old_curve(
    frame: Frame, measure: str, axis: StepAxis, height: Callable[[Array], Array], port: Viewport
) -> list[Mark]:
    """Return the old run's curve as far as it was drawn. `measure` names one of a run's series."""
    before = comparable_before(frame)
    layer = "distance" if measure == "distance" else "loss"
    if not (before and before.layers.draws(layer) and frame.layers.draws(layer)):
        return []
    name = ghost_name(before.result, frame.result, of_a_descent=True)
    last = last_defined_step(before.run)
    if not before.layers.draws("forecast"):
        last = min(last, before.step)
    if not name or last < 1:
        return []
    if measure == "suboptimality" and frame.layers.draws("distance"):
        name = f"J − J*, {name}"
    steps, values = axis.outline(np.asarray(getattr(before.run, measure)[: last + 1]), port.bounds[1])
    curve = axis.place(steps), height(values)
    line = Line(*curve, ghost_colour(frame), strength=STRENGTH)
    # The distance falls in a straight line, so there is room for a long name only beside its upper end.
    at = 0.25 if measure == "distance" else 0.6
    return [line, *ghost_label(frame, *curve, port, name, at)]
