"""λ‖w‖² / n."""

import numpy as np

from gradlab.core.arrays import Array
from gradlab.core.penalties.base import Penalty


class Ridge(Penalty):
    convex = True
    curvature_bound = 2.0
    constant_curvature = True

    tex = r"\frac{\lambda}{n}\|%s\|^2"
    gradient_tex = r"\frac{2\lambda}{n}%s"

    def value(self, w: Array) -> Array:
        return np.asarray((self.strength * w * w).sum((-2, -1)))

    def gradient(self, w: Array) -> Array:
        return 2.0 * self.strength * w

    def curvature(self, w: Array) -> Array:
        return np.broadcast_to(2 * self.strength, w.shape)
