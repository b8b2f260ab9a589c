"""The absolute error is a loss for regression that an outlier cannot dominate.

    ℓ = |ŷ − y|,  where ŷ = z

Its derivative is ±1 however far away a point is, and it has a kink where the residual is zero.
"""

import numpy as np

from gradlab.core.arrays import Array
from gradlab.core.losses.base import Kink, Loss, only_output
from gradlab.core.losses.links import Identity
from gradlab.text.language import tr_later


class AbsoluteError(Loss):
    link = Identity()
    title = tr_later("mean absolute error")
    convex = True
    bounded_gradient = True
    kink = Kink(slope=1.0, softness=0.0)

    tex = r"|\hat y - y|"
    gradient_tex = r"\mathrm{sign}(\hat y - y)"
    gradient_formula = "sign(ŷ − y)"

    def value(self, z: Array, y: Array) -> Array:
        """Return |ŷ − y| for each point, in the shape (..., n)."""
        return only_output(np.abs(z - y))

    def gradient(self, z: Array, y: Array) -> Array:
        """Return ∂ℓ/∂z = sign(ŷ − y), which is taken as 0 at the kink, in the shape (1, n)."""
        return np.sign(z - y)

    def curvature(self, z: Array, y: Array) -> Array:
        """Return ∂²ℓ/∂z² = 0, in the shape (1, 1, n)."""
        return np.zeros((1, *z.shape))
