"""Boxes and arrows, put together as one box."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt

from gradlab.gui.plotting.annotations import arrowhead
from gradlab.gui.plotting.boxes import Box, assembled
from gradlab.gui.plotting.marks import Canvas, pen
from gradlab.gui.style.theme import Theme


class Diagram:
    """Places are in ems, from the diagram's left and down from its axis."""

    def __init__(self, theme: Theme) -> None:
        self._theme, self._parts = theme, list[tuple[Box, float, float]]()
        self._top = self._bottom = self._right = 0.0

    def _put(self, box: Box, left: float, top: float) -> None:
        self._parts.append((box, left, top + box.ascent))
        self._top, self._bottom = min(self._top, top), max(self._bottom, top + box.height)
        self._right = max(self._right, left + box.width)

    def place(self, box: Box, x: float, y: float) -> None:
        """Centred there."""
        self._put(box, x * self._theme.em - box.width / 2, y * self._theme.em - box.height / 2)

    def node(self, box: Box | None, x: float, y: float, size: tuple[float, float], colour: str) -> None:
        """A frame round a box. Without one it only keeps the room."""
        theme, (width, height) = self._theme, (self._theme.em * side for side in size)

        def paint(canvas: Canvas, left: float, baseline: float) -> None:
            if box:
                canvas.painter.setPen(pen(theme.colour(colour), 0.11 * theme.em))
                canvas.painter.setBrush(theme.tint(colour, 0.08))
                canvas.painter.drawRoundedRect(
                    QRectF(left, baseline - height, width, height), 0.45 * theme.em, 0.45 * theme.em
                )

        self.place(Box(width, height, 0, paint), x, y)
        if box:
            self.place(box, x, y)

    def outline(self, x: float, y: float, size: tuple[float, float], colour: str) -> None:
        """A dashed frame round several nodes."""
        theme, (width, height) = self._theme, (self._theme.em * side for side in size)

        def paint(canvas: Canvas, left: float, baseline: float) -> None:
            canvas.painter.setPen(pen(theme.colour(colour), 0.11 * theme.em, "dash"))
            canvas.painter.setBrush(Qt.BrushStyle.NoBrush)
            canvas.painter.drawRoundedRect(QRectF(left, baseline - height, width, height), theme.em, theme.em)

        self.place(Box(width, height, 0, paint), x, y)

    def line(self, start: tuple[float, float], end: tuple[float, float], colour: str) -> None:
        em = self._theme.em

        def paint(canvas: Canvas, left: float, baseline: float) -> None:
            tail, tip = (QPointF(left + x * em, baseline + y * em) for x, y in (start, end))
            canvas.painter.setPen(pen(self._theme.colour(colour), 0.14 * em))
            canvas.painter.drawLine(tail, tip)

        self._parts.insert(0, (Box(0, 0, 0, paint), 0.0, 0.0))

    def arrow(self, start: tuple[float, float], end: tuple[float, float], colour: str) -> None:
        em = self._theme.em
        x, y = end
        angle = math.atan2(y - start[1], x - start[0])

        def paint(canvas: Canvas, left: float, baseline: float) -> None:
            arrowhead(canvas, QPointF(left + x * em, baseline + y * em), angle, 0.7 * em, colour)

        self._parts.insert(0, (Box(0, 0, 0, paint), 0.0, 0.0))
        # The shaft stops inside the head, so that the tip stays sharp.
        self.line(start, (x - 0.5 * math.cos(angle), y - 0.5 * math.sin(angle)), colour)

    def box(self) -> Box:
        return assembled(self._parts, self._right, -self._top, self._bottom)
