"""Typeset matter that fills a card."""

from collections.abc import Iterable
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from gradlab.gui.plotting.boxes import Box
from gradlab.gui.plotting.marks import Canvas
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.style.theme import LEAST

# The scale goes in steps, so that a number growing by a digit does not make the whole sheet quiver.
_STEPS = 16


@dataclass(frozen=True)
class Sheet:
    """A box scaled to fill the view, up to `zoom` times its size, and centred."""

    box: Box
    zoom: float = 1.75

    @classmethod
    def fitting(cls, port: Viewport, versions: Iterable[Box], zoom: float = 1.75) -> "Sheet":
        """The first of ever briefer versions that can be read at this size, or else the last."""
        for box in versions:
            sheet = cls(box, zoom)
            if sheet.placement(port.rect)[0] >= LEAST:
                break
        return sheet

    def placement(self, area: QRectF) -> tuple[float, QPointF]:
        """The scale, and where the box's top left corner goes."""
        scale = min(area.width() / (self.box.width + 10), area.height() / (self.box.height + 4), self.zoom)
        scale = max(int(scale * _STEPS), 1) / _STEPS
        return scale, area.center() - QPointF(self.box.width, self.box.height) * scale / 2

    def paint(self, canvas: Canvas) -> None:
        scale, corner = self.placement(canvas.viewport.rect)
        canvas.painter.save()
        canvas.painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        canvas.painter.translate(corner.toPoint())
        canvas.painter.scale(scale, scale)
        canvas.painter.setBrush(Qt.BrushStyle.NoBrush)
        self.box.paint(canvas, 0, self.box.ascent)
        canvas.painter.restore()
