"""Exact rank, in whole numbers modulo a prime."""

from gradlab.core.arrays import Indices
from gradlab.core.numerics.pausing import pause

# Below 2²², so that int64 holds a sum of 200,000 products.
PRIMES = (4_194_301, 4_194_287)


def rank_modulo(matrix: Indices, prime: int) -> int:
    rest, rank = matrix % prime, 0
    while rest.size:
        pause()
        pivot = rest[rest[:, 0].argmax()]
        if pivot[0]:
            multiples = rest[:, :1] * pow(int(pivot[0]), -1, prime) % prime
            rest, rank = (rest - multiples * pivot) % prime, rank + 1
        rest = rest[:, 1:]
    return rank
