"""Three dimensions on a flat card, turned by dragging."""

import numpy as np
from numpy.typing import ArrayLike

from gradlab.core.arrays import Array
from gradlab.gui.state.view_session import ViewSession
from gradlab.gui.widgets.view import Drag, Pointer

_RADIANS_PER_PIXEL = 0.008


class Camera:
    """Orthographic, so that parallel lines stay parallel. z is up."""

    def __init__(self, session: ViewSession, name: str, azimuth: float, elevation: float) -> None:
        self._session, self._name, self._usual = session, name, (azimuth, elevation)

    @property
    def angles(self) -> tuple[float, float]:
        return self._session.pose(self._name, self._usual)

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

    def turning(self, grabbed: Pointer) -> Drag:
        azimuth, elevation = self.angles

        def move(pointer: Pointer) -> None:
            tilt = np.clip(elevation + _RADIANS_PER_PIXEL * (pointer.py - grabbed.py), 0.02, np.pi / 2)
            turn = azimuth + _RADIANS_PER_PIXEL * (pointer.px - grabbed.px)
            self._session.set_pose(self._name, (turn, float(tilt)))

        return Drag(move)
