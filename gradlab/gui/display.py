"""Without a display or its system libraries, Qt aborts or fails to load.

This says so in a sentence instead.
"""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module

from gradlab.text.refusals import Refusal

_ALTERNATIVE = "`gradlab fit` and `gradlab export` work without one."


def require_qt() -> None:
    try:
        import_module("PySide6.QtWidgets")
    except ImportError as error:
        advice = "On Debian or Ubuntu, ./run in gradlab's source folder installs what Qt needs."
        raise Refusal(f"Qt cannot be loaded ({error}). {advice}") from error


def require_display() -> None:
    named = any(os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))
    if sys.platform not in ("win32", "darwin") and not named:
        raise Refusal(f"There is no display to open a window on; {_ALTERNATIVE}")
    require_qt()


@contextmanager
def exiting_instead_of_aborting() -> Iterator[None]:
    """For the making of the application, which fails if the display that is named does not answer."""
    from PySide6.QtCore import QMessageLogContext, QtMsgType, qInstallMessageHandler

    warnings = []

    def handle(kind: QtMsgType, _: QMessageLogContext, message: str) -> None:
        warnings.append(message.partition("\n")[0].strip())
        if kind == QtMsgType.QtFatalMsg:
            # Qt aborts as soon as this returns, and no exception can get past it.
            cause = next((text for text in warnings if "connect" in text), warnings[0])
            print(
                f"gradlab: The display cannot be opened ({cause}); {_ALTERNATIVE}",
                file=sys.stderr,
                flush=True,
            )
            os._exit(2)

    previous = qInstallMessageHandler(handle)
    try:
        yield
    finally:
        qInstallMessageHandler(previous)
