"""A lesson as it is handed on: without what it does not show, and for students without its answers."""

from collections.abc import Callable
from dataclasses import replace
from itertools import pairwise

import numpy as np

from gradlab.core.data.dataset import Role
from gradlab.files.handing_on import to_hand_on, with_only_its_own_points
from gradlab.files.lesson_edits import scenes_of
from gradlab.files.recording import edits_between
from gradlab.study.lessons.homework import fingerprint
from gradlab.study.lessons.lesson import Lesson, Step
from gradlab.study.scene.scene import Scene


def without_unseen_points(lesson: Lesson) -> Lesson:
    """Return the lesson without the sets of points that it never shows. A test set stays, to be revealed."""
    steps = tuple(_trimmed(step, with_only_its_own_points) for step in lesson.steps)
    return lesson if steps == lesson.steps else replace(lesson, steps=steps)


def student_copy(lesson: Lesson) -> Lesson:
    """Return the lesson without its notes, answers and solutions, or any points that it does not show."""
    return study_copy(replace(lesson, steps=tuple(map(_unanswered, lesson.steps))))


def study_copy(lesson: Lesson) -> Lesson:
    """Return the lesson for reading at home. It keeps its answers, and loses the lecturer's notes."""
    return Lesson(lesson.title, tuple(map(_for_students, lesson.steps)), for_students=True)


def page_copy(lesson: Lesson) -> Lesson:
    """Return the most that a web page may hold, which is the study copy without the challenges' solutions."""
    steps = tuple(_unanswered(step) if step.goal else step for step in lesson.steps)
    return study_copy(replace(lesson, steps=steps))


def _unanswered(step: Step) -> Step:
    """A prediction is no task, so it keeps the clicks that show how close the guess was."""
    return replace(step, reason={}, beats=() if step.is_task else step.beats)


def _for_students(step: Step) -> Step:
    return _with_only_shown_points(replace(step, notes={}))


def _with_only_shown_points(step: Step) -> Step:
    needs_test_points = step.goal and step.goal.needs_test_points
    return _trimmed(step, with_only_its_own_points if needs_test_points else to_hand_on)


def _trimmed(step: Step, trim: Callable[[Scene], Scene]) -> Step:
    """Return the step with `trim` applied to its scene, and to the scene after each of its clicks."""
    whole = scenes_of(step)
    trimmed = [trim(scene) for scene in whole]
    if trimmed == whole:
        return step
    beats = []
    for beat, (before, after) in zip(step.beats, pairwise(trimmed), strict=True):
        beats.append(replace(beat, edits=edits_between(before, after)))
    shorter = replace(step, scene=trimmed[0], beats=tuple(beats))
    if len(shorter.scene.data) == len(step.scene.data):
        return shorter
    return replace(
        shorter, select=_row_among_the_rest(step), fingerprint=fingerprint(step) if step.is_task else ""
    )


def _row_among_the_rest(step: Step) -> int | None:
    """Return the selected row's place once the test rows are gone."""
    roles = step.scene.data.roles
    if step.select is None or roles[step.select] == Role.TEST:
        return None
    return int(np.count_nonzero(roles[: step.select] != Role.TEST))
