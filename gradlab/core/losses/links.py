"""A link turns scores z into predictions ŷ, and labels into targets of the same form."""

from abc import ABC, abstractmethod

import numpy as np

from gradlab.core.arrays import Array
from gradlab.core.limits import MAX_CLASSES


def sigmoid(z: Array) -> Array:
    """1 / (1 + e⁻ᶻ), with no exponential that can overflow."""
    return np.asarray(np.exp(np.minimum(z, 0.0)) / (1.0 + np.exp(-np.abs(z))))


def softmax(z: Array) -> Array:
    odds = np.exp(z - z.max(-2, keepdims=True))
    return np.asarray(odds / odds.sum(-2, keepdims=True))


class Link(ABC):
    tex: str
    # ŷ and ∂ŷ/∂z, as plain text.
    formula: str
    slope_formula: str
    # 0 for regression.
    most_classes: int

    @property
    def classifies(self) -> bool:
        return self.most_classes > 0

    @abstractmethod
    def predict(self, z: Array) -> Array: ...

    @abstractmethod
    def slope(self, z: Array) -> Array:
        """∂ŷ/∂z of each prediction by its own score."""

    def targets(self, labels: Array, classes: int) -> Array:
        return labels[None]

    def class_scores(self, z: Array) -> Array:
        """One score for each class; the highest wins."""
        return z

    def contrasts(self, classes: int) -> Array:
        """Orthonormal columns that span the changes of score that change a prediction."""
        return np.ones((1, 1))


class Identity(Link):
    tex, formula, slope_formula = r"\hat y = z", "z", "1"
    most_classes = 0

    def predict(self, z: Array) -> Array:
        return z

    def slope(self, z: Array) -> Array:
        return np.ones_like(z)


class Sigmoid(Link):
    tex, formula, slope_formula = r"\hat y = \sigma(z)", "σ(z)", "ŷ(1 − ŷ)"
    most_classes = 2

    def predict(self, z: Array) -> Array:
        return sigmoid(z)

    def slope(self, z: Array) -> Array:
        return sigmoid(z) * sigmoid(-z)

    def class_scores(self, z: Array) -> Array:
        return np.concatenate([np.zeros_like(z), z], axis=-2)


class Softmax(Link):
    tex, formula, slope_formula = r"\hat y = \mathrm{softmax}(z)", "softmax", "ŷ(1 − ŷ)"
    most_classes = MAX_CLASSES

    def predict(self, z: Array) -> Array:
        return softmax(z)

    def slope(self, z: Array) -> Array:
        # 1 − ŷ as the sum of the others, which is not lost to rounding when ŷ is nearly 1.
        return softmax(z) * ((1 - np.eye(z.shape[-2])) @ softmax(z))

    def targets(self, labels: Array, classes: int) -> Array:
        return np.asarray(labels == np.arange(classes)[:, None], float)

    def contrasts(self, classes: int) -> Array:
        # Adding one number to every score changes nothing, so leave that direction out.
        return np.linalg.qr(np.eye(classes)[:, 1:] - 1 / classes)[0]
