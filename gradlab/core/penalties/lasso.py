"""The lasso penalty can set weights to exactly zero.

    penalty(w) = (λ/n) Σⱼ |wⱼ|

Its derivative keeps its size however small a weight is, so the kink at zero can hold a weight there.
"""

import numpy as np

from gradlab.core.arrays import Array
from gradlab.core.penalties.base import Penalty


class Lasso(Penalty):
    convex = True
    smooth = False
    tex = r"\frac{\lambda}{n}\|%s\|_1"
    gradient_tex = r"\frac{\lambda}{n}\mathrm{sign}(%s)"

    def value(self, w: Array) -> Array:
        """Return (λ/n) Σⱼ |wⱼ|, of shape (...) for weights of shape (..., m, p)."""
        return np.asarray((self.strength * np.abs(w)).sum(axis=(-2, -1)))

    def gradient(self, w: Array) -> Array:
        """Return (λ/n) sign(w), which is taken as 0 at the kink, in the shape of w."""
        return self.strength * np.sign(w)

    def proximal(self, w: Array, eta: float) -> Array:
        """Return the soft threshold of w: each weight moves ηλ/n towards zero, and stops if it gets there."""
        threshold = eta * self.strength
        return w - np.minimum(np.maximum(w, -threshold), threshold)
