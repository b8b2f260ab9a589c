"""Verifies a separating direction: one that lowers no margin and raises some, so that J falls for ever.

The margins that it leaves alone must stay exactly as they are. Rounding cannot tell "exactly" from "nearly",
so the rank of their rows is found in whole numbers. Powers of x can be worked out in those, and a typed
formula's terms are taken at their float64 values. For any other map no partial separation is claimed.
"""

from fractions import Fraction
from itertools import combinations

import numpy as np

from gradlab.core.arrays import Array, Indices, Mask, minus_offset
from gradlab.core.caching import cached_property
from gradlab.core.features.formula_terms import FormulaTerms
from gradlab.core.features.powers import Powers
from gradlab.core.numerics.modular import PRIMES, rank_modulo
from gradlab.core.solvers.margins import rivals_of
from gradlab.core.solvers.reference import NoMinimum
from gradlab.core.solvers.search import Search

# Allows for rounding having been underestimated.
_SAFETY = 30


def complete_separation(search: Search) -> NoMinimum | None:
    """Returns the present weights as the direction, if they already put every point on its own side."""
    # Larger weights do not enlarge an offset, so the weights must separate the classes without its help.
    margins = minus_offset(search.margins, search.offsets)
    if margins.min() > 0 and (margins > _SAFETY * search.margin_errors()).all():
        return NoMinimum(search.fit(), complete=True)
    return None


def _residues(numbers: Array) -> dict[int, Indices]:
    """Returns the numbers modulo each prime, taking each as the decimal fraction that it prints as."""
    values, places = np.unique(numbers, return_inverse=True)
    fractions = [Fraction(repr(value)) for value in values.tolist()]
    found = {}
    for prime in PRIMES:
        residues = np.array([f.numerator * pow(f.denominator, -1, prime) % prime for f in fractions])
        found[prime] = residues[places].reshape(numbers.shape)
    return found


class PartialSeparation:
    def __init__(self, search: Search) -> None:
        self._search = search
        self._ranks: dict[bytes, int] = {}

    def along(self, step: Array, tied: Mask) -> NoMinimum | None:
        """Returns a verified direction near a step that raises all margins but the `tied` ones, or None."""
        search = self._search
        rows = search.rows
        if not self._columns:
            return None
        freedom = len(step) - self._rank(tied)
        if not 0 < freedom < len(step):
            return None
        unit = (tied / rows.lengths**2)[:, :, None] * np.eye(tied.shape[1])
        values, vectors = np.linalg.eigh(rows.gram(unit))
        rounding = (search.row_errors.lengths / rows.lengths).max()
        doubt = _SAFETY * rounding * values[-1]
        if values[freedom - 1] > doubt or values[freedom] < doubt:
            return None
        direction = vectors[:, :freedom] @ (step @ vectors[:, :freedom])
        # An exact null vector lies within this distance (Davis and Kahan, 1970).
        error = doubt / values[freedom] * np.linalg.norm(direction)
        if (rows.times(direction) > error * rows.lengths)[~tied].all():
            return NoMinimum(search.fit(direction), complete=False)
        return None

    def _rank(self, tied: Mask) -> int:
        """Modulo a prime, a rank can only come out too low, about once in a million. So take two."""
        key = tied.tobytes()
        if key not in self._ranks:
            self._ranks[key] = max(rank_modulo(self._gram(tied, prime), prime) for prime in PRIMES)
        return self._ranks[key]

    def _gram(self, tied: Mask, prime: int) -> Indices:
        labels, classes, X = self._search.labels, self._search.classes, self._columns[prime]
        against = np.zeros((len(X), classes), bool)
        against[np.arange(len(X))[:, None], rivals_of(labels, classes)] = tied
        blocks = np.zeros((classes, X.shape[1], classes, X.shape[1]), np.int64)
        for a, b in combinations(range(classes), 2):
            some = X[(against[:, a] & (labels == b)) | (against[:, b] & (labels == a))]
            block = some.T @ some % prime
            for row, column, sign in ((a, a, 1), (b, b, 1), (a, b, -1), (b, a, -1)):
                blocks[row, :, column] += sign * block
        return blocks[1:, :, 1:].reshape((classes - 1) * X.shape[1], -1)

    @cached_property
    def _columns(self) -> dict[int, Indices]:
        """The independent raw columns of X modulo each prime, for x as typed, if they can be found."""
        basis = self._search.problem.features.basis
        if isinstance(basis.terms, FormulaTerms) and basis.independent.all():
            return _residues(basis.terms.expand(basis.x))
        if not isinstance(basis.terms, Powers):
            return {}
        found = {}
        for prime, x in _residues(basis.x).items():
            columns: dict[tuple[int, ...], Indices] = {(): np.ones(len(x), np.int64)}
            for monomial in list(basis.terms.columns)[1:]:
                columns[monomial] = columns[monomial[:-1]] * x[:, monomial[-1]] % prime
            found[prime] = np.transpose(list(columns.values()))[:, basis.independent]
        return found
