"""The squared error is the usual loss for regression.

    ℓ = (ŷ − y)²,  where ŷ = z

Some books put ½ in front. gradlab does not, so the derivative keeps its factor 2.
"""

import numpy as np

from gradlab.core.arrays import Array
from gradlab.core.losses.base import Loss, only_output
from gradlab.core.losses.links import Identity
from gradlab.text.language import tr_later


class SquaredError(Loss):
    link = Identity()
    title = tr_later("mean squared error")
    convex = True
    curvature_bound = 2.0
    constant_curvature = True

    tex = r"(\hat y - y)^2"
    gradient_factor = 2
    gradient_tex = r"(\hat y - y)"
    gradient_formula = "2(ŷ − y)"

    def value(self, z: Array, y: Array) -> Array:
        """Return (ŷ − y)² for each point, in the shape (..., n)."""
        return only_output(np.square(z - y))

    def gradient(self, z: Array, y: Array) -> Array:
        """Return ∂ℓ/∂z = 2(ŷ − y), in the shape (1, n)."""
        return 2 * (z - y)

    def curvature(self, z: Array, y: Array) -> Array:
        """Return ∂²ℓ/∂z² = 2, in the shape (1, 1, n)."""
        return np.full((1, *z.shape), 2.0)
