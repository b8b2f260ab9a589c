"""Keeps a window's recovery copy up to date."""

import logging
from concurrent.futures import Future, ThreadPoolExecutor

from PySide6.QtCore import QObject, QTimer

from gradlab.gui.documents.recovery import Recovery
from gradlab.gui.documents.workspace import Snapshot, Workspace
from gradlab.gui.state.session import Session
from gradlab.text.language import tr

_SOON_MILLISECONDS, _RETRY_MILLISECONDS = 100, 2000
# A drag whose release never arrives must not stop the copies.
_MOST_WAITS_FOR_A_DRAG = 20


class Autosave(QObject):
    """It writes on another thread, so that a slow disk never costs a frame, and seldom in a drag."""

    def __init__(self, session: Session, workspace: Workspace, recovery: Recovery) -> None:
        super().__init__(session)
        self._session, self._workspace, self._recovery = session, workspace, recovery
        self._writer = ThreadPoolExecutor(1)
        self._writing: Future[None] | None = None
        self._written: Snapshot | None = workspace.snapshot()
        self._failing = self._stopped = False
        self._waits = 0
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._catch_up)
        session.edited.connect(self._soon)
        workspace.changed.connect(self._soon)

    def _soon(self) -> None:
        if not (self._stopped or self._timer.isActive()):
            self._timer.start(_SOON_MILLISECONDS)

    def _catch_up(self) -> None:
        self._waits = self._waits + 1 if self._session.dragging else 0
        if 0 < self._waits <= _MOST_WAITS_FOR_A_DRAG or (self._writing and not self._writing.done()):
            self._soon()
        elif self._writing and not self._succeeded(self._writing):
            self._timer.start(_RETRY_MILLISECONDS)
        elif (snapshot := self._workspace.snapshot()) != self._written:
            self._waits = 0
            self._written, self._writing = snapshot, self._writer.submit(self._recovery.write, snapshot)
            self._soon()

    def _succeeded(self, writing: Future[None]) -> bool:
        """The user hears when it starts to fail, and when it works again."""
        error, self._writing = writing.exception(), None
        if error:
            self._written = None
        if error and not self._failing:
            logging.getLogger("gradlab").warning("Autosave failed: %s", error)
            self._session.notify(tr("Autosave is not working. {cause}").format(cause=error), problem=True)
        elif self._failing and not error:
            self._session.notify(tr("Autosave is working again."))
        self._failing = error is not None
        return not error

    def stop(self, keep: bool) -> None:
        """With `keep`, the copy is brought up to date and left for the next start."""
        if self._stopped:
            return
        self._stopped = True
        self._timer.stop()
        if keep and ((snapshot := self._workspace.snapshot()) != self._written or self._writing):
            self._writer.submit(self._recovery.write, snapshot)
        self._writer.shutdown()
        self._recovery.release() if keep else self._recovery.discard()
