"""The widget that shows one view: pyqtgraph's axes and ranges around the view's marks."""

from dataclasses import replace

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QEvent, QLineF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPixmap, QResizeEvent, QWheelEvent

from gradlab.core.analyses.surface import Bounds
from gradlab.gui.drawing import chrome, ticks
from gradlab.gui.drawing.boxes import Sheet, Typesetter
from gradlab.gui.drawing.figure import Axes, Figure, Notice, Probe
from gradlab.gui.drawing.marks import Canvas, Mark, pen
from gradlab.gui.drawing.viewport import Viewport
from gradlab.gui.frame import Frame
from gradlab.gui.guard import guarded
from gradlab.gui.session import Session
from gradlab.gui.widgets.framing import Framing
from gradlab.gui.widgets.view import Drag, Pointer, View


class Plot(pg.GraphicsView):  # type: ignore[misc]
    """All is computed in `refresh`. Painting only replays it, since an error there can crash Qt."""

    refreshed = Signal()

    def __init__(self, session: Session, view: View) -> None:
        super().__init__(background=None)
        self.session, self.view = session, view
        self.figure, self.port = Figure(), Viewport(0, 0, 10, 10, (0, 1, 0, 1))
        self.framing = Framing()
        self.probe: Probe | None = None
        self._frame: Frame | None = None
        self._axes: Axes | None = None
        self._margins = chrome.Margins()
        self._grid: list[QLineF] = []
        self._laid_out: object = None
        self._pointer: QPointF | None = None
        self._drag: Drag | None = None
        self._kept: tuple[list[Mark], object, QPixmap | None] = ([], None, None)
        self.addItem(self.framing.box)
        self._rulers = [pg.AxisItem(side, maxTickLength=0) for side in ("bottom", "left")]
        for ruler in self._rulers:
            ruler.setPen(pg.mkPen(None))
            ruler.setStyle(tickAlpha=0)
            ruler.setCacheMode(ruler.CacheMode.DeviceCoordinateCache)
            self.addItem(ruler)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAcceptDrops(False)
        self.setCacheMode(self.CacheModeFlag.CacheNone)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def show_frame(self, frame: Frame) -> None:
        self._frame = frame
        self.refresh()

    def refresh(self) -> None:
        if self._frame is None:
            return
        before = self.figure, self.port, self._margins
        try:
            with np.errstate(all="ignore"):
                self._compute(self._frame)
                self.probe = self._probed()
        except Exception as error:
            # One view's fault must leave neither the other cards stale nor its own old picture standing.
            self.figure, self.probe, self._laid_out = Figure(), None, None
            self.session.report_fault(error)
        old, new = before[0], self.figure
        # Repainting text is a good part of a frame, so leave the surroundings alone if they are unchanged.
        same = (self.port, self._margins, new.note) == (*before[1:], old.note) and self._pointer is None
        area = self.port.rect.adjusted(0, 0 if new.legend == old.legend else -self.port.top, 0, 0)
        whole_width = QRectF(0, 0, self.width(), area.bottom()) if new.legend != old.legend else area
        self.viewport().update(whole_width.toAlignedRect() if same else self.rect())
        self.refreshed.emit()

    def _compute(self, frame: Frame) -> None:
        notice = self.view.notice(frame)
        self._axes = None if notice else self.view.axes(frame)
        for _ in range(2):
            self._lay_out(frame)
            self.figure = self._explain(notice, frame) if notice else self.view.draw(frame, self.port)
            needed = replace(
                chrome.margins_for(self.figure, QRectF(self.rect()), frame.look),
                tick_width=self._margins.tick_width,
            )
            moving = frame.dragging or self.session.playback.playing
            if needed == self._margins or (
                moving and needed.note_rows <= self._margins.note_rows and self._margins.legend_rows
            ):
                break
            self._margins = needed
        else:
            self._lay_out(frame)

    def _explain(self, notice: Notice, frame: Frame) -> Figure:
        width = min(0.85 * self.port.width, 30 * frame.look.em)
        text = Typesetter(frame.look).paragraph(notice.text, width, "muted", notice.size, align=0.5)
        return Figure([Sheet(text, 1)], buttons=notice.buttons)

    def _lay_out(self, frame: Frame) -> None:
        axes, look, whole = self._axes, frame.look, QRectF(self.rect())
        if axes:
            self.framing.follow(axes, frame)
        state = (
            axes and (axes.x_label, axes.y_label, axes.key),
            look,
            whole,
            self._margins,
            self.framing.bounds,
        )
        if state == self._laid_out:
            return
        ruled = bool(axes and axes.x_scale is not ticks.bare)
        marks: tuple[ticks.Ticks, ticks.Ticks] = [], []
        for _ in range(2):
            area = self._margins.around(whole, axes, ruled, look)
            bounds = self.framing.place(area) if axes else (0.0, area.width(), 0.0, area.height())
            self.port = Viewport(area.left(), area.top(), area.width(), area.height(), bounds)
            marks = self._ticks(axes, bounds, frame) if axes else marks
            widest = max((look.width(label, chrome.SMALL) for _, label in marks[1]), default=-0.5 * look.em)
            # In steps, so that panning does not shake the plot.
            self._margins = replace(self._margins, tick_width=look.em * np.ceil(2 * widest / look.em + 1) / 2)
        self._place_rulers(marks, frame)
        self._laid_out = (*state[:3], self._margins, self.framing.bounds)
        self.viewport().update()

    def _ticks(self, axes: Axes, bounds: Bounds, frame: Frame) -> tuple[ticks.Ticks, ticks.Ticks]:
        em = frame.look.em
        across = axes.x_scale(*bounds[:2], int(self.port.width / (3.6 * em)))
        widest = max((frame.look.width(label, chrome.SMALL) for _, label in across), default=0)
        if widest > 2.6 * em:
            across = axes.x_scale(*bounds[:2], int(self.port.width / (widest + em)))
        return across, axes.y_scale(*bounds[2:], int(np.clip(self.port.height / (2 * em), 3, 9)))

    def _place_rulers(self, marks: tuple[ticks.Ticks, ticks.Ticks], frame: Frame) -> None:
        port, look, area = self.port, frame.look, self.port.rect
        bottom, left = self._rulers
        bottom.setHeight(look.px(1.4))
        left.setWidth(self._margins.tick_width + 2)
        bottom.setGeometry(QRectF(area.left(), area.bottom(), area.width(), look.px(1.4)))
        left.setGeometry(QRectF(area.left() - left.fixedWidth, area.top(), left.fixedWidth, area.height()))
        for ruler, labelled, limits in zip(
            self._rulers, marks, (port.bounds[:2], port.bounds[2:]), strict=True
        ):
            ruler.setVisible(bool(labelled))
            ruler.setStyle(
                tickFont=look.font(chrome.SMALL), tickTextOffset=look.px(0.25), hideOverlappingLabels=False
            )
            ruler.setTextPen(look.colour("muted"))
            ruler.setRange(*limits)
            ruler.setTicks([labelled])
        xs, ys = port.pixels(*([value for value, _ in labelled] for labelled in marks))
        self._grid = [QLineF(x, area.top(), x, area.bottom()) for x in (xs.round() + 0.5).tolist()]
        self._grid += [QLineF(area.left(), y, area.right(), y) for y in (ys.round() + 0.5).tolist()]

    @guarded
    def drawBackground(self, painter: QPainter, exposed: QRectF) -> None:
        if self._frame:
            painter.fillRect(exposed, self._frame.look.colour("card"))
            self._paint(Canvas(painter, self.port, self._frame.look, self.devicePixelRatioF()), exposed)

    @guarded
    def drawForeground(self, painter: QPainter, exposed: QRectF) -> None:
        if self._frame and self.probe and self._pointer:
            canvas = Canvas(painter, self.port, self._frame.look, self.devicePixelRatioF())
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._paint_clipped(canvas, list(self.probe.marks))
            if self.probe.lines or self.probe.bars:
                chrome.paint_probe(canvas, self.probe, self._pointer, QRectF(self.rect()))

    def paint_page(self, painter: QPainter) -> None:
        """The same picture as shapes, for export at any scale."""
        if self._frame:
            whole = QRectF(self.rect())
            self._paint(Canvas(painter, self.port, self._frame.look, None), whole)
            for ruler in self._rulers:
                if ruler.isVisible() and (specs := ruler.generateDrawSpecs(painter)):
                    painter.setPen(self._frame.look.colour("muted"))
                    for area, flags, text in specs[2]:
                        painter.drawText(area.translated(ruler.pos()), int(flags), text)

    def _paint(self, canvas: Canvas, exposed: QRectF) -> None:
        whole, area = QRectF(self.rect()), self.port.rect
        canvas.painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if exposed.intersects(area):
            self._paint_backdrop(canvas)
            self._paint_clipped(canvas, self.figure.marks)
        if exposed.top() < area.top() - 2:
            chrome.paint_legend(canvas, self.figure.legend, whole, self._margins.legend_rows)
        if exposed.left() < area.left() - 2 or exposed.bottom() > area.bottom() + 2:
            chrome.paint_titles(canvas, self._axes, self.figure.note, whole, self._margins.note_rows)

    def _paint_backdrop(self, canvas: Canvas) -> None:
        """The second time that the same marks come, they are kept as a picture."""
        marks, setting, (old_marks, old_setting, picture) = (
            list(self.figure.backdrop),
            (self.port, canvas.look),
            self._kept,
        )
        same = (
            setting == old_setting
            and len(marks) == len(old_marks)
            and all(a is b for a, b in zip(marks, old_marks, strict=True))
        )
        if not (marks and same and canvas.ratio):
            self._kept = marks, setting, None
            self._paint_base(canvas)
            return
        if picture is None or picture.devicePixelRatio() != canvas.ratio:
            picture = QPixmap((self.port.rect.size() * canvas.ratio).toSize())
            picture.setDevicePixelRatio(canvas.ratio)
            picture.fill(canvas.look.colour("card"))
            with QPainter(picture) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.translate(-self.port.rect.topLeft())
                self._paint_base(replace(canvas, painter=painter))
            self._kept = marks, setting, picture
        canvas.painter.drawPixmap(self.port.rect.topLeft(), picture)

    def _paint_base(self, canvas: Canvas) -> None:
        if self._axes and self._axes.grid and self._grid:
            canvas.painter.setPen(pen(canvas.look.colour("grid"), 1))
            canvas.painter.drawLines(self._grid)
        self._paint_clipped(canvas, list(self.figure.backdrop))

    @np.errstate(all="ignore")
    def _paint_clipped(self, canvas: Canvas, marks: list[Mark]) -> None:
        canvas.painter.save()
        try:
            canvas.painter.setClipRect(self.port.rect.toRect(), Qt.ClipOperation.IntersectClip)
            for mark in marks:
                mark.paint(canvas)
        finally:
            canvas.painter.restore()

    def refit(self) -> None:
        self.framing.forget()
        self.refresh()

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        super().resizeEvent(event)
        if event is not None:
            self.refresh()

    def _at(self, position: QPointF) -> Pointer:
        return Pointer(*self.port.place(position.x(), position.y()), position.x(), position.y(), self.port)

    def _probed(self) -> Probe | None:
        usable = (
            self._frame
            and self._pointer
            and not self.view.notice(self._frame)
            and self.port.rect.contains(self._pointer)
        )
        if not (usable and self._frame and self._pointer):
            return None
        return self.view.probe(self._frame, self._at(self._pointer)) if self._drag is None else None

    def mousePressEvent(self, event: QMouseEvent) -> None:
        frame, position = self._frame, event.position()
        if self._drag or not frame or self.view.notice(frame) or not self.port.rect.contains(position):
            return
        if event.button() not in (Qt.MouseButton.LeftButton, Qt.MouseButton.MiddleButton):
            return
        self.window().setFocus()
        self._pointer = None
        self.session.set_dragging(True)
        with np.errstate(all="ignore"):
            own = (
                self.view.press(frame, self._at(position))
                if event.button() == Qt.MouseButton.LeftButton
                else None
            )
        self._drag = own or self._panning(position)

    # pyqtgraph's own handling of the mouse is bypassed, so a quick second click must count as a press.
    mouseDoubleClickEvent = mousePressEvent

    def _panning(self, origin: QPointF) -> Drag:
        held = self._at(origin)

        def move(pointer: Pointer) -> None:
            if self._axes and self.view.movable:
                self.framing.pan(held.x - pointer.x, held.y - pointer.y)
                self.refresh()

        return Drag(move)

    @np.errstate(all="ignore")
    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._drag:
            self._drag.move(self._at(event.position()))
        elif self._frame:
            self._hover(event.position())
            inside = self.port.rect.contains(event.position()) and not self.view.notice(self._frame)
            cursor = self.view.cursor(self._frame, self._at(event.position())) if inside else None
            self.viewport().setCursor(cursor or Qt.CursorShape.ArrowCursor)

    def _hover(self, position: QPointF | None) -> None:
        had, self._pointer = self.probe, position
        self.probe = self._probed()
        if had or self.probe:
            self.viewport().update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._drag and not event.buttons():
            self.end_drag()

    def end_drag(self) -> None:
        drag, self._drag = self._drag, None
        if drag:
            drag.release()
            self.session.set_dragging(False)

    def leaveEvent(self, event: QEvent) -> None:
        self._hover(None)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom(0.9985 ** event.angleDelta().y(), event.position())

    def zoom(self, factor: float, about: QPointF | None = None) -> None:
        if self._axes and self.view.movable:
            pointer = self._at(about or self.port.rect.center())
            self.framing.zoom(factor, pointer.x, pointer.y)
            self.refresh()
