"""The cross-entropy is the usual loss for classification.

    ℓ = −log(the probability that the model gives to the point's own class)

For the sigmoid and for softmax alike, its derivative by the score is simply ∂ℓ/∂z = ŷ − y.

The code never subtracts a probability from 1. That difference rounds to 0 as soon as a point is fitted well,
and Newton's method would then divide one rounding error by another.
"""

import numpy as np

from gradlab.core.arrays import Array
from gradlab.core.losses.base import Loss, only_output
from gradlab.core.losses.links import Sigmoid, Softmax, sigmoid, sign_of_other_class, softmax
from gradlab.text.language import tr_later


class CrossEntropy(Loss):
    """What the cross-entropy of two classes shares with that of many."""

    title = tr_later("cross-entropy")
    convex = True
    bounded_gradient = True
    gradient_tex = r"(\hat y - y)"
    gradient_formula = "ŷ − y"


class BinaryCrossEntropy(CrossEntropy):
    """ℓ = −y log ŷ − (1 − y) log(1 − ŷ), where y is 0 or 1 and ŷ = σ(z) is the probability of class 1.

    Let s be the score in favour of the wrong class, which is z if y = 0 and −z if y = 1. Then
    ℓ = log(1 + eˢ) for both classes.
    """

    link = Sigmoid()
    curvature_bound = 0.25
    tex = r"\left[-y\log \hat y - (1-y)\log(1-\hat y)\right]"

    def value(self, z: Array, y: Array) -> Array:
        """Return log(1 + eˢ) for each point, in the shape (..., n)."""
        s = only_output(sign_of_other_class(y) * z)
        # In this form the exponent is never positive, so it cannot overflow.
        return np.maximum(s, 0) + np.log1p(np.exp(-np.abs(s)))

    def gradient(self, z: Array, y: Array) -> Array:
        """Return ∂ℓ/∂z = ŷ − y, which is σ(s) if y = 0 and −σ(s) if y = 1, in the shape (1, n)."""
        sign = sign_of_other_class(y)
        return sign * sigmoid(sign * z)

    def curvature(self, z: Array, y: Array) -> Array:
        """Return ∂²ℓ/∂z² = ŷ(1 − ŷ), in the shape (1, 1, n)."""
        return self.link.slope(z)[None]

    def gradient_by_prediction(self, z: Array, y: Array) -> Array:
        """Return ∂ℓ/∂ŷ, which is 1/(1 − ŷ) if y = 0 and −1/ŷ if y = 1, in the shape (1, n)."""
        sign = sign_of_other_class(y)
        return np.asarray(sign * (1 + np.exp(sign * z)))


class CategoricalCrossEntropy(CrossEntropy):
    """ℓ = −Σₖ yₖ log ŷₖ, where ŷ = softmax(z) has a probability for each of the m classes.

    The target y is one-hot: it is 1 for the point's own class and 0 for the others. So a product with y
    picks out the own class, and a product with 1 − y picks out the others.
    """

    link = Softmax()
    curvature_bound = 0.5
    tex = r"\left[-\log \hat y_y\right]"

    def value(self, z: Array, y: Array) -> Array:
        """Return log Σₖ exp(zₖ) minus the score of the own class, in the shape (..., n)."""
        # Shifting all of a point's scores leaves ℓ as it is, and keeps the exponentials from overflowing.
        shifted = z - z.max(axis=-2, keepdims=True)
        own_score = (shifted * y).sum(axis=-2)
        others = (np.exp(shifted) * (1 - y)).sum(axis=-2)
        # This is log(others + exp(own_score)), in a form that keeps its digits when ℓ is tiny.
        log_sum = np.log1p(others + np.expm1(own_score))
        return np.asarray(log_sum - own_score)

    def gradient(self, z: Array, y: Array) -> Array:
        """Return ∂ℓ/∂z = ŷ − y, in the shape (m, n)."""
        others = softmax(z) * (1 - y)
        # For the own class, ŷ − 1 is minus the sum of the other probabilities.
        return np.asarray(others - y * others.sum(axis=-2, keepdims=True))

    def curvature(self, z: Array, y: Array) -> Array:
        """Return ∂²ℓ/∂z² = diag(ŷ) − ŷŷᵀ for each point, in the shape (m, m, n)."""
        probabilities = softmax(z)
        curvature = -probabilities[:, None] * probabilities
        # A diagonal entry ŷₖ(1 − ŷₖ) is minus the sum of the rest of its row.
        diagonal = np.arange(len(probabilities))
        curvature[diagonal, diagonal] = 0
        curvature[diagonal, diagonal] = -curvature.sum(axis=1)
        return curvature

    def gradient_by_prediction(self, z: Array, y: Array) -> Array:
        """Return ∂ℓ/∂ŷ, which is −1/ŷ for the own class and 0 for the others, in the shape (m, n)."""
        return np.where(y == 1, -np.exp(self.value(z, y)), 0)
