"""The session as a second screen sees it."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, Signal

from gradlab.gui.state.frame import Frame
from gradlab.gui.state.session import Session
from gradlab.gui.style.theme import Theme


class Mirror(QObject):
    """It stands in for the session. Only the theme, and so the frame, are its own."""

    shown = Signal()
    restyled = Signal()

    def __init__(self, parent: QObject, session: Session, theme: Theme) -> None:
        super().__init__(parent)
        self._session, self.theme = session, theme
        self.frame: Frame | None = None
        session.shown.connect(self.follow)
        self.follow()

    def __getattr__(self, name: str) -> Any:
        return getattr(self._session, name)

    def follow(self) -> None:
        self.frame = self._session.frame and replace(self._session.frame, theme=self.theme)
        self.shown.emit()

    def restyle(self, theme: Theme) -> None:
        self.theme = theme
        self.restyled.emit()
        self.follow()
