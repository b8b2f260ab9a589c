"""Where a network's units and edges go on a card, in pixels from the bottom left."""

from collections.abc import Sequence

import numpy as np

from gradlab.core.analyses.surface import Bounds
from gradlab.core.arrays import Array
from gradlab.gui.plotting.labels import Label
from gradlab.gui.plotting.lines import Segments
from gradlab.gui.plotting.marks import HAIR, THICK, THIN, Mark
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.views.network.on_the_data import network_fit
from gradlab.gui.widgets.view import Pointer

# More inputs than this are drawn as the first few, with the rest left out.
_MOST_INPUTS = 12


class Wiring:
    """`above`, `below` and `aside` are the ems kept free, and `most_apart` limits those between units.

    Layer 0 is the inputs. `halves` is half a unit's height, and `reaches` half its width.
    """

    def __init__(
        self, frame: Frame, port: Viewport, above: float, below: float, aside: float, most_apart: float = 7
    ) -> None:
        self.fit, em = network_fit(frame), frame.theme.em
        inputs, *rest = self.fit.network.sizes
        self.sizes, self.left_out = [min(inputs, _MOST_INPUTS), *rest], max(inputs - _MOST_INPUTS, 0)
        height, middle = max(port.height - (above + below) * em, em), (port.height + (below - above) * em) / 2
        self.x = np.linspace(aside * em, port.width - aside * em, len(self.sizes))
        pitches = [min(height / max(size, 1), most_apart * em) for size in self.sizes]
        self.halves = [
            min(0.44 * pitch, 0.22 * (self.x[1] - self.x[0]), 0.42 * aside * em) for pitch in pitches
        ]
        self.y: list[Array] = [
            middle + pitch * ((size - 1) / 2 - np.arange(size))
            for size, pitch in zip(self.sizes, pitches, strict=True)
        ]
        self.reaches = list(self.halves)
        self._em = em
        layers = self.fit.network.layers(np.nan_to_num(self.fit.weights))
        self.weights = [W[:, 1 : 1 + size] for W, size in zip(layers, self.sizes, strict=False)]

    def make_room(self, left: float, right: float, width: float) -> None:
        """For names of these widths in pixels. Small units are widened, as far as the room allows."""
        ends = self.halves[0] + left, width - self.halves[-1] - right
        self.x = np.linspace(max(self.x[0], ends[0]), min(self.x[-1], ends[1]), len(self.sizes))
        widest = min(2.2 * self._em, 0.2 * (self.x[1] - self.x[0]))
        self.reaches[1:-1] = [max(half, min(2.4 * half, widest)) for half in self.halves[1:-1]]

    def box(self, layer: int, unit: int) -> Bounds:
        """Returns the left, right, bottom and top of a unit."""
        x = self.x[layer]
        y = self.y[layer][unit]
        return (
            x - self.reaches[layer],
            x + self.reaches[layer],
            y - self.halves[layer],
            y + self.halves[layer],
        )

    def ends(self, layer: int) -> tuple[Array, Array, Array, Array]:
        """Of the edges into a layer, in the order of its weights."""
        head, tail = np.meshgrid(self.y[layer], self.y[layer - 1], indexing="ij")
        x0, x1 = self.x[layer - 1] + self.reaches[layer - 1], self.x[layer] - self.reaches[layer]
        return np.full(tail.size, x0), tail.ravel(), np.full(tail.size, x1), head.ravel()

    def edges(self, strength: float = 1.0, only: Sequence[int] | None = None) -> list[Mark]:
        """Three thicknesses for each sign, against the largest weight of the layer or 1.

        A weight of 0 is grey.
        """
        marks: list[Mark] = []
        for layer in range(1, len(self.sizes)) if only is None else only:
            ends, flat = self.ends(layer), self.weights[layer - 1].ravel()
            grades = np.digitize(np.abs(flat) / max(np.abs(flat).max(initial=0), 1), [1e-12, 0.25, 0.6])
            if not grades.all():
                x0, y0, x1, y1 = (end[grades == 0] for end in ends)
                marks.append(Segments(x0, y0, x1, y1, "track", width=THIN))
            for grade, (width, ink) in enumerate(((HAIR, 0.45), (THIN, 0.7), (THICK, 0.9)), 1):
                for colour, sign in (("data", -1), ("iterate", 1)):
                    own = (grades == grade) & (np.sign(flat) == sign)
                    x0, y0, x1, y1 = (end[own] for end in ends)
                    marks.append(
                        Segments(
                            x0,
                            y0,
                            x1,
                            y1,
                            colour,
                            width=width,
                            strength=ink * strength,
                            coarse=flat.size > 64 or grade == 1,
                        )
                    )
        return marks

    def unit_under(self, pointer: Pointer) -> tuple[int, int] | None:
        for layer, (x, ys, half, reach) in enumerate(
            zip(self.x, self.y, self.halves, self.reaches, strict=True)
        ):
            if len(ys) and abs(pointer.x - x) <= reach and np.abs(pointer.y - ys).min() <= 1.1 * half:
                return layer, int(np.abs(pointer.y - ys).argmin())
        return None

    def bias_knobs(self, layer: int) -> tuple[Array, Array]:
        """Returns the x and y of the knob for each unit's bias, which is on the unit's top right corner."""
        y = self.y[layer] + self.halves[layer]
        return np.full(len(y), self.x[layer] + self.reaches[layer]), y

    def weight_under(self, pointer: Pointer) -> int | None:
        """Returns the index of the weight whose edge, or of the bias whose knob, is under the pointer."""
        network = self.fit.network
        reach = 0.5 * self._em
        for layer in range(1, len(self.sizes)):
            unit = pointer.nearest(*self.bias_knobs(layer), reach)
            if unit is not None:
                return network.index_of(layer, unit + 1, 0)
        if self.unit_under(pointer) or not (edge := self.edge_under(pointer, reach)):
            return None
        layer, head, tail = edge
        return network.index_of(layer, head + 1, tail + 1)

    def edge_under(self, pointer: Pointer, reach: float) -> tuple[int, int, int] | None:
        """Its layer, the unit at its head and that at its tail."""
        layer = int(np.searchsorted(self.x, pointer.x))
        if not 0 < layer < len(self.x) or not self.weights[layer - 1].size:
            return None
        x0, y0, x1, y1 = self.ends(layer)
        gaps = np.abs(y0 + (y1 - y0) * (pointer.x - x0) / (x1 - x0) - pointer.y)
        return (layer, *divmod(int(gaps.argmin()), self.sizes[layer - 1])) if gaps.min() < reach else None

    def names(self, frame: Frame, port: Viewport) -> list[Mark]:
        marks, (inputs, outputs) = list[Mark](), end_names(frame, port)
        for y, name in zip(self.y[0], inputs, strict=False):
            marks.append(
                Label(self.x[0] - self.reaches[0], y, name, "text", side=(-1, 0), gap=0.1, optional=True)
            )
        for y, name, k in zip(self.y[-1], outputs, frame.problem.classes, strict=False):
            marks.append(
                Label(
                    self.x[-1] + self.reaches[-1], y, name, f"class{k}", side=(1, 0), gap=0.1, optional=True
                )
            )
        return marks


def end_names(frame: Frame, port: Viewport) -> tuple[list[str], list[str]]:
    """Of the inputs, and of the outputs if there are several. A long one keeps both its ends."""
    problem, half = frame.problem, max(int(port.width / frame.theme.em / 5), 3)

    def short(name: str) -> str:
        return name if len(name) <= 2 * half + 1 else f"{name[:half]}…{name[-half:]}"

    outputs = [frame.data.classes[k] for k in problem.classes] if problem.outputs > 1 else []
    return [*map(short, problem.features.terms[1 : 1 + _MOST_INPUTS])], [*map(short, outputs)]
