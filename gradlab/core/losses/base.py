"""What one point costs. Shapes are in `core/arrays.py`."""

from abc import ABC, abstractmethod
from typing import Self

from gradlab.core.arrays import Array
from gradlab.core.losses.links import Link
from gradlab.core.settings import ModelSettings
from gradlab.text.language import tr_later


class Loss(ABC):
    """A link and a pointwise loss, as a function of the score z.

    Each flag unlocks theorems, so the defaults claim nothing.
    """

    link: Link
    # What its mean is called.
    title = tr_later("mean loss")
    convex = False
    # ∂²ℓ/∂z² is never above this. None where the loss has a kink, and so is not smooth.
    curvature_bound: float | None = None
    # The bound holds with equality: ℓ is a parabola in z.
    constant_curvature = False
    # However wrong a point is, it pulls no harder than some limit.
    bounded_gradient = False

    # (slope, softness) if ℓ is slope·|r| for large residuals r, rounded to a parabola where |r| < softness.
    kink: tuple[float, float] | None = None

    tex = r"\ell(\hat y, y)"
    # ∂ℓ/∂z is the factor times the rest; a factor of 1 is not written.
    gradient_factor = 1
    gradient_tex = r"\ell'"
    # The whole of ∂ℓ/∂z, as plain text.
    gradient_formula = "ℓ′"

    @classmethod
    def of(cls, settings: ModelSettings) -> Self:
        return cls()

    @abstractmethod
    def value(self, z: Array, y: Array) -> Array:
        """ℓ of each point: (..., n)."""

    @abstractmethod
    def gradient(self, z: Array, y: Array) -> Array:
        """∂ℓ/∂z."""

    @abstractmethod
    def curvature(self, z: Array, y: Array) -> Array:
        """∂²ℓ/∂z²: (m, m, n)."""

    def gradient_by_prediction(self, z: Array, y: Array) -> Array:
        """∂ℓ/∂ŷ, the first factor of the chain rule. A loss on another link than ŷ = z overrides it."""
        return self.gradient(z, y)
