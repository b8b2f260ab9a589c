"""python -m tests.differential [SCENES [FIRST_SEED]]"""

import os
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor

# The problems here are small, and BLAS threads only get in each other's way.
os.environ.setdefault("OMP_NUM_THREADS", "1")


def attempt(seed):
    from tests.differential.trial import tried

    try:
        return tried(seed)
    except Exception as error:
        print(f"seed {seed}: {type(error).__name__}: {' '.join(str(error).split())[:400]}", flush=True)
        return ["FAILED"]


if __name__ == "__main__":
    scenes = int(sys.argv[1]) if sys.argv[1:] else 5000
    first = int(sys.argv[2]) if sys.argv[2:] else 0
    with ProcessPoolExecutor() as pool:
        counts = Counter(word for words in pool.map(attempt, range(first, first + scenes)) for word in words)
    for word, amount in sorted(counts.items()):
        print(f"{amount:6}  {amount / scenes:6.1%}  {word}")
    sys.exit(counts["FAILED"] > 0 or counts["reference: Unknown"] >= 0.02 * scenes)
