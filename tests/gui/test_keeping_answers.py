"""A student's work outlasts crashes, second windows and new editions, and is never replaced by older work."""

import shutil
from pathlib import Path

import pytest

from gradlab.study.lessons.lesson import Lesson
from tests.gui.asking import Answer
from tests.homework import EDITIONS, question, written

FIXTURES = Path(__file__).parents[1] / "fixtures"


def answer_field(user, title="Why"):
    user.activate()
    user.go_to(title)
    return user.window.stage.lesson.answer


def answer(user, text, title="Why"):
    user.write(answer_field(user, title), text)
    user.wait_for_answers()


def answer_to(user, title="Why"):
    return answer_field(user, title).toPlainText()


def solve(user):
    user.go_to("Hurry up")
    user.type("descent.eta", "0.7")
    user.wait_for_answers()


@pytest.mark.thorough
def test_after_a_crash_the_lesson_opens_in_the_window_that_has_its_answers(launch, tmp_path):
    (user,) = launch(path := written(tmp_path, "first"))
    answer(user, "old")
    user.window.shut_down()
    (user,) = launch(path)
    answer(user, " and new")
    assert user.window.close()
    assert answer_to(*launch(path)) == "old and new"


@pytest.mark.thorough
def test_an_untouched_window_that_is_closed_last_erases_nothing(launch, tmp_path):
    (first,) = launch(path := written(tmp_path, "first"))
    answer(first, "A start.")
    (idle,) = launch(path)
    answer(first, " An essay.")
    solve(first)
    assert first.window.close()
    assert idle.window.close()
    (user,) = launch(path)
    assert answer_to(user) == "A start. An essay."
    user.go_to("Hurry up")
    assert "Solved!" in user.said


@pytest.mark.thorough
def test_a_window_shows_what_was_written_in_another(launch, tmp_path):
    (first,), (second,) = (launch(written(tmp_path, name)) for name in ("first", "reworded"))
    answer(first, "one")
    second.activate()
    second.wait_for_answers()
    answer(second, " two")
    first.activate()
    first.wait_for_answers()
    assert answer_to(first) == "one two"


@pytest.mark.thorough
def test_answers_written_without_sight_of_each_other_are_both_kept(launch, tmp_path):
    (first,), (second,) = (launch(written(tmp_path, "first")) for _ in range(2))
    for user, text in ((first, "one"), (second, "two")):
        user.window.player.progress.answers[1] = text
    assert first.window.close()
    assert second.window.close()
    assert answer_to(*launch(written(tmp_path, "first"))).split() == ["one", "two"]


@pytest.mark.thorough
def test_a_later_failure_elsewhere_does_not_unsolve_a_challenge(launch, tmp_path):
    (first,), (second,) = (launch(written(tmp_path, "first")) for _ in range(2))
    first.activate()
    solve(first)
    second.activate()
    second.go_to("Hurry up")
    second.type("descent.eta", "0.01")
    second.wait_for_answers()
    assert "Solved earlier" in second.said
    assert second.window.player.progress.homework("").entries[2].attempt.scene.descent.eta == 0.7


@pytest.mark.thorough
@pytest.mark.parametrize("edition", list(EDITIONS)[1:])
def test_answers_follow_their_tasks_into_a_new_edition(launch, tmp_path, edition):
    (user,) = launch(written(tmp_path, "first"))
    answer(user, "because")
    answer(user, "far", "How")
    solve(user)
    assert user.window.close()
    (user,) = launch(written(tmp_path, edition))
    entries = user.window.player.progress.homework("").entries
    answers = {entry.title["en"]: entry.answer for entry in entries if entry.answer}
    assert answers == {"Why": "because", "How": "far"}
    assert len(user.window.player.progress.solved) == 1


@pytest.mark.thorough
def test_another_question_on_the_same_scene_gets_an_answer_of_its_own(launch, tmp_path):
    weeks = [Lesson({"en": f"Week {k}"}, (question("Why", f"Question {k}?"),)) for k in (1, 2)]
    for week, text in zip(weeks, ("one", "two"), strict=True):
        (user,) = launch(written(tmp_path, "week", week))
        assert answer_to(user) == ""
        answer(user, text)
    assert answer_to(*launch(written(tmp_path, "week", weeks[0]))) == "one"


@pytest.mark.thorough
def test_starting_afresh_forgets_the_work_of_every_edition(launch, replies, tmp_path):
    (user,) = launch(written(tmp_path, "first"))
    answer(user, "because")
    (user,) = launch(written(tmp_path, "retitled"))
    replies.queued.append(Answer.Discard)
    user.command("Start the lesson afresh")
    user.wait_for_answers()
    assert answer_to(user) == answer_to(*launch(written(tmp_path, "first"))) == ""


@pytest.mark.thorough
@pytest.mark.parametrize("edition", ["first", "retitled and longer"])
def test_answers_that_version_0_2_0_stored_are_found(launch, tmp_path, edition):
    (folder := tmp_path / "home" / "answers").mkdir(parents=True)
    shutil.copy(FIXTURES / "version-1.gradanswers", folder / "0123456789abcdef0123.gradanswers")
    (user,) = launch(written(tmp_path, edition))
    assert (answer_to(user), answer_to(user, "How")) == ("because", "far")
    user.go_to("Hurry up")
    assert (user.scene.descent.eta, "Solved!" in user.said) == (0.7, True)


@pytest.mark.thorough
def test_a_recovery_copy_of_version_0_2_0_comes_back_and_its_answers_are_kept(launch, tmp_path):
    shutil.copytree(FIXTURES / "recovery-1", tmp_path / "home" / "autosave")
    (user,) = launch()
    user.wait_for_answers()
    assert answer_to(user) == "because"
    assert answer_to(*launch(written(tmp_path, "retitled"))) == "because"


@pytest.mark.parametrize("make", ["frozen fit", "formula"])
def test_quitting_asks_about_a_frozen_fit_or_a_typed_formula(user, replies, make):
    if make == "frozen fit":
        user.key("F")
    else:
        user.choose(user.window.sidebar.data.chooser, "function")
        assert list(user.window.workspace.unsaved()) == []
        user.set({"recipe.formula": "x^3"})
    assert not user.window.close()
    assert "unsaved changes" in replies.questions[0]


@pytest.mark.thorough
def test_an_answer_can_be_undone_after_a_visit_to_another_step(launch, tmp_path):
    (user,) = launch(written(tmp_path, "first"))
    answer(user, "a paragraph")
    user.key("Ctrl+A", "X")
    user.go_to("How")
    user.click(answer_field(user).viewport())
    user.key("Ctrl+Z")
    assert user.window.player.progress.answers[1] == "a paragraph"
