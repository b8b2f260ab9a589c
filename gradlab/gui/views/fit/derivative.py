"""The loss ℓ of one point and its slope ℓ′, with the points on both."""

from dataclasses import replace

import numpy as np

from gradlab.core.analyses.surface import Bounds
from gradlab.core.arrays import Array
from gradlab.core.losses import loss_for
from gradlab.core.losses.base import Loss
from gradlab.core.settings import OWN_LOSS
from gradlab.gui.plotting.annotations import Rule
from gradlab.gui.plotting.areas import Rectangles
from gradlab.gui.plotting.dots import Dots
from gradlab.gui.plotting.figure import Axes, Figure, Headline, Key, span
from gradlab.gui.plotting.labels import Label, along
from gradlab.gui.plotting.lines import Line
from gradlab.gui.plotting.marks import THIN, Mark
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.views.shared.picking import PickingView
from gradlab.gui.views.shared.point_marks import class_dots, dot_size, further_out, selection_ring
from gradlab.study.wording import loss_title
from gradlab.text.language import tr
from gradlab.text.numerals import number

_REACH_OF_SCORES = 9.0


def _quadratic_zone(delta: float, port: Viewport) -> list[Mark]:
    """Return a band over the residuals from −δ to δ, where Huber's loss is the squared error."""
    bottom, top = port.bounds[2:]
    height = port.at(0, 0.95)[1]
    return [
        Rectangles(-delta, bottom, delta, top, "muted", strength=0.12),
        Label(-delta, height, "−δ", "text", side=(-1, 0), bold=True, gap=0.2),
        Label(delta, height, f"δ = {number(delta, 3)}", "text", side=(1, 0), bold=True, gap=0.2),
    ]


def _halves(port: Viewport) -> list[Mark]:
    """Return a tint over the negative margins, and the names of both halves."""
    left, _, bottom, top = port.bounds
    height = port.at(0, 0.95)[1]
    return [
        Rectangles(min(left, 0), bottom, 0, top, "bad", strength=0.06),
        Label(0, height, "← " + tr("wrong class"), "bad", side=(-1, 0), bold=True),
        Label(0, height, tr("right class") + " →", "good", side=(1, 0), bold=True),
    ]


def _with_derivative(frame: Frame) -> bool:
    """The derivative is drawn unless it is hidden by name, as it is what this card is for."""
    return "derivative" not in frame.layers.hide


class DerivativeView(PickingView):
    """Across is the residual, or for classes the margin, which is the score towards the point's own class."""

    def title(self, frame: Frame | None) -> str:
        if frame and not _with_derivative(frame):
            return tr("Loss of each point")
        return super().title(frame)

    def _across(self, frame: Frame) -> Array:
        z, y = np.nan_to_num(frame.fit.scores[0]), frame.problem.targets[0]
        return np.asarray((2 * y - 1) * z if frame.data.classes else np.clip(z - y, -1e70, 1e70))

    def _curves(self, loss: Loss, x: Array, stretch: float = 1.0) -> tuple[Array, Array]:
        y = np.full((1, len(x)), float(loss.link.classifies))
        return loss.value(x[None], y), stretch * loss.gradient(x[None], y)[0]

    def _stretch(self, frame: Frame) -> float:
        """ℓ is in the units of ℓ′ times those of y, so in euros ℓ′ would lie flat beside it."""
        return 10.0**frame.data.magnitude

    def axes(self, frame: Frame) -> Axes:
        classes, model = frame.data.classes, frame.scene.model

        def bounds() -> Bounds:
            if classes:
                return -_REACH_OF_SCORES, _REACH_OF_SCORES, -1.25, 2.6
            reach = 1.15 * (float(np.abs(self._across(frame)).max()) or 1.0)
            return (
                -reach,
                reach,
                *span(
                    self._curves(frame.problem.loss, np.array([-reach, 0, reach]), self._stretch(frame)), 0.1
                ),
            )

        title = tr("margin: how sure the model is of the true class") if classes else tr("residual ŷ − y")
        return Axes(title, "", bounds, (frame.subject, model.kind, model.loss, frame.data.magnitude))

    def places(self, frame: Frame, port: Viewport) -> tuple[Array, Array]:
        x = np.clip(self._across(frame), *np.multiply(port.bounds[:2], 0.98))
        loss, derivative = self._curves(frame.problem.loss, x, self._stretch(frame))
        return x, derivative if _with_derivative(frame) else loss

    def draw(self, frame: Frame, port: Viewport) -> Figure:
        model, x = frame.scene.model, np.linspace(*port.bounds[:2], 240)
        stretch = self._stretch(frame)
        figure = Figure([Rule("track", y=0), Rule("track", x=0)], choice=frame.layers)
        colours = ("text", "normal") if _with_derivative(frame) else ("text",)
        # With another threshold, the predicted class does not change at a margin of 0.
        if frame.data.classes and frame.scene.threshold == 0.5:
            figure.marks += _halves(port)
        is_usual = model.loss == OWN_LOSS
        if frame.data.classes or not is_usual:
            other = replace(model, loss="squared" if is_usual else OWN_LOSS)
            pairs = zip(self._curves(loss_for(other), x, stretch), colours, strict=False)
            lines = [Line(x, y, colour, THIN, "dash", 0.7) for y, colour in pairs]
            key = Key(loss_title(other), "truth", "dash", THIN)
            figure.add("least-squares", [*lines, key], usual=not is_usual)
        if model.loss == "huber":
            figure.marks += _quadratic_zone(model.delta, port)
        shown = self.places(frame, port)[0]
        names = tr("loss ℓ"), tr("derivative ℓ′") + f" × {number(stretch)}" * (stretch != 1)
        curves, heights = (self._curves(frame.problem.loss, across, stretch) for across in (x, shown))
        for curve, y, name, colour, at in zip(curves, heights, names, colours, (0.15, 0.15), strict=False):
            figure.marks += [Line(x, curve, colour), along(x, curve, port, name, colour, at)]
            size = 0.85 * dot_size(len(y))
            figure.add(
                "points",
                class_dots(shown, y, frame.problem.y, size)
                if frame.data.classes
                else [Dots(shown, y, "data", size=size)],
            )
            if frame.point is not None:
                figure.marks.append(selection_ring(shown[frame.point], y[frame.point]))
        figure.add("points", further_out(self._across(frame), port, (0.5, 0.5)))
        worst = int(frame.fit.losses.argmax())
        derivative = abs(self._curves(frame.problem.loss, self._across(frame)[[worst]])[1][0])
        figure.headline = Headline(
            tr("worst point: |ℓ′| = {value}").format(value=number(derivative, 2)), "normal"
        )
        figure.legend.insert(0, Key(loss_title(model), "text"))
        return figure
