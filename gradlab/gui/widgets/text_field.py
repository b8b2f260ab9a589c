"""A field for text that belongs to a document."""

from collections.abc import Iterable

from PySide6.QtCore import QEvent, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QTextEdit

from gradlab.gui.state.session import Session


class TextField(QPlainTextEdit):
    """It has no limit on length and no undo of its own. `typed` says whether one key made the change."""

    typed = Signal(str, bool)

    def __init__(self, session: Session, name: str, lines: int, grows: bool = False) -> None:
        super().__init__(tabChangesFocus=True, undoRedoEnabled=False)
        self._session = session
        self._lines = lines
        self._grows = grows
        self._text = ""
        self.setAccessibleName(name)
        self.setPlaceholderText(name)
        session.restyled.connect(self._restyle)
        self._restyle()
        if lines == 1:
            self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.textChanged.connect(self._announce)

    def _restyle(self) -> None:
        theme = self._session.theme
        height = round(self._lines * theme.metrics().lineSpacing() + theme.em)
        self.setMinimumHeight(height) if self._grows else self.setFixedHeight(height)

    def sizeHint(self) -> QSize:
        return QSize(self.minimumWidth(), self.minimumHeight())

    def mark(self, stretches: Iterable[tuple[int, int]]) -> None:
        """Underlines mistakes, each given by its first character and the one after its last."""
        selections = []
        theme = self._session.theme
        for stretch in stretches:
            # Qt counts in UTF-16.
            start, end = (
                len(self._text[:place].encode("utf-16-le", "surrogatepass")) // 2 for place in stretch
            )
            selection = QTextEdit.ExtraSelection()
            cursor = self.textCursor()
            look = QTextCharFormat()
            cursor.setPosition(start)
            cursor.setPosition(end, QTextCursor.MoveMode.KeepAnchor)
            look.setUnderlineStyle(QTextCharFormat.UnderlineStyle.WaveUnderline)
            look.setUnderlineColor(theme.colour("bad"))
            look.setBackground(theme.tint("bad", 0.18))
            selection.cursor = cursor
            selection.format = look
            selections.append(selection)
        self.setExtraSelections(selections)

    def show_text(self, text: str) -> None:
        if text != self._text:
            self._text = text
            with QSignalBlocker(self):
                self.setPlainText(text)
            self.moveCursor(
                QTextCursor.MoveOperation.End if self.hasFocus() else QTextCursor.MoveOperation.Start
            )

    def _announce(self) -> None:
        before = self._text
        self._text = self.toPlainText()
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
