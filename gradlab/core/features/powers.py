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

from gradlab.core import limits
from gradlab.core.arrays import Array
from gradlab.core.features.feature_map import FeatureMap
from gradlab.text.language import tr, tr_later
from gradlab.text.numerals import superscript
from gradlab.text.refusals import PowerOverflows

# A monomial lists its features with repeats: (0, 0, 1) is x₁²x₂ and () is 1.
Monomial = tuple[int, ...]


@dataclass(frozen=True)
class Powers(FeatureMap):
    title = tr_later("Powers")
    exact_in_decimals = True

    @property
    def count(self) -> int:
        levels = len(self.indicators)
        monomials = comb(self.features - levels + self.degree, self.degree)
        return monomials + levels if self.degree > 0 else monomials

    @property
    def columns(self) -> dict[Monomial, int]:
        """Each monomial with its column."""
        return _columns(self)

    def expand(self, x: Array) -> Array:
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

    def check(self, x: Array, features: Sequence[str]) -> None:
        for name, largest in zip(features, np.abs(x).max(0), strict=True):
            if largest and abs(np.log(largest)) * self.degree > np.log(limits.MAX_MAGNITUDE):
                raise PowerOverflows(name, self.degree)

    def script(self) -> str:
        if self.degree == 1:
            return "np.column_stack([np.ones(len(x)), x])"
        if self.features == 1 and not self.indicators:
            return f"x ** np.arange({self.count})"
        products = [list(monomial) for monomial in self.columns]
        return f"np.column_stack([x[:, factors].prod(axis=1) for factors in {products}])"

    @classmethod
    def degree_title(cls) -> str:
        return tr("degree")

    @classmethod
    def label(cls, degree: int) -> str:
        return tr("degree {degree}").format(degree=degree)

    def is_polynomial(self, *, up_to: float = float("inf")) -> bool:
        return self.degree <= up_to


@lru_cache(64)
def _columns(terms: Powers) -> dict[Monomial, int]:
    # The basis builds each power from the terms before it, so indicators must come after any powers.
    last = terms.indicators if terms.degree > 1 else ()
    rest = [j for j in range(terms.features) if j not in last]
    powers = [m for order in range(terms.degree + 1) for m in combinations_with_replacement(rest, order)]
    return {monomial: column for column, monomial in enumerate([*powers, *((j,) for j in last)])}
