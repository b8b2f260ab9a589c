"""Reading and writing files off the GUI thread. Each job has its own thread, so none waits for another."""

import threading
import time
from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QApplication

from gradlab.core.numerics.pausing import on_pause
from gradlab.text.refusals import Refusal

# A job waits for a frame, but not for ever: the GUI thread may itself be waiting for the job.
_PATIENCE_SECONDS = 0.02


class _Cancelled(Exception):
    pass


class Job:
    """`work` calls `pause` now and then, which reports its progress and is where it can be cancelled."""

    def __init__(self, title: str, work: Callable[[], Any], writes: bool, gate: threading.Event) -> None:
        self.title, self.writes, self.started = title, writes, time.monotonic()
        self.share_done: float | None = None
        self.result: Any = None
        self.error: Exception | None = None
        self.cancelled = False
        self._gate = gate
        self._thread = threading.Thread(target=self._run, args=[work], daemon=True)
        self._thread.start()

    def finished(self, within_seconds: float = 0.0) -> bool:
        self._thread.join(within_seconds)
        return not self._thread.is_alive()

    def _run(self, work: Callable[[], Any]) -> None:
        on_pause.set(self._pause)
        try:
            self.result = work()
        except Exception as error:
            self.error = error

    def _pause(self, share_done: float | None) -> None:
        self._gate.wait(_PATIENCE_SECONDS)
        if self.cancelled:
            raise _Cancelled
        if share_done is not None:
            self.share_done = share_done


class FileJobs(QObject):
    """For the GUI thread. A job's result goes to its `then`, and a refusal to `refused`."""

    progressed = Signal()
    refused = Signal(str)
    failed = Signal(object)

    def __init__(self, parent: QObject, gate: threading.Event) -> None:
        super().__init__(parent)
        self._gate = gate
        self._pending: dict[Job, Callable[[Any], None]] = {}
        self._timer = QTimer(self, interval=15)
        self._timer.timeout.connect(self._poll)

    @property
    def running(self) -> list[Job]:
        return list(self._pending)

    def start(
        self, title: str, work: Callable[[], Any], then: Callable[[Any], None], writes: bool = False
    ) -> Job:
        """Without a title it shows no progress. Quitting waits for a job that `writes`."""
        job = Job(title, work, writes, self._gate)
        self._pending[job] = then
        self._timer.start()
        return job

    def cancel(self, job: Job | None) -> None:
        """At once. Its thread ends at its next pause, and writes nothing."""
        if job and self._pending.pop(job, None):
            job.cancelled = True
            self.progressed.emit()

    def deliver(self, job: Job) -> bool:
        """For a finished job. Whether it succeeded."""
        then = self._pending.pop(job, None)
        if then and isinstance(job.error, Refusal):
            self.refused.emit(str(job.error))
        elif then and job.error:
            self.failed.emit(job.error)
        elif then:
            then(job.result)
        return not (job.error or job.cancelled)

    def stop(self) -> None:
        self._timer.stop()
        for job in self.running:
            self.cancel(job)

    def _poll(self) -> None:
        # What was read may replace the scene, which must wait while a question about that scene is open.
        asking = QApplication.activeModalWidget() is not None
        for job in self.running:
            if job.finished() and not (asking and job.title and not job.writes):
                self.deliver(job)
        self.progressed.emit()
        if not self._pending:
            self._timer.stop()
