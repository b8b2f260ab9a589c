"""Walking through a lesson. The user's own scene waits, with its undo history, until the lesson is left."""

from PySide6.QtCore import QObject, Signal

from gradlab.gui.documents.document import File
from gradlab.gui.documents.progress import Progress
from gradlab.gui.documents.workspace import Workspace
from gradlab.gui.state.session import Session
from gradlab.study.lessons.figures import Moment
from gradlab.study.lessons.lesson import Lesson, Step


class LessonPlayer(QObject):
    """`beat` counts the clicks made within the current step."""

    changed = Signal()

    def __init__(self, session: Session, workspace: Workspace) -> None:
        super().__init__(session)
        self._session, self._workspace = session, workspace
        self._own_playhead, self._own_speed = 0, session.playback.speed
        self.hinted = False
        self.changed.connect(workspace.changed)

    @property
    def lesson(self) -> Lesson | None:
        return self._workspace.playing.lesson if self._workspace.playing else None

    @property
    def step(self) -> Step | None:
        return self._workspace.playing.work.step if self._workspace.playing else None

    @property
    def index(self) -> int:
        return self._workspace.playing.index if self._workspace.playing else 0

    @property
    def beat(self) -> int:
        return len(self._workspace.playing.work.clicks) if self._workspace.playing else 0

    @property
    def at_the_end(self) -> bool:
        lesson, step = self.lesson, self.step
        return not (lesson and step) or (self.index + 1 == len(lesson.steps) and self.beat == len(step.beats))

    @property
    def solved(self) -> bool:
        """A challenge, by the user and not by showing its solution."""
        step, frame = self.step, self._session.frame
        if not (step and step.goal and frame and frame.solved) or self.beat:
            return False
        return step.goal.met(step.scene, Moment(frame.result, frame.step, frame.example))

    @property
    def has_more_clicks(self) -> bool:
        """A solved challenge needs no solution, unless nothing follows it."""
        if not (self.lesson and self.step) or self.beat == len(self.step.beats):
            return False
        return self.index + 1 == len(self.lesson.steps) or not self.solved

    def start(self, lesson: Lesson, source: File | None = None, index: int | None = None) -> None:
        """Without an index, where it was left; or from the beginning, if it was played to the end."""
        if not self.lesson:
            self._own_playhead, self._own_speed = self._session.playback.wanted, self._session.playback.speed
        self._workspace.playing = self._workspace.progress_in(lesson, source)
        if index is None and not self.at_the_end:
            self.resume()
        else:
            self.go_to(index or 0)

    def resume(self) -> None:
        self.go_to(self.index, self.beat)

    def leave(self) -> None:
        if self.lesson:
            self._workspace.playing = None
            self._session.conceal(False)
            self._session.clicks_add_points = True
            self._session.swap_history(self._workspace.scene.history, self._own_playhead)
            self._session.playback.set_speed(self._own_speed)
            self.changed.emit()

    def go_to(self, index: int, beat: int = 0) -> None:
        """The step is as it was left."""
        self._session.commit_typing()
        progress = self._progress
        self.hinted, progress.index = False, index
        work = progress.work
        work.go_to(beat)
        playhead = work.step.playhead
        for done in work.step.beats[:beat]:
            if done.play:
                playhead = work.history.value.steps
            elif done.playhead is not None:
                playhead = done.playhead
        self._session.conceal(work.step.conceal and not beat)
        self._session.use_tool("point", 0)
        self._session.clicks_add_points = "tools" in work.step.controls and not work.step.goal
        self._session.swap_history(work.history, playhead, work.step.select)
        self.changed.emit()

    def give_hint(self) -> None:
        self.hinted = True
        self.changed.emit()

    def restore(self) -> None:
        """Sets the step up as its author left it."""
        if self.lesson:
            self._progress.work.restore()
            self.go_to(self.index)

    def forward(self) -> None:
        """The clicker's next: a click, a lesson step, or outside a lesson a step of descent."""
        if not self.step:
            self._session.step_by(1)
        elif self.has_more_clicks:
            self._click()
        elif not self.at_the_end:
            self.go_to(self.index + 1)

    def back(self) -> None:
        if not self.lesson:
            self._session.step_by(-1)
        elif self.beat:
            self.go_to(self.index, self.beat - 1)
        elif self.index:
            self.go_to(self.index - 1, len(self.lesson.steps[self.index - 1].beats))

    @property
    def _progress(self) -> Progress:
        assert self._workspace.playing
        return self._workspace.playing

    def _click(self) -> None:
        session, work = self._session, self._progress.work
        session.commit_typing()
        before, beat = session.scene, work.step.beats[self.beat]
        work.go_to(self.beat + 1)
        session.playback.pause()
        session.conceal(False)
        session.follow_history(before, afresh=True)
        if beat.playhead is not None or beat.play:
            session.playback.seek(beat.playhead or 0)
        if beat.play:
            session.playback.set_speed(beat.play)
            session.playback.resume()
        session.redraw()
        self.changed.emit()
