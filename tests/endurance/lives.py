"""One life after another, on the same folder."""

import random
import signal
import subprocess
import sys
from pathlib import Path

from tests.endurance.keeper import BURST
from tests.endurance.ledger import Ledger


def live(folder, seed, bursts, ending, who="life"):
    command = [sys.executable, "-m", f"tests.endurance.{who}", *map(str, (folder, seed, bursts, ending))]
    status = subprocess.run(command, cwd=Path(__file__).parents[2]).returncode
    assert status in (0, -signal.SIGKILL), f"the life with seed {seed} ended with status {status}"
    return Ledger(folder)


def endure(folder, actions, seed, longest, who):
    """Yields the ledger after each life of at most `longest` actions."""
    chance, done = random.Random(seed), 0
    while done < actions:
        bursts = min(
            chance.randint(max(longest // BURST // 4, 1), longest // BURST), -(-(actions - done) // BURST)
        )
        ledger = live(
            folder, chance.getrandbits(32), bursts, chance.choice(["kill", "kill", "kill", "quit"]), who
        )
        done = ledger.counts["actions"]
        yield ledger
