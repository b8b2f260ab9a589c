"""The probe: a place on the data plot at which to predict, with no point added."""

import numpy as np

from gradlab.core.arrays import Array
from gradlab.gui.plotting.annotations import OffScreenMarker
from gradlab.gui.plotting.dots import Dots
from gradlab.gui.plotting.figure import Probe
from gradlab.gui.plotting.labels import Label
from gradlab.gui.plotting.lines import Line
from gradlab.gui.plotting.marks import THIN, Mark
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.views.shared.slice import Slice
from gradlab.gui.views.shared.working import work_out
from gradlab.gui.widgets.view import Pointer
from gradlab.study.wording import unseen_level_notes
from gradlab.text.numerals import number


def is_probing(frame: Frame) -> bool:
    return frame.solved and frame.problem.model.linear and "prediction" in frame.scene.display.cards


def row_under(cut: Slice, pointer: Pointer) -> Array:
    """The probe's other values are kept. Those shown are rounded to about a pixel, to be redone by hand."""
    row = cut.frame.scene.probed.copy()
    for variable, value, pixel in zip(
        cut.shown, (pointer.x, pointer.y), pointer.port.per_pixel, strict=False
    ):
        variable.put(row, float(np.clip(round(value, int(-np.ceil(np.log10(pixel)))), -1e140, 1e140)))
    return row


def probe_marks(cut: Slice, row: Array, port: Viewport, colour: str) -> list[Mark]:
    """With other values than those that the plot holds fixed, the prediction is off its curve."""
    if not cut.frame.data.has_training_levels(row[None])[0]:
        return []
    x, fit = float(cut.shown[0].numbers(row)), cut.frame.fit
    predictions = fit.link.predict(fit.scores_at(row[None]))[:, 0]
    value = float(predictions.max() if len(predictions) > 2 else predictions[-1])
    y, text = float(cut.shown[1].numbers(row)) if cut.is_map else value, f"ŷ = {number(value)}"
    return [
        Line([x, x, port.bounds[0]], [port.bounds[2], y, y], colour, THIN, "dot"),
        Dots(x, y, colour, "d", 1.1),
        Label(x, y, text, colour, (-1, 1), 1.1, True, 0.7),
        OffScreenMarker(x, y, colour, text),
    ]


def hovering(cut: Slice, pointer: Pointer) -> Probe:
    frame, row = cut.frame, row_under(cut, pointer)
    if not frame.data.has_training_levels(row[None])[0]:
        return Probe(unseen_level_notes(frame.data))
    worked = work_out(frame.problem, frame.fit, row, 4)
    lines = [
        f"{part.name}:  {part.product} = {part.value}" if part.product else f"{part.name}:  {part.value}"
        for part in worked.parts
    ]
    marks = [mark for mark in probe_marks(cut, row, pointer.port, "muted") if not isinstance(mark, Label)]
    return Probe([*lines, worked.result, *filter(None, [worked.warning])], marks=marks)
