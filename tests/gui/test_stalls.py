"""Slow work stays off the GUI thread, and is not done twice."""

import threading

import pytest

from gradlab.gui.actions import asking
from gradlab.gui.panels import verdict
from gradlab.study.questions.table import QUESTIONS


def held_answers(monkeypatch):
    """Returns the event for which each Question's check waits."""
    release = threading.Event()
    answer = asking.answer
    monkeypatch.setattr(asking, "answer", lambda *arguments: release.wait(30) and answer(*arguments))
    return release


def test_the_window_is_free_while_the_last_question_asked_is_checked(user, monkeypatch):
    release = held_answers(monkeypatch)
    user.tap(QUESTIONS["lasso"].key)
    user.tap(QUESTIONS["outliers"].key)
    user.wait_until(lambda: len(user.session.file_jobs.running) == 1)
    assert user.session.detour is None
    release.set()
    user.settle()
    assert user.session.detour.title == QUESTIONS["outliers"].title


@pytest.mark.thorough
def test_an_edit_cancels_a_question_that_is_still_being_checked(user, monkeypatch):
    release = held_answers(monkeypatch)
    user.tap(QUESTIONS["outliers"].key)
    user.tap("Ctrl+P")
    release.set()
    user.settle()
    assert (user.session.detour, len(user.scene.kept)) == (None, 1)


def test_a_remedy_is_tried_again_for_another_rate_but_not_for_other_cards(user, monkeypatch):
    trials = []
    try_out = verdict.first_that_works
    monkeypatch.setattr(verdict, "first_that_works", lambda *given: trials.append(1) or try_out(*given))
    user.set({"descent.eta": 5.0})
    before = len(trials)
    user.set({"display.cards": ("fit", "loss")})
    assert len(trials) == before > 0
    assert user.window.stage.verdict.remedy.isEnabled()
    user.set({"descent.eta": 6.0})
    assert len(trials) > before
