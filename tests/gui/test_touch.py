"""A touch screen is enough to present, and a pinch only zooms."""

import numpy as np
import pytest
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from pytest import approx

from gradlab.study.lessons.lesson import Beat, Lesson, Step
from tests.gui.legibility import faults


@pytest.fixture(scope="session")
def touch_screen(qapp):
    return QTest.createTouchDevice()


class Hand:
    def __init__(self, user, device):
        self._user, self._device = user, device

    def touch(self, widget, *moments):
        """Each moment lists the places of the fingers that are down. At the end all are lifted."""
        window = widget.window()
        handle, before = window.windowHandle(), []
        for moment in (*moments, []):
            now = [widget.mapTo(window, QPointF(place).toPoint()) for place in moment]
            sequence = QTest.touchEvent(handle, self._device, False)
            for finger, place in enumerate(now):
                (sequence.move if finger < len(before) else sequence.press)(finger, place, handle)
            for finger in range(len(now), len(before)):
                sequence.release(finger, before[finger], handle)
            sequence.commit()
            before = now
        self._user.settle()

    def tap(self, button):
        assert button.isVisible()
        self.touch(button, [button.rect().center()])


@pytest.fixture
def hand(user, touch_screen):
    return Hand(user, touch_screen)


def across(pixels):
    return QPointF(pixels, 0)


def width_of(plot):
    left, right, _, _ = plot.port.bounds
    return right - left


def first_point(user):
    return user.pixel("fit", user.scene.data.x[0, 0], user.scene.data.y[0])


@pytest.mark.thorough
@pytest.mark.parametrize("start", ["nothing", "a point", "the pen"])
@pytest.mark.parametrize("slip", [0, 30])
def test_a_pinch_zooms_and_changes_no_point_even_if_the_first_finger_slips(user, hand, start, slip):
    plot, data = user.plot("fit"), user.scene.data
    user.session.pen.take(start == "the pen")
    width = width_of(plot)
    origin = first_point(user) if start == "a point" else user.pixel("fit", 0.5, 1)
    one = origin + across(slip)
    two = one + across(40)
    apart = [one - across(20), two + across(20)]
    hand.touch(plot, [origin], [one], [one, two], apart, apart[:1], [one - across(60)])
    assert (user.scene.data is data, plot.ink, user.session.dragging) == (True, [], False)
    assert width_of(plot) == approx(width / 2, rel=0.02)
    user.key("Ctrl+Z")
    assert (user.scene.data is data, width_of(plot)) == (True, approx(width))


def test_two_fingers_carry_the_picture_along(user, hand):
    plot, place = user.plot("fit"), user.pixel("fit", 0.5, 3)
    fingers = [place - across(20), place + across(20)]
    hand.touch(plot, fingers, [finger + across(50) for finger in fingers])
    assert user.pixel("fit", 0.5, 3).x() == approx(place.x() + 50, abs=3)


def test_a_second_finger_on_another_card_adds_no_point(user, hand):
    plot, other, data = user.plot("fit"), user.plot("surface"), user.scene.data
    one, two = user.pixel("fit", 0.5, 1), plot.mapFromGlobal(other.mapToGlobal(other.rect().center()))
    hand.touch(plot, [one], [one, two], [one, two + QPoint(20, 0)])
    assert (user.scene.data is data, user.scene.start) == (True, ())


@pytest.mark.thorough
def test_one_finger_adds_and_moves_a_point(user, hand):
    plot, place = user.plot("fit"), user.pixel("fit", 0.5, 1)
    hand.touch(plot, [place], [place + across(3)])
    assert user.scene.data.x[50:, 0] == approx([0.5], abs=0.01)
    hand.touch(plot, [user.pixel("fit", 0.5, 1)], [user.pixel("fit", 0.8, 1)])
    assert user.scene.data.x[50:, 0] == approx([0.8], abs=0.01)


@pytest.mark.thorough
def test_the_click_that_windows_sends_after_a_tap_adds_no_second_point(user, hand, touch_screen):
    plot = user.plot("fit")
    hand.touch(plot, [user.pixel("fit", 0.5, 1)])
    place = plot.mapTo(user.window, user.pixel("fit", 0.8, 1))
    left, none = Qt.MouseButton.LeftButton, Qt.MouseButton.NoButton
    for kind, held in ((QEvent.Type.MouseButtonPress, left), (QEvent.Type.MouseButtonRelease, none)):
        on_desktop, plain = user.window.mapToGlobal(place), Qt.KeyboardModifier.NoModifier
        click = QMouseEvent(kind, place, on_desktop, left, held, plain, touch_screen)
        QApplication.sendEvent(user.window.windowHandle(), click)
    user.settle()
    assert len(user.scene.data) == 51


def test_a_locked_screen_ignores_a_finger(user, hand):
    scene = user.scene
    user.key("F5", "L")
    hand.touch(user.plot("fit"), [user.pixel("fit", 0.5, 1)])
    assert user.scene is scene


@pytest.mark.thorough
def test_the_buttons_come_only_with_a_finger_and_only_while_presenting(user, hand, cable):
    cable.plug()
    window = user.window
    user.click(window.topbar.present)
    bars = window.touch_bar, window.projector.touch_bar
    assert [bar.isVisible() for bar in bars] == [False, False]
    hand.tap(window.projector.stage.verdict)
    assert [bar.isVisible() for bar in bars] == [True, True]
    hand.tap(window.touch_bar.leave)
    assert (window.presenter.presenting, window.touch_bar.isVisible()) == (False, False)


@pytest.mark.thorough
@pytest.mark.parametrize("two_screens", [False, True])
@pytest.mark.parametrize("lesson", [False, True])
def test_a_lecture_with_no_keyboard(user, hand, cable, two_screens, lesson):
    window, player = user.window, user.window.player
    if two_screens:
        cable.plug()
    if lesson:
        player.start(Lesson({}, (Step(user.scene, beats=(Beat(),)),)))
        user.settle()
    hand.tap(window.topbar.present)
    screen = window.projector or window
    bar = screen.touch_bar
    assert faults(screen, least=14) == []

    def place():
        return (player.index, player.beat) if lesson else user.frame.step

    turning, before = screen.stage.lesson if lesson and not two_screens else bar, place()
    hand.tap(turning.forward)
    assert place() > before
    hand.tap(turning.back)
    assert place() == before

    plot, scene = screen.stage.board.cards[0].plot, user.scene
    centre = plot.port.rect.center()
    hand.tap(bar.pen)
    hand.touch(plot, [centre], [centre + across(30)], [centre + across(60)])
    (stroke,) = plot.ink
    assert np.ptp(stroke.x) == approx(60 * plot.port.per_pixel[0])
    hand.tap(bar.wipe)
    hand.tap(bar.pen)
    assert (plot.ink, user.session.pen.in_hand, user.scene) == ([], False, scene)

    played = []
    user.session.playback.toggled.connect(lambda: played.append(user.session.playback.playing))
    hand.tap(screen.transport.play)
    assert True in played
    hand.tap(bar.leave)
    assert (window.presenter.presenting, window.projector) == (False, None)
