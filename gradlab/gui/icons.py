"""The SVG icons, in the look's colours."""

from functools import lru_cache

from PySide6.QtCore import QByteArray, QPointF, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from gradlab.files.disk import resource
from gradlab.gui.drawing.marks import symbol_path
from gradlab.gui.theme import Look


def _blank(size: int) -> QPixmap:
    pixmap = QPixmap(size, size)
    pixmap.fill(Qt.GlobalColor.transparent)
    return pixmap


@lru_cache(128)
def icon(name: str, look: Look, colour: str = "muted") -> QIcon:
    svg = (
        resource("icons", f"{name}.svg")
        .read_text("utf-8")
        .replace("currentColor", look.colour(colour).name())
    )
    pixmap = _blank(128)
    with QPainter(pixmap) as painter:
        QSvgRenderer(QByteArray(svg.encode())).render(painter)
    result, greyed = QIcon(pixmap), QPixmap(pixmap)
    with QPainter(greyed) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
        painter.fillRect(greyed.rect(), look.colour("off"))
    result.addPixmap(greyed, QIcon.Mode.Disabled)
    return result


@lru_cache(64)
def marker_icon(shape: str, look: Look, colour: str) -> QIcon:
    pixmap = _blank(64)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.fillPath(symbol_path(shape, 44).translated(QPointF(32, 32)), look.colour(colour))
    return QIcon(pixmap)
