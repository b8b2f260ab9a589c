"""The squared error of a probability shows why classifiers use the cross-entropy instead.

    ℓ = (ŷ − y)²,  where ŷ = σ(z) and y is 0 or 1

This loss levels off where the model is sure and wrong, so J is not convex and a descent can stall there.
In the code, `wrong` is the probability given to the other class, which is |ŷ − y|, and `right` is 1 − wrong.
"""

import numpy as np

from gradlab.core.arrays import Array
from gradlab.core.losses.base import Loss, only_output
from gradlab.core.losses.links import Sigmoid, sigmoid, sign_of_other_class
from gradlab.text.language import tr_later


class SquaredOnSigmoid(Loss):
    link = Sigmoid()
    title = tr_later("mean squared error")
    bounded_gradient = True
    # The greatest value of the curvature below is 0.15406, where `wrong` is 0.386.
    curvature_bound = 0.1541

    tex = r"(\hat y - y)^2"
    gradient_factor = 2
    gradient_tex = r"[(\hat y - y)\,\hat y\,(1 - \hat y)]"
    gradient_formula = "2(ŷ − y)ŷ(1 − ŷ)"

    def value(self, z: Array, y: Array) -> Array:
        """Return (ŷ − y)² for each point, in the shape (..., n)."""
        wrong = sigmoid(sign_of_other_class(y) * z)
        return only_output(np.square(wrong))

    def gradient(self, z: Array, y: Array) -> Array:
        """Return ∂ℓ/∂z = 2(ŷ − y)ŷ(1 − ŷ), in the shape (1, n)."""
        sign = sign_of_other_class(y)
        wrong = sigmoid(sign * z)
        right = sigmoid(-sign * z)
        return 2 * sign * np.square(wrong) * right

    def curvature(self, z: Array, y: Array) -> Array:
        """Return ∂²ℓ/∂z² in the shape (1, 1, n). It is negative where `wrong` is above 2/3."""
        sign = sign_of_other_class(y)
        wrong = sigmoid(sign * z)
        right = sigmoid(-sign * z)
        return (2 * wrong**2 * right * (2 * right - wrong))[None]

    def gradient_by_prediction(self, z: Array, y: Array) -> Array:
        """Return ∂ℓ/∂ŷ = 2(ŷ − y), in the shape (1, n)."""
        sign = sign_of_other_class(y)
        return 2 * sign * sigmoid(sign * z)
