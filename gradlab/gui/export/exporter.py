"""The window's exports: ask where, write, and say how it went."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtGui import QGuiApplication

from gradlab.core.numerics.pausing import pause
from gradlab.files.disk import write_atomically
from gradlab.files.fields import within
from gradlab.files.script import script
from gradlab.files.spreadsheets import history_csv, points_csv
from gradlab.gui.dialogs import questions
from gradlab.gui.export import pictures
from gradlab.gui.export.offstage import handout
from gradlab.gui.export.progress import CarryOn, progress
from gradlab.gui.export.subject import subject_of
from gradlab.gui.panels.stage import Stage
from gradlab.gui.state.preferences import Preferences
from gradlab.gui.state.session import Session
from gradlab.gui.widgets.card import Card
from gradlab.study.lessons.lesson import Lesson, in_language
from gradlab.study.solve import Result, solve
from gradlab.text.language import tr
from gradlab.text.refusals import Refusal


class Exporter(QObject):
    def __init__(self, stage: Stage, session: Session, preferences: Preferences) -> None:
        super().__init__(stage)
        self._stage, self._session, self._preferences = stage, session, preferences
        stage.board.export_asked.connect(self._export_card)

    def _export_card(self, card: Card, to_clipboard: bool) -> None:
        if to_clipboard:
            self.copy(card)
        else:
            self.cards(card=card)

    def _ask(self, name: str, *kinds: str) -> Path | None:
        self._session.playback.pause()
        return questions.ask_path(self._stage, tr("Export"), list(kinds), self._preferences, name)

    def _announce(self, path: Path) -> None:
        self._session.notify(tr("Saved {name}.").format(name=path.name))

    def _write(self, path: Path | None, make: Callable[[CarryOn], bytes | None]) -> None:
        """`make` draws, so it cannot leave this thread. It gives None if it is cancelled."""
        if path is None:
            return
        try:
            with progress(self._stage) as carry_on:
                content = make(carry_on)
                if content is not None and carry_on(1):
                    write_atomically(path, content)
                    self._announce(path)
        except Refusal as refusal:
            self._session.notify(tr("Not saved") + f": {refusal}", problem=True)

    def copy(self, page: pictures.Page | None = None) -> None:
        QGuiApplication.clipboard().setImage(
            pictures.image(page or self._stage.board, self._session.theme, pictures.CLIPBOARD_SCALE)
        )
        self._session.notify(tr("The picture is on the clipboard."))

    def cards(self, suffix: str | None = None, card: Card | None = None) -> None:
        """Open the export dialog, at a format or at the last one, for one card or for all in view."""
        session = self._session
        session.scheduler.make_way_for_a_frame()
        from gradlab.gui.export.dialog import ExportDialog

        session.commit_typing()
        session.playback.pause()
        subject = subject_of(session, self._stage.board, card)
        ExportDialog(self._stage.window(), session, self._preferences, subject, suffix).open()

    def handout(self, lesson: Lesson) -> None:
        self._write(self._ask(tr("handout"), "PDF (*.pdf)"), partial(handout, lesson))

    def lesson_page(self, lesson: Lesson) -> None:
        from gradlab.gui.export.lesson_page import lesson_page

        name = questions.file_name(in_language(lesson.title)) or tr("lesson")
        self._write(self._ask(name, "HTML (*.html)"), partial(lesson_page, lesson))

    def _in_the_background(self, path: Path | None, make: Callable[[], bytes]) -> None:
        """A million steps make a long file."""

        def write(path: Path) -> Path:
            with within(tr("Not saved")):
                content = make()
                pause()
                write_atomically(path, content)
            return path

        if path:
            title = tr("Exporting {name}…").format(name=path.name)
            self._session.file_jobs.start(title, partial(write, path), self._announce, writes=True)

    def _solved(self) -> Callable[[], Result]:
        """The scene as it is now, solved again only if the window has not finished it."""
        frame, scene = self._session.frame, self._session.scene
        if frame and frame.solved and self._session.solved:
            return lambda: frame.result
        return partial(solve, scene.edit({"kept": ()}))

    def points(self) -> None:
        self._in_the_background(
            self._ask(tr("points"), "CSV (*.csv)"), partial(points_csv, self._session.scene)
        )

    def history(self) -> None:
        path, solved = self._ask(tr("run"), "CSV (*.csv)"), self._solved()
        self._in_the_background(path, lambda: history_csv(solved().run))

    def script(self) -> None:
        path, solved = self._ask(tr("scene"), "Python (*.py)"), self._solved()
        self._in_the_background(path, lambda: script(solved()).encode("utf-8"))
