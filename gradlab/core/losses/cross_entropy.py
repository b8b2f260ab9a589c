"""ℓ = −log of the probability given to the point's own class.

Nothing here subtracts a probability from 1. That rounds to 0 as soon as a point is fitted well, and
Newton's method would then divide one rounding error by another.
"""

import numpy as np

from gradlab.core.arrays import Array
from gradlab.core.losses.base import Loss
from gradlab.core.losses.links import Sigmoid, Softmax, sigmoid, softmax
from gradlab.text.language import tr_later


class CrossEntropy(Loss):
    title = tr_later("cross-entropy")
    convex = True
    bounded_gradient = True
    gradient_tex = r"(\hat y - y)"
    gradient_formula = "ŷ − y"


class BinaryCrossEntropy(CrossEntropy):
    """With s = z for a point of class 0 and −z for one of class 1, ℓ = log(1 + eˢ)."""

    link = Sigmoid()
    curvature_bound = 0.25
    tex = r"\left[-y\log \hat y - (1-y)\log(1-\hat y)\right]"

    def value(self, z: Array, y: Array) -> Array:
        s = ((1 - 2 * y) * z)[..., 0, :]
        return np.maximum(s, 0) + np.log1p(np.exp(-np.abs(s)))

    def gradient(self, z: Array, y: Array) -> Array:
        sign = 1.0 - 2.0 * y
        return sign * sigmoid(sign * z)

    def curvature(self, z: Array, y: Array) -> Array:
        return (sigmoid(z) * sigmoid(-z))[None]

    def gradient_by_prediction(self, z: Array, y: Array) -> Array:
        sign = 1 - 2 * y
        return np.asarray(sign * (1 + np.exp(sign * z)))


class CategoricalCrossEntropy(CrossEntropy):
    link = Softmax()
    curvature_bound = 0.5
    tex = r"\left[-\log \hat y_y\right]"

    def value(self, z: Array, y: Array) -> Array:
        shifted = z - z.max(-2, keepdims=True)
        odds = np.exp(shifted)
        own = (shifted * y).sum(-2)
        return np.asarray(np.log1p((odds * (1 - y)).sum(-2) + np.expm1(own)) - own)

    def gradient(self, z: Array, y: Array) -> Array:
        rivals = softmax(z) * (1 - y)
        return np.asarray(rivals - y * rivals.sum(-2, keepdims=True))

    def curvature(self, z: Array, y: Array) -> Array:
        p = softmax(z)
        curvature = -p[:, None] * p
        diagonal = np.arange(len(p))
        # p(1 − p), as p times the sum of the others.
        curvature[diagonal, diagonal] = 0
        curvature[diagonal, diagonal] = -curvature.sum(1)
        return curvature

    def gradient_by_prediction(self, z: Array, y: Array) -> Array:
        return np.where(y == 1, -np.exp(self.value(z, y)), 0)
