"""What lies over a window while presenting."""

from PySide6.QtCore import QPoint, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QCursor, QMouseEvent, QPainter, QPaintEvent, QPen, QWheelEvent
from PySide6.QtWidgets import QWidget

from gradlab.gui.plotting.guard import guarded
from gradlab.gui.state.session import Session
from gradlab.text.language import tr


class Shield(QWidget):
    """Lies over the window and takes the clicks: black when blanking, see-through when locked."""

    clicked = Signal()

    def __init__(self, window: QWidget, session: Session) -> None:
        super().__init__(window)
        self._session = session
        self.black = False
        self.hint = ""
        self.hide()

    def cover(self, black: bool, locked: bool, hint: str = "") -> None:
        self.black = black
        self.hint = hint
        self.setGeometry(self.window().rect())
        self.setCursor(Qt.CursorShape.BlankCursor if black else Qt.CursorShape.ArrowCursor)
        self.setVisible(black or locked)
        self.raise_()
        self.update()

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        theme = self._session.theme
        text = tr("Locked: L unlocks")
        badge = QRectF(
            self.width() - 11.5 * theme.em,
            self.height() - 2.4 * theme.em,
            11.2 * theme.em,
            2.1 * theme.em,
        )
        with QPainter(self) as painter:
            if self.black:
                painter.fillRect(self.rect(), Qt.GlobalColor.black)
                painter.setFont(theme.font())
                painter.setPen(Qt.GlobalColor.gray)
                painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, self.hint)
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
        self._window = window
        self._session = session
        self._still = 0
        self._last = QPoint()
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        # Polled, because an application-wide event filter in Python slows every frame.
        self._timer = QTimer(self, interval=16)
        self._timer.timeout.connect(self._follow)
        self.hide()

    def run(self, running: bool) -> None:
        self._last = QCursor.pos()
        self._still = self._LINGER_TICKS
        self._timer.start() if running else self._timer.stop()
        self.hide()

    def point_at(self, place: QPoint | None) -> None:
        """In the window's pixels."""
        self._still = self._LINGER_TICKS if place is None else 0
        if place is not None:
            side = self._session.theme.px(3.2)
            self.setGeometry(place.x() - side // 2, place.y() - side // 2, side, side)
            self.raise_()
        self.setVisible(place is not None and self._timer.isActive())

    def _follow(self) -> None:
        here = QCursor.pos()
        moved = here != self._last
        self._last = here
        self._still = self._still + 1
        if moved and self._window.rect().contains(place := self._window.mapFromGlobal(here)):
            self.point_at(place)
        elif self._still >= self._LINGER_TICKS:
            self.hide()

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        theme = self._session.theme
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(theme.colour("halo", 0.9), 0.15 * theme.em))
            painter.setBrush(theme.colour("halo", 0.28))
            painter.drawEllipse(QRectF(self.rect()).adjusted(3, 3, -3, -3))
