"""What is kept of each lesson from one run of gradlab to the next: the place, the
attempts and the answers.
"""

import hashlib
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from gradlab.core.limits import MAX_DOCUMENT_BYTES
from gradlab.files.disk import read_bytes, write_atomically
from gradlab.files.homework import SUFFIX, homework_from_bytes, homework_to_bytes
from gradlab.gui.documents.document import File
from gradlab.gui.documents.progress import Progress
from gradlab.gui.state.preferences import Preferences
from gradlab.study.lessons.homework import Homework, fingerprint, matched
from gradlab.text.refusals import Refusal


def _key(progress: Progress) -> str:
    """It outlasts a change in the steps' words, and tells a student's copy from the lecturer's."""
    lesson = progress.lesson
    outline = sorted(lesson.title.items()), [(fingerprint(step), len(step.beats)) for step in lesson.steps]
    return hashlib.sha256(repr(outline).encode()).hexdigest()[:20]


class Bookmarks:
    def __init__(self, preferences: Preferences) -> None:
        self._preferences = preferences

    def _path(self, progress: Progress) -> Path:
        return self._preferences.folder / "answers" / (_key(progress) + SUFFIX)

    def place(self, progress: Progress) -> tuple[int, int]:
        """The step, and the clicks made in it."""
        key, steps = _key(progress), progress.lesson.steps
        index = min(max(self._preferences.integer(f"{key}/step", 0), 0), len(steps) - 1)
        return index, min(max(self._preferences.integer(f"{key}/click", 0), 0), len(steps[index].beats))

    def homework(self, progress: Progress) -> tuple[Homework, File] | None:
        """A file that cannot be read is set aside, and refused."""
        path = self._path(progress)
        if not path.is_file():
            return None
        content = read_bytes(path, MAX_DOCUMENT_BYTES)
        try:
            return homework_from_bytes(content), File.of(path, content)
        except Refusal as refusal:
            write_atomically(aside := path.with_suffix(".damaged"), content)
            path.unlink()
            raise Refusal(f"{aside}: {refusal}") from refusal

    def keep(self, progress: Progress) -> None:
        """What another window has kept stays, for each task that this one has left alone."""
        key, homework = _key(progress), progress.homework("")
        self._preferences.remember(f"{key}/step", progress.index)
        self._preferences.remember(f"{key}/click", len(progress.work.clicks))
        if not (homework.begun or progress.answers):
            return
        kept = self.homework(progress)
        earlier = matched(kept[0], progress.lesson, progress.tasks) if kept else {}
        entries = (
            entry if entry.attempt or k in progress.answers else earlier.get(k, entry)
            for k, entry in zip(progress.tasks.values(), homework.entries, strict=True)
        )
        with suppress(OSError):
            self._path(progress).parent.mkdir(parents=True, exist_ok=True)
        write_atomically(self._path(progress), homework_to_bytes(replace(homework, entries=tuple(entries))))

    def forget(self, progress: Progress) -> None:
        self._preferences.remember(f"{_key(progress)}/step", 0)
        self._preferences.remember(f"{_key(progress)}/click", 0)
        self._path(progress).unlink(missing_ok=True)
