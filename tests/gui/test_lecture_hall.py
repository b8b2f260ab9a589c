"""Lessons, presenter mode, Italian and the keyboard."""

import pytest
from PySide6.QtWidgets import QApplication, QTextBrowser

from gradlab.files.lessons import load_lesson
from gradlab.gui.widgets.basics import Button
from gradlab.study.lessons.lesson import Beat, Lesson, Step
from tests.gui.legibility import written_by
from tests.makers import scene_of


@pytest.mark.thorough
def test_predict_reveal_restore_and_leave(user):
    user.click(user.plot("fit"), user.pixel("fit", 0.5, 1))
    own, player = user.scene, user.open_old_lesson("a")
    user.jump_in(user.popup(user.window.stage.lesson.place).outline, 20)
    assert "training" in user.texts("by-degree")
    assert not {"validation", "best"} & set(user.texts("by-degree"))
    user.key("PgDown")
    assert {"validation", "best"} <= set(user.texts("by-degree"))
    user.key("PgUp", "PgUp")
    assert (player.index, user.scene.model.degree) == (19, 14)
    assert "447,627" in user.said
    user.key("A")
    assert "16 discs" in user.said
    assert "447,627" not in user.said
    user.key("R")
    assert (len(user.scene.data.training), user.scene.model.degree) == (15, 1)
    user.click(user.window.stage.lesson.leave)
    assert user.scene is own
    user.key("Ctrl+Z")
    assert len(user.scene.data) == 50


def test_a_challenge_is_checked_live(user):
    user.open_lesson("challenges").go_to(1)
    user.settle()
    assert "Not solved yet." in user.said
    user.type("descent.eta", "0.7")
    assert "Solved!" in user.said
    assert "the zigzag grows" in user.said


def test_a_hint_comes_on_request_and_a_shown_solution_is_not_solving(user):
    user.open_lesson("challenges").go_to(1)
    user.settle()
    assert "zigzag" not in user.said
    user.click(user.window.stage.lesson.hint)
    assert "zigzag" in user.said
    user.key("PgDown")
    assert "the zigzag grows" in user.said
    assert "Solved" not in user.said


@pytest.mark.thorough
def test_a_challenge_gives_nothing_away_and_a_missed_grab_adds_no_point(user):
    user.open_lesson("challenges")
    user.click(user.plot("fit"), user.pixel("fit", 0.8, 1))
    user.key("End")
    user.command("Continue from here")
    assert (len(user.scene.data), user.said.endswith("Not solved yet.")) == (50, True)
    for x, y in ((0.083, 2.19), (0.917, 4.82)):
        user.drag(user.plot("fit"), user.pixel("fit", x, 0), user.pixel("fit", x, y))
    assert "Solved!" in user.said
    user.go_to("Hurry up")
    assert written_by(user.control("descent.eta").slider)[0] == []


@pytest.mark.thorough
def test_a_concealed_question_keeps_its_setting(user):
    scene = scene_of("lecture-line", display__cards=["fit", "surface", "loss"])
    user.window.player.start(
        Lesson({}, (Step(scene, conceal=True, controls=("verdict", "descent.eta"), beats=(Beat(),)),))
    )
    user.settle()
    drawn = {
        name for card in ("fit", "surface") for name, marks in user.plot(card).figure.layers.items() if marks
    }
    assert drawn == {"points", "start"}
    assert user.plot("surface").figure.backdrop
    assert user.plot("loss")._axes
    assert (user.verdict.headline, user.window.transport.position.text) == ("Predict", "")
    assert written_by(user.control("descent.eta").slider)[0] == []
    user.key("PgDown")
    assert user.verdict.headline == "Converges"


@pytest.mark.thorough
def test_writing_a_lesson(user, answers, tmp_path):
    for degree, title in ((2, "<b>Second</b>"), (5, "First")):
        user.set({"model.degree": degree})
        user.command("Add this scene to my lesson")
        editor = user.window.authoring.editor
        user.write(editor.words.fields["title"], title)
        user.write(editor.words.fields["text"], r"Degree {{degree}}, $x^2$ and $\frac{$")
    user.write(editor.words.fields["ask"], "Why?")
    user.write(editor.words.fields["answer"], "Because.")
    user.click(editor.up)
    answers.append(tmp_path / "mine.gradlesson")
    user.click(editor.save)
    first, second = load_lesson(tmp_path / "mine.gradlesson").steps
    assert (first.title, first.scene.model.degree, first.beats[0].text) == (
        {"en": "First"},
        5,
        {"en": "Because."},
    )
    assert second.title == {"en": "<b>Second</b>"}
    user.key("F5")
    user.window.grab()
    assert user.said.startswith("Degree 5")


@pytest.mark.thorough
def test_presenting_locking_and_blanking(user):
    presenter, usual = user.window.presenter, user.session.theme.em
    user.present(1280, 720)
    assert not user.window.sidebar.isVisible()
    assert list(user.window.strip.controls) == ["model.degree", "model.ridge", "descent.eta"]
    larger = user.session.theme.em
    user.key("Ctrl+=")
    assert usual < larger < user.session.theme.em
    user.key("L")
    user.click(user.plot("fit"), user.pixel("fit", 0.5, 1))
    user.key("PgDown")
    assert (len(user.scene.data), user.frame.step) == (50, 1)
    user.key(".")
    assert user.window.grab().toImage().pixelColor(600, 300).name() == "#000000"
    user.key("B", "F5", "Esc", "Esc")
    assert (presenter.presenting, presenter.locked, user.window.isVisible()) == (False, False, True)


@pytest.mark.thorough
def test_italian_is_switched_on_while_playing(user):
    user.key("Space")
    user.command("Italiano")
    assert user.session.playback.playing
    assert user.verdict.sentence.startswith("η = 0,386 è sotto 2/L = 0,771")
    assert (user.control("descent.eta").field.text(), user.window.transport.play.text()) == (
        "0,3855",
        "Pausa",
    )
    user.key("Space")
    assert not user.session.playback.playing


def test_points_by_keyboard(user):
    user.key("A")
    x, y = user.scene.data.x[50, 0], user.scene.data.y[50]
    user.key("Shift+Right", "Shift+Up")
    assert user.scene.data.x[50, 0] > x
    assert user.scene.data.y[50] > y
    user.key("N", "Del", "Ctrl+Up")
    assert len(user.scene.data) == 50
    assert user.scene.start[0][1] > 0


def test_tab_reaches_every_control_and_each_has_a_name(user):
    reached = set()
    for _ in range(80):
        user.tap("Tab")
        reached.add(QApplication.focusWidget())
    buttons = {
        button for button in user.window.findChildren(Button) if button.isVisible() and button.isEnabled()
    }
    assert buttons | {user.control("descent.eta").slider, user.control("solver")} <= reached
    assert all(widget.accessibleName() for widget in reached)
    user.control("model.scaling").buttons["standard"].setFocus()
    user.key("Return")
    assert user.scene.model.scaling == "standard"
    user.card("loss").title.setFocus()
    user.key("Return")
    assert QApplication.activePopupWidget().search.hasFocus()
    user.key("Esc")
    assert QApplication.activePopupWidget() is None


def test_help_lists_the_keys_and_the_notation(user):
    user.key("F1")
    text = " ".join(browser.toPlainText() for browser in user.window.findChildren(QTextBrowser))
    assert all(words in text for words in ("F5", "Blank the screen", "learning rate"))
