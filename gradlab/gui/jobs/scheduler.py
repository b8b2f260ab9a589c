"""Gets each new scene solved on a worker thread, and keeps both threads out of the way of frames."""

import threading
from dataclasses import dataclass

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from gradlab.gui.jobs.analyses import Analyses
from gradlab.gui.jobs.file_jobs import FileJobs
from gradlab.gui.jobs.worker import Worker
from gradlab.study.history import Ghost, Showing
from gradlab.study.scene.scene import Scene
from gradlab.study.solve import Result, Solver, Unsolved
from gradlab.text.language import tr
from gradlab.text.refusals import Refusal


@dataclass(frozen=True, eq=False)
class Request:
    """`showing` stands for the file or lesson step, so that the first reply for another can be told."""

    scene: Scene
    playhead: int
    showing: Showing
    ghost: Ghost | None = None


@dataclass(frozen=True)
class Reply:
    request: Request
    answer: Result | Unsolved
    done: bool


class Scheduler(QObject):
    """For the GUI thread only. Every reply is passed on, even to a request that is no longer the newest."""

    replied = Signal(object)
    failed = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._solver = Solver()
        self._newest: Request | None = None
        self._reply: Reply | None = None
        # All threads wait while a frame is made, and analyses also while an edit waits for its frame.
        self.between_frames, self._analysis_gate = threading.Event(), threading.Event()
        self.between_frames.set()
        self._reopen = QTimer(self, singleShot=True, interval=0)
        self._reopen.timeout.connect(self._open_gates)
        self.analyses = Analyses(self, self._analysis_gate)
        self.analyses.failed.connect(self.failed)
        self.file_jobs = FileJobs(self, self.between_frames)
        self.file_jobs.failed.connect(self.failed)
        self._worker = Worker(self.between_frames, eager=True)
        self._worker.produced.connect(self._receive, Qt.ConnectionType.QueuedConnection)
        self._worker.failed.connect(self._fail, Qt.ConnectionType.QueuedConnection)
        self._worker.start()

    @property
    def caught_up(self) -> bool:
        """Whether the last reply was to the newest request."""
        return self._reply is not None and self._reply.request is self._newest

    @property
    def done(self) -> bool:
        return self.caught_up and self._reply is not None and self._reply.done

    @property
    def running(self) -> bool:
        return self._worker.isRunning()

    def submit(self, request: Request, *, dragging: bool = False) -> None:
        self._newest = request
        self._analysis_gate.clear()
        before = request.ghost.scene if request.ghost else None
        self._worker.submit(
            {request: self._solver.slices(request.scene, request.playhead, before)}, fleeting=dragging
        )

    def make_way_for_a_frame(self) -> None:
        """Until the event loop comes round again."""
        self.between_frames.clear()
        self._analysis_gate.clear()
        self._reopen.start()

    def stop(self) -> None:
        self.file_jobs.stop()
        self._worker.stop()
        self.analyses.stop()

    def _receive(self, request: Request, answer: Result | Unsolved, done: bool) -> None:
        if self.running:
            self._reply = Reply(request, answer, done)
            self.replied.emit(self._reply)

    def _fail(self, request: Request, error: Exception) -> None:
        refusal = Refusal(tr("This scene could not be computed. Undo goes back."))
        self._receive(request, Unsolved(request.scene, refusal), done=True)
        self.failed.emit(error)

    def _open_gates(self) -> None:
        self.between_frames.set()
        if self.caught_up:
            self._analysis_gate.set()
