"""The lesson that a lecturer is writing."""

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QDialog, QWidget

from gradlab.files import lessons
from gradlab.gui.actions.files import Document
from gradlab.gui.dialogs import questions
from gradlab.gui.presenting.lesson_player import LessonPlayer
from gradlab.gui.state.session import Session
from gradlab.study.lessons.lesson import Lesson, Step
from gradlab.text.language import tr
from gradlab.text.refusals import Refusal

_EMPTY = Lesson({}, ())


class Authoring(QObject):
    changed = Signal()

    def __init__(self, window: QWidget, session: Session, player: LessonPlayer, document: Document) -> None:
        super().__init__(window)
        self._window, self.session, self.player, self._document = window, session, player, document
        self.draft = self._saved = _EMPTY
        self.editor: QDialog | None = None
        self._timer = QTimer(self, singleShot=True, interval=1000)
        self._timer.timeout.connect(self._copy)
        document.preferences.language_changed.connect(self.close)

    def revise(self, draft: Lesson) -> None:
        self.draft = draft
        if not self._timer.isActive():
            self._timer.start()
        self.changed.emit()

    def scene_as_step(self) -> Step:
        session = self.session
        return Step(
            session.scene,
            controls=("model.degree", "descent.eta", "verdict"),
            playhead=session.playback.step,
            select=session.selected,
        )

    def add_scene(self) -> None:
        self.revise(Lesson(self.draft.title, (*self.draft.steps, self.scene_as_step())))
        self.edit(len(self.draft.steps) - 1)

    def edit_open_lesson(self) -> None:
        """Without a lesson open, carry on with the draft."""
        lesson = self.player.lesson
        if lesson and lesson is not self.draft and self.may_let_go():
            self._saved = lesson
            self.revise(lesson)
        self.edit(self.player.index if lesson is self.draft else 0)

    def edit(self, index: int) -> None:
        from gradlab.gui.dialogs.lesson_editor import LessonEditor

        editor = self.editor if isinstance(self.editor, LessonEditor) else LessonEditor(self._window, self)
        self.editor = editor
        editor.steps.setCurrentRow(index)
        editor.show()
        editor.activateWindow()

    def save(self) -> bool:
        kinds = [tr("gradlab lesson") + f" (*{lessons.SUFFIX})"]
        path = questions.ask_path(
            self.editor or self._window,
            tr("Save the lesson"),
            kinds,
            self._document.preferences,
            tr("lesson"),
        )
        if path is None:
            return False
        try:
            lessons.save_lesson(self.draft, path)
        except Refusal as refusal:
            self.session.notify(tr("Not saved. {cause}").format(cause=refusal), problem=True)
            return False
        self._saved = self.draft
        self._copy()
        self._document.preferences.note_recent(path)
        self.session.notify(tr("Saved {name}.").format(name=path.name))
        return True

    @property
    def _unsaved(self) -> bool:
        return bool(self.draft.steps) and self.draft is not self._saved

    def may_let_go(self) -> bool:
        return not self._unsaved or questions.settle_unsaved(
            self._window, tr("Your lesson has unsaved changes."), self.save
        )

    def _copy(self) -> None:
        draft = self.draft
        self._document.autosave.write(
            lessons.SUFFIX, (lambda: lessons.lesson_to_bytes(draft)) if self._unsaved else None
        )

    def recover(self) -> None:
        try:
            if (content := self._document.autosave.read(lessons.SUFFIX)) is not None:
                self.draft = lessons.lesson_from_bytes(content)
                self.edit(0)
        except Refusal as refusal:
            kept = self._document.autosave.set_aside(lessons.SUFFIX)
            message = tr("The autosaved lesson cannot be read and is kept as {path}. {cause}")
            self.session.notify(message.format(path=kept, cause=refusal), problem=True)

    def close(self) -> None:
        if self.editor:
            self.editor.hide()
            self.editor.deleteLater()
            self.editor = None
