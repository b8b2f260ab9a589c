"""λ‖w‖₁ / n. Its kink at zero holds weights there exactly."""

import numpy as np

from gradlab.core.arrays import Array
from gradlab.core.penalties.base import Penalty


class Lasso(Penalty):
    convex = True
    smooth = False
    tex = r"\frac{\lambda}{n}\|%s\|_1"
    gradient_tex = r"\frac{\lambda}{n}\mathrm{sign}(%s)"

    def value(self, w: Array) -> Array:
        return np.asarray((self.strength * np.abs(w)).sum((-2, -1)))

    def gradient(self, w: Array) -> Array:
        return self.strength * np.sign(w)

    def proximal(self, w: Array, eta: float) -> Array:
        """The soft threshold: each weight moves ηλ/n towards zero, and stops there."""
        pull = eta * self.strength
        return w - np.minimum(np.maximum(w, -pull), pull)
