"""Marks that point and name: arrows, labels, rules, and beacons for what has left the view."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPolygonF

from gradlab.gui.plotting.marks import MEDIUM, THIN, Canvas, Segments, pen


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
class Label:
    """Plain text beside a place. `side` says where, as (right, up) from −1 to 1. It stays inside the view."""

    x: ArrayLike
    y: ArrayLike
    text: str
    colour: str = "text"
    side: tuple[float, float] = (1, 1)
    size: float = 1.0
    bold: bool = False
    gap: float = 0.45

    def paint(self, canvas: Canvas) -> None:
        view, theme, painter = canvas.viewport, canvas.theme, canvas.painter
        px, py = view.pixels(self.x, self.y)
        if not (self.text and view.holds(px, py, margin=2)):
            return
        metrics, gap = theme.metrics(self.size, self.bold), self.gap * theme.em
        width, height = theme.width(self.text, self.size, self.bold) + 4, metrics.height()
        left = float(px) - width / 2 + self.side[0] * (width / 2 + gap)
        top = float(py) - height / 2 - self.side[1] * (height / 2 + gap / 2)
        left = max(min(left, view.left + view.width - width), view.left)
        top = max(min(top, view.top + view.height - height), view.top)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.colour("card", 0.88))
        painter.drawRoundedRect(QRectF(left, top, width, height), 3, 3)
        painter.setFont(theme.font(self.size, self.bold))
        painter.setPen(theme.colour(self.colour))
        painter.drawText(QPointF(left + 2, top + metrics.ascent()), self.text)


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
                pen(canvas.theme.colour(self.colour), self.width * canvas.theme.em, self.dash)
            )
            upright, level = (
                QLineF(px, area.top(), px, area.bottom()),
                QLineF(area.left(), py, area.right(), py),
            )
            canvas.painter.drawLine(level if self.x is None else upright)


@dataclass(frozen=True)
class OffScreenMarker:
    """An arrow at the edge towards a place out of view; nothing while the place is in view."""

    x: ArrayLike
    y: ArrayLike
    colour: str
    text: str = ""

    def paint(self, canvas: Canvas) -> None:
        view, em = canvas.viewport, canvas.theme.em
        px, py = view.pixels(self.x, self.y)
        if view.holds(px, py, margin=1) or np.isnan(px) or np.isnan(py):
            return
        centre = view.rect.center()
        dx, dy = (float(np.clip(value, -1e300, 1e300)) for value in (px - centre.x(), py - centre.y()))
        reach = 1 / max(abs(dx) / max(view.width / 2 - 3, 1), abs(dy) / max(view.height / 2 - 3, 1))
        tip, angle = centre + QPointF(dx * reach, dy * reach), math.atan2(dy, dx)
        if abs(dx) <= view.width / 2 or abs(dy) <= view.height / 2:
            # Straight above, below or beside the view: keep the coordinate that can be shown.
            inner = view.rect.adjusted(3, 3, -3, -3)
            tip = QPointF(
                min(max(float(px), inner.left()), inner.right()),
                min(max(float(py), inner.top()), inner.bottom()),
            )
            angle = math.atan2(dy * (abs(dy) > view.height / 2), dx * (abs(dx) > view.width / 2))
        arrowhead(canvas, tip, angle, 1.2 * em, self.colour)
        side = (-math.cos(angle), math.sin(angle))
        behind = view.place(tip.x() + 1.2 * em * side[0], tip.y() - 1.2 * em * side[1])
        Label(*behind, self.text, self.colour, side, 0.92, gap=0.2).paint(canvas)
