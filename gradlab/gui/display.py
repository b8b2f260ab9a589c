"""Without a display or its system libraries, Qt aborts or fails to load.

This says so in a sentence instead.
"""

import ctypes
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib import import_module

from gradlab.gui.home import announce_failure
from gradlab.text.refusals import Refusal

_ALTERNATIVE = "`gradlab fit` and `gradlab export` work without one."
_ONLY_IN_SYSTEM32 = 0x800
_OTHER_BINDINGS = ("PyQt5", "PyQt6", "PySide2")
_ADVICE = {
    "win32": "Use gradlab's installer, or a Python from python.org.",
    "darwin": "Use the gradlab app, or a Python from python.org.",
    "linux": "On Debian or Ubuntu, ./run in gradlab's source folder installs what Qt needs.",
}


def require_qt() -> None:
    for binding in _OTHER_BINDINGS:
        if f"{binding}.QtCore" in sys.modules:
            raise Refusal(
                f"{binding} is already loaded, and gradlab's window needs PySide6, which cannot share a "
                "process with it. `%gui qt5` and `%matplotlib qt` can load it. "
                "Restart Python or the notebook's kernel, and leave out whatever loaded it."
            )
    try:
        if sys.platform == "win32":
            # Qt wants Windows' own library, and under conda would find another of the same name first.
            with suppress(OSError):
                ctypes.WinDLL("icuuc.dll", winmode=_ONLY_IN_SYSTEM32)
        import_module("PySide6.QtWidgets")
    except ImportError as error:
        raise Refusal(f"Qt cannot be loaded ({error}). {_ADVICE.get(sys.platform, '')}".strip()) from error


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
            message = f"The display cannot be opened ({cause}); {_ALTERNATIVE}"
            print(f"gradlab: {message}", file=sys.stderr, flush=True)
            announce_failure(message)
            os._exit(2)

    previous = qInstallMessageHandler(handle)
    try:
        yield
    finally:
        qInstallMessageHandler(previous)
