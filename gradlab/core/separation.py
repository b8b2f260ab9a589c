"""Whether the classes can be told apart without a mistake, which leaves J no finite optimum.

Write one row for each point and each class that it is not in: the change of its margin over that class per
change of weights. Either some direction lowers no margin and raises one, or some positive combination of
the rows is zero, never both (Stiemke's lemma). Non-negative least squares finds whichever exists.
"""

import numpy as np

from gradlab.core.arrays import EPSILON, Array


class Margins:
    """The rows described above, kept in factors because ten classes would make them nine times the data."""

    def __init__(self, design: Array, labels: Array, class_contrasts: Array) -> None:
        own = labels.astype(int)
        others = (own[:, None] + np.arange(1, len(class_contrasts))) % len(class_contrasts)
        self._design = design / np.linalg.norm(design, axis=1, keepdims=True)
        self._leads = class_contrasts[own][:, None] - class_contrasts[others]
        self.count = others.size

    def along(self, direction: Array) -> Array:
        scores = self._design @ direction.reshape(self._leads.shape[-1], -1).T
        return np.asarray(np.einsum("nkc,nc->nk", self._leads, scores).ravel())

    def row(self, index: int) -> Array:
        point, other = divmod(index, self._leads.shape[1])
        return np.outer(self._leads[point, other], self._design[point]).ravel()

    def total(self) -> Array:
        return np.asarray((self._leads.sum(1).T @ self._design).ravel())


def separable(margins: Margins) -> bool:
    """Lawson and Hanson's method for the least ‖Σ (1 + βᵢ) rowᵢ‖ with β ≥ 0."""
    total = margins.total()
    rows: Array = np.zeros((0, len(total)))
    amounts: Array = np.zeros(0)
    direction = total
    for _ in range(20 * len(total) + 50):
        size = np.linalg.norm(direction)
        if size <= 1e3 * EPSILON * (margins.count + amounts.sum()):
            return False
        changes = margins.along(direction / size)
        worst = int(changes.argmin())
        if changes[worst] > -1e-12:
            return True
        rows, amounts = _rebalance(np.vstack([rows, margins.row(worst)]), np.append(amounts, 0), total)
        # Projecting twice keeps the direction exactly level on the rows in use, however large β is.
        span = np.linalg.qr(rows.T)[0]
        direction = total - span @ (span.T @ total)
        direction -= span @ (span.T @ direction)
    # Only rounding makes the method cycle, and then the overlap is too thin for float64 to hold an optimum.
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
