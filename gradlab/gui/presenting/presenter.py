"""Presenter mode, and the one scale for all sizes."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QPoint, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QCursor, QMouseEvent, QPainter, QPaintEvent, QPen, QWheelEvent
from PySide6.QtWidgets import QWidget

from gradlab.gui.plotting.guard import guarded
from gradlab.gui.state.preferences import Preferences
from gradlab.gui.state.session import Session
from gradlab.gui.style.theme import Theme
from gradlab.text.language import tr

_ZOOMS = range(-3, 7)


class Shield(QWidget):
    """Lies over the window and takes the clicks: black when blanking, see-through when locked."""

    clicked = Signal()

    def __init__(self, window: QWidget, session: Session) -> None:
        super().__init__(window)
        self._session, self.black = session, False
        self.hide()

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        theme, text = self._session.theme, tr("Locked: L unlocks")
        badge = QRectF(
            self.width() - 11.5 * theme.em,
            self.height() - 2.4 * theme.em,
            11.2 * theme.em,
            2.1 * theme.em,
        )
        with QPainter(self) as painter:
            if self.black:
                painter.fillRect(self.rect(), Qt.GlobalColor.black)
            elif badge.intersects(QRectF(event.rect())):
                painter.fillRect(badge, theme.colour("text"))
                painter.setFont(theme.font())
                painter.setPen(theme.colour("card"))
                painter.drawText(badge, Qt.AlignmentFlag.AlignCenter, text)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.clicked.emit()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.accept()


class Halo(QWidget):
    """A ring around the pointer, so that the back row can find it. It fades while the pointer rests."""

    _LINGER_TICKS = 250

    def __init__(self, window: QWidget, session: Session) -> None:
        super().__init__(window)
        self._window, self._session, self._still, self._last = window, session, 0, QPoint()
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        # Polled, because an application-wide event filter in Python slows every frame.
        self._timer = QTimer(self, interval=16)
        self._timer.timeout.connect(self._follow)
        self.hide()

    def run(self, running: bool) -> None:
        self._last, self._still = QCursor.pos(), self._LINGER_TICKS
        self._timer.start() if running else self._timer.stop()
        self.hide()

    def _follow(self) -> None:
        here, side = QCursor.pos(), self._session.theme.px(3.2)
        self._still, self._last = (self._still + 1) * (here == self._last), here
        if not self._still:
            corner = self._window.mapFromGlobal(here) - QPoint(side // 2, side // 2)
            self.setGeometry(corner.x(), corner.y(), side, side)
            self.raise_()
        self.setVisible(self._still < self._LINGER_TICKS)

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        theme = self._session.theme
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(theme.colour("halo", 0.9), 0.15 * theme.em))
            painter.setBrush(theme.colour("halo", 0.28))
            painter.drawEllipse(QRectF(self.rect()).adjusted(3, 3, -3, -3))


class Presenter(QObject):
    changed = Signal()

    def __init__(self, window: QWidget, session: Session, preferences: Preferences) -> None:
        super().__init__(window)
        self._window, self._session, self._preferences = window, session, preferences
        self.presenting = self.locked = self.blank = False
        self._cards = 0
        self._state_before = Qt.WindowState.WindowNoState
        self.shield, self.halo = Shield(window, session), Halo(window, session)
        self.shield.clicked.connect(self._unblank)
        preferences.theme_changed.connect(self.rescale)
        session.edited.connect(self._follow_cards)

    @property
    def _zoom_name(self) -> str:
        return "presenter_zoom" if self.presenting else "zoom"

    def theme(self) -> Theme:
        """Text grows with the window, and again for the back row."""
        width, height = self._window.width(), self._window.height()
        usual = max(4 + 9 * min(height / 720, width / 1280), 12)
        # Four cards need more lines than one or two.
        lines = 45 if len(self._session.scene.display.cards) > 2 else 39
        em = max(min(height / lines, width / 64), usual) if self.presenting else usual
        zoom = min(max(self._preferences.integer(self._zoom_name, 0), _ZOOMS[0]), _ZOOMS[-1])
        # Any larger and the cards' contents would have to shrink to fit.
        largest = max(min(height / 31, width / 54), em)
        return Theme(self._preferences.dark, round(min(em * 1.1**zoom, largest)))

    def rescale(self) -> None:
        self.shield.setGeometry(self._window.rect())
        if (theme := self.theme()) != self._session.theme:
            self._session.restyle(theme)

    def _follow_cards(self) -> None:
        if self.presenting and self._cards != (cards := len(self._session.scene.display.cards)):
            self._cards = cards
            self.rescale()

    def zoom(self, steps: int) -> None:
        """0 goes back to the usual size."""
        wanted = (self._preferences.integer(self._zoom_name, 0) + steps) * bool(steps)
        before, kept = self.theme(), self._preferences.integer(self._zoom_name, 0)
        self._preferences.remember(self._zoom_name, min(max(wanted, _ZOOMS[0]), _ZOOMS[-1]))
        if steps > 0 and self.theme() == before:
            self._preferences.remember(self._zoom_name, kept)
        self.rescale()

    def present(self) -> None:
        """A clicker's start button sends F5 again and again, so F5 never leaves."""
        if not self.presenting:
            self.presenting, self._state_before = True, self._window.windowState()
            self._window.setWindowState(self._state_before | Qt.WindowState.WindowFullScreen)
            self._update()

    def leave(self) -> None:
        was, self.presenting, self.locked, self.blank = self.presenting, False, False, False
        if was:
            self._window.setWindowState(self._state_before & ~Qt.WindowState.WindowFullScreen)
        self._update()

    def toggle_lock(self) -> None:
        self.locked = not self.locked
        self._update()

    def toggle_blank(self) -> None:
        self.blank = not self.blank
        self._session.playback.pause()
        self._update()

    def unless_blank(self, action: Callable[[], None]) -> None:
        """On a blank screen a clicker's press only brings the picture back."""
        self.toggle_blank() if self.blank else action()

    def _unblank(self) -> None:
        if self.blank and not self.locked:
            self.toggle_blank()

    def _update(self) -> None:
        self.changed.emit()
        self.rescale()
        self.cover()
        self.halo.run(self.presenting and not self.blank)

    def cover(self) -> None:
        self.shield.black = self.blank
        self.shield.setCursor(Qt.CursorShape.BlankCursor if self.blank else Qt.CursorShape.ArrowCursor)
        self.shield.setVisible(self.blank or self.locked)
        self.shield.raise_()
        self.shield.update()
