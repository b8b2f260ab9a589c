"""Reading and writing files off the GUI thread."""

import threading
from collections.abc import Callable, Iterator
from typing import Any

from PySide6.QtCore import QObject, Qt

from gradlab.gui.jobs.worker import Worker
from gradlab.gui.state.session import Session
from gradlab.text.refusals import Refusal


class Errands(QObject):
    """They run in order. Each one's last value goes to its `then`, on the GUI thread; a refusal is shown."""

    def __init__(self, parent: QObject, session: Session) -> None:
        super().__init__(parent)
        self._session, self._count = session, 0
        self._pending: dict[int, tuple[Iterator[Any], Callable[[Any], None]]] = {}
        (gate := threading.Event()).set()
        self._worker = Worker(gate, eager=False)
        self._worker.produced.connect(self._finish, Qt.ConnectionType.QueuedConnection)
        self._worker.failed.connect(self._fail, Qt.ConnectionType.QueuedConnection)

    @property
    def busy(self) -> bool:
        return bool(self._pending)

    def start(self, errand: Iterator[Any], then: Callable[[Any], None]) -> None:
        self._count += 1
        self._pending[self._count] = errand, then
        self._worker.submit({key: pending for key, (pending, _) in self._pending.items()})
        self._worker.start()

    def forget(self) -> None:
        self._pending.clear()

    def stop(self) -> None:
        self.forget()
        self._worker.stop()

    def _finish(self, errand: int, value: Any, done: bool) -> None:
        if done and errand in self._pending:
            self._pending.pop(errand)[1](value)

    def _fail(self, errand: int, error: Exception) -> None:
        self._pending.pop(errand, None)
        if isinstance(error, Refusal):
            self._session.notify(str(error), problem=True)
        else:
            self._session.report_fault(error)
