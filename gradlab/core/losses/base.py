"""A loss ℓ(z, y) says what one point costs, when the model gives it the score z and its target is y.

The scores z and the targets y have the shape (m, n), with a column for each of n points and a row for each of
m outputs. Only softmax has more than one output.
"""

from abc import ABC, abstractmethod
from typing import NamedTuple, Self

from gradlab.core.arrays import Array
from gradlab.core.losses.links import Link
from gradlab.core.settings import ModelSettings
from gradlab.text.language import tr_later


class Kink(NamedTuple):
    """The V shape of a loss that grows as slope · |r| for large residuals r.

    Where |r| < softness the tip of the V is rounded to a parabola, so a softness of 0 leaves it sharp.
    """

    slope: float
    softness: float


class Loss(ABC):
    """The loss of each point as a function of its score z, with its first and second derivatives.

    gradlab applies a theorem only if the flags below allow it, so their defaults claim nothing.
    """

    # The link turns the score z into the prediction ŷ.
    link: Link
    # The name of this loss's mean over a set of points.
    title = tr_later("mean loss")

    # ℓ is a convex function of z.
    convex = False
    # ∂²ℓ/∂z² is never above this bound. It is None if there is no bound, as at a sharp kink.
    curvature_bound: float | None = None
    # ∂²ℓ/∂z² always equals that bound, so ℓ is a parabola in z.
    constant_curvature = False
    # ∂ℓ/∂z stays below some limit, however wrong a point is.
    bounded_gradient = False
    kink: Kink | None = None

    # The window writes ℓ as `tex`, and ∂ℓ/∂z as `gradient_factor` times `gradient_tex`.
    tex = r"\ell(\hat y, y)"
    gradient_factor = 1
    gradient_tex = r"\ell'"
    # The whole of ∂ℓ/∂z, as plain text.
    gradient_formula = "ℓ′"

    @classmethod
    def of(cls, settings: ModelSettings) -> Self:
        """Return this loss. A loss with a parameter, such as Huber's δ, reads it from the settings."""
        return cls()

    @abstractmethod
    def value(self, z: Array, y: Array) -> Array:
        """Return ℓ of each point. Scores of shape (..., m, n) give losses of shape (..., n)."""

    @abstractmethod
    def gradient(self, z: Array, y: Array) -> Array:
        """Return ∂ℓ/∂z of each point, in the shape of z."""

    @abstractmethod
    def curvature(self, z: Array, y: Array) -> Array:
        """Return ∂²ℓ/∂z² as an m × m matrix for each point, in the shape (m, m, n)."""

    def gradient_by_prediction(self, z: Array, y: Array) -> Array:
        """Return ∂ℓ/∂ŷ in the shape of z. It is the first factor of ∂ℓ/∂z = ∂ℓ/∂ŷ · ∂ŷ/∂z.

        The two derivatives are equal if ŷ = z, so only a loss with another link overrides this method.
        """
        return self.gradient(z, y)


def only_output(values: Array) -> Array:
    """Return values of shape (..., 1, n), from a model with one output, in the shape (..., n)."""
    return values[..., 0, :]
