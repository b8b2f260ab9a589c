"""Opens the windows, and sees them safely through faults, crashes and signals."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from threading import Thread, current_thread, main_thread

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from gradlab.files import lessons
from gradlab.files.catalogue import first_scene
from gradlab.gui.application import Application, application, collecting_on_gui_thread
from gradlab.gui.display import exiting_instead_of_aborting
from gradlab.gui.documents.recovery import Recovery
from gradlab.gui.documents.workspace import Workspace
from gradlab.gui.home import home_folder, logging_in
from gradlab.gui.state.preferences import Preferences
from gradlab.gui.window import Window
from gradlab.study.scene.scene import Scene
from gradlab.text.language import tr


def _in_use(windows: list[Window]) -> Window:
    return max(windows, key=lambda window: (not window.closed, window.isActiveWindow()))


@contextmanager
def reporting_faults(windows: list[Window]) -> Iterator[None]:
    """An unexpected exception goes to the log and to a banner, and the app carries on."""
    previous = sys.excepthook

    def report(kind: type[BaseException], error: BaseException, trace: object) -> None:
        _in_use(windows).session.report_fault(error)

    sys.excepthook = report
    try:
        yield
    finally:
        sys.excepthook = previous


@contextmanager
def leaving_on_signals(app: QApplication) -> Iterator[None]:
    """Ctrl+C or a request to end stops the event loop, and then does what it would have done."""
    caught: list[int] = []

    def leave(number: int, frame: object) -> None:
        caught.append(number)
        # A handler can run in the middle of an edit, so it only asks.
        QTimer.singleShot(0, app.exit)

    in_main_thread = current_thread() is main_thread()
    names = [name for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name) and in_main_thread]
    wanted = [number for name in names if signal.getsignal(number := getattr(signal, name)) != signal.SIG_IGN]
    previous = {number: signal.signal(number, leave) for number in wanted}
    try:
        yield
    finally:
        for number, handler in previous.items():
            signal.signal(number, handler or signal.SIG_DFL)
    if caught:
        signal.raise_signal(caught[0])


def _recovered(preferences: Preferences, recovery: Recovery) -> Window:
    workspace, problem = Workspace(first_scene()), False
    try:
        workspace.restore(recovery.read())
        message = tr("gradlab did not close properly last time. This is what was open.")
    except Exception as error:
        # Whatever is wrong with a copy, gradlab must start, and the copy must not be lost.
        workspace, problem = Workspace(first_scene()), True
        message = tr("The recovery copy cannot be read, and is kept in {path}. {cause}")
        message = message.format(path=recovery.set_aside(), cause=error)
    window = Window(workspace, preferences, recovery)
    window.session.notify(message, problem)
    return window


def open_windows(preferences: Preferences, scene: Scene | None, path: Path | None) -> list[Window]:
    """One for what was asked, and one for each that a crash left behind."""
    folder = preferences.folder / "autosave"
    windows = [_recovered(preferences, orphan) for orphan in Recovery.orphans(folder)]
    # A lesson replaces nothing, so it can open in the window that may already have its answers.
    is_lesson = path is not None and path.suffix.lower() == lessons.SUFFIX
    if scene or (path and not is_lesson) or not windows:
        windows.insert(0, Window(Workspace(scene or first_scene()), preferences, Recovery(folder)))
    for window in reversed(windows):
        window.show()
        if window.workspace.draft.modified and any(window.workspace.draft.unsaved(window.workspace.shelf)):
            window.authoring.edit(0)
    if path:
        windows[0].opening.open(path)
    if isinstance(app := QApplication.instance(), Application):
        app.open_file = lambda path: _in_use(windows).opening.open(path)
    return windows


def _run(scene: Scene | None, path: Path | None) -> Scene:
    with exiting_instead_of_aborting():
        app, folder = application(), home_folder()
    with logging_in(folder), collecting_on_gui_thread(app), leaving_on_signals(app):
        windows = open_windows(Preferences(folder), scene, path)
        # The formula library takes half a second to import: pay that before the first formula is wanted.
        QTimer.singleShot(700, windows[0], Thread(target=import_module, args=["ziamath"]).start)
        with reporting_faults(windows):
            app.exec()
        for window in windows:
            window.shut_down()
            window.hide()
            window.deleteLater()
    return windows[0].workspace.scene.value


def run(path: Path | None) -> int:
    _run(None, path)
    return 0


def show_scene(scene: Scene) -> Scene:
    return _run(scene, None)
