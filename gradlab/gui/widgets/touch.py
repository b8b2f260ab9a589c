"""Fingers on a touch screen. On a plot, one finger works as the mouse does, and two zoom and pan.

Qt would turn the first finger into a mouse press at once, and so every pinch would begin by adding a point.
"""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QEvent, QLineF, QObject, QPointF, Qt, QTimer
from PySide6.QtGui import QEventPoint, QInputDevice, QMouseEvent, QPointerEvent, QTouchEvent
from PySide6.QtWidgets import QApplication, QWidget

from gradlab.gui.state.session import Session
from gradlab.gui.widgets.plot import Plot

_BUTTON = Qt.MouseButton
_ENDS = (QEvent.Type.TouchEnd, QEvent.Type.TouchCancel)


def _way_back(session: Session) -> Callable[[], None]:
    """Return a function that takes back the next drag, whether that edits, draws or makes a guess."""
    session.commit_typing()
    history = session.history
    scene = session.scene
    strokes = session.pen.stroke_count
    guess = session.situation.open_guess
    places = guess.places if guess else []

    def take_back() -> None:
        if session.history is not history:
            # A clicker has turned to another slide meanwhile.
            return
        if session.scene is not scene:
            session.undo()
        if guess:
            guess.places = places
        session.pen.wipe(keeping=strokes)
        session.redraw()

    return take_back


class _Gesture(QObject):
    """From the first finger on a plot until the last is lifted. All places are on the desktop."""

    def __init__(self, plot: Plot, origin: QPointF) -> None:
        super().__init__(plot)
        self._plot = plot
        self._place = origin
        self._held = _BUTTON.NoButton
        self._take_back: Callable[[], None] | None = None
        # A finger that has not moved is a tap, unless a second one joins it.
        self._may_be_a_tap = True
        self._spread = 0.0

    def follow(self, fingers: list[QPointF]) -> None:
        if len(fingers) > 1:
            self._pinch(QLineF(fingers[0], fingers[1]))
        elif self._held == _BUTTON.MiddleButton:
            # The finger that is left over from a pinch does nothing.
            self._release()
        elif fingers:
            self._slide(fingers[0])

    def finish(self) -> None:
        if self._may_be_a_tap:
            self._press(_BUTTON.LeftButton)
        self._release()

    def cancel(self) -> None:
        """Leave no trace of what a single finger has done."""
        self._may_be_a_tap = False
        self._release()
        if self._take_back:
            self._take_back()
            self._take_back = None

    def _slide(self, place: QPointF) -> None:
        if self._may_be_a_tap and QLineF(self._place, place).length() > QApplication.startDragDistance():
            self._may_be_a_tap = False
            self._take_back = _way_back(self._plot.session)
            self._press(_BUTTON.LeftButton)
        if self._held:
            self._move(place)

    def _pinch(self, between: QLineF) -> None:
        spread = max(between.length(), 1)
        if self._held == _BUTTON.MiddleButton:
            self._move(between.center())
            self._plot.zoom(self._spread / spread, self._plot.viewport().mapFromGlobal(self._place))
        else:
            self.cancel()
            self._place = between.center()
            # The middle button pans, whatever the tool.
            self._press(_BUTTON.MiddleButton)
        self._spread = spread

    def _press(self, button: Qt.MouseButton) -> None:
        self._held = button
        self._send(QEvent.Type.MouseButtonPress, button)

    def _move(self, place: QPointF) -> None:
        self._place = place
        self._send(QEvent.Type.MouseMove, _BUTTON.NoButton)

    def _release(self) -> None:
        if button := self._held:
            self._held = _BUTTON.NoButton
            self._send(QEvent.Type.MouseButtonRelease, button)

    def _send(self, kind: QEvent.Type, button: Qt.MouseButton) -> None:
        viewport = self._plot.viewport()
        inside = viewport.mapFromGlobal(self._place)
        event = QMouseEvent(kind, inside, self._place, button, self._held, Qt.KeyboardModifier.NoModifier)
        QApplication.sendEvent(viewport, event)


class Touch(QObject):
    """Watches a whole window, because the second finger of a pinch may land outside the plot.

    A touch that begins anywhere but on a plot is left to Qt, which treats it as the mouse.
    """

    def __init__(self, window: QWidget, session: Session) -> None:
        super().__init__(window)
        self._window = window
        self._session = session
        self._began_on_a_plot = False
        self._gesture: _Gesture | None = None

    def watch(self) -> None:
        """Call this once the window is shown, since it has no handle before."""
        self._window.windowHandle().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QPointerEvent) or event.deviceType() != QInputDevice.DeviceType.TouchScreen:
            return False
        if isinstance(event, QTouchEvent):
            self._follow(event)
        # This also drops the mouse events that Windows sends along with each touch.
        if self._began_on_a_plot:
            event.accept()
        return self._began_on_a_plot

    def _follow(self, event: QTouchEvent) -> None:
        if event.type() == QEvent.Type.TouchBegin:
            self._begin(event.point(0).globalPosition())
        if event.type() in _ENDS:
            self._end(cancelled=event.type() == QEvent.Type.TouchCancel)
        elif self._gesture:
            down = [point for point in event.points() if point.state() != QEventPoint.State.Released]
            self._gesture.follow([point.globalPosition() for point in down])

    def _begin(self, place: QPointF) -> None:
        touched = self._window.childAt(self._window.mapFromGlobal(place))
        plot = touched.parentWidget() if touched else None
        self._began_on_a_plot = False
        if isinstance(plot, Plot) and touched is plot.viewport() and not QApplication.activePopupWidget():
            self._began_on_a_plot = True
            self._gesture = _Gesture(plot, place)
            # The card may close under the finger.
            self._gesture.destroyed.connect(self._forget)

    def _forget(self) -> None:
        self._gesture = None

    def _end(self, cancelled: bool) -> None:
        if gesture := self._gesture:
            self._forget()
            gesture.destroyed.disconnect(self._forget)
            gesture.deleteLater()
            gesture.cancel() if cancelled else gesture.finish()
        # Later, so that no button moves away before the tap has reached it.
        QTimer.singleShot(0, self, self._report)

    def _report(self) -> None:
        self._session.enter(replace(self._session.situation, touched=True))
