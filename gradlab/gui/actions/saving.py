"""Saving documents, and the one guard that stands before anything that would lose work."""

from collections.abc import Iterable
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any

from PySide6.QtWidgets import QWidget

from gradlab.core.numerics.pausing import pause
from gradlab.files import lessons, scenes
from gradlab.files.disk import write_atomically
from gradlab.files.fields import within
from gradlab.files.handing_on import has_sealed_points, to_hand_on, unseen_points
from gradlab.gui.dialogs import questions
from gradlab.gui.dialogs.progress import wait_for
from gradlab.gui.documents.document import Content, File, Filed, Unsaved, data_sets
from gradlab.gui.documents.workspace import Workspace
from gradlab.gui.state.preferences import Preferences
from gradlab.gui.state.session import Session
from gradlab.study.lessons.lesson import Lesson, in_language
from gradlab.study.scene.scene import Scene
from gradlab.study.wording import sentences
from gradlab.text.language import tr


def _write(content: Content, path: Path) -> File:
    with within(tr("Not saved")):
        encoded = (
            scenes.scene_to_bytes(content) if isinstance(content, Scene) else lessons.openable_bytes(content)
        )
        pause()
        write_atomically(path, encoded)
    return File.of(path, encoded)


def _unseen_note(scene: Scene) -> str:
    """Return a warning if the scene holds points of the user's own that are not on screen."""
    way = tr("To share only what is shown, use File → Export → Scene to hand on.")
    if (unseen := unseen_points(scene)) is not None:
        note = tr("The file also holds “{name}”, which is not on screen.")
        return sentences(note.format(name=unseen.title or tr("Your own points")), way)
    return (
        sentences(tr("The file also holds the sealed test points."), way) if has_sealed_points(scene) else ""
    )


class Saving:
    """Each method says whether it succeeded. After a failure or a Cancel nothing has changed."""

    def __init__(
        self, window: QWidget, session: Session, workspace: Workspace, preferences: Preferences
    ) -> None:
        self._window, self._session, self._workspace = window, session, workspace
        self._preferences = preferences

    def may_let_go(self, unsaved: Iterable[Unsaved]) -> bool:
        """True only once each piece of work has been saved, or the user has said to discard it."""
        self._session.commit_typing()
        return all(questions.settle_unsaved(self._window, w.message, partial(self._keep, w)) for w in unsaved)

    def may_quit(self) -> bool:
        jobs = self._session.file_jobs
        exports = [job for job in jobs.running if job.writes]
        if not all(wait_for(self._window, jobs, job, quitting=True) or job.cancelled for job in exports):
            return False
        return self.may_let_go(self._workspace.unsaved())

    def save_scene(self, ask_name: bool = False) -> bool:
        """Within a lesson this saves a copy of the step, and the user's own scene keeps its file."""
        self._session.commit_typing()
        if self._workspace.playing:
            return self._save_copies((self._session.scene,))
        return self.save(self._workspace.scene, ask_name)

    def save(self, document: Filed[Any], ask_name: bool = False) -> bool:
        content, known = document.value, document.file
        if known and not ask_name and known.path.exists() and not known.intact:
            replace = questions.settle_conflict(self._window, known.path.name)
            if replace is None:
                return False
            ask_name = not replace
        path = known.path if known and not ask_name else self._ask_name(content, known)
        file = path and self._written(content, path)
        if file:
            document.mark_saved(content, file)
            self._workspace.changed.emit()
        return bool(file)

    def save_student_copy(self, lesson: Lesson) -> bool:
        name = in_language(lesson.title) + " " + tr("for students")
        kind = tr("gradlab lesson") + f" (*{lessons.SUFFIX})"
        return self._save_to_hand_on(lesson, tr("Export a student's copy"), kind, name)

    def save_scene_to_hand_on(self) -> bool:
        kind = tr("gradlab scene") + f" (*{scenes.SUFFIX})"
        title = tr("Export a scene to hand on")
        return self._save_to_hand_on(to_hand_on(self._session.scene), title, kind, tr("scene to hand on"))

    def _save_to_hand_on(self, content: Content, title: str, kind: str, name: str) -> bool:
        """Never over a file that is open, which holds more than this copy does."""
        path = questions.ask_path(self._window, title, [kind], self._preferences, questions.file_name(name))
        workspace = self._workspace
        files = [workspace.scene.file, workspace.draft.file, workspace.playing and workspace.playing.source]
        if path and path.resolve() in [file.path for file in files if file]:
            self._session.notify(tr("That is your own file. Give this copy another name."), problem=True)
            return False
        return bool(path and self._written(content, path))

    def _keep(self, work: Unsaved) -> bool:
        return self.save(work.owner) if work.owner else self._save_copies(work.contents)

    def _save_copies(self, contents: tuple[Content, ...]) -> bool:
        """Any after the first get the same name with a number."""
        first = self._ask_name(contents[0], None)
        if first is None:
            return False
        free = (path for k in count(2) if not (path := first.with_stem(f"{first.stem} {k}")).exists())
        return all(self._written(content, next(free) if k else first) for k, content in enumerate(contents))

    def _ask_name(self, content: Content, known: File | None) -> Path | None:
        if isinstance(content, Scene):
            title, kind, name = (
                tr("Save the scene"),
                tr("gradlab scene") + f" (*{scenes.SUFFIX})",
                tr("scene"),
            )
        else:
            title, kind, name = (
                tr("Save the lesson"),
                tr("gradlab lesson") + f" (*{lessons.SUFFIX})",
                tr("lesson"),
            )
        return questions.ask_path(
            self._window, title, [kind], self._preferences, known.path.stem if known else name
        )

    def _written(self, content: Content, path: Path) -> File | None:
        jobs, title = self._session.file_jobs, tr("Saving {name}…").format(name=path.name)
        job = jobs.start(title, partial(_write, content, path), lambda file: None, writes=True)
        if not wait_for(self._window, jobs, job):
            jobs.cancel(job)
            return None
        file: File = job.result
        self._workspace.shelf.put(file, data_sets(content))
        self._workspace.changed.emit()
        self._preferences.note_recent(path)
        saved = tr("Saved {name}.").format(name=path.name)
        if self._session.detour and content is self._workspace.scene.value:
            saved = sentences(saved, tr("The file holds your own experiment, and not this detour."))
        self._session.notify(sentences(saved, _unseen_note(content) if isinstance(content, Scene) else ""))
        return file
