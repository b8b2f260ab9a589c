"""Markers at places."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np
import pyqtgraph as pg
from numpy.typing import ArrayLike, NDArray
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
_TURNS = 8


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

    def places(self, canvas: Canvas) -> Array:
        """Returns the pixel of each marker, with shape (n, 2)."""
        return np.column_stack(np.broadcast_arrays(*canvas.viewport.pixels(self.x, self.y)))

    def paint(self, canvas: Canvas) -> None:
        places = self.places(canvas)
        places = places[canvas.viewport.holds(*xy(places))]
        painter, theme, ratio = canvas.painter, canvas.theme, canvas.ratio
        if len(places) > MOST_SPRITES:
            _paint_cloud(canvas, places, np.full(len(places), _cloud_ink(theme, self.colour)))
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


def in_turns(groups: Sequence[Dots]) -> list[Dots]:
    """Returns the same markers in an order in which the groups take turns, so that none covers the others."""
    return [
        replace(dots, x=np.asarray(dots.x)[turn::_TURNS], y=np.asarray(dots.y)[turn::_TURNS])
        for turn in range(_TURNS)
        for dots in groups
    ]


@dataclass(frozen=True)
class Cloud:
    """Groups with too many markers to draw. Each spot takes the colour of one of its points, by chance."""

    groups: Sequence[Dots]

    def paint(self, canvas: Canvas) -> None:
        places = [dots.places(canvas) for dots in self.groups]
        if max(canvas.viewport.holds(*xy(some)).sum() for some in places) <= MOST_SPRITES:
            for dots in in_turns(self.groups):
                dots.paint(canvas)
            return
        inks = [_cloud_ink(canvas.theme, dots.colour) for dots in self.groups]
        ink_of_each = np.repeat(inks, [len(some) for some in places])
        order = _shuffled(len(ink_of_each))
        _paint_cloud(canvas, np.concatenate(places).take(order, axis=0), ink_of_each[order])


@lru_cache(4)
def _shuffled(count: int) -> NDArray[np.int64]:
    """Returns the same order every time, so that a cloud does not flicker."""
    return np.random.default_rng(0).permutation(count)


def _cloud_ink(theme: Theme, colour: str) -> np.uint32:
    return np.uint32(theme.colour(colour, 0.8).rgba())


def _paint_cloud(canvas: Canvas, places: Array, inks: NDArray[np.uint32]) -> None:
    """One coarse pixel for each point, so that the cost is that of an image. Later points cover earlier."""
    view, cell = canvas.viewport, max(2, round(canvas.theme.em / 7))
    image = np.zeros((int(view.height / cell) + 1, int(view.width / cell) + 1), np.uint32)
    inside = view.holds(*xy(places), margin=0)
    columns, rows = ((places[inside] - [view.left, view.top]) / cell).astype(int).T
    image[rows, columns] = inks[inside]
    area = QRectF(view.left, view.top, image.shape[1] * cell, image.shape[0] * cell)
    canvas.painter.drawImage(area, pg.functions.ndarray_to_qimage(image, QImage.Format.Format_ARGB32))
