import sys

import pytest

from tests.endurance.lives import live


@pytest.mark.skipif(sys.platform == "win32", reason="it needs SIGKILL")
def test_a_random_user_meets_no_fault_and_loses_nothing(tmp_path):
    for seed, ending in enumerate(["kill", "kill", "quit"]):
        ledger = live(tmp_path, seed, 2, ending)
    # Timing steers the user, who may by now have made too little to lose.
    for seed in range(3, 10):
        if len(ledger.ever) <= 10:
            live(tmp_path, seed, 2, "kill")
            ledger = live(tmp_path, 100 + seed, 1, "quit")
    assert "faults" not in ledger.counts
    assert ledger.counts["actions"] >= 300
    assert ledger.counts["cards compared"] >= 6
    assert len(ledger.ever) > 10
