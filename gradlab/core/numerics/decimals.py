"""Small linear problems in decimals long enough for any conditioning. Call within a `decimal` context."""

from decimal import Decimal
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gradlab.core.arrays import Array
from gradlab.core.features.terms import expand

Decimals = NDArray[Any]


def as_decimals(values: Array) -> Decimals:
    # The shortest decimal that gives each float is what the user's file said.
    return np.asarray(np.frompyfunc(lambda value: Decimal(repr(value)), 1, 1)(values))


def long_design(x: Array, degree: int) -> Decimals:
    return np.asarray(np.frompyfunc(Decimal, 1, 1)(expand(as_decimals(x), degree)))


def solve(matrix: Decimals, right: Decimals) -> Decimals:
    """For a positive definite matrix, which needs no pivoting."""
    system = np.hstack([matrix, right])
    for k in range(len(system)):
        row = system[k, k:] / system[k, k]
        system[:, k:] -= np.outer(system[:, k], row)
        system[k, k:] = row
    return system[:, len(system) :]
