"""Which screen is the lecturer's, and which the class's."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QScreen
from PySide6.QtWidgets import QWidget


def attached() -> list[QScreen]:
    """The main one first. Screens that mirror each other count once."""
    by_corner: dict[object, QScreen] = {}
    for screen in (QGuiApplication.primaryScreen(), *QGuiApplication.screens()):
        by_corner.setdefault(screen.geometry().topLeft().toTuple(), screen)
    return list(by_corner.values())


def fill(window: QWidget, screen: QScreen) -> None:
    if window.isFullScreen() and window.screen() is screen:
        return
    # A window manager moves only a window that is not filling a screen already.
    if window.screen() is not screen or not window.isVisible():
        window.setWindowState(Qt.WindowState.WindowNoState)
        window.setScreen(screen)
        window.setGeometry(screen.geometry())
    window.setWindowState(window.windowState() | Qt.WindowState.WindowFullScreen)
    window.show()
