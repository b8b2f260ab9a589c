"""Keeps a window's answers and those on disk up to date with each other, as either changes."""

from functools import partial
from pathlib import Path
from weakref import WeakKeyDictionary

from PySide6.QtCore import QEvent, QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from gradlab.gui.documents.answer_store import SOLUTION, AnswerStore, Exchange, Kept, Part, Work
from gradlab.gui.documents.progress import Progress
from gradlab.gui.documents.workspace import Workspace
from gradlab.gui.jobs.file_jobs import Job
from gradlab.gui.state.session import Session
from gradlab.study.lessons.goal import Attempt
from gradlab.text.language import tr

_SOON_MILLISECONDS = 150


def _exchanged(
    store: AnswerStore, progress: Progress, own: dict[Part, Work], known: dict[Part, Kept]
) -> Exchange:
    """No file is believed about what it solves, because the goal may have changed since."""
    done = store.exchange(own, known)
    for (index, part), work in list(done.arrived.items()):
        if part == SOLUTION and isinstance(work, Attempt) and not progress.is_solved_by(index, work):
            del done.arrived[index, part]
    return done


class AnswerKeeper(QObject):
    """`arrived` comes with a lesson's progress when work from another window or run has joined it."""

    arrived = Signal(object)

    def __init__(self, window: QWidget, session: Session, workspace: Workspace, folder: Path) -> None:
        super().__init__(window)
        self._session = session
        self._workspace = workspace
        self._folder = folder
        self._stores: WeakKeyDictionary[Progress, AnswerStore] = WeakKeyDictionary()
        self._jobs: list[Job] = []
        self._failure = ""
        self.timer = QTimer(self, singleShot=True, interval=_SOON_MILLISECONDS)
        self.timer.timeout.connect(self._in_the_background)
        for signal in (session.edited, session.playback.toggled, workspace.changed):
            signal.connect(self._soon)
        session.closing.connect(self._stop)
        window.installEventFilter(self)
        self._soon()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # The student may have worked in another window meanwhile.
        if event.type() == QEvent.Type.WindowActivate:
            self._soon()
        return False

    def keep_now(self, progress: Progress) -> str:
        """Return why the work could not be kept, or "" once it has been."""
        if progress not in self._own_work:
            return ""
        self._finish_jobs()
        own = progress.parts()
        done = _exchanged(self._store(progress), progress, own, dict(progress.kept))
        self._take_in(progress, own, done)
        return done.unwritten

    def forget(self, progress: Progress) -> None:
        self._finish_jobs()
        self._store(progress).forget()

    @property
    def _own_work(self) -> list[Progress]:
        """A draft is not yet anyone's homework, and answers that were opened have their own file."""
        return [p for p in self._workspace.lessons if p.source and not p.opened and p.tasks]

    def _store(self, progress: Progress) -> AnswerStore:
        if progress not in self._stores:
            self._stores[progress] = AnswerStore(self._folder, progress.lesson)
        return self._stores[progress]

    def _soon(self) -> None:
        if self._own_work and not self.timer.isActive():
            self.timer.start()

    def _stop(self) -> None:
        self.timer.stop()
        self.timer.timeout.disconnect(self._in_the_background)

    def _finish_jobs(self) -> None:
        for job in self._jobs:
            job.finished(within_seconds=60)
            self._session.file_jobs.deliver(job)

    def _in_the_background(self) -> None:
        """A slow disk must not cost a frame."""
        jobs = self._session.file_jobs
        if self._session.dragging or any(job in jobs.running for job in self._jobs):
            self._soon()
            return
        self._jobs = []
        for progress in self._own_work:
            own = progress.parts()
            work = partial(_exchanged, self._store(progress), progress, own, dict(progress.kept))
            self._jobs.append(jobs.start("", work, partial(self._take_in, progress, own)))

    def _take_in(self, progress: Progress, own: dict[Part, Work], done: Exchange) -> None:
        now = progress.parts()
        # What was changed here meanwhile stays, and meets the other change at the next exchange.
        overtaken = {part for part in done.arrived if now.get(part) != own.get(part)}
        arrived = {part: work for part, work in done.arrived.items() if part not in overtaken}
        progress.kept |= {part: kept for part, kept in done.kept.items() if part not in overtaken}
        for file, data in done.points:
            self._workspace.shelf.put(file, [data])
        if arrived:
            progress.take_up(arrived)
            self.arrived.emit(progress)
        # While the run plays the attempt changes at every step, and the pause will keep the last.
        if done.kept and not self._session.playback.playing:
            self._workspace.changed.emit()
        self._report(done)

    def _report(self, done: Exchange) -> None:
        for cause in done.unreadable:
            self._session.notify(tr("Your earlier answers cannot be read.") + f" {cause}", problem=True)
        if done.unwritten and not self._failure:
            message = tr("Your answers cannot be kept on this computer. {cause}")
            self._session.notify(message.format(cause=done.unwritten), problem=True)
        self._failure = done.unwritten
