"""One piece of homework, and the editions in which a lecturer might reissue it."""

from dataclasses import replace

from gradlab.files.lessons import load_lesson, openable_bytes, shipped_path
from gradlab.files.student_copy import student_copy
from gradlab.study.lessons.lesson import Beat, Concealment, Lesson, Step
from tests.makers import scene_of


def question(title, words):
    scene = scene_of("lecture-line")
    return Step(scene, {"en": title}, ask={"en": words}, conceal=Concealment.OUTCOME, beats=(Beat(),))


def challenge(title):
    steps = load_lesson(shipped_path("challenges")).steps
    return next(step for step in steps if step.title["en"] == title)


WHY, HOW = question("Why", "Why does it fall?"), question("How", "How far does it fall?")
HURRY = challenge("Hurry up")
INTRODUCTION = Step(scene_of("sine"), {"en": "Welcome"})
HOMEWORK = Lesson({"en": "Week 1"}, (INTRODUCTION, WHY, HOW, HURRY))
EDITIONS = {
    "first": HOMEWORK,
    "reworded": replace(HOMEWORK, steps=(INTRODUCTION, replace(WHY, ask={"en": "Why is that?"}), HOW, HURRY)),
    "retitled": replace(HOMEWORK, title={"en": "First week"}),
    "one more click": replace(HOMEWORK, steps=(replace(INTRODUCTION, beats=(Beat(),)), WHY, HOW, HURRY)),
    "retitled and longer": Lesson({"en": "Week one"}, (question("When", "When?"), HURRY, HOW, WHY)),
}


def written(folder, name, lesson=None):
    """The path of a student's copy."""
    path = folder / f"{name}.gradlesson"
    path.write_bytes(openable_bytes(student_copy(lesson or EDITIONS[name])))
    return path
