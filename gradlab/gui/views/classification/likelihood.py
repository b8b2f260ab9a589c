"""Each point's probability of its own label, with their product, its logarithm and J."""

import numpy as np

from gradlab.core.arrays import Indices
from gradlab.gui.plotting import ticks
from gradlab.gui.plotting.boxes import Box, Sheet, Typesetter
from gradlab.gui.plotting.figure import Axes, Figure, Probe
from gradlab.gui.plotting.marks import Dots, Rectangles
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.views.shared.picking import PickingView
from gradlab.gui.widgets.view import Pointer
from gradlab.text.language import tr
from gradlab.text.numerals import count, from_logarithm, number

_MOST_BARS, _TOP = 500, 1.65


class LikelihoodView(PickingView):
    def _order(self, frame: Frame) -> Indices:
        """The points that get a bar: a few in their own order, many grouped by class."""
        n = frame.problem.n
        return np.arange(n) if n <= 12 else np.argsort(frame.problem.y, kind="stable")[:: -(-n // _MOST_BARS)]

    def axes(self, frame: Frame) -> Axes:
        bars = len(self._order(frame))
        numbers = ticks.named(*((k, str(k + 1)) for k in range(bars) if bars <= 12))
        heights = ticks.named(*((value, number(value)) for value in (0, 0.5, 1)))
        title = tr("point") if bars <= 12 else tr("points, class by class")
        return Axes(
            title, tr("P(own label)"), lambda: (-0.7, bars - 0.3, 0, _TOP), bars, numbers, heights, grid=False
        )

    def draw(self, frame: Frame, port: Viewport) -> Figure:
        order = self._order(frame)
        x, heights, classes = np.arange(len(order)), np.exp(-frame.fit.losses[order]), frame.problem.y[order]
        half = 0.38 if port.width > 4 * len(order) else 0.5
        figure = Figure([Rectangles(-1, 0, len(order), 1, "grid", 0.6)], caption=frame.fit_name)
        for k in frame.problem.classes:
            own = classes == k
            figure.marks.append(Rectangles(x[own] - half, 0, x[own] + half, heights[own], f"class{k}"))
        chosen = order == frame.example
        figure.marks += [
            Dots(x[chosen], heights[chosen], "text", size=1.0, style="hollow"),
            Sheet(self._totals(frame), 1.3, 1 - 1.07 / _TOP),
        ]
        if len(order) < frame.problem.n:
            figure.note = tr("Bars for {shown} of the {all} points.").format(
                shown=len(order), all=count(frame.problem.n)
            )
        return figure

    def _totals(self, frame: Frame) -> Box:
        setter, problem = Typesetter(frame.theme), frame.problem
        logarithm = -float(frame.fit.losses.sum())
        penalty = float(problem.penalty.value(frame.fit.weights))
        cost = number(frame.fit.loss) + (f" + {number(penalty, 3)}" if problem.settings.ridge else "")
        heads = (
            r"\mathcal{L} = \prod P_i",
            r"\log\mathcal{L} = \sum\log P_i",
            r"J = -\frac{1}{n}\log\mathcal{L}",
        )
        last = setter.row(
            setter.tex(heads[2], "muted"),
            setter.text(("+ " + tr("penalty")) * bool(problem.settings.ridge), "muted"),
        )
        values = from_logarithm(logarithm) if np.isfinite(logarithm) else "0", number(logarithm), cost
        rows = [
            [setter.tex(heads[0], "muted"), setter.tex(heads[1], "muted"), last],
            [setter.text(v, frame.fit_colour, 1.2, True) for v in values],
        ]
        return setter.grid(rows, 1.5, 0.15, 0.5, least=7.5)

    def under(self, frame: Frame, pointer: Pointer) -> int | None:
        order = self._order(frame)
        return (
            int(order[round(pointer.x)]) if 0 <= round(pointer.x) < len(order) and pointer.y < 1.05 else None
        )

    def probe(self, frame: Frame, pointer: Pointer) -> Probe | None:
        point = self.under(frame, pointer)
        if point is None:
            return None
        loss = float(frame.fit.losses[point])
        return Probe([f"P = {from_logarithm(-loss)},  −log P = {number(loss, 3)}"])
