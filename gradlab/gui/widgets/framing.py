"""When a plot's range changes, and when it holds still."""

from collections.abc import Hashable

import pyqtgraph as pg
from PySide6.QtCore import QRectF

from gradlab.core.analyses.surface import Bounds
from gradlab.gui.plotting.figure import Axes
from gradlab.gui.state.frame import Frame
from gradlab.study.history import Showing

# What is asked for may stick out by about its own margin, or shrink to a fraction, before the view follows.
_OVERHANG = 0.055
_SHRINK = 0.45


class Framing:
    def __init__(self, view: str) -> None:
        self.view = view
        self._showing: Showing | None = None
        self.box = pg.ViewBox(enableMenu=False, enableMouse=False, defaultPadding=0)
        # It is linked to no other, and at exit pyqtgraph warns of those that it still lists.
        self.box.unregister()
        self.box.setRange(xRange=(0, 1), yRange=(0, 1), padding=0)
        self.moved_by_hand = self._provisional = False
        self._given: Bounds | None = None
        self._key: Hashable = None
        self._subject: Hashable = None
        self._checked: object = None
        self._wanted: Bounds = (0, 1, 0, 1)

    @property
    def bounds(self) -> Bounds:
        (left, right), (bottom, top) = self.box.viewRange()
        return left, right, bottom, top

    @property
    def steered(self) -> "Framing":
        """The framing that the user's panning and zooming change."""
        return self

    def forget(self) -> None:
        self._key = None
        self.moved_by_hand = False

    def follow(self, axes: Axes, frame: Frame, given: Bounds | None) -> None:
        """`given` is the scene's own frame for this view, which stands until the scene drops it."""
        arriving = frame.showing is not self._showing
        fresh = arriving or self._is_fresh(axes, frame, given)
        plot = self.view, frame.on_the_kept_side
        picture = axes.key, axes.equal, axes.subject
        left_on, left_with = frame.showing.ranges.get(plot, (None, None))
        self._showing = frame.showing
        self._subject = axes.subject
        self._given = given
        steady = not (frame.dragging or axes.hold)
        returning = arriving and left_on == picture and not given
        if fresh:
            self._start(axes, left_with if returning else given)
        unchecked = returning or (not fresh and frame.answer is not self._checked)
        # A frame that was fitted to the first results makes room for the later ones.
        growing = self._provisional and axes.growing and not frame.dragging
        if (growing or (steady and unchecked)) and not self.chosen:
            self._refit_if_outgrown(axes)
        if not (self.chosen or self._provisional):
            frame.showing.ranges[plot] = picture, self._wanted
        self._checked = frame.answer if steady else None

    def _is_fresh(self, axes: Axes, frame: Frame, given: Bounds | None) -> bool:
        """Return whether the old range has lost its meaning."""
        other_picture = (axes.key, axes.equal) != self._key or axes.subject not in (None, self._subject)
        # A frame that was fitted to half a run is fitted again to the whole.
        settled = self._provisional and not (axes.hold or frame.dragging or self.moved_by_hand)
        return other_picture or settled or given != self._given

    def _start(self, axes: Axes, given: Bounds | None) -> None:
        self._key = axes.key, axes.equal
        self.moved_by_hand = False
        self._provisional = axes.hold
        self.box.setAspectLocked(axes.equal)
        self._wanted = given or axes.fit()
        self._apply()

    def _refit_if_outgrown(self, axes: Axes) -> None:
        # Working out a frame can take a search, so the cheap question comes first.
        if axes.suffices(self.bounds):
            return
        wanted = axes.fit()
        if not self._suits(wanted, axes.equal):
            self._wanted = wanted
            self._apply()

    @property
    def chosen(self) -> bool:
        """By the user or by a lesson, and not by the view."""
        return self.moved_by_hand or self._given is not None

    def _apply(self) -> None:
        self.box.setRange(xRange=self._wanted[:2], yRange=self._wanted[2:], padding=0)

    def _suits(self, wanted: Bounds, equal: bool) -> bool:
        shown = self.bounds
        shares = []
        for low, high in ((0, 1), (2, 3)):
            size = wanted[high] - wanted[low]
            if max(shown[low] - wanted[low], wanted[high] - shown[high]) > _OVERHANG * size:
                return False
            shares.append(size / (shown[high] - shown[low]))
        return max(shares) > _SHRINK if equal else min(shares) > _SHRINK

    def place(self, area: QRectF) -> Bounds:
        if area != self.box.geometry():
            self.box.setGeometry(area)
            self._apply()
        return self.bounds

    def pan(self, across: float, up: float) -> None:
        if across or up:
            self.box.translateBy(x=across, y=up)
            self._keep_by_hand()

    def zoom(self, factor: float, x: float, y: float) -> None:
        """Stops before float64 runs out."""
        left, right, bottom, top = self.bounds
        sizes = ((right - left) * factor, x), ((top - bottom) * factor, y)
        if all(max(1e-11 * abs(centre), 1e-150) < size < 1e149 for size, centre in sizes):
            self.box.scaleBy(s=(factor, factor), center=pg.Point(x, y))
            self._keep_by_hand()

    def _keep_by_hand(self) -> None:
        self._wanted = self.bounds
        self.moved_by_hand = True
