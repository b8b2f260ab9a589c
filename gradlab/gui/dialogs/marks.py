"""The table of marks for a folder of answers, with each student's written answers beside it."""

from collections import Counter
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QDialog, QPlainTextEdit, QProgressBar, QTableWidget, QTableWidgetItem, QWidget

from gradlab.core.numerics.pausing import pause
from gradlab.files.disk import write_atomically
from gradlab.files.lessons import load_lesson, shipped_path
from gradlab.files.marking import Marked, mark_file, remarks, spreadsheet
from gradlab.gui.dialogs import questions
from gradlab.gui.state.preferences import Preferences
from gradlab.gui.state.session import Session
from gradlab.gui.widgets.basics import Button, across, down, label, named, tooltip
from gradlab.study.lessons.homework import Grade, Marker
from gradlab.study.lessons.lesson import in_language
from gradlab.text.language import tr
from gradlab.text.refusals import Refusal

# A written answer shows so many characters in its cell, and all of them in the panel.
_GLIMPSE = 40


def _mark_all(marker: Marker, files: list[Path], marked: list[Marked]) -> None:
    """Adds each file's marks to `marked` as they come, so that the table can fill meanwhile."""
    for path in files:
        pause()
        marked.append(mark_file(marker, path))


def _glimpse(mark: Grade) -> str:
    if mark.solved is not None:
        return "✓" if mark.solved else "✗"
    words = " ".join(mark.answer.split())
    return words[:_GLIMPSE] + "…" if len(words) > _GLIMPSE else words or "–"


class MarksDialog(QDialog):
    """`open_asked` comes with the path of a student's file."""

    open_asked = Signal(object)

    def __init__(
        self, parent: QWidget, session: Session, preferences: Preferences, marker: Marker, files: list[Path]
    ) -> None:
        # It is a window of its own, so that a student's work can come in front of it.
        super().__init__()
        self.setWindowTitle(tr("Marks for “{title}”").format(title=in_language(marker.lesson.title)))
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self.setStyleSheet(parent.styleSheet())
        session.closing.connect(self.close)
        # Its remarks are in the language of the moment, and a spreadsheet must not mix two.
        preferences.language_changed.connect(self.close)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._session = session
        self._marker = marker
        self._preferences = preferences
        self._total = len(files)
        self._marked: list[Marked] = []
        self._remarks: list[str] = []
        self.table = self._make_table()
        self.answers = named(QPlainTextEdit(readOnly=True, tabChangesFocus=True), tr("Written answers"))
        self.status = label("", wrap=True)
        self.bar = QProgressBar(textVisible=False, maximum=len(files))
        self.cancel = Button(tr("Cancel"), self._stop)
        self.open_scene = Button(tr("Open this student's work"), self._open)
        self.save = Button(tr("Save as CSV…"), self._save, name="primary")
        self.save.setEnabled(False)
        self._lay_out(parent)
        self.table.currentCellChanged.connect(self._show_answers)
        self.table.cellDoubleClicked.connect(self._open)
        self._timer = QTimer(self, interval=100)
        self._timer.timeout.connect(self._add_rows)
        self._timer.start()
        work = partial(_mark_all, marker, files, self._marked)
        self._job = session.file_jobs.start("", work, lambda result: self._stop())
        self.finished.connect(lambda: session.file_jobs.cancel(self._job))

    def _make_table(self) -> QTableWidget:
        places = list(self._marker.tasks.values())
        table = named(QTableWidget(0, 2 + len(places)), tr("Marks"))
        table.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        table.setSelectionBehavior(QTableWidget.SelectionBehavior.SelectRows)
        table.setSelectionMode(QTableWidget.SelectionMode.SingleSelection)
        table.setTabKeyNavigation(False)
        table.verticalHeader().hide()
        table.verticalHeader().setDefaultSectionSize(self._session.theme.px(1.9))
        table.setHorizontalHeaderLabels([tr("Student"), tr("Solved"), *(str(k + 1) for k in places)])
        for column, index in enumerate(places, 2):
            if header := table.horizontalHeaderItem(column):
                header.setToolTip(tooltip(self._task_name(index)))
        return table

    def _lay_out(self, parent: QWidget) -> None:
        middle = across(self.table, self.answers, spacing=8)
        middle.setStretch(0, 3)
        middle.setStretch(1, 2)
        close = Button(tr("Close"), self.reject)
        bottom = across(self.status, self.bar, self.cancel, self.open_scene, self.save, close, spacing=8)
        bottom.setStretch(0, 1)
        body = down(middle, bottom, spacing=8)
        body.setContentsMargins(12, 12, 12, 12)
        self.setLayout(body)
        self.resize(parent.size() * 0.85)

    def _task_name(self, index: int) -> str:
        return f"{index + 1}. {in_language(self._marker.lesson.steps[index].title)}".strip()

    def _add_rows(self) -> None:
        marked = self._marked[: self._total]
        for row in range(self.table.rowCount(), len(marked)):
            one = marked[row]
            score = (
                tr("{done} of {all}").format(done=sum(one.goals), all=len(one.goals)) if one.goals else "–"
            )
            self.table.insertRow(row)
            self._put(row, 0, one.student or one.path.name, "text")
            self._put(row, 1, score if one.marks else tr("not marked"), "text" if one.marks else "warning")
            for column, mark in enumerate(one.marks.values(), 2):
                self._put(
                    row, column, _glimpse(mark), {True: "good", False: "bad", None: "text"}[mark.solved]
                )
        self._remarks = remarks(marked)
        self._point_out_repeats(marked)
        self.table.resizeColumnsToContents()
        if marked and self.table.currentRow() < 0:
            self.table.selectRow(0)
        self.bar.setValue(len(marked))
        self.status.setText(tr("Marked {done} of {all}…").format(done=len(marked), all=self._total))

    def _point_out_repeats(self, marked: list[Marked]) -> None:
        names = Counter(one.student for one in marked)
        for row, one in enumerate(marked):
            if one.student and names[one.student] > 1:
                text = tr("{name} (on {count} files)").format(name=one.student, count=names[one.student])
                self._put(row, 0, text, "warning")

    def _put(self, row: int, column: int, text: str, colour: str) -> None:
        item = QTableWidgetItem(text)
        item.setForeground(self._session.theme.colour(colour))
        self.table.setItem(row, column, item)

    def _stop(self) -> None:
        """At the end, or at Cancel."""
        self._session.file_jobs.cancel(self._job)
        self._timer.stop()
        self._add_rows()
        # A cancelled job may still add the file that it was in the middle of.
        self._marked = self._marked[: self.table.rowCount()]
        self.bar.hide()
        self.cancel.hide()
        self.save.setEnabled(bool(self._marked))
        self.status.setText(self._summary())
        self._show_answers()

    def _summary(self) -> str:
        failed = sum(not one.marks for one in self._marked)
        facts = {"done": len(self._marked) - failed, "all": self._total, "failed": failed}
        sentences = [tr("Files marked: {done} of {all}.")]
        if failed:
            sentences.append(tr("Could not be marked: {failed}."))
        if self._marker.lesson.title == load_lesson(shipped_path("challenges")).title:
            sentences.append(tr("Every copy of gradlab can show the solutions of these challenges."))
        if len(self._marked) < self._total:
            sentences.append(tr("The marking was cancelled."))
        return " ".join(sentences).format(**facts)

    def _show_answers(self) -> None:
        if not 0 <= (row := self.table.currentRow()) < len(self._remarks):
            return
        one = self._marked[row]
        paragraphs = [f"{one.student}  ({one.path.name})".strip()]
        for index, mark in one.marks.items():
            if mark.answer.strip() or mark.solved is None:
                answer = mark.answer.strip() or tr("No written answer.")
                paragraphs.append(f"{self._task_name(index)}\n{answer}")
        paragraphs.append(self._remarks[row])
        self.answers.setPlainText("\n\n".join(paragraphs).strip())
        self.open_scene.setEnabled(bool(one.marks))

    def _open(self) -> None:
        if (row := self.table.currentRow()) >= 0 and self._marked[row].marks:
            self.open_asked.emit(self._marked[row].path)

    def _save(self) -> None:
        path = questions.ask_path(self, tr("Save as CSV…"), ["CSV (*.csv)"], self._preferences, tr("marks"))
        if path is None:
            return
        try:
            write_atomically(path, spreadsheet(self._marker, self._marked))
            outcome = tr("Saved {name}.").format(name=path.name)
        except Refusal as refusal:
            outcome = tr("Not saved") + f": {refusal}"
        self.status.setText(f"{self._summary()} {outcome}")
