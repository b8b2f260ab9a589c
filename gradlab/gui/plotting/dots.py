"""Markers at places."""

import math
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
import pyqtgraph as pg
from numpy.typing import ArrayLike
from pyqtgraph.graphicsItems.ScatterPlotItem import Symbols
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPainterPath, QPen, QPixmap, QTransform

from gradlab.core.arrays import Array
from gradlab.gui.plotting.marks import Canvas, primitives, xy
from gradlab.gui.style.theme import Theme

CLASS_SHAPES = ("o", "t1", "s", "d", "t", "p", "+", "t2", "h", "t3")
_SHAPE_SIZES = {"o": 1.0, "s": 0.88, "h": 1.05, "p": 1.1, "star": 1.5, "d": 1.35}
# Past this many markers, a frame would take too long at full quality.
MOST_SPRITES = 3000


@lru_cache(256)
def symbol_path(shape: str, pixels: float) -> QPainterPath:
    size = pixels * _SHAPE_SIZES.get(shape, 1.15)
    path: QPainterPath = QTransform.fromScale(size, size).map(Symbols[shape])
    return path


def _paint_symbol(painter: QPainter, theme: Theme, shape: str, size: float, colour: str, style: str) -> None:
    """Styles: "solid" with a thin rim, "hollow", "ring" (see-through), "faint" (a thin ring) and "dotted"."""
    ink, paper = theme.colour(colour, 0.8 if style in ("faint", "dotted") else 1.0), theme.colour("card")
    rim = {"solid": 0.07, "faint": 0.11, "dotted": 0.11}.get(style, 0.15) * theme.em
    painter.setPen(QPen(paper if style == "solid" else ink, rim, j=Qt.PenJoinStyle.RoundJoin))
    painter.setBrush({"solid": ink, "hollow": paper}.get(style, Qt.BrushStyle.NoBrush))
    painter.drawPath(symbol_path(shape, size * theme.em))
    if style == "dotted":
        painter.fillPath(symbol_path("o", 0.35 * size * theme.em), ink)


@lru_cache(256)
def _sprite(theme: Theme, shape: str, size: float, colour: str, style: str, ratio: float) -> QPixmap:
    side = 2 * math.ceil((0.8 * size + 0.2) * theme.em * ratio)
    sprite = QPixmap(side, side)
    sprite.fill(Qt.GlobalColor.transparent)
    with QPainter(sprite) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setTransform(QTransform(ratio, 0, 0, ratio, side / 2, side / 2))
        _paint_symbol(painter, theme, shape, size, colour, style)
    return sprite


@dataclass(frozen=True)
class Dots:
    x: ArrayLike
    y: ArrayLike
    colour: str
    shape: str = "o"
    size: float = 0.8
    style: str = "solid"

    def paint(self, canvas: Canvas) -> None:
        px, py = canvas.viewport.pixels(self.x, self.y)
        inside = canvas.viewport.holds(px, py).ravel()
        places = np.empty((len(inside), 2))
        places[:, 0], places[:, 1] = px, py
        places = places[inside]
        painter, theme, ratio = canvas.painter, canvas.theme, canvas.ratio
        if len(places) > MOST_SPRITES:
            self._paint_cloud(canvas, places)
        elif ratio is None:
            for place in places.tolist():
                painter.save()
                painter.translate(*place)
                _paint_symbol(painter, theme, self.shape, self.size, self.colour, self.style)
                painter.restore()
        elif len(places):
            sprite = _sprite(theme, self.shape, self.size, self.colour, self.style, ratio)
            rows = np.empty((len(places), 10))
            rows[:, :2] = np.floor(places * ratio + 0.501) / ratio
            rows[:, 2:] = 0, 0, sprite.width(), sprite.height(), 1 / ratio, 1 / ratio, 0, 1
            fragments = primitives(QPainter.PixmapFragment, rows)
            start, count = fragments.drawargs()
            painter.drawPixmapFragments(start, count, sprite)

    def _paint_cloud(self, canvas: Canvas, places: Array) -> None:
        """One coarse pixel for each point, so that the cost is that of an image."""
        view, cell = canvas.viewport, max(2, round(canvas.theme.em / 7))
        image = np.zeros((int(view.height / cell) + 1, int(view.width / cell) + 1), np.uint32)
        places = places[view.holds(*xy(places), margin=0)]
        columns, rows = ((places - [view.left, view.top]) / cell).astype(int).T
        image[rows, columns] = canvas.theme.colour(self.colour, 0.8).rgba()
        area = QRectF(view.left, view.top, image.shape[1] * cell, image.shape[0] * cell)
        canvas.painter.drawImage(area, pg.functions.ndarray_to_qimage(image, QImage.Format.Format_ARGB32))
