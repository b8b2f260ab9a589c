"""The one QApplication, made safe for threads."""

import gc
import locale
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QEvent, QTimer
from PySide6.QtGui import QFileOpenEvent, QFontDatabase, QIcon
from PySide6.QtWidgets import QApplication

from gradlab.gui.alt_keys import AltKeys
from gradlab.gui.style.theme import FAMILY, Theme
from gradlab.resources import resource


class Application(QApplication):
    """macOS hands over a double-clicked file as an event, and not as an argument.

    It also sends such an event for each word of the command line, which includes gradlab's own launcher.
    """

    open_file: Callable[[Path], None] | None = None

    def __init__(self, arguments: list[str]) -> None:
        # Qt takes up the system's locale, in which `strptime` may no longer know AM and PM.
        dates = locale.setlocale(locale.LC_TIME)
        super().__init__(arguments)
        locale.setlocale(locale.LC_TIME, dates)
        self._echoed: set[str] = set()

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and self.open_file:
            if event.file() and not self._echoes_the_command(os.path.realpath(event.file())):
                self.open_file(Path(event.file()))
            return True
        return super().event(event)

    def _echoes_the_command(self, path: str) -> bool:
        """An argument is echoed once, so a second event for it is a real request. The launcher never is."""
        launcher, *arguments = map(os.path.realpath, [*sys.argv, *sys.orig_argv])
        is_echo = path == launcher or (path in arguments and path not in self._echoed)
        self._echoed.add(path)
        return is_echo


def application() -> QApplication:
    app = QApplication.instance() or Application(["gradlab"])
    assert isinstance(app, QApplication)
    if not app.findChild(AltKeys):
        AltKeys(app)
    app.setStyle("Fusion")
    app.setDesktopFileName("gradlab")
    if not QFontDatabase.hasFamily(FAMILY):
        for name in ("GradlabSans-Regular", "GradlabSans-Bold", "GradlabMono-Regular"):
            QFontDatabase.addApplicationFont(str(resource("fonts", f"{name}.ttf")))
        app.setFont(Theme().font())
    app.setWindowIcon(QIcon(str(resource("icons", "gradlab.svg"))))
    return app


@contextmanager
def collecting_on_gui_thread(app: QApplication) -> Iterator[None]:
    """Run on the worker, Python's cycle collector would destroy Qt objects there and deadlock."""
    ticks = 0

    def collect() -> None:
        nonlocal ticks
        ticks += 1
        gc.collect(2 if ticks % 40 == 0 else 1)

    timer, interval = QTimer(app, interval=500), sys.getswitchinterval()
    timer.timeout.connect(collect)
    gc.freeze()
    gc.disable()
    # The GUI thread gives up the GIL at every Qt call, and must get it back quickly.
    sys.setswitchinterval(0.0005)
    timer.start()
    try:
        yield
    finally:
        timer.stop()
        sys.setswitchinterval(interval)
        gc.unfreeze()
        gc.enable()
