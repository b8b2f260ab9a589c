"""The two branches of the cross-entropy, with each point on its own."""

import numpy as np

from gradlab.core.analyses.likelihood import log_odds
from gradlab.core.arrays import Array
from gradlab.core.losses.links import sigmoid
from gradlab.gui.plotting.figure import Axes, Figure, Key
from gradlab.gui.plotting.marks import Line
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.views.shared.scores import ScoreView
from gradlab.text.language import tr
from gradlab.text.numerals import number

_HIGHEST = 4.5
_PREDICTIONS = sigmoid(np.linspace(-6, 6, 120))


class PointLossView(ScoreView):
    def axes(self, frame: Frame) -> Axes:
        title = (
            tr("prediction ŷ")
            if frame.problem.shape[0] == 1
            else tr("ŷ: probability of the point's own class")
        )
        return Axes(title, tr("loss ℓ"), lambda: (-0.03, 1.03, -0.25, _HIGHEST + 0.2), None)

    def places(self, frame: Frame, port: Viewport) -> tuple[Array, Array]:
        return sigmoid(log_odds(frame.fit)[0]), np.minimum(frame.fit.losses, _HIGHEST)

    def draw(self, frame: Frame, port: Viewport) -> Figure:
        binary, classes = frame.problem.shape[0] == 1, frame.problem.classes
        keys = [
            Key("y = 1: −log ŷ", f"class{classes[1]}"),
            Key("y = 0: −log(1 − ŷ)", f"class{classes[0]}", "dash"),
        ]
        figure = Figure(legend=keys if binary else [Key("−log ŷ", "text")])
        for key, right in zip(figure.legend, (_PREDICTIONS, 1 - _PREDICTIONS), strict=False):
            figure.marks.append(Line(_PREDICTIONS, -np.log(right), key.colour, dash=key.dash))
        self.add_points(figure, frame, port)
        point = frame.example
        prediction, label = self.places(frame, port)[0][point], log_odds(frame.fit)[1][point]
        figure.caption = (
            f"y = {int(label)},  ŷ = {number(prediction, 3)},  ℓ = {number(frame.fit.losses[point], 3)}"
        )
        return figure
