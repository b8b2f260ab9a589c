"""Starting to write a lesson, and opening its editor."""

from dataclasses import replace
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from gradlab.files.lessons import is_shipped, lesson_to_bytes
from gradlab.files.student_copy import without_unseen_points
from gradlab.gui.actions.saving import Saving
from gradlab.gui.documents.document import File
from gradlab.gui.documents.draft import Draft
from gradlab.gui.documents.workspace import Workspace
from gradlab.gui.editor.editing import Editing
from gradlab.gui.presenting.lesson_player import LessonPlayer
from gradlab.gui.presenting.presenter import Presenter
from gradlab.gui.state import detours
from gradlab.gui.state.session import Session
from gradlab.study.differences import change_name
from gradlab.study.lessons.lesson import Lesson
from gradlab.text.language import tr

if TYPE_CHECKING:
    from gradlab.gui.editor.editor import LessonEditor


class Authoring(QObject):
    hand_out_asked = Signal()

    def __init__(
        self,
        window: QWidget,
        session: Session,
        workspace: Workspace,
        player: LessonPlayer,
        presenter: Presenter,
        saving: Saving,
    ) -> None:
        super().__init__(window)
        self._window = window
        self._session = session
        self._workspace = workspace
        self._player = player
        self._presenter = presenter
        self._saving = saving
        self._editing = Editing(self, session, workspace, player)
        self.editor: LessonEditor | None = None
        self._was_presenting = False
        self._played = workspace.playing
        presenter.changed.connect(self._follow_presenter)
        player.changed.connect(self._follow_player)
        # Whoever turns to the scene wants its keys, and its undo.
        session.edited.connect(self._give_keys_back)
        session.playback.toggled.connect(self._give_keys_back)

    @property
    def has_the_keys(self) -> bool:
        focus = self._window.focusWidget()
        return bool(self.editor and self.editor.isVisible() and focus and self.editor.isAncestorOf(focus))

    def _give_keys_back(self) -> None:
        if self.has_the_keys and not self._editing.showing:
            self._window.setFocus()

    def undo(self, steps: int) -> None:
        """Of the draft or of the scene, whichever has the keys."""
        if self.has_the_keys:
            self._editing.undo(steps)
        else:
            detours.undo(self._session, steps)

    def undo_name(self, steps: int) -> str:
        """Return what undo (+1) or redo (−1) would do, or "" if it would do nothing."""
        if self.has_the_keys:
            draft = self._workspace.draft.history
            if steps > 0:
                return tr("Undo the last change to the lesson") if draft.can_undo else ""
            return tr("Redo the change to the lesson") if draft.can_redo else ""
        history = self._session.history
        if steps > 0 and history.can_undo:
            return tr("Undo “{change}”").format(change=change_name(history.past[-1], history.value))
        if steps > 0 and (detour := self._session.detour):
            return tr("Undo the detour “{title}”").format(title=tr(detour.title))
        if steps < 0 and history.can_redo:
            return tr("Redo “{change}”").format(change=change_name(history.value, history.future[0]))
        return ""

    def save(self, ask_name: bool = False) -> None:
        """The draft while its editor is open, and otherwise the scene."""
        if self.editor and self._editing.step:
            self._save_draft(ask_name)
        else:
            self._saving.save_scene(ask_name)

    def _follow_presenter(self) -> None:
        """Presenting from the editor presents the draft, from the chosen step."""
        was = self._was_presenting
        presenting = self._presenter.presenting
        self._was_presenting = presenting
        if presenting and not was and self.editor:
            self._editing.show()
        elif was and not presenting and self.editor:
            self.editor.veil()

    def _follow_player(self) -> None:
        """The editor keeps to the step on the cards, and makes way for another lesson
        or a student's answers.
        """
        before = self._played
        playing = self._workspace.playing
        self._played = playing
        if not (self.editor and playing):
            return
        if playing is not before and (playing.opened or not self._workspace.draft.continues(playing.source)):
            self.close_editor()
        elif playing.lesson is self._editing.lesson and self._presenter.presenting and self._was_presenting:
            # As presenting begins it is the other way round: the cards go to the editor's step.
            self._editing.choose(self._player.index, self._player.beat)

    def turn(self, direction: int) -> bool:
        """Whether the editor is in view, and so has taken the clicker's key."""
        if not (self.editor and self.editor.isVisible()):
            return False
        self.editor.outline.setCurrentRow(
            min(max(self.editor.outline.currentRow() + direction, 0), self.editor.outline.count() - 1)
        )
        self.editor.show_chosen()
        return True

    def add_scene(self) -> None:
        """To the draft; or, while that is empty, to a lesson of one's own that is on screen."""
        playing = self._workspace.playing
        draft = self._workspace.draft
        if self._refuses_a_students_copy():
            return
        if playing and playing.source and not (is_shipped(playing.source.path) or draft.value.steps):
            self._take_up(playing.lesson, playing.source)
        if not self.editor:
            self._editing.choose(len(self._editing.lesson.steps))
        self._editing.add_step()
        if self._presenter.presenting:
            self._session.notify(tr("This scene is now a slide of your lesson."))
        else:
            self.edit(self._editing.index).begin_typing()

    def new_lesson(self) -> None:
        workspace = self._workspace
        if self._saving.may_let_go(workspace.draft.unsaved(workspace.shelf)):
            self._player.leave()
            workspace.draft = Draft()
            workspace.changed.emit()
            self.edit(0)

    def edit_open_lesson(self) -> None:
        """Take up the lesson on screen.

        If that is none, or is the draft as it once was, carry on with the draft.
        """
        workspace = self._workspace
        playing = self._workspace.playing
        if self._refuses_a_students_copy():
            return
        if (
            not (playing and playing.source)
            or workspace.draft.continues(playing.source)
            or self._take_up(playing.lesson, playing.source)
        ):
            self.edit(self._player.index)

    def _refuses_a_students_copy(self) -> bool:
        """The editor would show its goals, and lift what its questions hide."""
        refuses = bool(self._player.lesson and self._player.lesson.for_students)
        if refuses:
            self._session.notify(tr("This is a student's copy. To change it, open the lecturer's own file."))
        return refuses

    def _take_up(self, lesson: Lesson, source: File) -> bool:
        workspace = self._workspace
        if not self._saving.may_let_go(workspace.draft.unsaved(workspace.shelf)):
            return False
        lesson = without_unseen_points(lesson)
        # Only a file that the editor wrote is saved over. One written by hand would lose its comments.
        own = File.of(source.path, lesson_to_bytes(lesson)) == source
        workspace.draft = Draft(lesson, source if own else None, source=source)
        workspace.changed.emit()
        return True

    def edit(self, index: int) -> "LessonEditor":
        # Most runs never need it, and would start more slowly.
        from gradlab.gui.editor.editor import Commands, LessonEditor

        self._editing.choose(index)
        if not self.editor:
            commands = Commands(self.add_scene, self._save_draft, self.hand_out_asked.emit, self.close_editor)
            self.editor = LessonEditor(self._editing, commands)
            self._report_editor()
            self._editing.changed.emit()
        return self.editor

    def reopen_editor(self) -> None:
        """In another language."""
        if self.editor:
            self.close_editor()
            self.edit(self._editing.index)

    def _save_draft(self, ask_name: bool) -> None:
        self._session.commit_typing()
        self._saving.save(self._workspace.draft, ask_name)

    @property
    def lesson_in_hand(self) -> Lesson | None:
        return self._editing.lesson if self.editor and self._editing.step else self._player.lesson

    def close_editor(self) -> None:
        """The lesson on screen, if it is the draft as it once was, becomes the draft as it is."""
        if not self.editor:
            return
        self._session.commit_typing()
        self._session.analyses.withdraw(id(self.editor.goal))
        self.editor.hide()
        self.editor.deleteLater()
        self.editor = None
        draft = self._workspace.draft
        playing = self._workspace.playing
        self._report_editor()
        if (
            playing
            and playing.lesson != draft.value
            and draft.value.steps
            and draft.continues(playing.source)
        ):
            self._player.start(draft.value, None if draft.modified else draft.file, self._editing.index)

    def _report_editor(self) -> None:
        self._session.enter(replace(self._session.situation, editor_open=self.editor is not None))
