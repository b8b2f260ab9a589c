"""Whether some points can be told from another class without a mistake, which leaves J no finite optimum.

Write one row for each point and each class that it is not in: the change of its margin over that class per
change of weights. Either some direction lowers no margin and raises one, or some positive combination of
the rows is zero, never both (Stiemke's lemma). Non-negative least squares finds whichever exists.
"""

from typing import Literal

import numpy as np

from gradlab.core.arrays import EPSILON, Array, Indices
from gradlab.core.numerics.pausing import pause

Ending = Literal["optimum", "complete", "partial"]

# A point this far on the right side costs 10⁻¹⁰, and no longer pulls on the weights.
SURE_MARGIN = 23.0
# Rows that differ by less than this angle count as touching.
_TOUCHING = 1e-6
_MOST_ROWS = 20_000


def ending_on_a_line(x: Array, labels: Array, degree: int) -> Ending:
    """Exact, for two classes on one feature: a polynomial needs a root for each change of class."""
    _, place = np.unique(x, return_inverse=True)
    share = np.bincount(place, labels == labels.max()) / np.bincount(place)
    mixed = (share > 0) & (share < 1)
    # An x with both classes must be a root, which flips the sign beyond it.
    signs = ((share == 1) ^ (np.cumsum(mixed) % 2 == 1))[~mixed]
    if not len(signs) or mixed.sum() + np.count_nonzero(np.diff(signs)) > degree:
        return "optimum"
    return "partial" if mixed.any() else "complete"


def leads(labels: Indices, class_contrasts: Array) -> Array:
    """(points, other classes, contrasts): how each margin depends on the scores."""
    others = (labels[:, None] + np.arange(1, len(class_contrasts))) % len(class_contrasts)
    return np.asarray(class_contrasts[labels][:, None] - class_contrasts[others])


class Margins:
    """The rows described above, kept in factors because ten classes would make them nine times the data."""

    def __init__(self, design: Array, leads: Array) -> None:
        self._design, self._leads = design, leads

    def of(self, weights: Array) -> Array:
        scores = self._design @ weights.reshape(self._leads.shape[-1], -1).T
        return np.asarray(np.einsum("nkc,nc->nk", self._leads, scores))

    def total(self, emphasis: Array) -> Array:
        return np.asarray((np.einsum("nk,nkc->cn", emphasis, self._leads) @ self._design).ravel())

    def gram(self, emphasis: Array) -> Array:
        """The sum of each row's outer product with itself, times its emphasis."""
        mixed = np.einsum("nk,nka,nkb->abn", emphasis, self._leads, self._leads)
        return np.block([[(self._design.T * entry) @ self._design for entry in row] for row in mixed])

    def separable(self, resting: Array) -> bool:
        """Given weights at which J has stopped falling.

        The margins still in doubt there balance each other, so a way out must leave them all unchanged.
        That usually rules out every direction, and otherwise leaves a small problem.
        """
        margins = self.of(resting)
        sure = margins > SURE_MARGIN
        unit = Margins(self._design / np.linalg.norm(self._design, axis=1, keepdims=True), self._leads)
        values, vectors = np.linalg.eigh(unit.gram(np.where(sure, 0.0, 1.0)))
        free = vectors[:, values <= 1e-13 * values[-1]]
        if not (free.size and sure.any()):
            return False
        onward = unit.of(free @ (resting.ravel() @ free))[sure]
        if onward.max() > 0 and onward.min() >= 0:
            return True
        closest = np.argsort(margins[sure])[:_MOST_ROWS]
        rows = np.column_stack([unit.of(direction)[sure][closest] for direction in free.T])
        sizes = np.linalg.norm(rows, axis=1)
        return _has_way_out(rows[sizes > _TOUCHING] / sizes[sizes > _TOUCHING, None])


def _has_way_out(rows: Array) -> bool:
    """Lawson and Hanson's method for the least ‖Σ (1 + βᵢ) rowᵢ‖ with β ≥ 0."""
    direction = total = rows.sum(0)
    used: Array = rows[:0]
    amounts: Array = np.zeros(0)
    for _ in range(3 * len(total) + 30):
        pause()
        size = np.linalg.norm(direction)
        if size <= 1e3 * EPSILON * (len(rows) + amounts.sum()):
            return False
        changes = rows @ direction / size
        if changes.min() > -1e-9:
            return True
        used, amounts = _rebalance(np.vstack([used, rows[changes.argmin()]]), np.append(amounts, 0), total)
        direction = total + amounts @ used
    # Only rounding makes the method cycle. J is flat to float64 along these directions, optimum or not.
    return True


def _rebalance(rows: Array, amounts: Array, total: Array) -> tuple[Array, Array]:
    """Move towards the least-squares amounts, dropping each row whose amount reaches zero on the way."""
    while True:
        best: Array = np.asarray(np.linalg.lstsq(rows.T, -total, rcond=1e-15)[0])
        negative = np.flatnonzero(best < 0)
        if not len(negative):
            return rows, best
        reach = amounts[negative] / (amounts[negative] - best[negative])
        kept = np.arange(len(rows)) != negative[reach.argmin()]
        rows, amounts = rows[kept], np.maximum(amounts + reach.min() * (best - amounts), 0)[kept]
