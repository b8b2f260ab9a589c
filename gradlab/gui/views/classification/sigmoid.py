"""Every point at its score on σ, with the tangent at the selected one or under the pointer."""

import numpy as np

from gradlab.core.analyses.likelihood import log_odds
from gradlab.core.arrays import Array
from gradlab.core.losses.links import sigmoid
from gradlab.gui.plotting.annotations import Rule
from gradlab.gui.plotting.figure import Axes, Figure, Key, Probe
from gradlab.gui.plotting.marks import MEDIUM, THIN, Dots, Line, Mark
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.views.shared.scores import REACH, ScoreView
from gradlab.gui.widgets.view import Pointer
from gradlab.text.numerals import number

_Z = np.linspace(-REACH, REACH, 120)


def _tangent(z: float, colour: str) -> tuple[Mark, str, str]:
    height, other = sigmoid(np.array([z, -z]))
    ends = np.array([-2.2, 2.2])
    line = Line(z + ends, height + height * other * ends, colour, MEDIUM)
    slope = f"σ′ = σ(1 − σ) = {number(height, 3)} × {number(other, 3)} = {number(height * other, 3)}"
    return line, f"σ({number(z, 3)}) = {number(height, 3)}", slope


class SigmoidView(ScoreView):
    def axes(self, frame: Frame) -> Axes:
        return Axes(self.score_title(frame), "σ(z)", lambda: (-REACH, REACH, -0.1, 1.1), None)

    def places(self, frame: Frame, port: Viewport) -> tuple[Array, Array]:
        z, _ = self.scores(frame, port)
        return z, sigmoid(z)

    def draw(self, frame: Frame, port: Viewport) -> Figure:
        tangent, value, slope = _tangent(float(log_odds(frame.fit)[0][frame.example]), "iterate")
        figure = Figure(
            [Rule("track", x=0), Line(_Z, sigmoid(_Z), "text", THIN), tangent], [Key(slope, "iterate")], value
        )
        self.add_points(figure, frame, port)
        return figure

    def probe(self, frame: Frame, pointer: Pointer) -> Probe:
        tangent, *lines = _tangent(round(pointer.x, 2), "muted")
        return Probe(lines, marks=[tangent, Dots(pointer.x, sigmoid(np.array(pointer.x)), "muted", size=0.6)])
