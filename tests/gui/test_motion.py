"""The ghost that a click leaves, and the pictures on the way to it."""

import time
from types import SimpleNamespace

import numpy as np
import pytest
from PySide6.QtCore import QPoint
from pytest import approx

from gradlab.files.catalogue import first_scene
from gradlab.gui.editor.editor import LessonEditor
from gradlab.gui.export import offstage
from gradlab.gui.plotting.labels import Label
from gradlab.gui.plotting.lines import Line
from gradlab.gui.state import motion
from gradlab.study.lessons.between import has_scenes_between, scene_between
from gradlab.study.solve import solve

X = np.array([0.0, 1.0, 2.0, 3.0])
Y = np.array([1.0, 3.0, 2.0, 5.0])
LESSON = """
format = "gradlab-lesson"
version = {version}
title = "Clicks"
[[step]]
data = "lecture-line"
cards = ["fit", "surface", "loss"]
playhead = 5
set.points = [[0, 1], [1, 3], [2, 2], [3, 5]]
set.descent.eta = 0.01
set.display.loss = "loss"
set.display.hide = ["forecast"]
{question}
[[step.then]]
set.descent.eta = 0.16
[[step.then]]
text = "Only words."
[[step.then]]
set.model.scaling = "standard"
[[step.then]]
set.descent.eta = 0.3
{no_ghost}
"""


def path_of(eta):
    design = np.column_stack([np.ones(4), X])
    path = [np.zeros(2)]
    for _ in range(5):
        path.append(path[-1] - eta * 2 / 4 * design.T @ (design @ path[-1] - Y))
    return np.array(path)


@pytest.fixture
def play(launch, tmp_path):
    def start(version=3, question=""):
        path = tmp_path / "clicks.gradlesson"
        no_ghost = "ghost = false" if version == 3 else ""
        path.write_text(LESSON.format(version=version, question=question, no_ghost=no_ghost))
        (user,) = launch(path)
        user.activate()
        return user

    return start


@pytest.fixture
def clock(monkeypatch):
    """The motion's time, which passes only when a test says so."""
    now = SimpleNamespace(seconds=0.0)
    monkeypatch.setattr(motion, "time", SimpleNamespace(monotonic=lambda: now.seconds))
    return now


def ghosts(user, card):
    return user.marks(card, Line, colour="ghost0")


def test_a_click_leaves_the_old_fit_path_and_loss_in_the_same_frame(play):
    user = play()
    frames = [user.plot(card).port.bounds for card in ("fit", "surface")]
    user.key("PgDown", "PgDown")
    old = path_of(0.01)
    (line,), (path,), (curve,) = (ghosts(user, card) for card in ("fit", "surface", "loss"))
    assert line.y == approx(old[-1, 0] + old[-1, 1] * np.asarray(line.x))
    assert np.column_stack([path.x, path.y]) == approx(old)
    losses = np.mean((old[:, :1] + old[:, 1:] * X - Y) ** 2, axis=1)
    assert curve.y == approx(np.log10(losses)) or curve.y == approx(losses)
    assert [user.plot(card).port.bounds for card in ("fit", "surface")] == frames
    for card in ("fit", "surface", "loss"):
        assert [label.text for label in user.marks(card, Label, colour="ghost0")] == ["before: η = 0.01"]

    user.key("O")
    assert not ghosts(user, "fit")
    user.key("O")
    assert ghosts(user, "fit")
    user.key("PgDown")
    assert ghosts(user, "loss")
    assert not ghosts(user, "surface"), "scaled weights are other axes"
    user.key("PgDown")
    assert not ghosts(user, "loss")
    user.window.player.go_to(0, 1)
    user.settle()
    assert np.asarray(ghosts(user, "surface")[0].x) == approx(old[:, 0])
    user.key("PgUp")
    assert not ghosts(user, "surface")


@pytest.mark.thorough
@pytest.mark.parametrize("lesson", [{"version": 2}, {"question": 'ask = "Where?"\nconceal = true'}])
def test_there_is_no_ghost_in_an_old_lesson_or_of_what_was_never_shown(play, lesson):
    user = play(**lesson)
    user.key("PgDown")
    assert not any(ghosts(user, card) for card in ("fit", "surface", "loss"))


@pytest.mark.thorough
def test_a_picture_on_the_way_is_a_real_descent_and_nothing_waits_for_it(play, clock):
    user = play()
    user.trigger("Move smoothly between clicks")
    veil = user.card("surface").veil
    user.key("PgDown")
    user.wait_until(lambda: veil.understudy)
    clock.seconds = motion.SECONDS / 2
    user.wait_until(lambda: user.session.motion.share > 0.4)
    (path,) = (mark for mark in veil.understudy.figure.layers["path"] if isinstance(mark, Line))
    assert np.column_stack([path.x, path.y]) == approx(path_of(0.04))
    assert veil.understudy.port.rect == user.plot("surface").port.rect
    assert user.frame.scene.descent.eta == user.scene.descent.eta == 0.16

    user.key("PgDown", "PgDown")
    assert user.scene.model.scaling == "standard"
    assert veil.isVisible() and not veil.understudy, "no scene lies between two scalings"
    while veil.isVisible() and clock.seconds < 1000:
        clock.seconds += motion.SECONDS
        time.sleep(0.01)
        user.breathe()
    assert veil.isHidden()

    user.key("PgDown")
    assert veil.isVisible()
    user.session.undo()
    assert veil.isHidden() and user.scene.descent.eta == 0.16
    user.trigger("Move smoothly between clicks")
    user.key("PgUp", "PgUp", "PgDown")
    assert veil.isHidden()


def test_a_scene_between_has_its_points_and_its_penalty_part_of_the_way():
    old = first_scene().edit({"model.ridge": 0.01})
    moved = old.data.moving(0, old.data.x[0] + 2, old.data.y[0] - 4)
    new = old.edit({"points": moved, "model.ridge": 1.0})
    half = scene_between(solve(old), solve(new), 0.5)
    assert half.model.ridge == approx(0.1)
    assert (half.data.x[0, 0], half.data.y[0]) == approx((old.data.x[0, 0] + 1, old.data.y[0] - 2))
    assert half.data.y[1:] == approx(old.data.y[1:])
    assert has_scenes_between(solve(old), solve(new))
    assert not has_scenes_between(solve(old), solve(new.edit({"model.degree": 2})))


@pytest.mark.thorough
def test_the_ghost_is_on_both_screens_and_comes_back_after_a_crash(play, cable, crash):
    cable.plug()
    user = play()
    user.trigger("Move smoothly between clicks")
    user.key("F5", "PgDown")
    for card in user.window.projector.stage.board.cards:
        assert [mark for mark in card.plot.figure.marks if isinstance(mark, Line) and mark.colour == "ghost0"]
    user.key("F5")
    # Work of one's own is what makes a lesson worth recovering.
    user.set({"points": user.scene.data.moving(0, np.array([0.5]), 2.0)})
    (again,) = crash(user)
    assert again.session.motion.enabled
    assert [label.text for label in again.marks("fit", Label, colour="ghost0")] == [
        "before: other points, η = 0.01"
    ]


@pytest.mark.thorough
def test_a_handout_has_each_click_s_ghost(play, monkeypatch):
    names = []

    def read_the_pages(stage, theme, turns, to_a_sheet):
        for _ in turns:
            marks = stage.board.cards[2].plot.figure.marks
            names.append([mark.text for mark in marks if isinstance(mark, Label) and mark.colour == "ghost0"])

    monkeypatch.setattr(offstage, "pdf", read_the_pages)
    offstage.handout(play().window.player.lesson)
    assert names == [[], ["before: η = 0.01"], ["before: η = 0.01"], ["before: raw"], []]


@pytest.mark.thorough
def test_the_editor_turns_a_click_s_ghost_off(play):
    user = play()
    user.trigger("Edit the lesson…")
    editor = user.window.findChild(LessonEditor)
    row = editor.outline.visualItemRect(editor.outline.item(1)).center()
    user.click(editor.outline.viewport(), row)
    assert ghosts(user, "fit")
    user.click(editor.click.ghost, QPoint(8, editor.click.ghost.height() // 2))
    assert not editor.editing.click.ghost
    user.click(editor.outline.viewport(), row)
    assert not ghosts(user, "fit")
