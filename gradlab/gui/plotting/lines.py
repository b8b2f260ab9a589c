"""Lines, cut to the view and drawn as smoothly as there is time for."""

from dataclasses import dataclass

import numpy as np
import pyqtgraph as pg
from numpy.typing import ArrayLike
from PySide6.QtCore import QLineF, Qt
from PySide6.QtGui import QPainterPath

from gradlab.core.arrays import Array
from gradlab.gui.plotting.marks import HAIR, MEDIUM, THIN, Canvas, pen, primitives
from gradlab.gui.plotting.viewport import Viewport

# In pixels of line. Joins are slow where a line crosses itself, and past the second limit any width is.
_LONGEST_JOINED, _LONGEST_THICK = 5000, 50_000
# A line of more corners than this keeps one for each square of so many pixels that it enters.
_FEW_CORNERS, _CELL, _HURRIED_CELL = 100, 1.5, 3.0
# In pixels. A line that is no more than this longer than its chord strays from it by a fraction of a pixel.
_STRAIGHT = 1e-5


def _without_retraces(segments: Array) -> Array:
    """An endless bounce retraces one line thousands of times."""
    whole = segments.round().astype(np.int16, order="C")
    return np.unique(whole.view(np.int64)).view(np.int16).reshape(-1, 4).astype(float)


def _extent(segments: Array) -> float:
    return float(np.abs(segments[:, 2:] - segments[:, :2]).sum())


def _straightened(segments: Array) -> Array:
    """Returns one segment for many that lie end to end on a straight line, and otherwise those given."""
    chord = np.concatenate([segments[0, :2], segments[-1, 2:]])
    length = np.hypot(*(segments[:, 2:] - segments[:, :2]).T).sum()
    straight = abs(length - np.hypot(*(chord[2:] - chord[:2]))) < _STRAIGHT
    return chord[None] if straight and (segments[1:, :2] == segments[:-1, 2:]).all() else segments


def _joined(segments: Array) -> QPainterPath:
    ends = segments.reshape(-1, 2)
    joined = np.ones(len(ends), bool)
    joined[1::2] = np.append(np.abs(segments[1:, :2] - segments[:-1, 2:]).sum(1) < 1e-6, False)
    kept = np.append(True, ~joined[:-1] | (np.arange(1, len(ends)) % 2 == 1))
    path: QPainterPath = pg.arrayToQPath(*ends[kept].T, connect=joined[kept])
    return path


def _stroke(canvas: Canvas, segments: Array, mark: "Line | Segments", dash: str = "") -> None:
    segments = canvas.viewport.clipped(segments)
    if not len(segments):
        return
    if dash and canvas.hurried:
        segments = _straightened(segments)
    pixels, extent = (
        canvas.thickness(HAIR if mark.coarse and canvas.hurried else mark.width),
        _extent(segments),
    )
    long = extent > _LONGEST_THICK
    if long and canvas.ratio:
        segments = _without_retraces(segments)
        pixels = pixels if _extent(segments) <= _LONGEST_THICK else 1.0
    # Overlapping caps would show through a translucent thick line.
    opaque = mark.strength < 1 and pixels > 1
    ink = (canvas.theme.tint if opaque else canvas.theme.colour)(mark.colour, mark.strength)
    stroke = pen(ink, pixels, "" if long else dash)
    if not canvas.hurried:
        stroke.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        stroke.setCapStyle(Qt.PenCapStyle.FlatCap if dash else Qt.PenCapStyle.RoundCap)
    # Dashes run on round a corner only along a path, which is slower than separate segments.
    dashed_path = dash and (len(segments) > 1 or not canvas.hurried)
    if not long and (dashed_path or not canvas.ratio or (extent < _LONGEST_JOINED and not canvas.hurried)):
        canvas.painter.strokePath(_joined(segments), stroke)
    else:
        canvas.painter.setPen(stroke)
        lines = primitives(QLineF, segments)
        canvas.painter.drawLines(*lines.drawargs())


@dataclass(frozen=True)
class Line:
    """A polyline, broken at NaN. A `coarse` one is a hairline while things move."""

    x: ArrayLike
    y: ArrayLike
    colour: str
    width: float = MEDIUM
    dash: str = ""
    strength: float = 1.0
    coarse: bool = False

    def segments(self, port: Viewport, cell: float) -> Array:
        px, py = port.pixels(self.x, self.y)
        if px.size < 2:
            return np.zeros((0, 4))
        if px.size > _FEW_CORNERS and cell:
            # A run crawls at its ends, and a thick segment costs nearly as much however short it is.
            across, up = np.floor(px / cell), np.floor(py / cell)
            kept = np.ones(px.size, bool)
            kept[1:-1] = (across[1:-1] != across[:-2]) | (up[1:-1] != up[:-2]) | np.isnan(px[2:] + py[2:])
            px, py = px[kept], py[kept]
        return np.array([px[:-1], py[:-1], px[1:], py[1:]]).T

    def paint(self, canvas: Canvas) -> None:
        if canvas.hurried:
            cell = 0.0 if self.coarse or self.width == HAIR else _HURRIED_CELL
        else:
            cell = _CELL / canvas.ratio if canvas.ratio else 0.0
        _stroke(canvas, self.segments(canvas.viewport, cell), self, self.dash)


@dataclass(frozen=True)
class Segments:
    x0: ArrayLike
    y0: ArrayLike
    x1: ArrayLike
    y1: ArrayLike
    colour: str
    width: float = THIN
    strength: float = 1.0
    coarse: bool = False

    def segments(self, port: Viewport) -> Array:
        ends = (*port.pixels(self.x0, self.y0), *port.pixels(self.x1, self.y1))
        return np.column_stack(np.broadcast_arrays(*ends))

    def paint(self, canvas: Canvas) -> None:
        _stroke(canvas, self.segments(canvas.viewport), self)
