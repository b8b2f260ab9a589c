"""The part of the loss surface that the 3-D view draws."""

import numpy as np
from numpy.typing import ArrayLike

from gradlab.core.analyses.surface import grid
from gradlab.core.arrays import Array, Mask
from gradlab.gui.plotting import ticks
from gradlab.gui.plotting.marks import xy
from gradlab.gui.views.shared.landscape import Landscape

_RAYS, _BANDS = 64, 10
HEIGHT = 0.9
# The box is this much higher than the top of the shell.
_OVER_THE_TOP = 1.15
_SQUARE = np.stack(np.broadcast_arrays(*grid((-1, 1, -1, 1), 21)), -1)
# Ridges and valleys need more faces than one bowl does.
_FINE_SQUARE = np.stack(np.broadcast_arrays(*grid((-1, 1, -1, 1), 37)), -1)


def _turned(axes: Array, angle: float) -> Array:
    """And shrunk, so that the square still fits the box."""
    cos, sin = np.cos(angle), np.sin(angle)
    return np.asarray(np.array([[cos, sin], [-sin, cos]]) @ axes / (cos + sin))


class Shell:
    """The part of the landscape that is drawn, in a box whose floor runs from −1 to 1 along the `axes`."""

    def __init__(self, land: Landscape) -> None:
        self.land, start = land, land.place_at(land.frame.run, 0)
        # A bowl is cut off a little above the start, or its far corners would flatten the path.
        rim = 1.3 * float(land.heights_at(start[:1], start[1:])[0]) if np.isfinite(start).all() else 0.0
        shape = land.axes_of_bowl(rim if 1e-100 < rim < 1e100 else 1.0)
        if shape and np.isfinite(shape[1]):
            self.middle, self.nodes = land.centre, land.centre + self._bowl(start - land.centre, *shape)
            halves = np.full(2, self.reach)
        else:
            halves = self._over_the_map()
        (left, bottom), (right, top) = self.middle - 1.5 * halves, self.middle + 1.5 * halves
        self.bounds = left, right, bottom, top
        self.heights = land.heights_at(*xy(self.nodes))
        self.top = self._ceiling(rim)
        self.is_cut_off = bool(np.any(self.heights > self.top))
        distinct = 1e-9 * abs(land.floor) + 1e-200 < self.top < 1e200
        levels = np.array(
            [value for value, _ in ticks.linear(land.floor, land.floor + self.top, 5)] if distinct else []
        )
        self.levels = levels[levels > land.floor + 0.02 * self.top]

    def _over_the_map(self) -> Array:
        """Lay the nodes over the flat card's frame, and return half the size of each of its sides."""
        left, right, bottom, top = self.land.bounds()
        halves = np.array([right - left, top - bottom]) / 2
        self.reach = float(halves.max())
        if self.land.equal_scales:
            halves = np.full(2, self.reach)
        self.middle = np.array([left + right, bottom + top]) / 2
        self.axes = _turned(np.diag(self.reach / halves), 0.35)
        self.nodes = self.middle + halves * (_SQUARE if self.land.equal_scales else _FINE_SQUARE)
        return np.asarray(halves)

    def _ceiling(self, rim: float) -> float:
        """Return the greatest height that is drawn. The peaks of a formula's J would flatten its valleys."""
        known = self.heights[np.isfinite(self.heights)]
        if not len(known):
            return 1.0
        highest = float(known.max())
        if self.land.frame.problem.formula:
            highest = min(highest, max(float(np.quantile(known, 0.85)), rim))
        return highest or 1.0

    def _bowl(self, start: Array, steep: Array, width: float, length: float, squareness: float) -> Array:
        """Its nodes, from w*. A bowl is seen from the side, and a stretch of a very
        long valley from one end.
        """
        flat, stretch = (
            np.array([-steep[1], steep[0]]),
            max(12 * width, 1.2 * np.hypot(*np.nan_to_num(start))),
        )
        if length > stretch:
            along = min(max(1.2 * abs(np.nan_to_num(start) @ flat), width), 1e140)
            self.axes, self.reach = np.array([flat, steep]), max(along, width)
            return np.asarray(_SQUARE * [width, along] @ [steep, flat])
        self.axes, self.reach = np.array([flat, steep]), max(length, width)
        turns, radii = np.linspace(0, 2 * np.pi, _RAYS + 1), np.linspace(0, 1, _BANDS + 1)[:, None]
        u = length * np.sign(np.cos(turns)) * np.abs(radii * np.cos(turns)) ** (2 / squareness)
        return np.asarray(u[..., None] * flat + (width * radii * np.sin(turns))[..., None] * steep)

    def covers(self, places: Array) -> Mask:
        is_round = self.nodes.shape[0] != self.nodes.shape[1]
        if is_round:
            return np.ones(len(places), bool)
        corners = self.nodes[[0, 0, -1], [0, -1, 0]] - self.middle
        sides = (corners[1:] - corners[0]) / 2
        return np.asarray((np.abs((places - self.middle) @ sides.T / np.square(sides).sum(1)) <= 1.01).all(1))

    @property
    def floor(self) -> Array:
        """The corners of the map under it, anticlockwise from the one with the least weights."""
        low, high = self.nodes.min((0, 1)), self.nodes.max((0, 1))
        return np.asarray(low + (high - low) * np.array([[0, 0], [1, 0], [1, 1], [0, 1]]))

    @np.errstate(all="ignore")
    def scaled(self, places: Array, heights: ArrayLike) -> Array:
        within, z = (places - self.middle) @ self.axes.T / self.reach, np.asarray(heights) / self.top
        return np.concatenate([within, HEIGHT * np.broadcast_to(z, within.shape[:-1])[..., None]], -1)

    def holds(self, points: Array) -> Mask:
        return np.asarray(
            (np.abs(points[..., :2]).max(-1) <= 1.02) & (points[..., 2] <= _OVER_THE_TOP * HEIGHT)
        )

    def boxed(self, places: Array, heights: ArrayLike) -> Array:
        """What lies outside the box is NaN."""
        points = self.scaled(places, heights)
        return np.where(self.holds(points)[..., None], points, np.nan)
