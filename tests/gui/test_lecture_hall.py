"""Lessons, presenter mode, Italian and the keyboard."""

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QTextBrowser, QWidget

from gradlab.files.lessons import load_lesson, shipped_path
from gradlab.gui.plotting.formula import typeset
from gradlab.gui.widgets.basics import Button
from gradlab.study.scene.layouts import LAYOUTS

LEFT = Qt.MouseButton.LeftButton


def open_lesson(user, name):
    user.window.opening.open(shipped_path(name))
    user.settle()
    return user.window.player


def said(user):
    return " ".join(text for text, _, _ in user.window.stage.lesson.text.passages)


def present(user, width, height):
    user.key("F5")
    user.window.setWindowState(Qt.WindowState.WindowNoState)
    user.resize(width, height)


@pytest.mark.parametrize(("language", "size"), [("English", (1280, 720)), ("Italiano", (1024, 768))])
@pytest.mark.parametrize("name", ["a", "b"])
def test_page_down_alone_walks_every_step(user, name, language, size):
    user.command(language)
    present(user, *size)
    player, text = open_lesson(user, name), user.window.stage.lesson.text
    for index, step in enumerate(player.lesson.steps):
        for beat in range(len(step.beats) + 1):
            assert (player.index, player.beat) == (index, beat)
            assert [card.name for card in user.window.stage.board.cards] == list(user.scene.display.cards)
            # The float64 normal equations may come out singular.
            assert "–" not in said(user) or user.scene.solver == "normal"
            assert all(
                typeset(" ".join(tex.split())) for tex in said(user).replace("$$", "$").split("$")[1::2]
            )
            assert text.text_size >= 1
            user.key("PgDown")
    assert player.index == len(player.lesson.steps) - 1


def test_predict_reveal_restore_and_leave(user):
    user.click(user.plot("fit"), user.pixel("fit", 0.5, 1))
    own, player = user.scene, open_lesson(user, "a")
    user.choose(user.window.stage.lesson.steps, 15)
    assert user.texts("by-degree")[2:] == ["What", "do", "you", "predict?"]
    user.key("PgDown")
    assert "best" in user.texts("by-degree")
    user.key("PgUp", "PgUp")
    assert (player.index, user.scene.model.degree) == (14, 14)
    assert "447,627" in said(user)
    user.click(user.plot("fit"), user.pixel("fit", 0.35, 1.3))
    assert "16 points" in said(user)
    assert "447,627" not in said(user)
    user.key("R")
    assert (len(user.scene.data.training), user.scene.model.degree) == (15, 1)
    user.click(user.window.stage.lesson.leave)
    assert user.scene is own
    user.key("Ctrl+Z")
    assert len(user.scene.data) == 50


def test_a_challenge_is_checked_live(user):
    open_lesson(user, "challenges").go_to(1)
    user.settle()
    assert "Not solved yet." in said(user)
    user.type("descent.eta", "0.7")
    assert "Solved!" in said(user)


def test_writing_a_lesson(user, answers, tmp_path):
    for degree, title in ((2, "<b>Second</b>"), (5, "First")):
        user.set({"model.degree": degree})
        user.command("Add this scene to my lesson")
        editor = user.window.authoring.editor
        QTest.keyClicks(editor.step_title, title)
        QTest.keyClicks(editor.text, r"Degree {{degree}}, $x^2$ and $\frac{$")
    QTest.keyClicks(editor.ask, "Why?")
    QTest.keyClicks(editor.answer, "Because.")
    QTest.mouseClick(editor.up, LEFT)
    answers.append(tmp_path / "mine.gradlesson")
    QTest.mouseClick(editor.save, LEFT)
    first, second = load_lesson(tmp_path / "mine.gradlesson").steps
    assert (first.title, first.scene.model.degree, first.beats[0].text) == (
        {"en": "First"},
        5,
        {"en": "Because."},
    )
    assert second.title == {"en": "<b>Second</b>"}
    QTest.mouseClick(editor.view, LEFT)
    user.settle()
    user.window.grab()
    assert said(user).startswith("Degree 5")


def test_presenting_locking_and_blanking(user):
    presenter, usual = user.window.presenter, user.session.theme.em
    present(user, 1280, 720)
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


def clipped(window):
    """Buttons too narrow for their text, and controls that stick out of the window."""
    shown = [
        widget for widget in window.findChildren(QWidget) if widget.isVisible() and widget.window() is window
    ]
    narrow = [
        w.text()
        for w in shown
        if isinstance(w, QAbstractButton) and w.fontMetrics().horizontalAdvance(w.text()) + 4 > w.width()
    ]
    outside = [
        w
        for w in shown
        if isinstance(w, QAbstractButton) and w.visibleRegion().boundingRect().width() < w.width()
    ]
    return narrow + [widget.accessibleName() for widget in outside]


@pytest.mark.parametrize("language", ["English", "Italiano"])
def test_nothing_is_clipped(user, language):
    user.command(language)
    for presenting, size in ((False, (1280, 720)), (True, (1024, 768)), (True, (1920, 1080))):
        present(user, *size) if presenting else user.resize(*size)
        for place in range(1, len(LAYOUTS) + 1):
            user.key(f"Ctrl+{place}")
            assert clipped(user.window) == []
        user.set({"model.kind": "linear"})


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
    user.control("model.scaling").buttons["whiten"].setFocus()
    user.key("Return")
    assert user.scene.model.scaling == "whiten"
    title, opened = user.card("loss").title, []
    QTimer.singleShot(50, lambda: (opened.append(title.menu().isVisible()), title.menu().close()))
    title.setFocus()
    user.key("Return")
    user.wait_until(lambda: opened)
    assert opened == [True]


def test_help_lists_the_keys_and_the_notation(user):
    user.key("F1")
    text = " ".join(browser.toPlainText() for browser in user.window.findChildren(QTextBrowser))
    assert all(words in text for words in ("F5", "Blank the screen", "learning rate"))
