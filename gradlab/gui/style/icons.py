"""The SVG icons, in the look's colours."""

from functools import lru_cache

from PySide6.QtCore import QByteArray, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from gradlab.gui.style.theme import Theme
from gradlab.resources import resource


def blank(size: int) -> QPixmap:
    pixmap = QPixmap(size, size)
    pixmap.fill(Qt.GlobalColor.transparent)
    return pixmap


@lru_cache(128)
def icon(name: str, theme: Theme, colour: str = "muted") -> QIcon:
    svg = (
        resource("icons", f"{name}.svg")
        .read_text("utf-8")
        .replace("currentColor", theme.colour(colour).name())
    )
    pixmap = blank(128)
    with QPainter(pixmap) as painter:
        QSvgRenderer(QByteArray(svg.encode())).render(painter)
    result, greyed = QIcon(pixmap), QPixmap(pixmap)
    with QPainter(greyed) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
        painter.fillRect(greyed.rect(), theme.colour("off"))
    result.addPixmap(greyed, QIcon.Mode.Disabled)
    return result
