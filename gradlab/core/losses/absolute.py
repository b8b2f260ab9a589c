"""ℓ = |ŷ − y|. Every point pulls equally hard, however far away it is."""

import numpy as np

from gradlab.core.arrays import Array
from gradlab.core.losses.base import Loss
from gradlab.core.losses.links import Identity
from gradlab.text.language import tr_later


class AbsoluteError(Loss):
    link = Identity()
    title = tr_later("mean absolute error")
    convex = bounded_gradient = True
    kink = 1.0, 0.0

    tex = r"|\hat y - y|"
    gradient_tex = r"\mathrm{sign}(\hat y - y)"
    gradient_formula = "sign(ŷ − y)"

    def value(self, z: Array, y: Array) -> Array:
        return np.abs(z - y)[..., 0, :]

    def gradient(self, z: Array, y: Array) -> Array:
        return np.sign(z - y)

    def curvature(self, z: Array, y: Array) -> Array:
        return np.zeros((1, *z.shape))
