"""The linear model scores a point by a weighted sum of its terms.

    z = w₀ + w₁φ₁(x) + w₂φ₂(x) + …

The terms φ(x) of each point are a row of X, so all the scores together are z = wXᵀ. Linear, logistic and
softmax regression all use this model, and differ only in their link and their loss.
"""

from itertools import combinations_with_replacement

import numpy as np

from gradlab.core.arrays import Array
from gradlab.core.models.base import Model


class Linear(Model):
    """The weights have the shape (m, p), with a row for each output and a column for each term."""

    linear = True

    def scores(self, w: Array, X: Array) -> Array:
        """Return z = wXᵀ, of shape (..., m, n) for weights of shape (..., m, p)."""
        # One large product is quicker than a small product for each matrix of a stack.
        rows = w.reshape(-1, w.shape[-1])
        return (rows @ X.T).reshape(*w.shape[:-1], len(X))

    def backward(self, w: Array, X: Array, dz: Array) -> Array:
        """Return Σᵢ ∂ℓ/∂zᵢ · φ(xᵢ), of shape (m, p), because the derivative of zᵢ by w is φ(xᵢ)."""
        return dz @ X

    def hessian(self, w: Array, X: Array, dz: Array, dzz: Array) -> Array:
        """Return Xᵀ diag(∂²ℓ/∂z²) X. With m outputs there is one such (p, p) block for each pair of them."""
        outputs = len(dzz)
        terms = X.shape[1]
        blocks = np.empty((outputs, terms, outputs, terms))
        for j, k in combinations_with_replacement(range(outputs), 2):
            blocks[j, :, k] = blocks[k, :, j] = (X.T * dzz[j, k]) @ X
        return blocks.reshape(outputs * terms, -1)
