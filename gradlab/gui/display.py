"""Without a display, Qt aborts the process. This says so in a sentence instead."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QCoreApplication, QMessageLogContext, QtMsgType, qInstallMessageHandler

from gradlab.core.limits import Refusal

_ALTERNATIVE = "`gradlab fit` and `gradlab export` work without one."


@contextmanager
def refusing_without_display() -> Iterator[None]:
    """For the making of the application."""
    named = any(os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))
    if sys.platform not in ("win32", "darwin") and not named and not QCoreApplication.instance():
        raise Refusal(f"There is no display to open a window on; {_ALTERNATIVE}")
    warnings = []

    def handle(kind: QtMsgType, context: QMessageLogContext, message: str) -> None:
        warnings.append(message.splitlines()[0] if message else "")
        if kind == QtMsgType.QtFatalMsg:
            # Qt aborts as soon as this returns, and no exception can get past it.
            print(
                f"gradlab: The display cannot be opened ({warnings[0].strip()}); {_ALTERNATIVE}",
                file=sys.stderr,
                flush=True,
            )
            os._exit(2)

    previous = qInstallMessageHandler(handle)
    try:
        yield
    finally:
        qInstallMessageHandler(previous)
