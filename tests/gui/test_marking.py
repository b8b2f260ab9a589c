"""Marks are for work, and a lecturer gets them without a terminal."""

import csv
import io
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from gradlab.files.homework import homework_to_bytes
from gradlab.files.lessons import lesson_from_bytes, openable_bytes
from gradlab.gui.dialogs import questions
from gradlab.study.lessons.goal import Attempt
from gradlab.study.lessons.homework import Homework, blank_entry, tasks
from gradlab.study.lessons.lesson import Concealment
from tests.homework import HOMEWORK, HURRY, written

PRESS_END = b"""format = "gradlab-lesson"
version = 2
[[step]]
set = { descent.eta = 0.01 }
goal = { conditions = [{ figure = "J", at_most = 0.2 }], free = ["descent.eta"] }
[[step.then]]
set = { descent.eta = 0.6 }
playhead = 20
"""


@pytest.mark.thorough
def test_undo_never_brings_back_a_solution_that_was_shown(user):
    player = user.open_lesson("challenges")
    for index, step in enumerate(player.lesson.steps):
        player.go_to(index)
        user.key("PgDown", "PgUp", "Ctrl+Z", "Ctrl+Shift+Z")
        assert user.scene == step.scene
    assert not player.progress.homework("").begun


def test_a_shown_solution_leaves_the_students_own_undo_alone(user):
    user.open_lesson("challenges")
    user.go_to("Hurry up")
    for eta in ("0.2", "0.3"):
        user.type("descent.eta", eta)
    user.key("PgDown", "Ctrl+Z", "PgUp")
    assert user.scene.descent.eta == 0.3
    user.key("Ctrl+Z")
    assert user.scene.descent.eta == 0.2


def test_a_challenge_takes_no_named_learning_rate(user):
    user.open_lesson("challenges")
    user.go_to("Hurry up")
    user.type("descent.eta", "best")
    assert (user.scene.descent.eta, user.window.toast.text()) == (0.1, "Type η as a number here.")
    user.set({"descent.eta": "best"})
    assert "as a number" in user.said
    assert "as a number" in HURRY.goal.shortfall(HURRY.scene, Attempt(user.scene))


def test_a_students_copy_has_no_editor_and_no_way_off_the_script(launch, tmp_path):
    (user,) = launch(written(tmp_path, "first"))
    user.go_to("Why")
    user.key("O")
    assert (user.frame.concealed, user.window.player.off_script) == (Concealment.OUTCOME, False)
    for command in ("Edit the lesson…", "Add this scene to my lesson"):
        user.command(command)
        assert user.window.authoring.editor is None
        assert "student's copy" in user.window.toast.text()


def test_homework_from_before_copies_were_labelled_stays_concealed_off_the_script(user):
    user.window.player.start(replace(HOMEWORK, steps=(replace(HOMEWORK.steps[1], beats=()),)))
    user.key("O")
    assert (user.frame.concealed, user.window.player.off_script) == (Concealment.OUTCOME, True)


def test_the_editor_tries_pressing_end(user):
    user.window.workspace.draft.revise(lesson_from_bytes(PRESS_END))
    user.command("Edit the lesson…")
    editor = user.window.authoring.editor
    user.click(editor.tabs.buttons["goal"])
    assert "Pressing End" in editor.goal.status.text()
    dialog = user.hand_out()
    assert "Slide 1: Pressing End" in dialog.warnings.text()
    dialog.reject()


@pytest.mark.parametrize(("version", "hides_contours"), [(1, True), (2, False)])
def test_conceal_hides_what_it_hid_in_its_own_version(user, version, hides_contours):
    text = f'format = "gradlab-lesson"\nversion = {version}\n[[step]]\nconceal = true\nask = "Where?"'
    user.window.player.start(lesson_from_bytes(openable_bytes(lesson_from_bytes(text.encode()))))
    user.settle()
    assert user.plot("fit").figure.layers["points"]
    assert ("contours" not in user.plot("surface").figure.layers) == hides_contours


@pytest.mark.thorough
def test_a_formula_that_is_nested_too_deeply_is_refused(user):
    user.command("Add this scene to my lesson")
    editor = user.window.authoring.editor
    for depth, complaint in ((6, ""), (25, "This formula is nested too deeply. The limit is 8 levels.")):
        editor.words.fields["text"].setPlainText("$" + r"\frac{1}{" * depth + "x" + "}" * depth + "$")
        assert editor.problem.text() == complaint


def hand_in_folder(folder, students):
    folder.mkdir()
    for k in range(students):
        why, how, hurry = (blank_entry(key, HOMEWORK.steps[index]) for key, index in tasks(HOMEWORK).items())
        attempt = Attempt(HURRY.scene.edit({"descent.eta": 0.7 if k % 2 else 0.2}))
        entries = replace(why, answer=f"<b>{k}</b>; it falls"), how, replace(hurry, attempt=attempt)
        homework = Homework(f"Student {k}", HOMEWORK.title, entries)
        (folder / f"{k:03}.gradanswers").write_bytes(homework_to_bytes(homework))
    (folder / "notes.docx").write_bytes(b"PK")


@pytest.fixture
def marks(user, answers, monkeypatch, tmp_path):
    """Opens the table for a folder of so many students' answers."""

    def open_table(students):
        hand_in_folder(folder := tmp_path / "handed in", students)
        (own := tmp_path / "own.gradlesson").write_bytes(openable_bytes(HOMEWORK))
        answers.append(own)
        monkeypatch.setattr(questions, "ask_folder", lambda *arguments: folder)
        user.window.teaching.mark()
        return user.window.teaching.tables[-1]

    return open_table


@pytest.mark.parametrize(
    ("language", "delimiter", "solved"), [("English", ",", "solved"), ("Italiano", ";", "risolte")]
)
def test_a_folder_of_answers_becomes_a_spreadsheet(
    user, marks, answers, tmp_path, language, delimiter, solved
):
    user.command(language)
    dialog = marks(4)
    user.settle()
    assert [dialog.table.item(row, 4).text() for row in range(4)] == ["✗", "✓", "✗", "✓"]
    answers.append(out := tmp_path / "marks.csv")
    user.click(dialog.save)
    rows = list(csv.DictReader(io.StringIO(out.read_text("utf-8-sig")), delimiter=delimiter))
    assert [row[solved] for row in rows] == ["0", "1", "0", "1", ""]
    assert "<b>3</b>; it falls" in rows[3].values()


@pytest.mark.thorough
def test_a_row_shows_its_written_answers_and_opens_its_scenes(user, marks):
    dialog = marks(2)
    user.settle()
    place = dialog.table.visualItemRect(dialog.table.item(1, 0)).center()
    user.click(dialog.table.viewport(), place)
    assert "2. Why\n<b>1</b>; it falls" in dialog.answers.toPlainText()
    QTest.mouseDClick(dialog.table.viewport(), Qt.MouseButton.LeftButton, pos=place)
    user.go_to("Hurry up")
    assert (user.scene.descent.eta, "Solved!" in user.said) == (0.7, True)


@pytest.mark.thorough
def test_cancel_stops_the_marking_and_says_so(user, marks):
    dialog = marks(150)
    user.click(dialog.cancel)
    assert dialog.table.rowCount() < 150
    assert "cancelled" in dialog.status.text()
