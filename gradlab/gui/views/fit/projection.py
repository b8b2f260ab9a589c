"""y, Xw and the residual as vectors over the plane of X's columns."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from PySide6.QtCore import Qt

from gradlab.core.analyses.gaussian_noise import residuals_of
from gradlab.core.analyses.projection import Projection, project
from gradlab.core.arrays import Array
from gradlab.gui.plotting import ticks
from gradlab.gui.plotting.annotations import Arrow, OffScreenMarker
from gradlab.gui.plotting.areas import Polygons
from gradlab.gui.plotting.dots import Dots
from gradlab.gui.plotting.figure import Axes, Figure, Headline, Key
from gradlab.gui.plotting.labels import Label, along
from gradlab.gui.plotting.lines import Line
from gradlab.gui.plotting.marks import THICK, THIN, Mark, xy
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.state.view_session import ViewSession
from gradlab.gui.views.shared.blackboard import as_tuple, penalty_tex
from gradlab.gui.views.shared.camera import Camera
from gradlab.gui.widgets.view import Drag, Pointer, View
from gradlab.study.wording import net_target_note, sentences
from gradlab.text.language import tr
from gradlab.text.numerals import number

# The residual is usually far shorter than y. Stretching the height keeps the right angle a right angle.
_LEAST_HEIGHT = 0.3
_PIVOT = np.array([0.55, 0, 0])
_FLOOR = np.array([(-0.15, -0.45, 0), (1.3, -0.45, 0), (1.3, 0.55, 0), (-0.15, 0.55, 0)])
_ORIGIN = np.zeros(3)


class _Perspective:
    """Places vectors on the card: y has about unit length, and its foot lies along the floor's first axis."""

    def __init__(self, camera: Camera, y: Array, stretch: float) -> None:
        self.camera = camera
        self.stretch = stretch
        unit = _length(y)
        # A tall picture is drawn smaller, so that it stays on the card.
        self.size = unit * max(1.0, y[2] * stretch / unit / 0.45)
        cos, sin = y[:2] / np.hypot(*y[:2]) if y[:2].any() else (1, 0)
        self.forward = np.array([cos, sin, 0])
        self._turn = np.array([self.forward, [-sin, cos, 0], [0, 0, stretch]]) / self.size

    def place(self, vector: Array) -> tuple[float, float]:
        x, y, _ = self.camera.project(self._turn @ vector - _PIVOT)
        return x, y


def _length(vector: Array) -> float:
    """Return a length that is safe to divide by."""
    return float(np.linalg.norm(vector)) or 1.0


def _foot(seen: Projection) -> Array:
    """Return the point of the floor that is straight under y."""
    return np.append(seen.y[:2], 0)


def _floor(space: _Perspective) -> list[Mark]:
    corners = space.camera.project(_FLOOR - _PIVOT)[:, :2]
    # The arrows end near the front, where the floor's name would seem to be theirs.
    back_edge = 0.85 * corners[3] + 0.15 * corners[2]
    return [
        Polygons(corners[None], "deep", strengths=np.array([0.4]), edge="contour"),
        Label(*xy(back_edge), tr("plane of all possible Xw"), "muted", side=(0, 1), gap=0.2),
    ]


def _columns(space: _Perspective, seen: Projection, terms: Sequence[str]) -> list[Mark]:
    """Return an arrow in the direction of each column of X."""
    foot = space.place(_foot(seen))
    marks: list[Mark] = []
    for column, term in zip(seen.columns, terms, strict=False):
        tip = space.place(0.55 * space.size * column / _length(column))
        name = tr("column of ones") if term == "1" else tr("column {name}").format(name=term)
        side = (0.6, np.sign(tip[1] - foot[1] - 0.03))
        marks += [
            Arrow(space.place(_ORIGIN), tip, "muted", width=THIN),
            Label(*tip, name, "muted", side=side, size=0.92),
        ]
    return marks


def _optimum(space: _Perspective, best: Projection, frame: Frame) -> list[Mark]:
    """Return the drop from y to the floor, and Xw*, which a penalty holds back from its foot."""
    foot = space.place(_foot(best))
    star = space.place(best.fitted)
    marks: list[Mark] = [
        Line(*xy([foot, space.place(best.y)]), "exact", width=THIN, dash="dash"),
        Dots(*star, "exact", shape="star", size=0.9),
    ]
    if frame.fit is not frame.exact:
        marks.append(Label(*star, "Xw*", "exact", side=(1, -1), bold=True, optional=True))
    if frame.problem.settings.ridge:
        marks += [Arrow(star, foot, "normal"), Label(*foot, tr("penalty"), "normal", side=(1, -1), size=0.92)]
    return marks


def _right_angle(space: _Perspective, seen: Projection) -> list[Mark]:
    """Return the sign of a right angle if the residual stands upright, and otherwise nothing."""
    foot = _foot(seen)
    upright = np.linalg.norm(seen.fitted - foot) < 0.02 * seen.y[2]
    if not upright or seen.angle is None:
        return []
    side = 0.085 * space.size
    back = -side * space.forward
    up = np.array([0, 0, side / space.stretch])
    corners = np.array([space.place(foot + step) for step in (_ORIGIN, back, back + up, up)])
    return [
        Polygons(corners[None], "exact", strengths=np.array([0.3])),
        Line(*xy(corners[1:]), "exact", width=THICK),
        Label(*space.place(foot + back / 2 + up), "90°", "exact", side=(-1, 1), bold=True, gap=0.2),
    ]


def _targets(space: _Perspective, seen: Projection) -> list[Mark]:
    y = space.place(seen.y)
    return [
        Arrow(space.place(_ORIGIN), y, "data", width=THICK, head=1.1),
        Label(*y, "y", "data", side=(-1, 1), size=1.2, bold=True),
    ]


def _residual_length(seen: Projection) -> str:
    return tr("length {value}").format(value=number(math.dist(seen.y, seen.fitted), 3))


def _residual(space: _Perspective, seen: Projection, port: Viewport, text: str, colour: str) -> list[Mark]:
    y = space.place(seen.y)
    fitted = space.place(seen.fitted)
    if math.dist(fitted, y) > 0.1:
        leans_right = fitted[0] < space.place(_foot(seen))[0] - 0.05
        name = along(*xy([fitted, y]), port, text, colour, at=0.35)
        # A leaning residual runs between other arrows, so its name goes on it.
        name = replace(name, side=(0 if leans_right else 1, 0))
    else:
        name = Label(*y, text, colour, side=(1, 0), bold=True)
    return [Arrow(y, fitted, colour), name]


def _predictions(space: _Perspective, seen: Projection, name: str, colour: str) -> list[Mark]:
    origin = space.place(_ORIGIN)
    fitted = space.place(seen.fitted)
    near_the_tip = 0.8 * np.array(fitted) + 0.2 * np.array(origin)
    return [
        Arrow(origin, fitted, colour, width=THICK, head=1.1),
        Label(*xy(near_the_tip), name, colour, side=(0, -1), size=1.1, bold=True),
        OffScreenMarker(*fitted, colour, "Xw"),
    ]


def _name_of_predictions(frame: Frame) -> str:
    return "Xw*" if frame.fit is frame.exact else "Xw"


def _entries(frame: Frame) -> list[Key]:
    """Return the numbers that each arrow stands for."""
    y = frame.problem.net_targets[0]
    r = residuals_of(frame.fit)
    return [
        Key(f"y = {as_tuple(y)}", "data"),
        Key(f"{_name_of_predictions(frame)} = {as_tuple(y + r)}", frame.fit_colour),
        Key(f"r = {as_tuple(r)}", "text"),
    ]


def _headline(seen: Projection, frame: Frame) -> Headline:
    """Return Xᵀr, with what is only rounding error shown as 0."""
    problem = frame.problem
    rounding = 1e-11 * _length(seen.y) * np.abs(problem.features.X).max() * np.sqrt(problem.n)
    alignment = np.where(np.abs(seen.alignment) <= rounding, 0, seen.alignment)
    return Headline(f"Xᵀr = {as_tuple(alignment, 2, 2)}", "text")


class ProjectionView(View):
    def __init__(self, session: ViewSession) -> None:
        super().__init__(session)
        self._camera = Camera(session, "projection", -0.12, 0.42)
        self._stretch = 1.0

    def axes(self, frame: Frame) -> Axes:
        return Axes(
            "", "", lambda: (-0.85, 0.85, -0.27, 0.52), None, ticks.bare, ticks.bare, equal=True, grid=False
        )

    def draw(self, frame: Frame, port: Viewport) -> Figure:
        assert frame.exact
        seen = project(frame.problem, frame.fit)
        best = project(frame.problem, frame.exact)
        if not frame.dragging:
            unit = _length(seen.y)
            self._stretch = float(np.clip(np.ceil(_LEAST_HEIGHT * unit / (seen.y[2] or unit)), 1, 50))
        space = _Perspective(self._camera, seen.y, self._stretch)
        hidden = frame.layers.hide
        with_values = frame.problem.n == 3 and frame.layers.draws("residual-values", usual=False)
        marks = [
            *_floor(space),
            *([] if "column-arrows" in hidden else _columns(space, seen, frame.problem.features.terms)),
            *([] if "optimum" in hidden else _optimum(space, best, frame)),
            *_right_angle(space, seen),
            *_targets(space, seen),
            *_residual(space, seen, port, _residual_length(seen) if with_values else "r = Xw − y", "text"),
            *_predictions(space, seen, _name_of_predictions(frame), frame.fit_colour),
        ]
        if with_values and frame.fit is frame.exact and frame.layers.draws("iterate", usual=False):
            # Another line's residual shows that the upright one is the shorter.
            other = project(frame.problem, frame.iterate)
            marks += _residual(space, other, port, _residual_length(other), "ghost0")
            marks += _predictions(space, other, "Xw", "iterate")
        figure = Figure(marks, headline=_headline(seen, frame), note=self._note(seen, frame))
        if with_values:
            figure.legend += _entries(frame)
        return figure

    def _note(self, seen: Projection, frame: Frame) -> str:
        problem = frame.problem
        assert frame.exact
        notes = [net_target_note(problem)]
        if problem.settings.ridge:
            penalty_term = -problem.settings.ridge * problem.penalised * frame.exact.weights[0]
            note = tr("At w*, Xᵀr equals −λ{matrix}w = {value}.")
            notes.append(note.format(matrix=penalty_tex(problem).strip("I"), value=as_tuple(penalty_term, 3)))
        if self._stretch > 1:
            notes.append(tr("Height drawn × {factor}.").format(factor=number(self._stretch)))
        if not seen.exact:
            notes.append(
                tr("The floor shows 2 of the {rank} dimensions of Xw.").format(rank=problem.features.rank)
            )
        return sentences(*notes)

    def cursor(self, frame: Frame, pointer: Pointer) -> Qt.CursorShape:
        return Qt.CursorShape.OpenHandCursor

    def press(self, frame: Frame, pointer: Pointer) -> Drag:
        return self._camera.turning(pointer)
