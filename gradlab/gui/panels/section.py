"""A titled panel of the sidebar, whose rarely used settings fold away."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QLayout, QWidget

from gradlab.core.declaration import Panel, Row
from gradlab.gui.panels.controls import make_control
from gradlab.gui.state.session import Session
from gradlab.gui.style.icons import icon
from gradlab.gui.widgets.basics import Button, across, down, holding, label, tooltip
from gradlab.gui.widgets.readout import Readout
from gradlab.study.scene.conditions import applies
from gradlab.study.scene.parameters import SETTINGS, title_of
from gradlab.text.language import tr


class Section(QFrame):
    """Only its More button moves anything. A control that does not apply is disabled where it is."""

    # More has been opened, and this widget holds its rows.
    unfolded = Signal(QWidget)

    def __init__(self, session: Session, title: str, panel: Panel) -> None:
        super().__init__()
        self.session, self._title = session, title
        self.setObjectName("panel")
        self._settings = {path: setting for path, setting in SETTINGS.items() if setting.panel is panel}
        self.controls = {path: make_control(session, path) for path in self._settings}
        # A control may disable itself too, so the panel disables a row around it.
        self.row_of = {path: holding(down(control)) for path, control in self.controls.items()}
        self.summary = Readout(session, align=Qt.AlignmentFlag.AlignRight)
        self.more = Button(tr("More"), self._unfold, name="flat")
        self.more.setLayoutDirection(Qt.LayoutDirection.RightToLeft)
        self._extras = QWidget()
        self.changed_mark = Readout(session, 0.9, "accent")

    def rows(self, *, folded: bool, besides: tuple[str, ...] = ()) -> list[QWidget]:
        """Returns the controls of the settings that are declared to be under More, or in plain view."""
        return [
            self.row_of[path]
            for path, setting in self._settings.items()
            if (setting.row is not Row.SHOWN) == folded and path not in besides
        ]

    def fill(self, rows: list[QWidget | QLayout], extras: list[QWidget | QLayout]) -> None:
        self._extras = holding(down(*extras))
        self._body = down(
            across(label(self._title, "heading"), self.summary, self.changed_mark, self.more, spacing=2),
            *rows,
            self._extras,
            None,
        )
        self.setLayout(self._body)
        self._extras.hide()
        if not extras:
            self.more.hide()
        self.session.restyled.connect(self._restyle)
        self.session.mode_changed.connect(self._restyle)
        self.session.edited.connect(self._show_settings)
        self._restyle()
        self._show_settings()

    def has_effect(self, path: str) -> bool:
        return applies(path, self.session.scene)

    def changed_under_more(self) -> list[str]:
        """Returns the paths of the settings that are at work under More, away from their defaults."""
        return [
            path
            for path, setting in self._settings.items()
            if setting.row is Row.FOLDED
            and setting.default is not None
            and self.has_effect(path)
            and self.session.scene.value(path) != setting.default
        ]

    def _show_settings(self) -> None:
        for path, row in self.row_of.items():
            row.setEnabled(self.has_effect(path))
        changed = ", ".join(tr(title_of(path)) for path in self.changed_under_more())
        self.changed_mark.show_text("●" if changed else "")
        usual = tr("Show or hide the rarely used settings")
        self.more.setToolTip(
            tooltip(tr("Changed under More: {settings}").format(settings=changed) if changed else usual)
        )

    def _unfold(self) -> None:
        self._extras.setVisible(self._extras.isHidden())
        self._restyle()
        if not self._extras.isHidden():
            self.unfolded.emit(self._extras)

    def _restyle(self) -> None:
        theme = self.session.theme
        gap = 0.4 if self.session.mode.panels.tight_sidebar else 1.0
        side = theme.px(0.6)
        self._body.setContentsMargins(side, theme.px(0.25 * gap), side, theme.px(0.35 * gap))
        self._body.setSpacing(theme.px(0.24 * gap))
        self.more.setIcon(icon("down" if self._extras.isHidden() else "up", theme))
