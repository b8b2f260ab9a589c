"""A field for text that belongs to a document."""

from PySide6.QtCore import QEvent, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit

from gradlab.gui.style.theme import Theme


class TextField(QPlainTextEdit):
    """It has no limit on length and no undo of its own. `typed` says whether one key made the change."""

    typed = Signal(str, bool)

    def __init__(self, theme: Theme, lines: int | None = None) -> None:
        """Without a number of lines, it takes what room there is."""
        super().__init__(tabChangesFocus=True, undoRedoEnabled=False)
        self._lines, self._text = lines, ""
        if lines:
            self.setFixedHeight(round(lines * theme.metrics().lineSpacing() + theme.em))
        else:
            self.setMinimumHeight(theme.px(8))
        if lines == 1:
            self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.textChanged.connect(self._announce)

    def show_text(self, text: str) -> None:
        if text != self._text:
            self._text = text
            with QSignalBlocker(self):
                self.setPlainText(text)
            self.moveCursor(
                QTextCursor.MoveOperation.End if self.hasFocus() else QTextCursor.MoveOperation.Start
            )

    def _announce(self) -> None:
        before, self._text = self._text, self.toPlainText()
        self.typed.emit(self._text, abs(len(self._text) - len(before)) == 1)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            standard = QKeySequence.StandardKey
            if event.matches(standard.Undo) or event.matches(standard.Redo):
                event.ignore()
                return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._lines != 1 or event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
