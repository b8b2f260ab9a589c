"""A slider that follows the pointer at once, can carry marks, and leaves the wheel and ← → alone."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from gradlab.gui.plotting.dots import symbol_path
from gradlab.gui.plotting.guard import guarded
from gradlab.gui.state.session import Session
from gradlab.gui.style.theme import SMALL
from gradlab.gui.widgets.interruption import Interruption
from gradlab.gui.widgets.words import Words
from gradlab.text.language import tr


@dataclass(frozen=True)
class Notch:
    name: str
    label: str
    share: float
    colour: str
    lit: bool


class Slider(QWidget):
    """Places are shares of the track, from 0 to 1. It shows only what `show_share` tells it.

    It is no QSlider, because a screen reader would take that one's place on the track for its value.
    `reading` returns the value as it is written on screen.
    """

    moved = Signal(float)
    snapped = Signal(str)
    nudged = Signal(int)

    def __init__(
        self, session: Session, title: str, reading: Callable[[], str], notched: bool = False
    ) -> None:
        super().__init__()
        self.title = title
        self.share = 0.0
        self._reading = reading
        self._session, self._notched = session, notched
        self._notches: list[Notch] = []
        self._shade: tuple[float, str] | None = None
        self._guess: float | None = None
        self._grip: float | None = None
        self._look: object = None
        self._interruption = Interruption(self, self._end_drag)
        self.setAccessibleName(title)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    @property
    def held(self) -> bool:
        return self._grip is not None

    def show_share(self, share: float) -> None:
        share = min(max(share, 0), 1)
        if share != self.share:
            self.share = share
            self._update_if_visibly_changed()

    def in_words(self) -> Words:
        """The value is in the name, whose changes a screen reader speaks while the slider has the focus."""
        name = ": ".join(filter(None, [self.title, self._reading()]))
        return Words(name, tr("A slider. The up and down arrow keys move it."))

    def show_notches(self, notches: list[Notch], shade: tuple[float, str] | None) -> None:
        """`shade` colours the track from a share onwards."""
        self._notches = notches
        self._shade = shade
        self._update_if_visibly_changed()

    def show_guess(self, share: float | None) -> None:
        """Put the mark of a student's guess on the track, or with None take it away."""
        self._guess = share
        self._update_if_visibly_changed()

    def _update_if_visibly_changed(self) -> None:
        """A dragged point changes η and its marks in every frame, mostly by far less than a pixel."""

        def half_pixels(share: float) -> int:
            return round(2 * self.point_at(share).x())

        look = (
            half_pixels(self.share),
            [(half_pixels(notch.share), notch.label, notch.colour, notch.lit) for notch in self._notches],
            self._shade and (half_pixels(self._shade[0]), self._shade[1]),
            self._guess,
        )
        if look != self._look:
            self._look = look
            self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._update_if_visibly_changed()

    def sizeHint(self) -> QSize:
        theme = self._session.theme
        return QSize(theme.px(4), theme.px(2.8 if self._notched else 1.6))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def point_at(self, share: float) -> QPointF:
        inset = 0.8 * self._session.theme.em
        return QPointF(inset + min(max(share, 0), 1) * (self.width() - 2 * inset), inset)

    def _labels(self) -> list[tuple[Notch, QRectF]]:
        """Returns each mark with the area of its label, which is under it if the neighbours leave room."""
        theme = self._session.theme
        gap = 0.4 * theme.em
        notches = sorted(self._notches, key=lambda notch: notch.share)
        areas: list[QRectF] = []
        for notch in notches:
            width = theme.width(notch.label, SMALL, bold=True)
            left = self.point_at(notch.share).x() - width / 2
            if notch is notches[-1]:
                # The last label stays at its mark, and leans away from the others.
                left += 0.25 * width
            elif areas:
                left = max(left, areas[-1].right() + gap)
            areas.append(QRectF(left, 1.7 * theme.em, width, 1.1 * theme.em))
        right = float(self.width())
        for area in reversed(areas):
            area.moveLeft(max(min(area.left(), right - area.width()), 0))
            right = area.left() - gap
        return list(zip(notches, areas, strict=True))

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        theme, handle = self._session.theme, self.point_at(self.share)
        accent = "accent" if self.isEnabled() else "track"
        # This spares the panels behind from being painted. Qt's style clears it whenever it is applied.
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.colour("card"))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self._notches and not self.isEnabled():
                # The marks have colours of their own, which would make the slider look alive.
                painter.setOpacity(0.4)
            stretches = [(self.point_at(0), self.point_at(1), "track"), (self.point_at(0), handle, accent)]
            if self._shade and self._shade[0] < 1:
                stretches.append(
                    (self.point_at(self._shade[0]) + QPointF(2, 0), self.point_at(1), self._shade[1])
                )
            for start, end, colour in stretches:
                painter.setPen(QPen(theme.colour(colour), 0.36 * theme.em, c=Qt.PenCapStyle.RoundCap))
                painter.drawLine(start, end)
            for notch, area in self._labels():
                place = self.point_at(notch.share)
                painter.setPen(QPen(theme.colour(notch.colour), 0.12 * theme.em))
                painter.drawLine(place + QPointF(0, 0.35 * theme.em), place + QPointF(0, 0.85 * theme.em))
                painter.setFont(theme.font(SMALL, notch.lit))
                painter.drawText(area, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, notch.label)
            lit = next((notch.colour for notch in self._notches if notch.lit), None)
            if self.hasFocus():
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(theme.colour("accent", 0.4))
                painter.drawEllipse(handle, 0.8 * theme.em, 0.8 * theme.em)
            painter.setPen(QPen(theme.colour(lit or accent), 0.15 * theme.em))
            painter.setBrush(theme.colour(lit or "card"))
            painter.drawEllipse(handle, 0.5 * theme.em, 0.5 * theme.em)
            if self._guess is not None:
                painter.setPen(QPen(theme.colour("card"), 0.1 * theme.em))
                painter.setBrush(theme.colour("pen"))
                painter.drawPath(symbol_path("d", 1.1 * theme.em).translated(self.point_at(self._guess)))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            return
        for notch, area in self._labels():
            if area.contains(event.position()):
                self.snapped.emit(notch.name)
                return
        offset = event.position().x() - self.point_at(self.share).x()
        on_handle = abs(offset) < 0.6 * self._session.theme.em
        self._grip = offset if on_handle else 0.0
        self._session.set_dragging(True)
        self._interruption.watch()
        if not on_handle:
            self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._grip is None:
            return
        x, start, end = event.position().x() - self._grip, self.point_at(0).x(), self.point_at(1).x()
        gaps = {notch.name: abs(self.point_at(notch.share).x() - x) for notch in self._notches}
        if gaps and min(gaps.values()) <= 0.25 * self._session.theme.em:
            self.snapped.emit(min(gaps, key=gaps.__getitem__))
        else:
            self.moved.emit(min(max((x - start) / max(end - start, 1), 0.0), 1.0))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._end_drag()

    def _end_drag(self) -> None:
        if self.held:
            self._grip = None
            self._interruption.stop()
            self._session.set_dragging(False)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        direction = {Qt.Key.Key_Up: 1, Qt.Key.Key_Plus: 1, Qt.Key.Key_Down: -1, Qt.Key.Key_Minus: -1}
        if event.key() in direction:
            self.nudged.emit(direction[Qt.Key(event.key())])
        else:
            event.ignore()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()
