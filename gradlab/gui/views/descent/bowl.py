"""The loss surface in three dimensions: a see-through shell with its contours, beside an axis of J."""

import numpy as np
from numpy.typing import ArrayLike
from PySide6.QtCore import Qt

from gradlab.core.analyses.surface import grid
from gradlab.core.arrays import Array
from gradlab.gui.plotting import ticks
from gradlab.gui.plotting.annotations import Arrow
from gradlab.gui.plotting.areas import Polygons
from gradlab.gui.plotting.dots import Dots
from gradlab.gui.plotting.figure import Axes, Figure, Key
from gradlab.gui.plotting.labels import Label
from gradlab.gui.plotting.lines import Line, Segments
from gradlab.gui.plotting.marks import THIN, Mark, xy
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.state.session import Session
from gradlab.gui.style.theme import SMALL
from gradlab.gui.views.shared.camera import Camera
from gradlab.gui.views.shared.charts import landscape
from gradlab.gui.views.shared.landscape import Landscape
from gradlab.gui.views.shared.runs import Runner, loss_headline, runners, thinned_path
from gradlab.gui.widgets.view import Drag, Menu, Pointer, View
from gradlab.text.language import tr
from gradlab.text.numerals import number

_RAYS, _BANDS, _MESH = 48, 10, 21
_HEIGHT = 1.25
# Where the directions of the two weights are shown.
_COMPASS = np.array([0.8, -0.2])


class Shell:
    """The part of the landscape that is drawn, in a box whose floor runs from −1 to 1."""

    def __init__(self, land: Landscape) -> None:
        self.land, frame = land, land.frame
        start = land.place_at(frame.run, 0)
        # A bowl is cut off a little above the start, or its far corners would flatten the path.
        self.top = 1.3 * float(land.heights_at(start[:1], start[1:])[0]) if np.isfinite(start).all() else 0.0
        self.top = self.top if 1e-100 < self.top < 1e100 else 1.0
        shape = land.axes_of_bowl(self.top)
        if shape and np.isfinite(shape[1]):
            steep, width, length, squareness = shape
            self.middle, flat = land.centre, np.array([-steep[1], steep[0]])
            away = abs((start - land.centre) @ flat)
            # A very long valley is cut short.
            reach = min(length, max(5 * width, 1.2 * away))
            self.axes, self.reach = np.array([flat, steep]), max(reach, width)
            turns, radii = np.linspace(0, 2 * np.pi, _RAYS + 1), np.linspace(0, 1, _BANDS + 1)[:, None]
            along = (
                length
                * radii ** (2 / squareness)
                * np.sign(np.cos(turns))
                * np.abs(np.cos(turns)) ** (2 / squareness)
                if length <= reach
                else reach * radii * np.cos(turns)
            )
            self.nodes = (
                land.centre + along[..., None] * flat + (width * radii * np.sin(turns))[..., None] * steep
            )
            self.bounds = (
                *(land.centre[0] + 1.5 * self.reach * np.array([-1, 1])),
                *(land.centre[1] + 1.5 * self.reach * np.array([-1, 1])),
            )
        else:
            left, right, bottom, top = land.bounds()
            self.middle, self.reach = (
                np.array([left + right, bottom + top]) / 2,
                max(right - left, top - bottom) / 2,
            )
            self.axes, (x, y) = np.eye(2), self.middle
            self.bounds = x - self.reach, x + self.reach, y - self.reach, y + self.reach
            self.nodes = np.stack(np.broadcast_arrays(*grid(self.bounds, _MESH)), -1)
        self.heights = np.nan_to_num(land.heights_at(*xy(self.nodes)), posinf=0)
        self.top = float(self.heights.max()) or 1.0
        self.levels = (
            np.array(
                [
                    value
                    for value, _ in ticks.linear(land.floor, land.floor + self.top, 5)
                    if value > land.floor + 0.02 * self.top
                ]
            )
            if self.top > 1e-9 * abs(land.floor)
            else np.zeros(0)
        )

    def boxed(self, places: Array, heights: ArrayLike) -> Array:
        """What lies outside the box is NaN."""
        within, z = (places - self.middle) @ self.axes.T / self.reach, np.asarray(heights) / self.top
        points = np.concatenate([within, _HEIGHT * np.broadcast_to(z, within.shape[:-1])[..., None]], -1)
        return np.where(((np.abs(within).max(-1) <= 1.02) & (z <= 1.15))[..., None], points, np.nan)


class BowlView(View):
    """It is first seen from low down and from the valley's side, so that w* looks lowest."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._camera = Camera(0.0, 0.42)

    def axes(self, frame: Frame) -> Axes:
        return Axes(
            "", "", lambda: (-1.45, 1.25, -0.5, 1.65), None, ticks.bare, ticks.bare, equal=True, grid=False
        )

    def _flat(self, points: ArrayLike) -> tuple[Array, Array]:
        return xy(self._camera.project(points))

    def draw(self, frame: Frame, port: Viewport) -> Figure:
        land = landscape(self, frame)
        shell = self.remember(
            "shell", (land.chart, frame.scene.start, frame.exact or frame.run), lambda: Shell(land)
        )
        figure = Figure(
            choice=frame.layers,
            hint=tr("drag to turn"),
            note=land.note,
            headline=loss_headline(frame, "bowl"),
        )
        figure.backdrop, names = self.remember(
            "marks", (shell, self._camera.angles), lambda: self._scenery(shell)
        )
        figure.marks += names
        if frame.exact:
            bottom = self._flat(shell.boxed(land.centre, 0.0))
            figure.add(
                "optimum",
                [
                    Dots(*bottom, "exact", "star", 1.2),
                    Label(*bottom, "w*", "exact", (0, -1), bold=True, gap=0.7),
                ],
            )
        for runner in runners(frame):
            self._draw_run(figure, shell, runner, frame)
        return figure

    def _draw_run(self, figure: Figure, shell: Shell, runner: Runner, frame: Frame) -> None:
        land, run, colour = shell.land, runner.run, runner.colour

        def lifted(places: Array) -> Array:
            """A path that climbs out of the box ends there."""
            points = shell.boxed(places, land.heights_at(*xy(np.nan_to_num(places))))
            points[np.maximum.accumulate(np.isnan(points[:, 0]))] = np.nan
            return points

        steps, weights = thinned_path(run)
        path = self.remember(colour, (run, shell), lambda: lifted(land.places(run, steps, weights)))
        past, here = int(np.searchsorted(steps, frame.step)), lifted(land.place_at(run, frame.step)[None])
        figure.add("forecast", [Line(*self._flat(path[past:]), colour, THIN, strength=0.55, coarse=True)])
        keys = [Key(runner.label, colour)] if frame.scene.pins else []
        figure.add("path", [Line(*self._flat(np.vstack([path[:past], here])), colour), *keys])
        figure.add("start", [Dots(*self._flat(path[0]), "text", style="hollow")])
        figure.add("iterate", [Dots(*self._flat(here), colour, size=1.0)])

    def _scenery(self, shell: Shell) -> tuple[list[Mark], list[Mark]]:
        """What is drawn, and then what is written."""
        land, shares = shell.land, shell.heights / shell.top
        nodes = self._camera.project(shell.boxed(shell.nodes, shell.heights))
        corners = np.stack([nodes[:-1, :-1], nodes[:-1, 1:], nodes[1:, 1:], nodes[1:, :-1]], 2).reshape(
            -1, 4, 3
        )
        order = np.argsort(np.nan_to_num(corners[..., 2].mean(1)))
        strengths = 0.2 + 0.6 * np.sqrt((shares[:-1, :-1] + shares[1:, 1:]).ravel() / 2)
        values = np.nan_to_num(land.heights_at(*grid(shell.bounds, 50)), posinf=0)
        rings = land.contours(shell.bounds, values, shell.levels)
        raised = [
            shell.boxed(line, level - land.floor) for level, line in zip(shell.levels, rings, strict=True)
        ]
        raised.append(shell.boxed(shell.nodes[-1], shell.heights[-1]))
        gap = np.full((1, 3), np.nan)
        marks: list[Mark] = [
            Polygons(corners[order, :, :2], "deep", strengths[order]),
            Line(
                *self._flat(np.vstack([gap, *(part for line in raised for part in (line, gap))])),
                "contour",
                THIN,
                coarse=True,
            ),
        ]
        names: list[Mark] = []
        # The axis of J stands at the left whichever way the bowl is turned, at the depth of its middle.
        left, rise = -1.15, _HEIGHT * np.cos(self._camera.angles[1]) / shell.top
        heights = (shell.levels - land.floor) * rise
        marks += [
            Arrow((left, 0), (left, 1.15 * shell.top * rise), "muted", THIN),
            Segments(left, heights, left + 0.04, heights, "muted"),
        ]
        names.append(Label(left, 1.15 * shell.top * rise, "J", "text", (1, 0), 1.1, True))
        names += [
            Label(left, y, number(level, 6), "muted", (-1, 0), SMALL, optional=True, gap=0.2)
            for level, y in zip(shell.levels, heights, strict=True)
        ]
        for text, way in zip(land.labels, np.eye(2), strict=True):
            step = np.append(shell.axes @ way, 0)
            foot, tip = (np.array(self._flat(step * share)) + _COMPASS for share in (0, 0.3))
            marks.append(Arrow(tuple(foot), tuple(tip), "muted", THIN))
            names.append(Label(*xy(tip), text, "muted", tuple(np.sign(tip - foot)), SMALL, gap=0.1))
        return marks, names

    def menu(self, frame: Frame) -> Menu:
        return landscape(self, frame).menu()

    def cursor(self, frame: Frame, pointer: Pointer) -> Qt.CursorShape:
        return Qt.CursorShape.OpenHandCursor

    def press(self, frame: Frame, pointer: Pointer) -> Drag:
        return self._camera.turning(pointer, self.session.redraw)
