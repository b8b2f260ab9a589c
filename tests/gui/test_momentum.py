"""The map over η and β, the two arrows of a step, and a line search's lack of an η."""

import numpy as np
from pytest import approx

from gradlab.gui.panels.detour_bar import DetourBar
from gradlab.gui.plotting.annotations import Arrow
from gradlab.study.questions.table import QUESTIONS


def test_the_dot_is_dragged_off_the_star_and_back(user):
    user.command(QUESTIONS["momentum"].title)
    user.set({"display.cards": ["surface", "rate"]})
    assert user.plot("rate").figure.headline.text == "× 0.633 per step"
    assert user.control("descent.beta").field.text() == "0.4007"
    star, away = user.pixel("rate", 1.028, 0.4007), user.pixel("rate", 0.6, 0.8)
    user.drag(user.plot("rate"), star, away)
    assert (user.scene.descent.eta, user.scene.descent.beta) == approx((0.6, 0.8), abs=0.02)
    user.drag(user.plot("rate"), away, star)
    assert (user.scene.descent.eta, user.scene.descent.beta) == ("best", "best")

    run, k = user.frame.run, user.frame.step
    before, w, after = (run.weights_at(step)[0] for step in (k - 1, k, k + 1))
    step, carried, pushed = (
        np.subtract(arrow.end, arrow.start) for arrow in user.marks("surface", Arrow, "velocity")
    )
    assert step == approx(after - w)
    assert carried == approx(0.4007 * (w - before), rel=1e-3)
    assert pushed == approx(-run.rate.eta * run.descent.objective.gradient(w[None])[0])


def test_line_search_has_no_slider_and_shows_the_eta_that_it_found(user):
    user.set({"descent.optimiser": "line-search", "display.cards": ["step"]})
    eta = user.control("descent.eta")
    assert not eta.isEnabled()
    slope = user.frame.run.descent.objective.gradient(np.zeros((1, 2)))[0, 1]
    assert f"η = {-user.frame.run.weights_at(1)[0, 1] / slope:.4g}," in user.plot("step").figure.note
    assert f"η = {eta.field.text()}," in user.plot("step").figure.note
    user.set({"descent.optimiser": "gd"})
    assert eta.isEnabled()
    assert eta.field.text()


def test_the_tangent_of_one_weight_has_the_eta_that_line_search_found(user):
    user.set({"model.formula": "w1 x", "descent.optimiser": "line-search"})
    curvature = 2 * np.mean(user.scene.data.x**2)
    assert f"= −{1 / curvature:.3g} ×" in user.plot("surface").figure.note


def test_the_question_opens_on_a_win_and_a_triangle_and_more_shows_beta(user):
    user.window.resize(1280, 720)
    user.command(QUESTIONS["momentum"].title)
    own, rival = user.frame.result.all_runs
    assert own.loss[user.frame.step] < 0.7 * rival.loss[user.frame.step]
    _, carried, pushed = (np.subtract(a.end, a.start) for a in user.marks("surface", Arrow, "velocity"))
    assert abs(carried @ pushed) < 0.7 * np.linalg.norm(carried) * np.linalg.norm(pushed)
    panel = user.window.sidebar.descent
    user.click(panel.more)
    assert not panel.controls["descent.beta"].visibleRegion().isEmpty()
    assert not panel.more.visibleRegion().isEmpty()


def test_the_advice_is_marked_as_past_once_the_experiment_changes(user):
    user.command(QUESTIONS["momentum"].title)
    bar = user.window.findChild(DetourBar)
    user.set({"display.cards": ["surface"]})
    assert "before your changes" not in bar.changes.text()
    user.set({"descent.beta": 0.9})
    assert "before your changes" in bar.changes.text()
    user.click(bar.again)
    assert "before your changes" not in bar.changes.text()
