"""Words on a plot: as a view asks for them, and as they end up."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike
from PySide6.QtCore import QPointF, QRectF

from gradlab.core.arrays import Array
from gradlab.gui.plotting.marks import HAIR, Canvas, pen, xy
from gradlab.gui.plotting.viewport import Viewport

_SHARES = np.linspace(0.02, 0.98, 17)


@dataclass(frozen=True)
class Label:
    """Plain text beside a place, or beside any one of several, the first ones preferred.

    `side` is where it would rather go, as (right, up) from −1 to 1; (0, 0) keeps it on the place.
    An `optional` one is left out where there is no room. A `backed` one pales what lies under it.
    """

    x: ArrayLike
    y: ArrayLike
    text: str
    colour: str = "text"
    side: tuple[float, float] = (1, 1)
    size: float = 1.0
    bold: bool = False
    gap: float = 0.45
    optional: bool = False
    backed: bool = True

    def paint(self, canvas: Canvas) -> None:
        """Nothing: `placement.placed` turns it into `Lettering`."""


@dataclass(frozen=True)
class Lettering:
    """A label in its `area` of pixels. One that had to move away has a line back to its `anchor`."""

    label: Label
    area: QRectF
    anchor: QPointF | None = None

    def paint(self, canvas: Canvas) -> None:
        theme, painter, label, area = canvas.theme, canvas.painter, self.label, self.area
        if self.anchor:
            painter.setPen(pen(theme.colour(label.colour, 0.7), canvas.thickness(HAIR)))
            x, y = self.anchor.x(), self.anchor.y()
            nearest = QPointF(min(max(x, area.left()), area.right()), min(max(y, area.top()), area.bottom()))
            painter.drawLine(self.anchor, nearest)
        if label.backed:
            painter.fillRect(area.toRect(), theme.colour("card", 0.8))
        painter.setFont(theme.font(label.size, label.bold))
        painter.setPen(theme.colour(label.colour))
        ascent = theme.metrics(label.size, label.bold).ascent()
        painter.drawText(QPointF(area.left() + 2, area.top() + ascent), label.text)


@np.errstate(all="ignore")
def spaced(line: Array, port: Viewport, gap: float) -> Array:
    """Pixels at even gaps along what shows of a line of places."""
    px, py = port.pixels(*xy(line))
    segments = np.array([px[:-1], py[:-1], px[1:], py[1:]]).T
    segments = segments if port.holds(px, py, margin=0).all() else port.clipped(segments, exactly=True)
    lengths = np.hypot(segments[:, 2] - segments[:, 0], segments[:, 3] - segments[:, 1])
    if not 0 < lengths.sum() < np.inf:
        return np.zeros((0, 2))
    ends = np.cumsum(lengths)
    wanted = np.linspace(0, ends[-1], int(min(max(ends[-1] / gap, 2), 600)) + 2)[1:-1]
    which = np.searchsorted(ends, wanted)
    back = ((ends[which] - wanted) / lengths[which])[:, None]
    return np.asarray(segments[which, 2:] * (1 - back) + segments[which, :2] * back)


def along(
    x: ArrayLike,
    y: ArrayLike,
    port: Viewport,
    text: str,
    colour: str,
    at: float = 0.85,
    optional: bool = False,
) -> Label:
    """A curve's name, near the share `at` of the way along what shows of it."""
    spots = spaced(np.column_stack([x, y]), port, 16)
    shares = _SHARES[np.argsort(np.abs(_SHARES - at))]
    chosen = spots[(shares * len(spots)).astype(int)] if len(spots) else spots
    return Label(
        *port.places(*xy(chosen)), text, colour, (0, 1), bold=not optional, gap=0.35, optional=optional
    )
