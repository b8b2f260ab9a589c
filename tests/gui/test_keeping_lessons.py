"""No path loses a lesson being written, or what was done in one being played."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest

from gradlab.files.lessons import load_lesson, openable_bytes, shipped_path
from gradlab.gui.export.offstage import handout
from gradlab.study.lessons.lesson import Beat, Lesson, Step
from tests.gui.asking import Answer
from tests.makers import everyday, old_lesson_path, scene_of

CONTROL = Qt.KeyboardModifier.ControlModifier


def editing(user, command):
    user.command(command)
    return user.window.authoring.editor


def press(editor, key):
    QTest.keyClick(editor.window().windowHandle(), key, CONTROL)


def show_step(user, editor):
    user.click(
        editor.outline.viewport(), editor.outline.visualItemRect(editor.outline.currentItem()).center()
    )


def draft(user):
    return user.window.workspace.draft.value


def playing(user, path):
    user.window.opening.open(path)
    user.settle()
    return user.window.player


def written(tmp_path, *steps):
    (tmp_path / "given.gradlesson").write_bytes(openable_bytes(Lesson({"en": "Given"}, steps)))
    return tmp_path / "given.gradlesson"


@pytest.mark.thorough
def test_showing_a_step_never_takes_the_draft_back(user, answers, tmp_path):
    editor = editing(user, "Add this scene to my lesson")
    QTest.keyClicks(editor.words.fields["text"], "old")
    show_step(user, editor)
    QTest.keyClicks(editor.words.fields["text"], " and new")
    user.click(editor.add)
    answers.append(tmp_path / "mine.gradlesson")
    user.click(editor.save)
    user.click(editor.shut)
    editor = editing(user, "Edit the lesson…")
    editor.outline.setCurrentRow(0)
    assert (len(draft(user).steps), editor.words.fields["text"].toPlainText()) == (2, "old and new")
    QTest.keyClicks(editor.words.fields["title"], "Later")
    press(editor, Qt.Key.Key_S)
    assert load_lesson(tmp_path / "mine.gradlesson").steps[0].title == {"en": "Later"}


@pytest.mark.thorough
def test_points_placed_in_a_step_stay_with_it_while_it_is_reworded(user):
    playing(user, old_lesson_path("a"))
    user.key("A")
    editor = editing(user, "Edit the lesson…")
    for points in (51, 52):
        QTest.keyClicks(editor.words.fields["title"], "!")
        show_step(user, editor)
        user.settle()
        assert len(user.scene.data.training) == points
        user.window.setFocus()
        user.key("A")
    assert sum("points of your own" in work.message for work in user.window.workspace.unsaved()) == 1


@pytest.mark.thorough
def test_remove_and_a_deleted_text_are_undone_in_both_languages(user):
    lesson = playing(user, old_lesson_path("a")).lesson
    editor = editing(user, "Edit the lesson…")
    user.click(editor.words.fields["text"].viewport())
    press(editor, Qt.Key.Key_A)
    QTest.keyClick(user.window.windowHandle(), Qt.Key.Key_Delete)
    assert draft(user).steps[0].text == {"en": "", "it": lesson.steps[0].text["it"]}
    assert editor.words.fields["text"].toPlainText() == ""
    user.click(editor.remove)
    assert len(draft(user).steps) == len(lesson.steps) - 1
    press(editor, Qt.Key.Key_Z)
    press(editor, Qt.Key.Key_Z)
    assert draft(user) == lesson
    assert editor.words.fields["text"].toPlainText() == lesson.steps[0].text["en"]


@pytest.mark.thorough
def test_typing_a_title_leaves_the_other_texts_alone(user, tmp_path):
    answer = {"en": "Two\u00a0lines,\n" + "long " * 500}
    playing(user, written(tmp_path, Step(scene_of("line"), ask={"en": "Why?"}, beats=(Beat(answer),))))
    editor = editing(user, "Edit the lesson…")
    QTest.keyClicks(editor.words.fields["title"], "Title")
    assert draft(user).steps[0].beats[0].text == answer
    user.click(editor.undo)
    assert draft(user).steps[0].title == {}


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("text", "complaint"), [("{{loss}}", "no figure “loss”"), ("word " * 900, "4500 char")]
)
def test_a_draft_with_a_mistake_outlives_a_crash_and_stops_a_quit(
    user, crash, answers, replies, tmp_path, text, complaint
):
    editing(user, "Add this scene to my lesson").words.fields["text"].insertPlainText(text)
    (user,) = crash(user)
    editor = user.window.authoring.editor
    assert (editor.isVisible(), editor.words.fields["text"].toPlainText()) == (True, text)
    assert complaint in editor.problem.text()
    replies.queued.append(Answer.Save)
    answers.append(tmp_path / "mine.gradlesson")
    assert not user.window.close()
    user.settle()
    assert user.window.toast.text().startswith("Not saved: Slide 1")


def test_taking_up_another_lesson_asks_about_the_draft(user, replies):
    editing(user, "Add this scene to my lesson")
    playing(user, old_lesson_path("b"))
    user.command("Edit the lesson…")
    assert (len(replies.questions), len(draft(user).steps)) == (1, 1)


@pytest.fixture
def lesson(tmp_path):
    clicks = (Beat({"en": "Bend"}, {"model.degree": 3}), Beat({"en": "Calm"}, {"model.ridge": 0.5}))
    scene = scene_of("lecture-line", steps=20)
    return written(tmp_path, Step(scene, {"en": "One"}, beats=clicks), Step(scene, {"en": "Two"}))


@pytest.mark.thorough
def test_a_step_keeps_what_was_done_in_it_until_it_is_restored(user, lesson):
    player = playing(user, lesson)
    user.key("A", "PgDown", "A", "PgDown", "PgDown")
    assert (player.index, len(user.scene.data)) == (1, 50)
    user.key("PgUp")
    assert (player.beat, len(user.scene.data), user.scene.model.ridge) == (2, 52, 0.5)
    user.key("PgUp", "PgUp")
    assert (len(user.scene.data), user.scene.model.degree, user.scene.model.ridge) == (52, 1, 0)
    user.key("PgDown", "Ctrl+L")
    playing(user, old_lesson_path("b"))
    playing(user, lesson)
    assert (player.beat, len(user.scene.data)) == (1, 52)
    user.key("R")
    assert (player.beat, len(user.scene.data), user.scene.model.degree) == (0, 50, 1)
    assert any("points of your own" in work.message for work in user.window.workspace.unsaved())
    user.key("Ctrl+Z")
    assert len(user.scene.data) == 52


@pytest.mark.thorough
def test_a_restart_comes_back_to_the_very_click(user, crash, lesson):
    user.key("A")
    playing(user, lesson)
    user.key("PgDown", "PgDown", "PgDown", "A", "A", "A", "PgUp", "PgUp", "A", "A")
    lesson.unlink()
    (user,) = crash(user)
    player = user.window.player
    assert (player.index, player.beat, len(user.scene.data), user.scene.model.degree) == (0, 1, 52, 3)
    assert user.window.stage.lesson.text.passages[-1][0] == "Bend"
    user.key("PgDown", "PgDown")
    assert len(user.scene.data) == 53
    user.key("Ctrl+L")
    assert len(user.scene.data) == 51


def test_quitting_asks_about_points_placed_in_a_lesson(user, lesson, answers, replies, tmp_path):
    playing(user, lesson)
    user.key("A", "PgDown", "Ctrl+L")
    replies.queued.append(Answer.Save)
    answers.append(tmp_path / "copy.gradlesson")
    assert user.window.close()
    steps = load_lesson(tmp_path / "copy.gradlesson").steps
    assert [(step.title["en"], len(step.scene.data)) for step in steps] == [
        ("One", 50),
        ("One (my points)", 51),
        ("Two", 50),
    ]


@pytest.mark.thorough
@pytest.mark.parametrize("name", everyday(["challenges"], also=["a", "b"]))
def test_merely_playing_a_lesson_is_no_work_to_ask_about(user, name, replies):
    player = playing(user, shipped_path(name))
    while not player.at_the_end:
        user.tap("PgDown")
    while player.index or player.beat:
        user.tap("PgUp")
    assert user.window.close()


def test_an_empty_formula_leaves_the_rest_of_the_text(user, tmp_path):
    step = Step(scene_of("line", steps=5), text={"en": "before $$ $$ between $ $ after"})
    lesson = playing(user, written(tmp_path, step)).lesson
    picture = user.window.stage.lesson.text.grab().toImage()
    assert len({picture.pixel(x, y) for x in range(200) for y in range(60)}) > 2
    assert handout(replace(lesson)).startswith(b"%PDF")


@pytest.mark.thorough
def test_a_handout_stops_while_a_page_is_still_being_computed(user):
    asked = []
    endless = scene_of("lecture-line", descent__eta=1e-9, steps=1_000_000, descent__optimiser="adam")
    handout(Lesson({}, (Step(endless),)), lambda share: asked.append(share) or len(asked) < 3)
    assert len(asked) == 3


@pytest.mark.thorough
def test_closing_one_window_just_after_an_edit_leaves_the_other_in_peace(launch, replies, qtbot):
    (first,), (second,) = launch(), launch()
    editing(first, "Add this scene to my lesson")
    replies.queued.append(Answer.Discard)
    assert first.window.close()
    qtbot.wait(300)
    second.command("Italiano")
    assert not second.window.toast.isVisible()


@pytest.mark.thorough
def test_a_lesson_of_ones_own_is_edited_in_its_file_and_the_screen_follows(user, tmp_path):
    path = written(tmp_path, Step(scene_of("lecture-line"), text={"en": "Text"}))
    player = playing(user, path)
    user.key("A")
    for words in ("Monday ", "Tuesday "):
        editor = editing(user, "Edit the lesson…")
        user.write(editor.words.fields["ask"], words)
        user.click(editor.save)
        user.click(editor.shut)
        user.activate()
    assert load_lesson(path).steps[0].ask == player.step.ask == {"en": "Monday Tuesday "}
    assert len(user.scene.data) == 51


@pytest.mark.thorough
def test_a_lesson_written_by_hand_is_not_saved_over_and_its_saved_edit_stays(user, answers, tmp_path):
    path = written(tmp_path, Step(scene_of("lecture-line")))
    path.write_bytes(b"# My remark\n" + path.read_bytes())
    playing(user, path)
    QTest.keyClicks(editing(user, "Edit the lesson…").words.fields["text"], "Monday")
    answers.append(tmp_path / "copy.gradlesson")
    assert user.window.saving.save(user.window.workspace.draft)
    assert editing(user, "Edit the lesson…").words.fields["text"].toPlainText() == "Monday"
    assert path.read_text("utf-8").startswith("# My remark")


def test_a_scene_is_added_to_the_lesson_on_screen_while_there_is_no_other_draft(user, tmp_path):
    playing(user, written(tmp_path, Step(scene_of("sine")), Step(scene_of("parabola"))))
    editing(user, "Add this scene to my lesson")
    assert len(draft(user).steps) == 3


def move_a_point(user, row):
    """Return the scene with the point in its new place."""
    before = user.scene.data
    place = user.pixel("fit", before.x[row, 0], before.y[row])
    user.drag(user.plot("fit"), place, place + QPointF(30, -60))
    assert user.scene.data.y[row] > before.y[row]
    return user.scene


def unsaved_points(user):
    """Return the heights of the points on each slide that Save would add to the lesson."""
    progress = user.window.player.progress
    (unsaved,) = progress.unsaved(user.window.workspace.shelf)
    (copy,) = unsaved.contents
    return [step.scene.data.y.tolist() for step in copy.steps if step not in progress.lesson.steps]


def test_a_point_moved_on_a_shown_solution_outlasts_going_back(user):
    player = user.open_lesson("challenges")
    workspace = user.window.workspace
    user.key("PgDown")
    solution = user.scene
    with_the_point = move_a_point(user, 2)
    assert list(player.progress.unsaved(workspace.shelf))
    user.key("PgUp")
    assert user.scene == player.step.scene
    assert list(player.progress.unsaved(workspace.shelf))
    user.key("PgDown")
    assert user.scene == solution
    user.key("Ctrl+Z")
    assert user.scene == with_the_point


@pytest.mark.thorough
@pytest.mark.parametrize("keys", [[], ["PgUp"], ["PgUp", "PgDown"]])
def test_points_moved_on_a_solution_outlast_a_crash_and_are_saved_once(user, crash, keys):
    user.open_lesson("challenges")
    user.key("PgDown")
    moved = move_a_point(user, 2).data.y.tolist()
    user.key(*keys)
    assert unsaved_points(user) == [moved]
    (user,) = crash(user)
    assert unsaved_points(user) == [moved]
    user.window.player.go_to(0)
    user.key("PgDown")
    assert unsaved_points(user) == [moved]
    user.key("Ctrl+Z")
    assert user.scene.data.y.tolist() == moved


@pytest.mark.thorough
def test_a_second_visit_to_a_solution_keeps_the_points_of_the_first_across_a_crash(user, crash):
    user.open_lesson("challenges")
    user.key("PgDown")
    first = move_a_point(user, 2).data.y.tolist()
    user.key("PgUp", "PgDown")
    (user,) = crash(user)
    second = move_a_point(user, 4).data.y.tolist()
    user.key("PgUp")
    assert unsaved_points(user) == [first, second]


@pytest.mark.thorough
def test_points_that_were_swept_off_a_solution_outlast_a_crash(user, crash):
    user.open_lesson("challenges")
    user.key("PgDown")
    moved = move_a_point(user, 2).data.y.tolist()
    user.set({"data": scene_of("parabola").data})
    (user,) = crash(user)
    assert unsaved_points(user) == [moved]


def test_the_picture_of_a_solution_that_was_just_left_does_not_solve_the_challenge(user):
    player = user.open_lesson("challenges")
    user.key("PgDown")
    player.back()
    assert not player.solved
    player.forward()
    assert (player.index, player.beat) == (0, 1)
