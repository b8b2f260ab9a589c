"""A penalty is what large weights cost. It is added to the mean loss to make the objective J.

The weights w have the shape (m, p), for m outputs and p terms.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from gradlab.core.arrays import Array


@dataclass(frozen=True, eq=False)
class Penalty(ABC):
    """A cost on the weights, with its derivatives.

    `strength` has the shape (p,). Each entry is λ/n, or 0 for a weight that is not penalised, as the
    intercept usually is not. gradlab applies a theorem only if the flags below allow it.
    """

    strength: Array

    convex: ClassVar[bool] = False
    # A penalty with a kink is not smooth, and must override `proximal`.
    smooth: ClassVar[bool] = True
    # The second derivative is never above this times the strength. It is None if there is no such bound.
    curvature_bound: ClassVar[float | None] = None
    # The second derivative always equals that bound, so the penalty is a quadratic bowl.
    constant_curvature: ClassVar[bool] = False

    # The window writes the penalty and its gradient like this, with the penalised weights in place of %s.
    tex: ClassVar[str] = r"\frac{\lambda}{n}R(%s)"
    gradient_tex: ClassVar[str] = r"\frac{\lambda}{n}\nabla R(%s)"

    @abstractmethod
    def value(self, w: Array) -> Array:
        """Return the penalty. A stack of weights of shape (..., m, p) gives values of shape (...)."""

    @abstractmethod
    def gradient(self, w: Array) -> Array:
        """Return the derivative of the penalty by each weight, in the shape of w."""

    def curvature(self, w: Array) -> Array:
        """Return the second derivative of the penalty by each weight, in the shape of w."""
        return np.zeros_like(w)

    def proximal(self, w: Array, eta: float) -> Array:
        """Return the weights v that minimise penalty(v) + ‖v − w‖² / 2η, in the shape of w.

        This takes the place of a gradient step on a penalty that has no gradient at its kink.
        """
        raise NotImplementedError
