"""The two branches of the cross-entropy, with each point on its own."""

import numpy as np

from gradlab.core.analyses.likelihood import log_odds
from gradlab.core.arrays import Array
from gradlab.core.losses.links import sigmoid
from gradlab.gui.plotting.annotations import Rule
from gradlab.gui.plotting.dots import Dots
from gradlab.gui.plotting.figure import Axes, Figure, Headline
from gradlab.gui.plotting.labels import Label, along
from gradlab.gui.plotting.lines import Line
from gradlab.gui.plotting.marks import Mark
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.style.theme import SMALL
from gradlab.gui.views.classification.loss_by_score import LossByScore, wants_the_loss_by_score
from gradlab.gui.views.classification.secant import Secant, has_a_secant, wants_the_secant
from gradlab.gui.views.shared.ghost import before_on, ghost_colour
from gradlab.gui.views.shared.point_marks import class_dots, dot_size, selection_ring
from gradlab.gui.views.shared.scores import ScoreView
from gradlab.gui.widgets.view import Pointer
from gradlab.text.language import tr
from gradlab.text.numerals import count, number

_HIGHEST = 4.5
_PREDICTIONS = sigmoid(np.linspace(-6, 6, 120))


def _by_p(frame: Frame) -> bool:
    """Return whether both classes share the one curve −log p."""
    return frame.layers.draws("loss-by-p", usual=False)


def _worked_points(frame: Frame) -> list[Mark]:
    """Return p and ℓ beside the ringed point, and beside the point of its class with the least loss."""
    losses, y = frame.fit.losses, frame.problem.y
    alike = np.flatnonzero(y == y[frame.example])
    marks: list[Mark] = []
    for point in sorted({frame.example, int(alike[losses[alike].argmin()])}):
        loss = losses[point]
        p, height = np.exp(-loss), min(loss, _HIGHEST)
        text = f"p = {number(p, 2)} → ℓ = {number(loss, 2)}"
        raised = height + 0.25 * _HIGHEST if height < _HIGHEST / 2 else height
        marks += [
            Line([p, p], [height, raised], "muted"),
            Label(p, raised, text, side=(1, 0) if p < 0.5 else (-1, 1), bold=True, gap=0.9),
        ]
    return marks


class PointLossView(ScoreView):
    def axes(self, frame: Frame) -> Axes:
        if wants_the_loss_by_score(frame):
            return LossByScore(frame).axes()
        if wants_the_secant(frame):
            return Secant(frame).axes()
        title = (
            tr("prediction ŷ")
            if frame.problem.outputs == 1
            else tr("ŷ: probability of the point's own class")
        )
        if _by_p(frame):
            title = tr("p: probability given to the true class")
        return Axes(title, tr("loss ℓ"), lambda: (-0.03, 1.03, -0.25, _HIGHEST + 0.2), None)

    def places(self, frame: Frame, port: Viewport) -> tuple[Array, Array]:
        across = np.exp(-frame.fit.losses) if _by_p(frame) else sigmoid(self.log_odds(frame)[0])
        return across, np.minimum(frame.fit.losses, _HIGHEST)

    def under(self, frame: Frame, pointer: Pointer) -> int | None:
        has_no_points = wants_the_secant(frame) or wants_the_loss_by_score(frame)
        return None if has_no_points else super().under(frame, pointer)

    def draw(self, frame: Frame, port: Viewport) -> Figure:
        binary, classes = frame.problem.outputs == 1, frame.problem.classes
        figure = Figure(choice=frame.layers)
        if binary and figure.draws("loss-by-score", usual=False):
            LossByScore(frame).draw(figure, port)
            return figure
        if has_a_secant(frame) and figure.draws("secant", usual=False):
            Secant(frame).draw(figure)
            return figure
        branches = [
            ("y = 1:  −log ŷ", f"class{classes[1]}", 0.1),
            ("y = 0:  −log(1 − ŷ)", f"class{classes[0]}", 0.9),
        ]
        if _by_p(frame):
            branches = [("ℓ = −log p", "text", 0.45)]
        elif not binary:
            branches = [("−log ŷ", "text", 0.1)]
        for (text, colour, at), right in zip(branches, (_PREDICTIONS, 1 - _PREDICTIONS), strict=False):
            curve = _PREDICTIONS, -np.log(right)
            figure.marks += [Line(*curve, colour), along(*curve, port, text, colour, at=at)]
        mean = frame.fit.loss
        name = along(
            port.bounds[:2],
            [mean] * 2,
            port,
            tr("mean {value}").format(value=number(mean, 3)),
            frame.fit_colour,
            at=0.5,
        )
        figure.add("mean", [Rule(frame.fit_colour, y=mean, dash="dash"), name])
        first = frame.problem.fit_at(frame.run.weights_at(0)).loss
        text = tr("at the start: {value}").format(value=number(first, 3))
        earlier = along(port.bounds[:2], [first] * 2, port, text, "muted", at=0.1)
        figure.add("start", [Rule("muted", y=first, dash="dot"), earlier], usual=False)
        figure.marks += self._old_place(frame)
        figure.add("loss-by-p", lambda: _worked_points(frame), usual=False)
        if _by_p(frame):
            # Every p lies between 0 and 1, so no point needs an arrow at the edge.
            x, y = self.places(frame, port)
            figure.add("points", class_dots(x, y, frame.problem.y, dot_size(len(x))))
            figure.marks.append(selection_ring(x[frame.example], y[frame.example]))
        else:
            self.add_points(figure, frame, port)
        if higher := int((frame.fit.losses > _HIGHEST).sum()):
            text = tr("↑ points higher up: {count}").format(count=count(higher))
            figure.add("points", [Label(0.5, _HIGHEST, text, "text", side=(0, -1), size=SMALL)])
        point = frame.example
        figure.headline = Headline(f"ℓ = {number(frame.fit.losses[point], 3)}", "text")
        return figure

    def _old_place(self, frame: Frame) -> list[Mark]:
        """Returns a mark where the ringed point was before a lesson's click."""
        before = before_on("branches", frame)
        if not before or before.data is not frame.data:
            return []
        point = frame.example
        loss = before.fit.losses[point]
        if loss == frame.fit.losses[point] or not loss < _HIGHEST:
            return []
        prediction = np.exp(-loss) if _by_p(frame) else sigmoid(log_odds(before.fit)[0][point])
        name = tr("before: {setting}").format(setting=f"ℓ = {number(loss, 3)}")
        colour = ghost_colour(frame)
        return [
            Dots(prediction, loss, colour, size=1.2, style="hollow"),
            Label(prediction, loss, name, colour, side=(1, -1), bold=True),
        ]
