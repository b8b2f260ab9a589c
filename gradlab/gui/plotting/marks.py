"""The things a plot is made of. Places are in the data's units, sizes in ems, colours by meaning."""

import math
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Protocol

import numpy as np
import pyqtgraph as pg
from numpy.typing import ArrayLike, NDArray
from pyqtgraph.graphicsItems.ScatterPlotItem import Symbols
from pyqtgraph.Qt.internals import PrimitiveArray
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPen, QPixmap, QTransform

from gradlab.core.analyses.surface import Bounds
from gradlab.core.arrays import Array
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.style.theme import Theme

THICK, MEDIUM, THIN, HAIR = 0.26, 0.17, 0.11, 0.0
CLASS_SHAPES = ("o", "t1", "s", "d", "t", "p", "+", "t2", "h", "t3")
_DASHES = {"dash": [3.2, 1.8], "dot": [1.2, 1.8], "dashdot": [4.0, 1.5, 1.0, 1.5]}
_SHAPE_SIZES = {"o": 1.0, "s": 0.88, "h": 1.05, "p": 1.1, "star": 1.5, "d": 1.35}
# Past this many pixels of line, or this many markers, a frame would take too long at full quality.
_MOST_THICK_LINE = 50_000
_MOST_SPRITES = 3000
# A line of more corners than this keeps one for each square of so many pixels that it enters.
_FEW_CORNERS, _CELL = 100, 3.0


@dataclass(frozen=True)
class Canvas:
    """`ratio` is device pixels per pixel on a screen, and None on a page, where all is drawn as shapes."""

    painter: QPainter
    viewport: Viewport
    theme: Theme
    ratio: float | None


def xy(places: ArrayLike) -> tuple[Array, Array]:
    """The x and the y of places that run along the last axis."""
    array = np.asarray(places, float)
    return array[..., 0], array[..., 1]


class Mark(Protocol):
    def paint(self, canvas: Canvas) -> None: ...


def pen(colour: QColor, width: float, dash: str = "") -> QPen:
    stroke = QPen(colour, max(width, 1.0), c=Qt.PenCapStyle.FlatCap if dash else Qt.PenCapStyle.SquareCap)
    if dash:
        stroke.setDashPattern(_DASHES[dash])
    return stroke


def _primitives(kind: type, rows: Array) -> Any:
    array = PrimitiveArray(kind, rows.shape[1])
    array.resize(len(rows))
    array.ndarray()[:] = rows
    return array


def _stroke(
    canvas: Canvas, segments: Array, colour: str, width: float, strength: float, dash: str = ""
) -> None:
    segments = canvas.viewport.clipped(segments)
    if not len(segments):
        return
    pixels, painter = width * canvas.theme.em, canvas.painter
    long = np.abs(segments[:, 2:] - segments[:, :2]).sum() > _MOST_THICK_LINE
    if long and canvas.ratio:
        # An endless bounce retraces one line thousands of times.
        segments = (
            np.unique(segments.round().astype(np.int16, order="C").view(np.int64))
            .view(np.int16)
            .reshape(-1, 4)
            .astype(float)
        )
        pixels = pixels if np.abs(segments[:, 2:] - segments[:, :2]).sum() <= _MOST_THICK_LINE else 1.0
    # Overlapping caps would show through a translucent thick line.
    ink = (
        canvas.theme.tint(colour, strength)
        if strength < 1 and pixels > 1
        else canvas.theme.colour(colour, strength)
    )
    painter.setPen(pen(ink, pixels, "" if long else dash))
    if (dash or not canvas.ratio) and not long:
        ends = segments.reshape(-1, 2)
        joined = np.ones(len(ends), bool)
        joined[1::2] = np.append(np.abs(segments[1:, :2] - segments[:-1, 2:]).sum(1) < 1e-6, False)
        kept = np.append(True, ~joined[:-1] | (np.arange(1, len(ends)) % 2 == 1))
        painter.strokePath(pg.arrayToQPath(*ends[kept].T, connect=joined[kept]), painter.pen())
    else:
        lines = _primitives(QLineF, segments)
        painter.drawLines(*lines.drawargs())


@dataclass(frozen=True)
class Line:
    """A polyline, broken at NaN."""

    x: ArrayLike
    y: ArrayLike
    colour: str
    width: float = MEDIUM
    dash: str = ""
    strength: float = 1.0

    def paint(self, canvas: Canvas) -> None:
        px, py = canvas.viewport.pixels(self.x, self.y)
        if px.size < 2:
            return
        if px.size > _FEW_CORNERS and self.width and canvas.ratio:
            # A run crawls at its ends, and a thick segment costs nearly as much however short it is.
            across, up = np.floor(px / _CELL), np.floor(py / _CELL)
            kept = np.ones(px.size, bool)
            kept[1:-1] = (across[1:-1] != across[:-2]) | (up[1:-1] != up[:-2]) | np.isnan(px[2:] + py[2:])
            px, py = px[kept], py[kept]
        segments = np.array([px[:-1], py[:-1], px[1:], py[1:]]).T
        _stroke(canvas, segments, self.colour, self.width, self.strength, self.dash)


@dataclass(frozen=True)
class Segments:
    x0: ArrayLike
    y0: ArrayLike
    x1: ArrayLike
    y1: ArrayLike
    colour: str
    width: float = HAIR
    strength: float = 1.0

    def paint(self, canvas: Canvas) -> None:
        ends = (*canvas.viewport.pixels(self.x0, self.y0), *canvas.viewport.pixels(self.x1, self.y1))
        _stroke(canvas, np.column_stack(np.broadcast_arrays(*ends)), self.colour, self.width, self.strength)


@lru_cache(256)
def symbol_path(shape: str, pixels: float) -> QPainterPath:
    size = pixels * _SHAPE_SIZES.get(shape, 1.15)
    path: QPainterPath = QTransform.fromScale(size, size).map(Symbols[shape])
    return path


def _paint_symbol(painter: QPainter, theme: Theme, shape: str, size: float, colour: str, style: str) -> None:
    """Styles: "solid" with a thin rim, "hollow", "ring" (see-through), "faint" (a thin ring) and "dotted"."""
    ink, paper = theme.colour(colour, 0.7 if style in ("faint", "dotted") else 1.0), theme.colour("card")
    rim = {"solid": 0.07, "faint": 0.08, "dotted": 0.08}.get(style, 0.15) * theme.em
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
        if len(places) > _MOST_SPRITES:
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
            fragments = _primitives(QPainter.PixmapFragment, rows)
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


@dataclass(frozen=True)
class Rectangles:
    x0: ArrayLike
    y0: ArrayLike
    x1: ArrayLike
    y1: ArrayLike
    colour: str
    strength: float = 1.0
    outlined: bool = False

    def paint(self, canvas: Canvas) -> None:
        view = canvas.viewport
        ends = (*view.clamped(*view.pixels(self.x0, self.y0)), *view.clamped(*view.pixels(self.x1, self.y1)))
        corners = np.column_stack(np.broadcast_arrays(*map(np.atleast_1d, ends)))
        corners = corners[np.isfinite(corners).all(1)]
        sizes = np.abs(corners[:, 2:] - corners[:, :2])
        if not len(corners):
            return
        rectangles = _primitives(QRectF, np.hstack([np.minimum(corners[:, :2], corners[:, 2:]), sizes]))
        # Layer upon layer of translucent fill hides everything, and is slow.
        crowded = self.outlined and sizes.prod(1).sum() > 4 * view.width * view.height
        canvas.painter.setPen(
            pen(canvas.theme.colour(self.colour, 0.5), 1) if self.outlined else Qt.PenStyle.NoPen
        )
        canvas.painter.setBrush(
            Qt.BrushStyle.NoBrush if crowded else canvas.theme.colour(self.colour, self.strength)
        )
        canvas.painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        canvas.painter.drawRects(*rectangles.drawargs())
        canvas.painter.setRenderHint(QPainter.RenderHint.Antialiasing)


@dataclass(frozen=True)
class Polygons:
    """Painted in order. `corners` is (polygons, corners, 2), and each has its own strength of colour."""

    corners: Array
    colour: str
    strengths: Array
    edge: str = ""

    def paint(self, canvas: Canvas) -> None:
        px, py = canvas.viewport.pixels(self.corners[..., 0], self.corners[..., 1])
        sane = canvas.viewport.holds(px, py, margin=1e4).all(1)
        shades = [canvas.theme.tint(self.colour, level / 32) for level in range(33)]
        polygon = pg.functions.create_qpolygonf(self.corners.shape[1])
        points = pg.functions.ndarray_from_qpolygonf(polygon)
        canvas.painter.setPen(
            pen(canvas.theme.colour(self.edge, 0.45), 1) if self.edge else Qt.PenStyle.NoPen
        )
        levels = (32 * np.nan_to_num(self.strengths[sane]).clip(0, 1)).astype(int).tolist()
        for corners, level in zip(np.stack([px, py], -1)[sane], levels, strict=True):
            points[:] = corners
            canvas.painter.setBrush(shades[level])
            canvas.painter.drawConvexPolygon(polygon)


@dataclass(frozen=True)
class Image:
    """Opaque 0xAARRGGBB samples whose rows run upwards and whose outermost ones lie on the bounds."""

    samples: NDArray[np.uint32]
    bounds: Bounds

    def paint(self, canvas: Canvas) -> None:
        (left, right), (bottom, top) = canvas.viewport.pixels(self.bounds[:2], self.bounds[2:])
        rows, columns = self.samples.shape
        half_x, half_y = (right - left) / (columns - 1) / 2, (bottom - top) / (rows - 1) / 2
        image = pg.functions.ndarray_to_qimage(
            np.ascontiguousarray(self.samples[::-1]), QImage.Format.Format_RGB32
        )
        canvas.painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        area = QRectF(QPointF(left - half_x, top - half_y), QPointF(right + half_x, bottom + half_y))
        if canvas.ratio:
            canvas.painter.drawImage(area, image)
        else:
            # A page's viewer may neither smooth nor clip an image, so do both here.
            page = QImage(900, 600, QImage.Format.Format_RGB32)
            with QPainter(page) as painter:
                painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
                painter.setWindow(canvas.viewport.rect.toRect())
                painter.drawImage(area, image)
            canvas.painter.drawImage(canvas.viewport.rect, page)
        canvas.painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)


def blend(theme: Theme, colours: list[str], shares: Array) -> NDArray[np.uint32]:
    """Samples for an `Image`: (colours, rows, columns) shares of each colour over the card's."""
    palette = np.array([theme.colour(name).getRgb() for name in ("card", *colours)], np.float32)[:, :3]
    paper, inks = palette[0], palette[1:]
    rgb = (paper + np.tensordot(np.nan_to_num(shares), inks - paper, (0, 0))).astype(np.uint32)
    return np.asarray(0xFF000000 | rgb[..., 0] << 16 | rgb[..., 1] << 8 | rgb[..., 2], np.uint32)
