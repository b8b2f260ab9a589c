"""The data's own space, cut down to the one or two features that a plot can show."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from gradlab.core.analyses.surface import Bounds
from gradlab.core.arrays import Array, Indices
from gradlab.core.caching import cached_property
from gradlab.core.data.dataset import Dataset, Role
from gradlab.core.fit import Fit
from gradlab.gui.plotting import ticks
from gradlab.gui.plotting.figure import Axes, span
from gradlab.gui.plotting.lines import Line
from gradlab.gui.plotting.marks import MEDIUM
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.views.shared.variables import scale_of, shown_value
from gradlab.text.language import tr

_CURVE_SAMPLES = 320
# Each degree can add a turn to the curve, and a turn needs this many samples.
_SAMPLES_A_TURN = 6
_MOST_HELD_NAMED = 3
# The width of a level's strip of points, and the height of its row among probabilities.
STRIP, _LANE = 0.6, 0.045
_GOLDEN = (5**0.5 - 1) / 2
_PROBABILITIES = ticks.within(0, 1)


def _with_those_near(y: Array, heights: Array) -> Array:
    """Returns the points' y with those `heights` that a frame can take in without squashing the points."""
    near = np.abs(heights - (y.max() + y.min()) / 2) < 1.2 * np.ptp(y)
    return np.append(y, heights[near])


class Slice:
    """Regression shows y against one variable. Classes show a map of two, or probability against one.

    A category may colour the points. The other variables are held: numbers at their training means and
    categories at their commonest level, or for classes at the selected point's values.
    """

    def __init__(self, frame: Frame, newer: Dataset | None = None, coloured: bool = True) -> None:
        self.frame, self.data = frame, frame.data if newer is None else newer
        self.shown = frame.scene.shown_variables
        self.colouring = frame.scene.colouring if coloured else None
        self.is_map = len(self.shown) > 1
        self.hidden = [v for v in frame.data.variables if v not in (*self.shown, self.colouring)]

    @property
    def _follows_selection(self) -> bool:
        return bool(self.data.classes) and self.frame.selected is not None

    @cached_property
    def held(self) -> Array:
        if self._follows_selection:
            return np.asarray(self.data.x[self.frame.selected])
        return self.data.typical_row()

    @property
    def adjuster(self) -> Fit | None:
        """The fit by which y is moved to what it would be at the held values. Points stay put in descent."""
        adjusts = self.hidden and not self.data.classes and self.frame.solved
        return self._adjusting_fit() if adjusts else None

    def _adjusting_fit(self) -> Fit | None:
        return self.frame.solution.best

    def _adjusted_note(self) -> str:
        return tr("Points adjusted by the exact solution to {values}.")

    def shifts(self, rows: Indices | int) -> Array:
        """What the hidden variables add to each point's y."""
        if not self.adjuster:
            return np.zeros(np.shape(rows))
        own = np.atleast_2d(self.data.x[rows])
        alike = own.copy()
        for variable in self.hidden:
            alike[:, variable.columns] = self.held[variable.columns]
        shifts = self.adjuster.scores_at(own) - self.adjuster.scores_at(alike)
        shifts = np.where(self.frame.data.has_training_levels(own), shifts, 0)
        return np.nan_to_num(shifts).clip(-1e140, 1e140).reshape(np.shape(rows))

    @property
    def held_note(self) -> str:
        if not self.hidden:
            return ""
        most = _MOST_HELD_NAMED + (len(self.hidden) == _MOST_HELD_NAMED + 1)
        named = [f"{v.name[:24]} = {shown_value(v, float(v.numbers(self.held)))}" for v in self.hidden[:most]]
        if self.adjuster:
            note = self._adjusted_note()
        elif self._follows_selection:
            note = tr("Held at the selected point: {values}.")
        elif any(variable.levels for variable in self.hidden):
            note = tr("Held at typical values: {values}.")
        else:
            note = tr("Held at the mean: {values}.")
        if self.is_map:
            note += " " + tr(
                "The boundaries are drawn for those values, so they need not separate these points."
            )
        elif not self.adjuster:
            note += " " + tr(
                "Each point has other values, so its distance from the curve is not its residual."
            )
        values, more = ", ".join(named), len(self.hidden) - len(named)
        return note.format(
            values=tr("{values} and {more} more").format(values=values, more=more) if more else values
        )

    @cached_property
    def pair(self) -> list[int] | None:
        """The classes at heights 0 and 1, if there are just two to show."""
        if self.frame.solved and len(self.frame.problem.classes) == 2:
            return [int(k) for k in self.frame.problem.classes]
        return [0, 1] if len(self.data.classes) <= 2 else None

    def across(self, rows: Indices | int) -> Array:
        """Return the places of these points along the horizontal axis."""
        x = self.shown[0].numbers(self.data.x[rows])
        if self.shown[0].levels:
            # Spread sideways, or the points of a level would hide each other.
            x = x + STRIP * (np.asarray(rows) * _GOLDEN % 1 - 0.5)
        return x

    def places(self, rows: Indices | int) -> tuple[Array, Array]:
        x, y = self.across(rows), self.data.y[rows]
        if self.is_map:
            return x, self.shown[1].numbers(self.data.x[rows])
        if not self.data.classes:
            return x, y - self.shifts(rows)
        if not self.pair:
            return x, -0.09 * (y + 1)
        y = np.asarray(y == self.pair[1], float)
        if self.colouring:
            # Each level has a row of its own, just outside 0 and 1.
            y = y + (2 * y - 1) * _LANE * self.colouring.numbers(self.data.x[rows])
        return x, y

    def inputs(self, across: ArrayLike, up: ArrayLike = 0.0, level: int | None = None) -> Array:
        """Whole rows of features for places on the plot. `level` is of the category in colour."""
        places = np.broadcast_arrays(np.atleast_1d(across), up)
        x = np.tile(self.held, (places[0].size, 1))
        for variable, values in zip(self.shown, places, strict=False):
            variable.put(x, values.ravel())
        if self.colouring and level is not None:
            self.colouring.put(x, level)
        return x

    @property
    def levels(self) -> Sequence[int | None]:
        """One for each curve. A level with no training point has none."""
        if not self.colouring:
            return [None]
        unseen = self.frame.data.unseen_levels.get(self.colouring, []) if self.frame.solved else []
        return [level for level in range(len(self.colouring.levels)) if level not in unseen]

    @property
    def visible_rows(self) -> Indices:
        return np.flatnonzero((self.data.roles != Role.TEST) | self.frame.scene.test.revealed)

    def axes(self, include: ArrayLike = ()) -> Axes:
        """`include` are heights to take in if they are not far off."""
        data, names = self.data, [variable.name for variable in self.shown]
        probability = tr("probability")
        if data.classes and self.pair and len(data.classes) > 1:
            probability = f"P({data.target} = {data.classes[self.pair[1]]})"
        # A least-squares line leaves the range from 0 to 1, so its height is no probability.
        of_probabilities = data.classes and not self.frame.layers.draws("least-squares", usual=False)
        upright = names[1] if self.is_map else probability if of_probabilities else data.target
        upright = tr("{name}, adjusted").format(name=upright) if self.adjuster else upright
        key = (
            bool(data.classes),
            data.features,
            (*self.shown, self.colouring),
            self.is_map or self.pair is None,
        )
        # Points clicked onto a cleared canvas stay where they were clicked.
        by_hand = not (data.recipe or data.title)
        return Axes(
            names[0],
            upright,
            lambda: self._bounds(np.asarray(include)),
            key,
            scale_of(self.shown[0]),
            scale_of(self.shown[1]) if self.is_map else _PROBABILITIES if data.classes else ticks.linear,
            subject=None if by_hand else self.frame.subject,
            suffices=lambda bounds: by_hand and self._within(bounds, np.asarray(include)),
            # The bare name would say that these are the table's own values.
            shorter_y_labels=[tr("{name}, adjusted").format(name="y")] if self.adjuster else [],
        )

    def _within(self, bounds: Bounds, include: Array) -> bool:
        x, y = self.places(self.visible_rows)
        y = _with_those_near(y, include) if len(y) else y
        left, right, bottom, top = bounds
        return bool(np.all((left <= x) & (x <= right)) and np.all((bottom <= y) & (y <= top)))

    def _bounds(self, include: Array) -> Bounds:
        x, y = self.places(self.visible_rows)
        if not len(x):
            x, y = (
                (np.array([-3.0, 3.0]),) * 2
                if self.data.classes
                else (np.array([0.0, 1.0]), np.array([0.0, 5.0]))
            )
        strips = (-0.5, len(self.shown[0].levels) - 0.5) if self.shown[0].levels else None
        if self.data.classes and not self.is_map:
            edge = 0.12 + _LANE * (len(self.colouring.levels) - 1 if self.colouring else 0)
            return (
                *(strips or span(x)),
                (-edge if self.pair else -0.09 * (len(self.data.classes) + 1)),
                1 + edge,
            )
        return *(strips or span(x, 0.06)), *span(_with_those_near(y, include), 0.06)

    def samples(self, port: Viewport, straight: bool = False) -> Array:
        if levels := self.shown[0].levels:
            # A bar across each strip. Every third place is a break between bars.
            seen = np.delete(np.arange(len(levels)), self.frame.data.unseen_levels.get(self.shown[0], []))
            return np.add.outer(seen if len(seen) else [0], [-0.6 * STRIP, 0.6 * STRIP, 0]).ravel()
        curved = max(_CURVE_SAMPLES, _SAMPLES_A_TURN * self.frame.scene.model.degree)
        return np.linspace(port.bounds[0], port.bounds[1], 2 if straight else curved)

    def curve(
        self,
        x: Array,
        y: Array,
        port: Viewport,
        colour: str,
        width: float = MEDIUM,
        dash: str = "",
        strength: float = 1.0,
    ) -> Line:
        """Held within reach of the view, so that even a diverged curve crosses it where it should."""
        if self.shown[0].levels:
            y = np.where(np.arange(len(y)) % 3 == 2, np.nan, y)
        reach = (port.bounds[3] - port.bounds[2]) * (1e9 if len(x) == 2 else 1e3)
        if len(x) == 2 and np.abs(y).max() > reach + abs(port.bounds[2]):
            y = y * (reach / np.abs(y).max())
        return Line(
            x, np.clip(y, port.bounds[2] - reach, port.bounds[3] + reach), colour, width, dash, strength
        )
