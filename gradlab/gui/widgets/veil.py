"""What covers a plot while its picture moves from one click of a lesson to the next."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from gradlab.core.analyses.surface import Bounds
from gradlab.gui.plotting.guard import guarded
from gradlab.gui.state.frame import Frame
from gradlab.gui.widgets.plot import Plot
from gradlab.study.history import Showing
from gradlab.study.scene.moves import framing
from gradlab.study.solve import Result


class Veil(QWidget):
    """It shows the real scenes on the way, or else the old picture fading. The plot under it is up to date.

    The scenes on the way are drawn by an understudy, which is a hidden plot with a view of its own.
    """

    def __init__(self, plot: Plot, parent: QWidget) -> None:
        super().__init__(parent)
        self._plot = plot
        self._motion = plot.session.motion
        self._picture = QPixmap()
        self._opacity = 1.0
        # The share of the way at which the picture began to fade.
        self._fading_from = 0.0
        self._old_bounds = plot.port.bounds
        self._old_meaning = plot.meaning
        self.understudy: Plot | None = None
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()
        self._motion.leaving.connect(self._hold)
        self._motion.moved.connect(self._move)

    def _hold(self) -> None:
        plot = self._plot
        card = self.parentWidget()
        if not (card and plot.isVisible()):
            return
        # The card's picture includes this veil, so a click in mid-motion carries on from what is seen.
        self._picture = card.grab(plot.geometry())
        self._opacity = 1.0
        self._fading_from = 0.0
        self._old_bounds = plot.port.bounds
        self._old_meaning = plot.meaning
        self._dismiss_the_understudy()
        self.setGeometry(plot.geometry())
        self.show()
        self.raise_()

    def _move(self) -> None:
        if self.isHidden():
            return
        motion = self._motion
        plot = self._plot
        frame = plot.session.frame
        if not (motion.under_way and frame and plot.geometry() == self.geometry()):
            self.hide()
            self._picture = QPixmap()
            self._dismiss_the_understudy()
            return
        same_axes = plot.meaning is not None and plot.meaning == self._old_meaning
        # A guess is judged against the answer, and never against a scene on the way to it.
        guess = plot.session.situation.guess
        judges_a_guess = guess is not None and bool(guess.places)
        if motion.between and same_axes and not (plot.notice or judges_a_guess) and plot.view.glides(frame):
            self._picture = self._picture_of(motion.between, frame)
            self._fading_from = motion.share
        self._opacity = (1 - motion.share) / (1 - self._fading_from)
        self._repaint()

    def _repaint(self) -> None:
        # Qt then leaves the plot alone for as long as none of it shows through.
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent, self._opacity == 1)
        self.update()

    def _picture_of(self, between: Result, frame: Frame) -> QPixmap:
        plot = self._plot
        # It has a showing of its own, so that its ranges are not remembered as the plot's.
        frame = replace(frame, showing=Showing())
        if not self.understudy:
            self.understudy = plot.understudy(frame)
        scene = between.scene.edit(framing(between.scene, plot.view.name, self._bounds()))
        step = min(plot.session.playback.wanted, between.steps)
        self.understudy.show_frame(
            replace(frame, answer=replace(between, scene=scene), step=step, dragging=True)
        )
        picture: QPixmap = self.understudy.grab()
        return picture

    def _bounds(self) -> Bounds:
        share = self._motion.share
        ends = zip(self._old_bounds, self._plot.port.bounds, strict=True)
        left, right, bottom, top = (float(old + share * (new - old)) for old, new in ends)
        return left, right, bottom, top

    def _dismiss_the_understudy(self) -> None:
        if self.understudy:
            self._plot.session.analyses.withdraw(id(self.understudy.view))
            self.understudy.deleteLater()
            self.understudy = None

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setOpacity(self._opacity)
            painter.drawPixmap(0, 0, self._picture)
