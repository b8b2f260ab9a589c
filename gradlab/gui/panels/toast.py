"""A message that needs no answer: it floats over the cards and goes by itself, or on a click."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QLabel, QWidget

from gradlab.gui.session import Session


class Toast(QLabel):
    def __init__(self, window: QWidget, session: Session) -> None:
        super().__init__(window, textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self._window, self._session = window, session
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.hide)
        self.hide()
        # Queued, because a fault may be reported from within a paint.
        session.notified.connect(self._pop_up, Qt.ConnectionType.QueuedConnection)

    def _pop_up(self, message: str, problem: bool) -> None:
        look, message = self._session.look, message[:600]
        self._timer.start((4000 + 50 * len(message)) * (1 + problem))
        if self.isVisible() and message == self.text():
            return
        ink, paper = look.colour("card").name(), look.colour("bad" if problem else "text").name()
        self.setStyleSheet(
            f"background: {paper}; color: {ink}; border-radius: 6px; padding: {look.px(0.6)}px"
        )
        self.setText(message)
        self.ensurePolished()
        width = round(min(look.width(message) + 2.5 * look.em, 0.6 * self._window.width()))
        height = self.heightForWidth(width)
        self.setGeometry(
            (self._window.width() - width) // 2, self._window.height() - height - look.px(7), width, height
        )
        self.show()
        self.raise_()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.hide()
