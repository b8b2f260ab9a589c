"""A plot's tick labels and grid."""

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QPainter

from gradlab.gui.plotting.figure import Axes
from gradlab.gui.plotting.ticks import Ticks
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.style.theme import SMALL, Theme


class Rulers:
    def __init__(self) -> None:
        self.items = [pg.AxisItem(side, maxTickLength=0) for side in ("bottom", "left")]
        for item in self.items:
            item.setPen(pg.mkPen(None))
            item.setStyle(tickAlpha=0, hideOverlappingLabels=False)
            item.setCacheMode(item.CacheMode.DeviceCoordinateCache)
        self.grid: list[QLineF] = []
        self._ticks: tuple[Ticks, Ticks] = [], []

    def choose(self, axes: Axes | None, port: Viewport, theme: Theme) -> float:
        """Pick the ticks, and return the width that those on the left need."""
        across: Ticks = []
        up: Ticks = []
        if axes:
            across = axes.x_scale(*port.bounds[:2], int(port.width / (3.0 * theme.em)))
            widest = max((theme.width(label, SMALL) for _, label in across), default=0)
            if widest > 2.1 * theme.em:
                across = axes.x_scale(*port.bounds[:2], int(port.width / (widest + theme.em)))
            # The last label may not stick out of the card.
            right = port.left + port.width + 0.8 * theme.em
            across = [
                (x, text)
                for x, text in across
                if port.pixels(x, 0)[0] + theme.width(text, SMALL) / 2 <= right
            ]
            up = axes.y_scale(*port.bounds[2:], int(np.clip(port.height / (2 * theme.em), 3, 9)))
        self._ticks = across, up
        widest = max((theme.width(label, SMALL) for _, label in up), default=-0.5 * theme.em)
        # In steps, so that panning does not shake the plot.
        return float(theme.em * np.ceil(2 * widest / theme.em + 1) / 2)

    def place(self, port: Viewport, width: float, theme: Theme) -> None:
        area = port.rect
        (bottom, left) = self.items
        bottom.setHeight(theme.px(1.4))
        left.setWidth(width + 2)
        bottom.setGeometry(QRectF(area.left(), area.bottom(), area.width(), theme.px(1.4)))
        left.setGeometry(QRectF(area.left() - width - 2, area.top(), width + 2, area.height()))
        for item, ticks, ends in zip(
            self.items, self._ticks, (port.bounds[:2], port.bounds[2:]), strict=True
        ):
            item.setVisible(bool(ticks))
            item.setStyle(tickFont=theme.font(SMALL), tickTextOffset=theme.px(0.25))
            item.setTextPen(theme.colour("muted"))
            item.setRange(*ends)
            item.setTicks([ticks])
        xs, ys = port.pixels(*([value for value, _ in ticks] for ticks in self._ticks))
        self.grid = [QLineF(x, area.top(), x, area.bottom()) for x in (xs.round() + 0.5).tolist()]
        self.grid += [QLineF(area.left(), y, area.right(), y) for y in (ys.round() + 0.5).tolist()]

    def paint_page(self, painter: QPainter, theme: Theme) -> None:
        for item in self.items:
            if item.isVisible() and (specs := item.generateDrawSpecs(painter)):
                painter.setPen(theme.colour("muted"))
                for area, flags, text in specs[2]:
                    painter.drawText(area.translated(item.pos()), int(flags), text)
