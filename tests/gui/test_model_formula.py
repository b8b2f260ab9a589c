"""The model's own formula in the window: its entry, its valleys, and the cards that it meets."""

import numpy as np
import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from pytest import approx

from gradlab.files.catalogue import choosing, opening_scene
from gradlab.gui.plotting.dots import Dots
from gradlab.gui.plotting.lines import Line
from gradlab.gui.state.situation import Situation, Slide
from gradlab.study.needs import unmet_need
from gradlab.study.questions.answering import answer
from gradlab.study.questions.noise import WHY_SQUARED
from gradlab.study.questions.table import QUESTIONS
from gradlab.study.scene.moves import showing_layout
from gradlab.study.scene.view_names import VIEW_NAMES, Need
from tests.gui.legibility import faults

SINE = {**choosing("lecture-sine"), "model.formula": "w0 sin(w1 x)", "start": [[1, 5]], "steps": 100}


def places_of_the_controls(user):
    controls = user.window.sidebar.controls.values()
    return [
        (control.mapTo(user.window, QPoint()), control.size()) for control in controls if control.isVisible()
    ]


@pytest.mark.thorough
def test_a_mistake_is_selected_and_nothing_typed_is_lost_or_moves_a_control(user):
    places = places_of_the_controls(user)
    control = user.control("model.formula")
    user.type("model.formula", "w0 sin(w1 q)")
    assert (control.field.text(), control.field.selectedText()) == ("w0 sin(w1 q)", "q")
    assert "character 11" in control.field.mistake
    assert user.scene.model.formula == ""
    assert places_of_the_controls(user) == places

    QTest.keyClicks(control.field, "x")
    user.key("Return")
    assert user.scene.model.formula == "w0 sin(w1 x)"
    assert not user.control("model.degree").isEnabled()
    assert places_of_the_controls(user) == places

    assert user.control("model.kind").buttons["linear"].text() == "Nonlinear"

    user.click(control.back)
    assert user.scene.model.formula == control.field.text() == ""
    assert user.control("model.degree").isEnabled()

    user.pick(control.ready, "Last typed: w0 sin(w1 x)")
    assert user.scene.model.formula == "w0 sin(w1 x)"
    user.key("Ctrl+Z")
    assert user.scene.model.formula == control.field.text() == ""


def test_a_ready_formula_shows_the_curve_that_its_descent_leads_to(user):
    user.set({"steps": 200})
    user.pick(user.control("model.formula").ready, "Exponential: w0 exp(w1 x)")
    w0, w1 = user.frame.run.final[0]
    (curve,) = user.marks("fit", Line, "forecast")
    assert curve.y == approx(w0 * np.exp(w1 * curve.x))


@pytest.mark.thorough
def test_another_formula_keeps_a_named_rate_and_one_that_a_challenge_fixes(user):
    def retype(text):
        user.control("model.formula").field.clear()
        user.type("model.formula", text)

    user.set({"steps": 50, "descent.eta": "1/L"})
    retype("w0 exp(w1 x)")
    assert user.scene.descent.eta == "1/L"
    user.set({"descent.eta": 0.03})
    retype("w0 sin(w1 x)")
    assert user.scene.descent.eta == "0.2/L"
    user.set({"descent.eta": 0.03})
    user.session.enter(Situation(slide=Slide(controls=("model.formula",), challenge=True, fixes_eta=True)))
    retype("w1 x")
    assert (user.scene.model.formula, user.scene.descent.eta) == ("w1 x", 0.03)


def test_the_start_decides_the_valley_and_the_curve(user):
    user.command(QUESTIONS["valleys"].title)
    user.settle()
    ends = [run.loss[-1] for run in user.frame.result.runs]
    assert ends == approx([0.0173, 0.407, 0.526], rel=3e-3)
    assert user.frame.iterate.raw[0] == approx([1.165, 6.171], abs=1e-3)
    assert user.frame.labels == ("from (1, 5)", {0: "from (1, 10)", 1: "from (1, 12)"})
    assert "step 200:  ŷ = 1.16·sin(6.17·x)" in user.texts("fit")
    axes = user.card("surface").view.axes(user.frame)
    assert (axes.x_label, axes.y_label) == ("w₀", "w₁")
    bottoms = np.array([[dot.x, dot.y] for dot in user.marks("surface", Dots, "valleys")])
    for run in user.frame.result.runs:
        assert np.abs(bottoms - run.final).max(axis=1).min() < 0.1

    frame = user.plot("surface").port.bounds
    user.drag(user.plot("surface"), user.pixel("surface", 1, 5), user.pixel("surface", 1, 10))
    assert user.frame.iterate.loss == approx(0.407, abs=1e-3)
    assert user.plot("surface").port.bounds == frame
    w0, w1 = user.frame.iterate.raw[0]
    (curve,) = user.marks("fit", Line, "iterate")
    assert curve.y == approx(w0 * np.sin(w1 * curve.x))


@pytest.mark.thorough
@pytest.mark.parametrize(
    "edits",
    [SINE, {**choosing("moons"), "model.formula": "w0 (x2 - w1 sin(w2 x1))", "steps": 100}],
    ids=["sine", "classes"],
)
def test_every_card_is_legible_or_says_that_the_formula_is_not_linear(user, edits):
    user.set(edits)
    for name, view in VIEW_NAMES.items():
        user.set({"display.cards": (name,)})
        user.session.seek(50)
        user.settle()
        notice = user.card(name).view.notice(user.frame)
        assert faults(user.window) == [], name
        assert notice or Need.LINEAR not in view.needs, name
        # A card that also needs other points says that first.
        if unmet_need(name, user.frame.result) == Need.LINEAR:
            assert "this formula is not" in notice.text, name


def test_results_shows_the_end_of_the_run_until_the_playhead_is_moved(user):
    user.set({**SINE, "start": [[9, 5]]})
    user.set(showing_layout(user.scene, "results"))
    assert user.frame.step == user.frame.run.steps > 0
    user.key("Home")
    assert user.frame.step == 0
    assert any(dots.style == "hollow" for dots in user.marks("predicted", Dots))


def test_the_residuals_and_the_bells_are_those_of_the_formula_at_the_end_of_its_run(user):
    user.set(SINE)
    user.command("Likelihood")
    assert user.session.frame.step == 100
    user.command("What do the residuals show?")
    assert (user.session.scene.model.formula, user.session.frame.step) == ("w0 sin(w1 x)", 100)


def test_a_question_says_when_it_sets_the_formula_aside():
    found = answer(WHY_SQUARED, opening_scene().edit(SINE))
    assert not found.scene.model.formula
    assert "not your formula" in found.notes[0]
