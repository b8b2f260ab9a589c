"""J over two axes, as the surface and the bowl show it: where each weight vector lies, and how high."""

from abc import ABC, abstractmethod
from collections.abc import Hashable

import numpy as np

from gradlab.core.analyses.compression import Compression
from gradlab.core.analyses.rings import Shape, rings, round_levels
from gradlab.core.analyses.surface import Bounds, Plane, grid
from gradlab.core.arrays import Array, Indices
from gradlab.core.runs.record import Run
from gradlab.gui.plotting import ticks
from gradlab.gui.plotting.contours import contours
from gradlab.gui.plotting.figure import Option
from gradlab.gui.state.frame import Frame
from gradlab.gui.widgets.view import Menu, View, options_for
from gradlab.study.wording import weight_name
from gradlab.text.language import tr

_MOST_LISTED = 40


class Landscape(ABC):
    """`centre` is the place of w*, where there is one. Heights are J − J*, or without an optimum J."""

    centre: Array
    # Whether the contour under a place is the J of the weights drawn there.
    true_heights: bool
    scale: ticks.Scale
    # Whether a unit is as long across as it is up, so that angles are true.
    equal_scales = True

    def __init__(self, view: View, frame: Frame) -> None:
        self.view, self.frame, self.size = view, frame, int(np.prod(frame.problem.shape))
        self.floor = frame.solution.optimum.value if frame.solution.optimum else 0.0

    @property
    @abstractmethod
    def chart(self) -> Plane | Compression: ...

    @property
    @abstractmethod
    def labels(self) -> tuple[str, str]: ...

    @property
    @abstractmethod
    def note(self) -> str: ...

    @abstractmethod
    def places(self, run: Run, steps: Indices, weights: Array) -> Array:
        """Of a run's weights at some of its steps."""

    @abstractmethod
    def bounds(self) -> Bounds:
        """The start, the contours that close round w*, and the widest bounce, whatever η is now."""

    @abstractmethod
    def heights_at(self, across: Array, up: Array) -> Array: ...

    @abstractmethod
    def axes_of_bowl(self, excess: float) -> Shape | None:
        """None unless contours are rings about w*."""

    def place_at(self, run: Run, step: int) -> Array:
        step = min(step, run.steps)
        return np.asarray(self.places(run, np.array([step]), run.weights_at(step)[None])[0])

    @property
    def key(self) -> Hashable:
        model, chart = self.frame.scene.model, self.chart
        plane = (chart.kind, chart.indices) if isinstance(chart, Plane) else None
        return self.frame.subject, model.kind, model.loss, model.columns, self.size, plane

    def heights(self, bounds: Bounds, finest: int) -> Array:
        return self.view.remember(
            "heights", (self.chart, bounds, finest), lambda: self.heights_at(*grid(bounds, finest))
        )

    def holds_the_runs(self, bounds: Bounds) -> bool:
        """Return whether a frame can stay as it is, although `bounds()` now asks for another."""
        return False

    def relief(self, values: Array, least: float, most: float) -> tuple[Array, Array]:
        """Return the levels of the contours, and the shade of each of the heights, from 0 to 1."""
        depth = np.sqrt(np.clip((values - least) / (most - least), 0, 1))
        return round_levels(self.floor, least, most), np.where(np.isfinite(values), depth, 1.0)

    def contours(self, bounds: Bounds, values: Array, levels: Array) -> list[Array]:
        """The places on each contour, broken at NaN. `values` are the heights over the bounds."""
        shapes = [self.axes_of_bowl(level - self.floor) for level in levels]
        if all(shapes):
            return rings(self.centre, [shape for shape in shapes if shape], bounds)
        across, up = grid(bounds, len(values))
        values = np.where(np.isfinite(values), values, values[np.isfinite(values)].max(initial=0))
        # The square root of a bowl is nearly straight between the grid's nodes.
        return contours(across, up, np.sqrt(values), np.sqrt(np.maximum(levels - self.floor, 0)))

    def menu(self) -> Menu:
        if self.size <= 2 or not self.frame.problem.model.linear:
            return []
        frame, chart = self.frame, self.chart
        chosen = chart.indices if isinstance(chart, Plane) and chart.kind == "weights" else None
        return [options_for(frame, "display.plane"), *weight_menus(frame, chosen)]


def weight_menus(frame: Frame, chosen: tuple[int, int] | None) -> Menu:
    """The choice of a weight for each axis."""
    pair, size, menus = chosen or (0, 1), frame.run.final.size, list[Option | tuple[str, list[Option]]]()
    for axis, title in enumerate((tr("Weight across"), tr("Weight up"))):
        options = []
        for index in range(min(size, _MOST_LISTED)):
            other = pair[1 - axis] if pair[1 - axis] != index else pair[axis]
            edits = {"display.plane": "weights", "display.pair": (other, index) if axis else (index, other)}
            options.append(
                Option(weight_name(frame.problem, index), edits, bool(chosen) and index == pair[axis])
            )
        menus.append((title, options))
    return [menus] if size > 2 else []
