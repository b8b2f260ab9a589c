"""A classifier in terms of margins: how far each point's own class scores above each rival class.

With margins m, a point's loss is log(1 + Σ e⁻ᵐ). They are linear in the unknowns v, m = A·v, with a row of A
for each point and rival. The first class is the one that the others are scored against.
"""

from abc import ABC, abstractmethod
from functools import cached_property
from itertools import combinations_with_replacement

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
    """Each row is a sign for each class times a row of X. Written out, ten classes would take 81 times X.

    The points run along the last axis in memory, as NumPy is slow to loop over a few classes.
    """

    def __init__(self, X: Array, labels: Indices, classes: int) -> None:
        scored = np.eye(classes)[:, 1:]
        by_label = scored[:, None] - scored[rivals_of(np.arange(classes), classes)]
        self._Xt = np.ascontiguousarray(X.T)
        # (rivals, classes, points)
        self._signs = np.take(by_label.transpose(1, 2, 0), labels, axis=2)

    def times(self, v: Array) -> Array:
        return np.asarray(np.einsum("rcn,cn->rn", self._signs, v.reshape(-1, len(self._Xt)) @ self._Xt).T)

    def sum(self, weights: Array) -> Array:
        return np.asarray((np.einsum("nr,rcn->cn", weights, self._signs) @ self._Xt.T).ravel())

    def gram(self, curvature: Array) -> Array:
        if curvature.shape[1] == 1:
            return np.asarray((self._Xt * curvature[:, 0, 0]) @ self._Xt.T)
        by_class = np.einsum("rcn,rdn->cdn", self._signs, np.einsum("nrs,sdn->rdn", curvature, self._signs))
        pairs = combinations_with_replacement(classes := range(len(by_class)), 2)
        blocks = {(c, d): (self._Xt * by_class[c, d]) @ self._Xt.T for c, d in pairs}
        return np.block([[blocks[min(c, d), max(c, d)] for d in classes] for c in classes])

    def changed(self, change: Array) -> DenseRows:
        scores = self._Xt.T @ change.reshape(-1, len(self._Xt), change.shape[1])
        return DenseRows(self._signs.transpose(2, 0, 1) @ scores.swapaxes(0, 1))

    @cached_property
    def lengths(self) -> Array:
        return np.asarray((np.linalg.norm(self._signs, axis=1) * np.linalg.norm(self._Xt, axis=0)).T)
