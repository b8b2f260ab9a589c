"""Painting marks within a plot, and keeping those that do not change as a picture."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from PySide6.QtCore import QLineF, Qt
from PySide6.QtGui import QPainter, QPixmap

from gradlab.gui.plotting.marks import Canvas, Mark, pen


@np.errstate(all="ignore")
def paint_clipped(canvas: Canvas, marks: Sequence[Mark]) -> None:
    canvas.painter.save()
    try:
        canvas.painter.setClipRect(canvas.viewport.rect.toRect(), Qt.ClipOperation.IntersectClip)
        for mark in marks:
            mark.paint(canvas)
    finally:
        canvas.painter.restore()


def _paint_afresh(canvas: Canvas, grid: list[QLineF], marks: Sequence[Mark]) -> None:
    if grid:
        canvas.painter.setPen(pen(canvas.theme.colour("grid"), 1))
        # The grid lies on whole pixels, where smoothing would only cost time.
        canvas.painter.setRenderHint(QPainter.RenderHint.Antialiasing, canvas.ratio not in (1, 2))
        canvas.painter.drawLines(grid)
        canvas.painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    paint_clipped(canvas, marks)


class Backdrop:
    """The second time that the very same marks come, they are kept as a picture."""

    def __init__(self) -> None:
        # Held, so that their ids cannot be reused.
        self._marks: Sequence[Mark] = ()
        self._state: object = None
        self._picture: QPixmap | None = None

    def paint(self, canvas: Canvas, grid: list[QLineF], marks: Sequence[Mark]) -> None:
        area, state = canvas.viewport.rect, (canvas.viewport, canvas.theme, canvas.ratio, [*map(id, marks)])
        if not (marks and canvas.ratio and state == self._state):
            self._marks, self._state, self._picture = marks, state, None
            _paint_afresh(canvas, grid, marks)
            return
        if self._picture is None:
            self._picture = QPixmap((area.size() * canvas.ratio).toSize())
            self._picture.setDevicePixelRatio(canvas.ratio)
            self._picture.fill(canvas.theme.colour("card"))
            with QPainter(self._picture) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.translate(-area.topLeft())
                _paint_afresh(replace(canvas, painter=painter, hurried=False), grid, marks)
        canvas.painter.drawPixmap(area.topLeft(), self._picture)
