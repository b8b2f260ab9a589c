"""The window's state as one screen sees it, and the one door through which it changes."""

from collections.abc import Callable, Hashable, Iterator
from dataclasses import replace
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

from PySide6.QtCore import QObject, Signal

from gradlab.core.data.dataset import Role
from gradlab.core.runs.learning_rate import GENTLE, SAFE
from gradlab.files.own_points import points_lost
from gradlab.gui.jobs.analyses import Answer
from gradlab.gui.state.frame import Frame, step_to_show
from gradlab.gui.state.mode import mode_of
from gradlab.gui.state.shared import Shared
from gradlab.gui.state.situation import Screen, Situation
from gradlab.gui.state.viewpoint import Viewpoint
from gradlab.gui.style.theme import Theme
from gradlab.study.differences import side_effects
from gradlab.study.history import Detour, SceneHistory, Showing
from gradlab.study.lessons.goal import Attempt
from gradlab.study.scene.layouts import LAYOUTS
from gradlab.study.scene.moves import (
    before_the_layers,
    layering,
    suiting_the_cards,
    suiting_the_classes,
    usual_cards,
)
from gradlab.study.scene.scene import Edits, Scene
from gradlab.study.wording import sentences
from gradlab.text.language import tr
from gradlab.text.refusals import Refusal

T = TypeVar("T")
# A command that is this quick takes effect before the next key is read.
_AT_ONCE_SECONDS = 0.1


class Session(QObject):
    """A screen has its own `theme`, `mode` and `frame`, and shares all else. For the GUI thread only.

    `edited` comes with each new scene, and `shown` when `frame` has its numbers. `replaced` comes just
    before the first frame of another file or lesson step. At `committing`, a field hands over what is being
    typed in it. `pointed` names a plot and the spot under the pointer, or None. `detoured` comes when a
    detour has been opened, left or kept.
    """

    shown = Signal()
    restyled = Signal()
    mode_changed = Signal()

    def __init__(self, shared: Shared, theme: Theme, screen: Screen = Screen.WINDOW) -> None:
        super().__init__()
        self._shared = shared
        self._screen = screen
        self._subjects = WeakKeyDictionary[object, object]()
        self.theme = theme
        self.mode = mode_of(shared.situation, screen)
        self.frame: Frame | None = None
        # A web page and a GIF set this. See `Frame.filmed`.
        self.filmed = False

        self.pen = shared.pen
        self.motion = shared.motion
        self.playback = shared.playback
        self.scheduler = shared.scheduler
        self.analyses = shared.scheduler.analyses
        self.file_jobs = shared.scheduler.file_jobs
        self.edited = shared.edited
        self.tools_changed = shared.tools_changed
        self.notified = shared.notified
        self.replaced = shared.replaced
        self.detoured = shared.detoured
        self.closing = shared.closing
        self.committing = shared.committing
        self.pointed = shared.pointed
        shared.situation_changed.connect(self._derive_mode)
        shared.frame_due.connect(self._make_frame)

    @classmethod
    def start(cls, history: SceneHistory, theme: Theme, screen: Screen = Screen.WINDOW) -> "Session":
        """Return a first session, which owns what later screens will share."""
        shared = Shared(history)
        session = cls(shared, theme, screen)
        shared.setParent(session)
        return session

    def on_projector(self, theme: Theme) -> "Session":
        """Return the same state, as the class's screen sees it."""
        session = Session(self._shared, theme, Screen.PROJECTOR)
        session.frame = self.frame and replace(self.frame, theme=theme)
        return session

    def close(self) -> None:
        self.closing.emit()
        self.motion.stop()
        self.playback.pause()
        self.scheduler.stop()

    # The scene and its history

    @property
    def root(self) -> SceneHistory:
        """The history of the user's own scene or of the lesson's slide, whether or not a detour is open."""
        return self._shared.history

    @property
    def history(self) -> SceneHistory:
        """The history of the scene on screen."""
        return self.root.shown

    @property
    def scene(self) -> Scene:
        return self.history.value

    @property
    def own_scene(self) -> Scene:
        """The user's own experiment, from which every tab and Question starts."""
        return self.root.own.value

    @property
    def detour(self) -> Detour | None:
        """The detour on screen."""
        return self.left_behind.away

    @property
    def left_behind(self) -> SceneHistory:
        """The history to which the detour on screen leads back."""
        return self.root.own if self.root.own.away else self.root

    @property
    def showing(self) -> Showing:
        return self._shared.showing

    @property
    def fresh_rate(self) -> Edits:
        """The η to start again with, which follows the points. A lesson's words count on 1/L."""
        return {"descent.eta": SAFE if self.situation.slide else GENTLE}

    @property
    def removing_layers(self) -> Edits:
        """The edits that remove the hidden layers, and give back the settings that they replaced."""
        return {**layering(self.scene, ()), **self.fresh_rate, **before_the_layers(self.root.lineage)}

    @property
    def attempt(self) -> Attempt:
        return Attempt(self.scene, self.playback.wanted, self.selected)

    def edit(self, edits: Edits, replaceable: bool = False) -> bool:
        """A refused edit changes nothing and is explained. The loss of `replaceable` points is no loss."""
        before = self.scene
        try:
            scene = before.edit(edits)
        except Refusal as refusal:
            self.notify(str(refusal), problem=True)
            return False
        if "points" in edits and (softmax := suiting_the_classes(before, scene)):
            scene = scene.edit(softmax)
            reason = tr(
                "Logistic regression tells two classes apart, so with a third the model is now softmax."
            )
            self.notify(sentences(reason, side_effects(before, scene, asked=("model.kind",))))
        if cards := suiting_the_cards(before, scene):
            scene = scene.edit(cards)
        # Where the start decides how a run ends, starts are compared at the step in view.
        moved_start = "start" in edits and not scene.needs_a_descent
        other_formula = scene.model.formula != before.model.formula
        if moved_start or other_formula or "data" in edits or scene.model.kind != before.model.kind:
            self.playback.pause()
            self.playback.wanted = 0
            self._shared.request()
        if scene != before:
            # Points that are moved or erased by hand are meant to go.
            by_hand = replaceable or len(edits.get("points", ()))
            self._record(scene, sweeping=not by_hand and bool(points_lost(before, scene)))
            self._changed(before)
        return True

    def commit_typing(self) -> None:
        """Before the scene is saved, exported or left."""
        self.committing.emit()

    def undo(self, steps: int = 1) -> None:
        before = self.scene
        self.history.move(-steps)
        self.follow_history(before)

    def follow_history(self, before: Scene) -> None:
        """Catch up, after someone else has moved the history on from the scene `before`."""
        self._shared.amending = False
        self._changed(before)

    def turn_to(self, history: SceneHistory, before: Scene, showing: Showing | None = None) -> None:
        """Carry on in another history, with the same playhead.

        Every card frames itself anew, unless this is a return to an earlier `showing`.
        """
        self._shared.history = history
        self._shared.showing = showing or Showing()
        self.follow_history(before)

    def swap_history(
        self,
        history: SceneHistory,
        playhead: int = 0,
        selected: int | None = None,
        showing: Showing | None = None,
    ) -> None:
        """Start afresh in another history."""
        self.playback.pause()
        self.playback.wanted = playhead
        self.playback.played_from = None
        self.playback.parked = False
        self._shared.poses.clear()
        self._shared.selected = selected
        self.turn_to(history, before=history.shown.value, showing=showing)

    def _record(self, scene: Scene, sweeping: bool) -> None:
        if self._shared.amending and not sweeping:
            self.history.amend(scene)
        else:
            self.history.push(scene, sweeping)
        self._shared.amending = self.dragging

    def _changed(self, before: Scene) -> None:
        old = before.data
        new = self.scene.data
        other_points = (new.recipe, new.title) != (old.recipe, old.title)
        # Rows keep their meaning while points are moved or added.
        if other_points or len(new) < len(old):
            self._shared.selected = None
        if other_points or new.classes[: len(old.classes)] != old.classes:
            self._shared.paint_class = 0
        self._remember_cards(before)
        was_here = before.judges_a_finished_fit and before.display.layout == self.scene.display.layout
        if self.scene.judges_a_finished_fit and not was_here:
            self.playback.park()
        self._shared.request()
        self.edited.emit()

    def _remember_cards(self, before: Scene) -> None:
        """A card that is chosen in a Question's detour belongs to no tab."""
        own = self.root.own
        display = self.scene.display
        chosen = display.layout == before.display.layout and display.cards != before.display.cards
        if chosen and (not own.away or own.away.title == LAYOUTS[display.layout].title):
            own.chosen_cards[display.layout] = display.cards
            if display.cards == usual_cards(self.scene, display.layout):
                del own.chosen_cards[display.layout]

    # The pointer and the keys

    @property
    def dragging(self) -> bool:
        return self._shared.dragging

    def set_dragging(self, dragging: bool) -> None:
        """The edits of one drag are one entry for undo, and axes hold still until it ends."""
        ended = self.dragging and not dragging
        self.motion.stop()
        self._shared.dragging = dragging
        self._shared.amending = False
        if ended:
            self._shared.request()

    @property
    def selected(self) -> int | None:
        return self._valid_selection(self.scene)

    def select(self, row: int | None) -> None:
        if row != self._shared.selected:
            self._shared.selected = row
            self.redraw()

    def _valid_selection(self, scene: Scene) -> int | None:
        row = self._shared.selected
        if row is None or row >= len(scene.data):
            return None
        return None if scene.data.roles[row] == Role.TEST and not scene.test.revealed else row

    @property
    def tool(self) -> str:
        return self._shared.tool

    @property
    def paint_class(self) -> int:
        return self._shared.paint_class

    def use_tool(self, tool: str, paint_class: int | None = None) -> None:
        self._shared.tool = tool
        if paint_class is not None:
            self._shared.paint_class = paint_class
        self.tools_changed.emit()

    @property
    def field_to_focus(self) -> str:
        """The name of a field that should take the keys as soon as it is on screen."""
        return self._shared.field_to_focus

    @field_to_focus.setter
    def field_to_focus(self, name: str) -> None:
        self._shared.field_to_focus = name

    def pose(self, name: str, default: T) -> T:
        pose: T = self._shared.poses.get(name, default)
        return pose

    def set_pose(self, name: str, pose: Any) -> None:
        self._shared.poses[name] = pose
        self.redraw()

    # The playhead

    @property
    def moving(self) -> bool:
        return bool(self.frame and self.frame.dragging) or self.playback.playing

    def seek(self, step: int) -> None:
        self.playback.pause()
        self.playback.seek(step)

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

    # Work on the other threads

    @property
    def requested(self) -> Scene:
        """The scene that was last sent to be solved."""
        return self._shared.requested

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

    def work_out(self, title: str, work: Callable[[], T], then: Callable[[T], None]) -> None:
        """Do a command's `work` on another thread, and hand the result to `then`.

        The next edit or such command cancels it, so `then` always meets the scene that `work` was about.
        """
        self._shared.drop_command()
        job = self.file_jobs.start(title, work, then)
        self._shared.command = job
        if job.finished(within_seconds=_AT_ONCE_SECONDS):
            self.file_jobs.deliver(job)

    def solve_again(self) -> None:
        self._shared.request()

    def ask(
        self, asker: object, need: str, analysis: Callable[..., Iterator[T]], *inputs: Hashable
    ) -> Answer[T]:
        # An older answer fills in while the new one is worked out, but not one about other points.
        assert self.frame
        if (subject := self.frame.subject) != self._subjects.get(asker):
            self.analyses.withdraw(id(asker))
            self._subjects[asker] = subject
        return self.analyses.ask((id(asker), need), analysis, *inputs)

    # What is on screen

    @property
    def situation(self) -> Situation:
        return self._shared.situation

    def enter(self, situation: Situation) -> None:
        """Every screen derives its mode anew, and emits `mode_changed`."""
        if situation != self.situation:
            self._shared.situation = situation
            self._shared.situation_changed.emit()

    def viewpoint(self) -> Viewpoint:
        return Viewpoint(
            situation=self.situation,
            selected=self.selected,
            parked=self.playback.parked,
            poses=dict(self._shared.poses),
            ink=self.pen.copy_of_ink(),
            showing=Showing(dict(self.showing.ranges)),
            ghost=self.history.ghost,
        )

    def look_from(self, viewpoint: Viewpoint, step: int) -> None:
        """Show this session's scene at a step, in the way that another session showed it."""
        self.enter(viewpoint.situation)
        self.history.ghost = viewpoint.ghost
        self.swap_history(self.root, step, viewpoint.selected, Showing(dict(viewpoint.showing.ranges)))
        self.playback.parked = viewpoint.parked
        self._shared.poses.update(viewpoint.poses)
        self.pen.turn_to(viewpoint.ink)

    def restyle(self, theme: Theme) -> None:
        self.theme = theme
        self.restyled.emit()
        if self.frame:
            self.frame = replace(self.frame, theme=theme)
            self.shown.emit()

    def redraw(self) -> None:
        """On every screen."""
        self._shared.redraw()

    def notify(self, message: str, problem: bool = False) -> None:
        self.notified.emit(message, problem)

    def report_fault(self, error: BaseException) -> None:
        """A fault in gradlab must not end a lecture."""
        self._shared.report_fault(error)

    def _derive_mode(self) -> None:
        self.mode = mode_of(self.situation, self._screen)
        self.mode_changed.emit()

    def _make_frame(self) -> None:
        answer = self._shared.drawn
        assert answer
        selected = self._valid_selection(answer.scene)
        concealed = self.mode.allowed.concealed
        guess = self.situation.open_guess
        self.frame = Frame(
            answer,
            step_to_show(answer, self.playback.step, parked=self.playback.parked),
            selected,
            self.dragging,
            self.theme,
            concealed,
            lag=self.playback.lag,
            parked=self.playback.parked,
            showing=self._shared.drawn_in,
            ghost=self._shared.drawn_ghost,
            filmed=self.filmed,
            withheld=guess.giveaways if guess else (),
        )
        self.motion.arrive(self.frame, playing=self.playback.playing)
        self.shown.emit()
