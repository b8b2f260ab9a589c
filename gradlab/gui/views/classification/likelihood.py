"""Each point's probability of its own label, with their product, its logarithm and J.

For regression the bars are densities, which `Densities` draws.
"""

import numpy as np

from gradlab.core.arrays import Indices
from gradlab.gui.plotting import ticks
from gradlab.gui.plotting.areas import Rectangles
from gradlab.gui.plotting.boxes import Box, Typesetter
from gradlab.gui.plotting.dots import Dots
from gradlab.gui.plotting.figure import Axes, Figure, Key, Notice, Probe
from gradlab.gui.plotting.labels import Label
from gradlab.gui.plotting.lines import Segments
from gradlab.gui.plotting.marks import THIN, Mark
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.style.theme import SMALL
from gradlab.gui.views.fit.densities import Densities, without_a_bell
from gradlab.gui.views.shared.picking import PickingView
from gradlab.gui.widgets.view import Pointer
from gradlab.text.language import tr
from gradlab.text.numerals import count, from_logarithm, number

_MOST_BARS, _MOST_VALUES = 500, 8


def _side_of_the_top(height: float) -> tuple[int, int]:
    """Returns the side for a bar's label: above the bar, or inside it if the bar is nearly full."""
    return (0, 1) if height < 0.8 else (0, -1)


class LikelihoodView(PickingView):
    def notice(self, frame: Frame) -> Notice | None:
        return super().notice(frame) or (None if frame.data.classes else without_a_bell(frame))

    def _order(self, frame: Frame) -> Indices:
        """The points that get a bar: a few in their own order, many by class, or for regression by x."""
        problem = frame.problem
        if frame.data.classes and problem.n <= 12:
            return np.arange(problem.n)
        keys = problem.y if frame.data.classes else frame.scene.shown_variables[0].numbers(problem.x)
        return np.argsort(keys, kind="stable")[:: -(-problem.n // _MOST_BARS)]

    def axes(self, frame: Frame) -> Axes:
        if not frame.data.classes:
            return Densities(frame, self._order(frame)).axes()
        bars = len(self._order(frame))
        numbers = ticks.named(*((k, str(k + 1)) for k in range(bars))) if bars <= 12 else ticks.bare
        if bars <= _MOST_VALUES:
            numbers = ticks.named(*((k, str(k + 1)) for k in range(bars)), (bars + 0.3, "P"))
        right = bars + (1.0 if bars <= _MOST_VALUES else -0.3)
        heights = ticks.named(*((value, number(value)) for value in (0, 0.5, 1)))
        title = tr("point") if bars <= 12 else tr("points, class by class")
        return Axes(
            title, "Pᵢ", lambda: (-0.7, right, 0, 1.06), bars, x_scale=numbers, y_scale=heights, grid=False
        )

    def draw(self, frame: Frame, port: Viewport) -> Figure:
        order = self._order(frame)
        half = 0.38 if port.width > 4 * len(order) else 0.5
        if not frame.data.classes:
            return Densities(frame, order).figure(half=half, room=self.room.width())
        figure = Figure(choice=frame.layers, caption=frame.fit_name, banner=self._totals(frame))
        figure.marks.append(Rectangles(-1, 0, len(order) + 1, 1, "grid", strength=0.6))
        figure.marks += self._bars(frame, order, half)
        if frame.problem.outputs == 1 and frame.data.classes == ("0", "1"):
            figure.legend += [Key("y = 1: ŷ", "class1", shape="s"), Key("y = 0: 1 − ŷ", "class0", shape="s")]
        if len(order) <= _MOST_VALUES:
            figure.marks += self._product(frame, half)
            figure.add("start", self._at_the_start(frame, half), usual=False)
            figure.marks += self._values(frame)
        else:
            figure.marks.append(self._chosen_point(frame, order))
        figure.note = tr("Pᵢ is the probability that point i's own label gets.")
        if len(order) < frame.problem.n:
            figure.note = tr("Bars for {shown} of the {all} points.").format(
                shown=len(order), all=count(frame.problem.n)
            )
        return figure

    def _bars(self, frame: Frame, order: Indices, half: float) -> list[Mark]:
        """Returns the bars of each class. A point's loss is −log Pᵢ, so its bar is exp(−loss) high."""
        marks: list[Mark] = []
        for k in frame.problem.classes:
            x = np.flatnonzero(frame.problem.y[order] == k)
            marks.append(Rectangles(x - half, 0, x + half, np.exp(-frame.fit.losses[order[x]]), f"class{k}"))
        return marks

    def _product(self, frame: Frame, half: float) -> list[Mark]:
        x = frame.problem.n + 0.3
        product = np.exp(-frame.fit.losses.sum())
        side = _side_of_the_top(product)
        return [
            Rectangles(x - half, 0, x + half, product, frame.fit_colour),
            Label(x, product, tr("product"), frame.fit_colour, side=side, bold=True, gap=0.1, optional=True),
        ]

    def _values(self, frame: Frame) -> list[Mark]:
        marks: list[Mark] = []
        for x, loss in enumerate(frame.fit.losses):
            height = np.exp(-loss)
            text = from_logarithm(-loss) if loss > 5e-4 else "≈ 1"
            marks.append(Label(x, height, text, "text", side=_side_of_the_top(height), bold=True, gap=0.1))
        return marks

    def _chosen_point(self, frame: Frame, order: Indices) -> Dots:
        x = np.flatnonzero(order == frame.example)
        return Dots(x, np.exp(-frame.fit.losses[order[x]]), "text", size=1.0, style="hollow")

    def _at_the_start(self, frame: Frame, half: float) -> list[Mark | Key]:
        first = np.exp(-frame.problem.fit_at(frame.run.weights_at(0)).losses)
        x, heights = np.append(np.arange(len(first)), len(first) + 0.3), np.append(first, first.prod())
        return [
            Segments(x - half, heights, x + half, heights, "text"),
            Key(tr("at the start"), "text", width=THIN),
        ]

    def _totals(self, frame: Frame) -> Box:
        setter, problem = Typesetter(frame.theme), frame.problem
        logarithm = -float(frame.fit.losses.sum())
        penalty = float(problem.penalty.value(frame.fit.weights))
        cost = number(frame.fit.loss) + (f" + {number(penalty, 3)}" if problem.settings.ridge else "")
        last = "−(log P)/n" + (" + " + tr("penalty") if problem.settings.ridge else "")
        # While the playback bar gives the J of step 0, another fit's value must not have that name.
        if not frame.shows_the_start:
            last = f"J = {last}"
        elif frame.fit is frame.exact:
            last = f"J* = {last}"
        values = from_logarithm(logarithm) if np.isfinite(logarithm) else "0", number(logarithm), cost
        columns = list(zip((tr("P = product of the Pᵢ"), "log P", last), values, strict=True))

        def table(shown: list[tuple[str, str]], size: float, gap: float) -> Box:
            rows = [
                [setter.text(head, "muted", size=SMALL) for head, _ in shown],
                [setter.text(value, frame.fit_colour, size=size, bold=True) for _, value in shown],
            ]
            return setter.grid(rows, gap=gap, row_gap=0.05, align=0.5, least=4.5)

        versions = (
            table(*version)
            for version in ((columns, 1.4, 2.2), (columns, 1.1, 0.9), (columns[::2], 1.1, 0.9))
        )
        return next((box for box in versions if box.width < self.room.width()), table(columns[:1], 1.1, 0))

    def under(self, frame: Frame, pointer: Pointer) -> int | None:
        order = self._order(frame)
        bar = round(pointer.x)
        return int(order[bar]) if 0 <= bar < len(order) and pointer.y < pointer.port.bounds[3] else None

    def probe(self, frame: Frame, pointer: Pointer) -> Probe | None:
        point = self.under(frame, pointer)
        if point is None:
            return None
        if not frame.data.classes:
            return Densities(frame, self._order(frame)).probe(point)
        loss = float(frame.fit.losses[point])
        return Probe([f"P = {from_logarithm(-loss)},  −log P = {number(loss, 3)}"])
