"""The loss surface in three dimensions: a see-through shell with its contours, beside an axis of J."""

from functools import partial
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray
from PySide6.QtCore import Qt

from gradlab.core.analyses.rings import rings
from gradlab.core.analyses.surface import grid
from gradlab.core.arrays import Array
from gradlab.gui.plotting import ticks
from gradlab.gui.plotting.annotations import Arrow, OffScreenMarker
from gradlab.gui.plotting.areas import Polygons
from gradlab.gui.plotting.contours import joined
from gradlab.gui.plotting.dots import Dots
from gradlab.gui.plotting.figure import Axes, Figure, Key
from gradlab.gui.plotting.labels import Label, along
from gradlab.gui.plotting.lines import Line, Segments
from gradlab.gui.plotting.marks import THICK, THIN, Mark, xy
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.state.view_session import ViewSession
from gradlab.gui.style.theme import SMALL
from gradlab.gui.views.descent.shell import HEIGHT, Shell
from gradlab.gui.views.shared.camera import Camera
from gradlab.gui.views.shared.choose_landscape import landscape
from gradlab.gui.views.shared.runs import Runner, loss_headline, runners, thinned_path
from gradlab.gui.views.shared.valleys import Valleys
from gradlab.gui.widgets.view import Drag, Menu, Pointer, View
from gradlab.study.comparing import Overlay
from gradlab.study.wording import sentences
from gradlab.text.language import tr
from gradlab.text.numerals import number

# For each of the floor's two axes, the corners of the two edges that run along it.
_FLOOR_EDGES = np.array([[[0, 1], [3, 2]], [[0, 3], [1, 2]]])
# The light comes from the viewer's upper left. Its parts are right, up and nearness.
_LIGHT = np.array([-0.7, 0.3, 0.65])


def _bounces(frame: Frame) -> bool:
    """Returns whether a path is drawn whose η is at or past its limit."""
    overshoot = frame.run.rate.overshoot
    return frame.layers.draws("path") and overshoot is not None and overshoot >= 0


def _by_face(nodes: NDArray[Any]) -> NDArray[Any]:
    """Returns what a grid holds at the four corners of each of its faces, of shape (faces, 4, ...)."""
    corners = np.stack([nodes[:-1, :-1], nodes[:-1, 1:], nodes[1:, 1:], nodes[1:, :-1]], axis=2)
    return corners.reshape(-1, *corners.shape[2:])


class BowlView(View):
    """The bowl stands on its own contour map, and is first seen from the side, where its length shows.

    A path that bounces from wall to wall is first seen along the valley instead.
    """

    overlay = Overlay.PATH

    def __init__(self, session: ViewSession) -> None:
        super().__init__(session)
        self._along = Camera(session, "bowl", 1.45, 0.21)
        self._from_the_side = Camera(session, "bowl from the side", 0.4, 0.38)
        self._across_the_valleys = Camera(session, "valleys", 1.05, 0.5)
        self._camera = self._from_the_side

    def axes(self, frame: Frame) -> Axes:
        return Axes(
            "",
            "",
            lambda: (-1.55, 1.3, -0.5, 1.2),
            None,
            x_scale=ticks.bare,
            y_scale=ticks.bare,
            equal=True,
            grid=False,
        )

    def _flat(self, points: ArrayLike) -> tuple[Array, Array]:
        return xy(self._camera.project(points))

    def draw(self, frame: Frame, port: Viewport) -> Figure:
        land = landscape(self, frame)
        if isinstance(land, Valleys):
            self._camera = self._across_the_valleys
        elif not frame.dragging:
            self._camera = self._along if _bounces(frame) else self._from_the_side
        shell = self.remember(
            "shell", (land.chart, frame.scene.start, frame.exact or frame.run), lambda: Shell(land)
        )
        figure = Figure(
            choice=frame.layers,
            hint=tr("drag to turn"),
            note=sentences(
                land.note if land.equal_scales else "",
                tr("The highest parts of J are cut off.") if shell.is_cut_off else "",
            ),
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
                    Dots(*bottom, "exact", shape="star", size=1.2),
                    Label(*bottom, "w*", "exact", side=(0, -1), bold=True, gap=0.7),
                ],
            )
            figure.add("section", partial(self._section, shell, port), usual=False)
        for runner in runners(frame):
            self._draw_run(figure, shell, runner, frame)
        return figure

    def _draw_run(self, figure: Figure, shell: Shell, runner: Runner, frame: Frame) -> None:
        land, run, colour = shell.land, runner.run, runner.colour

        def lifted(places: Array) -> Array:
            return shell.scaled(places, land.heights_at(*xy(np.nan_to_num(places))))

        steps, weights = thinned_path(run)
        path = self.remember(colour, (run, shell), lambda: lifted(land.places(run, steps, weights)))
        past, here = int(np.searchsorted(steps, frame.step)), lifted(land.place_at(run, frame.step)[None])
        # A path that climbs out of the box ends with the step that leaves it.
        stay = int(np.cumprod(shell.holds(path)).sum()) + 1
        walked, path = np.vstack([path[:past], here])[:stay], path[:stay]
        figure.add(
            "forecast", [Line(*self._flat(path[past:]), colour, width=THIN, strength=0.55, coarse=True)]
        )
        keys = [Key(runner.label, colour)] if len(frame.result.runs) > 1 else []
        figure.add("path", [Line(*self._flat(walked), colour), *keys])
        figure.add("start", [Dots(*self._flat(path[0]), "text", style="hollow")])
        figure.add("iterate", partial(self._iterate, shell, here[0], colour))
        if run is frame.run and land.true_heights and shell.holds(here[0]):
            figure.add("level", partial(self._level, shell, run.suboptimality[frame.own_step]), usual=False)

    def _iterate(self, shell: Shell, here: Array, colour: str) -> list[Mark]:
        """With its shadow on the map."""
        if not shell.holds(here):
            return [OffScreenMarker(0, 1e9, colour, tr("above the top"))]
        top, foot = self._flat(here), self._flat(here * [1, 1, 0])
        return [
            Line(*xy([top, foot]), colour, width=THIN, dash="dot"),
            Dots(*foot, colour, size=0.55, style="hollow"),
            Dots(*top, colour, size=1.0),
        ]

    def _level(self, shell: Shell, excess: float) -> list[Mark]:
        shape = shell.land.axes_of_bowl(excess) if excess > 0 else None
        if not shape:
            return []
        line = rings(shell.land.centre, [shape], shell.bounds)[0]
        return [Line(*self._flat(shell.boxed(line, excess)), "iterate", width=THIN, dash="dash")]

    def _section(self, shell: Shell, port: Viewport) -> list[Mark]:
        """J along one direction d from w*: the one that is seen full face."""
        land, azimuth = shell.land, self._camera.angles[0]
        way = shell.reach * np.linalg.solve(shell.axes, [np.cos(azimuth), -np.sin(azimuth)])
        places = land.centre + np.outer(np.linspace(-1, 1, 241), way)
        heights = land.heights_at(*xy(places))
        curve = self._flat(shell.boxed(places, np.where(heights <= shell.top, heights, np.nan)))
        foot, tip = (self._flat(shell.scaled(land.centre + share * way, 0.0)) for share in (0, 0.6))
        name = along(*curve, port, tr("J along d"), "normal", at=0.8)
        return [
            Line(*curve, "normal", width=THICK),
            Arrow((float(foot[0]), float(foot[1])), (float(tip[0]), float(tip[1])), "normal"),
            Label(*tip, "d", "normal", side=(1, 0), size=1.2, bold=True),
            name,
        ]

    def _scenery(self, shell: Shell) -> tuple[list[Mark], list[Mark]]:
        """Returns the marks that change only as the bowl turns, and then their labels."""
        floor = self._camera.project(shell.scaled(shell.floor, 0.0))
        contours = self._contours(shell)
        on_the_floor = self._flat(shell.boxed(joined(contours), 0.0))
        axis, axis_names = self._axis_of_j(shell)
        marks: list[Mark] = [
            Polygons(floor[None, :, :2], "track", strengths=np.array([0.25]), edge="muted"),
            Line(*on_the_floor, "muted", width=THIN, strength=0.7, coarse=True),
            self._faces(shell),
            self._raised_contours(shell, contours),
            *axis,
        ]
        return marks, axis_names + self._floor_names(shell, floor)

    def _faces(self, shell: Shell) -> Polygons:
        """Returns the shell's faces from the back to the front, paler where they face the light."""
        # A face that crosses the top ends there. Leaving it out would give the rim teeth that J has not.
        nodes = self._camera.project(shell.boxed(shell.nodes, np.minimum(shell.heights, shell.top)))
        corners = _by_face(nodes)[_by_face(shell.heights <= shell.top).any(axis=1)]
        order = np.argsort(np.nan_to_num(corners[..., 2].mean(1)))
        normals = np.cross(corners[:, 2] - corners[:, 0], corners[:, 3] - corners[:, 1])
        # Of a face's two sides, the one that is seen is the one that is lit.
        normals *= np.sign(normals[:, 2:]) / np.linalg.norm(normals, axis=1, keepdims=True)
        strengths = 0.42 - 0.32 * normals @ _LIGHT
        return Polygons(corners[order, :, :2], "contour", strengths[order])

    def _contours(self, shell: Shell) -> list[Array]:
        """Returns the places on the contour of each of the shell's levels. They end where the shell does."""
        values = shell.land.heights_at(*grid(shell.bounds, 50 if shell.land.equal_scales else 100))
        lines = shell.land.contours(shell.bounds, values, shell.levels)
        return [np.where(shell.covers(line)[:, None], line, np.nan) for line in lines]

    def _raised_contours(self, shell: Shell, contours: list[Array]) -> Line:
        """Returns the contours at their own heights and the rim, as one line that is broken by NaN."""
        heights = shell.levels - shell.land.floor
        lines = [shell.boxed(line, height) for line, height in zip(contours, heights, strict=True)]
        lines.append(shell.boxed(shell.nodes[-1], shell.heights[-1]))
        gap = np.full((1, 3), np.nan)
        points = np.vstack([gap, *(part for line in lines for part in (line, gap))])
        return Line(*self._flat(points), "contour", width=THIN, coarse=True)

    def _axis_of_j(self, shell: Shell) -> tuple[list[Mark], list[Mark]]:
        """Returns the axis and its labels. It stands at the left, at the depth of the bowl's middle."""
        left = -1.35
        rise = HEIGHT * np.cos(self._camera.angles[1]) / shell.top
        top = 1.15 * shell.top * rise
        heights = (shell.levels - shell.land.floor) * rise
        marks: list[Mark] = [
            Arrow((left, 0), (left, top), "muted", width=THIN),
            Segments(left, heights, left + 0.04, heights, "muted"),
        ]
        names: list[Mark] = [Label(left, top, "J", "text", side=(1, 0), size=1.1, bold=True)]
        names += [
            Label(left, y, number(level, 6), "muted", side=(-1, 0), size=SMALL, optional=True, gap=0.2)
            for level, y in zip(shell.levels, heights, strict=True)
        ]
        return marks, names

    def _floor_names(self, shell: Shell, floor: Array) -> list[Mark]:
        """Returns the name of each of the floor's axes, on the nearer of the two edges that run its way."""
        names: list[Mark] = []
        for text, corners in zip(shell.land.labels, _FLOOR_EDGES, strict=True):
            edges = floor[corners]
            nearer = edges[edges[..., 2].sum(1).argmax(), :, :2]
            middle = nearer.mean(0)
            side = np.sign(middle[0]), -1
            names.append(Label(*xy(middle), text, "muted", side=side, size=SMALL, gap=0.2, optional=True))
        return names

    def menu(self, frame: Frame) -> Menu:
        return landscape(self, frame).menu()

    def cursor(self, frame: Frame, pointer: Pointer) -> Qt.CursorShape:
        return Qt.CursorShape.OpenHandCursor

    def press(self, frame: Frame, pointer: Pointer) -> Drag:
        return self._camera.turning(pointer)
