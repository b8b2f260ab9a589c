"""What is made to be handed on holds only what it shows, and bad input gets a message."""

import re
from dataclasses import replace
from xml.etree import ElementTree

import numpy as np
import pytest

from gradlab.cli import main
from gradlab.core.data.dataset import Dataset, Role
from gradlab.files.catalogue import choosing, opening_scene
from gradlab.files.homework import homework_from_bytes, homework_to_bytes
from gradlab.files.lesson_edits import scenes_of
from gradlab.files.lessons import lesson_from_bytes, openable_bytes
from gradlab.files.scenes import save_scene, scene_to_text
from gradlab.files.student_copy import student_copy
from gradlab.study.freezing import freezing
from gradlab.study.lessons.goal import Attempt, Condition, Goal
from gradlab.study.lessons.homework import Homework, Marker, blank_entry, tasks
from gradlab.study.lessons.lesson import Beat, Lesson, Step
from gradlab.text.refusals import Refusal

SECRET = "77.125"
ROLES = np.array([0, Role.TEST, 0, 0, 0, 0])
EXAM = Dataset(
    np.arange(6.0)[:, None], [50, float(SECRET), 61, 64, 70, 72], ("hours",), "exam_mark", roles=ROLES
)
ON_SCREEN = opening_scene().edit({"data": EXAM, "solver": "exact"})
BEHIND_MOONS = ON_SCREEN.edit(freezing(ON_SCREEN)).edit(choosing("moons"))


def copy_of(*steps):
    content = openable_bytes(student_copy(Lesson({}, steps)))
    return content.decode(), lesson_from_bytes(content)


def test_a_table_that_is_not_on_screen_is_in_no_copy_and_no_answer():
    whole_scene = Beat(edits={"scene": scene_to_text(BEHIND_MOONS.edit({"model.degree": 2}))})
    text, copy = copy_of(Step(BEHIND_MOONS, beats=(whole_scene,)))
    assert scenes_of(copy.steps[0])[1].model.degree == 2
    entry = replace(blank_entry("goal-0-1", Step(BEHIND_MOONS)), attempt=Attempt(BEHIND_MOONS))
    for content in (text, homework_to_bytes(Homework("A", {}, (entry,))).decode()):
        assert not any(word in content for word in ("exam_mark", "hours", SECRET))


@pytest.mark.parametrize(
    "edits",
    [{"test.revealed": True}, {"model.kind": "linear", "test.revealed": True}],
    ids=["reveal", "switch"],
)
def test_points_that_a_click_shows_stay(edits):
    first = BEHIND_MOONS if "model.kind" in edits else ON_SCREEN
    _, copy = copy_of(Step(first, beats=(Beat(edits=edits),)))
    assert scenes_of(copy.steps[0])[1].data.y.tolist() == EXAM.y.tolist()


def test_a_sealed_test_set_is_left_out_and_the_answers_are_still_marked():
    goal = Goal((Condition("degree", at_least=2),), free=("model.degree",))
    lesson = Lesson({}, (Step(ON_SCREEN, select=3, goal=goal),))
    text, copy = copy_of(*lesson.steps)
    (step,) = copy.steps
    assert SECRET not in text
    assert step.scene.data.y[step.select] == EXAM.y[3]
    (key,) = tasks(copy)
    entry = replace(blank_entry(key, step), attempt=Attempt(step.scene.edit({"model.degree": 2})))
    homework = homework_from_bytes(homework_to_bytes(Homework("A", {}, (entry,))))
    assert Marker(lesson).marks(homework)[0].solved


@pytest.mark.thorough
@pytest.mark.parametrize("suffix", [".gradlab", ".csv", ".py", ".svg"])
@pytest.mark.parametrize("scene", [ON_SCREEN, BEHIND_MOONS], ids=["sealed", "unseen"])
def test_no_export_of_a_scene_holds_what_it_does_not_show(qapp, tmp_path, scene, suffix):
    save_scene(scene.edit({"display.cards": ["fit", "points"], "steps": 5}), own := tmp_path / "own.gradlab")
    assert SECRET in own.read_text("utf-8")
    out = tmp_path / f"out{suffix}"
    assert main(["export", str(own), str(out)]) == 0
    text = out.read_text("utf-8")
    if suffix == ".svg":
        text = "".join(ElementTree.parse(out).getroot().itertext())
    assert SECRET[:5] not in text
    assert scene is ON_SCREEN or "exam_mark" not in text


def test_unused_columns_are_in_no_export(tmp_path):
    (table := tmp_path / "exam.csv").write_text("name,age,hours,mark\nAda,31,1,50\nBo,42,2,60\nCy,53,3,75\n")
    for suffix in (".gradlab", ".csv", ".py"):
        assert main(["export", str(table), str(out := tmp_path / f"out{suffix}"), "--x", "hours"]) == 0
        assert not {"Ada", "age"} & set(re.findall(r"\w+", out.read_text("utf-8")))


@pytest.mark.thorough
def test_a_control_character_in_a_name_gives_a_well_formed_picture(qapp, tmp_path):
    save_scene(
        ON_SCREEN.edit({"points": replace(EXAM, target="a\x01b\x1b")}), own := tmp_path / "own.gradlab"
    )
    assert main(["export", str(own), str(out := tmp_path / "out.svg")]) == 0
    assert "a?b?" in "".join(ElementTree.parse(out).getroot().itertext())


@pytest.mark.parametrize(
    ("field", "cause"),
    [
        ("goal = { conditions = [] }", "needs a condition"),
        ('goal = { conditions = [{ figure = "J" }] }', "needs at_least or at_most"),
        ('goal = { conditions = [{ figure = "J", at_most = 1' + "0" * 400 + " }] }", "must be a number"),
        ('set.freeze = "true"', "true or false"),
    ],
    ids=["no condition", "no bound", "400 digits", "freeze as text"],
)
def test_a_faulty_lesson_is_refused_by_its_cause(field, cause):
    with pytest.raises(Refusal, match=cause):
        lesson_from_bytes(f'format = "gradlab-lesson"\nversion = 2\n[[step]]\n{field}'.encode())


def test_a_dotless_i_and_a_flood_of_blank_lines_are_refused(tmp_path, capsys):
    (blank := tmp_path / "blank.csv").write_bytes(b"\n" * 45_000_000)
    for arguments, cause in (
        (["generate", "sın x", str(tmp_path / "o.gradlab")], "ı"),
        (["fit", str(blank)], "lines"),
    ):
        assert main(arguments) != 0
        assert cause in capsys.readouterr().err
