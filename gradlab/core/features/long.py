"""The features in long decimals, where float64 cannot tell the terms apart.

Only a map that is `exact_in_decimals` can be used here.
"""

from decimal import Decimal

import numpy as np

from gradlab.core.arrays import Array, Indices
from gradlab.core.features.basis import Basis
from gradlab.core.features.feature_map import FeatureMap
from gradlab.core.numerics.decimals import Decimals, as_decimals


def long_terms(x: Array, terms: FeatureMap) -> Decimals:
    return np.asarray(np.frompyfunc(Decimal, 1, 1)(terms.expand(as_decimals(x))))


def _spanning_points(values: Array) -> Indices:
    """As many points as there are basis functions, on which those stay independent."""
    rest, chosen = values.copy(), []
    for _ in values:
        chosen.append(int(np.square(rest).sum(0).argmax()))
        pivot = rest[:, chosen[-1]] / np.linalg.norm(rest[:, chosen[-1]])
        rest -= np.outer(pivot, pivot @ rest)
    return np.array(chosen)


class LongFeatures:
    """Unknowns u, one for each independent column, whose scores are X @ u. Make it in a `decimal` context.

    Where many weights give the same scores, u stands for those of least norm.
    """

    def __init__(self, basis: Basis, standardised: Indices, free_bias: bool) -> None:
        """`standardised` lists the columns to scale."""
        terms = long_terms(basis.x, basis.terms)
        self._mean, self._deviation = np.full(terms.shape[1], Decimal(0)), np.full(terms.shape[1], Decimal(1))
        self._mean[standardised] = terms[:, standardised].mean(0)
        self._deviation[standardised] = np.sqrt(np.square((terms - self._mean)[:, standardised]).mean(0))
        scaled = (terms - self._mean) / self._deviation
        self._span: Decimals | None = None
        if len(basis.values) < terms.shape[1]:
            # The weights of least norm are a combination of the rows of X.
            rows = scaled[_spanning_points(basis.values)]
            if free_bias:
                rows = rows - rows[0]
                rows[0, 0] = Decimal(1)
            self._span = rows
        self.X: Decimals = scaled if self._span is None else scaled @ self._span.T

    def weights(self, u: Decimals) -> Decimals:
        """On the standardised columns, for each row of u."""
        return u if self._span is None else np.asarray(u @ self._span)

    def raw(self, u: Decimals) -> Decimals:
        """In the data's units."""
        raw = self.weights(u) / self._deviation
        raw[:, 0] -= raw @ self._mean
        return np.asarray(raw)

    def norm_matrix(self, whitened: bool, free_bias: bool) -> Decimals:
        """M such that the squared length of the penalised weights is uᵀMu."""
        if whitened:
            # Whitened weights are as long as their scores, and their bias is the mean score.
            scores = self.X - self.X.mean(0) if free_bias else self.X
            return np.asarray(scores.T @ scores / len(scores))
        penalised = self.weights(as_decimals(np.eye(self.X.shape[1])))[:, int(free_bias) :]
        return np.asarray(Decimal(0) + penalised @ penalised.T)
