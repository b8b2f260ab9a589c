"""ℓ = (ŷ − y)², with no ½."""

import numpy as np

from gradlab.core.arrays import Array
from gradlab.core.losses.base import Loss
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
        return np.square(z - y)[..., 0, :]

    def gradient(self, z: Array, y: Array) -> Array:
        return 2 * (z - y)

    def curvature(self, z: Array, y: Array) -> Array:
        return np.full((1, *z.shape), 2.0)
