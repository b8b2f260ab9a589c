"""A typed formula that is not linear in its weights, such as z = w₀ sin(w₁x).

    ∂ℓ/∂wⱼ = ∂ℓ/∂z · ∂z/∂wⱼ
    ∂²ℓ/∂wⱼ∂wₖ = ∂²ℓ/∂z² · ∂z/∂wⱼ · ∂z/∂wₖ + ∂ℓ/∂z · ∂²z/∂wⱼ∂wₖ

A linear model lacks the last term, which is why only this J can curve downward under a convex loss.
The weights have the shape (m, k): each output has the same formula, and a row of weights of its own.
X is a column of ones and then the features in the data's own units, which is how the formula reads them.
"""

import numpy as np

from gradlab.core.arrays import Array
from gradlab.core.data.model_formula import ModelFormula
from gradlab.core.models.base import Model

# A sine or an exponential takes about as long as this many multiplications.
_COST_OF_A_FUNCTION = 10
# Each point has k² second derivatives, so the points are taken a block at a time.
_POINTS_AT_ONCE = 8192


class FormulaModel(Model):
    """The scores and their derivatives all come from the formula's tree."""

    linear = False

    def __init__(self, formula: ModelFormula) -> None:
        self.formula = formula

    def scores(self, w: Array, X: Array) -> Array:
        """Return z, of shape (..., m, n). It is not finite where the formula is undefined."""
        return self.formula.value(w, X[:, 1:])

    def backward(self, w: Array, X: Array, dz: Array) -> Array:
        """Return Σᵢ ∂ℓ/∂zᵢ · ∂zᵢ/∂w, of shape (m, k)."""
        slopes = self.formula.gradient(w, X[:, 1:])  # (k, m, n)
        return np.asarray((slopes * dz).sum(axis=-1).T)

    def hessian(self, w: Array, X: Array, dz: Array, dzz: Array) -> Array:
        """Return the sum over the points of both terms above, of shape (m·k, m·k)."""
        blocks = [slice(first, first + _POINTS_AT_ONCE) for first in range(0, len(X), _POINTS_AT_ONCE)]
        parts = [self._hessian(w, X[rows], dz[..., rows], dzz[..., rows]) for rows in blocks]
        return np.asarray(np.sum(parts, axis=0))

    def _hessian(self, w: Array, X: Array, dz: Array, dzz: Array) -> Array:
        slopes = self.formula.gradient(w, X[:, 1:])  # (k, m, n)
        bends = self.formula.hessian(w, X[:, 1:])  # (k, k, m, n)
        through_the_loss = np.einsum("abn,jan,kbn->ajbk", dzz, slopes, slopes)
        # An output's score depends on its own row of weights alone.
        of_the_formula = np.einsum("ab,an,jkan->ajbk", np.eye(len(w)), dz, bends)
        return np.asarray(through_the_loss + of_the_formula).reshape(w.size, w.size)

    def cost(self, X: Array, outputs: int) -> int:
        """Return roughly how many multiplications one gradient takes."""
        return _COST_OF_A_FUNCTION * self.formula.operations * len(X) * outputs
