"""A place in the draft, and every change that can be made there."""

from collections.abc import Hashable
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, Signal

from gradlab.files.handing_on import with_only_its_own_points
from gradlab.files.lesson_edits import scenes_of
from gradlab.files.recording import edits_between
from gradlab.gui.documents.workspace import Workspace
from gradlab.gui.presenting.lesson_player import LessonPlayer
from gradlab.gui.state.session import Session
from gradlab.study.lessons.lesson import Beat, Lesson, Step
from gradlab.study.scene.scene import Scene

_USUAL_CONTROLS = ("model.degree", "descent.eta", "verdict")


class Editing(QObject):
    """`index` is the chosen step, and `beat` its chosen click from 1, or 0 for the step itself."""

    changed = Signal()

    def __init__(self, parent: QObject, session: Session, workspace: Workspace, player: LessonPlayer) -> None:
        super().__init__(parent)
        self.session, self.workspace, self.player = session, workspace, player
        self.index = self.beat = 0
        # Whether the scene is changing at the editor's own wish.
        self.showing = False
        self._known: Lesson | None = None
        workspace.changed.connect(self._follow)

    @property
    def lesson(self) -> Lesson:
        return self.workspace.draft.value

    @property
    def step(self) -> Step | None:
        return self.lesson.steps[self.index] if self.index < len(self.lesson.steps) else None

    @property
    def click(self) -> Beat | None:
        return self.step.beats[self.beat - 1] if self.step and 0 < self.beat <= len(self.step.beats) else None

    def _follow(self) -> None:
        if self.lesson is not self._known:
            self.choose(self.index, self.beat)

    def choose(self, index: int, beat: int = 0) -> None:
        self._known, self.index = self.lesson, max(min(index, len(self.lesson.steps) - 1), 0)
        self.beat = min(beat, len(self.step.beats)) if self.step else 0
        self.changed.emit()

    def show(self) -> None:
        """On the cards, as its author left it."""
        if self.step:
            progress = self.workspace.progress_in(self.lesson, None)
            work = progress.visited.get(self.index)
            if work and not work.own_scenes(lambda data: False):
                work.restore()
            self.showing = True
            self.player.play(progress, self.index, self.beat)
            self.showing = False

    @property
    def unrecorded(self) -> bool:
        """Whether the scene in view is another than that of the chosen step or click, or of its solution."""
        if not self.step:
            return False
        scenes = scenes_of(self.step)
        recorded = [scenes[self.beat], *(scenes[1:2] if self.step.goal else [])]
        return all(edits_between(scene, self._scene_in_view) for scene in recorded)

    def revise(self, typing_in: Hashable = None, **changes: Any) -> None:
        self.workspace.draft.revise(replace(self.lesson, **changes), typing_in)
        self.workspace.changed.emit()

    def put_step(self, step: Step, typing_in: str = "") -> None:
        steps = (*self.lesson.steps[: self.index], step, *self.lesson.steps[self.index + 1 :])
        self.revise((self.index, self.beat, typing_in) if typing_in else None, steps=steps)

    def change_step(self, typing_in: str = "", **changes: Any) -> None:
        if self.step:
            self.put_step(replace(self.step, **changes), typing_in)

    def change_click(self, typing_in: str = "", **changes: Any) -> None:
        if self.step and self.click:
            beats = list(self.step.beats)
            beats[self.beat - 1] = replace(self.click, **changes)
            self.change_step(typing_in, beats=tuple(beats))

    @property
    def _scene_in_view(self) -> Scene:
        """A lesson is made to be handed on, so it takes no points that are not on screen."""
        return with_only_its_own_points(self.session.scene)

    def _in_view(self) -> dict[str, Any]:
        session = self.session
        session.commit_typing()
        session.playback.pause()
        session.playback.played_from = None
        return {"scene": self._scene_in_view, "playhead": session.playback.step, "select": session.selected}

    def add_step(self) -> None:
        """After the chosen one."""
        steps, place = self.lesson.steps, min(self.index + 1, len(self.lesson.steps))
        self.revise(steps=(*steps[:place], Step(**self._in_view(), controls=_USUAL_CONTROLS), *steps[place:]))
        self.choose(place)

    def recorded(self, after: int, beat: Beat) -> Beat:
        """The beat's words, with all that has been done since so many clicks of the step."""
        assert self.step
        session, playback = self.session, self.session.playback
        session.commit_typing()
        beat = Beat(
            beat.text,
            edits_between(scenes_of(self.step)[after], self._scene_in_view),
            ghost=beat.ghost,
            freeze=beat.freeze,
        )
        last = session.frame.result.steps if session.frame and session.frame.solved else 0
        began, playback.played_from = playback.played_from, None
        if began is not None and (playback.playing or playback.step > began):
            ended = playback.playing or playback.step == last
            return replace(beat, playhead=began, play=playback.speed, until=None if ended else playback.step)
        stayed = min(self.step.playhead_after(after), last) == playback.step
        return beat if stayed else replace(beat, playhead=playback.step)

    def add_click(self) -> None:
        """After the chosen one. A question's answer that does nothing yet takes the recording itself."""
        if not self.step:
            return
        beats, place = list(self.step.beats), self.beat
        waiting = self.step.ask and not place and beats and beats[0] == Beat(beats[0].text)
        beats.insert(place, self.recorded(place, beats.pop(0) if waiting else Beat()))
        self.change_step(beats=tuple(beats))
        self.choose(self.index, place + 1)

    def retake(self) -> None:
        if self.click:
            self.change_click(**vars(self.recorded(self.beat - 1, self.click)))
        else:
            self.change_step(**self._in_view())

    def shift(self, direction: int) -> None:
        if not self.step:
            return
        items: list[Any] = list(self.step.beats if self.beat else self.lesson.steps)
        place = self.beat - 1 if self.beat else self.index
        if 0 <= place + direction < len(items):
            items.insert(place + direction, items.pop(place))
            if self.beat:
                self.change_step(beats=tuple(items))
                self.choose(self.index, self.beat + direction)
            else:
                self.revise(steps=tuple(items))
                self.choose(self.index + direction)

    def remove(self) -> None:
        if self.step and self.beat:
            self.change_step(beats=self.step.beats[: self.beat - 1] + self.step.beats[self.beat :])
        else:
            self.revise(steps=self.lesson.steps[: self.index] + self.lesson.steps[self.index + 1 :])
        self.show()

    def undo(self, steps: int) -> None:
        """Goes to the step that changes, so that it is seen to."""
        before = self.lesson.steps
        self.workspace.draft.undo(steps)
        self.workspace.changed.emit()
        changed = [k for k, step in enumerate(self.lesson.steps) if before[k : k + 1] != (step,)]
        if changed and changed[0] != self.index:
            self.choose(changed[0])
            self.show()
