"""With e = ŷ − y, ℓ = e² up to |e| = δ, and 2δ|e| − δ² beyond: a far point pulls no harder than one at δ."""

from typing import Self

import numpy as np

from gradlab.core.arrays import Array
from gradlab.core.losses.base import Loss
from gradlab.core.losses.links import Identity
from gradlab.core.settings import ModelSettings
from gradlab.text.language import tr_later


class Huber(Loss):
    link = Identity()
    title = tr_later("mean Huber loss")
    convex = bounded_gradient = True
    curvature_bound = 2.0

    tex = r"\ell_\delta(\hat y - y)"
    gradient_factor = 2
    gradient_tex = r"\mathrm{clip}(\hat y - y, \pm\delta)"
    gradient_formula = "2 clip(ŷ − y, ±δ)"

    def __init__(self, delta: float) -> None:
        self.delta, self.kink = delta, (2 * delta, delta)

    @classmethod
    def of(cls, settings: ModelSettings) -> Self:
        return cls(settings.delta)

    def value(self, z: Array, y: Array) -> Array:
        size = np.abs(z - y)[..., 0, :]
        within = np.minimum(size, self.delta)
        return np.asarray(within * (2 * size - within))

    def gradient(self, z: Array, y: Array) -> Array:
        return 2 * np.minimum(np.maximum(z - y, -self.delta), self.delta)

    def curvature(self, z: Array, y: Array) -> Array:
        return np.where(np.abs(z - y) <= self.delta, 2.0, 0.0)[None]
