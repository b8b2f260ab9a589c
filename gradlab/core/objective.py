"""J(w) = the mean loss + the penalty, with its gradient and Hessian. Shapes are in `arrays.py`."""

from dataclasses import dataclass

import numpy as np

from gradlab.core.arrays import Array, Indices
from gradlab.core.losses.base import Loss
from gradlab.core.models.base import Model
from gradlab.core.numerics.graded import solve_balanced
from gradlab.core.penalties.base import Penalty


@dataclass(frozen=True, eq=False)
class Objective:
    X: Array
    y: Array
    model: Model
    loss: Loss
    penalty: Penalty

    def value(self, w: Array) -> Array:
        z = self.model.scores(w, self.X)
        return np.asarray(self.loss.value(z, self.y).mean(-1) + self.penalty.value(w))

    def gradient(self, w: Array) -> Array:
        return self.loss_gradient(w) + self.penalty.gradient(w)

    def loss_gradient(self, w: Array) -> Array:
        summed = self.model.backpropagate(w, self.X, lambda z: self.loss.gradient(z, self.y))
        return summed / len(self.X)

    def hessian(self, w: Array) -> Array:
        z = self.model.scores(w, self.X)
        dz, dzz = self.loss.gradient(z, self.y), self.loss.curvature(z, self.y)
        H = self.model.hessian(w, self.X, dz, dzz) / len(self.X)
        return H + np.diag(self.penalty.curvature(w).ravel())

    def newton_direction(self, w: Array) -> Array:
        """H⁻¹∇J."""
        return solve_balanced(self.hessian(w), self.gradient(w).ravel()).reshape(w.shape)

    def on(self, rows: Indices) -> "Objective":
        """The estimate of J from some of the points."""
        return Objective(self.X[rows], self.y[:, rows], self.model, self.loss, self.penalty)

    @property
    def cost(self) -> int:
        """Roughly the multiplications in one gradient."""
        return self.model.cost(self.X, len(self.y))
