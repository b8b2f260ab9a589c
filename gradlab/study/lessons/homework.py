"""Homework: the student's copy of a lesson, what the student hands in, and its marks."""

import hashlib
from collections import Counter
from dataclasses import dataclass, replace

import numpy as np

from gradlab.study.lessons.goal import FIXED, Attempt
from gradlab.study.lessons.lesson import Lesson, Step, Words, in_language
from gradlab.study.lessons.markup import escaped
from gradlab.study.scene.scene import Scene
from gradlab.text.language import tr
from gradlab.text.refusals import Refusal

LONGEST_NAME, LONGEST_ANSWER = 200, 20_000


@dataclass(frozen=True)
class Entry:
    """What a student did about one task. `task` is its key, and `title` is only for showing."""

    task: str
    title: Words
    attempt: Attempt | None = None
    answer: str = ""


@dataclass(frozen=True)
class Homework:
    """It has an entry for each task of the lesson, and does not say which are solved."""

    student: str
    lesson: Words
    entries: tuple[Entry, ...]

    @property
    def begun(self) -> bool:
        return any(entry.attempt or entry.answer.strip() for entry in self.entries)


def student_copy(lesson: Lesson) -> Lesson:
    """Without notes, and without the clicks and reasons that answer a question or solve a challenge."""
    steps = (
        replace(step, notes={}, reason={}, beats=() if step.is_task else step.beats) for step in lesson.steps
    )
    return replace(lesson, steps=tuple(steps))


def fingerprint(step: Step) -> str:
    """Of its points and settings, in single precision, in which all computers agree.

    Answers that were handed in depend on it. Defaults are left out, so that a new setting changes nothing.
    """
    data, usual = step.scene.data, Scene(*step.scene.data_sets)
    settings = {
        p: step.scene.value(p)
        for p in sorted(FIXED)
        if p != "start" and step.scene.value(p) != usual.value(p)
    }
    numbers = np.concatenate([data.x.ravel(), data.y, np.ravel([*map(sum, step.scene.start)])])
    with np.errstate(over="ignore"):
        rounded = numbers.astype("<f4").tobytes()
    # 1 and 1.0 are the same setting.
    plain = {path: float(value) if isinstance(value, int) else value for path, value in settings.items()}
    return hashlib.sha256(rounded + repr(plain).encode()).hexdigest()[:16]


def tasks(lesson: Lesson) -> dict[str, int]:
    """Each question's and challenge's place, by a key that outlasts rewording, reordering and a new goal."""
    seen, found = Counter[str](), {}
    for index, step in enumerate(lesson.steps):
        if step.is_task:
            key = ("goal-" if step.goal else "question-") + fingerprint(step)
            seen[key] += 1
            found[f"{key}-{seen[key]}"] = index
    return found


def matched(homework: Homework, lesson: Lesson, keys: dict[str, int]) -> dict[int, Entry]:
    """Each entry by the place of its task.

    Empty unless it has just the lesson's tasks, or the lesson's title.
    """
    titled = homework.lesson == lesson.title or {*homework.lesson.values()} & {*lesson.title.values()}
    if not titled and {entry.task for entry in homework.entries} != set(keys):
        return {}
    found: dict[int, Entry] = {}
    left = list(homework.entries)
    # Tasks on the same scene are told apart by their titles, and failing that by their order.
    for by_title in (True, False):
        for key, index in keys.items():
            alike = (entry for entry in left if entry.task.rpartition("-")[0] == key.rpartition("-")[0])
            entry = next((e for e in alike if not by_title or e.title == lesson.steps[index].title), None)
            if entry and index not in found:
                found[index] = left.pop(left.index(entry))
    return found


def as_lesson(homework: Homework) -> Lesson:
    """To look at the scenes without the lesson that they were made for."""
    made = [entry for entry in homework.entries if entry.attempt]
    if not made:
        raise Refusal(tr("These answers hold no scene. Open their lesson first, and then this file."))
    steps = [
        Step(
            entry.attempt.scene,
            entry.title,
            {"en": escaped(entry.answer[:2000])},
            controls=("verdict",),
            playhead=entry.attempt.playhead,
            select=entry.attempt.select,
        )
        for entry in made
        if entry.attempt
    ]
    return Lesson(homework.lesson, tuple(steps))


@dataclass(frozen=True)
class Mark:
    """`solved` is None for a question, which only a person can mark."""

    solved: bool | None
    answer: str = ""
    remark: str = ""


class Marker:
    """Marks by the lecturer's own lesson."""

    def __init__(self, lesson: Lesson) -> None:
        self.lesson, self.tasks = lesson, tasks(lesson)
        if not self.tasks:
            raise Refusal(tr("This lesson has no question and no goal to mark."))

    def marks(self, homework: Homework) -> dict[int, Mark]:
        """By the place of each task."""
        if not (entries := matched(homework, self.lesson, self.tasks)):
            message = tr(
                "These are answers to another lesson, “{title}”, or to other scenes under that title."
            )
            raise Refusal(message.format(title=in_language(homework.lesson)))
        return {k: _mark(self.lesson.steps[k], entries.get(k)) for k in self.tasks.values()}

    def renamed(self, homework: Homework) -> str:
        if homework.lesson == self.lesson.title:
            return ""
        return tr("Its lesson was called “{title}”.").format(title=in_language(homework.lesson))


def _mark(step: Step, entry: Entry | None) -> Mark:
    if entry is None:
        return Mark(False if step.goal else None, remark=tr("The student's copy did not have this task."))
    if not step.goal:
        return Mark(None, entry.answer)
    shortfall = step.goal.shortfall(step.scene, entry.attempt) if entry.attempt else tr("Not attempted.")
    return Mark(shortfall is None, entry.answer, shortfall or "")
