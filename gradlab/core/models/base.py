"""What a model does. Shapes are in `core/arrays.py`."""

from abc import ABC, abstractmethod
from collections.abc import Callable

from gradlab.core.arrays import Array


class Model(ABC):
    # The scores are linear in the weights, so J is as convex, and as evenly curved, as its loss.
    linear: bool

    @abstractmethod
    def scores(self, w: Array, X: Array) -> Array:
        """z."""

    @abstractmethod
    def backward(self, w: Array, X: Array, dz: Array) -> Array:
        """From each point's ∂ℓ/∂z to the sum of their ∂ℓ/∂w."""

    def backpropagate(self, w: Array, X: Array, dz_at: Callable[[Array], Array]) -> Array:
        """The scores, their ∂ℓ/∂z, and `backward`.

        A model can reuse on the way back what it found going there.
        """
        return self.backward(w, X, dz_at(self.scores(w, X)))

    @abstractmethod
    def hessian(self, w: Array, X: Array, dz: Array, dzz: Array) -> Array:
        """From each point's ∂ℓ/∂z and ∂²ℓ/∂z² to the sum of their ∂²ℓ/∂w², for the weights flattened."""

    def cost(self, X: Array, outputs: int) -> int:
        """Roughly the multiplications in one gradient."""
        return X.size * outputs
