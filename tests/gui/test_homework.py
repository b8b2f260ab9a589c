"""A lesson is recorded with the mouse and the keys, presented, set as homework, solved and marked."""

import csv
import io
import json

import pytest
from PySide6.QtCore import QPointF
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QInputDialog

from gradlab.cli import main
from gradlab.files.lessons import load_lesson
from gradlab.study.lessons.goal import Condition, Goal
from gradlab.study.lessons.lesson import Beat
from tests.gui.asking import Answer, when_asked
from tests.gui.legibility import faults, written_by


def add_step(user, title, text):
    editor = user.window.authoring.editor
    user.click(editor.add) if editor else user.command("Add this scene to my lesson")
    editor = user.window.authoring.editor
    user.write(editor.words.fields["title"], title)
    user.write(editor.words.fields["text"], text)
    return editor


def record(user):
    editor = add_step(user, "Downhill", r"It costs $5 and $10, and \(J\) is **{{J}}**.")
    assert f"$5 and $10, and \\(J\\) is **{(user.scene.data.y**2).mean():.2f}**" in editor.preview.text
    user.write(editor.lesson_title, "Week 1")
    user.choose(user.window.transport.speed, 100)
    user.click(user.window.transport.play)
    user.wait_until(lambda: user.frame.step > 5)
    user.click(user.window.transport.play)
    stopped = user.frame.step
    user.click(editor.add_click)
    user.write(editor.click.fields["click"], "Down it goes.")

    add_step(user, "Too far", "A longer step.")
    user.write(editor.words.fields["ask"], "What happens at 0.9?")
    user.write(editor.words.fields["answer"], "It diverges.")
    user.type("descent.eta", "0.9")
    user.click(editor.add_click)

    user.type("descent.eta", "0.3")
    add_step(user, "One more point", "- first\n- second")
    user.click(editor.tabs.buttons["controls"])
    for name in ("tools", "model.degree"):
        user.click(editor.controls.boxes[name], QPointF(8, 8))
    assert editor.editing.step.controls == ("descent.eta", "verdict", "tools")
    user.click(editor.tabs.buttons["notes"])
    user.write(editor.notes.fields["notes"], "Ask who expected that.")
    user.click(user.plot("fit"), user.pixel("fit", 0.5, 1))
    user.click(editor.add_click)

    user.type("descent.eta", "0.1")
    add_step(user, "Hurry", "Get there sooner.")
    user.click(editor.tabs.buttons["goal"])
    user.type("descent.eta", "0.7")
    user.click(editor.goal.add)
    assert "No solution yet" in editor.goal.status.text()
    user.click(editor.goal.solve)
    assert editor.goal.status.text().startswith("✓")
    for bound, verdict in (("3", "misses the goal"), ("5000", "before the student"), ("200", "✓")):
        user.click(field := editor.goal.rows[0].bound)
        user.key("Ctrl+A")
        QTest.keyClicks(field, bound)
        user.key("Return")
        assert verdict in editor.goal.status.text()
    user.click(editor.tabs.buttons["words"])
    user.write(editor.words.fields["hint"], "Longer steps.")
    return stopped


def hand_in(user, answers, path, name):
    def sign(dialog):
        QTest.keyClicks(dialog.focusWidget(), name)
        dialog.accept()

    answers.append(path)
    when_asked(sign, QInputDialog)
    user.click(user.window.stage.lesson.hand_in)
    user.activate()


def marked(capsysbinary, *paths):
    assert main(["mark", *map(str, paths)]) == 0
    return list(csv.DictReader(io.StringIO(capsysbinary.readouterr().out.decode("utf-8-sig"))))


@pytest.mark.thorough
def test_from_recording_a_lesson_to_its_marks(launch, answers, replies, tmp_path, capsysbinary):
    (user,), own, copy = launch(), tmp_path / "own.gradlesson", tmp_path / "copy.gradlesson"
    stopped, player = record(user), user.window.player
    assert faults(user.window) == []
    assert not user.window.authoring.editor.geometry().intersects(user.window.stage.geometry())
    answers += [own, copy]
    user.key("Ctrl+S")
    user.click(user.hand_out().export)
    user.activate()
    assert load_lesson(own).steps[3].controls == ("descent.eta",)
    for secret in ("It diverges.", "Ask who", '"descent.eta" = 0.9', '"descent.eta" = 0.7'):
        assert (secret in own.read_text("utf-8"), secret in copy.read_text("utf-8")) == (True, False)

    outline = user.window.authoring.editor.outline
    outline.scrollToTop()
    user.click(outline.viewport(), outline.visualItemRect(outline.item(0)).center())
    user.key("F5", "PgDown")
    user.wait_until(lambda: not user.session.playback.playing)
    assert (user.frame.step, user.said.endswith("Down it goes.")) == (stopped, True)
    user.key("PgDown")
    assert user.verdict.headline == "Predict"
    user.key("PgDown")
    assert (user.verdict.headline, user.said.endswith("It diverges.")) == ("Diverges", True)
    user.key("PgDown", "PgDown")
    assert len(user.scene.data) == 51
    user.key("PgDown", "PgDown")
    assert (player.at_the_end, user.scene.descent.eta) == (True, 0.7)
    replies.queued.append(Answer.Discard)
    assert user.window.close()

    (student,), handed = launch(), tmp_path / "handed.gradanswers"
    student.window.opening.open(copy)
    student.settle()
    student.key("PgDown", "PgDown")
    student.write(student.window.stage.lesson.answer, "=It blows up, Anna said")
    student.key("PgDown", "PgDown", "PgDown")
    assert "at most 200 (now 1" in student.said
    assert written_by(student.control("descent.eta").slider)[0] == []
    student.type("descent.eta", "0.65")
    student.key("PgUp", "PgDown")
    assert "Solved!" in student.said
    student.type("descent.eta", "0.01")
    assert "Solved earlier" in student.said
    assert student.window.close()
    (student,) = launch()
    student.window.opening.open(copy)
    student.settle()
    hand_in(student, answers, handed, "+Rossi")
    assert "1 of 1. Questions answered: 1 of 1" in student.window.toast.text()

    def edited(name, change):
        document = json.loads(handed.read_text("utf-8"))
        settings = document["tasks"][1]["scene"]["settings"]
        settings["descent.eta"] = 0.1
        change(document["tasks"][1], settings)
        (tmp_path / name).write_text(json.dumps(document))
        return tmp_path / name

    flagged = edited("flag", lambda task, settings: task.update(solved=True))
    scaled = edited("scaled", lambda task, settings: settings.update({"model.scaling": "standard"}))
    honest, *cheats = marked(capsysbinary, own, handed, flagged, scaled)
    assert (honest["student"], honest["solved"], honest["goals"]) == ("'+Rossi", "1", "1")
    assert honest["step 2: Too far (answer)"] == "'=It blows up, Anna said"
    assert [(row["status"], row["solved"]) for row in cheats] == [("not marked", ""), ("marked", "0")]

    (lecturer,) = launch()
    for path in (handed, own, handed):
        lecturer.window.opening.open(path)
        lecturer.settle()
        assert "+Rossi" in lecturer.window.stage.lesson.place.text() or path == own
    assert lecturer.window.stage.lesson.answer.toPlainText() == "=It blows up, Anna said"
    lecturer.go_to("Hurry")
    assert (lecturer.scene.descent.eta, "Solved!" in lecturer.said) == (0.65, True)
    assert lecturer.window.close()


def test_going_back_shows_no_solution_and_a_shown_one_earns_nothing(user):
    player = user.open_lesson("challenges")
    user.go_to("Sabotage")
    user.key("PgUp")
    assert (player.beat, user.scene.descent.eta) == (0, 0.1)
    user.key("PgDown", "PgUp", "O")
    user.type("descent.eta", "0.7")
    user.key("O")
    assert not player.progress.homework("").begun


def test_answers_outlive_a_crash_and_a_full_disk(user, crash, replies, tmp_path):
    (tmp_path / "home" / "answers").write_text("in the way")
    user.open_lesson("challenges")
    user.go_to("Hurry up")
    user.type("descent.eta", "0.7")
    user.wait_until(lambda: "cannot be kept" in user.window.toast.text())
    user.key("R")
    (user,) = crash(user)
    assert "Solved earlier" in user.said
    assert not user.window.close()
    assert "would be lost" in replies.questions[-1]


@pytest.mark.parametrize(
    ("text", "marked_text", "complaint"),
    [
        ("so {{etaa}} is", "{{etaa}}", "Did you mean “eta”?"),
        (r"so $\etaa$ is", r"$\etaa$", r"\etaa is not known"),
        (r"so \(\frac{1}{\) is", r"\(\frac{1}{\)", "braces"),
        (r"so \[x is", r"\[", "never closed"),
        ("so $x = {{eta}}$", "$x = {{eta}}$", "outside a formula"),
    ],
)
def test_a_mistake_is_marked_where_it_is(user, text, marked_text, complaint):
    editor = add_step(user, "", "")
    (field := editor.words.fields["text"]).insertPlainText("🙂 " + text)
    assert [selection.cursor.selectedText() for selection in field.extraSelections()] == [marked_text]
    assert complaint in editor.problem.text()


@pytest.mark.thorough
@pytest.mark.parametrize("language", ["English", "Italiano"])
def test_every_page_of_the_editor_is_legible(user, language):
    user.open_lesson("challenges")
    user.command("Edit the lesson…")
    user.command(language)
    editor = user.window.authoring.editor
    for tab in editor.tabs.buttons.values():
        user.click(tab)
        assert faults(user.window) == []
    editor.outline.setFocus()
    user.key("Down")
    assert (editor.click.isVisible(), faults(user.window)) == (True, [])


@pytest.mark.thorough
def test_yesterdays_rehearsal_is_not_shown_to_the_class(launch):
    (user,) = launch()
    user.open_lesson("challenges")
    user.go_to("Hurry up")
    user.type("descent.eta", "0.7")
    assert user.window.close()
    (user,) = launch()
    user.open_lesson("challenges")
    assert "Solved earlier" in user.said
    user.key("F5")
    assert (user.scene.descent.eta, user.said.endswith("Not solved yet.")) == (0.1, True)


@pytest.mark.thorough
def test_the_editor_keeps_to_the_cards_and_says_what_is_not_recorded(user, replies, answers):
    for degree in (1, 2, 3):
        user.set({"model.degree": degree})
        editor = add_step(user, str(degree), "")
    user.key("F5", "PgUp", "Esc")
    assert (editor.editing.index, user.scene.model.degree, editor.words.isVisible()) == (1, 2, False)
    user.click(editor.remove)
    assert (editor.editing.step.title, user.scene.model.degree) == ({"en": "3"}, 3)
    user.key("PgUp")
    assert (editor.editing.index, user.scene.model.degree) == (0, 1)
    user.type("descent.eta", "0.7")
    user.wait_until(lambda: "not in the lesson" in editor.problem.text())
    user.click(editor.tabs.buttons["goal"])
    for button in (editor.goal.add, editor.goal.solve):
        user.click(button)
    user.wait_until(lambda: not editor.problem.text())
    user.click(editor.add)
    dialog = user.hand_out()
    assert "Slide 2 shows the solution of slide 1" in dialog.warnings.text()
    dialog.reject()
    user.open_old_lesson("a")
    assert user.window.authoring.editor is None


def test_points_that_a_saved_click_holds_are_not_asked_about(user, answers, tmp_path):
    editor = add_step(user, "One", "")
    user.key("PgUp")
    user.click(user.plot("fit"), user.pixel("fit", 0.5, 1))
    user.click(editor.add_click)
    answers.append(tmp_path / "mine.gradlesson")
    user.key("Ctrl+S")
    assert list(user.window.workspace.unsaved()) == []


def test_a_new_lesson_asks_about_the_last_one(user, replies):
    add_step(user, "One", "")
    for answer, steps in ((Answer.Cancel, 1), (Answer.Discard, 0)):
        replies.queued.append(answer)
        user.command("New lesson")
        assert user.window.authoring.editor.outline.count() == steps


def test_a_clicks_motion_and_a_goals_rules_are_set_by_hand(user):
    editor = add_step(user, "One", "")
    user.write(editor.words.fields["ask"], "?")
    user.click(editor.words.conceal, QPointF(8, 8))
    user.click(editor.add_click)
    user.choose(editor.click.motion, "play")
    user.click(editor.click.until)
    user.key("Ctrl+A", "4", "0", "Return")
    user.choose(editor.click.speed, 5)
    assert (editor.editing.step.conceal, editor.editing.click) == (False, Beat(playhead=0, play=5, until=40))
    add_step(user, "Two", "")
    user.click(editor.tabs.buttons["goal"])
    user.click(editor.goal.add)
    user.choose((row := editor.goal.rows[0]).figure, "J_start")
    user.choose(row.sense, 0)
    for box in (editor.goal.told, editor.goal.free["model.ridge"]):
        box.setFocus()
        user.key("Return")
    assert editor.editing.step.goal == Goal((Condition("J_start", at_least=13.8),), ("model.ridge",))
    user.click(row.remove)
    assert editor.editing.step.goal is None
