"""An orthonormal basis for any feature map, from the singular value decomposition of its design matrix."""

from typing import Self

import numpy as np

from gradlab.core.arrays import EPSILON, Array
from gradlab.core.caching import cached_property
from gradlab.core.features.basis import Basis
from gradlab.core.features.feature_map import FeatureMap
from gradlab.core.limits import MAX_MAGNITUDE
from gradlab.core.numerics.graded import orthonormalise

# Past this, the weakest direction has few digits left, and weaker ones may have been lost altogether.
_MOST_ROUNDING = 1e-4


class SvdBasis(Basis):
    """The constant, then the singular vectors U of the other columns: (X − mean) / size = √n · U S Vᵀ.

    A model with no intercept cannot add a constant, so its columns are not centred and U is the whole basis.
    """

    def __init__(self, x: Array, terms: FeatureMap) -> None:
        super().__init__(x, terms)
        columns = terms.expand(x)[:, terms.besides_intercept]
        n, others = columns.shape

        # Each column is divided by its size, so that its units cannot decide the rank.
        size = np.abs(columns).max(0)
        underflows = size < 1 / MAX_MAGNITUDE
        columns = np.where(underflows, 0, columns)
        self._size = np.where(underflows, 1, size)
        self._mean = columns.mean(0) if self.constants else np.zeros(others)
        self._centred = columns - self._mean

        # With fewer points than terms, only the full Vᵀ has the directions that no point sees.
        balanced = self._centred / self._size / np.sqrt(n)
        left, singular, self._right = np.linalg.svd(balanced, full_matrices=n < others)
        largest = singular.max(initial=1)
        noise = self.input_rounding * np.sqrt(max(n, others)) * largest
        self._singular = singular[singular > noise][: n - self.constants]
        self._condition = float(largest / self._singular.min(initial=1))
        self.independent = np.arange(terms.count) < self.constants + len(self._singular)
        self.rank_in_doubt = self.rounding > _MOST_ROUNDING

        # Rounding tilts the weakest vectors towards the constant, and QR sets them straight again.
        vectors = np.column_stack([np.ones((n, self.constants)), left[:, : len(self._singular)]])
        orthonormal, triangle = np.linalg.qr(vectors)
        self.values = np.sqrt(n) * (orthonormal * np.sign(np.diag(triangle))).T
        self.values[: self.constants] = 1

    def without_points(self) -> Self:
        light = super().without_points()
        light._centred = self._centred[:0].copy()
        return light

    @cached_property
    def r_factor(self) -> Array:
        first, others = self.constants, self.terms.besides_intercept
        r_factor = np.zeros((len(self.values), self.terms.count))
        r_factor[:first, ~others] = 1
        r_factor[:first, others] = self._mean
        r_factor[first:, others] = self.values[first:] @ self._centred / len(self.x)
        return r_factor

    @cached_property
    def raw_weights(self) -> Array:
        first, others = self.constants, self.terms.besides_intercept
        seen = len(self._singular)
        on_columns = self._right / self._size
        on_columns[:seen] /= self._singular[:, None]
        if 0 < seen < len(on_columns):
            # Many weights give the same function. The shortest avoid huge weights on tiny columns.
            orthonormal, mixes = orthonormalise(self.r_factor[first:, others].T)
            on_columns[:seen] = mixes @ orthonormal.T
        weights = np.zeros((self.terms.count, self.terms.count))
        weights[:first, ~others] = 1
        weights[first:, others] = on_columns
        weights[first:, ~others] = -on_columns @ self._mean[:, None]
        return weights

    @property
    def rounding(self) -> float:
        return self.input_rounding * self._condition

    @property
    def input_rounding(self) -> float:
        return 4 * EPSILON
