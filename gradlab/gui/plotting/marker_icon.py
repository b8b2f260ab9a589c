"""A plot's marker as an icon, for a list of classes."""

from functools import lru_cache

from PySide6.QtCore import QPointF
from PySide6.QtGui import QIcon, QPainter

from gradlab.gui.plotting.dots import symbol_path
from gradlab.gui.style.icons import blank
from gradlab.gui.style.theme import Theme


@lru_cache(64)
def marker_icon(shape: str, theme: Theme, colour: str) -> QIcon:
    pixmap = blank(64)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.fillPath(symbol_path(shape, 44).translated(QPointF(32, 32)), theme.colour(colour))
    return QIcon(pixmap)
