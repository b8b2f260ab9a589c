"""The window's exports: ask where, write, and say how it went."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QInputDialog, QProgressDialog

from gradlab.core.numerics.pausing import pause
from gradlab.files.disk import write_atomically
from gradlab.files.fields import within
from gradlab.files.script import script
from gradlab.files.shot import Shot
from gradlab.files.spreadsheets import history_csv, points_csv
from gradlab.gui.dialogs import questions
from gradlab.gui.export import pictures
from gradlab.gui.export.drawing import draw
from gradlab.gui.export.offstage import handout
from gradlab.gui.panels.stage import Stage
from gradlab.gui.state.preferences import Preferences
from gradlab.gui.state.session import Session
from gradlab.study.lessons.lesson import Lesson
from gradlab.study.solve import Result, solve
from gradlab.text.language import tr
from gradlab.text.refusals import Refusal

_CLIPBOARD_SCALE, _GIF_WIDTH = 2.0, 1100


class Exporter(QObject):
    def __init__(self, stage: Stage, session: Session, preferences: Preferences) -> None:
        super().__init__(stage)
        self._stage, self._session, self._preferences = stage, session, preferences
        stage.board.export_asked.connect(self._export_card)

    def _export_card(self, card: pictures.Page, to_clipboard: bool) -> None:
        (self.copy if to_clipboard else self.picture)(card)

    def _ask(self, name: str, *kinds: str) -> Path | None:
        self._session.playback.pause()
        return questions.ask_path(self._stage, tr("Export"), list(kinds), self._preferences, name)

    def _announce(self, path: Path) -> None:
        self._session.notify(tr("Saved {name}.").format(name=path.name))

    def _write(self, path: Path, content: Callable[[], bytes | None]) -> None:
        """A cancelled export gives None."""
        try:
            if (made := content()) is not None:
                write_atomically(path, made)
                self._announce(path)
        except Refusal as refusal:
            self._session.notify(tr("Not saved") + f": {refusal}", problem=True)

    @contextmanager
    def _progress(self) -> Iterator[Callable[[float], bool]]:
        """Gives a function that shows the share done and says whether to carry on."""
        dialog = QProgressDialog(
            tr("Exporting…"), tr("Cancel"), 0, 100, self._stage, minimumDuration=0, autoReset=False
        )
        dialog.setWindowTitle(tr("Export"))
        dialog.setWindowModality(Qt.WindowModality.WindowModal)
        dialog.show()

        def carry_on(share: float) -> bool:
            dialog.setValue(round(100 * share))
            QGuiApplication.processEvents()
            return not dialog.wasCanceled()

        try:
            yield carry_on
        finally:
            dialog.hide()
            dialog.deleteLater()

    def copy(self, page: pictures.Page | None = None) -> None:
        QGuiApplication.clipboard().setImage(
            pictures.image(page or self._stage.board, self._session.theme, _CLIPBOARD_SCALE)
        )
        self._session.notify(tr("The picture is on the clipboard."))

    def picture(self, page: pictures.Page | None = None) -> None:
        path = self._ask(tr("figure"), "PNG (*.png)", "PDF (*.pdf)", "SVG (*.svg)")
        if path is None:
            return
        suffix, scale, accepted = path.suffix.lower(), 1.0, True
        if suffix == ".png":
            scale, accepted = QInputDialog.getDouble(
                self._stage, tr("Export"), tr("Scale (1 is the size on screen)"), 2, 0.1, 16, 1
            )
        if accepted:
            self._write(
                path, lambda: pictures.picture(page or self._stage.board, self._session.theme, suffix, scale)
            )

    def animation(self) -> None:
        if path := self._ask(tr("descent"), "GIF (*.gif)"):
            self._write(path, self._animate)

    def _animate(self) -> bytes | None:
        board = self._stage.board
        scale = min(1, _GIF_WIDTH / board.width())
        shot = Shot(suffix=".gif", size=(board.width(), board.height()), scale=scale)
        with self._progress() as carry_on:
            return draw(self._session.scene, replace(shot, dark=self._session.theme.dark), carry_on)

    def handout(self, lesson: Lesson | None) -> None:
        if lesson and (path := self._ask(tr("handout"), "PDF (*.pdf)")):
            with self._progress() as carry_on:
                content = handout(lesson, carry_on)
                self._write(path, lambda: content if carry_on(1) else None)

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
