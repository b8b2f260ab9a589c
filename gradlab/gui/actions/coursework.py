"""Taking a lesson up where it was left, handing answers in, and looking at a student's."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from gradlab.files import homework as homework_file
from gradlab.files import lessons
from gradlab.files.disk import write_atomically
from gradlab.gui.dialogs import questions
from gradlab.gui.documents.answer_keeper import AnswerKeeper
from gradlab.gui.documents.answer_store import ANSWER, ATTEMPT
from gradlab.gui.documents.bookmarks import keep_place, place_in
from gradlab.gui.documents.document import File, Unsaved
from gradlab.gui.documents.progress import Progress
from gradlab.gui.documents.workspace import Workspace
from gradlab.gui.presenting.lesson_player import LessonPlayer
from gradlab.gui.state.preferences import Preferences
from gradlab.gui.state.session import Session
from gradlab.study.lessons.goal import Attempt
from gradlab.study.lessons.homework import LONGEST_NAME, Entry, Homework, as_lesson, matched, tasks
from gradlab.study.lessons.lesson import Lesson, in_language
from gradlab.text.language import tr
from gradlab.text.refusals import Refusal

_NAME = "student"


def _solutions(progress: Progress, entries: dict[int, Entry]) -> dict[int, Attempt]:
    """No file says which attempts meet their goals, so that is worked out again."""
    attempts = {index: entry.attempt for index, entry in entries.items() if entry.attempt}
    return {index: attempt for index, attempt in attempts.items() if progress.is_solved_by(index, attempt)}


def _work_in(homework: Homework) -> set[object]:
    begun = (entry for entry in homework.entries if entry.attempt or entry.answer)
    return {(entry.attempt and entry.attempt.scene, entry.answer) for entry in begun}


class Coursework:
    def __init__(
        self,
        window: QWidget,
        session: Session,
        workspace: Workspace,
        player: LessonPlayer,
        preferences: Preferences,
    ) -> None:
        self._window, self._session, self._workspace = window, session, workspace
        self._player, self._preferences = player, preferences
        self.keeper = AnswerKeeper(window, session, workspace, preferences.folder / "answers")
        self.keeper.arrived.connect(player.catch_up)

    def open_lesson(self, lesson: Lesson, file: File) -> None:
        progress = self._workspace.progress_in(lesson, file)
        is_new = not progress.visited
        # Another edition of this lesson may be open here, with work that is a moment old.
        for one in self._workspace.lessons:
            self.keeper.keep_now(one)
        if is_new:
            progress.index, beat = place_in(progress, self._preferences)
            progress.work.go_to(0 if progress.work.step.goal else beat)
        self._player.play(progress)
        if self._player.index:
            self._session.notify(
                tr("This is where you left the lesson. The Lessons menu can start it afresh.")
            )

    def _take_up(self, progress: Progress, homework: Homework, file: File) -> dict[int, Entry]:
        entries = matched(homework, progress.lesson, progress.tasks)
        progress.take_up({(index, ANSWER): entry.answer for index, entry in entries.items()})
        progress.take_up(
            {(index, ATTEMPT): entry.attempt for index, entry in entries.items() if entry.attempt}
        )
        self._put_on_the_shelf(homework, file)

        def tick(solved: dict[int, Attempt]) -> None:
            progress.solved = solved | progress.solved
            self._player.changed.emit()

        self._session.file_jobs.start("", partial(_solutions, progress, entries), tick)
        return entries

    def _put_on_the_shelf(self, homework: Homework, file: File) -> None:
        points = [entry.attempt.scene.data for entry in homework.entries if entry.attempt]
        self._workspace.shelf.put(file, points)

    def _lessons_at_hand(self) -> Iterator[Lesson]:
        workspace = self._workspace
        yield from (p.lesson for p in (workspace.playing, *reversed(workspace.lessons)) if p)
        yield workspace.draft.value
        yield from (lessons.load_lesson(lessons.shipped_path(name)) for name in reversed(lessons.SHIPPED))

    def open_answers(self, homework: Homework, file: File, lesson: Lesson | None = None) -> None:
        """Within their lesson, if it is given or has been opened. Otherwise the scenes alone."""
        suitable = (found for found in self._lessons_at_hand() if matched(homework, found, tasks(found)))
        lesson = lesson or next(suitable, None)
        try:
            progress = Progress(lesson or as_lesson(homework), file)
        except Refusal as refusal:
            self._session.notify(str(refusal), problem=True)
            return
        progress.opened = homework
        entries = self._take_up(progress, homework, file)
        # A lecturer may look through hundreds.
        self._workspace.lessons = [
            *(p for p in self._workspace.lessons if not p.opened or self._has_unsaved(p)),
            progress,
        ]
        self._player.play(progress, min((k for k, e in entries.items() if e.attempt or e.answer), default=0))
        message = tr("These are the answers of {name}.").format(name=homework.student)
        alone = tr("Open their lesson first, to see them with its words and goals.")
        self._session.notify(message if lesson else f"{message} {alone}")

    def _has_unsaved(self, progress: Progress) -> bool:
        return self._changed_since_opened(progress) or any(progress.unsaved(self._workspace.shelf))

    @staticmethod
    def _changed_since_opened(progress: Progress) -> bool:
        return progress.opened is not None and not _work_in(progress.homework("")) <= _work_in(
            progress.opened
        )

    def hand_in(self, progress: Progress | None = None) -> bool:
        progress = progress or self._workspace.playing
        if not (progress and progress.tasks):
            return False
        usual = progress.opened.student if progress.opened else self._preferences.text(_NAME)
        if not (name := questions.ask_name(self._window, usual, LONGEST_NAME)):
            return False
        kind = tr("gradlab answers") + f" (*{homework_file.SUFFIX})"
        stem = questions.file_name(name) or tr("answers")
        path = questions.ask_path(self._window, tr("Save my answers"), [kind], self._preferences, stem)
        if not path:
            return False
        self.keeper.keep_now(progress)
        homework = progress.homework(name)
        try:
            write_atomically(path, content := homework_file.homework_to_bytes(homework))
        except Refusal as refusal:
            self._session.notify(tr("Not saved") + f": {refusal}", problem=True)
            return False
        self._put_on_the_shelf(homework, File.of(path, content))
        if progress.opened:
            progress.opened = homework
        else:
            self._preferences.remember(_NAME, name)
        self._session.notify(" ".join([tr("Saved {name}.").format(name=path.name), *self._tally(progress)]))
        return True

    @staticmethod
    def _tally(progress: Progress) -> Iterator[str]:
        steps = progress.lesson.steps
        if goals := sum(step.goal is not None for step in steps):
            yield tr("Challenges solved: {done} of {all}.").format(done=len(progress.solved), all=goals)
        if asked := [k for k, step in enumerate(steps) if step.ask and not step.goal]:
            done = sum(bool(progress.answers.get(k, "").strip()) for k in asked)
            yield tr("Questions answered: {done} of {all}.").format(done=done, all=len(asked))

    def _may_lose_answers(self, progress: Progress, cause: str = "") -> bool:
        message = tr("Your answers in “{title}” would be lost. Save them in a file first?")
        message = f"{cause} {message.format(title=in_language(progress.lesson.title))}".strip()
        return questions.settle_unsaved(self._window, message, partial(self.hand_in, progress))

    def start_afresh(self, may_let_go: Callable[[Iterable[Unsaved]], bool]) -> None:
        progress, workspace = self._workspace.playing, self._workspace
        if not progress or (progress.homework("").begun and not self._may_lose_answers(progress)):
            return
        if may_let_go(progress.unsaved(workspace.shelf)):
            if not progress.opened:
                self.keeper.forget(progress)
                keep_place(progress, self._preferences, 0, 0)
            workspace.lessons.remove(progress)
            self._player.start(progress.lesson, None if progress.opened else progress.source, 0)

    def may_quit(self) -> bool:
        """Own answers are kept for the next run. It asks only about those that cannot be."""
        self._session.commit_typing()
        for progress in self._workspace.lessons:
            if self._changed_since_opened(progress) and not self._may_lose_answers(progress):
                return False
            if (cause := self.keeper.keep_now(progress)) and not self._may_lose_answers(progress, cause):
                return False
            if progress.source and not progress.opened:
                keep_place(progress, self._preferences, progress.index, len(progress.work.clicks))
        return True
