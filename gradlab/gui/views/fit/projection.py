"""y, Xw and the residual as vectors over the plane of X's columns."""

import math
from dataclasses import replace

import numpy as np
from PySide6.QtCore import Qt

from gradlab.core.analyses.projection import project
from gradlab.core.arrays import Array
from gradlab.gui.plotting import ticks
from gradlab.gui.plotting.annotations import Arrow, OffScreenMarker
from gradlab.gui.plotting.areas import Polygons
from gradlab.gui.plotting.dots import Dots
from gradlab.gui.plotting.figure import Axes, Figure, Headline
from gradlab.gui.plotting.labels import Label, along
from gradlab.gui.plotting.lines import Line
from gradlab.gui.plotting.marks import THICK, THIN, xy
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.state.view_session import ViewSession
from gradlab.gui.views.shared.blackboard import as_tuple, penalty_tex
from gradlab.gui.views.shared.camera import Camera
from gradlab.gui.widgets.view import Drag, Pointer, View
from gradlab.text.language import tr
from gradlab.text.numerals import number

# The residual is usually far shorter than y. Stretching the height keeps the right angle a right angle.
_LEAST_HEIGHT = 0.3
_PIVOT = np.array([0.55, 0, 0])
_FLOOR = np.array([(-0.15, -0.45, 0), (1.3, -0.45, 0), (1.3, 0.55, 0), (-0.15, 0.55, 0)])


class ProjectionView(View):
    def __init__(self, session: ViewSession) -> None:
        super().__init__(session)
        self._camera, self._stretch = Camera(session, "projection", -0.12, 0.42), 1.0

    def axes(self, frame: Frame) -> Axes:
        return Axes(
            "", "", lambda: (-0.85, 0.85, -0.27, 0.52), None, ticks.bare, ticks.bare, equal=True, grid=False
        )

    def draw(self, frame: Frame, port: Viewport) -> Figure:
        assert frame.exact
        problem, colour = frame.problem, frame.fit_colour
        seen, best = project(problem, frame.fit), project(problem, frame.exact)
        unit = np.linalg.norm(seen.y) or 1.0
        if not frame.dragging:
            self._stretch = float(np.clip(np.ceil(_LEAST_HEIGHT * unit / (seen.y[2] or unit)), 1, 50))
        squeeze = max(1.0, seen.y[2] * self._stretch / unit / 0.45)
        cos, sin = seen.y[:2] / np.hypot(*seen.y[:2]) if seen.y[:2].any() else (1, 0)
        world = np.array([[cos, sin, 0], [-sin, cos, 0], [0, 0, self._stretch]]) / unit / squeeze

        def flat(vector: Array) -> tuple[float, float]:
            x, y, _ = self._camera.project(world @ vector - _PIVOT)
            return x, y

        shadow = seen.y * [1, 1, 0]
        origin, y, fitted, foot = flat(np.zeros(3)), flat(seen.y), flat(seen.fitted), flat(shadow)
        floor = self._camera.project(_FLOOR - _PIVOT)[:, :2]
        figure = Figure(
            [
                Polygons(floor[None], "deep", np.array([0.4]), "contour"),
                Label(
                    *xy(floor[0] * 0.25 + floor[1] * 0.75), tr("all possible Xw"), "muted", (0, 1), gap=0.2
                ),
            ]
        )
        for column, name in zip(seen.columns, problem.features.terms, strict=False):
            tip = flat(column * 0.55 * unit * squeeze / (np.linalg.norm(column) or 1))
            figure.marks += [
                Arrow(origin, tip, "muted", THIN),
                Label(
                    *xy(tip),
                    tr("column of ones") if name == "1" else tr("column {name}").format(name=name),
                    "muted",
                    (0.6, np.sign(tip[1] - foot[1] - 0.03)),
                    0.92,
                ),
            ]
        figure.marks += [
            Line(*xy([foot, y]), "exact", THIN, "dash"),
            Dots(*flat(best.fitted), "exact", "star", 0.9),
        ]
        if frame.fit is not frame.exact:
            figure.marks.append(Label(*flat(best.fitted), "Xw*", "exact", (1, -1), bold=True, optional=True))
        if problem.settings.ridge:
            figure.marks += [
                Arrow(flat(best.fitted), foot, "normal"),
                Label(*foot, tr("penalty"), "normal", (1, -1), 0.92),
            ]
        if np.linalg.norm(seen.fitted - shadow) < 0.02 * seen.y[2] and seen.angle is not None:
            back, up = (
                -0.085 * squeeze * unit * np.array([cos, sin, 0]),
                np.array([0, 0, 0.085 * squeeze * unit / self._stretch]),
            )
            figure.marks.append(
                Polygons(
                    np.array([[flat(shadow + step) for step in (0 * up, back, back + up, up)]]),
                    "exact",
                    np.array([0.3]),
                )
            )
            figure.marks.append(
                Line(*xy([flat(shadow + step) for step in (back, back + up, up)]), "exact", THICK)
            )
            figure.marks.append(
                Label(*flat(shadow + back / 2 + up), "90°", "exact", (-1, 1), bold=True, gap=0.2)
            )
        figure.marks += [
            Arrow(origin, y, "data", THICK, 1.1),
            Label(*y, "y", "data", (-1, 1), 1.2, True),
            Arrow(fitted, y, "text"),
            replace(
                along(*xy([fitted, y]), port, "r = y − Xw", "text", 0.35),
                side=(-1 if fitted[0] < foot[0] - 0.05 else 1, 0),
            )
            if math.dist(fitted, y) > 0.1
            else Label(*y, "r = y − Xw", side=(1, 0), bold=True),
            Arrow(origin, fitted, colour, THICK, 1.1),
            Label(
                *xy(0.8 * np.array(fitted) + 0.2 * np.array(origin)),
                "Xw*" if frame.fit is frame.exact else "Xw",
                colour,
                (0, -1),
                1.1,
                True,
            ),
            OffScreenMarker(*fitted, colour, "Xw"),
        ]
        noise = 1e-11 * unit * np.abs(problem.features.X).max() * np.sqrt(problem.n)
        figure.headline = Headline(
            f"Xᵀr = {as_tuple(seen.alignment * (np.abs(seen.alignment) > noise), 2, 2)}", "text"
        )
        notes = []
        if problem.settings.ridge:
            penalty_term = problem.settings.ridge * problem.penalised * frame.fit.weights[0]
            notes.append(
                tr("At w*, Xᵀr equals λ{matrix}w = {value}.").format(
                    matrix=penalty_tex(problem).strip("I"), value=as_tuple(penalty_term, 3)
                )
            )
        notes += [tr("Height drawn × {factor}.").format(factor=number(self._stretch))] * (self._stretch > 1)
        notes += [
            tr("The floor shows 2 of the {rank} dimensions of Xw.").format(rank=problem.features.rank)
        ] * (not seen.exact)
        figure.note = " ".join(notes)
        return figure

    def cursor(self, frame: Frame, pointer: Pointer) -> Qt.CursorShape:
        return Qt.CursorShape.OpenHandCursor

    def press(self, frame: Frame, pointer: Pointer) -> Drag:
        return self._camera.turning(pointer)
