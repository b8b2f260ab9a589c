"""The screens, each known by its place on the desktop.

No QScreen is kept: PySide takes one that a widget has returned for that widget's child, and drops it with it.
"""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget


def attached() -> list[QRect]:
    """The main one first. Screens that mirror each other count once."""
    by_corner: dict[object, QRect] = {}
    for screen in (QGuiApplication.primaryScreen(), *QGuiApplication.screens()):
        by_corner.setdefault(screen.geometry().topLeft().toTuple(), screen.geometry())
    return list(by_corner.values())


def screen_of(window: QWidget) -> QRect:
    return window.screen().geometry()


def fill(window: QWidget, screen: QRect) -> None:
    # A window manager moves only a window that is not filling a screen already.
    if screen_of(window) != screen or not window.isVisible():
        window.setWindowState(Qt.WindowState.WindowNoState)
        window.setScreen(QGuiApplication.screenAt(screen.center()) or QGuiApplication.primaryScreen())
        window.setGeometry(screen)
    window.setWindowState(window.windowState() | Qt.WindowState.WindowFullScreen)
    window.show()
