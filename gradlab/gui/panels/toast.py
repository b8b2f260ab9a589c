"""A message that needs no answer: it floats over the bottom bar and goes by itself, or on a click."""

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QLabel, QWidget

from gradlab.gui.state.session import Session


class Toast(QLabel):
    def __init__(self, window: QWidget, session: Session) -> None:
        super().__init__(window, textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self._window, self._session, self._colour = window, session, "text"
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.hide)
        self.hide()
        session.restyled.connect(self.place)
        session.edited.connect(self._make_way)
        # Queued, because a fault may be reported from within a paint.
        session.notified.connect(self._pop_up, Qt.ConnectionType.QueuedConnection)

    def _pop_up(self, message: str, problem: bool) -> None:
        message = message[:600]
        self._timer.start((4000 + 50 * len(message)) * (1 + problem))
        if self.isVisible() and message == self.text():
            return
        self._colour = "bad" if problem else "text"
        self.setText(message)
        self.show()
        self.place()

    def _make_way(self) -> None:
        """News of one edit is stale after the next. A problem stays to be read."""
        if self._colour != "bad":
            self.hide()

    def place(self) -> None:
        if self.isHidden():
            return
        theme = self._session.theme
        ink, paper = theme.colour("card").name(), theme.colour(self._colour).name()
        self.setStyleSheet(f"background: {paper}; color: {ink}; border-radius: 6px; font-size: {theme.em}px")
        self.setMargin(theme.px(0.6))
        width = round(min(theme.width(self.text()) + 3 * theme.em, 0.6 * self._window.width()))
        text = theme.metrics().boundingRect(
            QRectF(0, 0, width - 2 * theme.em, 1e4), Qt.TextFlag.TextWordWrap, self.text()
        )
        height = round(text.height() + 1.5 * theme.em)
        self.setGeometry(
            (self._window.width() - width) // 2, self._window.height() - height - theme.px(0.3), width, height
        )
        self.raise_()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.hide()
