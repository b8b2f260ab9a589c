"""The widget that shows one view: pyqtgraph's axes and ranges around the view's marks."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QCursor, QMouseEvent, QPainter, QPaintEvent, QResizeEvent, QWheelEvent

from gradlab.gui.plotting import chrome, ticks
from gradlab.gui.plotting.backdrop import Backdrop, paint_clipped
from gradlab.gui.plotting.boxes import Typesetter
from gradlab.gui.plotting.description import picture_in_words
from gradlab.gui.plotting.dots import Dots
from gradlab.gui.plotting.figure import Axes, Figure, Notice, Probe
from gradlab.gui.plotting.guard import guarded
from gradlab.gui.plotting.lines import Line
from gradlab.gui.plotting.marks import THICK, Canvas, Mark, xy
from gradlab.gui.plotting.picture import Picture, arranged, with_emphasis
from gradlab.gui.plotting.placement import Placer
from gradlab.gui.plotting.sheet import Sheet
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.state.pen import Paper, Spot
from gradlab.gui.state.session import Session
from gradlab.gui.style.icons import icon
from gradlab.gui.widgets.entry_field import EntryField
from gradlab.gui.widgets.framing import Framing
from gradlab.gui.widgets.guessing import Guessing
from gradlab.gui.widgets.interruption import Interruption
from gradlab.gui.widgets.matching import FollowingFraming
from gradlab.gui.widgets.pair import Pair
from gradlab.gui.widgets.rulers import Rulers
from gradlab.gui.widgets.view import Drag, Entry, Pointer, View
from gradlab.study.comparing import not_drawn_note
from gradlab.study.scene.layers import Layers
from gradlab.study.scene.moves import framing
from gradlab.study.wording import sentences

# In ems of height.
_ROOM_FOR_A_GUIDE = 14


def _only_by_hand(old: Frame, new: Frame) -> bool:
    """Return whether one frame follows the other with no change, or by an edit of the points."""
    same_scene = new.scene is old.scene and new.step == old.step
    edited = new.data is not old.data and not new.data.rule
    return new.showing is old.showing and new.theme == old.theme and (same_scene or edited)


class Plot(pg.GraphicsView):  # type: ignore[misc]
    """All is computed in `refresh`. Painting only replays it, since an error there can crash Qt."""

    refreshed = Signal()

    def __init__(self, session: Session, view: View, leader: "Plot | None" = None) -> None:
        """A plot on the kept side has a `leader`: the same plot on the present side."""
        super().__init__(background=None)
        self.session = session
        self.view = view
        self.figure = Figure()
        self.notice: Notice | None = None
        self.port = Viewport(0, 0, 10, 10, (0, 1, 0, 1))
        self.picture = Picture()
        self.marks = list[Mark]()
        self._placer = Placer()
        self.heading_room: Callable[[], float] = lambda: 0.0
        self.framing: Framing = FollowingFraming(leader.framing) if leader else Framing(view.name)
        self.pair = Pair(leader, self) if leader else None
        if leader:
            leader.pair = self.pair
        # What this plot's words and ticks need. Beside another plot, it gets as much as either needs.
        self.needed = chrome.Margins()
        self._hurried = False
        # While points are being clicked in, words wait for room so that the plot holds still.
        self._placing = False
        # A turn of the wheel is many events, and should be one edit.
        self._zoomed = QTimer(self, singleShot=True, interval=400)
        self._zoomed.timeout.connect(self._keep_frame)
        session.committing.connect(self._keep_zoom)
        session.pen.inked.connect(self._repaint)
        self.probe: Probe | None = None
        self._frame: Frame | None = None
        self._axes: Axes | None = None
        self._margins = chrome.Margins()
        self._laid_out: object = None
        self._pointer: QPointF | None = None
        self._drag: Drag | None = None
        self._interruption = Interruption(self, self._end_drag)
        self.entry_field = EntryField(session, self)
        self._guessing = Guessing(session, view)
        self._rulers = Rulers()
        self._backdrop = Backdrop()
        for item in (self.framing.box, *self._rulers.items):
            self.addItem(item)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAcceptDrops(False)
        self.setCacheMode(self.CacheModeFlag.CacheNone)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        # Qt never frees its cached style for a viewport that has no style sheet of its own.
        self.viewport().setStyleSheet("/**/")

    def show_frame(self, frame: Frame) -> None:
        self._frame = frame
        self.refresh()

    def refresh(self) -> None:
        if self.pair:
            self.pair.refresh()
        elif self._frame:
            self.draw(self._frame)

    @property
    def meaning(self) -> object:
        """What a place on the axes stands for, or None without axes."""
        axes = self._axes
        return axes and (axes.key, axes.x_label, axes.y_label)

    def picture_in_words(self) -> str:
        """A hint is left out, because it invites a use of the mouse and states nothing."""
        picture = self.picture
        if picture.heading == self.figure.hint:
            picture = replace(picture, heading="")
        return picture_in_words(picture, self.marks, self._axes)

    def understudy(self, frame: Frame) -> "Plot":
        """Return a hidden plot that is laid out like this one for the frame, with a view of its own."""
        view = type(self.view)(self.session)
        view.name = self.view.name
        plot = Plot(self.session, view)
        plot.setParent(self)
        plot.hide()
        plot.heading_room = self.heading_room
        plot.resize(self.size())
        plot.show_frame(frame)
        return plot

    def axes_for(self, frame: Frame) -> Axes | None:
        """Return the axes that the view asks for, or None if it shows only words."""
        notice = self.view.notice(frame)
        self.view.room = self.size()
        return self.view.axes(frame) if not notice or notice.keeps_axes else None

    def draw(self, frame: Frame) -> None:
        """Work out the picture of this plot alone."""
        if self._frame and not _only_by_hand(self._frame, frame):
            self._placing = False
        self._frame = frame
        old = self.picture
        layout = (self.port, self._margins)
        try:
            with np.errstate(all="ignore"):
                self._compute(frame)
                self.probe = self._probed()
        except Exception as error:
            # One view's fault must leave neither the other cards stale nor its own old picture standing.
            self.figure = Figure()
            self.picture = Picture()
            self.marks = []
            self.probe = None
            self._laid_out = None
            self.session.report_fault(error)
        # Repainting text is a good part of a frame, so leave the surroundings alone if they are unchanged.
        new = self.picture
        area = self.port.rect
        if (new.legend, new.overflow, new.banner) != (old.legend, old.overflow, old.banner):
            area = QRectF(0, 0, self.width(), area.bottom())
        same = (self.port, self._margins) == layout and new.note == old.note and self._pointer is None
        self.viewport().update(area.toAlignedRect() if same else self.rect())
        self.refreshed.emit()

    def _compute(self, frame: Frame) -> None:
        notice = self.view.notice(frame)
        self.notice = notice
        theme = frame.theme
        self._hurried = self.session.moving or frame.dragging
        self._axes = self.pair.axes_of(self, frame) if self.pair else self.axes_for(frame)
        crowded = self.pair or len(frame.scene.display.cards) > 3
        roomy = self.height() >= _ROOM_FOR_A_GUIDE * theme.em and not crowded
        for turn in range(3):
            self._lay_out(frame)
            self.figure = self._explain(notice, frame) if notice else self._draw(frame)
            self.figure.choice = Layers() if notice else frame.layers
            self.picture = arranged(self.figure, self.heading_room(), theme, roomy)
            now = self._margins
            needed = chrome.margins_for(self.picture, QRectF(self.rect()), theme)
            if self.view.takes_points and not len(frame.data):
                needed = chrome.usual_margins(self.width(), theme)
            if self._placing:
                if needed.note > now.note:
                    self.picture = replace(self.picture, note="")
                break
            self.needed = replace(needed, tick_width=self.needed.tick_width)
            needed = self._shared_margins()
            if self._hurried or turn:
                # Margins only grow while things move, or the plot would shake.
                needed = chrome.Margins(max(needed.above, now.above), max(needed.note, now.note))
            if (needed.above, needed.note) == (now.above, now.note) or turn == 2:
                break
            self._margins = replace(needed, tick_width=now.tick_width)
        self.marks = self._placer.placed(with_emphasis(self.figure), self.port, theme, self._hurried)

    def _draw(self, frame: Frame) -> Figure:
        figure = self.view.draw(frame, self.port)
        if self.view.overlay and frame.solved:
            figure.note = sentences(figure.note, not_drawn_note(frame.result, self.view.overlay))
        if frame.on_the_kept_side:
            # A hint invites a change, such as dragging the start, which a kept set-up would refuse.
            figure.hint = ""
        self._guessing.add_to(figure, frame, self.port, self._axes)
        return figure

    def _shared_margins(self) -> chrome.Margins:
        return self.pair.margins if self.pair else self.needed

    def _explain(self, notice: Notice, frame: Frame) -> Figure:
        width = min(0.85 * self.port.width, 30 * frame.theme.em)
        text = Typesetter(frame.theme).paragraph(notice.text, width, "muted", notice.size, align=0.5)
        return Figure([Sheet(text, 1)], buttons=notice.buttons)

    def _lay_out(self, frame: Frame) -> None:
        axes = self._axes
        theme = frame.theme
        whole = QRectF(self.rect())
        if axes:
            self.framing.follow(axes, frame, frame.scene.display.frame_of(self.view.name))
        state = (
            axes and (axes.x_label, axes.y_label, axes.key),
            theme,
            whole,
            self._margins,
            self.framing.bounds,
            self._shared_margins().tick_width,
        )
        if state == self._laid_out:
            return
        ruled = bool(axes and axes.x_scale is not ticks.bare)
        for _ in range(2):
            area = self._margins.around(whole, axes, ruled, theme)
            bounds = self.framing.place(area) if axes else (0.0, area.width(), 0.0, area.height())
            self.port = Viewport(area.left(), area.top(), area.width(), area.height(), bounds)
            self.needed = replace(self.needed, tick_width=self._rulers.choose(axes, self.port, theme))
            self._margins = replace(self._margins, tick_width=self._shared_margins().tick_width)
        self._rulers.place(self.port, self._margins.tick_width, theme)
        self._laid_out = (*state[:3], self._margins, self.framing.bounds, self._margins.tick_width)
        self.viewport().update()

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        exposed = QRectF(event.rect())
        if not self.port.rect.contains(exposed):
            super().paintEvent(event)
            return
        # No tick is exposed, so there is no need to go through pyqtgraph's items.
        with QPainter(self.viewport()) as painter:
            self.drawBackground(painter, exposed)
            self.drawForeground(painter, exposed)

    @guarded
    def drawBackground(self, painter: QPainter, exposed: QRectF) -> None:
        if self._frame:
            painter.fillRect(exposed, self._frame.theme.colour("card"))
            self._paint(
                Canvas(painter, self.port, self._frame.theme, self.devicePixelRatioF(), self._hurried),
                exposed,
            )

    @guarded
    def drawForeground(self, painter: QPainter, exposed: QRectF) -> None:
        if self._frame and self.probe and self._pointer:
            canvas = Canvas(painter, self.port, self._frame.theme, self.devicePixelRatioF())
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint_clipped(canvas, self.probe.marks)
            if self.probe.lines or self.probe.bars:
                chrome.paint_probe(canvas, self.probe, self._pointer, QRectF(self.rect()))

    def paint_page(self, painter: QPainter) -> None:
        """The same picture as shapes, for export at any scale."""
        if self._frame:
            whole = QRectF(self.rect())
            self._paint(Canvas(painter, self.port, self._frame.theme, None), whole)
            self._rulers.paint_page(painter, self._frame.theme)

    def _paint(self, canvas: Canvas, exposed: QRectF) -> None:
        whole = QRectF(self.rect())
        area = self.port.rect
        canvas.painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if exposed.intersects(area):
            grid = self._rulers.grid if self._axes and self._axes.grid else []
            self._backdrop.paint(canvas, grid, self.figure.backdrop)
            paint_clipped(canvas, [*self.marks, *self.ink])
        if exposed.top() < area.top() - 2:
            chrome.paint_above(canvas, self.picture, whole)
        if exposed.left() < area.left() - 2 or exposed.bottom() > area.bottom() + 2:
            chrome.paint_titles(canvas, self._axes, self.picture.note, whole, self._margins.note)

    @property
    def _paper(self) -> Paper:
        titles = (self._axes.x_label, self._axes.y_label) if self._axes else ()
        side = "kept" if self._frame and self._frame.on_the_kept_side else "present"
        return side, self.view.name, *titles

    def spot_at(self, position: QPointF) -> Spot:
        x, y = self.port.place(position.x(), position.y())
        return (
            Spot(self._paper, x, y)
            if self._axes
            else Spot(self._paper, x / self.port.width, y / self.port.height)
        )

    def _place_of(self, spot: Spot) -> tuple[float, float]:
        return (spot.x, spot.y) if self._axes else self.port.at(spot.x, spot.y)

    def point_at(self, spot: Spot | None) -> QPointF | None:
        """As the pointer on another screen does. Gives the place in this plot, if it is in view."""
        position = None
        if spot and spot.paper == self._paper and self.isVisible():
            position = QPointF(*map(float, self.port.pixels(*self._place_of(spot))))
        position = position if position and self.port.rect.contains(position) else None
        self._hover(position)
        return position

    @property
    def ink(self) -> list[Mark]:
        strokes = [np.array([*map(self._place_of, s)]) for s in self.session.pen.strokes_on(self._paper)]
        return [Line(*xy(s), "pen", THICK) if len(s) > 1 else Dots(*xy(s), "pen", size=0.5) for s in strokes]

    def _repaint(self) -> None:
        self.viewport().update()

    def _drawing(self, origin: QPointF) -> Drag:
        self.session.pen.begin(self.spot_at(origin))
        return Drag(lambda pointer: self.session.pen.extend(self.spot_at(QPointF(pointer.px, pointer.py))))

    def refit(self) -> None:
        self.framing.steered.forget()
        self.session.edit(framing(self.session.scene, self.view.name, None))
        self.refresh()

    def _keep_frame(self) -> None:
        self._zoomed.stop()
        steered = self.framing.steered
        if steered.moved_by_hand:
            self.session.edit(framing(self.session.scene, self.view.name, steered.bounds))

    def _keep_zoom(self) -> None:
        if self._zoomed.isActive():
            self._keep_frame()

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        super().resizeEvent(event)
        if event is not None:
            self._placing = False
            self.refresh()

    def _at(self, position: QPointF) -> Pointer:
        return Pointer(*self.port.place(position.x(), position.y()), position.x(), position.y(), self.port)

    def _probed(self) -> Probe | None:
        usable = (
            self._frame
            and self._pointer
            and not (self.session.pen.in_hand or self._guessing.is_open)
            and not self.view.notice(self._frame)
            and self.port.rect.contains(self._pointer)
        )
        if not (usable and self._frame and self._pointer):
            return None
        return self.view.probe(self._frame, self._at(self._pointer)) if self._drag is None else None

    def mousePressEvent(self, event: QMouseEvent) -> None:
        frame = self._frame
        position = event.position()
        if self._drag or not frame or not self.port.rect.contains(position):
            return
        if self.session.pen.in_hand and event.button() == Qt.MouseButton.LeftButton:
            self._drag = self._drawing(position)
            self._interruption.watch()
            return
        if self.view.notice(frame):
            return
        if event.button() not in (Qt.MouseButton.LeftButton, Qt.MouseButton.MiddleButton):
            return
        self.window().setFocus()
        self._hover(None)
        self._placing = self.view.takes_points and not self._guessing.is_open
        self.session.set_dragging(True)
        with np.errstate(all="ignore"):
            own = (
                self._guessing.press(self._at(position), self._axes)
                or self.view.press(frame, self._at(position))
                if event.button() == Qt.MouseButton.LeftButton
                else None
            )
        self._drag = own or self._panning(position)
        self._interruption.watch()

    # pyqtgraph's own handling of the mouse is bypassed, so a quick second click must count as a press.
    mouseDoubleClickEvent = mousePressEvent

    def _panning(self, origin: QPointF) -> Drag:
        held = self._at(origin)

        def move(pointer: Pointer) -> None:
            if self._axes and self.view.movable:
                self.framing.pan(held.x - pointer.x, held.y - pointer.y)
                self.refresh()

        return Drag(move, self._keep_frame)

    @np.errstate(all="ignore")
    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.session.pointed.emit(self, self.spot_at(event.position()))
        if self._drag:
            self._drag.move(self._at(event.position()))
        elif self.session.pen.in_hand:
            self.viewport().setCursor(QCursor(icon("pen", self.session.theme, "pen").pixmap(28), 3, 25))
        elif self._guessing.is_open:
            self.viewport().setCursor(Qt.CursorShape.CrossCursor)
        elif self._frame:
            self._hover(event.position())
            inside = self.port.rect.contains(event.position()) and not self.view.notice(self._frame)
            cursor = self.view.cursor(self._frame, self._at(event.position())) if inside else None
            self.viewport().setCursor(cursor or Qt.CursorShape.ArrowCursor)

    def _hover(self, position: QPointF | None) -> None:
        had = self.probe
        self._pointer = position
        self.probe = self._probed()
        if had or self.probe:
            self.viewport().update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if not event.buttons() and (entry := self._end_drag()):
            self.entry_field.open(entry, event.position().toPoint())

    def _end_drag(self) -> Entry | None:
        drag = self._drag
        self._drag = None
        if not drag:
            return None
        self._interruption.stop()
        entry = drag.release()
        self.session.set_dragging(False)
        return entry

    def leaveEvent(self, event: QEvent) -> None:
        self.session.pointed.emit(self, None)
        self._hover(None)
        if self._placing:
            self._placing = False
            self.refresh()

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom(0.9985 ** event.angleDelta().y(), event.position())

    def zoom(self, factor: float, about: QPointF | None = None) -> None:
        if self._axes and self.view.movable:
            pointer = self._at(about or self.port.rect.center())
            self.framing.zoom(factor, pointer.x, pointer.y)
            self._zoomed.start()
            self.refresh()
