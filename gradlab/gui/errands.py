"""Reading and writing files off the GUI thread."""

import threading
from collections.abc import Callable, Iterator
from typing import Any

from PySide6.QtCore import QObject, Qt

from gradlab.core.limits import Refusal
from gradlab.gui.session import Session
from gradlab.gui.worker import Worker


class Errands(QObject):
    """One at a time: a new errand replaces one that has not finished."""

    def __init__(self, parent: QObject, session: Session) -> None:
        super().__init__(parent)
        self._session, self._count = session, 0
        self._then: Callable[[Any], None] | None = None
        (gate := threading.Event()).set()
        self._worker = Worker(gate, eager=False)
        self._worker.produced.connect(self._finish, Qt.ConnectionType.QueuedConnection)
        self._worker.failed.connect(self._fail, Qt.ConnectionType.QueuedConnection)

    @property
    def busy(self) -> bool:
        return self._then is not None

    def start(self, errand: Iterator[Any], then: Callable[[Any], None]) -> None:
        """`then` gets the errand's last value on the GUI thread. A refusal is shown to the user."""
        self._count, self._then = self._count + 1, then
        self._worker.submit({self._count: errand})
        self._worker.start()

    def stop(self) -> None:
        self._then = None
        self._worker.stop()

    def _finish(self, errand: int, value: Any, done: bool) -> None:
        if done and errand == self._count and self._then:
            then, self._then = self._then, None
            then(value)

    def _fail(self, errand: int, error: Exception) -> None:
        self._then = None if errand == self._count else self._then
        if isinstance(error, Refusal):
            self._session.notify(str(error), problem=True)
        else:
            self._session.report_fault(error)
