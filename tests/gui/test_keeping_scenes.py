"""No path loses a scene."""

import os
import shutil
import signal
import subprocess
import sys
import threading
from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtWidgets import QMessageBox

from gradlab.core.data.dataset import Dataset
from gradlab.core.numerics.pausing import pause
from gradlab.files.scenes import load_scene, save_scene
from gradlab.gui.actions import saving
from gradlab.gui.dialogs.progress import Waiting
from gradlab.gui.documents.own_scene import OwnScene
from gradlab.gui.export import exporter
from gradlab.study import history
from tests.gui.asking import Answer, when_asked
from tests.makers import points, scene_of


def add_points(user, count=5, height=0.9):
    for k in range(count):
        user.click(user.plot("fit"), user.pixel("fit", 0.45 + 0.1 * k, height))


@pytest.fixture
def mine(tmp_path):
    save_scene(scene_of("lecture-line"), tmp_path / "mine.gradlab")
    return tmp_path / "mine.gradlab"


@pytest.mark.thorough
def test_opening_the_same_file_and_answering_save_shows_what_was_saved(launch, mine, answers, replies):
    (user,) = launch(mine)
    user.activate()
    add_points(user)
    answers.append(mine)
    replies.queued.append(Answer.Save)
    user.key("Ctrl+O")
    assert (len(user.scene.data), user.window.windowTitle()) == (55, "mine.gradlab – gradlab")
    user.activate()
    user.key("Ctrl+S")
    assert len(load_scene(mine).data) == 55


@pytest.mark.thorough
def test_after_a_crash_a_scene_has_its_name_and_is_still_unsaved(launch, crash, mine, replies):
    (user,) = launch(mine)
    add_points(user)
    (user,) = crash(user)
    assert (len(user.scene.data), user.window.windowTitle()) == (55, "mine.gradlab • – gradlab")
    assert not user.window.close()
    (user,) = crash(user)
    replies.queued.append(Answer.Save)
    assert user.window.close()
    assert len(load_scene(mine).data) == 55
    assert len(launch()[0].scene.data) == 50


SWEEPS = {
    "generator": lambda user: user.choose(user.window.sidebar.data.chooser, "sine"),
    "the same data set": lambda user: user.choose(user.window.sidebar.data.chooser, "lecture-line"),
    "clear": lambda user: user.click(user.window.sidebar.data.clear),
    "resample": lambda user: user.click(user.window.sidebar.data.resample),
}


@pytest.mark.parametrize("key", ["Ctrl+Q", "Ctrl+N"])
@pytest.mark.parametrize("sweep", SWEEPS)
def test_points_that_are_only_in_undo_are_asked_about(user, answers, replies, tmp_path, sweep, key):
    add_points(user, 2)
    SWEEPS[sweep](user)
    user.key(key)
    assert "only in Undo" in replies.questions[0]
    assert user.session.history.can_undo
    user.activate()
    replies.queued.append(Answer.Save)
    answers.append(tmp_path / "earlier.gradlab")
    user.tap(key)
    assert len(load_scene(tmp_path / "earlier.gradlab").data) == 52


@pytest.mark.thorough
def test_swept_points_outlive_a_long_history_and_a_crash(
    user, crash, answers, replies, tmp_path, monkeypatch
):
    monkeypatch.setattr(history, "_MOST_ENTRIES", 4)
    for count in (1, 2):
        add_points(user, count, 0.7 * count)
        SWEEPS["the same data set"](user)
    for degree in range(2, 9):
        user.set({"model.degree": degree, "steps": 5})
    (user,) = crash(user)
    user.key("Ctrl+Z")
    assert len(user.scene.data) == 52
    user.key("Ctrl+Y")
    replies.queued.append(Answer.Save)
    answers.append(tmp_path / "a.gradlab")
    assert user.window.close()
    assert [len(load_scene(tmp_path / name).data) for name in ("a.gradlab", "a 2.gradlab")] == [51, 52]


@pytest.mark.thorough
def test_nothing_is_asked_about_points_deleted_by_hand_or_safe_in_a_file(user, answers, replies, tmp_path):
    user.key("A", "Del", "Ctrl+N")
    add_points(user, 1)
    answers.append(tmp_path / "a.gradlab")
    user.key("Ctrl+S")
    SWEEPS["generator"](user)
    answers.append(tmp_path / "b.gradlab")
    user.key("Ctrl+Shift+S")
    assert user.window.close()
    assert replies.questions == []


@pytest.mark.thorough
def test_saving_over_the_only_file_that_held_some_points_makes_them_unsaved(user, answers, replies, tmp_path):
    add_points(user, 1)
    answers.append(tmp_path / "a.gradlab")
    user.key("Ctrl+S")
    SWEEPS["clear"](user)
    user.key("Ctrl+S")
    assert not user.window.close()


def typing_in_a_cell(user):
    user.click(user.window.sidebar.data.table)
    table = user.card("points").editor.table
    user.click(table.viewport(), table.visualRect(table.model().index(1, 1)).center())
    user.key("7", "7")
    assert user.scene.data.y[1] != 77


@pytest.mark.thorough
def test_a_cell_still_being_typed_is_saved(user, answers, tmp_path):
    typing_in_a_cell(user)
    answers.append(tmp_path / "a.gradlab")
    user.key("Ctrl+S")
    assert load_scene(tmp_path / "a.gradlab").data.y[1] == 77


@pytest.mark.thorough
def test_a_number_still_being_typed_is_saved(user, answers, tmp_path):
    user.click(user.control("model.degree").field)
    answers.append(tmp_path / "a.gradlab")
    user.key("4", "Ctrl+S")
    assert load_scene(tmp_path / "a.gradlab").model.degree == 4


def test_a_cell_still_being_typed_stops_a_quit(user, replies):
    typing_in_a_cell(user)
    user.key("Ctrl+Q")
    assert (len(replies.questions), user.window.isVisible(), user.scene.data.y[1]) == (1, True, 77)


def test_a_fault_in_the_guard_keeps_the_window_open(user, monkeypatch, caplog):
    monkeypatch.setattr(OwnScene, "unsaved", lambda self, shelf: 1 / 0)
    user.key("Ctrl+Q")
    assert (user.window.isVisible(), user.window.closed) == (True, False)
    assert "ZeroDivisionError" in user.window.toast.text()
    caplog.clear()


EDIT_THEN_SIGNAL = """
import os, signal, sys, gradlab, gradlab.cli
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
app = QApplication([])
# A shell starts background jobs with Ctrl+C ignored.
signal.signal(signal.SIGINT, signal.default_int_handler)

def edit():
    (session,) = [window.session for window in app.topLevelWidgets() if hasattr(window, "session")]
    session.edit({{"points": session.scene.data.without([0])}})
    os.kill(os.getpid(), {number})

QTimer.singleShot(0, edit)
try:
    {call}
except KeyboardInterrupt:
    print("interrupted")
"""


@pytest.mark.thorough
@pytest.mark.skipif(sys.platform == "win32", reason="there a signal is a kill")
@pytest.mark.parametrize(
    ("number", "call", "ending", "left"),
    [
        (signal.SIGTERM, "gradlab.cli.main([])", (-signal.SIGTERM, ""), 49),
        (signal.SIGINT, "gradlab.show([1, 2, 3], [2, 4, 7])", (0, "interrupted\n"), 2),
    ],
)
def test_a_signal_ends_gradlab_and_keeps_the_last_edit(launch, tmp_path, number, call, ending, left):
    code = EDIT_THEN_SIGNAL.format(number=int(number), call=call)
    home = os.environ | {"GRADLAB_HOME": str(tmp_path / "home")}
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, env=home, timeout=60)
    assert (done.returncode, done.stdout) == ending
    assert len(launch()[0].scene.data) == left


@pytest.mark.thorough
def test_the_second_of_two_windows_does_not_erase_the_firsts_save(launch, mine, answers, replies, tmp_path):
    (first,), (second,) = launch(mine), launch(mine)
    for user, count in ((first, 1), (second, 2)):
        user.activate()
        add_points(user, count)
        user.key("Ctrl+S")
    assert "changed elsewhere" in replies.questions[0]
    replies.queued.append("Save as…")
    answers.append(tmp_path / "other.gradlab")
    second.activate()
    second.key("Ctrl+S")
    assert [len(load_scene(path).data) for path in (mine, tmp_path / "other.gradlab")] == [51, 52]


@pytest.mark.thorough
def test_a_scene_whose_file_has_gone_is_unsaved(launch, mine, replies):
    (user,) = launch(mine)
    mine.unlink()
    replies.queued.append(Answer.Save)
    assert user.window.close()
    assert len(load_scene(mine).data) == 50


@pytest.mark.thorough
@pytest.mark.qt_log_ignore("Could not remove our own lock file", extend=True)
@pytest.mark.skipif(sys.platform == "win32", reason="there a folder with an open lock cannot be removed")
def test_autosave_remakes_its_folder_and_says_when_it_works_again(user, crash, tmp_path):
    folder = tmp_path / "home" / "autosave"
    add_points(user, 1)
    user.wait_for_autosave()
    shutil.rmtree(folder)
    folder.write_text("in the way")
    user.key("A")
    user.wait_until(lambda: "Autosave is not working" in user.window.toast.text())
    folder.unlink()
    user.wait_until(lambda: "working again" in user.window.toast.text())
    user.key("A")
    assert len(crash(user)[0].scene.data) == 53


@pytest.mark.thorough
def test_a_copy_that_cannot_be_read_is_kept(launch, tmp_path):
    folder = tmp_path / "home" / "autosave"
    folder.mkdir(parents=True)
    (folder / "dead.json").write_text(
        '{"format": "gradlab-recovery", "version": 1, "snapshot": {"kind": "eval", "fields": {}}}'
    )
    (user,) = launch()
    assert "cannot be read" in user.window.toast.text()
    assert len(list(folder.glob("damaged-*/dead.json"))) == 1


def test_the_copy_that_version_0_1_left_comes_back(launch, tmp_path):
    (tmp_path / "home" / "autosave").mkdir(parents=True)
    save_scene(
        scene_of("line", points=points([1, 2], [3, 4])), tmp_path / "home" / "autosave" / "dead.gradlab"
    )
    assert launch()[0].scene.data.y.tolist() == [3, 4]


@pytest.mark.thorough
def test_a_scene_larger_than_any_table_is_saved_and_opened(tmp_path):
    wide = scene_of(
        "line", steps=0, points=points(np.random.default_rng(0).random((54_000, 50)), np.zeros(54_000))
    )
    save_scene(replace(wide, solver="exact"), tmp_path / "wide.gradlab")
    assert (tmp_path / "wide.gradlab").stat().st_size > 50e6
    assert load_scene(tmp_path / "wide.gradlab").data.x.shape == (54_000, 50)


class Slow:
    """Stands in for making a long file."""

    def __init__(self):
        self.may_finish, self.ended = threading.Event(), threading.Event()

    def __call__(self, *arguments):
        try:
            while not self.may_finish.wait(0.005):
                pause(0.4)
            return b"made"
        finally:
            self.ended.set()


@pytest.fixture
def exporting(user, answers, tmp_path, monkeypatch):
    monkeypatch.setattr(exporter, "history_csv", slow := Slow())
    answers.append(tmp_path / "run.csv")
    user.trigger("Run as CSV…")
    yield slow
    slow.may_finish.set()


def test_an_export_shows_progress_lets_open_by_and_cancels(user, exporting, mine, tmp_path):
    user.window.opening.open(mine)
    user.wait_until(lambda: user.window.workspace.scene.file and user.window.job_list.isVisible())
    (row,) = user.window.job_list.rows.values()
    assert row.bar.value() == 40
    user.click(row.cancel)
    assert exporting.ended.wait(30)
    assert not (tmp_path / "run.csv").exists()
    assert not user.window.job_list.isVisible()


def test_quitting_waits_for_an_export(user, exporting, tmp_path):
    when_asked(lambda dialog: dialog.cancel.click(), Waiting)
    assert not user.window.close()
    when_asked(lambda dialog: exporting.may_finish.set(), Waiting)
    assert user.window.close()
    assert (tmp_path / "run.csv").read_text() == "made"


def test_an_export_can_be_given_up_so_as_to_quit(user, exporting, tmp_path):
    when_asked(lambda dialog: dialog.give_up.click(), Waiting)
    assert user.window.close()
    assert exporting.ended.wait(30)
    assert not (tmp_path / "run.csv").exists()


@pytest.mark.thorough
def test_a_cancelled_save_keeps_the_old_file_and_stops_a_quit(launch, mine, replies, monkeypatch):
    (user,) = launch(mine)
    add_points(user, 1)
    monkeypatch.setattr(saving.scenes, "scene_to_bytes", slow := Slow())
    replies.queued.append(Answer.Save)
    when_asked(lambda dialog: dialog.cancel.click(), Waiting)
    assert not user.window.close()
    assert slow.ended.wait(30)
    assert len(load_scene(mine).data) == 50


@pytest.mark.thorough
def test_a_drag_that_never_ends_does_not_stop_autosave(user, crash):
    user.press(user.plot("fit"), user.pixel("fit", 0.1, 4.5))
    assert (user.session.dragging, len(user.scene.data)) == (True, 51)
    user.wait_for_autosave()
    user.release(user.plot("fit"), user.pixel("fit", 0.1, 4.5))
    assert len(crash(user)[0].scene.data) == 51


@pytest.mark.thorough
@pytest.mark.parametrize("part", ["slider", "plot"])
@pytest.mark.parametrize("interruption", ["hidden", "disabled", "question"])
def test_a_drag_ends_when_its_release_can_no_longer_come(user, part, interruption):
    widget = user.control("model.degree").slider if part == "slider" else user.plot("fit")
    user.press(widget)
    assert user.session.dragging
    if interruption == "hidden":
        widget.parentWidget().hide()
    elif interruption == "disabled":
        widget.setEnabled(False)
    else:
        when_asked(lambda box: box.accept(), QMessageBox)
        QMessageBox.information(user.window, "", "")
    assert not user.session.dragging
    user.release(user.window)


def test_own_points_that_were_held_out_are_asked_about_once_fresh_ones_replace_them(user, replies):
    add_points(user)
    user.set({"split": (0.45, 0.45, 0)})
    user.set({"fresh": 20})
    replies.queued.append(Answer.Discard)
    user.key("Ctrl+N")
    assert "is now only in Undo" in replies.questions[1]


def test_pinned_runs_are_work(user, replies):
    user.key("Ctrl+P", "Ctrl+N")
    assert (replies.questions, len(user.scene.kept)) == (["The scene has unsaved changes."], 1)


@pytest.mark.thorough
def test_save_keeps_a_table_that_is_not_on_screen_and_points_to_the_export(user, answers, tmp_path):
    user.set({"data": Dataset([[1], [2]], [50, 70], ("hours",), "exam_mark", title="exam.csv")})
    user.choose(user.window.sidebar.data.chooser, "moons")
    answers += [
        own := tmp_path / "own.gradlab",
        copy := tmp_path / "copy.gradlab",
        tmp_path / "my.gradlesson",
    ]
    user.key("Ctrl+S")
    assert "“exam.csv”, which is not on screen" in user.window.toast.text()
    user.command("Scene to hand on…")
    user.command("Add this scene to my lesson")
    user.key("Ctrl+S")
    paths = own, copy, tmp_path / "my.gradlesson"
    assert ["exam_mark" in path.read_text("utf-8") for path in paths] == [True, False, False]
