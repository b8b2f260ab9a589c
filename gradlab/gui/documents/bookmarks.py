"""The place that was reached in each lesson, kept from one run of gradlab to the next."""

import hashlib

from gradlab.gui.documents.progress import Progress
from gradlab.gui.state.preferences import Preferences
from gradlab.study.lessons.homework import fingerprint


def _key(progress: Progress) -> str:
    """It outlasts a change in the steps' words, and tells a student's copy from the lecturer's."""
    lesson = progress.lesson
    outline = sorted(lesson.title.items()), [(fingerprint(step), len(step.beats)) for step in lesson.steps]
    return hashlib.sha256(repr(outline).encode()).hexdigest()[:20]


def place_in(progress: Progress, preferences: Preferences) -> tuple[int, int]:
    """Return the step at which the lesson was left, and the clicks made in it."""
    key = _key(progress)
    steps = progress.lesson.steps
    index = min(max(preferences.integer(f"{key}/step", 0), 0), len(steps) - 1)
    clicks = min(max(preferences.integer(f"{key}/click", 0), 0), len(steps[index].beats))
    return index, clicks


def keep_place(progress: Progress, preferences: Preferences, index: int, clicks: int) -> None:
    key = _key(progress)
    preferences.remember(f"{key}/step", index)
    preferences.remember(f"{key}/click", clicks)
