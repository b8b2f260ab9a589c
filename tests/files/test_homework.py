"""Markup, recorded edits, the student's copy and marking."""

import csv
import io
import json
from dataclasses import replace
from itertools import pairwise

import numpy as np
import pytest

from gradlab.cli import main
from gradlab.core.data.dataset import Role
from gradlab.files.catalogue import choosing
from gradlab.files.homework import homework_from_bytes, homework_to_bytes
from gradlab.files.lesson_edits import applied, scenes_of
from gradlab.files.lessons import SHIPPED, lesson_from_bytes, load_lesson, openable_bytes, shipped_path
from gradlab.files.recording import edits_between
from gradlab.files.scenes import scene_to_text
from gradlab.files.spoilers import given_away
from gradlab.files.student_copy import student_copy
from gradlab.study.freezing import freezing
from gradlab.study.lessons import homework
from gradlab.study.lessons.figure_names import FIGURE_NAMES
from gradlab.study.lessons.figures import FIGURES, WITHOUT_A_RUN, Moment
from gradlab.study.lessons.goal import Attempt, Condition, Goal
from gradlab.study.lessons.homework import Entry, Homework, Marker, tasks
from gradlab.study.lessons.lesson import Beat, Lesson, Step
from gradlab.study.lessons.markup import Block, Span, blocks, escaped
from gradlab.study.scene.moves import layering
from gradlab.study.solve import solve
from tests.makers import scene_of

CHALLENGES = load_lesson(shipped_path("challenges"))


def spans(text):
    return [span for block in blocks(text) for span in block.spans]


@pytest.mark.parametrize(
    "text",
    [
        "costs $5 and $10",
        "$1,000–$2,000",
        "5$ e 10$",
        "5 $ e 10 $",
        "only $5",
        "w* and J*",
        "2*x*y",
        "a * b * c",
        "<b>x</b>",
    ],
)
def test_what_is_not_markup_stays_text(text):
    assert spans(text) == [Span(text)]


@pytest.mark.parametrize(
    "text", ["$2/L$", r"\(2/L\)", "$ 2/L $", "$$2/L$$", r"\[ 2/L \]", "for $5, $2/L$", "3 $2/L$"]
)
def test_every_way_of_writing_a_formula(text):
    assert [span.text for span in spans(text) if span.tex] == ["2/L"]


def test_emphasis_and_lists():
    assert spans("**a $w^*$ *b* c** *d*") == [
        Span("a ", bold=True),
        Span("w^*", True, True),
        Span(" ", bold=True),
        Span("b", bold=True, italic=True),
        Span(" c", bold=True),
        Span(" "),
        Span("d", italic=True),
    ]
    assert [(b.marker, b.spans[0].text.strip()) for b in blocks("So:\n- one\n* two\n3. three")] == [
        ("", "So:"),
        ("•", "one"),
        ("•", "two"),
        ("3.", "three"),
    ]
    assert blocks(r"a \[x\] b")[1] == Block((Span("x", True),), displayed=True)


def test_escaped_text_is_shown_as_it_is():
    text = r"**a** $x$ {{J}} \(y\) \\"
    assert {(span.tex, span.bold) for span in spans(escaped(text))} == {(False, False)}
    assert "".join(span.text for span in spans(escaped(text))) == text


def through_a_file(before, edits):
    step = lesson_from_bytes(openable_bytes(Lesson({}, (Step(before, beats=(Beat(edits=edits),)),)))).steps[0]
    return scene_to_text(applied(step.scene, step.beats[0].edits))


@pytest.mark.parametrize(
    ("change", "names"),
    [
        (lambda s: {"descent.eta": 0.2}, ["descent.eta"]),
        (lambda s: {"descent.optimiser": "adam"}, ["descent.optimiser"]),
        (lambda s: {"recipe.noise": 0.7, "test.revealed": True}, ["recipe.noise", "test.revealed"]),
        (lambda s: {"points": s.data.moving(2, np.ones(1), 3).adding(np.ones((1, 1)), [2])}, ["move", "add"]),
        (lambda s: {"pins": [s.descent], "start": [[1, 2]]}, ["pins", "start"]),
        (lambda s: layering(s, (3,)), ["model.scaling", "model.hidden", "descent.eta", "display.loss"]),
        (lambda s: choosing("anscombe-2"), ["scene"]),
        (lambda s: {"points": s.data.without(np.array([0]))}, ["scene"]),
        (freezing, ["scene"]),
    ],
)
def test_a_recorded_click_gives_the_very_scene_with_few_edits(change, names):
    before = scene_of("sine", steps=5)
    edits = edits_between(before, after := before.edit(change(before)))
    assert list(edits) == names
    assert through_a_file(before, edits) == scene_to_text(after)


@pytest.mark.parametrize("name", SHIPPED)
def test_every_shipped_click_can_be_recorded_and_every_step_has_notes(name):
    for step in load_lesson(shipped_path(name)).steps:
        scenes = scenes_of(step)
        for before, after in pairwise(scenes):
            assert scene_to_text(applied(before, edits_between(before, after))) == scene_to_text(after)
        assert set(step.notes) == {"en", "it"}


@pytest.mark.parametrize("data", ["lecture-sine", "overlapping"])
def test_the_figures_that_marking_takes_without_a_run_are_the_same_with_one(data):
    scene = scene_of(data, test__revealed=True, steps=50)
    without, with_a_run = Moment(solve(scene.edit({"steps": 0}))), Moment(solve(scene), 50)
    assert [without.figure(name) for name in WITHOUT_A_RUN] == [
        with_a_run.figure(name) for name in WITHOUT_A_RUN
    ]
    assert set(FIGURE_NAMES) == set(FIGURES)


def solutions(student="A", lesson=CHALLENGES):
    entries = (
        Entry(key, step.title, Attempt(scenes_of(step)[1], step.playhead))
        for key, index in tasks(lesson).items()
        if (step := lesson.steps[index])
    )
    return Homework(student, lesson.title, tuple(entries))


def test_marking_outlasts_rewording_and_reordering_and_uses_the_lecturers_goal():
    homework = homework_from_bytes(homework_to_bytes(solutions()))
    assert [mark.solved for mark in Marker(CHALLENGES).marks(homework).values()] == [True] * 10
    first, second = CHALLENGES.steps[:2]
    harder = replace(second.goal, conditions=(replace(second.goal.conditions[0], at_most=20),))
    changed = replace(CHALLENGES, steps=(replace(second, goal=harder, text={}), replace(first, title={})))
    marks = Marker(changed).marks(homework)
    assert [(mark.solved, mark.remark) for mark in marks.values()] == [
        (False, "Steps to reach w*: at most 20; it is 150."),
        (True, ""),
    ]


def test_questions_on_one_scene_keep_their_answers_when_they_change_places():
    one, two = (Step(scene_of("line"), {"en": title}, ask={"en": "?"}) for title in ("One", "Two"))
    lesson = Lesson({}, (one, two))
    entries = tuple(
        Entry(key, step.title, answer=step.title["en"])
        for key, step in zip(tasks(lesson), (one, two), strict=True)
    )
    marks = Marker(Lesson({}, (two, one))).marks(Homework("A", {}, entries))
    assert [mark.answer for mark in marks.values()] == ["Two", "One"]


def test_easier_points_earn_nothing():
    beat_the_cubic, sabotage = CHALLENGES.steps[5], CHALLENGES.steps[2]
    data = beat_the_cubic.scene.data
    flattered = replace(data, y=np.where(data.roles, 0.0, data.y))
    cheat = beat_the_cubic.scene.edit({"points": flattered, "model.ridge": 1e5})
    assert "held-out" in beat_the_cubic.goal.shortfall(beat_the_cubic.scene, Attempt(cheat))
    stretched = sabotage.scene.edit({"points": replace(sabotage.scene.data, x=2 * sabotage.scene.data.x)})
    assert "lets you move" in sabotage.goal.shortfall(sabotage.scene, Attempt(stretched))


def test_each_file_gets_a_row_whatever_is_in_it(tmp_path, capsysbinary):
    good = homework_to_bytes(replace(own := solutions("-1"), entries=own.entries[:2]))
    foreign = Homework("B", {"en": "Other"}, (Entry("goal-0-1", {}),))
    contents = {
        "a": good,
        "b": good[:500],
        "c": homework_to_bytes(foreign),
        "d": scene_to_text(scene_of("line")).encode(),
        "e": b"\xff\x00",
        "f": json.dumps(json.loads(good) | {"student": ["x"]}).encode(),
    }
    for name, content in contents.items():
        (tmp_path / f"{name}.gradanswers").write_bytes(content)
    assert main(["mark", "challenges", str(tmp_path), str(tmp_path / "absent")]) == 0
    out, progress = capsysbinary.readouterr()
    rows = list(csv.DictReader(io.StringIO(out.decode("utf-8-sig"))))
    assert [(row["student"], row["solved"]) for row in rows] == [
        ("'-1", "2"),
        ("", ""),
        ("B", ""),
        *[("", "")] * 4,
    ]
    causes = [
        "did not have",
        "damaged",
        "another lesson",
        "not a file of",
        "damaged",
        "student",
        "Cannot read",
    ]
    assert all(cause in row["remarks"] for cause, row in zip(causes, rows, strict=True))
    assert b"Marked 7 of 7" in progress


def test_a_students_copy_has_no_answers_solutions_or_notes(tmp_path):
    for name in ("b", "challenges"):
        lesson, out = load_lesson(shipped_path(name)), tmp_path / "copy.gradlesson"
        assert main(["export", name, str(out), "--student"]) == 0
        for own, copied in zip(lesson.steps, load_lesson(out).steps, strict=True):
            assert (copied.notes, copied.reason, copied.hint, copied.goal) == ({}, {}, own.hint, own.goal)
            assert len(copied.beats) == (0 if (own.ask and not own.guess) or own.goal else len(own.beats))
        assert tasks(student_copy(lesson)) == tasks(load_lesson(out)) == tasks(lesson)


def test_a_step_that_starts_from_a_solution_is_pointed_out():
    hurry = CHALLENGES.steps[1]
    assert given_away(CHALLENGES) == ""
    assert "Slide 2 shows the solution of slide 1" in given_away(
        Lesson({}, (hurry, Step(scenes_of(hurry)[1])))
    )
    longer = Step(scenes_of(hurry)[1].edit({"steps": 500}))
    assert "Slide 2 shows the solution of slide 1" in given_away(Lesson({}, (hurry, longer)))


def test_the_key_of_a_task_outlasts_a_new_setting(monkeypatch):
    """Answers that were handed in carry these keys."""
    step = Step(scene_of("lecture-line", model__degree=2, descent__eta=0.1))
    assert homework.fingerprint(step) == "1cbda0dde74c69c3"
    monkeypatch.setattr(homework, "FIXED", (*homework.FIXED, "folds"))
    assert homework.fingerprint(step) == "1cbda0dde74c69c3"


@pytest.mark.parametrize("role", list(Role))
@pytest.mark.parametrize("with_a_training_point", [False, True])
def test_a_move_that_a_goal_allows_cannot_be_spent_on_a_held_out_point(role, with_a_training_point):
    given = scene_of("lecture-sine", test__revealed=True, steps=0)
    roles = np.resize(np.array(list(Role), np.int8), len(given.data.y))
    given = given.edit({"points": replace(given.data, roles=roles)})
    rows = [given.data.rows(role)[0]]
    if with_a_training_point:
        rows.append(given.data.training[-1])
    data = given.data
    for row in rows:
        data = data.moving(row, data.x[row], data.y[row] + 1)
    moved = given.edit({"points": data})
    # The condition always holds, so only the rules can stand in the way.
    goal = Goal((Condition("validation", at_least=0),), moves=len(rows))
    allowed = role == Role.TRAINING
    assert goal.met(given, Moment(solve(moved))) == allowed
    refusal = None if allowed else "This challenge does not allow moving held-out points."
    assert goal.shortfall(given, Attempt(moved)) == refusal
