"""A classifier in terms of margins: how far each point's own class scores above each rival class.

With margins m, a point's loss is log(1 + Σ e⁻ᵐ). They are linear in the unknowns v, m = A·v, with a row of A
for each point and rival. The first class is the one that the others are scored against.
"""

from abc import ABC, abstractmethod
from functools import cached_property

import numpy as np

from gradlab.core.arrays import Array, Indices


def rivals_of(labels: Indices, classes: int) -> Indices:
    """(points, rivals)."""
    return np.asarray((labels[:, None] + np.arange(1, classes)) % classes)


def probabilities(m: Array) -> tuple[Array, Array]:
    """Of each point's own class, as a column, and of each rival."""
    worst = np.minimum(m.min(1, keepdims=True), 0)
    own, rivals = np.exp(worst), np.exp(worst - m)
    total = own + rivals.sum(1, keepdims=True)
    return own / total, rivals / total


def curvatures(own: Array, rivals: Array, extra: Array | float = 0.0) -> Array:
    """(points, rivals, rivals): the loss's second derivatives by the margins, plus a diagonal."""
    if rivals.shape[1] == 1:
        return np.asarray(own * rivals + extra)[:, :, None]
    curvature = -rivals[:, :, None] * rivals[:, None, :]
    diagonal = np.arange(rivals.shape[1])
    # p(1 − p), as p times the sum of the others.
    curvature[:, diagonal, diagonal] = 0
    curvature[:, diagonal, diagonal] = own * rivals - curvature.sum(2) + extra
    return curvature


class Rows(ABC):
    """The matrix A."""

    @abstractmethod
    def times(self, v: Array) -> Array:
        """A·v, as (points, rivals)."""

    @abstractmethod
    def sum(self, weights: Array) -> Array:
        """Aᵀ·weights."""

    @abstractmethod
    def gram(self, curvature: Array) -> Array:
        """Aᵀ·curvature·A."""

    @abstractmethod
    def changed(self, change: Array) -> "DenseRows":
        """A·change."""

    @cached_property
    @abstractmethod
    def lengths(self) -> Array:
        """Of each row."""


class DenseRows(Rows):
    def __init__(self, rows: Array) -> None:
        self._rows, self._flat = rows, rows.reshape(-1, rows.shape[-1])

    def times(self, v: Array) -> Array:
        return (self._flat @ v).reshape(self._rows.shape[:2])

    def sum(self, weights: Array) -> Array:
        return weights.ravel() @ self._flat

    def gram(self, curvature: Array) -> Array:
        return np.asarray(self._flat.T @ (curvature @ self._rows).reshape(self._flat.shape))

    def changed(self, change: Array) -> "DenseRows":
        return DenseRows((self._flat @ change).reshape(self._rows.shape))

    @cached_property
    def lengths(self) -> Array:
        return np.asarray(np.linalg.norm(self._rows, axis=2))


class FactoredRows(Rows):
    """Each row is a sign for each class times a row of X. Written out, ten classes would take 81 times X."""

    def __init__(self, X: Array, labels: Indices, classes: int) -> None:
        scored = np.eye(classes)[:, 1:]
        self._X, self._signs = X, scored[labels][:, None] - scored[rivals_of(labels, classes)]

    def times(self, v: Array) -> Array:
        scores = self._X @ v.reshape(-1, self._X.shape[1]).T
        return np.asarray(np.einsum("nrc,nc->nr", self._signs, scores))

    def sum(self, weights: Array) -> Array:
        return np.asarray((np.einsum("nr,nrc->cn", weights, self._signs) @ self._X).ravel())

    def gram(self, curvature: Array) -> Array:
        if curvature.shape[1] == 1:
            return np.asarray((self._X.T * curvature[:, 0, 0]) @ self._X)
        by_class = (self._signs.swapaxes(1, 2) @ curvature @ self._signs).transpose(1, 2, 0)
        return np.block([[(self._X.T * entry) @ self._X for entry in row] for row in by_class])

    def changed(self, change: Array) -> DenseRows:
        scores = self._X @ change.reshape(-1, self._X.shape[1], change.shape[1])
        return DenseRows(self._signs @ scores.swapaxes(0, 1))

    @cached_property
    def lengths(self) -> Array:
        return np.asarray(np.linalg.norm(self._signs, axis=2) * np.linalg.norm(self._X, axis=1)[:, None])
