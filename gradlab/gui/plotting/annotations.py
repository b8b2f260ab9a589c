"""Marks that point: arrows, rules, and markers for what has left the view."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike
from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QPolygonF

from gradlab.core.arrays import Array
from gradlab.gui.plotting.labels import Label
from gradlab.gui.plotting.lines import Segments
from gradlab.gui.plotting.marks import MEDIUM, THIN, Canvas, pen
from gradlab.gui.plotting.viewport import Viewport, within_reach
from gradlab.gui.style.theme import SMALL, Theme


def arrowhead(canvas: Canvas, tip: QPointF, angle: float, size: float, colour: str) -> None:
    wings = (tip - QPointF(math.cos(angle + turn), math.sin(angle + turn)) * size for turn in (0.42, -0.42))
    canvas.painter.setPen(Qt.PenStyle.NoPen)
    canvas.painter.setBrush(canvas.theme.colour(colour))
    canvas.painter.drawPolygon(QPolygonF([tip, *wings]))


@dataclass(frozen=True)
class Arrow:
    start: tuple[float, float]
    end: tuple[float, float]
    colour: str
    width: float = MEDIUM
    head: float = 0.85

    @np.errstate(all="ignore")
    def paint(self, canvas: Canvas) -> None:
        view = canvas.viewport
        (x0, x1), (y0, y1) = view.pixels(*zip(self.start, self.end, strict=True))
        length = math.hypot(x1 - x0, y1 - y0)
        if not 1 < length < 1e300:
            return
        head = min(self.head * canvas.theme.em, 0.8 * length)
        share = 1 - 0.8 * head / length
        neck = view.place(x0 + share * (x1 - x0), y0 + share * (y1 - y0))
        Segments(*self.start, *neck, self.colour, self.width).paint(canvas)
        if view.holds(x1, y1):
            arrowhead(canvas, QPointF(x1, y1), math.atan2(y1 - y0, x1 - x0), head, self.colour)


@dataclass(frozen=True)
class Rule:
    """A line right across the view, at one x or one y."""

    colour: str
    x: float | None = None
    y: float | None = None
    dash: str = ""
    width: float = THIN

    def paint(self, canvas: Canvas) -> None:
        view, area = canvas.viewport, canvas.viewport.rect
        centre = view.at(0.5, 0.5)
        px, py = map(
            float,
            view.pixels(centre[0] if self.x is None else self.x, centre[1] if self.y is None else self.y),
        )
        if view.holds(px, py, margin=1):
            canvas.painter.setPen(
                pen(canvas.theme.colour(self.colour), canvas.thickness(self.width), self.dash)
            )
            upright, level = (
                QLineF(px, area.top(), px, area.bottom()),
                QLineF(area.left(), py, area.right(), py),
            )
            canvas.painter.drawLine(level if self.x is None else upright)


def _inside(port: Viewport, px: float, py: float) -> QPointF:
    inner = port.rect.adjusted(3, 3, -3, -3)
    return QPointF(min(max(px, inner.left()), inner.right()), min(max(py, inner.top()), inner.bottom()))


@dataclass(frozen=True)
class OffScreenMarker:
    """An arrow at the edge towards a place out of view; nothing while the place is in view.

    A `trail` has the places of a line that leads there. The arrow is then where that line leaves the view.
    """

    x: ArrayLike
    y: ArrayLike
    colour: str
    text: str = ""
    trail: Array | None = None

    def pointing(self, port: Viewport) -> tuple[QPointF, float] | None:
        """The arrow's tip and its angle, in pixels."""
        px, py = port.pixels(*within_reach(np.array([self.x, self.y], float).ravel()))
        if port.holds(px, py, margin=1) or np.isnan(px) or np.isnan(py):
            return None
        if (tip := self._way_out(port)) is not None:
            return _inside(port, tip.x(), tip.y()), math.atan2(py - tip.y(), px - tip.x())
        centre = port.rect.center()
        dx, dy = float(px - centre.x()), float(py - centre.y())
        beside, above = abs(dx) > port.width / 2, abs(dy) > port.height / 2
        if beside and above:
            reach = 1 / max(abs(dx) / max(port.width / 2 - 3, 1), abs(dy) / max(port.height / 2 - 3, 1))
            return centre + QPointF(dx * reach, dy * reach), math.atan2(dy, dx)
        # Straight above, below or beside the view: keep the coordinate that can be shown.
        return _inside(port, float(px), float(py)), math.atan2(dy * above, dx * beside)

    def _way_out(self, port: Viewport) -> QPointF | None:
        """The last pixel of the trail that is in view."""
        if self.trail is None:
            return None
        corners = np.column_stack(port.pixels(*within_reach(self.trail).T))
        seen = port.clipped(np.hstack([corners[:-1], corners[1:]]), exactly=True)
        return QPointF(*seen[-1, 2:]) if len(seen) else None

    def label(self, port: Viewport, theme: Theme) -> Label | None:
        if not (self.text and (pointing := self.pointing(port))):
            return None
        tip, angle = pointing
        side = (-math.cos(angle), math.sin(angle))
        middle = port.place(tip.x() + 0.6 * theme.em * side[0], tip.y() - 0.6 * theme.em * side[1])
        return Label(*middle, self.text, self.colour, side, SMALL, gap=0.9)

    def paint(self, canvas: Canvas) -> None:
        if pointing := self.pointing(canvas.viewport):
            arrowhead(canvas, *pointing, 1.2 * canvas.theme.em, self.colour)
