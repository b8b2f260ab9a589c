"""What all the screens of a window have in common, and the way from a scene to its numbers."""

import logging
from typing import Any

from PySide6.QtCore import QObject, Signal

from gradlab.gui.jobs.file_jobs import Job
from gradlab.gui.jobs.scheduler import Reply, Request, Scheduler
from gradlab.gui.state.motion import Motion
from gradlab.gui.state.pen import Pen
from gradlab.gui.state.playback import Playback
from gradlab.gui.state.situation import Situation
from gradlab.study.history import Ghost, SceneHistory, Showing
from gradlab.study.scene.scene import Scene
from gradlab.study.solve import Result, Unsolved
from gradlab.text.language import tr

_log = logging.getLogger("gradlab")


class Shared(QObject):
    """Only a `Session` reads and changes it, and its docstring explains the signals."""

    edited = Signal()
    tools_changed = Signal()
    notified = Signal(str, bool)
    replaced = Signal()
    detoured = Signal()
    closing = Signal()
    committing = Signal()
    pointed = Signal(object, object)
    # These two tell each session to work out its own mode or frame.
    situation_changed = Signal()
    frame_due = Signal()

    def __init__(self, history: SceneHistory) -> None:
        super().__init__()
        self.history = history
        self.situation = Situation()
        self.selected: int | None = None
        self.dragging = False
        # Whether the next edit joins the last entry for undo.
        self.amending = False
        self.tool = "point"
        self.paint_class = 0
        self.field_to_focus = ""
        self.poses: dict[str, Any] = {}
        self.pen = Pen(self)
        self.motion = Motion(self)
        self.showing = Showing()
        # The answer that the screens have been told to draw.
        self.drawn: Result | Unsolved | None = None
        self.drawn_in = self.showing
        self.drawn_ghost: Ghost | None = None
        self._reply: Reply | None = None
        self.playback = Playback(self)
        self.playback.moved.connect(self.redraw)
        self.playback.toggled.connect(self._come_to_rest)
        self.scheduler = Scheduler(self)
        self.scheduler.replied.connect(self._receive)
        self.scheduler.failed.connect(self.report_fault)
        self.scheduler.file_jobs.refused.connect(self._refuse)
        # The work for a command that has yet to take effect. An edit means that the user has moved on.
        self.command: Job | None = None
        self.edited.connect(self.drop_command)
        self.request()

    def drop_command(self) -> None:
        self.scheduler.file_jobs.cancel(self.command)
        self.command = None

    def request(self) -> None:
        """Send the scene to be solved."""
        self.playback.expect_more()
        self.motion.stop_unless_bound_for(self.showing, self.history.shown.value)
        self.requested: Scene = self.history.shown.value
        self.scheduler.submit(
            Request(self.requested, self.playback.wanted, self.showing, self.history.shown.ghost),
            dragging=self.dragging,
        )

    def redraw(self) -> None:
        if self._reply:
            self.scheduler.make_way_for_a_frame()
            self.drawn = self._reply.answer
            self.drawn_in = self._reply.request.showing
            self.drawn_ghost = self._reply.request.ghost
            self.frame_due.emit()

    def report_fault(self, error: BaseException) -> None:
        _log.error("Unexpected error", exc_info=error)
        message = tr(
            "Something went wrong inside gradlab ({error}). You can carry on, and the log has details."
        )
        self._refuse(message.format(error=f"{type(error).__name__}: {error}"[:120]))

    def _refuse(self, message: str) -> None:
        self.notified.emit(message, True)

    def _receive(self, reply: Reply) -> None:
        # Even a stale result is shown: during a drag nearly all are, and dropping them freezes the plots.
        before = self._reply
        answer = reply.answer
        self._reply = reply
        if before and before.request.showing is not reply.request.showing:
            self.replaced.emit()
        if before and before.answer is answer and self.drawn_in is reply.request.showing:
            return
        if isinstance(answer, Result):
            final = answer.finished and self.scheduler.caught_up and not self.dragging
            self.playback.follow(answer.steps, finished=final)
            if self._only_longer(answer) and self.playback.about_to_move:
                return
        else:
            self.playback.follow(0, finished=True)
        self.redraw()

    def _only_longer(self, result: Result) -> bool:
        """Return whether the result is the one on screen, with more steps of an unfinished run."""
        return self.drawn is not None and self.drawn.scene is result.scene and not result.finished

    def _come_to_rest(self) -> None:
        """What was drawn in a hurry is drawn again with care."""
        if not self.playback.playing:
            self.redraw()
