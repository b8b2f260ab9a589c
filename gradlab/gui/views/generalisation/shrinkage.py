"""The exact fit's weights against λ."""

import numpy as np

from gradlab.core.arrays import Array, length
from gradlab.gui.plotting import ticks
from gradlab.gui.plotting.annotations import Rule
from gradlab.gui.plotting.figure import Axes, Figure, span
from gradlab.gui.plotting.marks import Dots, Line
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.views.shared.sweeps import SweepView, progress
from gradlab.gui.views.shared.weight_lines import weight_keys, weights_title
from gradlab.text.numerals import number


class ShrinkageView(SweepView):
    def against(self, frame: Frame) -> str:
        return "ridge"

    def _paths(self, frame: Frame) -> tuple[Array, Array]:
        """Of the λ that have an optimum: their places, and a row of heights each."""
        found = {
            s.settings: s.weights.ravel() for s in self.scores(frame).value or () if s.weights is not None
        }
        if not found:
            return np.zeros(0), np.zeros((0, 0))
        return self.place(frame, list(found)), ticks.signed_log(list(found.values()))

    def axes(self, frame: Frame) -> Axes:
        heights = span(np.append(self._paths(frame)[1], [-1, 1]))
        return self.swept_axes(
            frame, weights_title(frame), heights, ticks.signed_logarithmic, self.scores(frame).settled
        )

    def draw(self, frame: Frame, port: Viewport) -> Figure:
        (x, heights), keys = self._paths(frame), weight_keys(frame.problem)
        figure = Figure([Rule("track", y=0), self.current(frame)], keys * (len(keys) <= 6))
        figure.marks += [
            Line(x, column, key.colour, key.width, key.dash)
            for column, key in zip(heights.T, keys, strict=False)
        ]
        if frame.exact:
            here = self.place(frame, [frame.scene.model])[0]
            figure.marks.append(Dots(here, ticks.signed_log(frame.exact.weights.ravel()), "exact", size=0.55))
            figure.caption = f"‖w*‖ = {number(float(length(frame.exact.weights)), 3)}"
        figure.caption = progress(self.scores(frame), len(self.choices(frame))) or figure.caption
        return figure
