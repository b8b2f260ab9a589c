"""Bringing in a scene, a lesson, answers or a table."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from gradlab.core.limits import MAX_DOCUMENT_BYTES
from gradlab.files import homework, lessons, scenes
from gradlab.files.catalogue import first_scene
from gradlab.files.disk import read_bytes, refuse_oversized
from gradlab.files.fields import within
from gradlab.files.tables.reading import TABLE_SUFFIXES
from gradlab.gui.actions.coursework import Coursework
from gradlab.gui.actions.importing import Importing
from gradlab.gui.actions.saving import Saving
from gradlab.gui.dialogs import questions
from gradlab.gui.dialogs.progress import wait_for
from gradlab.gui.documents.document import Content, File, data_sets
from gradlab.gui.documents.own_scene import OwnScene
from gradlab.gui.documents.workspace import Workspace
from gradlab.gui.jobs.file_jobs import Job
from gradlab.gui.presenting.lesson_player import LessonPlayer
from gradlab.gui.state.preferences import Preferences
from gradlab.gui.state.session import Session
from gradlab.study.lessons.homework import Homework
from gradlab.study.lessons.lesson import Lesson
from gradlab.study.scene.scene import Scene
from gradlab.text.language import tr
from gradlab.text.refusals import Refusal

_TABLES = " ".join(f"*{suffix}" for suffix in TABLE_SUFFIXES)
_READERS: dict[str, Callable[[bytes], Content | Homework]] = {
    scenes.SUFFIX: scenes.scene_from_text,
    lessons.SUFFIX: lessons.lesson_from_bytes,
    homework.SUFFIX: homework.homework_from_bytes,
}


def _read(path: Path) -> tuple[Content | Homework | bytes, File]:
    """A table stays bytes, for its preview."""
    reader = _READERS.get(path.suffix.lower())
    with within(path.name):
        content = read_bytes(path, MAX_DOCUMENT_BYTES) if reader else read_bytes(path)
        return reader(content) if reader else content, File.of(path, content)


class Opening:
    def __init__(
        self,
        window: QWidget,
        session: Session,
        workspace: Workspace,
        player: LessonPlayer,
        saving: Saving,
        preferences: Preferences,
    ) -> None:
        self._window, self._session, self._workspace = window, session, workspace
        self._player, self._saving, self._preferences = player, saving, preferences
        self._reading: Job | None = None
        self.coursework = Coursework(window, session, workspace, player, preferences)
        self.importing = Importing(window, session, workspace, player, self._may_let_go)

    def new(self) -> None:
        if self._may_let_go():
            self._begin(OwnScene(first_scene()))

    def choose_and_open(self) -> None:
        everything = (
            tr("Scenes, lessons and tables")
            + f" (*{scenes.SUFFIX} *{lessons.SUFFIX} *{homework.SUFFIX} {_TABLES})"
        )
        kinds = [everything, tr("All files") + " (*)"]
        if path := questions.ask_path(self._window, tr("Open"), kinds, self._preferences):
            self.open(path)

    def open(self, path: Path) -> None:
        """Read on another thread. A file that is refused leaves the open scene alone."""
        self._session.file_jobs.cancel(self._reading)
        self._reading = self._session.file_jobs.start(self._title(path), partial(_read, path), self._opened)

    def paste(self, text: str) -> None:
        content = text.encode("utf-8", "replace")
        try:
            refuse_oversized(len(content))
        except Refusal as refusal:
            self._session.notify(str(refusal), problem=True)
        else:
            self.importing.preview(content, tr("pasted table"))

    @staticmethod
    def _title(path: Path) -> str:
        return tr("Reading {name}…").format(name=path.name)

    def _may_let_go(self) -> bool:
        return self._saving.may_let_go(self._workspace.scene.unsaved(self._workspace.shelf))

    def _opened(self, read: tuple[Content | Homework | bytes, File]) -> None:
        content, file = read
        if not lessons.is_shipped(file.path):
            self._preferences.note_recent(file.path)
        if isinstance(content, bytes):
            self.importing.preview(content, file.path.name)
        elif isinstance(content, Lesson):
            self.coursework.open_lesson(content, file)
        elif isinstance(content, Homework):
            self.coursework.open_answers(content, file)
        elif self._may_let_go():
            self._take_up(content, file)

    def _take_up(self, scene: Scene, file: File) -> None:
        if not file.intact:
            # The answer to "Save?" has just written this very file.
            jobs = self._session.file_jobs
            job = jobs.start(self._title(file.path), partial(_read, file.path), lambda read: None)
            if not wait_for(self._window, jobs, job):
                jobs.cancel(job)
                return
            scene, file = job.result
        self._workspace.shelf.put(file, data_sets(scene))
        self._begin(OwnScene(scene, file=file))

    def _begin(self, document: OwnScene) -> None:
        self._player.leave()
        self._workspace.scene = document
        self._session.swap_history(document.history)
        self._session.use_tool("pan" if document.value.display.layout == "results" else "point")
        self._workspace.changed.emit()
