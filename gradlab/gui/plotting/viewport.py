"""From the data's units to pixels, with everything cut to the view first.

A thick line through a point beyond 10¹⁶ floods Qt's plot with colour, and at 10¹⁵⁰ hangs it.
"""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from PySide6.QtCore import QRectF

from gradlab.core.analyses.surface import Bounds
from gradlab.core.arrays import Array, Indices, Mask

_MARGIN = 12.0
# Further out, where a segment crosses the view is lost to rounding.
_FAR = 1e13
_REVERSED = [2, 3, 0, 1]
# Far beyond any view, yet small enough to be turned into pixels without overflowing.
_VAST, _REACH = 1e150, 1e200


@dataclass(frozen=True)
class Viewport:
    left: float
    top: float
    width: float
    height: float
    bounds: Bounds

    @property
    def rect(self) -> QRectF:
        return QRectF(self.left, self.top, self.width, self.height)

    @property
    def per_pixel(self) -> tuple[float, float]:
        """The size of a pixel in the data's units."""
        left, right, bottom, top = self.bounds
        return (right - left) / self.width, (top - bottom) / self.height

    @np.errstate(all="ignore")
    def pixels(self, x: ArrayLike, y: ArrayLike) -> tuple[Array, Array]:
        across, up = self.per_pixel
        return (
            self.left + (np.asarray(x, float) - self.bounds[0]) / across,
            self.top + (self.bounds[3] - np.asarray(y, float)) / up,
        )

    def place(self, px: float, py: float) -> tuple[float, float]:
        across, up = self.per_pixel
        return self.bounds[0] + (px - self.left) * across, self.bounds[3] - (py - self.top) * up

    def places(self, px: Array, py: Array) -> tuple[Array, Array]:
        across, up = self.per_pixel
        return self.bounds[0] + (px - self.left) * across, self.bounds[3] - (py - self.top) * up

    def at(self, across: float, up: float) -> tuple[float, float]:
        """The place at these shares of the width and height."""
        return self.place(self.left + across * self.width, self.top + (1 - up) * self.height)

    def holds(self, px: Any, py: Any, margin: float = _MARGIN) -> Mask:
        across = abs(px - (self.left + self.width / 2)) <= self.width / 2 + margin
        return np.asarray(across & (abs(py - (self.top + self.height / 2)) <= self.height / 2 + margin))

    def clamped(self, px: Array, py: Array) -> tuple[Array, Array]:
        return (
            np.clip(px, self.left - _MARGIN, self.left + self.width + _MARGIN),
            np.clip(py, self.top - _MARGIN, self.top + self.height + _MARGIN),
        )

    def _contains(self, segments: Array) -> bool:
        # Whatever is this near needs no cutting: the painter's own clip deals with it cheaply.
        return bool(np.abs(segments).max() < 2 * (self.left + self.top + self.width + self.height))

    @np.errstate(all="ignore")
    def clipped(self, segments: Array, exactly: bool = False) -> Array:
        """The visible parts of rows x₀, y₀, x₁, y₁ in pixels (Liang–Barsky, from each one's nearer end)."""
        if not len(segments) or (not exactly and self._contains(segments)):
            return segments
        segments = segments[~np.isnan(segments[:, 1] + segments[:, 3] + segments[:, 0] + segments[:, 2])]
        if not len(segments) or (not exactly and self._contains(segments)):
            return segments
        sizes = np.abs(segments)
        begins, ends = np.maximum(sizes[:, 0], sizes[:, 1]), np.maximum(sizes[:, 2], sizes[:, 3])
        sane = (np.minimum(begins, ends) < _FAR) & (np.maximum(begins, ends) < 1e300)
        turned = (begins > ends)[sane, None]
        segments = np.where(turned, segments[sane][:, _REVERSED], segments[sane])
        start, change = segments[:, :2], segments[:, 2:] - segments[:, :2]
        margin = 0 if exactly else _MARGIN
        low = np.array([self.left, self.top]) - margin
        high = low + np.array([self.width, self.height]) + 2 * margin
        first, second = (low - start) / change, (high - start) / change
        enter = np.maximum(np.maximum(*np.fmin(first, second).T), 0)[:, None]
        leave = np.minimum(np.minimum(*np.fmax(first, second).T), 1)[:, None]
        cut = np.hstack([start + enter * change, start + leave * change])
        # Back in their own direction, so that dashes run on from one to the next.
        return np.asarray(np.where(turned, cut[:, _REVERSED], cut)[(enter < leave)[:, 0]])


@np.errstate(all="ignore")
def within_reach(places: Array) -> Array:
    """Return the places (x, y), with any that are vast or infinite drawn in along their own direction."""
    places = np.nan_to_num(places, nan=np.nan)
    size = np.abs(places).max(-1, keepdims=True)
    return np.where(np.abs(places) > _VAST, places / np.maximum(size / _REACH, 1), places)


def envelope(x: Array, y: Array, columns: int = 400) -> Indices:
    """Indices that keep the outline of a long series: the least and the greatest y in each stretch of x."""
    if len(x) <= 2 * columns:
        return np.arange(len(x))
    starts = np.unique(np.searchsorted(x, np.linspace(x[0], x[-1], columns, endpoint=False)))
    stretch = np.repeat(np.arange(len(starts)), np.diff(starts, append=len(x)))
    kept = [np.array([0, len(x) - 1])]
    for extreme in (np.fmin, np.fmax):
        found = np.flatnonzero(y == extreme.reduceat(y, starts)[stretch])
        kept.append(found[np.diff(stretch[found], prepend=-1) > 0])
    return np.unique(np.concatenate(kept))
