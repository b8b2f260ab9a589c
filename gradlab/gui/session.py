"""The state that the whole window shares, and the one door through which it changes."""

import logging
import threading

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from gradlab.core.data.dataset import Role
from gradlab.gui.analyses import Analyses
from gradlab.gui.frame import Frame
from gradlab.gui.playback import Playback
from gradlab.gui.theme import Look
from gradlab.gui.worker import Worker
from gradlab.study.scene.history import History
from gradlab.study.scene.scene import Edits, Scene
from gradlab.study.solve import Result, Solver, Unsolved
from gradlab.text.language import tr
from gradlab.text.refusals import Refusal

_log = logging.getLogger("gradlab")


class Session(QObject):
    """For the GUI thread only.

    `edited` comes with each new scene, and `shown` when `frame` has its numbers. `replaced` comes just
    before the first frame of another file or lesson step.
    """

    edited = Signal()
    shown = Signal()
    restyled = Signal()
    tools_changed = Signal()
    notified = Signal(str, bool)
    replaced = Signal()
    closing = Signal()

    def __init__(self, scene: Scene, look: Look) -> None:
        super().__init__()
        self.history, self.look = History(scene), look
        self.frame: Frame | None = None
        self.tool, self.paint_class = "point", 0
        self._selected: int | None = None
        self._closed = self._latest = self._concealed = self._dragging = self._amending = False
        self._answer: Result | Unsolved | None = None
        self._solver = Solver()
        self._requests = self._answered = self._replaced_at = 0
        # Both threads wait while a frame is made, and analyses also while an edit waits for its frame.
        self._gate, self._analysis_gate = threading.Event(), threading.Event()
        self._gate.set()
        self._reopen = QTimer(self, singleShot=True, interval=0)
        self._reopen.timeout.connect(self._open_gates)
        self.playback = Playback(self)
        self.playback.moved.connect(self.redraw)
        self.analyses = Analyses(self, self._analysis_gate)
        self.analyses.failed.connect(self.report_fault)
        self._worker = Worker(self._gate, eager=True)
        self._worker.produced.connect(self._receive, Qt.ConnectionType.QueuedConnection)
        self._worker.failed.connect(self._fail, Qt.ConnectionType.QueuedConnection)
        self._worker.start()
        self._request()

    @property
    def scene(self) -> Scene:
        return self.history.scene

    @property
    def waiting(self) -> bool:
        """Whether the frame still shows an older scene."""
        return not self._latest

    @property
    def solved(self) -> bool:
        """Whether the frame shows the scene, with every run complete."""
        return self._answered == self._requests

    @property
    def idle(self) -> bool:
        return self.solved and self.analyses.idle

    def edit(self, edits: Edits) -> bool:
        """A refused edit changes nothing and is explained."""
        try:
            scene = self.scene.edit(edits)
        except Refusal as refusal:
            self.notify(str(refusal), problem=True)
            return False
        if "start" in edits or "data" in edits or scene.model.kind != self.scene.model.kind:
            self.playback.pause()
            self.playback.wanted = 0
            self._request()
        self.change_to(scene)
        return True

    def change_to(self, scene: Scene) -> None:
        if scene != self.scene:
            before = self.scene
            (self.history.amend if self._amending else self.history.push)(scene)
            self._amending = self._dragging
            self._changed(before)

    def undo(self, steps: int = 1) -> None:
        before, self._amending = self.scene, False
        self.history.move(-steps)
        self._changed(before)

    def swap_history(self, history: History, playhead: int = 0, selected: int | None = None) -> None:
        self.playback.pause()
        self.history, self._amending, self._selected, self.playback.wanted = (
            history,
            False,
            selected,
            playhead,
        )
        self._changed(self.scene)
        self._replaced_at = self._requests

    def set_dragging(self, dragging: bool) -> None:
        """The edits of one drag are one entry for undo, and axes hold still until it ends."""
        was, self._dragging, self._amending = self._dragging, dragging, False
        if was and not dragging:
            self._request()

    @property
    def selected(self) -> int | None:
        return self._valid_selection(self.scene)

    def select(self, row: int | None) -> None:
        if row != self._selected:
            self._selected = row
            self.redraw()

    def conceal(self, concealed: bool) -> None:
        self._concealed = concealed

    def use_tool(self, tool: str, paint_class: int | None = None) -> None:
        self.tool, self.paint_class = tool, self.paint_class if paint_class is None else paint_class
        self.tools_changed.emit()

    def toggle_play(self) -> None:
        if self.playback.playing:
            self.playback.pause()
        elif self.frame and self.frame.solved:
            self.edit({"solver": "descent"})
            self.playback.play()

    def step_by(self, steps: int) -> None:
        self.edit({"solver": "descent"})
        self.playback.step_by(steps)

    def jump_to_end(self) -> None:
        """Of a run that may still be growing."""
        self.step_by(0)
        self.playback.seek(self.scene.steps)

    def restyle(self, look: Look) -> None:
        self.look = look
        self.restyled.emit()
        self._request()

    def notify(self, message: str, problem: bool = False) -> None:
        self.notified.emit(message, problem)

    def report_fault(self, error: BaseException) -> None:
        """A fault in gradlab must not end a lecture."""
        _log.error("Unexpected error", exc_info=error)
        message = tr(
            "Something went wrong inside gradlab ({error}). Your scene is unchanged, and the log has details."
        )
        self.notify(message.format(error=f"{type(error).__name__}: {error}"[:120]), problem=True)

    def close(self) -> None:
        self._closed = True
        self.closing.emit()
        self.playback.pause()
        self._worker.stop()
        self.analyses.stop()

    def _valid_selection(self, scene: Scene) -> int | None:
        row = self._selected
        if row is None or row >= len(scene.data):
            return None
        return None if scene.data.roles[row] == Role.TEST and not scene.test.revealed else row

    def _changed(self, before: Scene) -> None:
        data = self.scene.data
        # Rows keep their meaning while points are moved or added.
        if len(data) < len(before.data) or (data.recipe, data.title) != (
            before.data.recipe,
            before.data.title,
        ):
            self._selected = None
        if data.classes[: len(before.data.classes)] != before.data.classes or (data.title, data.recipe) != (
            before.data.title,
            before.data.recipe,
        ):
            self.paint_class = 0
        self._request()
        self.edited.emit()

    def _request(self) -> None:
        self._requests += 1
        self._latest = False
        self._analysis_gate.clear()
        self.playback.expect_more()
        self._worker.submit({self._requests: self._solver.slices(self.scene, self.playback.wanted)})

    def _receive(self, request: int, answer: Result | Unsolved, done: bool) -> None:
        # Even a stale result is shown: during a drag nearly all are, and dropping them freezes the plots.
        if request >= self._replaced_at > 0:
            self._replaced_at = 0
            self.replaced.emit()
        self._answered, self._latest = request if done else self._answered, request == self._requests
        if answer is not self._answer and not self._closed:
            self._accept(answer)

    def _accept(self, answer: Result | Unsolved) -> None:
        self._answer = answer
        if isinstance(answer, Result):
            self.playback.follow(answer.steps, answer.finished and self._latest and not self._dragging)
            only_longer = self.frame and self.frame.scene is answer.scene and not answer.finished
            if only_longer and self.playback.about_to_move:
                return
        else:
            self.playback.follow(0, True)
        self.redraw()

    def _fail(self, request: int, error: Exception) -> None:
        self._answered, self._latest = request, request == self._requests
        self._accept(Unsolved(self.scene, Refusal(tr("This scene could not be computed. Undo goes back."))))
        self.report_fault(error)

    def _open_gates(self) -> None:
        self._gate.set()
        if self._latest:
            self._analysis_gate.set()

    def redraw(self) -> None:
        if self._answer is None:
            return
        self._gate.clear()
        self._analysis_gate.clear()
        self._reopen.start()
        scene = self._answer.scene
        self.frame = Frame(
            self._answer,
            self.playback.step,
            self._valid_selection(scene),
            self._dragging,
            self.look,
            self._concealed,
        )
        self.shown.emit()
