"""The loss surface in three dimensions, painted as polygons from back to front."""

from functools import partial

import numpy as np
from PySide6.QtCore import Qt

from gradlab.core.analyses.surface import Bounds, grid, heights
from gradlab.core.arrays import Array
from gradlab.gui.plotting import ticks
from gradlab.gui.plotting.annotations import Label
from gradlab.gui.plotting.figure import Axes, Figure, Key
from gradlab.gui.plotting.marks import HAIR, MEDIUM, THICK, THIN, Dots, Line, Mark, Polygons, xy
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.state.session import Session
from gradlab.gui.views.shared.camera import Camera
from gradlab.gui.views.shared.landscape import Landscape
from gradlab.gui.views.shared.runs import runners, thinned_path
from gradlab.gui.widgets.view import Drag, Menu, Pointer, View
from gradlab.text.language import tr

_MESH, _HEIGHT = 25, 1.15


class BowlView(View):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._camera = Camera(-0.35, 0.75)
        self._held: tuple[object, Bounds] | None = None

    def axes(self, frame: Frame) -> Axes:
        return Axes(
            "", "", lambda: (-1.45, 1.45, -0.95, 1.6), None, ticks.bare, ticks.bare, equal=True, grid=False
        )

    def _bounds(self, frame: Frame, land: Landscape) -> Bounds:
        """A square about the optimum, which holds still during a drag."""
        if self._held and self._held[0] == land.key and frame.dragging:
            return self._held[1]
        left, right, bottom, top = self.remember("bounds", (frame.run, land.plane), land.bounds)
        x, y = land.plane.centre
        x, y = (
            (x, y)
            if left < x < right and bottom < y < top and frame.exact
            else ((left + right) / 2, (bottom + top) / 2)
        )
        reach = 0.92 * max(x - left, right - x, y - bottom, top - y)
        self._held = land.key, (x - reach, x + reach, y - reach, y + reach)
        return self._held[1]

    def _rim(self, frame: Frame, land: Landscape, highest: float) -> float:
        """A quadratic bowl is cut off a little above the start, or its far corners would flatten the path."""
        if not frame.solution.is_bowl or land.size > 2:
            return highest
        start = heights(frame.solution, land.plane, *xy(land.plane.project(frame.run.weights_at(0)[None])))
        return float(np.clip(1.5 * start[0], 0.05 * highest, highest))

    def draw(self, frame: Frame, port: Viewport) -> Figure:
        land = Landscape(self, frame)
        bounds = self._bounds(frame, land)
        values = np.nan_to_num(land.heights(bounds, _MESH), posinf=0)
        top = self._rim(frame, land, values.max() or 1.0)
        middle, reach = (
            np.array([bounds[0] + bounds[1], bounds[2] + bounds[3]]) / 2,
            (bounds[1] - bounds[0]) / 2,
        )

        def lifted(places: Array) -> Array:
            """On screen. A path that climbs out of the bowl ends at its rim."""
            within = (places - middle) / reach
            within[np.maximum.accumulate(~(np.abs(within).max(1) <= 1.3))] = np.nan
            safe = np.where(np.isnan(within), middle, places)
            z = heights(frame.solution, land.plane, safe[:, 0], safe[:, 1], 500) * _HEIGHT / top
            return self._camera.project(np.column_stack([within, z]))[:, :2]

        state = land.plane, bounds, top, len(values), self._camera.angles, land.labels
        figure = Figure(hint=tr("drag to turn"), note=land.note)
        figure.backdrop = self.remember("mesh", state, lambda: self._mesh(values / top, land))
        if frame.exact:
            x, y = lifted(land.plane.centre[None])[0]
            figure.marks += [
                Dots(x, y, "exact", "star", 1.1),
                Label(x, y, "w*", "exact", (0, -1), bold=True, gap=1.2),
            ]
        for runner in runners(frame):
            steps, weights = thinned_path(runner.run)
            path = self.remember(
                runner.colour, (runner.run, state), partial(lifted, land.plane.project(weights))
            )
            past, here = (
                int(np.searchsorted(steps, frame.step)),
                lifted(land.plane.project(runner.run.weights_at(frame.step)[None])),
            )
            width = 0.85 * THICK if runner.run is frame.run else MEDIUM
            figure.marks += [
                Line(*xy(path[past:]), runner.colour, HAIR, strength=0.7),
                Line(*xy(np.vstack([path[:past], here])), runner.colour, width),
            ]
            figure.marks += [
                Dots(*xy(path[0]), "text", style="hollow"),
                Dots(*xy(here), runner.colour, size=1.0),
            ]
            figure.legend += [Key(runner.label, runner.colour)] * bool(frame.scene.pins)
        return figure

    def _mesh(self, shares: Array, land: Landscape) -> list[Mark]:
        # Nodes above the rim slide down to it, towards the centre.
        across, up = (axis / np.sqrt(np.maximum(shares, 1)) for axis in grid((-1, 1, -1, 1), len(shares)))
        shares = np.minimum(shares, 1)
        nodes = self._camera.project(np.stack([across, up, _HEIGHT * shares], -1))
        corners = np.stack([nodes[:-1, :-1], nodes[:-1, 1:], nodes[1:, 1:], nodes[1:, :-1]], 2).reshape(
            -1, 4, 3
        )
        order = np.argsort(corners[..., 2].mean(1))
        strengths = 0.08 + 0.92 * np.sqrt(shares[:-1, :-1] + shares[1:, 1:]).ravel() / np.sqrt(2)
        floor = self._camera.project([(-1, -1, 0), (1, -1, 0), (1, 1, 0), (-1, 1, 0), (-1, -1, 0)])
        marks: list[Mark] = [
            Line(floor[:, 0], floor[:, 1], "track", THIN),
            Polygons(corners[order, :, :2], "deep", strengths[order], "contour"),
        ]
        for text, sides in zip(
            land.labels, ([(0, -1.2, 0), (0, 1.2, 0)], [(-1.2, 0, 0), (1.2, 0, 0)]), strict=True
        ):
            ends = self._camera.project(np.array(sides))
            x, y, _ = ends[ends[:, 2].argmax()]
            marks.append(Label(x, y, text, "muted", (float(np.clip(x, -1, 1)), -0.5), 0.92))
        return marks

    def menu(self, frame: Frame) -> Menu:
        return Landscape(self, frame).menu()

    def cursor(self, frame: Frame, pointer: Pointer) -> Qt.CursorShape:
        return Qt.CursorShape.OpenHandCursor

    def press(self, frame: Frame, pointer: Pointer) -> Drag:
        return self._camera.turning(pointer, self.session.redraw)
