"""The state that the whole window shares, and the one door through which it changes."""

import logging
from collections.abc import Callable, Hashable, Iterator
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

from PySide6.QtCore import QObject, Signal

from gradlab.core.data.dataset import Role
from gradlab.files.own_points import points_lost
from gradlab.gui.jobs.analyses import Answer
from gradlab.gui.jobs.scheduler import Reply, Request, Scheduler
from gradlab.gui.state.frame import Frame
from gradlab.gui.state.mode import Mode
from gradlab.gui.state.pen import Pen
from gradlab.gui.state.playback import Playback
from gradlab.gui.style.theme import Theme
from gradlab.study.history import SceneHistory
from gradlab.study.lessons.goal import Attempt
from gradlab.study.scene.scene import Edits, Scene
from gradlab.study.solve import Result
from gradlab.text.language import tr
from gradlab.text.refusals import Refusal

T = TypeVar("T")
_log = logging.getLogger("gradlab")


class Session(QObject):
    """For the GUI thread only.

    `edited` comes with each new scene, and `shown` when `frame` has its numbers. `replaced` comes just
    before the first frame of another file or lesson step. At `committing`, a field hands over what is being
    typed in it. `pointed` names a plot and the spot under the pointer, or None.
    """

    edited = Signal()
    shown = Signal()
    restyled = Signal()
    tools_changed = Signal()
    notified = Signal(str, bool)
    replaced = Signal()
    closing = Signal()
    committing = Signal()
    pointed = Signal(object, object)

    def __init__(self, history: SceneHistory, theme: Theme) -> None:
        super().__init__()
        self.history, self.theme = history, theme
        self.frame: Frame | None = None
        self.tool, self.paint_class = "point", 0
        self.mode = Mode()
        # The name of a field that should take the keys as soon as it is on screen.
        self.field_to_focus = ""
        self.pen = Pen(self)
        # What the views remember outside the scene, such as a camera's angles, so that two screens agree.
        self.poses: dict[str, Any] = {}
        self._selected: int | None = None
        self._subjects = WeakKeyDictionary[object, object]()
        self.dragging = self._amending = False
        self._reply: Reply | None = None
        self._showing = object()
        self.playback = Playback(self)
        self.playback.moved.connect(self.redraw)
        self.playback.toggled.connect(self._come_to_rest)
        self.scheduler = Scheduler(self)
        self.scheduler.replied.connect(self._receive)
        self.scheduler.failed.connect(self.report_fault)
        self.analyses, self.file_jobs = self.scheduler.analyses, self.scheduler.file_jobs
        self.file_jobs.refused.connect(self._refuse)
        self._request()

    @property
    def scene(self) -> Scene:
        return self.history.value

    @property
    def waiting(self) -> bool:
        """Whether the frame still shows an older scene."""
        return not self.scheduler.caught_up

    @property
    def solved(self) -> bool:
        """Whether the frame shows the scene, with every run complete."""
        return self.scheduler.done

    @property
    def idle(self) -> bool:
        return self.solved and self.analyses.idle

    def edit(self, edits: Edits, replaceable: bool = False) -> bool:
        """A refused edit changes nothing and is explained. The loss of `replaceable` points is no loss."""
        try:
            scene = self.scene.edit(edits)
        except Refusal as refusal:
            self.notify(str(refusal), problem=True)
            return False
        # A network's starts are compared at the step in view.
        moved_start = "start" in edits and not scene.model.hidden
        if moved_start or "data" in edits or scene.model.kind != self.scene.model.kind:
            self.playback.pause()
            self.playback.wanted = 0
            self._request()
        if scene != self.scene:
            before = self.scene
            # Points that are moved or erased by hand are meant to go.
            by_hand = replaceable or len(edits.get("points", ()))
            sweeping = not by_hand and bool(points_lost(before, scene))
            if self._amending and not sweeping:
                self.history.amend(scene)
            else:
                self.history.push(scene, sweeping)
            self._amending = self.dragging
            self._changed(before)
        return True

    def commit_typing(self) -> None:
        """Before the scene is saved, exported or left."""
        self.committing.emit()

    def undo(self, steps: int = 1) -> None:
        before = self.scene
        self.history.move(-steps)
        self.follow_history(before)

    def follow_history(self, before: Scene, afresh: bool = False) -> None:
        """After someone else has moved it on. `afresh` lets every card frame itself anew."""
        self._showing = object() if afresh else self._showing
        self._amending = False
        self._changed(before)

    def swap_history(self, history: SceneHistory, playhead: int = 0, selected: int | None = None) -> None:
        self.playback.pause()
        self.playback.wanted, self.playback.played_from = playhead, None
        self.poses.clear()
        self.history, self._selected = history, selected
        self.follow_history(self.scene, afresh=True)

    def set_dragging(self, dragging: bool) -> None:
        """The edits of one drag are one entry for undo, and axes hold still until it ends."""
        was, self.dragging, self._amending = self.dragging, dragging, False
        if was and not dragging:
            self._request()

    @property
    def selected(self) -> int | None:
        return self._valid_selection(self.scene)

    @property
    def attempt(self) -> Attempt:
        return Attempt(self.scene, self.playback.wanted, self.selected)

    def select(self, row: int | None) -> None:
        if row != self._selected:
            self._selected = row
            self.redraw()

    def seek(self, step: int) -> None:
        self.playback.pause()
        self.playback.seek(step)

    def ask(
        self, asker: object, need: str, analysis: Callable[..., Iterator[T]], *inputs: Hashable
    ) -> Answer[T]:
        # An older answer fills in while the new one is worked out, but not one about other points.
        assert self.frame
        if (subject := self.frame.subject) != self._subjects.get(asker):
            self.analyses.withdraw(id(asker))
            self._subjects[asker] = subject
        return self.analyses.ask((id(asker), need), analysis, *inputs)

    def pose(self, name: str, default: T) -> T:
        pose: T = self.poses.get(name, default)
        return pose

    def set_pose(self, name: str, pose: Any) -> None:
        self.poses[name] = pose
        self.redraw()

    @property
    def moving(self) -> bool:
        return bool(self.frame and self.frame.dragging) or self.playback.playing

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

    def restyle(self, theme: Theme) -> None:
        self.theme = theme
        self.restyled.emit()
        self._request()

    def notify(self, message: str, problem: bool = False) -> None:
        self.notified.emit(message, problem)

    def _refuse(self, message: str) -> None:
        self.notify(message, problem=True)

    def report_fault(self, error: BaseException) -> None:
        """A fault in gradlab must not end a lecture."""
        _log.error("Unexpected error", exc_info=error)
        message = tr(
            "Something went wrong inside gradlab ({error}). You can carry on, and the log has details."
        )
        self.notify(message.format(error=f"{type(error).__name__}: {error}"[:120]), problem=True)

    def close(self) -> None:
        self.closing.emit()
        self.playback.pause()
        self.scheduler.stop()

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
        self.playback.expect_more()
        self.requested = self.scene
        self.scheduler.submit(Request(self.scene, self.playback.wanted, self._showing))

    def _receive(self, reply: Reply) -> None:
        # Even a stale result is shown: during a drag nearly all are, and dropping them freezes the plots.
        before, self._reply, answer = self._reply, reply, reply.answer
        if before and before.request.showing is not reply.request.showing:
            self.replaced.emit()
        if before and before.answer is answer:
            return
        if isinstance(answer, Result):
            self.playback.follow(answer.steps, answer.finished and not (self.waiting or self.dragging))
            only_longer = self.frame and self.frame.scene is answer.scene and not answer.finished
            if only_longer and self.playback.about_to_move:
                return
        else:
            self.playback.follow(0, True)
        self.redraw()

    def _come_to_rest(self) -> None:
        """What was drawn in a hurry is drawn again with care."""
        if not self.playback.playing:
            self.redraw()

    def redraw(self) -> None:
        if self._reply is None:
            return
        self.scheduler.make_way_for_a_frame()
        answer = self._reply.answer
        selected = self._valid_selection(answer.scene)
        self.frame = Frame(
            answer, self.playback.step, selected, self.dragging, self.theme, self.mode.concealed
        )
        self.shown.emit()
