"""Contours of J: at which round values, and for a bowl their exact shape."""

from collections.abc import Sequence
from itertools import product

import numpy as np

from gradlab.core.analyses.surface import Bounds
from gradlab.core.arrays import Array

# Of a ring: its steep direction, half width, half length and squareness.
Shape = tuple[Array, float, float, float]

_SHARES = np.linspace(0, 1, 60)
# The lowest contour, as a share of the greatest J − J* in view.
_LOWEST = 1 / 500
# Rounding may change a contour's J − J* by this share.
_MOST_MOVED = 0.1


def even_levels(least: float, most: float) -> Array:
    """Up to ten round values of J that are evenly spaced, or none if rounding hides the difference."""
    if not 1e-290 < most < 1e290 or most - least < 1e-9 * most:
        return np.zeros(0)
    spacing = 10.0 ** np.floor(np.log10((most - least) / 4))
    spacing *= next(factor for factor in (1, 2, 5) if (most - least) / spacing / factor <= 10)
    return np.asarray(np.arange(np.ceil(least / spacing), most / spacing) * spacing)


def round_levels(floor: float, least: float, most: float) -> Array:
    """Round values of J for a view in which J − `floor` runs from `least` to `most`."""
    if not 1e-290 < most < 1e290 or most - least < 1e-9 * (most + abs(floor)):
        return np.zeros(0)
    if most < 6 * least:
        return even_levels(floor + least, floor + most)
    least = max(least, _LOWEST * most)
    decades = 10.0 ** np.arange(np.floor(np.log10(least)), np.log10(most))
    excess, unit = np.outer(decades, [1, 2, 5]).ravel(), np.repeat(decades, 3)
    # Rounding that moved a contour far would bring it close to its neighbour, so it keeps a digit more.
    moved = np.abs(np.round((floor + excess) / unit) * unit - floor - excess)
    unit = np.where(moved > _MOST_MOVED * excess, unit / 10, unit)
    levels = np.round((floor + excess) / unit) * unit
    return np.array(sorted({*levels[(least <= excess) & (excess < most)]}))


@np.errstate(all="ignore")
def rings(centre: Array, shapes: Sequence[Shape], bounds: Bounds) -> list[Array]:
    """The places on each |v / width|² + |u / length|^squareness = 1, where v runs the steep way.

    They share that way. Only the stretch of u in view is sampled, so a valley a million times longer than
    wide is smooth.
    """
    if not shapes:
        return []
    steep, (width, length, squareness) = shapes[0][0], np.array([shape[1:] for shape in shapes]).T[..., None]
    flat = np.array([-steep[1], steep[0]])
    seen = (np.array(list(product(bounds[:2], bounds[2:]))) - centre) @ flat
    length = np.minimum(length, 1e8 * np.abs(seen).max())
    first, last = (np.arcsin(np.clip(end / length, -1, 1)) for end in (seen.min(), seen.max()))
    sines = np.sin(first + (last - first) * _SHARES)
    u, v = length * sines, width * np.sqrt(np.maximum(1 - np.abs(sines) ** squareness, 0))
    # Where the far end is out of view, the two sides must not be joined there.
    gap = np.where(seen.max() < length, np.nan, 1.0)
    u, v = np.hstack([u, gap * u[:, -1:], u[:, ::-1]]), np.hstack([v, v[:, -1:], -v[:, ::-1]])
    return list(centre + u[..., None] * flat + v[..., None] * steep)
