"""A titled panel of the sidebar, whose rarely used settings fold away."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QLayout, QWidget

from gradlab.gui.panels.controls import make_control
from gradlab.gui.state.session import Session
from gradlab.gui.style.icons import icon
from gradlab.gui.widgets.basics import Button, across, down, holding, label
from gradlab.gui.widgets.readout import Readout
from gradlab.text.language import tr


class Section(QFrame):
    def __init__(self, session: Session, title: str) -> None:
        super().__init__()
        self.session, self._title = session, title
        self.setObjectName("panel")
        self.controls: dict[str, QWidget] = {}
        self.summary = Readout(session, align=Qt.AlignmentFlag.AlignRight)
        self.more = Button(tr("More"), self._unfold, tr("Show or hide the rarely used settings"), "flat")
        self.more.setLayoutDirection(Qt.LayoutDirection.RightToLeft)
        self._extras, self._unusual = QWidget(), False

    def control(self, name: str) -> QWidget:
        self.controls[name] = make_control(self.session, name)
        return self.controls[name]

    def fill(self, rows: list[QWidget | QLayout], extras: list[QWidget | QLayout]) -> None:
        self._extras = holding(down(*extras))
        self._body = down(
            across(label(self._title, "heading"), self.summary, self.more, spacing=8),
            *rows,
            self._extras,
            None,
        )
        self.setLayout(self._body)
        self._extras.hide()
        if not extras:
            self.more.hide()
        self.session.restyled.connect(self._restyle)
        self._restyle()

    def unfold_for(self, unusual: bool) -> None:
        """A folded setting that comes into play is brought into view."""
        if unusual and not self._unusual and self._extras.isHidden():
            self._unfold()
        self._unusual = unusual

    def _unfold(self) -> None:
        self._extras.setVisible(self._extras.isHidden())
        self._restyle()

    def _restyle(self) -> None:
        theme = self.session.theme
        self._body.setContentsMargins(theme.px(0.6), theme.px(0.25), theme.px(0.6), theme.px(0.35))
        self._body.setSpacing(theme.px(0.42))
        self.more.setIcon(icon("down" if self._extras.isHidden() else "up", theme))
