"""The ridge penalty shrinks the weights towards zero.

    penalty(w) = (λ/n) Σⱼ wⱼ²

Its derivative fades as a weight nears zero, so it makes weights small but does not hold them at zero.
"""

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
        """Return (λ/n) Σⱼ wⱼ², of shape (...) for weights of shape (..., m, p)."""
        return np.asarray((self.strength * w * w).sum(axis=(-2, -1)))

    def gradient(self, w: Array) -> Array:
        """Return 2(λ/n)w, in the shape of w."""
        return 2.0 * self.strength * w

    def curvature(self, w: Array) -> Array:
        """Return 2λ/n for each penalised weight, in the shape of w."""
        return np.broadcast_to(2 * self.strength, w.shape)
