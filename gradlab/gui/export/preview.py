"""The export dialog's picture, which is drawn between the user's clicks."""

from PySide6.QtCore import QRectF, QSizeF, Qt, QTimer, Signal
from PySide6.QtGui import QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from gradlab.gui.export.drawing import Drawing
from gradlab.gui.plotting.guard import guarded
from gradlab.gui.state.session import Session
from gradlab.text.language import tr
from gradlab.text.refusals import Refusal

# A number that is being typed changes many times before it is meant.
_PATIENCE_MILLISECONDS = 120
_TURN_MILLISECONDS = 5
_STALE_OPACITY = 0.3


class Preview(QWidget):
    """`message` takes the picture's place while it is drawn, or if it cannot be."""

    refused = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._scheduler = session.scheduler
        self._theme = theme = session.theme
        self._drawing: Drawing | None = None
        self.image = QImage()
        self.message = ""
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._take_a_turn)
        self.setAccessibleName(tr("Preview"))
        self.setMinimumSize(theme.px(24), theme.px(16))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    @property
    def busy(self) -> bool:
        return self._drawing is not None

    def start(self, drawing: Drawing) -> None:
        """Show the PNG that the drawing ends in, and give up any earlier one."""
        self.stop()
        self._drawing = drawing
        self._say(tr("Drawing…"))
        self._timer.start(_PATIENCE_MILLISECONDS)

    def stop(self) -> None:
        self._timer.stop()
        if self._drawing:
            self._drawing.close()
            self._drawing = None

    def _say(self, message: str) -> None:
        self.message = message
        self.setAccessibleDescription(message)
        self.update()

    def _take_a_turn(self) -> None:
        assert self._drawing
        if not self._scheduler.done:
            # Two threads that solve the same scene at once would leave no time for the user's clicks.
            self._timer.start(_PATIENCE_MILLISECONDS)
            return
        self._scheduler.make_way_for_a_frame()
        try:
            made = next(self._drawing)
        except Refusal as refusal:
            self.stop()
            self.image = QImage()
            self._say(str(refusal))
            self.refused.emit()
            return
        if isinstance(made, bytes):
            self.stop()
            self.image = QImage.fromData(made)
            self._say("")
        else:
            self._timer.start(_TURN_MILLISECONDS)

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), self._theme.colour("track"))
            room = QRectF(self.rect()).adjusted(8, 8, -8, -8)
            if not self.image.isNull():
                self._paint_image(painter, room)
            painter.setOpacity(1)
            painter.setFont(self._theme.font(1.1))
            painter.setPen(self._theme.colour("text"))
            painter.drawText(room, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, self.message)

    def _paint_image(self, painter: QPainter, room: QRectF) -> None:
        area = QRectF(room)
        area.setSize(QSizeF(self.image.size()).scaled(room.size(), Qt.AspectRatioMode.KeepAspectRatio))
        area.moveCenter(room.center())
        # The painter's own scaling skips pixels, which breaks up small text.
        scaled = self.image.scaled(
            (area.size() * self.devicePixelRatioF()).toSize(), mode=Qt.TransformationMode.SmoothTransformation
        )
        scaled.setDevicePixelRatio(self.devicePixelRatioF())
        painter.setOpacity(_STALE_OPACITY if self.message else 1)
        painter.drawImage(area.topLeft().toPoint(), scaled)
