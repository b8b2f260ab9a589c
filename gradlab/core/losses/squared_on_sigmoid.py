"""ℓ = (σ(z) − y)². It levels off where the model is sure and wrong, so J is not convex."""

import numpy as np

from gradlab.core.arrays import Array
from gradlab.core.losses.base import Loss
from gradlab.core.losses.links import Sigmoid, sigmoid
from gradlab.text.language import tr_later


class SquaredOnSigmoid(Loss):
    link = Sigmoid()
    title = tr_later("mean squared error")
    bounded_gradient = True
    # The greatest value of the curvature below is 0.15406, where the miss is 0.386.
    curvature_bound = 0.1541

    tex = r"(\hat y - y)^2"
    gradient_factor = 2
    gradient_tex = r"[(\hat y - y)\,\hat y\,(1 - \hat y)]"
    gradient_formula = "2(ŷ − y)ŷ(1 − ŷ)"

    def value(self, z: Array, y: Array) -> Array:
        return np.square(sigmoid((1 - 2 * y) * z))[..., 0, :]

    def gradient(self, z: Array, y: Array) -> Array:
        sign = 1 - 2 * y
        return 2 * sign * np.square(sigmoid(sign * z)) * sigmoid(-sign * z)

    def curvature(self, z: Array, y: Array) -> Array:
        miss, hit = sigmoid((1 - 2 * y) * z), sigmoid((2 * y - 1) * z)
        return (2 * miss**2 * hit * (2 * hit - miss))[None]

    def gradient_by_prediction(self, z: Array, y: Array) -> Array:
        sign = 1 - 2 * y
        return 2 * sign * sigmoid(sign * z)
