"""Filled marks: rectangles, polygons and images."""

from dataclasses import dataclass

import numpy as np
import pyqtgraph as pg
from numpy.typing import ArrayLike, NDArray
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from gradlab.core.analyses.surface import Bounds
from gradlab.core.arrays import Array
from gradlab.gui.plotting.marks import Canvas, pen, primitives
from gradlab.gui.style.theme import Theme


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
        rectangles = primitives(QRectF, np.hstack([np.minimum(corners[:, :2], corners[:, 2:]), sizes]))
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
class Band:
    """The area between two curves over the same x. It has a gap wherever either of them is NaN."""

    x: Array
    low: ArrayLike
    high: ArrayLike
    colour: str
    strength: float

    def paint(self, canvas: Canvas) -> None:
        view = canvas.viewport
        px, py = view.pixels(self.x, np.array([self.low, self.high]))
        # A far corner is brought in only a little, so that a steep edge keeps its direction.
        py = py.clip(view.top - 20 * view.height, view.top + 20 * view.height)
        known = np.flatnonzero(np.isfinite(py).all(0))
        canvas.painter.setPen(Qt.PenStyle.NoPen)
        canvas.painter.setBrush(canvas.theme.colour(self.colour, self.strength))
        canvas.painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        for part in np.split(known, np.flatnonzero(np.diff(known) > 1) + 1):
            if len(part) > 1:
                polygon = pg.functions.create_qpolygonf(2 * len(part))
                corners = pg.functions.ndarray_from_qpolygonf(polygon)
                corners[:, 0] = np.append(px[part], px[part[::-1]])
                corners[:, 1] = np.append(py[0, part], py[1, part[::-1]])
                canvas.painter.drawPolygon(polygon)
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
        if canvas.ratio or canvas.painter.testRenderHint(QPainter.RenderHint.LosslessImageRendering):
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


@dataclass(frozen=True)
class Tile:
    """A small image that fills its bounds exactly."""

    samples: NDArray[np.uint32]
    bounds: Bounds

    def paint(self, canvas: Canvas) -> None:
        (left, right), (bottom, top) = canvas.viewport.pixels(self.bounds[:2], self.bounds[2:])
        image = pg.functions.ndarray_to_qimage(
            np.ascontiguousarray(self.samples[::-1]), QImage.Format.Format_RGB32
        )
        canvas.painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        canvas.painter.drawImage(QRectF(QPointF(left, top), QPointF(right, bottom)), image)
        canvas.painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)


def blend(theme: Theme, colours: list[str], shares: Array) -> NDArray[np.uint32]:
    """Samples for an `Image`: (colours, rows, columns) shares of each colour over the card's."""
    palette = np.array([theme.colour(name).getRgb() for name in ("card", *colours)], np.float32)[:, :3]
    paper, inks = palette[0], palette[1:]
    known = np.where(np.isfinite(shares), shares, 0).reshape(len(colours), -1)
    red, green, blue = (paper[:, None] + np.dot((inks - paper).T, known)).astype(np.uint32)
    return np.asarray(0xFF000000 | red << 16 | green << 8 | blue, np.uint32).reshape(shares.shape[1:])


def class_field(theme: Theme, classes: ArrayLike, probabilities: Array, bounds: Bounds) -> Image:
    """Returns the shading of a map, from each class's probabilities of shape (classes, rows, columns)."""
    colours = [f"field{k}" for k in np.ravel(classes)]
    # The power makes doubt pale, and not a muddy mixture.
    return Image(blend(theme, colours, 0.36 * probabilities**2.2), bounds)
