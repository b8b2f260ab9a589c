"""A line of text that takes the keys when the user has been asked to type in it."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QHideEvent, QKeyEvent, QKeySequence, QShowEvent
from PySide6.QtWidgets import QLineEdit

from gradlab.gui.state.view_session import WidgetSession


class InvitedField(QLineEdit):
    """Otherwise the first keys typed would be taken for shortcuts. Esc hands the keys back."""

    def __init__(self, session: WidgetSession, name: str, title: str) -> None:
        super().__init__(maxLength=200)
        self._session = session
        self._name = name
        self.setAccessibleName(title)
        session.shown.connect(self._accept, Qt.ConnectionType.QueuedConnection)

    def _accept(self) -> None:
        if self._session.field_to_focus == self._name and self.isVisible():
            self._session.field_to_focus = ""
            self.setFocus()
            self.selectAll()

    def showEvent(self, event: QShowEvent) -> None:
        self._accept()

    def hideEvent(self, event: QHideEvent) -> None:
        # Qt would hand the keys to the next button, and ring it.
        if self.hasFocus():
            self.window().setFocus()

    def event(self, event: QEvent) -> bool:
        if (
            event.type() == QEvent.Type.ShortcutOverride
            and isinstance(event, QKeyEvent)
            and event.matches(QKeySequence.StandardKey.Undo)
            and not self.isModified()
        ):
            # With nothing typed to take back, Undo is the scene's.
            event.ignore()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        super().keyPressEvent(event)
        # A mistake is shown by selecting it, and then the field keeps the keys.
        entered = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and not self.hasSelectedText()
        if entered or event.key() == Qt.Key.Key_Escape:
            self.window().setFocus()
