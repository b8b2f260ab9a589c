"""Walking through a lesson. The user's own scene waits, with its undo history, until the lesson is left."""

from PySide6.QtCore import QObject, Signal

from gradlab.files.lesson_edits import applied
from gradlab.gui.state.session import Session
from gradlab.study.lessons.lesson import Beat, Lesson, Step
from gradlab.study.scene.history import History
from gradlab.study.scene.scene import Scene
from gradlab.text.refusals import Refusal


class LessonPlayer(QObject):
    """`beat` counts the clicks made within the current step."""

    changed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session = session
        self._own: tuple[History, int, int] | None = None
        self.lesson: Lesson | None = None
        self.index = self.beat = 0

    @property
    def step(self) -> Step | None:
        return self.lesson.steps[self.index] if self.lesson else None

    @property
    def own_scene(self) -> Scene:
        return self._own[0].scene if self._own else self._session.scene

    def start(self, lesson: Lesson, index: int = 0) -> None:
        playback = self._session.playback
        self._own = self._own or (self._session.history, playback.wanted, playback.speed)
        self.lesson = lesson
        self.go_to(index)

    def leave(self) -> None:
        if self._own:
            (history, playhead, speed), self._own, self.lesson = self._own, None, None
            self._session.conceal(False)
            self._session.swap_history(history, playhead)
            self._session.playback.set_speed(speed)
            self.changed.emit()

    def go_to(self, index: int, beat: int = 0) -> None:
        """Sets the step up as its author left it, whatever has been changed since."""
        assert self.lesson
        self.index, self.beat, step = index, beat, self.lesson.steps[index]
        scene, playhead = step.scene, step.playhead
        for done in step.beats[:beat]:
            scene = applied(scene, done.edits)
            playhead = scene.steps if done.play else playhead if done.playhead is None else done.playhead
        self._session.conceal(step.conceal and not beat)
        self._session.use_tool("point", 0)
        self._session.swap_history(History(scene), playhead, step.select)
        self.changed.emit()

    def restore(self) -> None:
        if self.lesson:
            self.go_to(self.index)

    def forward(self) -> None:
        """The clicker's next: a beat, a lesson step, or outside a lesson a step of descent."""
        if not (self.lesson and self.step):
            self._session.step_by(1)
        elif self.beat < len(self.step.beats):
            self.beat += 1
            self._perform(self.step, self.step.beats[self.beat - 1])
        elif self.index + 1 < len(self.lesson.steps):
            self.go_to(self.index + 1)

    def back(self) -> None:
        if not self.lesson:
            self._session.step_by(-1)
        elif self.beat:
            self.go_to(self.index, self.beat - 1)
        elif self.index:
            self.go_to(self.index - 1, len(self.lesson.steps[self.index - 1].beats))

    def _perform(self, step: Step, beat: Beat) -> None:
        """On top of the lecturer's own changes, where those allow it; a challenge's solution starts
        afresh.
        """
        session = self._session
        try:
            scene = applied(step.scene if step.goal and self.beat == 1 else session.scene, beat.edits)
        except Refusal:
            self.go_to(self.index, self.beat)
            return
        session.playback.pause()
        session.conceal(False)
        session.change_to(scene)
        if beat.playhead is not None or beat.play:
            session.playback.seek(beat.playhead or 0)
        if beat.play:
            session.playback.set_speed(beat.play)
            session.playback.resume()
        session.redraw()
        self.changed.emit()
