"""The current fit's weights as bars."""

import numpy as np

from gradlab.core.arrays import length
from gradlab.gui.plotting import ticks
from gradlab.gui.plotting.annotations import Rule
from gradlab.gui.plotting.figure import Axes, Figure, Key, Probe, span
from gradlab.gui.plotting.marks import Dots, Rectangles
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.views.shared.weight_lines import weights_title
from gradlab.gui.widgets.view import Pointer, View
from gradlab.study.wording import weight_name
from gradlab.text.language import tr
from gradlab.text.numerals import number, subscript


class BarsView(View):
    def axes(self, frame: Frame) -> Axes:
        size, terms = int(np.prod(frame.problem.shape)), frame.problem.shape[1]
        last = frame.exact.weights if frame.exact else frame.run.final
        reach = min(max(float(np.abs(ticks.signed_log(last)).max()), 1.5), 30)
        names = ticks.named(*((k, f"w{subscript(k % terms)}") for k in range(size)))
        return Axes(
            "",
            weights_title(frame),
            lambda: (-0.7, size - 0.3, *span([-reach, reach])),
            (frame.subject, size, terms),
            lambda low, high, most: names(low, high, int(1.6 * most)),
            ticks.signed_logarithmic,
            hold=not (frame.exact or frame.result.finished),
        )

    def draw(self, frame: Frame, port: Viewport) -> Figure:
        heights = ticks.signed_log(frame.fit.weights.ravel())
        x = np.arange(len(heights))
        figure = Figure([Rectangles(x - 0.36, 0, x + 0.36, heights, frame.fit_colour), Rule("muted", y=0)])
        figure.legend.append(Key(frame.fit_name, frame.fit_colour, shape="s"))
        if frame.exact and frame.exact is not frame.fit:
            figure.marks.append(Dots(x, ticks.signed_log(frame.exact.weights.ravel()), "exact", "star", 0.7))
            figure.legend.append(Key(tr("exact fit"), "exact", shape="star"))
        figure.caption = f"‖w‖ = {number(float(length(frame.fit.weights)), 3)}"
        return figure

    def probe(self, frame: Frame, pointer: Pointer) -> Probe:
        weights = frame.fit.weights.ravel()
        index = min(max(round(pointer.x), 0), len(weights) - 1)
        return Probe([f"{weight_name(frame.problem, index)} = {number(weights[index])}"])
