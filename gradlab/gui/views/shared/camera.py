"""Three dimensions on a flat card, turned by dragging."""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike

from gradlab.core.arrays import Array
from gradlab.gui.widgets.view import Drag, Pointer

_RADIANS_PER_PIXEL = 0.008


class Camera:
    """Orthographic, so that parallel lines stay parallel. z is up."""

    def __init__(self, azimuth: float, elevation: float) -> None:
        self.angles = azimuth, elevation

    def project(self, points: ArrayLike) -> Array:
        """The last axis x, y, z becomes right, up, and nearness."""
        (cos_a, cos_e), (sin_a, sin_e) = np.cos(self.angles), np.sin(self.angles)
        rotation = np.array(
            [
                [cos_a, -sin_a, 0],
                [sin_e * sin_a, sin_e * cos_a, cos_e],
                [-cos_e * sin_a, -cos_e * cos_a, sin_e],
            ]
        )
        return np.asarray(np.asarray(points, float) @ rotation.T)

    def turning(self, grabbed: Pointer, redraw: Callable[[], None]) -> Drag:
        azimuth, elevation = self.angles

        def move(pointer: Pointer) -> None:
            tilt = np.clip(elevation + _RADIANS_PER_PIXEL * (pointer.py - grabbed.py), 0.02, np.pi / 2)
            self.angles = azimuth + _RADIANS_PER_PIXEL * (pointer.px - grabbed.px), float(tilt)
            redraw()

        return Drag(move)
