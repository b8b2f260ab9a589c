"""How much slow arithmetic the exact solvers may spend."""

from dataclasses import dataclass

import numpy as np

# Up to a minute. Counted and not timed, so that a card has the same answer on every machine.
_PRODUCTS_FOR_A_SERIES = 120_000_000


@dataclass
class Effort:
    """`every_weight` settles even those too small to move a score. `products` is how many
    multiplications in long decimals are left, beside the limit that each fit has.
    """

    every_weight: bool = True
    products: float = np.inf


def for_a_series() -> Effort:
    """For all the fits behind one picture, which can be hundreds."""
    return Effort(every_weight=False, products=_PRODUCTS_FOR_A_SERIES)
