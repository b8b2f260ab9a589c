"""φ(x): 1, then all monomials up to the degree, in scikit-learn's `PolynomialFeatures` order.

The 0/1 features of a category, its `indicators`, take no powers and enter no products.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations_with_replacement
from math import comb

import numpy as np

from gradlab.core.arrays import Array
from gradlab.text.numerals import superscript

# A monomial lists its features with repeats: (0, 0, 1) is x₁²x₂ and () is 1.
Monomial = tuple[int, ...]


@dataclass(frozen=True)
class Terms:
    features: int
    degree: int
    indicators: tuple[int, ...] = ()

    @property
    def count(self) -> int:
        """Without listing them, as there may be far too many."""
        added = len(self.indicators)
        return comb(self.features - added + self.degree, self.degree) + added * (self.degree > 0)

    @property
    def columns(self) -> dict[Monomial, int]:
        """Each monomial with its column."""
        return _columns(self)

    def expand(self, x: Array) -> Array:
        """The raw design matrix."""
        columns = self.columns
        design = np.ones((len(columns), len(x)), x.dtype)
        for monomial, column in columns.items():
            if monomial:
                design[column] = design[columns[monomial[:-1]]] * x[:, monomial[-1]]
        return design.T

    def names(self, features: Sequence[str]) -> list[str]:
        return [
            "·".join(features[j] + (superscript(k) if k > 1 else "") for j, k in Counter(m).items()) or "1"
            for m in self.columns
        ]


@lru_cache(64)
def _columns(terms: Terms) -> dict[Monomial, int]:
    # The basis builds each power from the terms before it, so indicators must come after any powers.
    last = terms.indicators if terms.degree > 1 else ()
    rest = [j for j in range(terms.features) if j not in last]
    powers = [m for order in range(terms.degree + 1) for m in combinations_with_replacement(rest, order)]
    return {monomial: column for column, monomial in enumerate([*powers, *((j,) for j in last)])}
