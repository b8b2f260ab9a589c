"""Mini-batches: each epoch deals out all the points in a fresh order."""

from functools import lru_cache
from math import ceil

import numpy as np

from gradlab.core.arrays import Indices


def steps_per_epoch(n: int, batch: int) -> int:
    return ceil(n / batch)


def batch_rows(n: int, batch: int, seed: int, step: int) -> Indices:
    epoch, turn = divmod(step, steps_per_epoch(n, batch))
    return _shuffled(n, seed, epoch)[turn * batch : (turn + 1) * batch]


@lru_cache(8)
def _shuffled(n: int, seed: int, epoch: int) -> Indices:
    return np.random.default_rng([seed, epoch]).permutation(n)
