"""What the challenges say, checked on the numbers of the very click that says it."""

from pytest import approx

from gradlab.files.lessons import load_lesson, shipped_path
from gradlab.study.lessons.figures import Moment
from gradlab.study.lessons.homework import tasks
from gradlab.study.solve import solve
from tests.makers import old_lesson_path
from tests.study.lessons.clicks import STEPS, at, figures


def test_no_challenge_has_an_easy_way_out():
    beat = STEPS["challenges", "Beat the cubic"]
    assert not beat.goal.met(
        beat.scene, Moment(solve(beat.scene.edit({"model.degree": 3, "model.ridge": 0.0012})))
    )
    circles = STEPS["challenges", "Round up the circles"].scene.edit({"steps": 0})
    accuracies = [Moment(solve(circles.edit({"model.degree": d}))).figure("accuracy") for d in range(9)]
    assert [accuracy >= 90 for accuracy in accuracies] == [False] * 2 + [True] * 7
    assert all(step.hint and step.reason for (name, _), step in STEPS.items() if name == "challenges")


def test_the_solutions_beat_what_is_drawn_beside_them():
    assert figures("challenges", "Hurry up", "steps") == [1093, 150]
    assert figures("challenges", "Tune the momentum", "steps") == [284, 46]
    scene = at("challenges", "Beat the cubic").result.scene
    assert Moment(solve(scene.edit({"model.degree": 3}))).figure("validation") == approx(0.095, abs=5e-4)
    wild, tamed = figures("challenges", "Beat the cubic", "validation")
    assert tamed < 0.075 < 1000 < wild


def test_answers_to_the_released_challenges_still_belong_to_the_same_tasks():
    released, shipped = (load_lesson(path("challenges")) for path in (old_lesson_path, shipped_path))
    assert tasks(released) == tasks(shipped)
    assert released.title == shipped.title
    assert [step.goal for step in released.steps] == [step.goal for step in shipped.steps]


def test_the_marked_goal_is_the_goal_that_is_checked():
    for title in ("Hurry up", "Tune the momentum"):
        step = STEPS["challenges", title]
        assert step.scene.display.deadline == step.goal.conditions[0].at_most
        assert at("challenges", title).result.run.tolerance == 1e-6


def test_the_moved_point_narrows_the_parabola():
    before, after = figures("challenges", "Sabotage", "L")
    assert before < 2 / 0.75 < after


def test_with_one_feature_whitening_does_no_more_than_standardising():
    scene = STEPS["challenges", "Hole in one"].scene
    for scaling in ("standard", "whiten"):
        moment = Moment(solve(scene.edit({"model.scaling": scaling})))
        assert [moment.figure("L"), moment.figure("mu")] == approx([2, 2])
