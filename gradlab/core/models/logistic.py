"""ŷ = σ(z), ℓ = −y log ŷ − (1 − y) log(1 − ŷ)."""

import numpy as np

from gradlab.core.arrays import Array
from gradlab.core.models.base import Model
from gradlab.text.language import tr_later


def sigmoid(z: Array) -> Array:
    # Past the cap σ is below 10⁻³⁰⁴, and the exponential would overflow.
    odds_against: Array = np.exp(np.minimum(-z, 700.0))
    return 1 / (1 + odds_against)


def softplus(z: Array) -> Array:
    """log(1 + eᶻ): the same as `logaddexp(0, z)`, but vectorised."""
    return np.maximum(z, 0) + np.log1p(np.exp(-np.abs(z)))


class Logistic(Model):
    title = tr_later("Logistic")
    tip = tr_later("Two classes: predict a probability with the sigmoid σ, and pay the cross-entropy.")
    classifies = True
    quadratic = False
    most_classes = 2
    curvature_bound = 0.25
    slope_factor = 1.0
    prediction_tex = r"a = \sigma(z)"
    loss_tex = r"-y\log a - (1-y)\log(1-a)"

    def class_scores(self, scores: Array) -> Array:
        return np.concatenate([np.zeros_like(scores), scores], axis=-2)

    def predict(self, scores: Array) -> Array:
        return sigmoid(scores)

    def loss(self, scores: Array, targets: Array) -> Array:
        return softplus((1 - 2 * targets) * scores)[..., 0, :]

    def slope_by_prediction(self, scores: Array, targets: Array) -> Array:
        sign = 1 - 2 * targets
        return np.asarray(sign * (1 + np.exp(sign * scores)))

    def curvature(self, scores: Array) -> Array:
        return (sigmoid(scores) * sigmoid(-scores))[None]
