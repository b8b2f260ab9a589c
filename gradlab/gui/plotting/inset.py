"""A small plot in a corner of another."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from PySide6.QtCore import Qt

from gradlab.gui.plotting.backdrop import paint_clipped
from gradlab.gui.plotting.marks import Canvas, Mark, pen
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.style.theme import LEAST


@dataclass(frozen=True)
class Inset:
    port: Viewport
    marks: Sequence[Mark]
    title: str

    def paint(self, canvas: Canvas) -> None:
        painter, theme, area = canvas.painter, canvas.theme, self.port.rect
        painter.setPen(pen(theme.colour("border"), 1))
        painter.setBrush(theme.colour("card"))
        painter.drawRect(area)
        paint_clipped(replace(canvas, viewport=self.port), self.marks)
        painter.setFont(theme.font(LEAST))
        painter.setPen(theme.colour("muted"))
        painter.drawText(area, Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom, self.title)
