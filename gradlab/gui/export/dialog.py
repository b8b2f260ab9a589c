"""The one dialog that exports the cards, with a preview."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QGuiApplication, QImage
from PySide6.QtWidgets import QDialog, QWidget

from gradlab.files.disk import write_atomically
from gradlab.files.shot import Shot
from gradlab.gui.dialogs import questions
from gradlab.gui.export.choices import PAGE, Choices
from gradlab.gui.export.drawing import Drawing, drawing, finish
from gradlab.gui.export.pictures import CLIPBOARD_SCALE
from gradlab.gui.export.preview import Preview
from gradlab.gui.export.progress import CarryOn, progress
from gradlab.gui.export.scene_page import as_on_a_page, scene_page
from gradlab.gui.export.subject import Subject
from gradlab.gui.state.preferences import Preferences
from gradlab.gui.state.session import Session
from gradlab.gui.widgets.basics import Button, across, down, label, set_look
from gradlab.text.language import tr
from gradlab.text.refusals import Refusal


class ExportDialog(QDialog):
    """It draws a copy of the scene offstage, so the window's scene and its history stay as they are."""

    def __init__(
        self,
        parent: QWidget,
        session: Session,
        preferences: Preferences,
        subject: Subject,
        suffix: str | None,
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Export"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._session = session
        self._preferences = preferences
        self._subject = subject
        self.choices = Choices(subject, preferences, suffix)
        self.preview = Preview(session)
        self.note = label("", "muted", wrap=True)
        self.copy = Button(tr("Copy"), self._copy, tr("Put the picture on the clipboard"))
        self.save = Button(tr("Save…"), self._save, name="primary")
        self.save.setDefault(True)
        self.cancel = Button(tr("Cancel"), self.reject)
        columns = across(down(self.choices, self.note, None, spacing=10), self.preview, spacing=14)
        columns.setStretch(1, 1)
        body = down(columns, across(None, self.copy, self.save, self.cancel), spacing=10)
        body.setContentsMargins(14, 14, 14, 14)
        self.setLayout(body)
        wanted = QSize(subject.theme.px(80), subject.theme.px(36))
        self.resize(wanted.boundedTo(parent.size() * 0.92))
        self.choices.changed.connect(self._follow)
        self.preview.refused.connect(self._forbid)
        self.finished.connect(self.preview.stop)
        session.closing.connect(self.reject)
        self._follow()

    def _drawing(self, shot: Shot, *, preview: bool = False) -> Drawing:
        subject = self._subject
        scene = subject.showing(self.choices.chosen_cards)
        if self.choices.suffix == PAGE:
            # A page starts afresh, with no selected point or ink.
            return drawing(as_on_a_page(scene), shot, preview=preview)
        theme = replace(subject.theme, dark=shot.dark) if self.choices.as_on_screen else None
        return drawing(scene, shot, subject.viewpoint, theme, preview=preview)

    def _follow(self) -> None:
        self.copy.setVisible(self.choices.suffix not in (".gif", PAGE))
        self.copy.setEnabled(True)
        self.save.setEnabled(True)
        self._say(self._explanation(), "muted")
        shot = replace(self.choices.shot, scale=self.devicePixelRatioF())
        self.preview.start(self._drawing(shot, preview=True))

    def _explanation(self) -> str:
        if self._subject.asking:
            return tr("The lesson's answer stays hidden, so only a still picture can be exported now.")
        if self.choices.suffix == ".gif":
            return tr("The preview shows the last frame. The GIF rests there, and then starts again.")
        if self.choices.suffix == PAGE:
            return tr(
                "The page is one file that works offline. Its readers see your points, "
                "and can download the scene unless it is very large."
            )
        if self._subject.challenging:
            return tr("A web page's slider could solve the challenge, so that format is not offered now.")
        return ""

    def _say(self, text: str, look: str) -> None:
        self.note.setText(text)
        set_look(self.note, look)

    def _forbid(self) -> None:
        self.copy.setEnabled(False)
        self.save.setEnabled(False)

    def _copy(self) -> None:
        shot = self.choices.shot
        if shot.suffix != ".png":
            shot = replace(shot, suffix=".png", scale=CLIPBOARD_SCALE)
        self._export(
            lambda carry_on: finish(self._drawing(shot), carry_on),
            lambda content: QGuiApplication.clipboard().setImage(QImage.fromData(content)),
            tr("The picture is on the clipboard."),
        )

    def _save(self) -> None:
        suffix = self.choices.suffix
        name = {".gif": tr("descent"), PAGE: tr("scene")}.get(suffix, tr("figure"))
        kind = f"{suffix[1:].upper()} (*{suffix})"
        if path := questions.ask_path(self, tr("Export"), [kind], self._preferences, name):
            self._save_to(path)

    def _save_to(self, path: Path) -> None:
        self._export(
            self._content,
            lambda content: write_atomically(path, content),
            tr("Saved {name}.").format(name=path.name),
        )

    def _content(self, carry_on: CarryOn) -> bytes | None:
        choices = self.choices
        if choices.suffix != PAGE:
            return finish(self._drawing(choices.shot), carry_on)
        scene = self._subject.showing(choices.chosen_cards)
        return scene_page(
            scene,
            choices.slider.currentData() or None,
            choices.shot.dark,
            carry_on,
            title=choices.title.text().strip(),
            instructions=choices.instructions.text().strip(),
        )

    def _export(
        self, make: Callable[[CarryOn], bytes | None], deliver: Callable[[bytes], object], news: str
    ) -> None:
        """The dialog stays open if the export is cancelled or refused, so that the choices can be changed."""
        self.preview.stop()
        self.choices.remember()
        try:
            with progress(self) as carry_on:
                content = make(carry_on)
            if content is None:
                self._follow()
                return
            deliver(content)
        except Refusal as refusal:
            self._follow()
            self._say(tr("Not saved") + f": {refusal}", "problem")
            return
        self._session.notify(news)
        self.accept()
