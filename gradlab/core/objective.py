"""J(w) = (1/n) · (Σ ℓ + λ‖w‖²), with its gradient and Hessian."""

from functools import cached_property

import numpy as np

from gradlab.core.arrays import Array, Indices
from gradlab.core.models.base import Model

# Scores are evaluated this many at a time, so that the temporaries stay in the processor's cache.
_CHUNK = 32_768


class Objective:
    """`penalty` is the (p, p) matrix λD/n."""

    def __init__(self, model: Model, design: Array, targets: Array, penalty: Array) -> None:
        self.model, self.design, self.targets, self.penalty = model, design, targets, penalty
        self._penalised = bool(penalty.any())
        self._columns = np.ascontiguousarray(design.T)

    @cached_property
    def _averaging(self) -> Array:
        return self.design * (self.model.slope_factor / len(self.design))

    @property
    def step_cost(self) -> int:
        """Roughly the multiplications in one gradient."""
        return self.design.size * len(self.targets)

    def value(self, weights: Array) -> Array:
        """J of each of many weights, in their precision."""
        stack = weights.reshape(-1, *weights.shape[-2:])
        columns = self._columns.astype(weights.dtype, copy=False)
        targets = self.targets.astype(weights.dtype, copy=False)
        size = max(1, _CHUNK // targets.size)
        losses = np.empty(len(stack))
        for first in range(0, len(stack), size):
            part = stack[first : first + size]
            scores = (part.reshape(-1, len(columns)) @ columns).reshape(len(part), *targets.shape)
            losses[first : first + size] = self.model.loss(scores, targets).mean(-1)
        return losses.reshape(weights.shape[:-2]) + self.penalty_value(weights)

    def penalty_value(self, weights: Array) -> Array:
        if not self._penalised:
            return np.zeros(weights.shape[:-2])
        return np.asarray((weights @ self.penalty * weights).sum((-2, -1)))

    def gradient(self, weights: Array) -> Array:
        errors = self.model.predict(weights.dot(self._columns)) - self.targets
        gradient: Array = errors.dot(self._averaging)
        return gradient + 2 * weights.dot(self.penalty) if self._penalised else gradient

    def hessian(self, weights: Array) -> Array:
        """(m·p, m·p), for the weights flattened."""
        curvature = self.model.curvature(weights @ self._columns) / len(self.design)
        outputs, size = weights.shape
        hessian = np.empty((outputs, size, outputs, size))
        for row, column in np.ndindex(outputs, outputs):
            block = (self._columns * curvature[row, column]) @ self.design
            hessian[row, :, column] = block + 2 * self.penalty if row == column else block
        return hessian.reshape(weights.size, weights.size)

    def newton_direction(self, weights: Array) -> Array:
        """H⁻¹∇J. Balancing the diagonal removes the units, and least squares copes with a singular H."""
        hessian, gradient = self.hessian(weights), Objective.gradient(self, weights).ravel()
        if not (np.isfinite(hessian).all() and np.isfinite(gradient).all()):
            return np.full_like(weights, np.inf)
        scale = np.sqrt(np.diag(hessian)) + 1e-150
        solved = np.linalg.lstsq(hessian / scale / scale[:, None], gradient / scale, rcond=1e-13)[0]
        return np.asarray(solved / scale).reshape(weights.shape)

    def on(self, rows: Indices) -> "Objective":
        """The estimate of J from some of the points."""
        return Objective(self.model, self.design[rows], self.targets[:, rows], self.penalty)


class TwoClasses(Objective):
    """Cross-entropy with σ(z) = ½ + ½·tanh(z/2), which halves the operations of a step."""

    def __init__(self, full: Objective) -> None:
        super().__init__(full.model, full.design, full.targets, full.penalty)
        self._half_columns, self._half_averaging = self._columns / 2, self._averaging / 2
        self._pull = (0.5 - self.targets) @ self._averaging

    def gradient(self, weights: Array) -> Array:
        gradient: Array = np.tanh(weights.dot(self._half_columns)).dot(self._half_averaging) + self._pull
        return gradient + 2 * weights.dot(self.penalty) if self._penalised else gradient


class Quadratic(Objective):
    """Least squares, with the points summed up once so that a step costs the same for any n.

    J(w) = ‖root·w − aim‖² + floor.
    """

    def __init__(self, full: Objective, root: Array, aim: Array, floor: float) -> None:
        super().__init__(full.model, full.design, full.targets, full.penalty)
        self._root, self._aim, self._floor = root, aim, floor
        self._hessian = 2 * root.T @ root
        self._pull = 2 * aim @ root

    @property
    def step_cost(self) -> int:
        return self._hessian.size

    def value(self, weights: Array) -> Array:
        misses = weights.reshape(-1, weights.shape[-1]) @ self._root.T - self._aim
        return np.asarray(np.einsum("ij,ij->i", misses, misses).reshape(weights.shape[:-2]) + self._floor)

    def gradient(self, weights: Array) -> Array:
        gradient: Array = weights.dot(self._hessian) - self._pull
        return gradient

    def hessian(self, weights: Array) -> Array:
        return self._hessian

    @cached_property
    def _inverse_root(self) -> Array:
        scale = np.linalg.norm(self._root, axis=0) + 1e-150
        return np.asarray(np.linalg.pinv(self._root / scale, rcond=1e-15) / scale[:, None])

    def newton_direction(self, weights: Array) -> Array:
        """From the root, which has half as many digits to lose as H."""
        return (weights @ self._root.T - self._aim) @ self._inverse_root.T
