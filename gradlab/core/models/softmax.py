"""pₖ = exp(zₖ) / Σ exp(z), ℓ = −log p of the true class."""

import numpy as np

from gradlab.core.arrays import Array
from gradlab.core.limits import MAX_CLASSES
from gradlab.core.models.base import Model
from gradlab.text.language import tr_later


def softmax(scores: Array) -> Array:
    odds = np.exp(scores - scores.max(-2, keepdims=True))
    return np.asarray(odds / odds.sum(-2, keepdims=True))


class Softmax(Model):
    title = tr_later("Softmax")
    tip = tr_later("Up to ten classes: one score each, turned into probabilities that sum to 1.")
    classifies = True
    quadratic = False
    most_classes = MAX_CLASSES
    curvature_bound = 0.5
    slope_factor = 1.0
    prediction_tex = r"a = \mathrm{softmax}(z)"
    loss_tex = r"-\log a_y"

    def targets(self, y: Array, classes: int) -> Array:
        return np.asarray(y == np.arange(classes)[:, None], float)

    def contrasts(self, classes: int) -> Array:
        # Adding one number to every score changes nothing, so leave that direction out.
        return np.linalg.qr(np.eye(classes)[:, 1:] - 1 / classes)[0]

    def predict(self, scores: Array) -> Array:
        return softmax(scores)

    def loss(self, scores: Array, targets: Array) -> Array:
        shifted = scores - scores.max(-2, keepdims=True)
        return np.asarray(np.log(np.exp(shifted).sum(-2)) - (shifted * targets).sum(-2))

    def slope_by_prediction(self, scores: Array, targets: Array) -> Array:
        return np.where(targets == 1, -np.exp(self.loss(scores, targets)), 0)

    def curvature(self, scores: Array) -> Array:
        p = softmax(scores)
        curvature = -p[:, None] * p
        diagonal = np.arange(len(p))
        # p(1 − p) as p times the sum of the others, which survives p rounding to 1.
        curvature[diagonal, diagonal] = 0
        curvature[diagonal, diagonal] = -curvature.sum(1)
        return curvature
