"""Huber's loss is the squared error for small residuals r = ŷ − y, and a straight line for large ones.

    ℓ = r²           if |r| ≤ δ
    ℓ = 2δ|r| − δ²   otherwise

The two pieces meet with the same slope, so an outlier has no larger a derivative than a point at δ.
"""

from typing import Self

import numpy as np

from gradlab.core.arrays import Array
from gradlab.core.losses.base import Kink, Loss, only_output
from gradlab.core.losses.links import Identity
from gradlab.core.settings import ModelSettings
from gradlab.text.language import tr_later


class Huber(Loss):
    link = Identity()
    title = tr_later("mean Huber loss")
    convex = True
    bounded_gradient = True
    curvature_bound = 2.0

    tex = r"\ell_\delta(\hat y - y)"
    gradient_factor = 2
    gradient_tex = r"\mathrm{clip}(\hat y - y, \pm\delta)"
    gradient_formula = "2 clip(ŷ − y, ±δ)"

    def __init__(self, delta: float) -> None:
        self.delta = delta
        self.kink = Kink(slope=2 * delta, softness=delta)

    @classmethod
    def of(cls, settings: ModelSettings) -> Self:
        return cls(settings.delta)

    def value(self, z: Array, y: Array) -> Array:
        """Return ℓ for each point, in the shape (..., n)."""
        distance = only_output(np.abs(z - y))
        clipped = np.minimum(distance, self.delta)
        # This is r² while the distance is not clipped, and δ(2|r| − δ) once it is.
        return np.asarray(clipped * (2 * distance - clipped))

    def gradient(self, z: Array, y: Array) -> Array:
        """Return ∂ℓ/∂z = 2r with r clipped to ±δ, in the shape (1, n)."""
        return 2 * np.minimum(np.maximum(z - y, -self.delta), self.delta)

    def curvature(self, z: Array, y: Array) -> Array:
        """Return ∂²ℓ/∂z² = 2 where |r| ≤ δ and 0 elsewhere, in the shape (1, 1, n)."""
        return np.where(np.abs(z - y) <= self.delta, 2.0, 0.0)[None]
