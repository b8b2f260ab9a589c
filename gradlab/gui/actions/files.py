"""The scene's file: opening, saving, and never losing work on the way."""

from collections.abc import Callable, Iterator
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from gradlab.files import lessons, scenes
from gradlab.files.catalogue import is_ready_made, opening_scene
from gradlab.files.disk import read_bytes, refuse_oversized
from gradlab.files.fields import within
from gradlab.gui.dialogs import questions
from gradlab.gui.documents.recovery import Autosave
from gradlab.gui.jobs.file_jobs import Errands
from gradlab.gui.presenting.lesson_player import LessonPlayer
from gradlab.gui.state.preferences import Preferences
from gradlab.gui.state.session import Session
from gradlab.study.lessons.lesson import Lesson
from gradlab.study.scene.history import History
from gradlab.study.scene.scene import Edits, Scene
from gradlab.text.language import tr
from gradlab.text.refusals import Refusal

_AUTOSAVE_MILLISECONDS = 1000
_TABLES = "*.csv *.tsv *.txt *.dat *.data *.xlsx *.xls *.ods"


def _loading(path: Path) -> Iterator[Scene | Lesson | bytes]:
    with within(path.name):
        readers: dict[str, Callable[[Path], Scene | Lesson | bytes]] = {
            scenes.SUFFIX: scenes.load_scene,
            lessons.SUFFIX: lessons.load_lesson,
        }
        yield readers.get(path.suffix.lower(), read_bytes)(path)


class Document(QObject):
    changed = Signal()

    def __init__(
        self,
        window: QWidget,
        session: Session,
        player: LessonPlayer,
        preferences: Preferences,
        autosave: Autosave,
    ) -> None:
        super().__init__(window)
        self._window, self._session, self._player = window, session, player
        self.preferences, self.autosave, self.errands = preferences, autosave, Errands(self, session)
        self.path: Path | None = None
        self._saved: Scene | None = session.scene
        self._copied = opening_scene()
        self._timer = QTimer(self, singleShot=True, interval=_AUTOSAVE_MILLISECONDS)
        self._timer.timeout.connect(self._copy)
        session.edited.connect(self._note_edit)

    @property
    def modified(self) -> bool:
        return self._player.own_scene != self._saved

    @property
    def at_risk(self) -> bool:
        """Whether there are changes to a file, or points that nothing else could bring back."""
        scene, saved = self._player.own_scene, self._saved
        kept = (saved.regression, saved.classification) if saved else ()
        own_points = any(
            data not in kept and not is_ready_made(data) for data in (scene.regression, scene.classification)
        )
        return own_points or bool(self.path and self.modified)

    def may_let_go(self) -> bool:
        return not self.at_risk or questions.settle_unsaved(
            self._window, tr("The scene has unsaved changes."), self._save_own
        )

    def recover(self) -> None:
        try:
            content = self.autosave.read(scenes.SUFFIX)
            if content is not None:
                self._begin(scenes.scene_from_text(content), None)
                self._saved = None
                self._session.notify(
                    tr("gradlab did not close properly last time. This is the scene that was open.")
                )
        except Refusal as refusal:
            kept = self.autosave.set_aside(scenes.SUFFIX)
            message = tr("The autosaved scene cannot be read and is kept as {path}. {cause}")
            self._session.notify(message.format(path=kept, cause=refusal), problem=True)

    def new(self) -> None:
        if self.may_let_go():
            self._begin(opening_scene(), None)

    def choose_and_open(self) -> None:
        everything = tr("Scenes, lessons and tables") + f" (*{scenes.SUFFIX} *{lessons.SUFFIX} {_TABLES})"
        if path := questions.ask_path(
            self._window, tr("Open"), [everything, tr("All files") + " (*)"], self.preferences
        ):
            self.open(path)

    def open(self, path: Path) -> None:
        """Read on another thread. A file that is refused leaves the open scene alone."""
        self.errands.start(_loading(path), lambda loaded: self._opened(path, loaded))
        QTimer.singleShot(500, self, self._admit_waiting)

    def _admit_waiting(self) -> None:
        if self.errands.busy:
            self._session.notify(tr("Reading…"))

    def _opened(self, path: Path, loaded: Scene | Lesson | bytes) -> None:
        if not path.is_relative_to(lessons.shipped_path("a").parent):
            self.preferences.note_recent(path)
        if isinstance(loaded, bytes):
            self.preview(loaded, path.name)
        elif isinstance(loaded, Lesson):
            self._player.start(loaded)
        elif self.may_let_go():
            self._begin(loaded, path)

    def paste(self, text: str) -> None:
        content = text.encode("utf-8", "replace")
        try:
            refuse_oversized(len(content))
        except Refusal as refusal:
            self._session.notify(str(refusal), problem=True)
        else:
            self.preview(content, tr("pasted table"))

    def preview(self, table: bytes, name: str) -> None:
        # The table libraries take a fifth of a second to import.
        from gradlab.gui.dialogs.preview import Preview

        dialog = Preview(self._window, self._session, table, name)
        dialog.imported.connect(self._import)
        dialog.open()

    def _import(self, edits: Edits) -> None:
        if self.may_let_go():
            self._player.leave()
            self._session.edit(edits)
            self.path = None
            self.changed.emit()

    def _begin(self, scene: Scene, path: Path | None) -> None:
        self._player.leave()
        self.path, self._saved = path, scene
        self._session.swap_history(History(scene))

    def save(self) -> bool:
        return self.save_as() if self._player.lesson else self._save_own()

    def save_as(self) -> bool:
        """Within a lesson this saves a copy of the step, and the user's own scene keeps its file."""
        return self._write(self._session.scene, self._ask_name(), own=not self._player.lesson)

    def _save_own(self) -> bool:
        return self._write(self._player.own_scene, self.path or self._ask_name(), own=True)

    def _ask_name(self) -> Path | None:
        kinds = [tr("gradlab scene") + f" (*{scenes.SUFFIX})"]
        return questions.ask_path(
            self._window,
            tr("Save the scene"),
            kinds,
            self.preferences,
            self.path.stem if self.path else tr("scene"),
        )

    def _write(self, scene: Scene, path: Path | None, own: bool) -> bool:
        if path is None:
            return False
        try:
            scenes.save_scene(scene, path)
        except Refusal as refusal:
            self._session.notify(tr("Not saved. {cause}").format(cause=refusal), problem=True)
            return False
        if own:
            self.path, self._saved = path, scene
            self._copy()
        self.preferences.note_recent(path)
        self._session.notify(tr("Saved {name}.").format(name=path.name))
        self.changed.emit()
        return True

    def _note_edit(self) -> None:
        if not self._timer.isActive():
            self._timer.start()
        self.changed.emit()

    def _copy(self) -> None:
        scene = self._player.own_scene
        if self._session.frame and self._session.frame.dragging and len(scene.data) > 1000:
            self._timer.start()
        elif scene is not self._copied:
            self._copied = scene
            self.autosave.write(scenes.SUFFIX, lambda: scenes.scene_to_bytes(scene))
        if self.autosave.trouble:
            self._session.notify(
                tr("Autosave is not working. {cause}").format(cause=self.autosave.trouble), problem=True
            )
            self.autosave.trouble = ""
            self._timer.setInterval(60 * _AUTOSAVE_MILLISECONDS)

    def close(self) -> None:
        self._timer.stop()
        self.errands.stop()
        self.autosave.discard()
