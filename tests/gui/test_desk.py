"""Off the script and back, two screens, clickers and the pen."""

import numpy as np
import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from pytest import approx

from gradlab.gui.presenting import screens
from gradlab.study.lessons.lesson import in_language
from tests.gui.legibility import faults


def place(user):
    player = user.window.player
    return player.index, player.beat, user.scene, user.frame.step, user.frame.concealed


@pytest.fixture
def hall(user, cable):
    cable.plug()
    return user


def test_the_main_screen_is_listed_first(qapp):
    assert [screen.width() for screen in screens.attached()] == [1280, 1920]


@pytest.mark.thorough
def test_one_key_opens_everything_and_returns_to_the_very_click(user):
    user.present(1280, 720)
    user.open_old_lesson("a")
    user.go_to("A worked example", 1)
    user.key("Home", "Alt+Right", "Alt+Right")
    before = place(user)
    user.click(user.plot(user.scene.display.cards[0]), QPointF(5, 5))
    user.key("O")
    assert (user.window.sidebar.isVisible(), user.window.stage.lesson.isVisible()) == (True, False)
    assert faults(user.window) == []
    user.click(user.window.topbar.layouts.buttons["descent"])
    user.choose(user.control("solver"), "adam")
    user.click(user.plot("fit"), user.pixel("fit", 0.5, 1))
    user.key("Ctrl+P", "End")
    assert (len(user.scene.data), len(user.scene.kept)) == (51, len(before[2].kept) + 1)
    user.key("O")
    assert place(user) == before
    assert not user.window.sidebar.isVisible()
    assert any("points of your own" in work.message for work in user.window.workspace.unsaved())
    user.key("O")
    assert len(user.scene.data) == 51


def test_a_trip_off_the_script_outlives_a_crash(user, crash):
    user.open_old_lesson("b")
    user.key("PgDown", "O", "A")
    (user,) = crash(user)
    assert user.window.player.off_script
    points = len(user.scene.data)
    user.key("PgDown")
    assert (user.window.player.off_script, len(user.scene.data)) == (False, points - 1)


def test_without_a_lesson_the_same_key_brings_the_controls(user):
    user.present(1024, 768)
    user.key("O")
    assert user.control("solver").isVisible()
    assert faults(user.window) == []
    user.type("descent.eta", "0.2")
    user.click(user.window.topbar.fold)
    assert (user.window.sidebar.isVisible(), user.scene.descent.eta) == (False, 0.2)


def test_a_lesson_resumes_where_it_was_left_in_the_last_run(launch):
    (user,) = launch()
    user.open_old_lesson("a")
    user.go_to("A worked example", 1)
    left = place(user)[:2]
    assert user.window.close()
    (user,) = launch()
    user.open_old_lesson("a")
    assert place(user)[:2] == left
    user.command("Start the lesson afresh")
    assert place(user)[:2] == (0, 0)


@pytest.mark.parametrize(("on", "back"), [("Right", "Left"), ("Down", "Up")])
def test_a_clicker_that_sends_arrows_turns_the_clicks_and_unblanks(user, on, back):
    user.present(1280, 720)
    user.open_old_lesson("a")
    user.go_to("A worked example")
    index = user.window.player.index
    user.key(on, "B", on)
    assert (place(user)[:2], user.window.presenter.blank) == ((index, 1), False)
    user.key(back, back)
    assert user.window.player.index == index - 1


def test_a_keyboard_without_page_down_turns_a_lesson_in_a_window(user):
    player = user.open_old_lesson("c")
    user.key("Down", "Down", "Up")
    assert (player.index, player.beat) == (1, 0)


def test_a_click_during_an_animation_shows_its_end(user):
    user.open_old_lesson("c")
    user.key("PgDown", "PgDown", "PgDown")
    assert user.frame.step == 1500


@pytest.mark.thorough
def test_both_screens_through_a_lesson_a_trip_and_an_unplugging(hall, cable):
    user, window = hall, hall.window
    player = user.open_old_lesson("b")
    user.key("F5")
    projector, console = window.projector, window.console
    assert (projector.geometry(), window.geometry()) == (cable.projector, cable.laptop)
    assert projector.session.theme.em > 1.5 * user.session.theme.em
    assert window.sidebar.isVisible()
    for index, step in enumerate(player.lesson.steps):
        for beat in range(len(step.beats) + 1):
            said, notes = projector.stage.lesson.text.in_words().description, in_language(step.notes)
            assert (player.index, player.beat) == (index, beat)
            assert console.steps.currentItem() is console.steps.slides[index]
            assert projector.stage.lesson.text.passages == window.stage.lesson.text.passages
            assert notes in console.reader.text
            assert notes not in said
            if beat < len(step.beats) and "{{" not in (next_words := in_language(step.beats[beat].text)):
                assert next_words in console.reader.text
            assert tuple(card.name for card in projector.stage.board.cards) == user.scene.display.cards
            assert projector.session.frame.answer is user.frame.answer
            user.key("PgDown")
    user.jump_in(console.steps, player.index - 1)
    before = place(user)
    assert (before[0], faults(window), faults(projector, 14)) == (len(player.lesson.steps) - 2, [], [])
    user.key("O", "Ctrl+1", "A")
    assert [card.name for card in projector.stage.board.cards] == ["fit", "surface", "loss"]
    assert not projector.stage.lesson.isVisible()
    away = user.scene
    cable.unplug()
    user.settle()
    assert (window.projector, window.console, window.presenter.presenting, user.scene) == (
        None,
        None,
        True,
        away,
    )
    user.key("O")
    assert (place(user), window.stage.lesson.isVisible()) == (before, True)
    cable.plug()
    user.settle()
    assert window.projector.stage.lesson.isVisible()
    assert place(user) == before


@pytest.mark.thorough
def test_the_screens_swap_and_only_the_projector_goes_blank(hall, cable):
    window = hall.window
    hall.key("F5")
    hall.click(window.console.swap)
    assert (window.projector.geometry(), window.geometry()) == (cable.laptop, cable.projector)
    hall.activate()
    hall.key("B")
    colours = [screen.grab().toImage().pixelColor(600, 300).name() for screen in (window.projector, window)]
    assert colours[0] == "#000000" != colours[1]
    hall.key("Esc")
    assert (window.projector, screens.screen_of(window), window.isFullScreen()) == (None, cable.laptop, False)
    hall.command("Present on two screens")
    hall.key("F5")
    assert (window.projector, window.presenter.presenting) == (None, True)


@pytest.mark.thorough
def test_the_keys_work_in_the_projectors_window_and_a_language_changes_both(hall):
    hall.key("F5")
    hall.command("Italiano")
    projector = hall.window.projector
    projector.activateWindow()
    hall.wait_until(lambda: QApplication.activeWindow() is projector)
    QTest.keySequence(projector.windowHandle(), QKeySequence("PgDown"))
    hall.settle()
    assert (hall.frame.step, projector.stage.verdict.verdict.headline) == (1, "Converge")


def test_the_pointer_the_ink_and_an_enlarged_card_are_the_same_on_the_projector(hall):
    hall.key("F5")
    projector = hall.window.projector
    far = projector.stage.board.card("fit").plot
    hall.move(hall.plot("fit"), hall.pixel("fit", 0.3, 4))
    centre = far.mapFrom(projector, projector.halo.geometry().center())
    assert projector.halo.isVisible()
    assert far.port.place(centre.x(), centre.y()) == approx((0.3, 4), rel=0.04)
    hall.key("D")
    hall.drag(hall.plot("fit"), hall.pixel("fit", 0.1, 2), hall.pixel("fit", 0.9, 5))
    assert np.array_equal(far.ink[0].y, hall.plot("fit").ink[0].y)
    hall.click(hall.card("loss").enlarge)
    assert [card.isVisible() for card in projector.stage.board.cards] == [False, False, True]


@pytest.mark.thorough
@pytest.mark.parametrize("which", ["window", "projector"])
def test_leaving_full_screen_through_the_system_ends_presenting_and_loses_nothing(hall, which):
    hall.open_old_lesson("c")
    hall.key("F5", "PgDown", "A")
    before = place(hall)
    (hall.window if which == "window" else hall.window.projector).setWindowState(Qt.WindowState.WindowNoState)
    hall.wait_until(lambda: not hall.window.presenter.presenting)
    hall.settle()
    assert (place(hall), hall.window.topbar.menubar.isVisible(), hall.window.projector) == (
        before,
        True,
        None,
    )


def test_ink_keeps_its_place_in_the_plot_through_a_reveal_and_is_wiped(user):
    user.open_old_lesson("a")
    user.window.player.go_to(19)
    user.settle()
    scene = user.scene
    user.key("D")
    user.drag(user.plot("fit"), user.pixel("fit", 0.2, 1), user.pixel("fit", 0.8, -1))
    assert user.scene is scene
    user.key("PgDown")
    user.resize(1000, 640)
    (stroke,) = user.plot("fit").ink
    assert [stroke.x[0], stroke.y[0], stroke.x[-1], stroke.y[-1]] == approx([0.2, 1, 0.8, -1], abs=0.02)
    at = user.pixel("fit", stroke.x[2], stroke.y[2]).toPoint()
    assert user.plot("fit").grab().toImage().pixelColor(at) == user.session.theme.colour("pen")
    user.key("PgUp", "PgUp", "PgDown")
    assert (len(user.plot("fit").ink), user.session.pen.in_hand) == (1, True)
    user.key("W")
    assert user.plot("fit").ink == []


def test_ink_is_not_shown_on_other_axes(user):
    user.key("D")
    user.drag(user.plot("loss"), user.pixel("loss", 1, 1), user.pixel("loss", 2, 0))
    assert len(user.plot("loss").ink) == 1
    user.set({"display.loss": "error"})
    assert user.plot("loss").ink == []
