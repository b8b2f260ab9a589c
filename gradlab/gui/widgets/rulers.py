"""A plot's tick labels and grid."""

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QPainter

from gradlab.gui.drawing.chrome import SMALL
from gradlab.gui.drawing.figure import Axes
from gradlab.gui.drawing.ticks import Ticks
from gradlab.gui.drawing.viewport import Viewport
from gradlab.gui.theme import Look


class Rulers:
    def __init__(self) -> None:
        self.items = [pg.AxisItem(side, maxTickLength=0) for side in ("bottom", "left")]
        for item in self.items:
            item.setPen(pg.mkPen(None))
            item.setStyle(tickAlpha=0, hideOverlappingLabels=False)
            item.setCacheMode(item.CacheMode.DeviceCoordinateCache)
        self.grid: list[QLineF] = []
        self._ticks: tuple[Ticks, Ticks] = [], []

    def choose(self, axes: Axes | None, port: Viewport, look: Look) -> float:
        """Pick the ticks, and return the width that those on the left need."""
        across: Ticks = []
        up: Ticks = []
        if axes:
            across = axes.x_scale(*port.bounds[:2], int(port.width / (3.6 * look.em)))
            widest = max((look.width(label, SMALL) for _, label in across), default=0)
            if widest > 2.6 * look.em:
                across = axes.x_scale(*port.bounds[:2], int(port.width / (widest + look.em)))
            up = axes.y_scale(*port.bounds[2:], int(np.clip(port.height / (2 * look.em), 3, 9)))
        self._ticks = across, up
        widest = max((look.width(label, SMALL) for _, label in up), default=-0.5 * look.em)
        # In steps, so that panning does not shake the plot.
        return float(look.em * np.ceil(2 * widest / look.em + 1) / 2)

    def place(self, port: Viewport, width: float, look: Look) -> None:
        area, (bottom, left) = port.rect, self.items
        bottom.setHeight(look.px(1.4))
        left.setWidth(width + 2)
        bottom.setGeometry(QRectF(area.left(), area.bottom(), area.width(), look.px(1.4)))
        left.setGeometry(QRectF(area.left() - width - 2, area.top(), width + 2, area.height()))
        for item, ticks, ends in zip(
            self.items, self._ticks, (port.bounds[:2], port.bounds[2:]), strict=True
        ):
            item.setVisible(bool(ticks))
            item.setStyle(tickFont=look.font(SMALL), tickTextOffset=look.px(0.25))
            item.setTextPen(look.colour("muted"))
            item.setRange(*ends)
            item.setTicks([ticks])
        xs, ys = port.pixels(*([value for value, _ in ticks] for ticks in self._ticks))
        self.grid = [QLineF(x, area.top(), x, area.bottom()) for x in (xs.round() + 0.5).tolist()]
        self.grid += [QLineF(area.left(), y, area.right(), y) for y in (ys.round() + 0.5).tolist()]

    def paint_page(self, painter: QPainter, look: Look) -> None:
        for item in self.items:
            if item.isVisible() and (specs := item.generateDrawSpecs(painter)):
                painter.setPen(look.colour("muted"))
                for area, flags, text in specs[2]:
                    painter.drawText(area.translated(item.pos()), int(flags), text)
