"""A message that needs no answer. It lies over the verdict, or else the bottom bar, and goes by itself."""

from PySide6.QtCore import QElapsedTimer, QEvent, QObject, QPoint, QRectF, Qt, QTimer
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QLabel, QWidget

from gradlab.gui.state.session import Session
from gradlab.gui.widgets.words import Words

_READ_MILLISECONDS = 1500


class Toast(QLabel):
    def __init__(self, window: QWidget, session: Session) -> None:
        super().__init__(window, textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self._window, self._session, self._colour = window, session, "text"
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.hide)
        self._shown_for = QElapsedTimer()
        self._verdict: QWidget | None = None
        self.hide()
        session.restyled.connect(self.place)
        session.edited.connect(self._make_way)
        # Queued, because a fault may be reported from within a paint.
        session.notified.connect(self._pop_up, Qt.ConnectionType.QueuedConnection)

    def in_words(self) -> Words:
        return Words(self.text(), news=[self.text()])

    def lie_over(self, verdict: QWidget) -> None:
        self._verdict = verdict
        verdict.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Move, QEvent.Type.Resize, QEvent.Type.Show, QEvent.Type.HideToParent):
            self.place()
        return False

    def _pop_up(self, message: str, problem: bool) -> None:
        message = message[:600]
        self._shown_for.start()
        self._timer.start((4000 + 50 * len(message)) * (1 + problem))
        if self.isVisible() and message == self.text():
            return
        self._colour = "bad" if problem else "text"
        self.setText(message)
        self.show()
        self.place()

    def _make_way(self) -> None:
        """News of one edit is stale after the next. A problem stays until it has had time to be read."""
        if self._colour != "bad" or self._shown_for.hasExpired(_READ_MILLISECONDS):
            self.hide()

    def place(self) -> None:
        if self.isHidden():
            return
        theme = self._session.theme
        ink, paper = theme.colour("card").name(), theme.colour(self._colour).name()
        self.setStyleSheet(f"background: {paper}; color: {ink}; border-radius: 6px; font-size: {theme.em}px")
        self.setMargin(theme.px(0.6))
        verdict = self._verdict if self._verdict and self._verdict.isVisible() else None
        width = round(min(theme.width(self.text()) + 3 * theme.em, 0.6 * self._window.width()))
        width, least = verdict.size().toTuple() if verdict else (width, 0)
        text = theme.metrics().boundingRect(
            QRectF(0, 0, width - 2 * theme.em, 1e4), Qt.TextFlag.TextWordWrap, self.text()
        )
        height = max(round(text.height() + 1.5 * theme.em), least)
        corner = (
            verdict.mapTo(self._window, QPoint(0, least))
            if verdict
            else QPoint((self._window.width() - width) // 2, self._window.height() - theme.px(0.3))
        )
        self.setGeometry(corner.x(), corner.y() - height, width, height)
        self.raise_()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.hide()
