"""Homework: the student's copy of a lesson, what the student hands in, and its marks."""

import hashlib
from collections import Counter
from dataclasses import dataclass, field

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
    """What a student did about one task. `task` is its key.

    The `title` and the `question` tell apart tasks that are set on the same scene.
    """

    task: str
    title: Words
    attempt: Attempt | None = None
    answer: str = ""
    question: Words = field(default_factory=dict)


@dataclass(frozen=True)
class Homework:
    """It has an entry for each task of the lesson, and does not say which are solved."""

    student: str
    lesson: Words
    entries: tuple[Entry, ...]

    @property
    def begun(self) -> bool:
        return any(entry.attempt or entry.answer.strip() for entry in self.entries)


def question_of(step: Step) -> Words:
    """A challenge asks its question in its text."""
    return step.ask or step.text


def blank_entry(key: str, step: Step) -> Entry:
    return Entry(key, step.title, question=question_of(step))


def fingerprint(step: Step) -> str:
    """Of its points and settings, in single precision, in which all computers agree.

    Answers that were handed in depend on it. Defaults are left out, so that a new setting changes nothing.
    """
    if step.fingerprint:
        return step.fingerprint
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


def _scene_of(task: str) -> str:
    """A task's key without its count among the tasks on the same scene."""
    return task.rpartition("-")[0]


def _alike(one: Words, other: Words) -> bool:
    """Whether two texts are the same in some language."""
    return bool(set(one.values()) & set(other.values()) - {""})


def matched(homework: Homework, lesson: Lesson, keys: dict[str, int]) -> dict[int, Entry]:
    """Return each entry by the place of its task in the lesson, whose `tasks` are the `keys`.

    Two lessons often ask different things about one scene, so the scene alone is not enough. Either the
    question has the same words, or the lesson is the same one, perhaps reworded.
    """
    same_title = homework.lesson == lesson.title or _alike(homework.lesson, lesson.title)
    same_tasks = {entry.task for entry in homework.entries} == set(keys)
    # Version 1 of the answers has no questions to compare.
    has_questions = any(entry.question for entry in homework.entries)
    several_scenes = len(set(map(_scene_of, keys))) > 1
    same_lesson = same_title or (same_tasks and (several_scenes or not has_questions))

    def by_question_and_title(entry: Entry, step: Step) -> bool:
        return by_question(entry, step) and entry.title == step.title

    def by_question(entry: Entry, step: Step) -> bool:
        return _alike(entry.question, question_of(step))

    def by_title(entry: Entry, step: Step) -> bool:
        # Once another task has been recognised by its words, a title is enough for this one.
        return bool(same_lesson or found or not has_questions) and _alike(entry.title, step.title)

    def by_order(entry: Entry, step: Step) -> bool:
        return same_lesson

    found: dict[int, Entry] = {}
    left = list(homework.entries)
    for belongs in (by_question_and_title, by_question, by_title, by_order):
        for key, index in keys.items():
            on_its_scene = (entry for entry in left if _scene_of(entry.task) == _scene_of(key))
            entry = next((entry for entry in on_its_scene if belongs(entry, lesson.steps[index])), None)
            if entry and index not in found:
                found[index] = entry
                left.remove(entry)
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
class Grade:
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

    def marks(self, homework: Homework) -> dict[int, Grade]:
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


def _mark(step: Step, entry: Entry | None) -> Grade:
    if entry is None:
        return Grade(False if step.goal else None, remark=tr("The student's copy did not have this task."))
    if not step.goal:
        return Grade(None, entry.answer)
    shortfall = (
        step.goal.shortfall(step.scene, entry.attempt)
        if entry.attempt
        else tr("The scene was left as it was.")
    )
    return Grade(shortfall is None, entry.answer, shortfall or "")
