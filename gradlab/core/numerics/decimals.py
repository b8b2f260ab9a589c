"""Linear algebra in long decimals, for small problems of any conditioning. Call in a `decimal` context."""

from collections.abc import Callable
from decimal import Decimal, getcontext, localcontext
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from gradlab.core.arrays import Array
from gradlab.core.numerics.pausing import pause

Decimals = NDArray[Any]
T = TypeVar("T")

_SPARE_DIGITS = 45
_PRECISIONS = (90, 180, 360, 720, 1440, 2880)


class TooFewDigits(ArithmeticError):
    pass


def with_enough_digits(compute: Callable[[], T]) -> T | None:
    """Doubles the precision until `cholesky` has digits to spare. None if it never has."""
    for digits in _PRECISIONS:
        try:
            with localcontext(prec=digits):
                return compute()
        except TooFewDigits:
            continue
    return None


def as_decimals(values: Array | float) -> Decimals:
    # The shortest decimal that gives each float is what the user's file said.
    return np.asarray(np.frompyfunc(lambda value: Decimal(repr(float(value))), 1, 1)(values))


def as_floats(values: Decimals) -> Array:
    return np.array(values, float)


def cholesky(matrix: Decimals) -> Decimals:
    """The lower triangle L with L·Lᵀ = matrix, which must be positive definite."""
    lower = np.full(matrix.shape, Decimal(0))
    # A pivot far below its diagonal entry is what is left after that many digits have cancelled.
    least_share = Decimal(1).scaleb(_SPARE_DIGITS - getcontext().prec)
    for k in range(len(matrix)):
        pause()
        column = matrix[k:, k] - lower[k:, :k] @ lower[k, :k]
        if column[0] <= least_share * matrix[k, k]:
            raise TooFewDigits
        lower[k:, k] = column / column[0].sqrt()
    return lower


def forward(lower: Decimals, right: Decimals) -> Decimals:
    """L⁻¹ · right."""
    solved = right.copy()
    for k in range(len(lower)):
        pause()
        solved[k] = (right[k] - lower[k, :k] @ solved[:k]) / lower[k, k]
    return solved


def backward(lower: Decimals, right: Decimals) -> Decimals:
    """L⁻ᵀ · right."""
    return forward(lower.T[::-1, ::-1], right[::-1])[::-1]


def solve(matrix: Decimals, right: Decimals) -> Decimals:
    lower = cholesky(matrix)
    return backward(lower, forward(lower, right))
