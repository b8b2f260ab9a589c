"""Where a plot is drawn on, so that labels can keep off it."""

from collections.abc import Sequence

import numpy as np

from gradlab.core.arrays import Array, Indices
from gradlab.gui.plotting.annotations import Arrow, OffScreenMarker
from gradlab.gui.plotting.dots import Cloud, Dots
from gradlab.gui.plotting.lines import Line, Segments
from gradlab.gui.plotting.marks import Faded, Mark, xy
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.style.theme import Theme

_CELL, _MOST_INK = 4, 20_000


class Ink:
    """How much is drawn in any rectangle, from a table of running sums over small cells."""

    def __init__(self, marks: Sequence[Mark], port: Viewport, theme: Theme) -> None:
        self._port, self._em = port, theme.em
        self._cells = np.zeros((int(port.height / _CELL) + 2, int(port.width / _CELL) + 2))
        for mark in marks:
            self._add(mark.mark if isinstance(mark, Faded) else mark)
        self._sums = np.pad(self._cells.cumsum(0).cumsum(1), ((1, 0), (1, 0)))

    def _add(self, mark: Mark) -> None:
        port = self._port
        if isinstance(mark, Dots):
            px, py = (
                values.ravel()[:_MOST_INK] for values in np.broadcast_arrays(*port.pixels(mark.x, mark.y))
            )
            reach = 0.45 * mark.size * self._em
            for dx, dy in ((0, 0), (reach, 0), (-reach, 0), (0, reach), (0, -reach)):
                self._stamp(px + dx, py + dy, 8 * mark.size**2)
        elif isinstance(mark, Cloud):
            for dots in mark.groups:
                self._add(dots)
        elif isinstance(mark, Line):
            self._trace(mark.segments(port, _CELL), 0.2 + 6 * mark.width * mark.strength)
        elif isinstance(mark, Segments):
            self._trace(mark.segments(port), 0.4 * mark.strength)
        elif isinstance(mark, Arrow):
            self._trace(Segments(*mark.start, *mark.end, "").segments(port), 3)
        elif isinstance(mark, OffScreenMarker) and (pointing := mark.pointing(port)):
            tip, angle = pointing
            back = np.linspace(0, 1.1 * self._em, 5)
            self._stamp(tip.x() - back * np.cos(angle), tip.y() - back * np.sin(angle), 10)

    def _trace(self, segments: Array, weight: float) -> None:
        segments = self._port.clipped(segments)
        counts = np.ceil(np.nan_to_num(np.hypot(*xy(segments[:, 2:] - segments[:, :2]))) / _CELL).astype(int)
        counts = counts[: np.searchsorted(np.cumsum(counts), _MOST_INK)]
        which = np.repeat(np.arange(len(counts)), counts)
        shares = ((np.arange(len(which)) - (np.cumsum(counts) - counts)[which]) / counts[which])[:, None]
        self._stamp(*xy(segments[which, :2] * (1 - shares) + segments[which, 2:] * shares), weight)

    def _stamp(self, px: Array, py: Array, weight: float) -> None:
        inside = self._port.holds(px, py, margin=0)
        np.maximum.at(self._cells, self._cell_of(px[inside], py[inside]), weight)

    def _cell_of(self, px: Array, py: Array) -> tuple[Indices, Indices]:
        rows, columns = self._cells.shape
        return (
            np.clip((py - self._port.top) / _CELL, 0, rows - 1).astype(int),
            np.clip((px - self._port.left) / _CELL, 0, columns - 1).astype(int),
        )

    def within(self, areas: Array) -> Array:
        (top, left), (bottom, right) = self._cell_of(*xy(areas[:, :2])), self._cell_of(*xy(areas[:, 2:]))
        sums, bottom, right = self._sums, bottom + 1, right + 1
        return np.asarray(sums[bottom, right] - sums[top, right] - sums[bottom, left] + sums[top, left])
