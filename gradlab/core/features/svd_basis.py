"""An orthonormal basis for any feature map, from the singular value decomposition of its design matrix."""

from functools import cached_property

import numpy as np

from gradlab.core.arrays import EPSILON, Array
from gradlab.core.features.basis import Basis
from gradlab.core.features.feature_map import FeatureMap

# Past this, the weakest direction has few digits left, and weaker ones may have been lost altogether.
_MOST_ROUNDING = 1e-4


class SvdBasis(Basis):
    """The constant, then the singular vectors U of the other columns: (X − mean) / size = √n · U S Vᵀ."""

    def __init__(self, x: Array, terms: FeatureMap) -> None:
        super().__init__(x, terms)
        columns = terms.expand(x)[:, 1:]
        n, others = columns.shape
        self._mean = columns.mean(0)
        # Large columns are shrunk so as not to drown the rest. A tiny one may be mere rounding, so it stays.
        self._size = np.abs(columns).max(0, initial=1)
        centred = (columns - self._mean) / self._size / np.sqrt(n)
        # With fewer points than terms, only the full Vᵀ has the directions that no point sees.
        left, singular, self._right = np.linalg.svd(centred, full_matrices=n < others)
        largest = singular.max(initial=1)
        seen = singular > 4 * EPSILON * np.sqrt(max(n, others)) * largest
        self._singular = singular[seen][: n - 1]
        self._condition = float(largest / self._singular.min(initial=1))
        self.independent = np.arange(terms.count) <= len(self._singular)
        self.values = np.vstack([np.ones(n), np.sqrt(n) * left[:, : len(self._singular)].T])
        # Rounding tilts the weakest vectors towards the constant. QR sets them straight again.
        orthonormal, triangle = np.linalg.qr(self.values.T)
        self.values = np.sqrt(n) * (orthonormal * np.sign(np.diag(triangle))).T
        self.values[0] = 1
        self.rank_in_doubt = self.rounding > _MOST_ROUNDING

    @cached_property
    def _from_raw(self) -> Array:
        """(p, p): the matrix that takes weights on the terms to coefficients. It undoes `raw_weights`."""
        matrix = np.eye(self.terms.count)
        matrix[0, 1:] = self._mean
        matrix[1:, 1:] = self._stretch[:, None] * self._right * self._size
        return matrix

    @property
    def _stretch(self) -> Array:
        """The singular values, then 1 for each direction that no point sees."""
        return np.append(self._singular, np.ones(len(self._right) - len(self._singular)))

    @cached_property
    def r_factor(self) -> Array:
        return self._from_raw[self.independent]

    @cached_property
    def raw_weights(self) -> Array:
        weights = np.eye(self.terms.count)
        weights[1:, 1:] = self._right / self._stretch[:, None] / self._size
        weights[1:, 0] = -weights[1:, 1:] @ self._mean
        return weights

    @property
    def rounding(self) -> float:
        return self.input_rounding * self._condition

    @property
    def input_rounding(self) -> float:
        return 4 * EPSILON

    def at(self, x: Array) -> Array:
        return self.raw_weights @ self.terms.expand(x).T

    def completed(self, seen: Array, raw: Array) -> Array:
        return np.concatenate([seen, raw @ self._from_raw[~self.independent].T], axis=-1)
