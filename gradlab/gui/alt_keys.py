"""Alt with a character, which is a shortcut on one keyboard and a way of typing on another."""

import sys

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import (
    QAbstractItemView,
    QAbstractSpinBox,
    QApplication,
    QLineEdit,
    QPlainTextEdit,
    QTableView,
    QTextEdit,
    QWidget,
)

_MODIFIER = Qt.KeyboardModifier
# The keys 1 to 9 and 0 above the letters, by the codes that each system gives them on every layout.
_DIGIT_ROW = {
    "darwin": (18, 19, 20, 21, 23, 22, 26, 28, 25, 29),
    "win32": tuple(range(2, 12)),
}.get(sys.platform, tuple(range(10, 20)))


def _takes_text(widget: QObject) -> bool:
    if isinstance(widget, QLineEdit | QPlainTextEdit | QTextEdit | QAbstractSpinBox):
        return not widget.isReadOnly()
    typing = QAbstractItemView.EditTrigger.AnyKeyPressed
    return isinstance(widget, QTableView) and bool(widget.editTriggers() & typing)


def _digit_under(event: QKeyEvent) -> str:
    """The digit of a key in the top row that gives another sign without Shift, as in France, or ""."""
    code = event.nativeVirtualKey() if sys.platform == "darwin" else event.nativeScanCode()
    if code not in _DIGIT_ROW or event.modifiers() != _MODIFIER.AltModifier or chr(event.key()).isdecimal():
        return ""
    return "1234567890"[_DIGIT_ROW.index(code)]


class AltKeys(QObject):
    """Watches the widget that has the keys, which costs less than watching every event of the application."""

    def __init__(self, app: QApplication) -> None:
        super().__init__(app)
        app.focusChanged.connect(self._follow)

    def _follow(self, before: QWidget | None, now: QWidget | None) -> None:
        if before:
            before.removeEventFilter(self)
        if now:
            now.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QKeyEvent) and isinstance(watched, QWidget)):
            return False
        # Qt numbers the arrows and other keys without a character from Escape up.
        if not event.modifiers() & _MODIFIER.AltModifier or event.key() >= Qt.Key.Key_Escape:
            return False
        if _takes_text(watched):
            return self._type(event)
        return self._press_digit(watched, event)

    def _type(self, event: QKeyEvent) -> bool:
        """Windows types È as Alt+0200, and a Mac types { as Option+8. Neither may fire a shortcut."""
        if event.type() == QEvent.Type.ShortcutOverride:
            event.accept()
            return True
        # Where Alt has composed nothing, Qt would type the bare letter or digit.
        return event.type() == QEvent.Type.KeyPress and event.text().isascii() and event.text().isalnum()

    def _press_digit(self, watched: QWidget, event: QKeyEvent) -> bool:
        """On a French keyboard the key 6 gives a hyphen, and Alt+6 must not be taken for Alt+-."""
        digit = _digit_under(event)
        if not digit:
            return False
        if event.type() == QEvent.Type.KeyPress:
            keys = QKeySequence(f"Alt+{digit}")
            for action in watched.window().findChildren(QAction):
                if keys in action.shortcuts():
                    action.trigger()
        event.accept()
        return True
