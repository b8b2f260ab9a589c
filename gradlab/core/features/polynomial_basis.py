"""Polynomials that are orthonormal on the training points (Vandermonde with Arnoldi).

Raw powers of x are nearly parallel: at degree 14 they lose 13 of float64's 16 digits. These polynomials
span the same space and lose none, so fits are solved and drawn here and only reported in raw weights.
"""

from functools import lru_cache
from itertools import groupby
from typing import Self

import numpy as np

from gradlab.core.arrays import EPSILON, Array, Indices
from gradlab.core.caching import cached_property
from gradlab.core.features.basis import Basis
from gradlab.core.features.powers import Monomial, Powers

# Fewer polynomials than this are made as quickly one at a time.
_FEWEST_TOGETHER = 6
# Making them together squares their condition number, so no combination may shrink below this share.
_LEAST_SHARE_LEFT = 0.01


def _divisors(monomial: Monomial) -> list[tuple[Monomial, int]]:
    """Each way to write it as a lower monomial times one feature."""
    return [(monomial[:i] + monomial[i + 1 :], monomial[i]) for i in reversed(range(len(monomial)))]


@lru_cache(128)
def _products(terms: Powers, feature: int) -> Indices:
    """The column of (monomial × feature), for the monomials whose product is a term. Those come first."""
    columns = terms.columns
    products = (tuple(sorted((*monomial, feature))) for monomial in columns)
    return np.array([columns[product] for product in products if product in columns], int)


def _distinct_points(x: Array, enough: int) -> int:
    """Return how many of the points differ, counting no further than `enough`."""
    # Sorting whole rows is slow, and one feature usually settles it.
    if len(np.unique(x[:, 0])) >= enough:
        return enough
    return min(len(np.unique(x, axis=0)), enough)


class PolynomialBasis(Basis):
    """One polynomial for each term. That of a dependent term is zero on every training point."""

    terms: Powers

    def __init__(self, x: Array, terms: Powers) -> None:
        super().__init__(x, terms)
        self._columns = terms.columns
        size = len(self._columns)
        self._centre = (x.max(0) + x.min(0)) / 2
        spread = (x.max(0) - x.min(0)) / 2
        self._varies = spread > 2 * EPSILON * np.abs(self._centre)
        self._spread = np.where(self._varies, spread, np.where(self._centre == 0, 1, np.abs(self._centre)))
        self._centred = self._centring(x) * self._varies[:, None]
        self._origins = [(0, 0)] * size
        self._recurrence = np.eye(size)
        self.independent = np.arange(size) == 0
        values = self._orthonormalise(x)
        self.values = values if self.independent.all() else values[self.independent]

    @cached_property
    def rounding(self) -> float:
        some = slice(None, None, 1 + len(self.x) // 500)
        # Evaluating them afresh rounds differently, and so shows how much the recurrence amplifies.
        again, values = self.at(self.x[some])[self.independent], self.values[:, some]
        measured = np.max(np.linalg.norm(again - values, axis=0) / np.linalg.norm(values, axis=0))
        return float(measured) + self.input_rounding

    @property
    def input_rounding(self) -> float:
        offset = np.max(np.abs(self._centre) / self._spread * self._varies)
        return float(EPSILON * (2 + self.terms.degree * (1 + offset)))

    def _centring(self, x: Array) -> Array:
        return np.ascontiguousarray(((x - self._centre) / self._spread).T)

    def _orthonormalise(self, x: Array) -> Array:
        n = len(x)
        values = np.zeros((len(self._columns), n))
        values[0] = 1
        # The data's own rounding, relative to its spread, is the least that can count as a new direction.
        blur = 1e-12 + min(4 * EPSILON * np.max(np.abs(self._centre) / self._spread), 1e-3)
        # Counting distinct points settles the rank exactly where rounding could blur it.
        room = n if self.terms.degree < 2 else _distinct_points(x, enough=len(values))
        for _, monomials in groupby(list(self._columns)[1:], key=len):
            group = []
            for monomial in monomials:
                k = self._columns[monomial]
                origins = [(self._columns[lower], feature) for lower, feature in _divisors(monomial)]
                self._origins[k] = min(origins, key=lambda origin: bool(self.independent[origin[0]]))
                group.append(k)
            if _FEWEST_TOGETHER <= len(group) < room and self._together(values, group, blur):
                room -= len(group)
                continue
            for k in group:
                rest, norm = self._next(values, k)
                if norm > blur and room > 1:
                    values[k], self._recurrence[k, k], self.independent[k] = rest / norm, norm, True
                    room -= 1
                else:
                    values[k] = 0
        return values

    def _together(self, values: Array, group: list[int], blur: float) -> bool:
        """Make all polynomials of one degree at once. Return False if they are too nearly dependent for that.

        This is Gram–Schmidt by products of whole matrices, which read the points far fewer times.
        """
        start, stop = group[0], group[-1] + 1
        known, new = values[:stop], values[start:stop]
        for k in group:
            parent, feature = self._origins[k]
            values[k] = self._centred[feature] * values[parent]
        recurrence = np.eye(stop)[start:]
        # The second pass removes what the rounding of the first has left.
        for _ in range(2):
            inner = new @ known.T / len(self.x)
            overlap, among_new = inner[:, :start], inner[:, start:]
            # By Pythagoras, these are the inner products of what is left clear of the lower degrees.
            left = among_new - overlap @ overlap.T
            shortest = max(_LEAST_SHARE_LEFT * np.sqrt(among_new.max()), blur)
            if not np.isfinite(left).all() or np.linalg.eigvalsh(left)[0] <= shortest**2:
                return False
            triangle = np.linalg.cholesky(left)
            clearing = np.hstack([-overlap, np.eye(len(group))])
            new[:] = np.linalg.solve(triangle, clearing) @ known
            recurrence[:, :start] += recurrence[:, start:] @ overlap
            recurrence[:, start:] = recurrence[:, start:] @ triangle
        self._recurrence[start:stop, :stop] = recurrence
        self.independent[group] = True
        return True

    def _next(self, values: Array, k: int) -> tuple[Array, float]:
        """Polynomial k, clear of the earlier ones but not yet of length 1, and its length."""
        parent, feature = self._origins[k]
        rest = self._centred[feature] * values[parent]
        for _ in range(2):
            overlap = values[:k] @ rest / len(rest)
            rest -= overlap @ values[:k]
            self._recurrence[k, :k] += overlap
        return rest, float(np.sqrt(rest @ rest / len(rest)))

    def at(self, x: Array) -> Array:
        centred = self._centring(x)
        values = np.ones((len(self._origins), len(x)))
        for k, (parent, feature) in list(enumerate(self._origins))[1:]:
            rest = centred[feature] * values[parent] - self._recurrence[k, :k] @ values[:k]
            values[k] = rest / self._recurrence[k, k]
        return values

    def without_points(self) -> Self:
        light = super().without_points()
        light._centred = self._centred[:, :0].copy()
        return light

    @cached_property
    def r_factor(self) -> Array:
        """R is built by multiplying by x within the basis, which keeps even its tiniest entries accurate."""
        kept = np.flatnonzero(self.independent)
        times = []
        for feature, centred in enumerate(self._centred):
            products = _products(self.terms, feature)
            lower = kept[kept < len(products)]
            operator = self.values @ (centred * self.values[: len(lower)]).T / len(centred)
            operator *= self._spread[feature] * (kept[:, None] <= products[lower])
            times.append(operator + self._centre[feature] * np.eye(*operator.shape))
        design = np.zeros((len(kept), len(self._columns)))
        design[0, 0] = 1
        for monomial, k in list(self._columns.items())[1:]:
            operator = times[monomial[-1]]
            design[:, k] = operator @ design[: operator.shape[1], self._columns[monomial[:-1]]]
        return design

    @cached_property
    def raw_weights(self) -> Array:
        return self._weights_on(self._centre, self._spread)

    def centred_weights(self) -> tuple[Array, Array, Array]:
        """On powers of an x that runs from −1 to 1, the weights cancel far less."""
        return self._weights_on(0 * self._centre, np.ones_like(self._spread)), self._centre, self._spread

    def _weights_on(self, centre: Array, spread: Array) -> Array:
        weights = np.eye(len(self._columns))
        for k, (parent, feature) in list(enumerate(self._origins))[1:]:
            products = _products(self.terms, feature)
            row = -centre[feature] * weights[parent]
            row[products] += weights[parent, : len(products)]
            rest = row / spread[feature] - self._recurrence[k, :k] @ weights[:k]
            weights[k] = rest / self._recurrence[k, k]
        return weights

    def completed(self, seen: Array, raw: Array) -> Array:
        hidden = ~self.independent
        if not hidden.any():
            return seen
        rest = raw[..., hidden] - seen @ self.raw_weights[np.ix_(self.independent, hidden)]
        triangle = self.raw_weights[np.ix_(hidden, hidden)]
        for k in reversed(range(len(triangle))):
            rest[..., k] /= triangle[k, k]
            rest[..., :k] -= rest[..., k, None] * triangle[k, :k]
        coefficients = np.empty_like(raw)
        coefficients[..., self.independent], coefficients[..., hidden] = seen, rest
        return coefficients
