"""Buttons in place of the lecturer's keys. They appear while presenting, once a screen has been touched."""

from PySide6.QtWidgets import QFrame

from gradlab.gui.panels.lesson import forward_name
from gradlab.gui.presenting.lesson_player import LessonPlayer
from gradlab.gui.presenting.presenter import Presenter
from gradlab.gui.state.session import Session
from gradlab.gui.widgets.basics import Button, across
from gradlab.text.language import tr


class TouchBar(QFrame):
    def __init__(self, session: Session, player: LessonPlayer, presenter: Presenter) -> None:
        super().__init__()
        self._session = session
        self._player = player
        self.setObjectName("bar")
        self.back = Button(tr("Previous"), player.back)
        self.forward = Button(tr("Next"), player.forward)
        self.pen = Button(tr("Draw with the pen"), session.pen.toggle)
        self.pen.setCheckable(True)
        self.wipe = Button(tr("Wipe the drawing"), session.pen.wipe)
        self.leave = Button(tr("Stop presenting"), presenter.leave)
        row = across(self.back, self.forward, None, self.pen, self.wipe, None, self.leave, spacing=8)
        row.setContentsMargins(8, 4, 8, 4)
        self.setLayout(row)
        session.mode_changed.connect(self.refresh)
        session.pen.taken.connect(self.refresh)
        player.changed.connect(self.refresh)

    def refresh(self) -> None:
        mode = self._session.mode
        self.setVisible(mode.panels.touch_bar)
        self.back.setVisible(mode.buttons.turning_by_touch)
        self.forward.setVisible(mode.buttons.turning_by_touch)
        self.forward.setText(forward_name(self._player))
        self.pen.setChecked(self._session.pen.in_hand)
