"""python -m tests.differential [SCENES [FIRST_SEED [FAMILY]]]

Each family gets that many scenes, unless one of them is named.
"""

import os
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from importlib import import_module

# The problems here are small, and BLAS threads only get in each other's way.
os.environ.setdefault("OMP_NUM_THREADS", "1")

FAMILIES = {"classroom": "tests.differential.classroom.trial", "numerical": "tests.differential.trial"}


def attempt(family, seed):
    try:
        return import_module(FAMILIES[family]).tried(seed)
    except Exception as error:
        message = " ".join(str(error).split())[:400]
        print(f"{family} seed {seed}: {type(error).__name__}: {message}", flush=True)
        return ["FAILED"]


def passes(family, seeds):
    """Prints how often each outcome came up."""
    with ProcessPoolExecutor() as pool:
        counts = Counter(word for words in pool.map(partial(attempt, family), seeds) for word in words)
    print(f"{family}, seeds {seeds[0]} to {seeds[-1]}")
    for word, amount in sorted(counts.items()):
        print(f"{amount:6}  {amount / len(seeds):6.1%}  {word}", flush=True)
    smooth_and_convex = sum(amount for word, amount in counts.items() if word.startswith("reference: "))
    return not counts["FAILED"] and counts["reference: Unknown"] <= 0.02 * smooth_and_convex


if __name__ == "__main__":
    scenes = int(sys.argv[1]) if sys.argv[1:] else 1000
    first = int(sys.argv[2]) if sys.argv[2:] else 0
    families = sys.argv[3:] or FAMILIES
    if not set(families) <= set(FAMILIES):
        sys.exit(f"The families are: {', '.join(FAMILIES)}.")
    outcomes = [passes(family, range(first, first + scenes)) for family in families]
    sys.exit(not all(outcomes))
