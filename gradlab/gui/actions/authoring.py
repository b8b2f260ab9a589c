"""Starting to write a lesson, and opening its editor."""

from dataclasses import replace

from PySide6.QtWidgets import QDialog, QWidget

from gradlab.files.lessons import is_shipped, lesson_to_bytes
from gradlab.gui.actions.saving import Saving
from gradlab.gui.documents.document import File
from gradlab.gui.documents.draft import Draft
from gradlab.gui.documents.workspace import Workspace
from gradlab.gui.presenting.lesson_player import LessonPlayer
from gradlab.gui.state.session import Session
from gradlab.study.lessons.lesson import Lesson, Step


class Authoring:
    def __init__(
        self, window: QWidget, session: Session, workspace: Workspace, player: LessonPlayer, saving: Saving
    ) -> None:
        self._window, self._session, self._workspace = window, session, workspace
        self._player, self._saving = player, saving
        self.editor: QDialog | None = None

    def scene_as_step(self) -> Step:
        session = self._session
        session.commit_typing()
        controls = ("model.degree", "descent.eta", "verdict")
        return Step(session.scene, controls=controls, playhead=session.playback.step, select=session.selected)

    def add_scene(self) -> None:
        """To the draft; or, while that is empty, to a lesson of one's own that is on screen."""
        playing = self._workspace.playing
        if (
            playing
            and playing.source
            and not is_shipped(playing.source.path)
            and not self._workspace.draft.value.steps
        ):
            self._take_up(playing.lesson, playing.source)
        draft = self._workspace.draft
        draft.revise(replace(draft.value, steps=(*draft.value.steps, self.scene_as_step())))
        self._workspace.changed.emit()
        self.edit(len(draft.value.steps) - 1)

    def edit_open_lesson(self) -> None:
        """Take up the lesson on screen.

        If that is none, or is the draft as it once was, carry on with the draft.
        """
        workspace, playing = self._workspace, self._workspace.playing
        if (
            not (playing and playing.source)
            or workspace.draft.continues(playing.source)
            or self._take_up(playing.lesson, playing.source)
        ):
            self.edit(self._player.index)

    def _take_up(self, lesson: Lesson, source: File) -> bool:
        workspace = self._workspace
        if not self._saving.may_let_go(workspace.draft.unsaved(workspace.shelf)):
            return False
        # Only a file that the editor wrote is saved over. One written by hand would lose its comments.
        own = File.of(source.path, lesson_to_bytes(lesson)) == source
        workspace.draft = Draft(lesson, source if own else None, source=source)
        workspace.changed.emit()
        return True

    def edit(self, index: int) -> None:
        from gradlab.gui.dialogs.lesson_editor import Commands, LessonEditor

        commands = Commands(self.add_scene, self.scene_as_step, self._show_step, self._save)
        editor = self.editor
        if not isinstance(editor, LessonEditor):
            editor = self.editor = LessonEditor(self._window, self._session.theme, self._workspace, commands)
        editor.steps.setCurrentRow(min(index, editor.steps.count() - 1))
        editor.show()
        editor.activateWindow()

    def _show_step(self, index: int) -> None:
        self._player.start(self._workspace.draft.value, index=index)

    def _save(self, ask_name: bool) -> None:
        """The lesson on screen, if it is this one, becomes what was saved."""
        draft, playing = self._workspace.draft, self._workspace.playing
        if self._saving.save(draft, ask_name) and playing and draft.continues(playing.source):
            self._player.start(draft.value, draft.file, min(playing.index, len(draft.value.steps) - 1))

    def close_editor(self) -> None:
        if self.editor:
            self.editor.hide()
            self.editor.deleteLater()
            self.editor = None
