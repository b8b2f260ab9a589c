"""The look applied to Qt's own widgets."""

import re

from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QApplication, QWidget

from gradlab.gui.style.theme import Theme
from gradlab.resources import resource

_ROLES = {
    "window": ("Window",),
    "card": ("Base", "Button", "ToolTipBase"),
    "grid": ("AlternateBase",),
    "text": ("WindowText", "Text", "ButtonText", "ToolTipText"),
    "muted": ("PlaceholderText",),
    "accent": ("Highlight", "Link"),
    "on-accent": ("HighlightedText",),
}


def _palette(theme: Theme) -> QPalette:
    colours = QPalette(theme.colour("card"), theme.colour("window"))
    for name, roles in _ROLES.items():
        for role in roles:
            colours.setColor(getattr(QPalette.ColorRole, role), theme.colour(name))
    return colours


def apply_theme(window: QWidget, theme: Theme) -> None:
    if QApplication.palette().window().color() != theme.colour("window"):
        QApplication.setPalette(_palette(theme))
    window.setStyleSheet(stylesheet(theme))


def stylesheet(theme: Theme) -> str:
    """`resources/style.qss`, with @colour, 1.5em and icon(name) filled in."""
    text = resource("style.qss").read_text("utf-8")
    shade = "dark" if theme.dark else "light"
    text = re.sub(r"@([a-z-]+)", lambda match: theme.colour(match[1]).name(), text)
    text = re.sub(r"([\d.]+)em\b", lambda match: f"{theme.px(float(match[1]))}px", text)
    folder = resource("icons").as_posix()
    return re.sub(r"icon\((\w+)\)", lambda match: f'url("{folder}/{match[1]}-{shade}.svg")', text)
