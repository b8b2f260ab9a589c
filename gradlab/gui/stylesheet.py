"""The look applied to Qt's own widgets."""

import re

from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QApplication, QWidget

from gradlab.files.disk import resource
from gradlab.gui.theme import Look

_ROLES = {
    "window": ("Window",),
    "card": ("Base", "Button", "ToolTipBase"),
    "grid": ("AlternateBase",),
    "text": ("WindowText", "Text", "ButtonText", "ToolTipText"),
    "muted": ("PlaceholderText",),
    "accent": ("Highlight", "Link"),
    "on-accent": ("HighlightedText",),
}


def _palette(look: Look) -> QPalette:
    colours = QPalette(look.colour("card"), look.colour("window"))
    for name, roles in _ROLES.items():
        for role in roles:
            colours.setColor(getattr(QPalette.ColorRole, role), look.colour(name))
    return colours


def apply_look(window: QWidget, look: Look) -> None:
    if QApplication.palette().window().color() != look.colour("window"):
        QApplication.setPalette(_palette(look))
    window.setStyleSheet(stylesheet(look))


def stylesheet(look: Look) -> str:
    """`resources/style.qss`, with @colour, 1.5em and icon(name) filled in."""
    text = resource("style.qss").read_text("utf-8")
    theme = "dark" if look.dark else "light"
    text = re.sub(r"@([a-z-]+)", lambda match: look.colour(match[1]).name(), text)
    text = re.sub(r"([\d.]+)em\b", lambda match: f"{look.px(float(match[1]))}px", text)
    folder = resource("icons").as_posix()
    return re.sub(r"icon\((\w+)\)", lambda match: f'url("{folder}/{match[1]}-{theme}.svg")', text)
