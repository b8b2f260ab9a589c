"""What is closed is freed, and a click that is taken back leaves a scene that can be solved."""

import gc
import weakref

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from gradlab.gui.documents.progress import StepWork
from gradlab.gui.state.pen import Spot
from gradlab.study.lessons.lesson import Beat, Step
from tests.makers import scene_of


def is_freed(reference):
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    gc.collect()
    return reference() is None


@pytest.mark.thorough
def test_an_editor_that_closes_at_once_is_freed(user):
    editor = weakref.ref(user.window.authoring.edit(0))
    user.window.authoring.close_editor()
    assert is_freed(editor)


@pytest.mark.thorough
def test_ink_does_not_keep_its_lesson(user):
    player = user.open_old_lesson("a")
    user.session.pen.begin(Spot(("fit",), 0, 0))
    progress = weakref.ref(user.window.workspace.playing)
    player.leave()
    user.window.workspace.lessons.clear()
    user.settle()
    assert is_freed(progress)


@pytest.mark.parametrize(
    ("first", "click", "since"),
    [
        ({"model__loss": "huber"}, {"model.loss": "squared"}, {"model.kind": "logistic"}),
        ({"descent__optimiser": "newton"}, {"descent.optimiser": "gd"}, {"model.hidden": [2]}),
        ({"solver": "exact"}, {"solver": "descent"}, {"model.hidden": [2]}),
        ({"model__hidden": [2]}, {"model.hidden": [3]}, {"model.degree": 2}),
    ],
)
def test_a_click_that_clashes_with_what_was_done_since_goes_back_whole(first, click, since):
    scene = scene_of("parabola", **first)
    work = StepWork(Step(scene, beats=(Beat(edits=click),)))
    work.go_to(1)
    work.history.push(work.history.value.edit(since))
    work.go_to(0)
    assert work.history.value == scene


@pytest.mark.thorough
def test_a_verdict_that_is_replaced_asks_for_no_more_remedies(user, cable):
    user.set({"descent.eta": 5.0})
    assert user.window.stage.verdict.remedy.isVisible()
    cable.plug()
    user.key("F5")
    user.key("Esc")
    for language in ("Italiano", "English"):
        user.command(language)
    assert user.window.stage.verdict.remedy.isVisible()
    askers = [asker for asker, need in user.session.analyses._asked if need == "verdict"]
    assert askers == [id(user.window.stage.verdict)]
