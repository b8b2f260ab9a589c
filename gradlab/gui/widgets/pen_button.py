"""Takes up the pen, and shows that it is in hand."""

from PySide6.QtCore import QSize

from gradlab.gui.state.session import Session
from gradlab.gui.style.icons import icon
from gradlab.gui.widgets.basics import Button
from gradlab.text.language import tr


class PenButton(Button):
    def __init__(self, session: Session) -> None:
        super().__init__("", session.pen.toggle, tr("Draw over the cards (D). W wipes them"), "flat")
        self._session = session
        self.setCheckable(True)
        session.pen.taken.connect(self._refresh)
        session.restyled.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        theme = self._session.theme
        in_hand = self._session.pen.in_hand
        self.setChecked(in_hand)
        self.setIcon(icon("pen", theme, "pen" if in_hand else "muted"))
        self.setIconSize(QSize(theme.em, theme.em))
