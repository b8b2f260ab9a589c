import sys
from unittest.mock import patch

import numpy as np
import pytest
from PySide6.QtWidgets import QApplication

from gradlab.gui.documents.own_scene import OwnScene
from tests.endurance.comparison import compare
from tests.endurance.keeper import Keeper
from tests.endurance.ledger import Ledger
from tests.endurance.lives import live
from tests.endurance.random_user import RandomUser


@pytest.mark.thorough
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


@pytest.mark.thorough
@pytest.mark.skipif(sys.platform == "win32", reason="it needs SIGKILL")
def test_a_random_student_with_two_windows_loses_no_answer(tmp_path):
    for seed, ending in enumerate(["kill", "quit"]):
        ledger = live(tmp_path, seed, 2, ending, "student")
    assert "faults" not in ledger.counts
    assert len(ledger.owed) > 20


@pytest.fixture
def keeper(user, tmp_path):
    """With one point placed by hand."""
    keeper = Keeper(user.window, 0, tmp_path, Ledger(tmp_path))
    keeper.act(lambda: user.click(user.plot("fit"), user.pixel("fit", 0.1, 4.5)))
    yield keeper
    keeper.mood.stop()
    patch.stopall()


def test_the_ledger_notices_a_guard_that_asks_nothing(keeper, monkeypatch):
    monkeypatch.setattr(OwnScene, "unsaved", lambda document, shelf: iter(()))
    with pytest.raises(AssertionError, match="1 things were lost after start_anew"):
        keeper.act(keeper.start_anew)


def test_the_ledger_notices_a_recovery_copy_that_is_gone(keeper, launch):
    keeper.window.shut_down(keep_recovery=False)
    assert len(keeper.ledger.missing(launch()[0].window.workspace)) == 1


def test_a_card_is_compared_with_itself_and_not_with_its_hidden_twin(user):
    user.set({"steps": 50, "display.cards": ["network", "learning"]})
    user.click(user.card("learning").enlarge)
    user.set({"points": user.scene.data.keeping(np.arange(0))})
    user.set({"display.cards": ["network", "network"]})
    counted = []
    compare(user, counted.append)
    assert counted == ["cards compared", "comparisons"]


@pytest.mark.thorough
def test_the_random_user_leaves_no_export_dialog_open_in_another_window(user, launch):
    (other,) = launch()
    other.activate()
    random_user = RandomUser(user.window, 0)
    for _ in range(3):
        random_user.try_an_export()
        assert QApplication.activeModalWidget() is None
        other.activate()
