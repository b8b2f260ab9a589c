"""python -m tests.endurance [student] [ACTIONS [SEED [LONGEST_LIFE]]]"""

import sys
import tempfile
import time
from pathlib import Path

from tests.endurance.lives import endure

who = "student" if "student" in sys.argv else "life"
given = [int(argument) for argument in sys.argv[1:] if argument != "student"]
actions, seed, longest = [*given, *(20_000, 0, 400)[len(given) :]]
started = time.monotonic()
with tempfile.TemporaryDirectory() as folder:
    for ledger in endure(Path(folder), actions, seed, longest, who):
        counts = ", ".join(f"{amount} {name}" for name, amount in sorted(ledger.counts.items()))
        print(f"{time.monotonic() - started:.0f} s: {counts}; {len(ledger.owed)} things kept", flush=True)
sys.exit(bool(ledger.counts.get("faults")))
