"""A classifier in terms of margins: how far each point's own class scores above each rival class.

With margins m, a point's loss is log(1 + Σ e⁻ᵐ). They are linear in the unknowns v, m = A·v, with a row of A
for each point and rival. The first class is the one that the others are scored against.
"""

from abc import ABC, abstractmethod
from itertools import combinations, combinations_with_replacement

import numpy as np

from gradlab.core.arrays import Array, Indices
from gradlab.core.caching import cached_property

# A block of this many points stays in the processor's cache while it is weighted and summed.
_POINTS_AT_ONCE = 8192


def rivals_of(labels: Indices, classes: int) -> Indices:
    """Returns the classes other than each point's own, as (points, rivals)."""
    return np.asarray((labels[:, None] + np.arange(1, classes)) % classes)


def probabilities(m: Array) -> tuple[Array, Array]:
    """Returns the probability of each point's own class, (points, 1), and of its rivals, (points, rivals)."""
    worst = np.minimum(m.min(1, keepdims=True), 0)
    own = np.exp(worst)
    rivals = np.exp(worst - m)
    total = own + rivals.sum(1, keepdims=True)
    return own / total, rivals / total


def curvatures(own: Array, rivals: Array, extra: Array | float = 0.0) -> Array:
    """Returns the loss's second derivatives by the margins, (points, rivals, rivals), plus a diagonal."""
    if rivals.shape[1] == 1:
        return np.asarray(own * rivals + extra)[:, :, None]
    curvature = -rivals[:, :, None] * rivals[:, None, :]
    diagonal = np.arange(rivals.shape[1])
    # p(1 − p), as p times the sum of the others.
    curvature[:, diagonal, diagonal] = 0
    curvature[:, diagonal, diagonal] = own * rivals - curvature.sum(2) + extra
    return curvature


def hessian_root(X: Array, labels: Indices, own: Array, rivals: Array, extra: Array | float) -> Array:
    """Returns M with MᵀM = Aᵀ·curvatures·A. It keeps the small curvatures that the product rounds away.

    A point x has a row √(pₐ·p_b)·(x for class a, −x for class b) for each pair of classes.
    """
    classes = rivals.shape[1] + 1
    points = np.arange(len(X))[:, None]
    p = np.zeros((len(X), classes))
    p[points, labels[:, None]] = own
    p[points, rivals_of(labels, classes)] = rivals
    added = np.zeros_like(p)
    added[points, rivals_of(labels, classes)] = extra
    signs = np.eye(classes)[:, 1:]
    blocks = []
    for a, b in combinations(range(classes), 2):
        curvature = p[:, a] * p[:, b] + added[:, a] * (labels == b) + added[:, b] * (labels == a)
        blocks.append(np.kron(signs[a] - signs[b], np.sqrt(curvature)[:, None] * X))
    return np.vstack(blocks)


class Rows(ABC):
    """A matrix A with a row for each point and rival."""

    @abstractmethod
    def times(self, v: Array) -> Array:
        """Returns A·v, as (points, rivals)."""

    @abstractmethod
    def sum(self, weights: Array) -> Array:
        """Returns Aᵀ·weights, for weights of shape (points, rivals)."""

    @abstractmethod
    def gram(self, curvature: Array) -> Array:
        """Returns Aᵀ·curvature·A, for a curvature of shape (points, rivals, rivals)."""

    @abstractmethod
    def sizes(self) -> "Rows":
        """Returns |A|, entry by entry."""

    @cached_property
    @abstractmethod
    def lengths(self) -> Array:
        """The length of each row, as (points, rivals)."""


class DenseRows(Rows):
    """A written out, as (points, rivals, unknowns)."""

    def __init__(self, rows: Array) -> None:
        self._rows = rows
        self._flat = rows.reshape(-1, rows.shape[-1])

    def times(self, v: Array) -> Array:
        return (self._flat @ v).reshape(self._rows.shape[:2])

    def sum(self, weights: Array) -> Array:
        return weights.ravel() @ self._flat

    def gram(self, curvature: Array) -> Array:
        # NumPy is slow to multiply many matrices of one entry each.
        weighted = curvature * self._rows if curvature.shape[1] == 1 else curvature @ self._rows
        return np.asarray(self._flat.T @ weighted.reshape(self._flat.shape))

    def sizes(self) -> Rows:
        return DenseRows(np.abs(self._rows))

    @cached_property
    def lengths(self) -> Array:
        return np.asarray(np.linalg.norm(self._rows, axis=2))


class FactoredRows(Rows):
    """Each row is a sign for each class times a row of X. Written out, ten classes would take 81 times X.

    `signs` is (rivals, classes, points). The points come last, as NumPy is slow to loop over a few classes.
    """

    def __init__(self, X: Array, signs: Array) -> None:
        self._Xt = np.ascontiguousarray(X.T)
        self._signs = signs

    @classmethod
    def of(cls, X: Array, labels: Indices, classes: int) -> "FactoredRows":
        """Returns the rows that give these points' margins."""
        scored = np.eye(classes)[:, 1:]
        by_label = scored[:, None] - scored[rivals_of(np.arange(classes), classes)]
        return cls(X, np.take(by_label.transpose(1, 2, 0), labels, axis=2))

    def times(self, v: Array) -> Array:
        scores = v.reshape(-1, len(self._Xt)) @ self._Xt
        return np.asarray(np.einsum("rcn,cn->rn", self._signs, scores).T)

    def sum(self, weights: Array) -> Array:
        by_class = np.einsum("nr,rcn->cn", weights, self._signs)
        return np.asarray((by_class @ self._Xt.T).ravel())

    def gram(self, curvature: Array) -> Array:
        if curvature.shape[1] == 1:
            return self._weighted_gram(curvature[:, 0, 0])
        by_class = np.einsum("rcn,rdn->cdn", self._signs, np.einsum("nrs,sdn->rdn", curvature, self._signs))
        classes = len(by_class)
        terms = len(self._Xt)
        blocks = np.empty((classes, terms, classes, terms))
        for c, d in combinations_with_replacement(range(classes), 2):
            blocks[c, :, d] = blocks[d, :, c] = self._weighted_gram(by_class[c, d])
        return blocks.reshape(classes * terms, -1)

    def _weighted_gram(self, weights: Array) -> Array:
        """Returns Xᵀ·diag(weights)·X, by blocks of points so that X is never copied whole."""
        gram = np.zeros((len(self._Xt), len(self._Xt)))
        for first in range(0, len(weights), _POINTS_AT_ONCE):
            points = slice(first, first + _POINTS_AT_ONCE)
            block = self._Xt[:, points]
            gram += (block * weights[points]) @ block.T
        return gram

    def sizes(self) -> Rows:
        return self.sizes_with(np.abs(self._Xt.T))

    def sizes_with(self, X: Array) -> Rows:
        """Returns |A| for another X, which has no negative entry."""
        return FactoredRows(X, self._sizes_of_signs)

    @cached_property
    def _sizes_of_signs(self) -> Array:
        return np.abs(self._signs)

    @cached_property
    def lengths(self) -> Array:
        return np.asarray((np.linalg.norm(self._signs, axis=1) * np.linalg.norm(self._Xt, axis=0)).T)
