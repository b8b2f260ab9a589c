"""Predict, then see: a guess on the data, on the surface or on the η slider."""

from pathlib import Path

import numpy as np
import pytest

from gradlab.files.lessons import load_lesson
from gradlab.files.student_copy import student_copy, study_copy
from gradlab.gui.plotting.lines import Line
from gradlab.text.numerals import number

LESSON = Path(__file__).parents[1] / "fixtures" / "guesses.gradlesson"


@pytest.fixture
def student(user):
    user.window.opening.open(LESSON)
    user.settle()
    return user


def said(user, card):
    return " ".join(filter(None, user.texts(card)))


def limit_of(scene):
    design = np.column_stack([np.ones(len(scene.data)), scene.data.x])
    return 2 / np.linalg.eigvalsh(2 * design.T @ design / len(design)).max()


def test_a_drawn_line_is_kept_and_measured_against_the_fit_which_is_hidden_until_then(student):
    scene = student.scene
    x, y = scene.data.x.ravel(), scene.data.y
    assert not student.marks("fit", Line, colour="exact")
    assert "draw the line" in said(student, "fit")
    for end in (y.min(), y.max()):
        student.drag(
            student.plot("fit"), student.pixel("fit", x.min(), y.mean()), student.pixel("fit", x.max(), end)
        )
    assert student.scene is scene
    student.go_to("optimum")
    student.go_to("line")
    student.key("PgDown")
    (guess,) = student.marks("fit", Line, colour="pen")
    across = np.linspace(x.min(), x.max(), 1000)
    guessed = np.interp(across, guess.x, guess.y)
    assert guessed[[0, -1]] == pytest.approx([y.mean(), y.max()], abs=0.03 * np.ptp(y))
    gap = np.abs(guessed - np.polyval(np.polyfit(x, y, 1), across)).mean()
    assert f"on average {number(gap, 2)} from the exact solution" in said(student, "fit")
    assert student.marks("fit", Line, colour="exact")
    student.set({"probe": [float(x.mean())], "display.show": ["exact", "probe"]})
    (guess,) = student.marks("fit", Line, colour="pen", dash="dash")
    assert f"your guess: {number(np.interp(x.mean(), guess.x, guess.y))}" in said(student, "fit")
    student.key("R")
    assert "your guess" not in said(student, "fit")


@pytest.mark.thorough
def test_a_guess_at_the_optimum_is_told_its_own_cost(student):
    student.go_to("optimum")
    scene = student.scene
    assert not student.plot("surface").figure.layers["optimum"]
    student.click(student.plot("surface"), student.pixel("surface", 1, 2))
    ((w0, w1),) = student.session.situation.guess.places
    assert (w0, w1) == pytest.approx((1, 2), abs=0.05)
    assert student.scene is scene
    student.key("PgDown")
    cost = np.mean((w0 + w1 * scene.data.x.ravel() - scene.data.y) ** 2)
    assert f"J is {number(cost, 3)} at your guess" in said(student, "surface")


def test_the_slider_takes_a_guess_and_holds_still_while_a_click_moves_the_limit(student):
    student.go_to("limit")
    scene = student.scene
    eta = student.control("descent.eta")
    assert "2/L" not in [notch.label for notch in eta.slider._notches]
    assert student.verdict.headline == "Predict"
    student.click(eta.slider, eta.slider.point_at(eta.share_of(2)))
    assert student.scene is scene
    scale = set(eta.slider._notches)
    student.key("PgDown")
    assert len(scale - set(eta.slider._notches)) <= 2 < len(scale) - 2
    assert eta.words.text.endswith(f"η = 2. The limit is {number(limit_of(scene), 3)}.")

    def places():
        return eta.slider.share, next(notch.share for notch in eta.slider._notches if notch.label == "2/L")

    student.go_to("far point")
    eta = student.control("descent.eta")
    knob, limit = places()
    student.key("PgDown")
    assert limit_of(student.scene) < 0.7 < limit_of(scene)
    assert places()[0] == knob
    assert places()[1] < knob < limit
    assert (eta.slider._notches[-1].label, eta.slider._notches[-1].share) == ("limit before", limit)


def test_a_curve_is_drawn_freehand_over_the_fit_that_the_question_starts_from(student):
    student.go_to("curve")
    assert student.marks("fit", Line, colour="exact")
    plot = student.plot("fit")
    stroke = [student.pixel("fit", x, x * x + 1) for x in np.linspace(0, 2.5, 12)]
    student.press(plot, stroke[0])
    for place in stroke[1:]:
        student.move(plot, place)
    student.release(plot, stroke[-1])
    student.key("PgDown")
    assert float(said(student, "fit").split("on average ")[1].split()[0]) == pytest.approx(1, abs=0.05)


def test_a_boundary_is_told_how_many_points_it_gets_right(student):
    student.go_to("boundary")
    data = student.scene.data
    x, y = data.x[data.training].T
    student.drag(student.plot("fit"), student.pixel("fit", 0.3, y.min()), student.pixel("fit", 0.3, y.max()))
    agreeing = np.sum((x > student.session.situation.guess.places[0][0]) == data.y[data.training])
    student.key("PgDown")
    assert f"your line gets {max(agreeing, len(x) - agreeing)} right" in said(student, "fit")


def test_a_students_copy_keeps_the_clicks_of_predictions_and_a_study_copy_keeps_all():
    lesson = load_lesson(LESSON)
    assert [bool(step.beats) for step in student_copy(lesson).steps] == [True, True, True, False, True, True]
    assert student_copy(lesson).is_homework
    assert all(step.beats for step in study_copy(lesson).steps)
    assert not study_copy(lesson).is_homework


@pytest.mark.thorough
def test_a_guess_shows_on_the_projector_and_waits_during_a_trip_off_the_script(student, cable):
    def on_the_projector():
        return "your guess" in student.texts_of(student.window.projector.stage.board.card("surface").plot)

    cable.plug()
    student.go_to("optimum")
    student.key("F5")
    student.click(student.plot("surface"), student.pixel("surface", 1, 2))
    assert on_the_projector()
    student.key("O")
    assert not on_the_projector()
    assert student.plot("surface").figure.layers["optimum"]
    student.key("O")
    assert on_the_projector()
    assert not student.plot("surface").figure.layers["optimum"]


@pytest.mark.thorough
def test_the_editor_sets_a_guess_with_the_slider_that_it_needs(student):
    student.command("Edit the lesson…")
    editor = student.window.authoring.editor
    student.choose(editor.words.guess, "eta")
    assert (editor.editing.step.guess, editor.editing.step.controls) == ("eta", ("tools", "descent.eta"))
