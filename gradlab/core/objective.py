"""The objective J, which is the number that a descent makes small.

    J(w) = (1/n) Σᵢ ℓ(zᵢ, yᵢ) + penalty(w)

The model turns the weights w and a row of X into the score zᵢ, and the loss ℓ says what that score costs when
the target is yᵢ. There are n points, p terms and m outputs, as `arrays.py` explains.
"""

from dataclasses import dataclass, field

import numpy as np

from gradlab.core.arrays import Array, Indices, plus_offset
from gradlab.core.losses.base import Loss
from gradlab.core.models.base import Model
from gradlab.core.numerics.graded import solve_balanced
from gradlab.core.penalties.base import Penalty


def is_convex(model: Model, loss: Loss, penalty: Penalty) -> bool:
    """Return whether J is convex, so that any local minimum is the lowest."""
    return model.linear and loss.convex and penalty.convex


def is_quadratic(model: Model, loss: Loss, penalty: Penalty) -> bool:
    """Return whether J has the same curvature at every w, so that it is a parabola along any line."""
    return model.linear and loss.constant_curvature and penalty.constant_curvature


@dataclass(frozen=True, eq=False)
class Objective:
    """J and its derivatives, for the design matrix X of shape (n, p) and the targets y of shape (m, n)."""

    X: Array
    y: Array
    model: Model
    loss: Loss
    penalty: Penalty
    offset: Array | None = field(default=None, kw_only=True)
    """(n,): a part of each score that no weight multiplies. Most models have none."""

    def scores(self, w: Array) -> Array:
        """Return the scores z, of shape (..., m, n) for weights of shape (..., m, p)."""
        return plus_offset(self.model.scores(w, self.X), self.offset)

    def value(self, w: Array) -> Array:
        """Return J(w). A stack of weights of shape (..., m, p) gives values of shape (...)."""
        z = self.scores(w)
        mean_loss = self.loss.value(z, self.y).mean(axis=-1)
        return np.asarray(mean_loss + self.penalty.value(w))

    def gradient(self, w: Array) -> Array:
        """Return ∇J(w), which has the shape of w."""
        return self.loss_gradient(w) + self.penalty.gradient(w)

    def loss_gradient(self, w: Array) -> Array:
        """Return the gradient of the mean loss alone, in the shape of w.

        By the chain rule it is (1/n) Σᵢ ∂ℓ/∂zᵢ · ∂zᵢ/∂w. The loss gives the first factor, and the model
        gives the second.
        """
        total = self.model.backpropagate(w, self.X, self._dz_at)
        return total / len(self.X)

    def _dz_at(self, z: Array) -> Array:
        """Return ∂ℓ/∂z, given the model's part of the scores."""
        return self.loss.gradient(plus_offset(z, self.offset), self.y)

    def hessian(self, w: Array) -> Array:
        """Return H, the second derivatives of J by the flattened weights, of shape (w.size, w.size)."""
        z = self.scores(w)
        dz = self.loss.gradient(z, self.y)
        dzz = self.loss.curvature(z, self.y)
        of_loss = self.model.hessian(w, self.X, dz, dzz) / len(self.X)
        of_penalty = np.diag(self.penalty.curvature(w).ravel())
        return of_loss + of_penalty

    def newton_direction(self, w: Array) -> Array:
        """Return H⁻¹∇J in the shape of w, by solving the equations H d = ∇J for d."""
        direction = solve_balanced(self.hessian(w), self.gradient(w).ravel())
        return direction.reshape(w.shape)

    def on(self, rows: Indices) -> "Objective":
        """Return the estimate of J from a batch, which takes the mean loss over only these rows of X."""
        offset = None if self.offset is None else self.offset[rows]
        return Objective(self.X[rows], self.y[:, rows], self.model, self.loss, self.penalty, offset=offset)

    @property
    def cost(self) -> int:
        """The rough number of multiplications in one gradient, by which work is cut into short slices."""
        return self.model.cost(self.X, outputs=len(self.y))
