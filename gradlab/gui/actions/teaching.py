"""Handing a lesson out, and marking what comes back."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from gradlab.core.limits import MAX_DOCUMENT_BYTES
from gradlab.files import lessons
from gradlab.files.disk import read_bytes
from gradlab.files.fields import within
from gradlab.files.homework import homework_from_bytes
from gradlab.files.marking import files_in
from gradlab.files.spoilers import answers_left_out, warnings_about
from gradlab.files.student_copy import student_copy, study_copy
from gradlab.gui.actions.authoring import Authoring
from gradlab.gui.actions.coursework import Coursework
from gradlab.gui.actions.saving import Saving
from gradlab.gui.dialogs import questions
from gradlab.gui.dialogs.hand_out import Edition, HandOutDialog
from gradlab.gui.dialogs.marks import MarksDialog
from gradlab.gui.documents.document import File
from gradlab.gui.export.exporter import Exporter
from gradlab.gui.state.preferences import Preferences
from gradlab.gui.state.session import Session
from gradlab.study.lessons.homework import Marker, tasks
from gradlab.study.lessons.lesson import Lesson
from gradlab.study.wording import sentences
from gradlab.text.language import tr
from gradlab.text.refusals import Refusal


def _about_guesses(lesson: Lesson) -> str:
    has_guesses = any(step.is_prediction for step in lesson.steps)
    return " " + tr("Slides that ask for a guess keep their answers.") if has_guesses else ""


@dataclass(eq=False)
class Teaching:
    """`exporter` gives the window's own, which is made again when the language changes."""

    window: QWidget
    session: Session
    preferences: Preferences
    authoring: Authoring
    coursework: Coursework
    saving: Saving
    exporter: Callable[[], Exporter]
    tables: list[MarksDialog] = field(default_factory=list)

    def hand_out(self) -> None:
        self._offer(self._editions)

    def export_web_page(self) -> None:
        """Of the lesson if there is one, and otherwise of the scene."""
        if self.authoring.lesson_in_hand:
            self._offer(self._web_pages)
        else:
            self.exporter().cards(".html")

    def _offer(self, editions: Callable[[Lesson], list[Edition]]) -> None:
        self.session.commit_typing()
        if lesson := self.authoring.lesson_in_hand:
            HandOutDialog(self.window, self.session, editions(lesson), partial(warnings_about, lesson)).open()

    def _web_pages(self, lesson: Lesson) -> list[Edition]:
        return [
            Edition(
                tr("A web page for studying"),
                tr("Each answer appears at a click. It has no notes, and no solutions of challenges."),
                lambda: self.exporter().lesson_page(lesson),
            ),
            Edition(
                tr("A web page as homework"),
                sentences(answers_left_out(lesson), tr("It has none of your notes."))
                + _about_guesses(lesson),
                lambda: self.exporter().lesson_page(student_copy(lesson)),
            ),
        ]

    def _editions(self, lesson: Lesson) -> list[Edition]:
        """Those without the answers come first."""
        page_for_studying, page_as_homework = self._web_pages(lesson)
        kept = _about_guesses(lesson)
        return [
            Edition(
                tr("A student's copy, to work on in gradlab"),
                tr(
                    "It has no notes, answers or solutions, "
                    "and none of your points that the lesson does not show."
                )
                + kept,
                lambda: self.saving.save_student_copy(student_copy(lesson)),
            ),
            page_as_homework,
            Edition(
                tr("A student's handout, as a PDF"),
                tr("It has a picture of each click, but no answers or solutions.") + kept,
                lambda: self.exporter().handout(student_copy(lesson)),
            ),
            Edition(
                tr("A handout with the answers, as a PDF"),
                tr("It has a picture of each click, including those that answer a question."),
                lambda: self.exporter().handout(lesson),
            ),
            page_for_studying,
            Edition(
                tr("A copy with the answers, to study in gradlab"),
                tr("It has every click, including answers and solutions, but none of your notes."),
                lambda: self.saving.save_student_copy(study_copy(lesson)),
            ),
        ]

    def mark(self) -> None:
        """By the lesson in hand, if it sets any task. Otherwise the lecturer is asked for one."""
        try:
            lesson = self.authoring.lesson_in_hand
            if not (lesson and tasks(lesson)) and not (lesson := self._ask_for_a_lesson()):
                return
            marker = Marker(lesson)
            title = tr("Choose the folder with the students' answers")
            if not (folder := questions.ask_folder(self.window, title, self.preferences)):
                return
            files = files_in([folder])
        except Refusal as refusal:
            self.session.notify(str(refusal), problem=True)
            return
        dialog = MarksDialog(self.window, self.session, self.preferences, marker, files)
        dialog.open_asked.connect(partial(self._open_answers, lesson))
        # Nothing else holds a window that has no parent.
        self.tables.append(dialog)
        dialog.finished.connect(lambda: self.tables.remove(dialog))
        dialog.show()

    def show_marks(self) -> None:
        for table in self.tables:
            table.raise_()
            table.activateWindow()

    def _ask_for_a_lesson(self) -> Lesson | None:
        kind = tr("gradlab lesson") + f" (*{lessons.SUFFIX})"
        path = questions.ask_path(
            self.window, tr("Choose your own copy of the lesson"), [kind], self.preferences
        )
        if path is None:
            return None
        with within(path.name):
            return lessons.load_lesson(path)

    def _open_answers(self, lesson: Lesson, path: Path) -> None:
        try:
            content = read_bytes(path, MAX_DOCUMENT_BYTES)
            self.coursework.open_answers(homework_from_bytes(content), File.of(path, content), lesson)
        except Refusal as refusal:
            self.session.notify(str(refusal), problem=True)
        self.window.raise_()
        self.window.activateWindow()
