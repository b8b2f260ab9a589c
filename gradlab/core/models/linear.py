"""ŷ = z, ℓ = (ŷ − y)²."""

import numpy as np

from gradlab.core.arrays import Array
from gradlab.core.models.base import Model
from gradlab.text.language import tr_later


class Linear(Model):
    title = tr_later("Linear")
    tip = tr_later("Regression: predict a number, and pay the squared error.")
    classifies = False
    quadratic = True
    most_classes = 0
    curvature_bound = 2.0
    slope_factor = 2.0
    prediction_tex = r"a = z"
    loss_tex = r"(a - y)^2"

    def predict(self, scores: Array) -> Array:
        return scores

    def loss(self, scores: Array, targets: Array) -> Array:
        return np.square(scores - targets)[..., 0, :]

    def slope_by_prediction(self, scores: Array, targets: Array) -> Array:
        return self.slope(scores, targets)

    def curvature(self, scores: Array) -> Array:
        return np.full((1, *scores.shape), 2.0)
