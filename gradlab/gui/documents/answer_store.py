"""A student's work on each task, kept from one run of gradlab to the next.

Each part of each task has a file of its own, so two windows never write over each other's tasks. The work
is found again by its task, whichever edition of the lesson it was done in.
"""

import hashlib
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from itertools import takewhile
from pathlib import Path

from PySide6.QtCore import QLockFile

from gradlab.core.data.dataset import Dataset
from gradlab.core.limits import MAX_DOCUMENT_BYTES
from gradlab.files.disk import read_bytes, write_atomically
from gradlab.files.homework import SUFFIX, homework_from_bytes, homework_to_bytes
from gradlab.gui.documents.document import File
from gradlab.study.lessons.goal import Attempt
from gradlab.study.lessons.homework import LONGEST_ANSWER, Entry, Homework, blank_entry, matched, tasks
from gradlab.study.lessons.lesson import Lesson
from gradlab.text.refusals import Refusal

# The written answer, the latest attempt at a challenge, and an attempt that solved it.
ANSWER, ATTEMPT, SOLUTION = PARTS = "answer", "attempt", "solution"

_PATIENCE_MILLISECONDS = 2000
_TICK_NANOSECONDS = 1000

# A task's place in the lesson, and one of the parts.
Part = tuple[int, str]
Work = str | Attempt | None


@dataclass(frozen=True)
class Kept:
    """One part as it is on disk. `time` is when it was written, in nanoseconds."""

    work: Work = None
    time: int = 0


@dataclass
class Exchange:
    """What came of bringing a window and the disk up to date with each other."""

    kept: dict[Part, Kept] = field(default_factory=dict)
    # Work from elsewhere, which the window should now show.
    arrived: dict[Part, Work] = field(default_factory=dict)
    # The files that now hold the points of an attempt.
    points: list[tuple[File, Dataset]] = field(default_factory=list)
    unreadable: list[str] = field(default_factory=list)
    unwritten: str = ""


def _together(theirs: str, mine: str) -> str:
    """Return an answer that loses neither of two that were written without sight of each other."""
    if theirs.strip() in mine:
        return mine
    # The whole words with which both begin are kept once.
    pairs = zip(*(re.findall(r"\s*\S+", text) for text in (theirs, mine)), strict=False)
    shared = "".join(word for word, _ in takewhile(lambda pair: pair[0] == pair[1], pairs))
    added = mine[len(shared) :].lstrip()
    return theirs if added.strip() in theirs else f"{theirs}\n\n{added}"[:LONGEST_ANSWER]


def _work_in(entry: Entry, part: str) -> Work:
    return entry.answer if part == ANSWER else entry.attempt


class AnswerStore:
    """For one lesson, and one thread at a time."""

    def __init__(self, folder: Path, lesson: Lesson) -> None:
        self._folder = folder
        self._lesson = lesson
        self._tasks = tasks(lesson)
        # Each file is read again only when it has changed.
        self._read: dict[Path, tuple[int, File | None, dict[Part, Work]]] = {}

    def exchange(self, own: dict[Part, Work], known: dict[Part, Kept]) -> Exchange:
        """Write what the window has changed, and fetch what has changed elsewhere.

        `own` is the window's work, and `known` is what it last read or wrote.
        """
        if not (own or self._folder.exists()):
            return Exchange()
        with self._alone():
            return self._exchange(own, known)

    @contextmanager
    def _alone(self) -> Iterator[None]:
        """No other window may write between this one's reading and its writing."""
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
        lock = QLockFile(str(self._folder / "lock"))
        # Without the lock it is still better to write than to lose the work.
        lock.tryLock(_PATIENCE_MILLISECONDS)
        try:
            yield
        finally:
            lock.unlock()

    def _exchange(self, own: dict[Part, Work], known: dict[Part, Kept]) -> Exchange:
        done = Exchange()
        stored = self._newest(done)
        for part in {*own, *stored}:
            before = known.get(part, Kept())
            theirs, file = stored.get(part, (before, None))
            changed_elsewhere = theirs.time > before.time
            if part in own and (own[part] or None) != (before.work or None):
                work = own[part]
                if changed_elsewhere and isinstance(theirs.work, str) and isinstance(work, str):
                    work = done.arrived[part] = _together(theirs.work, work)
                self._write(part, work, theirs.time, done)
            elif changed_elsewhere:
                done.kept[part] = theirs
                done.arrived[part] = theirs.work
                if file and isinstance(theirs.work, Attempt):
                    done.points.append((file, theirs.work.scene.data))
        return done

    def forget(self) -> None:
        """Write each part as empty, so that an older edition's work does not come back."""
        done = Exchange()
        with self._alone():
            for part, (kept, _) in self._newest(done).items():
                self._write(part, "" if part[1] == ANSWER else None, kept.time, done)

    def _newest(self, done: Exchange) -> dict[Part, tuple[Kept, File | None]]:
        newest: dict[Part, tuple[Kept, File | None]] = {}
        for time, file, parts in sorted(self._files(done), key=lambda read: read[0]):
            newest |= {part: (Kept(work, time), file) for part, work in parts.items()}
        return newest

    def _files(self, done: Exchange) -> Iterator[tuple[int, File | None, dict[Part, Work]]]:
        for path in self._folder.glob("*" + SUFFIX):
            try:
                time = path.stat().st_mtime_ns
                if path not in self._read or self._read[path][0] != time:
                    self._read[path] = time, *self._parts_in(path)
                yield self._read[path]
            except FileNotFoundError:
                continue
            except (OSError, Refusal) as error:
                # It is set aside, so that it is neither reported again nor written over.
                aside = path.with_suffix(".damaged")
                with suppress(OSError):
                    path.replace(aside)
                done.unreadable.append(f"{aside}: {error}")

    def _parts_in(self, path: Path) -> tuple[File | None, dict[Part, Work]]:
        named = path.stem.split(".")
        # Most files are about other lessons, and their names say so.
        if len(named) == 3 and not any(named[0].rpartition("-")[0] in key for key in self._tasks):
            return None, {}
        content = read_bytes(path, MAX_DOCUMENT_BYTES)
        parts: dict[Part, Work] = {}
        for index, entry in matched(homework_from_bytes(content), self._lesson, self._tasks).items():
            if len(named) == 3:
                task, _, part = named
                if entry.task == task:
                    parts[index, part] = _work_in(entry, part)
                continue
            # gradlab 0.2.0 kept a whole lesson in one file, with one attempt that may be a solution.
            parts |= {(index, part): work for part in PARTS if (work := _work_in(entry, part))}
        return File.of(path, content), parts

    def _write(self, part: Part, work: Work, after: int, done: Exchange) -> None:
        """The file lists the lesson's other tasks too, because they help to recognise a later edition."""
        index, name = part
        entries = {k: blank_entry(key, self._lesson.steps[k]) for key, k in self._tasks.items()}
        entry = entries[index]
        entries[index] = (
            replace(entry, answer=work) if isinstance(work, str) else replace(entry, attempt=work)
        )
        wording = [sorted(words.items()) for words in (self._lesson.title, entry.title, entry.question)]
        edition = hashlib.sha256(ascii(wording).encode()).hexdigest()[:12]
        path = self._folder / f"{entry.task}.{edition}.{name}{SUFFIX}"
        content = homework_to_bytes(Homework("", self._lesson.title, tuple(entries.values())))
        try:
            write_atomically(path, content)
            if path.stat().st_mtime_ns <= after:
                # The clock is coarse or has been put back, and this work is still the newer.
                os.utime(path, ns=(after + _TICK_NANOSECONDS,) * 2)
            time = path.stat().st_mtime_ns
        except (OSError, Refusal) as error:
            done.unwritten = str(error)
            return
        file = File.of(path, content)
        self._read[path] = time, file, {part: work}
        done.kept[part] = Kept(work, time)
        if isinstance(work, Attempt):
            done.points.append((file, work.scene.data))
