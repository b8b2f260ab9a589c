"""φ(x): 1, then all monomials up to the degree, in scikit-learn's `PolynomialFeatures` order."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations_with_replacement
from math import comb

import numpy as np

from gradlab.core.arrays import Array
from gradlab.text.numerals import superscript

# A monomial lists its features with repeats: (0, 0, 1) is x₁²x₂ and () is 1.
Monomial = tuple[int, ...]


def term_count(features: int, degree: int) -> int:
    return comb(features + degree, degree)


@lru_cache(64)
def monomials(features: int, degree: int) -> dict[Monomial, int]:
    """Each monomial with its column."""
    ordered = (
        m for order in range(degree + 1) for m in combinations_with_replacement(range(features), order)
    )
    return {monomial: column for column, monomial in enumerate(ordered)}


def expand(x: Array, degree: int) -> Array:
    """The raw design matrix."""
    columns = monomials(x.shape[1], degree)
    design = np.ones((len(columns), len(x)), x.dtype)
    for monomial, column in columns.items():
        if monomial:
            design[column] = design[columns[monomial[:-1]]] * x[:, monomial[-1]]
    return design.T


def term_names(features: Sequence[str], degree: int) -> list[str]:
    return [
        "·".join(features[j] + (superscript(k) if k > 1 else "") for j, k in Counter(monomial).items()) or "1"
        for monomial in monomials(len(features), degree)
    ]
