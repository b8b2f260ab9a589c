"""Quicker ways to the same J. The plain `Objective` serves wherever none applies."""

from collections.abc import Callable
from dataclasses import dataclass
from math import ceil

import numpy as np

from gradlab.core.arrays import Array, minus_offset
from gradlab.core.caching import cached_property
from gradlab.core.features.features import Features
from gradlab.core.losses.base import Loss
from gradlab.core.losses.squared import SquaredError
from gradlab.core.models.base import Model
from gradlab.core.models.network import Network
from gradlab.core.objective import Objective
from gradlab.core.penalties.base import Penalty
from gradlab.core.penalties.ridge import Ridge

# Scores are evaluated this many at a time, so that the temporaries stay in the processor's cache.
_CHUNK = 65_536
# The most scores that one set of weights has in a block of points. A loss makes several arrays of that size.
_BLOCK = 24_576


def is_least_squares(model: Model, loss: Loss, penalty: Penalty) -> bool:
    """Return whether J is the squared error of a linear model, with a ridge penalty whose λ may be 0."""
    return model.linear and type(loss) is SquaredError and type(penalty) is Ridge


@dataclass(frozen=True, eq=False)
class GramObjective(Objective):
    """Least squares with the points summed up once, so that a step costs the same for any n.

    With X and y divided by √n, and X = QR, J(w) = ‖Rw − Qᵀy‖² + floor. The floor is the mean squared error
    that no weights can remove. Ridge adds a row to R for each penalised weight.
    """

    R: Array
    Qty: Array
    floor: float

    @classmethod
    def of(cls, plain: Objective, features: Features) -> "GramObjective":
        strength = plain.penalty.strength
        y = minus_offset(plain.y, plain.offset)
        projected = features.project(y)
        ridge_rows = np.diag(np.sqrt(strength))[strength > 0]
        R = np.vstack([features.scaled.r_factor, ridge_rows])
        Qty = np.hstack([projected, np.zeros((1, len(ridge_rows)))])
        interpolates = features.rank == len(plain.X)
        floor = 0.0 if interpolates else np.mean(np.square(y - projected @ features.basis.values))
        parts = plain.X, plain.y, plain.model, plain.loss, plain.penalty
        return cls(*parts, R, Qty, float(floor), offset=plain.offset)

    @cached_property
    def _H(self) -> Array:
        return 2 * self.R.T @ self.R

    @cached_property
    def _gradient_at_zero(self) -> Array:
        return -2 * self.Qty @ self.R

    @cached_property
    def _inverse_R(self) -> Array:
        scale = np.linalg.norm(self.R, axis=0) + 1e-150
        return np.asarray(np.linalg.pinv(self.R / scale, rcond=1e-15) / scale[:, None])

    def value(self, w: Array) -> Array:
        """Return ‖Rw − Qᵀy‖² + floor, of shape (...) for weights of shape (..., 1, p)."""
        residuals = w.reshape(-1, w.shape[-1]) @ self.R.T - self.Qty
        return np.asarray(np.einsum("ij,ij->i", residuals, residuals).reshape(w.shape[:-2]) + self.floor)

    def gradient(self, w: Array) -> Array:
        """Return ∇J(w) = Hw + ∇J(0), which has the shape of w."""
        gradient: Array = w.dot(self._H) + self._gradient_at_zero
        return gradient

    def hessian(self, w: Array) -> Array:
        """Return H = 2RᵀR, of shape (p, p), which is the same for every w."""
        return self._H

    def newton_direction(self, w: Array) -> Array:
        """Return H⁻¹∇J = R⁻¹(Rw − Qᵀy). Solving with R loses half as many digits as solving with H."""
        return (w @ self.R.T - self.Qty) @ self._inverse_R.T

    @property
    def cost(self) -> int:
        return self._H.size


@dataclass(frozen=True, eq=False)
class BlockedObjective(Objective):
    """J summed over blocks of points, each small enough for its arrays to stay in the processor's cache."""

    @cached_property
    def _blocks(self) -> list[tuple[Array, Array]]:
        """The X and the y of each block."""
        count = ceil(self.y.size / _BLOCK)
        return list(zip(np.array_split(self.X, count), np.array_split(self.y, count, axis=1), strict=True))

    def value(self, w: Array) -> Array:
        """Return J(w), of shape (...) for weights of shape (..., m, p)."""
        total = sum(self.loss.value(self.model.scores(w, X), y).sum(axis=-1) for X, y in self._blocks)
        return np.asarray(total / len(self.X) + self.penalty.value(w))

    def loss_gradient(self, w: Array) -> Array:
        """Return the gradient of the mean loss alone, in the shape of w."""
        total = np.zeros(w.shape)
        for X, y in self._blocks:
            dz = self.loss.gradient(self.model.scores(w, X), y)
            total += self.model.backward(w, X, dz)
        return total / len(self.X)


Applies = Callable[[Model, Loss, Penalty], bool]
# Where each applies, and how to make it.
FAST_PATHS: tuple[tuple[Applies, Callable[[Objective, Features], Objective]], ...] = (
    (is_least_squares, GramObjective.of),
)


def fastest(plain: Objective, features: Features) -> Objective:
    """Return the first fast path that applies to the plain objective, or else that objective itself.

    A linear model of many points is summed in blocks.
    """
    for applies, make in FAST_PATHS:
        if applies(plain.model, plain.loss, plain.penalty):
            return make(plain, features)
    if plain.model.linear and plain.offset is None and plain.y.size > _BLOCK:
        return BlockedObjective(plain.X, plain.y, plain.model, plain.loss, plain.penalty)
    return plain


def values(objective: Objective, weights: Array) -> Array:
    """Return J of a stack of weights (..., m, p), a few at a time so that little memory is needed."""
    stack = weights.reshape(-1, *weights.shape[-2:])
    size = max(1, _CHUNK * weights.shape[-1] // objective.cost)
    if isinstance(objective.model, Network):
        # Each point has a sum and a value in every hidden unit, and not only a score.
        size = max(1, _CHUNK // (3 * len(objective.X) * max(objective.model.sizes)))
    if len(stack) <= size:
        return objective.value(weights)
    parts = [objective.value(stack[first : first + size]) for first in range(0, len(stack), size)]
    return np.concatenate(parts).reshape(weights.shape[:-2])
