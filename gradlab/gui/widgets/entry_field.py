"""A field that opens over a plot, in which to type one of the plot's numbers."""

from PySide6.QtCore import QEvent, QPoint, QRect, QSize, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from gradlab.gui.state.session import Session
from gradlab.gui.widgets.view import Entry
from gradlab.text.language import tr
from gradlab.text.numerals import parse, typeable

_CLOSING_KEYS = (Qt.Key.Key_Escape, Qt.Key.Key_Return, Qt.Key.Key_Enter)


class EntryField(QLineEdit):
    """Enter or a click elsewhere accepts the number. Escape, or any other edit of the scene, drops it."""

    def __init__(self, session: Session, plot: QWidget) -> None:
        super().__init__(plot, alignment=Qt.AlignmentFlag.AlignCenter)
        self._session = session
        self._plot = plot
        self._entry: Entry | None = None
        self.setAcceptDrops(False)
        self.hide()
        session.committing.connect(self._accept)
        session.edited.connect(self._close)

    def open(self, entry: Entry, pointer: QPoint) -> None:
        self._entry = entry
        self.setAccessibleName(entry.name)
        self.setText(typeable(entry.value))
        cell = entry.cell.toRect() if entry.cell else QRect(pointer, pointer)
        self.resize(cell.size().expandedTo(QSize(self._session.theme.px(7), self.sizeHint().height())))
        corner = cell.center() - self.rect().center()
        room = self._plot.size() - self.size()
        self.move(max(min(corner.x(), room.width()), 0), max(min(corner.y(), room.height()), 0))
        self.show()
        self.setFocus()
        self.selectAll()

    def _close(self) -> None:
        self._entry = None
        if self.hasFocus():
            # Hand the keys back, so that Space plays again.
            self.window().setFocus()
        self.hide()

    def _accept(self) -> None:
        entry = self._entry
        self._close()
        if not (entry and self.isModified()):
            return
        value = parse(self.text())
        if value is None:
            message = tr("{name} must be a number, such as {example}.")
            self._session.notify(message.format(name=entry.name, example=typeable(-0.5)), problem=True)
        else:
            entry.accept(value)

    def event(self, event: QEvent) -> bool:
        overriding = event.type() == QEvent.Type.ShortcutOverride
        if overriding and isinstance(event, QKeyEvent) and event.key() in _CLOSING_KEYS:
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._close()
        elif event.key() in _CLOSING_KEYS:
            self._accept()
        else:
            super().keyPressEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if self._entry and event.reason() != Qt.FocusReason.PopupFocusReason:
            self._accept()
