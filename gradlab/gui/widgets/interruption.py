"""Qt sends no release to a widget that is hidden, disabled or put behind a dialog in mid-drag."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QWidget

_INTERRUPTIONS = (QEvent.Type.Hide, QEvent.Type.EnabledChange, QEvent.Type.WindowBlocked)


class Interruption(QObject):
    """Calls `end_drag` in place of the lost release.

    It watches only during a drag, since a filter is slow.
    """

    def __init__(self, widget: QWidget, end_drag: Callable[[], object]) -> None:
        super().__init__(widget)
        self._widget = widget
        self._end_drag = end_drag

    def watch(self) -> None:
        self._widget.installEventFilter(self)

    def stop(self) -> None:
        self._widget.removeEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _INTERRUPTIONS:
            self._end_drag()
        return False
