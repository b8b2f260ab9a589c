"""What has been read stays on screen, in its place and with its numbers."""

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QApplication

from gradlab.gui.export.offstage import handout
from gradlab.gui.plotting.formula import in_theme, typeset
from gradlab.gui.style.theme import Theme
from gradlab.study.lessons.lesson import Beat, Lesson, Step
from gradlab.study.lessons.markup import INKS
from tests.gui.legibility import recording, written_by
from tests.makers import scene_of


def lesson_of(text, *beats):
    scene = scene_of("lecture-line").edit({"descent.eta": 0.125})
    return Lesson({"en": "Words"}, (Step(scene, {"en": "Title"}, {"en": text}, beats=beats),))


def three_rates(freeze=True):
    return lesson_of(
        "First {{eta}}",
        Beat({"en": "then {{eta}}"}, {"descent.eta": 0.25}, freeze=freeze),
        Beat({"en": "last {{eta}}"}, {"descent.eta": 0.375}, freeze=freeze),
    )


def play(user, lesson):
    user.window.player.start(lesson)
    user.settle()
    return user.window.stage.lesson.text


def test_figures_freeze_at_the_next_click_and_thaw_on_going_back(user):
    play(user, three_rates())
    user.set({"descent.eta": 0.0625})
    user.key("PgDown", "PgDown")
    assert user.said == "First 0.0625 then 0.25 last 0.375"
    user.key("PgUp")
    user.set({"descent.eta": 0.3})
    assert user.said == "First 0.0625 then 0.3"
    user.key("R")
    user.go_to("Title", 2)
    assert user.said == "First 0.125 then 0.25 last 0.375"


@pytest.mark.thorough
def test_a_click_can_leave_the_figures_live(user):
    play(user, three_rates(freeze=False))
    user.key("PgDown")
    assert user.said == "First 0.25 then 0.25"


@pytest.mark.thorough
def test_the_handout_has_the_figures_of_each_click(user):
    with recording() as (written, _):
        handout(three_rates())
    words = " ".join(each.text for each in written)
    assert "First 0.125 then 0.25 last 0.375" in words


def test_a_derivation_grows_without_moving_and_its_signs_align(user):
    text = play(
        user, lesson_of("So $$f(x) = a$$", Beat({"en": "$$= a$$"}), Beat({"en": "$$= b + c + d + e$$"}))
    )
    before = written_by(text)[0]
    user.key("PgDown", "PgDown")
    after = written_by(text)[0]
    assert after[: len(before)] == before
    first, second, third = (each.ink for each in after if each.text == "a formula")
    assert second.right() == pytest.approx(first.right(), abs=0.5)
    assert third.left() == pytest.approx(second.left())


@pytest.mark.thorough
def test_a_long_slide_scrolls_to_its_newest_words_and_back(user):
    user.present(1024, 768)
    text = play(user, lesson_of("Oldest " + "word " * 300, Beat({"en": "Newest"})))

    def seen():
        written = written_by(text)[0]
        assert min(each.pixels for each in written) >= 14
        return {each.text for each in written if not each.cut} & {"Oldest", "Newest"}

    assert seen() == {"Oldest"}
    user.key("PgDown")
    assert seen() == {"Newest"}
    still = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier, Qt.ScrollPhase.NoScrollPhase, False
    for _ in range(20):
        QApplication.sendEvent(text, QWheelEvent(QPointF(), QPointF(), QPoint(), QPoint(0, 120), *still))
    assert seen() == {"Oldest"}


@pytest.mark.thorough
def test_a_minus_is_spaced_only_between_two_values():
    def width(tex):
        return typeset(tex).width

    assert width("a-b") - width("a{-}b") == pytest.approx(2 * 4 / 18, abs=0.01)
    assert width("a=-b") == pytest.approx(width("a={-}b"))
    assert width(r"\partial J") == pytest.approx(width(r"{\partial}J"))
    assert width(r"a \ink{data}{-b}") == pytest.approx(width("a-b"))


@pytest.mark.parametrize("dark", [False, True])
def test_every_ink_is_the_colour_of_its_mark(dark):
    theme = Theme(dark)
    svg = in_theme(typeset("".join(rf"\ink{{{ink}}}{{w}}" for ink in INKS)), theme).svg
    assert all(f'"{theme.colour(ink).name()}"' in svg for ink in INKS)
    assert '"ink' not in svg
