"""One point's loss against the last weight, with the secant whose slope tends to the partial derivative."""

import numpy as np
from numpy.typing import ArrayLike

from gradlab.core.analyses.backprop import through
from gradlab.core.arrays import Array
from gradlab.gui.plotting.dots import Dots
from gradlab.gui.plotting.figure import Axes, Figure, Headline, Key, span
from gradlab.gui.plotting.labels import Label
from gradlab.gui.plotting.lines import Line
from gradlab.gui.plotting.marks import MEDIUM, THICK, THIN, Mark
from gradlab.gui.state.frame import Frame
from gradlab.study.wording import weight_symbol
from gradlab.text.language import tr
from gradlab.text.numerals import count, number

# The curve is drawn between these multiples of the nudge.
_NUDGES = np.linspace(-1.0, 1.3, 80)
# The frame goes on to this multiple, which leaves room for the slopes at the ends of the lines.
_RIGHT_EDGE = 1.9


def has_a_secant(frame: Frame) -> bool:
    return frame.problem.model.linear and frame.problem.outputs == 1


def wants_the_secant(frame: Frame) -> bool:
    return has_a_secant(frame) and frame.layers.draws("secant", usual=False)


class Secant:
    """The weight is the one that the computation graph works out, so the two cards give one number."""

    def __init__(self, frame: Frame) -> None:
        self._frame = frame
        self._flow = through(frame.problem, frame.fit, frame.example)
        self._name = weight_symbol(frame.problem, len(self._flow.inputs) - 1)
        self._weight = float(frame.fit.weights[0, -1])
        # A round number that changes the score by about 2, which is enough for the curve to bend.
        self._nudge = float(f"{2 / (abs(self._flow.inputs[-1]) or 1):.1g}")

    def _losses(self, changes: ArrayLike) -> Array:
        scores = self._flow.scores[0] + self._flow.inputs[-1] * np.array(changes, ndmin=2)
        return self._frame.problem.loss.value(scores, np.full_like(scores, self._flow.targets[0]))

    def axes(self) -> Axes:
        changes = self._nudge * _NUDGES
        across = self._weight + self._nudge * np.array([_NUDGES[0], _RIGHT_EDGE])
        bounds = *span(across, 0), *span(self._losses(changes), 0.1)
        return Axes(self._name, tr("loss ℓ"), lambda: bounds, ("secant", bounds))

    def draw(self, figure: Figure) -> None:
        frame = self._frame
        changes = self._nudge * _NUDGES
        colour = f"class{int(frame.problem.y[frame.example])}"
        figure.caption = tr("point {number}").format(number=count(frame.data.training[frame.example] + 1))
        figure.marks.append(Line(self._weight + changes, self._losses(changes), colour, width=THICK))
        figure.add("secant", self._secant(self._nudge, "text"), usual=False)
        short = float(f"{self._nudge / 3:.1g}")
        figure.add("short-secant", self._secant(short, "normal", rise_first=True), usual=False)
        if figure.draws("derivative", usual=False):
            slope = self._flow.by_weights[0, -1]
            tangent = Line(self._weight + changes, self._flow.loss + slope * changes, "iterate", width=MEDIUM)
            name = self._slope_at_the_end(slope, number(slope), "iterate")
            figure.add("derivative", [tangent, name, Key(tr("tangent"), "iterate")], usual=False)
            figure.headline = Headline(f"∂ℓ/∂{self._name} = {number(slope)}", "iterate")
        here = f"ℓ = {number(self._flow.loss, 3)}"
        figure.marks.append(Dots(self._weight, self._flow.loss, colour, size=1.2))
        figure.marks.append(Label(self._weight, self._flow.loss, here, colour, side=(1, -1), bold=True))

    def _slope_at_the_end(self, slope: float, written: str, colour: str) -> Label:
        change = self._nudge * _NUDGES[-1]
        text = tr("slope {value}").format(value=written)
        return Label(self._weight + change, self._flow.loss + slope * change, text, colour, (1, 0), bold=True)

    def _secant(self, nudge: float, colour: str, rise_first: bool = False) -> list[Mark | Key]:
        """Returns the line through the curve before and after the nudge, with its run and its rise.

        With `rise_first` they are on the other side of the line, so that two secants' runs do not overlap.
        """
        left, right = self._weight, self._weight + nudge
        low, high = self._losses([0, nudge])
        slope = (high - low) / nudge
        onwards = np.array([0, self._nudge * _NUDGES[-1]])
        name = tr("secant, nudge {value}").format(value=number(nudge))
        corner_x, corner_y, outwards = (left, high, -1) if rise_first else (right, low, 1)
        return [
            Line(left + onwards, low + slope * onwards, colour, width=MEDIUM, dash="dash"),
            Line([left, corner_x, right], [low, corner_y, high], colour, width=THIN),
            Dots(right, high, colour),
            Label((left + right) / 2, corner_y, number(nudge), colour, side=(0, -outwards), bold=True),
            Label(corner_x, (low + high) / 2, number(high - low, 3), colour, side=(outwards, 0), bold=True),
            self._slope_at_the_end(slope, number(slope, 3), colour),
            Key(name, colour, width=MEDIUM, dash="dash"),
        ]
