"""What a model says about one point. Shapes are in `core/arrays.py`."""

from abc import ABC, abstractmethod

import numpy as np

from gradlab.core.arrays import Array


class Model(ABC):
    title: str
    tip: str
    classifies: bool
    # The loss is a parabola in the score: H is constant and 2/L is a threshold, not just a guarantee.
    quadratic: bool
    most_classes: int
    curvature_bound: float
    # ∂ℓ/∂z = slope_factor · (prediction − target)
    slope_factor: float
    prediction_tex: str
    loss_tex: str

    def targets(self, y: Array, classes: int) -> Array:
        return y[None]

    def contrasts(self, classes: int) -> Array:
        """Orthonormal columns that span the changes of score that change a prediction."""
        return np.ones((1, 1))

    def class_scores(self, scores: Array) -> Array:
        """One score for each class; the highest wins."""
        return scores

    def slope(self, scores: Array, targets: Array) -> Array:
        """∂ℓ/∂z."""
        return self.slope_factor * (self.predict(scores) - targets)

    @abstractmethod
    def predict(self, scores: Array) -> Array: ...

    @abstractmethod
    def loss(self, scores: Array, targets: Array) -> Array:
        """ℓ of each point: (..., n)."""

    @abstractmethod
    def slope_by_prediction(self, scores: Array, targets: Array) -> Array:
        """∂ℓ/∂a, the first link of the chain rule. Descent never needs it, and it can overflow."""

    @abstractmethod
    def curvature(self, scores: Array) -> Array:
        """∂²ℓ/∂z²: (m, m, n)."""
