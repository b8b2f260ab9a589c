"""A link turns scores z into predictions ŷ, and labels into targets of the same form.

Scores, predictions and targets all have the shape (m, n), for m outputs and n points.
"""

from abc import ABC, abstractmethod

import numpy as np

from gradlab.core.arrays import Array
from gradlab.core.limits import MAX_CLASSES


def sigmoid(z: Array) -> Array:
    """Return σ(z) = 1 / (1 + e⁻ᶻ) for each entry of z.

    For negative z this computes eᶻ / (1 + eᶻ), which is equal, so no exponential can overflow.
    """
    return np.asarray(np.exp(np.minimum(z, 0.0)) / (1.0 + np.exp(-np.abs(z))))


def softmax(z: Array) -> Array:
    """Return exp(zₖ) / Σⱼ exp(zⱼ), in the shape (..., m, n) of z. Each point's column sums to 1."""
    # Shifting all of a point's scores changes no probability, and keeps the exponentials from overflowing.
    odds = np.exp(z - z.max(axis=-2, keepdims=True))
    return np.asarray(odds / odds.sum(axis=-2, keepdims=True))


def sign_of_other_class(y: Array) -> Array:
    """Return +1 where y = 0 and −1 where y = 1. A score times this sign speaks for the wrong class."""
    return 1.0 - 2.0 * y


class Link(ABC):
    """The function from a score to a prediction."""

    # The window writes ŷ as `tex`, or in plain text as `formula`, and ∂ŷ/∂z as `slope_formula`.
    tex: str
    formula: str
    slope_formula: str
    # The most classes that the link can tell apart, which is 0 for regression.
    most_classes: int

    @property
    def classifies(self) -> bool:
        return self.most_classes > 0

    @abstractmethod
    def predict(self, z: Array) -> Array:
        """Return the predictions ŷ, in the shape of z."""

    @abstractmethod
    def slope(self, z: Array) -> Array:
        """Return ∂ŷ/∂z, the derivative of each prediction by its own score, in the shape of z."""

    def targets(self, labels: Array, classes: int) -> Array:
        """Return the labels of n points as targets of shape (m, n)."""
        return labels[None]

    def class_scores(self, z: Array) -> Array:
        """Return a score for each class, in the shape (..., classes, n). The highest score wins."""
        return z

    def contrasts(self, classes: int) -> Array:
        """Return orthonormal columns, of m entries each, that span the changes of score that alter ŷ."""
        return np.ones((1, 1))


class Identity(Link):
    """For regression, the prediction is the score itself."""

    tex = r"\hat y = z"
    formula = "z"
    slope_formula = "1"
    most_classes = 0

    def predict(self, z: Array) -> Array:
        return z

    def slope(self, z: Array) -> Array:
        return np.ones_like(z)


class Sigmoid(Link):
    """For two classes, ŷ = σ(z) is the probability of class 1, and class 0 has the score 0."""

    tex = r"\hat y = \sigma(z)"
    formula = "σ(z)"
    slope_formula = "ŷ(1 − ŷ)"
    most_classes = 2

    def predict(self, z: Array) -> Array:
        return sigmoid(z)

    def slope(self, z: Array) -> Array:
        # σ(−z) equals 1 − σ(z), and is not lost to rounding when σ(z) is nearly 1.
        return sigmoid(z) * sigmoid(-z)

    def class_scores(self, z: Array) -> Array:
        return np.concatenate([np.zeros_like(z), z], axis=-2)


class Softmax(Link):
    """For m classes, ŷ = softmax(z) has the probability of each, and the targets are one-hot."""

    tex = r"\hat y = \mathrm{softmax}(z)"
    formula = "softmax"
    slope_formula = "ŷ(1 − ŷ)"
    most_classes = MAX_CLASSES

    def predict(self, z: Array) -> Array:
        return softmax(z)

    def slope(self, z: Array) -> Array:
        probabilities = softmax(z)
        # The sum of the other probabilities equals 1 − ŷ, and is not lost to rounding when ŷ is nearly 1.
        others = (1 - np.eye(z.shape[-2])) @ probabilities
        return np.asarray(probabilities * others)

    def targets(self, labels: Array, classes: int) -> Array:
        return np.asarray(labels == np.arange(classes)[:, None], float)

    def contrasts(self, classes: int) -> Array:
        # Adding one number to every score changes nothing, so leave that direction out.
        return np.linalg.qr(np.eye(classes)[:, 1:] - 1 / classes)[0]
