"""One point's loss against its score, with the tangent whose slope is the error signal."""

import numpy as np

from gradlab.core.arrays import Array
from gradlab.gui.plotting.dots import Dots
from gradlab.gui.plotting.figure import Axes, Figure
from gradlab.gui.plotting.labels import Label, along
from gradlab.gui.plotting.lines import Line
from gradlab.gui.plotting.marks import THICK, Mark
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.text.language import tr
from gradlab.text.numerals import number

_REACH = 3.0


def wants_the_loss_by_score(frame: Frame) -> bool:
    return frame.problem.outputs == 1 and frame.layers.draws("loss-by-score", usual=False)


class LossByScore:
    def __init__(self, frame: Frame) -> None:
        self._loss, self._target = frame.problem.loss, frame.problem.targets[0, frame.example]
        self._z = float(np.nan_to_num(frame.fit.scores[0, frame.example]).clip(-1e6, 1e6))
        self._scores = self._z + np.linspace(-_REACH, _REACH, 81)

    def _losses(self, scores: Array) -> Array:
        return self._loss.value(scores[None], np.full((1, len(scores)), self._target))

    def axes(self) -> Axes:
        top = max(float(self._losses(self._scores).max()), 1.0)
        bounds = self._z - _REACH, self._z + _REACH, -0.08 * top, 1.05 * top
        return Axes(tr("score z"), tr("loss ℓ"), lambda: bounds, bounds)

    def draw(self, figure: Figure, port: Viewport) -> None:
        curve = self._scores, self._losses(self._scores)
        z, loss = self._z, float(self._losses(np.array([self._z]))[0])
        slope = float(self._loss.gradient(np.array([[z]]), np.array([[self._target]]))[0, 0])
        name = tr("the loss if y = {target}").format(target=number(self._target))
        figure.marks += [Line(*curve, "text"), along(*curve, port, name, "text", at=0.15)]
        run = np.array([-2.0, 1.5])
        text = tr("slope = {value}").format(value=number(slope, 3))
        tangent: list[Mark] = [
            Line(z + run, loss + slope * run, "normal", width=THICK),
            Label(z - 1, loss - slope, text, "normal", side=(-1, -1), bold=True),
        ]
        figure.add("derivative", tangent)
        place = f"z = {number(z, 3)},  ℓ = {number(loss, 3)}"
        figure.marks += [Dots(z, loss, "text", size=1.1), Label(z, loss, place, bold=True, gap=0.7)]
