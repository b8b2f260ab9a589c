"""Every point at its score on σ, with the slope σ′ beneath and the tangent at one point."""

import numpy as np
from numpy.typing import ArrayLike

from gradlab.core.arrays import Array
from gradlab.core.losses.links import Sigmoid, sigmoid
from gradlab.gui.plotting import ticks
from gradlab.gui.plotting.annotations import Rule
from gradlab.gui.plotting.dots import Dots
from gradlab.gui.plotting.figure import Axes, Figure, Headline, Probe
from gradlab.gui.plotting.labels import Label, along
from gradlab.gui.plotting.lines import Line, Segments
from gradlab.gui.plotting.marks import MEDIUM, Mark
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.views.shared.point_marks import further_out
from gradlab.gui.views.shared.scores import REACH, ScoreView
from gradlab.gui.widgets.view import Pointer
from gradlab.text.numerals import number

# Beyond each end of the curve is a margin, where arrows stand for the points that are off the scale.
_EDGE = REACH + 1.3
_Z = np.linspace(-REACH, REACH, 160)


def _slope(z: ArrayLike) -> Array:
    return Sigmoid().slope(np.asarray(z, float))


def _tangent(z: float, colour: str) -> Mark:
    ends = np.array([-1.6, 1.6])
    return Line(z + ends, sigmoid(np.array(z)) + _slope(z) * ends, colour, width=MEDIUM, dash="dash")


def _worked(z: float) -> str:
    height, other = sigmoid(np.array([z, -z]))
    return f"σ′ = {number(height, 3)} × {number(other, 3)} = {number(height * other, 3)}"


def _slope_and_its_peak() -> list[Mark]:
    peak = float(_slope(0))
    return [
        Line(_Z, _slope(_Z), "normal"),
        Label(2.2, _slope(2.2), "σ′", "normal", bold=True, gap=0.2),
        Dots(0, peak, "normal", size=1.2),
        Label(0, peak, "σ′(0) = 1/4", "normal", size=1.3, bold=True),
    ]


class SigmoidView(ScoreView):
    def axes(self, frame: Frame) -> Axes:
        return Axes(
            self.score_title(frame),
            "",
            lambda: (-_EDGE, _EDGE, -0.07, 1.07),
            None,
            ticks.within(-REACH, REACH),
        )

    def places(self, frame: Frame, port: Viewport) -> tuple[Array, Array]:
        z = np.nan_to_num(self.log_odds(frame)[0])
        # The points in a margin are in one place, so that they share a label.
        beyond = np.abs(z) > REACH
        return np.where(beyond, 0.98 * _EDGE * np.sign(z), z), np.where(beyond, z > 0, sigmoid(z))

    def draw(self, frame: Frame, port: Viewport) -> Figure:
        z, curve = float(self.log_odds(frame)[0][frame.example]), (_Z, sigmoid(_Z))
        figure = Figure(
            [
                Rule("track", x=0),
                Line(*curve, "text"),
                along(*curve, port, "σ(z)" if frame.problem.outputs == 1 else "σ", "text", at=0.95),
            ],
            choice=frame.layers,
        )
        if figure.draws("peak", usual=False):
            figure.add("derivative", _slope_and_its_peak())
            return figure
        figure.headline = Headline(f"σ({number(z, 3)}) = {number(sigmoid(np.array(z)).item(), 3)}", "text")
        if figure.draws("derivative"):
            name = Label(
                [2.2, -2.2, 3], _slope([2.2, -2.2, 3]), "σ′ = σ · (1 − σ)", "normal", bold=True, gap=0.2
            )
            link = Segments(z, _slope(z), z, sigmoid(np.array(z)), "normal", strength=0.4)
            figure.add(
                "derivative",
                [
                    Line(_Z, _slope(_Z), "normal"),
                    link,
                    _tangent(z, "normal"),
                    Rule("track", y=0.25, dash="dot"),
                    Label(-REACH, 0.25, "1/4", "normal", optional=True),
                    Dots(z, _slope(z), "normal"),
                    name,
                ],
            )
            figure.headline = Headline(_worked(z), "normal")
        self.add_points(figure, frame, port)
        figure.add("points", further_out(self.log_odds(frame)[0] * _EDGE / REACH, port, (0.42, 0.7)))
        return figure

    def probe(self, frame: Frame, pointer: Pointer) -> Probe:
        z = round(pointer.x, 2)
        height = sigmoid(np.array(z)).item()
        return Probe(
            [f"σ({number(z, 3)}) = {number(height, 3)}", _worked(z)],
            marks=[_tangent(z, "muted"), Dots(z, height, "muted", size=0.6)],
        )
