"""z = w·φ(x), with a row of weights for each output."""

import numpy as np

from gradlab.core.arrays import Array
from gradlab.core.models.base import Model


class Linear(Model):
    linear = True

    def scores(self, w: Array, X: Array) -> Array:
        rows = w.reshape(-1, w.shape[-1])
        return (rows @ X.T).reshape(*w.shape[:-1], len(X))

    def backward(self, w: Array, X: Array, dz: Array) -> Array:
        return dz @ X

    def hessian(self, w: Array, X: Array, dz: Array, dzz: Array) -> Array:
        if len(dzz) == 1:
            return np.asarray((X.T * dzz[0, 0]) @ X)
        return np.block([[(X.T * curvature) @ X for curvature in row] for row in dzz])
