"""The verdict bar finds out about overfitting on another thread, and does not blink meanwhile."""

import threading

import pytest

from gradlab.files.catalogue import choosing
from gradlab.study.verdict import rivals
from gradlab.study.verdict.verdict import verdict


@pytest.fixture
def overfitted(user):
    user.set(choosing("lecture-sine"))
    user.set({"model.degree": 14, "display.cards": ["fit"]})
    return user


def test_the_simpler_model_is_fitted_off_the_gui_thread_and_one_click_chooses_it(overfitted, monkeypatch):
    user, threads, find = overfitted, set(), rivals.find_reference
    monkeypatch.setattr(
        rivals,
        "find_reference",
        lambda *given, **named: threads.add(threading.get_ident()) or find(*given, **named),
    )
    user.type("model.degree", "13")
    assert user.verdict == verdict(user.frame.answer)
    assert len(threads) == 2, "the window's search, and this test's"
    named = user.verdict.remedies[0].edits["model.degree"]
    assert f"Degree {named} does clearly better" in user.verdict.sentence
    user.click(user.window.stage.verdict.remedy)
    assert (user.scene.model.degree, user.verdict.headline) == (named, "Exact solution")


def test_the_warning_does_not_blink_between_two_models_that_overfit(overfitted):
    user, headlines = overfitted, set()
    bar = user.window.stage.verdict
    # So that a slow machine changes nothing.
    bar._hold.setInterval(60_000)
    bar._patience.setInterval(60_000)
    user.session.shown.connect(lambda: headlines.add(user.verdict.headline))
    control = user.control("model.degree")
    user.click(control.slider, control.slider.point_at(control.share_of(12)))
    assert (user.scene.model.degree, headlines) == (12, {"Overfits"})


def test_a_long_drag_shows_live_numbers_and_is_judged_when_it_ends(overfitted):
    user = overfitted
    user.window.stage.verdict._hold.setInterval(0)
    control = user.control("model.degree")
    start, end = (control.slider.point_at(control.share_of(degree)) for degree in (14, 11))
    user.drag(control.slider, start, end, release=False)
    user.wait_until(lambda: user.verdict.headline == "Exact solution")
    user.release(control.slider, end)
    user.settle()
    assert user.verdict.headline == "Overfits"
