"""A model turns the weights w and the design matrix X into scores z.

With n points, p terms and m outputs, X has the shape (n, p) and z has the shape (m, n). The name `dz` is
short for ∂ℓ/∂z, which has the shape of z, and `dzz` for ∂²ℓ/∂z², which has the shape (m, m, n).
"""

from abc import ABC, abstractmethod
from collections.abc import Callable

from gradlab.core.arrays import Array


class Model(ABC):
    """The forward pass from weights to scores, and the backward pass from ∂ℓ/∂z to ∂ℓ/∂w."""

    # Whether the scores are linear in the weights. If so, a convex loss makes the mean loss convex in w.
    linear: bool

    @abstractmethod
    def scores(self, w: Array, X: Array) -> Array:
        """Return the scores z. A stack of weights gives a stack of scores, of shape (..., m, n)."""

    @abstractmethod
    def backward(self, w: Array, X: Array, dz: Array) -> Array:
        """Return Σᵢ ∂ℓ/∂zᵢ · ∂zᵢ/∂w, the gradient of the summed loss, in the shape of w."""

    def backpropagate(self, w: Array, X: Array, dz_at: Callable[[Array], Array]) -> Array:
        """Return the gradient of the summed loss, in the shape of w, by a forward and a backward pass.

        `dz_at(z)` gives ∂ℓ/∂z. A network overrides this method to reuse the values of its forward pass.
        """
        z = self.scores(w, X)
        return self.backward(w, X, dz_at(z))

    @abstractmethod
    def hessian(self, w: Array, X: Array, dz: Array, dzz: Array) -> Array:
        """Return the second derivatives of the summed loss by the flattened weights: (w.size, w.size)."""

    def cost(self, X: Array, outputs: int) -> int:
        """Return roughly how many multiplications one gradient takes."""
        return X.size * outputs
