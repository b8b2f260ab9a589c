"""A titled panel of the sidebar, whose rarely used settings fold away."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QLayout, QWidget

from gradlab.core.declaration import Panel, Row
from gradlab.gui.panels.controls import make_control
from gradlab.gui.state.session import Session
from gradlab.gui.style.icons import icon
from gradlab.gui.widgets.basics import Button, across, down, holding, label
from gradlab.gui.widgets.readout import Readout
from gradlab.study.scene.conditions import applies
from gradlab.study.scene.parameters import SETTINGS
from gradlab.text.language import tr


class Section(QFrame):
    def __init__(self, session: Session, title: str, panel: Panel) -> None:
        super().__init__()
        self.session, self._title = session, title
        self.setObjectName("panel")
        self._settings = {path: setting for path, setting in SETTINGS.items() if setting.panel is panel}
        self.controls = {path: make_control(session, path) for path in self._settings}
        self.summary = Readout(session, align=Qt.AlignmentFlag.AlignRight)
        self.more = Button(tr("More"), self._unfold, tr("Show or hide the rarely used settings"), "flat")
        self.more.setLayoutDirection(Qt.LayoutDirection.RightToLeft)
        self._extras = QWidget()
        self._unusual = False

    def rows(self, *, folded: bool, besides: tuple[str, ...] = ()) -> list[QWidget]:
        """Returns the controls of the settings that are declared to be under More, or in plain view."""
        return [
            self.controls[path]
            for path, setting in self._settings.items()
            if (setting.row is not Row.SHOWN) == folded and path not in besides
        ]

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
        self.session.edited.connect(self._show_settings)
        self._restyle()
        self._show_settings()

    def shows(self, path: str) -> bool:
        return applies(path, self.session.scene)

    def _show_settings(self) -> None:
        """Hides what does not apply, and brings into view a folded setting that comes into play."""
        unusual = False
        for path, setting in self._settings.items():
            shown = self.shows(path)
            self.controls[path].setVisible(shown)
            if shown and setting.row is Row.FOLDED_UNTIL_CHANGED:
                unusual = unusual or self.session.scene.value(path) != setting.default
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
