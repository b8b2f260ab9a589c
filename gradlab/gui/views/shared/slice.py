"""The data's own space, cut down to the one or two features that a plot can show."""

from functools import cached_property

import contourpy
import numpy as np
from numpy.typing import ArrayLike

from gradlab.core.analyses.surface import Bounds
from gradlab.core.arrays import Array, Indices
from gradlab.core.data.dataset import Dataset, Role
from gradlab.core.data.generators import truth_of
from gradlab.gui.plotting.annotations import OffScreenMarker
from gradlab.gui.plotting.figure import Axes, Key, Option, span
from gradlab.gui.plotting.marks import CLASS_SHAPES, MEDIUM, Dots, Line, Mark
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.widgets.view import Menu
from gradlab.text.language import tr
from gradlab.text.numerals import number

_CURVE_SAMPLES = 320
_MOST_HELD_NAMED = 3
_ROLE_STYLES = {Role.TRAINING: "solid", Role.VALIDATION: "faint", Role.TEST: "dotted"}
_ROLE_MARKERS = {
    Role.TRAINING: ("data", "o"),
    Role.VALIDATION: ("validation", "t1"),
    Role.TEST: ("test", "s"),
}


def dot_size(points: int) -> float:
    return 0.85 if points <= 150 else 0.62 if points <= 800 else 0.42


def class_dots(x: Array, y: Array, classes: Array, size: float, style: str = "solid") -> list[Mark]:
    """The true class, by shape and by colour."""
    present = np.flatnonzero(np.bincount(classes.astype(int)))
    return [
        Dots(x[classes == k], y[classes == k], f"class{k}", CLASS_SHAPES[k], size, style) for k in present
    ]


def class_keys(frame: Frame) -> list[Key]:
    return [Key(name[:20], f"class{k}", shape=CLASS_SHAPES[k]) for k, name in enumerate(frame.data.classes)]


def selection_ring(x: ArrayLike, y: ArrayLike) -> Mark:
    return Dots(x, y, "text", size=1.6, style="ring")


def contour(across: Array, up: Array, heights: Array, levels: ArrayLike) -> tuple[Array, Array]:
    """x and y of the level lines, broken by NaN."""
    tracer = contourpy.contour_generator(across, up.ravel(), heights, line_type="ChunkCombinedNan")
    pieces = [lines[0][0] for lines in tracer.multi_lines(levels) if lines[0][0] is not None]
    joined = np.vstack(
        [part for piece in pieces for part in (piece, np.full((1, 2), np.nan))] or [np.zeros((0, 2))]
    )
    return joined[:, 0], joined[:, 1]


def boundaries(across: Array, up: Array, class_scores: Array) -> tuple[Array, Array]:
    """Where the winning class changes. Each stretch comes once, or its dashes would fill each other in."""
    traces = []
    for k in range(len(class_scores) - 1):
        rivals = np.delete(class_scores, k, 0)
        x, y = contour(across, up, class_scores[k] - rivals.max(0), [0.0])
        if k:
            cells = (
                np.searchsorted(axis.ravel()[:-1], np.nan_to_num(at)) for axis, at in ((up, y), (across, x))
            )
            x = np.where(rivals.argmax(0)[tuple(cells)] >= k, x, np.nan)
        traces.append((x, y))
    return np.concatenate([x for x, _ in traces]), np.concatenate([y for _, y in traces])


class Slice:
    """Regression shows y against one feature. Classes show a map of two, or probability against one.

    The other features are held at their training means, or at the selected point's values.
    """

    def __init__(self, frame: Frame, newer: Dataset | None = None) -> None:
        self.frame, self.data = frame, frame.data if newer is None else newer
        self.shown = frame.scene.shown_features
        self.is_map = len(self.shown) > 1

    @cached_property
    def held(self) -> Array:
        if self.frame.selected is not None:
            return np.asarray(self.data.x[self.frame.selected])
        rows = self.data.training
        return np.asarray(self.data.x[rows].mean(0)) if len(rows) else np.zeros(len(self.data.features))

    @property
    def held_note(self) -> str:
        hidden = [j for j in range(len(self.data.features)) if j not in self.shown]
        values = [
            f"{self.data.features[j][:24]} = {number(self.held[j], 3)}" for j in hidden[:_MOST_HELD_NAMED]
        ]
        own = self.frame.selected is not None
        note = tr("Held at the selected point: {values}.") if own else tr("Held at the mean: {values}.")
        return note.format(values=", ".join(values + ["…"] * (len(hidden) > len(values)))) if hidden else ""

    @cached_property
    def pair(self) -> list[int] | None:
        """The classes at heights 0 and 1, if there are just two to show."""
        if self.frame.solved and len(self.frame.problem.classes) == 2:
            return [int(k) for k in self.frame.problem.classes]
        return [0, 1] if len(self.data.classes) <= 2 else None

    def places(self, rows: Indices | int) -> tuple[Array, Array]:
        x, y = self.data.x[rows, self.shown[0]], self.data.y[rows]
        if self.is_map:
            return x, self.data.x[rows, self.shown[1]]
        if not self.data.classes:
            return x, y
        return x, (np.asarray(y == self.pair[1], float) if self.pair else -0.09 * (y + 1))

    def inputs(self, across: ArrayLike, up: ArrayLike = 0.0) -> Array:
        """Whole rows of features for places on the plot."""
        places = np.broadcast_arrays(np.atleast_1d(across), up)
        x = np.tile(self.held, (places[0].size, 1))
        for feature, values in zip(self.shown, places, strict=False):
            x[:, feature] = values.ravel()
        return x

    @property
    def visible_rows(self) -> Indices:
        return np.flatnonzero((self.data.roles != Role.TEST) | self.frame.scene.test.revealed)

    def axes(self, include: ArrayLike = ()) -> Axes:
        """`include` are heights to take in if they are not far off."""
        data, names = self.data, [self.data.features[j] for j in self.shown]
        probability = tr("probability")
        if data.classes and self.pair and len(data.classes) > 1:
            probability = f"P({data.target} = {data.classes[self.pair[1]]})"
        upright = names[1] if self.is_map else probability if data.classes else data.target
        key = bool(data.classes), data.features, tuple(self.shown), self.is_map or self.pair is None
        # Points clicked onto a cleared canvas stay where they were clicked.
        by_hand = not (data.recipe or data.title)
        return Axes(
            names[0],
            upright,
            lambda: self._bounds(np.asarray(include)),
            key,
            subject=None if by_hand else self.frame.subject,
            suffices=lambda bounds: by_hand and self._within(bounds),
        )

    def _within(self, bounds: Bounds) -> bool:
        x, y = self.places(self.visible_rows)
        return bool(np.all((bounds[0] <= x) & (x <= bounds[1]) & (bounds[2] <= y) & (y <= bounds[3])))

    def _bounds(self, include: Array) -> Bounds:
        x, y = self.places(self.visible_rows)
        if not len(x):
            x, y = (
                (np.array([-3.0, 3.0]),) * 2
                if self.data.classes
                else (np.array([0.0, 1.0]), np.array([0.0, 5.0]))
            )
        if self.data.classes and not self.is_map:
            return *span(x), (-0.12 if self.pair else -0.09 * (len(self.data.classes) + 1)), 1.12
        near = np.abs(include - (y.max() + y.min()) / 2) < 1.2 * np.ptp(y)
        return *span(x, 0.06), *span(np.append(y, include[near]), 0.06)

    def samples(self, port: Viewport, straight: bool = False) -> Array:
        return np.linspace(port.bounds[0], port.bounds[1], 2 if straight else _CURVE_SAMPLES)

    @staticmethod
    def curve(
        x: Array,
        y: Array,
        port: Viewport,
        colour: str,
        width: float = MEDIUM,
        dash: str = "",
        strength: float = 1.0,
    ) -> Line:
        """Held within reach of the view, so that even a diverged curve crosses it where it should."""
        reach = (port.bounds[3] - port.bounds[2]) * (1e9 if len(x) == 2 else 1e3)
        if len(x) == 2 and np.abs(y).max() > reach + abs(port.bounds[2]):
            y = y * (reach / np.abs(y).max())
        return Line(
            x, np.clip(y, port.bounds[2] - reach, port.bounds[3] + reach), colour, width, dash, strength
        )

    def truth(self, port: Viewport) -> tuple[list[Mark], list[Key]]:
        function = truth_of(self.data)
        if not (function and self.frame.scene.display.truth):
            return [], []
        x = self.samples(port)
        return [self.curve(x, function(x), port, "truth", 0.13, "dot")], [
            Key(tr("true function"), "truth", "dot", 0.13)
        ]

    def points(self) -> tuple[list[Mark], list[Key]]:
        marks: list[Mark] = []
        keys = class_keys(self.frame)
        names = {Role.TRAINING: tr("training"), Role.VALIDATION: tr("validation"), Role.TEST: tr("test")}
        for role in reversed(Role):
            rows, style = self.data.rows(role), _ROLE_STYLES[role]
            if not len(rows) or (role == Role.TEST and not self.frame.scene.test.revealed):
                continue
            x, y = self.places(rows)
            size = dot_size(len(rows)) * (1 if role == Role.TRAINING else 0.75)
            colour, shape = ("muted", "o") if self.data.classes else _ROLE_MARKERS[role]
            marks += (
                class_dots(x, y, self.data.y[rows], size, style)
                if self.data.classes
                else [Dots(x, y, colour, shape, size, style)]
            )
            if self.data.roles.any() and (role or not self.data.classes):
                keys.insert(len(self.data.classes), Key(names[role], colour, shape=shape, style=style))
        return marks, keys

    def strays(self, port: Viewport) -> list[Mark]:
        """Markers for a few of the training points that are out of view."""
        x, y = self.places(self.data.training)
        outside = np.flatnonzero(~port.holds(*port.pixels(x, y), margin=1))
        return [OffScreenMarker(x[k], y[k], "data") for k in outside[:: 1 + len(outside) // 6]]

    def menu(self) -> Menu:
        if len(self.data.features) < 2:
            return []
        titles, group = (
            (tr("Horizontal axis"), tr("Vertical axis")),
            list[Option | tuple[str, list[Option]]](),
        )
        for axis, feature in enumerate(self.shown):
            options = []
            for j, name in enumerate(self.data.features):
                other = self.shown[-1 - axis] if self.shown[-1 - axis] != j else feature
                options.append(
                    Option(name, {"display.features": (other, j) if axis else (j, other)}, j == feature)
                )
            group.append((titles[axis], options))
        return [group]
