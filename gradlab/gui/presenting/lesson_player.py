"""Walking through a lesson. The user's own scene waits, with its undo history, until the lesson is left."""

from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from gradlab.gui.documents.document import File
from gradlab.gui.documents.progress import Progress
from gradlab.gui.documents.workspace import Workspace
from gradlab.gui.presenting.read_figures import ReadFigures
from gradlab.gui.state.detours import go_back, open_detour
from gradlab.gui.state.session import Session
from gradlab.gui.state.situation import Slide
from gradlab.study.history import OFF_SCRIPT, Showing
from gradlab.study.lessons.chapters import after_skipping
from gradlab.study.lessons.lesson import Beat, Lesson, Step
from gradlab.study.scene.moves import USUAL_PICTURE
from gradlab.text.language import tr


class LessonPlayer(QObject):
    """`beat` counts the clicks made within the current step."""

    changed = Signal()

    def __init__(self, session: Session, workspace: Workspace) -> None:
        super().__init__(session)
        self._session = session
        self._workspace = workspace
        self._own_playhead = 0
        self._own_speed = session.playback.speed
        self.hinted = False
        self._was_editing = False
        self._judged: tuple[object, bool] = (None, False)
        # First, so that all who hear of the change find the new mode.
        self.changed.connect(self._report_slide)
        self.read_figures = ReadFigures(session)
        self.changed.connect(self._follow_figures)
        self.changed.connect(workspace.changed)
        session.detoured.connect(self._follow_detour)
        session.shown.connect(self._keep_attempt)
        session.mode_changed.connect(self._follow_editor)

    @property
    def progress(self) -> Progress | None:
        return self._workspace.playing

    @property
    def off_script(self) -> bool:
        return bool(self.progress and self.progress.work.history.trip)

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
        lesson = self.lesson
        step = self.step
        return not (lesson and step) or (self.index + 1 == len(lesson.steps) and self.beat == len(step.beats))

    @property
    def solved(self) -> bool:
        """A challenge, by the user and not by showing its solution."""
        step = self.step
        frame = self._session.frame
        if not (step and step.goal and frame and frame.moment) or self.beat or self._session.detour:
            return False
        if frame.showing is not self._session.showing:
            # The frame is still that of the solution, or of another slide.
            return False
        if self._judged[0] != (frame, id(step)):
            self._judged = (frame, id(step)), step.goal.met(step.scene, frame.moment)
        return self._judged[1]

    @property
    def solved_earlier(self) -> bool:
        kept = self.progress is not None and self.index in self.progress.solved
        return kept and self._session.mode.allowed.earlier_solutions

    @property
    def has_more_clicks(self) -> bool:
        """A solved challenge needs no solution, unless nothing follows it."""
        if not (self.lesson and self.step) or self.beat == len(self.step.beats):
            return False
        return (
            self.index + 1 == len(self.lesson.steps)
            or bool(self.beat)
            or not (self.solved or self.solved_earlier)
        )

    def _keep_attempt(self) -> None:
        session = self._session
        progress = self.progress
        # An author who tries a challenge out is not solving it.
        if (
            not (progress and progress.work.step.goal)
            or self.beat
            or session.detour
            or session.situation.editing
        ):
            return
        # A frame from before the last change may be of the solution, or of another step.
        if session.waiting or session.dragging:
            return
        progress.work.playhead = session.playback.wanted
        progress.work.select = session.selected
        kept = progress.solved.get(self.index)
        if not (kept and kept.scene is session.scene) and self.solved:
            progress.solved[self.index] = session.attempt
            (self._workspace if kept else self).changed.emit()

    def catch_up(self, progress: Progress) -> None:
        """After work from another window has joined a lesson's progress."""
        if progress is not self.progress:
            return
        work = progress.work
        if work.history is self._session.root and self._session.scene is self._session.requested:
            self.changed.emit()
        else:
            self._show(work.playhead, work.select)

    def write_answer(self, text: str) -> None:
        self._progress.answers[self.index] = text
        self._workspace.changed.emit()

    def start(self, lesson: Lesson, source: File | None = None, index: int | None = None) -> None:
        """Without an index, where it was left; or from the beginning, if it was played to the end."""
        self.play(self._workspace.progress_in(lesson, source), index)

    def play(self, progress: Progress, index: int | None = None, beat: int = 0) -> None:
        if not self.lesson:
            self._own_playhead = self._session.playback.wanted
            self._own_speed = self._session.playback.speed
        self._end_detour()
        self._workspace.playing = progress
        if index is None and not self.at_the_end:
            self.go_to(self.index, self.beat)
        else:
            self.go_to(index or 0, beat)

    def resume(self) -> None:
        """After a crash."""
        if detour := self._progress.work.history.away:
            self._show(detour.way_back.playhead, detour.way_back.select)
        else:
            self.go_to(self.index, self.beat)

    def leave(self) -> None:
        if self.lesson:
            self._end_detour()
            self._workspace.playing = None
            self._session.pen.turn_to(None)
            self._session.swap_history(self._workspace.scene.history, self._own_playhead)
            self._session.playback.set_speed(self._own_speed)
            self.changed.emit()

    def go_to(self, index: int, beat: int = 0) -> None:
        """The step is as it was left."""
        self._end_detour()
        progress = self._progress
        self.hinted = False
        progress.index = index
        work = progress.work
        made = len(work.clicks)
        one_click_away = work.history is self._session.root and abs(beat - made) == 1
        work.go_to(beat)
        showing = self._set_off(work.step.beats[min(beat, made)]) if one_click_away else None
        if work.step.goal and not beat:
            self._show(work.playhead, work.select, showing)
        else:
            playhead = min(work.step.playhead_after(beat), work.history.value.steps)
            self._show(playhead, work.step.select, showing)

    def _set_off(self, click: Beat) -> Showing:
        """Start the motion for a click that has just been made or taken back, and return its showing."""
        session = self._session
        scene = self._progress.work.history.value
        # Before and after are compared in the same frame, for as long as that suits them.
        showing = Showing(dict(session.showing.ranges) if click.ghost else {})
        if scene != session.requested:
            session.motion.leave(session.frame, showing, scene)
        return showing

    def _show(self, playhead: int, selected: int | None, showing: Showing | None = None) -> None:
        work = self._progress.work
        self._session.use_tool("point", paint_class=0)
        self._session.pen.turn_to(work.ink)
        self._session.swap_history(work.history, playhead, selected, showing)
        self.changed.emit()

    def _slide(self, progress: Progress) -> Slide:
        step = progress.work.step
        return Slide(
            controls=step.controls,
            conceal=step.conceal,
            challenge=step.goal is not None,
            fixes_eta=step.goal is not None and "descent.eta" not in step.goal.free,
            clicked=self.beat > 0,
            off_script=self.off_script,
            homework=progress.lesson.is_homework,
            students_copy=progress.lesson.for_students,
            marking=progress.opened is not None,
            guesses_eta=step.is_prediction and step.guess == "eta",
            scenes=progress.work.script,
            guess=progress.work.guess if self.beat <= 1 and not self._session.detour else None,
        )

    def _report_slide(self) -> None:
        slide = self._slide(self.progress) if self.progress else None
        self._session.enter(replace(self._session.situation, slide=slide))

    def _follow_figures(self) -> None:
        self.read_figures.follow(self.progress.work if self.progress else None)

    def _follow_editor(self) -> None:
        """Nothing is concealed from an author, so the step is shown anew when the editor comes or goes."""
        editing = self._session.situation.editing
        if editing != self._was_editing:
            self._was_editing = editing
            if self.lesson:
                self._show(self._session.playback.wanted, self._session.selected)

    def toggle_script(self) -> None:
        """Off the script every layer is back, since any control may now be used."""
        session = self._session
        if self.off_script:
            self._return_to_the_slide()
        elif session.mode.allowed.leaving_the_script:
            open_detour(session, OFF_SCRIPT, USUAL_PICTURE)
        else:
            session.notify(tr("A student's copy keeps to the controls that its lecturer chose."))

    def _return_to_the_slide(self) -> None:
        while self._session.detour:
            go_back(self._session)

    def _follow_detour(self) -> None:
        if self.lesson:
            self.changed.emit()

    def _end_detour(self) -> None:
        self._session.commit_typing()
        if self.progress:
            self.progress.work.history.come_back()

    def give_hint(self) -> None:
        self.hinted = True
        self.changed.emit()

    def restore(self) -> None:
        """Sets the step up as its author left it."""
        if self.lesson:
            self._end_detour()
            self._progress.work.restore()
            self.go_to(self.index)

    def forward(self) -> None:
        """The clicker's next: a click, a lesson step, or outside a lesson a step of descent."""
        if not self.step:
            self._session.step_by(1)
        elif self._session.detour:
            self._return_to_the_slide()
        elif self.has_more_clicks:
            self._click()
        elif not self.at_the_end:
            self.go_to(self.index + 1)

    @property
    def can_skip(self) -> bool:
        return self.lesson is not None and after_skipping(self.lesson, self.index) is not None

    def skip(self) -> None:
        """Go past the optional slides that are on screen or come next."""
        if self.lesson and (index := after_skipping(self.lesson, self.index)) is not None:
            self.go_to(index)

    def back(self) -> None:
        if not self.lesson:
            self._session.step_by(-1)
        elif self._session.detour:
            self._return_to_the_slide()
        elif self.beat:
            self.go_to(self.index, self.beat - 1)
        elif self.index:
            step = self.lesson.steps[self.index - 1]
            work = self._progress.visited.get(self.index - 1)
            # Going back must not give a challenge's solution away.
            as_left = len(work.clicks) if work else 0
            self.go_to(self.index - 1, as_left if step.goal else len(step.beats))

    @property
    def _progress(self) -> Progress:
        assert self._workspace.playing
        return self._workspace.playing

    def _click(self) -> None:
        session = self._session
        work = self._progress.work
        session.commit_typing()
        before = session.scene
        beat = work.step.beats[self.beat]
        if session.playback.playing and self.beat and work.step.beats[self.beat - 1].play:
            # The next words speak of where the animation ends.
            session.playback.seek(min(work.step.playhead_after(self.beat), before.steps))
        self.read_figures.copy_from_the_screen(work)
        work.go_to(self.beat + 1)
        session.playback.pause()
        session.turn_to(work.history, before, self._set_off(beat))
        self._report_slide()
        if beat.playhead is not None or beat.play:
            session.playback.seek(beat.playhead or 0)
        if beat.play:
            session.playback.set_speed(beat.play)
            session.playback.resume(beat.until)
        session.redraw()
        self.changed.emit()
