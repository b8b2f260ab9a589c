"""The contours of J with the descent's path over them."""

from functools import partial

import numpy as np
from PySide6.QtCore import Qt

from gradlab.core.analyses.rings import rings
from gradlab.core.analyses.surface import ties
from gradlab.core.arrays import Array
from gradlab.gui.plotting.annotations import OffScreenMarker
from gradlab.gui.plotting.areas import Image, blend
from gradlab.gui.plotting.contours import contour_values, joined
from gradlab.gui.plotting.dots import Dots
from gradlab.gui.plotting.figure import Axes, Figure
from gradlab.gui.plotting.inset import Inset
from gradlab.gui.plotting.labels import Label, along
from gradlab.gui.plotting.lines import Line
from gradlab.gui.plotting.marks import MEDIUM, THICK, THIN, Mark, xy
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.views.descent.surface_arrows import (
    draw_directions,
    eigen_axes,
)
from gradlab.gui.views.descent.surface_explained import offset_parts, rise
from gradlab.gui.views.descent.surface_ghost import bounds_of_both, old_landscape, surface_ghost
from gradlab.gui.views.descent.surface_guess import compare_optimum
from gradlab.gui.views.descent.surface_path import draw_path, way_to_the_iterate
from gradlab.gui.views.descent.surface_valleys import draw_valleys
from gradlab.gui.views.descent.tangent import curve_bounds, draw_tangent
from gradlab.gui.views.descent.valley import Walls
from gradlab.gui.views.shared.blackboard import as_tuple
from gradlab.gui.views.shared.charts import AlongThePaths, Compressed, Flat
from gradlab.gui.views.shared.choose_landscape import landscape
from gradlab.gui.views.shared.ghost import ghost_colour
from gradlab.gui.views.shared.landscape import Landscape
from gradlab.gui.views.shared.runs import loss_headline, runners
from gradlab.gui.widgets.view import Drag, Menu, Pointer, View
from gradlab.study.comparing import Overlay
from gradlab.text.language import tr
from gradlab.text.numerals import number

_GRID, _COARSE_GRID = 100, 56


def _guide(land: Landscape) -> str:
    if land.size == 1:
        return tr("The curve gives J for each value of the one weight, and ★ is the exact solution.")
    return tr(
        "Each place is one choice of weights. A contour joins choices with the same J, and ★ "
        "is the exact solution."
    )


def _needs_a_side_view(frame: Frame) -> bool:
    """Returns whether η is at or past its limit while no other card shows the bounces climb."""
    overshoot = frame.run.rate.overshoot
    return overshoot is not None and overshoot >= 0 and "valley" not in frame.scene.display.cards


class SurfaceView(View):
    """With a single weight, the height is J itself and the surface is a curve."""

    overlay = Overlay.PATH

    movable = shows_its_setting = True

    def title(self, frame: Frame | None) -> str:
        # Without its contours the card shows arrows between weights, and no loss.
        if frame and frame.layers.draws("shares", usual=False) and not frame.layers.draws("contours"):
            return tr("Plane of the weights")
        return super().title(frame)

    def axes(self, frame: Frame) -> Axes:
        land = landscape(self, frame)
        if land.size > 1:
            hold = not (frame.exact or frame.result.finished)
            return Axes(
                *land.labels,
                partial(bounds_of_both, land, self._old(land)),
                land.key,
                land.scale,
                land.scale,
                equal=land.equal_scales,
                grid=not frame.layers.draws("contours"),
                hold=hold,
                suffices=land.holds_the_runs,
            )
        return Axes(land.labels[0], "J", partial(curve_bounds, land), land.key)

    def draw(self, frame: Frame, port: Viewport) -> Figure:
        land = landscape(self, frame)
        here = land.place_at(frame.run, frame.step)
        start = land.place_at(frame.run, 0)
        bowl = frame.solution.is_bowl and land.size > 1
        figure = Figure(
            choice=frame.layers,
            note=land.note,
            headline=loss_headline(frame, "surface"),
            hint=tr("drag the start ○"),
            guide=_guide(land) if frame.exact else "",
        )
        if figure.draws("contours"):
            figure.backdrop, names = self._contours(frame, land, port)
            figure.marks += names
        if land.size > 1 and frame.solution.spectrum:
            figure.add("eigen-axes", partial(eigen_axes, land, port), usual=frame.scene.display.eigen_axes)
        if land.size == 2 and figure.layers.get("eigen-axes"):
            figure.note = tr("The dashed axes of the bowl are the eigenvectors of the Hessian.")
        if frame.problem.formula and land.size <= 2:
            draw_valleys(figure, land, port)
        figure.marks += surface_ghost(land, self._old(land), port)
        for runner in runners(frame):
            draw_path(figure, land, runner, port)
        if isinstance(land, Flat) and len(ties(frame.solution)):
            figure.add("ties", partial(self._ties, land, port))
        if bowl and land.true_heights:
            figure.add("level", partial(self._level, land, port), usual=False)
        if isinstance(land, Flat) and land.size > 1:
            draw_directions(figure, land, here, port)
        if bowl and isinstance(land, Flat):
            self._explain(figure, land, here)
        if land.size == 1:
            draw_tangent(figure, land, here, port)
        figure.add("start", self._start(start))
        figure.add("iterate", partial(self._iterate, land, here, port))
        if frame.solution.optimum:
            figure.add("optimum", self._optimum(land))
        if land.size == 2:
            figure.add("equations", partial(self._weights, frame, here), usual=False)
        if bowl:
            figure.add("climb", partial(self._climb, land, start, port), usual=_needs_a_side_view(frame))
        return figure

    def _explain(self, figure: Figure, land: Flat, here: Array) -> None:
        if land.size == 2 and land.equal_scales:
            figure.add("offset", partial(offset_parts, land, here), usual=False)
        if old := self._old(land):
            figure.add("rise", partial(rise, old, ghost_colour(land.frame)), usual=False)
        figure.add("rise", partial(rise, land, "iterate"), usual=False)

    def _old(self, land: Landscape) -> Landscape | None:
        """The ghost has a view of its own, so that it does not displace what this one remembers."""
        return old_landscape(self.remember("ghost's view", None, partial(View, self.session)), land)

    def _start(self, start: Array) -> list[Mark]:
        return [
            Dots(*xy(start), "text", size=1.15, style="hollow"),
            OffScreenMarker(*xy(start), "text", tr("start")),
        ]

    def _weights(self, frame: Frame, here: Array) -> list[Mark]:
        return [Label(*xy(here), f"w = {as_tuple(frame.iterate.weights)}", "iterate", bold=True, gap=0.7)]

    def _contours(self, frame: Frame, land: Landscape, port: Viewport) -> tuple[list[Mark], list[Mark]]:
        """The shading and the lines, and then their values."""
        if land.size == 1:
            across = np.linspace(*port.bounds[:2], 200)
            return [
                Line(across, land.heights_at(across, np.zeros(1)) + land.floor, "contour", width=THICK)
            ], []
        exact_rings = frame.solution.is_bowl or isinstance(land, Compressed)
        values = land.heights(port.bounds, _COARSE_GRID if frame.dragging or exact_rings else _GRID)
        # A compression's heights soar beyond its start, where nothing happens.
        ceiling = (4 * frame.run.suboptimality[0] or np.inf) if isinstance(land, Compressed) else np.inf

        def marks() -> tuple[list[Mark], list[Mark]]:
            known = np.isfinite(values)
            finite = np.where(known, values, np.where(known, values, 0).max())
            least = 0.0 if frame.exact and port.holds(*port.pixels(*land.centre)) else finite.min()
            most = min(finite.max(), ceiling)
            levels, depth = land.relief(values, least, most)
            lines = land.contours(port.bounds, values, levels)
            backdrop: list[Mark] = [
                Image(blend(frame.theme, ["deep"], 0.85 * depth[None]), port.bounds),
                Line(*xy(joined(lines)), "contour", width=THIN, strength=0.8, coarse=True),
            ]
            named = land.true_heights and not frame.dragging
            return backdrop, contour_values(levels, lines, port, frame.theme) if named else []

        # The array is held in the key, so its id cannot be reused. A dragged start leaves the contours still.
        state = id(values), frame.theme, port, frame.dragging, None if frame.dragging else ceiling, [values]
        return self.remember("backdrop", state, marks)

    def _ties(self, land: Flat, port: Viewport) -> list[Mark]:
        frame = land.frame
        way = frame.problem.features.scaled.null_space[:, 0] * np.hypot(*np.multiply(port.per_pixel, 1e4))
        floor, others = xy(land.centre + np.outer([-1, 1], way)), xy(land.plane.project(ties(frame.solution)))
        return [
            Line(*floor, "exact", width=MEDIUM, dash="dash"),
            Dots(*others, "exact"),
            along(*floor, port, tr("all the same J"), "exact", at=0.1),
        ]

    def _optimum(self, land: Landscape) -> list[Mark]:
        x, y = land.centre[0], land.centre[1] if land.size > 1 else land.floor
        # Compressed or sliced, all the fits that tie are in one place, not only the one of least norm.
        tied = tr("w* nearest to 0") if land.size <= 2 else tr("w*: many equally good fits")
        text = "w*" if land.frame.problem.unique else tied
        return [
            Dots(x, y, "exact", shape="star", size=1.0),
            Label(x, y, text, "exact", bold=True, gap=0.6),
            OffScreenMarker(x, y, "exact", "w*"),
        ]

    def _level(self, land: Landscape, port: Viewport) -> list[Mark]:
        """The contour through the iterate."""
        excess = land.frame.run.suboptimality[land.frame.own_step]
        shape = land.axes_of_bowl(excess) if 0 < excess < np.inf else None
        if not shape:
            return []
        line = xy(rings(land.centre, [shape], port.bounds)[0])
        name = along(*line, port, f"J = {number(excess + land.floor, 3)}", "iterate", optional=True)
        return [Line(*line, "iterate", width=THIN, dash="dash"), name]

    def _iterate(self, land: Landscape, here: Array, port: Viewport) -> list[Mark]:
        frame = land.frame
        marks: list[Mark] = []
        if frame.own_step:
            trail = way_to_the_iterate(land, frame.run, port)
            marks.append(OffScreenMarker(*xy(here), "iterate", frame.name_of("iterate"), trail))
        if warning := self._off_the_slice(land, here, port):
            marks.append(Dots(*xy(here), "iterate", size=1.7, style="ring"))
            marks.append(Label(*xy(here), warning, "iterate", side=(1, -1), gap=0.9))
        else:
            marks.append(Dots(*xy(here), "iterate", size=1.1 if frame.own_step else 0.75))
        return marks

    def _off_the_slice(self, land: Landscape, here: Array, port: Viewport) -> str:
        """Returns a warning if the iterate's shadow on the slice would mislead, and otherwise no text."""
        frame = land.frame
        if isinstance(land, AlongThePaths) and land.misplaced(frame.run, frame.step):
            return tr("off this slice")
        if isinstance(land, Flat) and land.size > 2 and frame.exact:
            # The shadow may lie on w* while the iterate is far away.
            gap = land.off_the_plane(frame.iterate.weights)
            within = np.hypot(*(here - land.centre))
            if gap > max(within, frame.theme.em * port.per_pixel[0]):
                return tr("{distance} off this slice").format(distance=number(gap, 2))
        return ""

    def _climb(self, land: Landscape, start: Array, port: Viewport) -> list[Mark]:
        """In the upper corner that the bounces keep away from."""
        walls, em = Walls(land.frame), land.frame.theme.em
        title = tr("from the side")
        width = max(0.3 * port.width, land.frame.theme.width(title) + em)
        height = min(0.8 * width, 0.5 * port.height)
        left = port.left + 2 if np.prod(start - land.centre) > 0 else port.left + port.width - width - 2
        least, most, _, top = walls.bounds()
        small = Viewport(
            left,
            port.top + 2,
            width,
            height,
            (least, most, -top * 1.5 * em / max(height - 1.5 * em, em), top),
        )
        return [Inset(small, walls.small_marks(small), title)]

    def glides(self, frame: Frame) -> bool:
        return True

    def menu(self, frame: Frame) -> Menu:
        return landscape(self, frame).menu()

    def compare_guess(self, figure: Figure, frame: Frame, port: Viewport, places: Array) -> str:
        return compare_optimum(figure, landscape(self, frame), places[0])

    def cursor(self, frame: Frame, pointer: Pointer) -> Qt.CursorShape:
        near = pointer.distances(*landscape(self, frame).place_at(frame.run, 0)) < 1.2 * frame.theme.em
        return Qt.CursorShape.SizeAllCursor if near else Qt.CursorShape.OpenHandCursor

    def press(self, frame: Frame, pointer: Pointer) -> Drag | None:
        if self.cursor(frame, pointer) != Qt.CursorShape.SizeAllCursor:
            return None
        chart, start = landscape(self, frame).chart, frame.run.weights_at(0)

        def move(pointer: Pointer) -> None:
            weights = chart.moved_to(start, np.array([pointer.x, pointer.y]))
            self.session.edit(
                {"start": np.nan_to_num(frame.problem.fit_at(weights).raw).clip(-1e300, 1e300).tolist()}
            )

        return Drag(move)
