"""The application: process-wide safety, and the windows."""

import gc
import logging
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib import import_module
from logging.handlers import RotatingFileHandler
from pathlib import Path
from threading import Thread

from PySide6.QtCore import QTimer
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from gradlab.files.catalogue import opening_scene
from gradlab.files.disk import resource
from gradlab.gui.display import exiting_instead_of_aborting
from gradlab.gui.documents.recovery import Autosave
from gradlab.gui.state.preferences import Preferences, home_folder
from gradlab.gui.window import Window
from gradlab.study.scene.scene import Scene


def application() -> QApplication:
    app = QApplication.instance() or QApplication(["gradlab"])
    assert isinstance(app, QApplication)
    app.setStyle("Fusion")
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


@contextmanager
def reporting_faults(windows: list[Window], folder: Path) -> Iterator[None]:
    """An unexpected exception goes to the log and to a banner, and the app carries on."""
    log, previous = logging.getLogger("gradlab"), sys.excepthook
    handlers: list[logging.Handler] = [logging.StreamHandler()]
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        handlers.append(RotatingFileHandler(folder / "gradlab.log", "a", 1_000_000, 1, "utf-8"))
    for handler in handlers:
        handler.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
        log.addHandler(handler)
    sys.excepthook = lambda kind, error, trace: next(
        (window for window in windows if window.isActiveWindow()), windows[0]
    ).session.report_fault(error)
    try:
        yield
    finally:
        sys.excepthook = previous
        for handler in handlers:
            log.removeHandler(handler)
            handler.close()


def open_windows(preferences: Preferences, scene: Scene | None, path: Path | None) -> list[Window]:
    """One for what was asked, and one for each scene that a crash left behind."""
    folder, windows = preferences.folder / "autosave", []
    orphans = Autosave.orphans(folder)
    if scene or path or not orphans:
        windows.append(Window(scene or opening_scene(), preferences, Autosave.fresh(folder)))
    for orphan in orphans:
        windows.append(Window(opening_scene(), preferences, orphan))
        windows[-1].document.recover()
        windows[-1].authoring.recover()
    for window in reversed(windows):
        window.show()
    if path:
        windows[0].document.open(path)
    return windows


def _run(scene: Scene | None, path: Path | None) -> Scene:
    with exiting_instead_of_aborting():
        app, folder = application(), home_folder()
    with collecting_on_gui_thread(app):
        windows = open_windows(Preferences(folder), scene, path)
        # The formula library takes half a second to import: pay that before the first formula is wanted.
        QTimer.singleShot(700, windows[0], Thread(target=import_module, args=["ziamath"]).start)
        with reporting_faults(windows, folder):
            app.exec()
        for window in windows:
            window.shut_down()
            window.deleteLater()
    return windows[0].player.own_scene


def run(path: Path | None) -> int:
    # Ctrl+C ends the process as a kill does: the autosave stays for the next start.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    _run(None, path)
    return 0


def show_scene(scene: Scene) -> Scene:
    return _run(scene, None)
