"""Layers and frames are part of the scene."""

from types import SimpleNamespace

import pytest

from gradlab.files.scenes import scene_from_text, scene_to_text
from gradlab.gui.plotting.marks import Faded
from gradlab.study.history import SceneHistory
from gradlab.study.lessons.figures import Moment
from gradlab.text.refusals import Refusal
from tests.makers import scene_of


@pytest.mark.thorough
def test_a_layer_is_hidden_and_emphasised_from_its_card_and_undone(user):
    user.pick(user.card("surface").options, "Show", "The way down, −∇J")
    assert "−∇J" not in user.texts("surface")
    user.pick(user.card("fit").options, "Emphasise", "Exact solution")
    faded = [mark.mark.colour for mark in user.plot("fit").marks if isinstance(mark, Faded)]
    assert "exact" not in faded
    assert {"data", "iterate"} <= set(faded)
    user.key("Ctrl+Z", "Ctrl+Z")
    assert "−∇J" in user.texts("surface")


@pytest.mark.thorough
def test_a_frame_is_saved_and_dropped_when_its_axes_become_others(user):
    user.drag(user.plot("surface"), user.pixel("surface", 4, 1), user.pixel("surface", 3, 2))
    user.plot("fit").zoom(0.5)
    user.session.commit_typing()
    user.settle()
    bounds = [user.plot(name).port.bounds for name in ("fit", "surface")]
    user.session.swap_history(SceneHistory(scene_from_text(scene_to_text(user.scene))))
    user.settle()
    assert [user.plot(name).port.bounds for name in ("fit", "surface")] == [pytest.approx(b) for b in bounds]
    user.set({"model.degree": 2})
    assert [frame[0] for frame in user.scene.display.frames] == ["fit"]
    user.click(user.card("fit").refit)
    assert user.scene.display.frames == ()


@pytest.mark.parametrize(
    "frames", [[["fit", 1, 0, 0, 1]], [["pie", 0, 1, 0, 1]], [["fit", 0, 1]], [[]], "fit", [3]]
)
def test_a_frame_that_is_none_is_refused(frames):
    with pytest.raises(Refusal):
        scene_of("line", display__frames=frames)


def test_another_view_in_a_lesson_is_not_left_empty(user):
    user.open_old_lesson("a")
    user.choose_view("fit", "Loss surface")
    assert user.plot("surface").figure.backdrop


@pytest.mark.thorough
def test_overfitting_opens_on_something_that_overfits(user):
    user.click(user.window.topbar.layouts.buttons["overfitting"])
    moment = Moment(user.frame.result)
    assert moment.figure("validation") > 100 * moment.figure("training")


@pytest.mark.thorough
def test_a_long_run_plays_in_seconds_and_begins_slowly(user, monkeypatch):
    user.set({"descent.eta": 1e-4})
    playback, steps = user.session.playback, []
    monkeypatch.setattr(playback, "_clock", SimpleNamespace(restart=lambda: 200))
    while playback.step < 10_000:
        playback._tick()
        steps.append(playback.step)
    assert steps[4] <= 4
    assert len(steps) * 0.2 < 20
