"""What every mark is painted with. Places are in the data's units, sizes in ems, colours by meaning."""

from dataclasses import dataclass, replace
from typing import Any, Protocol

import numpy as np
from numpy.typing import ArrayLike
from pyqtgraph.Qt.internals import PrimitiveArray
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter, QPen

from gradlab.core.arrays import Array
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.style.theme import Theme

# A hairline is for lines that matter only as a crowd.
THICK, MEDIUM, THIN, HAIR = 0.26, 0.18, 0.12, 0.0
_DASHES = {"dash": [3.2, 1.8], "dot": [1.2, 1.8], "dashdot": [4.0, 1.5, 1.0, 1.5]}


@dataclass(frozen=True)
class Canvas:
    """`ratio` is device pixels per pixel on a screen, and None on a page, where all is drawn as shapes.

    A `hurried` canvas is for one frame of a drag or of playback, and may be drawn more coarsely.
    """

    painter: QPainter
    viewport: Viewport
    theme: Theme
    ratio: float | None
    hurried: bool = False

    def thickness(self, width: float) -> float:
        """In pixels. Qt draws a line of one pixel quickly but jaggedly, and a projector loses it."""
        if width == HAIR:
            return 1.0 if self.hurried else max(0.08 * self.theme.em, 1.3)
        return max(width * self.theme.em, 2.0)


class Mark(Protocol):
    def paint(self, canvas: Canvas) -> None: ...


@dataclass(frozen=True)
class Faded:
    """A mark that stands back while another is emphasised."""

    mark: Mark

    def paint(self, canvas: Canvas) -> None:
        self.mark.paint(replace(canvas, theme=replace(canvas.theme, faded=True)))


def xy(places: ArrayLike) -> tuple[Array, Array]:
    """The x and the y of places that run along the last axis."""
    array = np.asarray(places, float)
    return array[..., 0], array[..., 1]


def pen(colour: QColor, width: float, dash: str = "") -> QPen:
    stroke = QPen(colour, max(width, 1.0), c=Qt.PenCapStyle.FlatCap if dash else Qt.PenCapStyle.SquareCap)
    if dash:
        stroke.setDashPattern(_DASHES[dash])
    return stroke


def primitives(kind: type, rows: Array) -> Any:
    array = PrimitiveArray(kind, rows.shape[1])
    array.resize(len(rows))
    array.ndarray()[:] = rows
    return array
