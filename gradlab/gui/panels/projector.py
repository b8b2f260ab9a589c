"""The class's screen, while the window is the lecturer's console."""

from PySide6.QtCore import QEvent, QRect, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from gradlab.gui.panels.board import Board
from gradlab.gui.panels.detour_bar import DetourBar
from gradlab.gui.panels.stage import Stage
from gradlab.gui.panels.strip import Strip
from gradlab.gui.panels.touch_bar import TouchBar
from gradlab.gui.panels.transport import Transport
from gradlab.gui.presenting import screens
from gradlab.gui.presenting.lesson_player import LessonPlayer
from gradlab.gui.presenting.overlays import Halo, Shield
from gradlab.gui.presenting.presenter import SETTLING_MILLISECONDS, Presenter
from gradlab.gui.state.pen import Spot
from gradlab.gui.state.session import Session
from gradlab.gui.style.stylesheet import stylesheet
from gradlab.gui.widgets.basics import down
from gradlab.gui.widgets.plot import Plot
from gradlab.gui.widgets.touch import Touch


class Projector(QWidget):
    """`console` is the lecturer's cards, which it follows."""

    def __init__(
        self, screen: QRect, session: Session, player: LessonPlayer, presenter: Presenter, console: Board
    ) -> None:
        super().__init__()
        self.target = screen
        self._presenter = presenter
        self._retired = False
        self.session = session.on_projector(presenter.theme_for(screen.size(), for_the_class=True))
        self.session.setParent(self)
        self.setWindowTitle("gradlab")
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self.setStyleSheet(stylesheet(self.session.theme))
        self.stage = Stage(self.session, player)
        self.detour_bar = DetourBar(self.session)
        self.strip = Strip(self.session)
        self.transport = Transport(self.session, presenter)
        self.touch_bar = TouchBar(self.session, player, presenter)
        middle = down(self.detour_bar, self.stage, self.strip, spacing=6)
        middle.setContentsMargins(6, 6, 6, 6)
        rows = down(middle, self.transport, self.touch_bar, spacing=0)
        rows.setStretch(0, 1)
        self.setLayout(rows)
        self.transport.follow_mode()
        self.touch_bar.refresh()
        self.strip.refresh()
        self.detour_bar.refresh()
        self.shield = Shield(self, self.session)
        self.halo = Halo(self, self.session)
        self._settled = QTimer(self, singleShot=True, interval=SETTLING_MILLISECONDS)
        self._settled.timeout.connect(self._leave_if_windowed)
        self.shield.clicked.connect(presenter.unblank)
        presenter.changed.connect(self._cover)
        presenter.rescaled.connect(self._rescale)
        session.pointed.connect(self._point)
        self.stage.board.pair_with(console)
        screens.fill(self, screen)
        Touch(self, self.session).watch()
        self.session.redraw()
        self._cover()

    def retire(self) -> None:
        self._retired = True
        self.session.blockSignals(True)
        self.stage.retire()
        self.hide()
        self.deleteLater()

    def _cover(self) -> None:
        self.shield.cover(self._presenter.blank, self._presenter.locked)
        self.halo.run(not self._presenter.blank)

    def _rescale(self) -> None:
        self.shield.setGeometry(self.rect())
        if (theme := self._presenter.theme_for(self.size(), for_the_class=True)) != self.session.theme:
            self.setStyleSheet(stylesheet(theme))
            self.session.restyle(theme)

    def _point(self, source: Plot, spot: Spot | None) -> None:
        if self.isAncestorOf(source):
            return
        places = [(card.plot, card.plot.point_at(spot)) for card in self.stage.board.every_card]
        self.halo.point_at(next((plot.mapTo(self, at.toPoint()) for plot, at in places if at), None))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._rescale()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.WindowStateChange and self.isVisible() and not self.isFullScreen():
            self._settled.start()

    def _leave_if_windowed(self) -> None:
        if not (self._retired or self.isFullScreen()):
            self._presenter.leave()

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self._retired:
            self._presenter.leave()
