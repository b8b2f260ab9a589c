"""Contours of J: at which round values, and for a bowl their exact shape."""

from itertools import product

import numpy as np

from gradlab.core.analyses.surface import Bounds
from gradlab.core.arrays import Array

_SAMPLES = 60
# The lowest contour, as a share of the greatest J − J* in view.
_LOWEST = 1 / 500


def round_levels(floor: float, least: float, most: float) -> Array:
    """Round values of J for a view in which J − `floor` runs from `least` to `most`."""
    if not 1e-290 < most < 1e290 or most - least < 1e-9 * (most + abs(floor)):
        return np.zeros(0)
    if most < 6 * least:
        spacing = 10.0 ** np.floor(np.log10((most - least) / 4))
        spacing *= next(factor for factor in (1, 2, 5) if (most - least) / spacing / factor <= 10)
        return np.asarray(np.arange(np.ceil((floor + least) / spacing), (floor + most) / spacing) * spacing)
    least = max(least, _LOWEST * most)
    decades = 10.0 ** np.arange(np.floor(np.log10(least)), np.log10(most))
    excess, unit = np.outer(decades, [1, 2, 5]).ravel(), np.repeat(decades, 3)
    levels = np.round((floor + excess) / unit) * unit
    return np.unique(levels[(least <= excess) & (excess < most)])


@np.errstate(all="ignore")
def ring(
    centre: Array, steep: Array, width: float, length: float, bounds: Bounds, squareness: float = 2.0
) -> Array:
    """The places on |v / width|² + |u / length|^squareness = 1, where v runs along `steep` from the centre.

    Only the stretch of u in view is sampled, so a valley a million times longer than wide is smooth.
    """
    flat = np.array([-steep[1], steep[0]])
    seen = (np.array(list(product(bounds[:2], bounds[2:]))) - centre) @ flat
    length = min(length, 1e8 * np.abs(seen).max())
    first, last = np.arcsin(np.clip(np.array([seen.min(), seen.max()]) / length, -1, 1))
    turns = np.linspace(first, last, _SAMPLES)
    u, v = length * np.sin(turns), width * np.sqrt(np.maximum(1 - np.abs(np.sin(turns)) ** squareness, 0))
    # Where the far end is out of view, the two sides must not be joined there.
    gap = [np.nan] if seen.max() < length else []
    u, v = np.concatenate([u, gap, u[::-1]]), np.concatenate([v, gap, -v[::-1]])
    return np.asarray(centre + np.outer(u, flat) + np.outer(v, steep))
