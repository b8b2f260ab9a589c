"""Menus, the named layouts, and Present."""

from collections.abc import Callable

from PySide6.QtWidgets import QFrame, QMenuBar, QSizePolicy

from gradlab.gui.state.session import Session
from gradlab.gui.state.tabs import show_tab, tab_on_screen
from gradlab.gui.widgets.basics import Button, Segmented, across
from gradlab.study.scene.layouts import LAYOUTS
from gradlab.text.language import tr


class TopBar(QFrame):
    def __init__(self, session: Session, present: Callable[[], None], fold: Callable[[], None]) -> None:
        super().__init__()
        self._session = session
        self.setObjectName("bar")
        self.menubar = QMenuBar()
        self.menubar.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        self.layouts = Segmented({name: tr(layout.title) for name, layout in LAYOUTS.items()}, tight=False)
        self.present = Button(
            tr("Present") + "   F5",
            present,
            tr("Full screen, with larger text and only the sliders that matter"),
        )
        self.fold = Button(tr("Hide the controls") + "   O", fold, name="primary")
        row = across(self.menubar, None, self.layouts, None, None, self.fold, self.present)
        row.setContentsMargins(4, 3, 8, 3)
        self.setLayout(row)
        self.layouts.chosen.connect(self._arrange)
        session.edited.connect(self._refresh)
        session.mode_changed.connect(self._follow_mode)
        self._refresh()
        self._follow_mode()

    def _follow_mode(self) -> None:
        mode = self._session.mode
        self.menubar.setVisible(mode.buttons.menus)
        self.layouts.setVisible(mode.panels.sidebar)
        self.fold.setVisible(mode.buttons.fold)
        self.present.setVisible(mode.buttons.present)

    def _arrange(self, name: str) -> None:
        show_tab(self._session, name)

    def _refresh(self) -> None:
        self.layouts.show_choice(tab_on_screen(self._session))
