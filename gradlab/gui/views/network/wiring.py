"""Where a network's units and edges go on a card, in pixels from the bottom left."""

from collections.abc import Sequence

import numpy as np

from gradlab.core.arrays import Array
from gradlab.gui.plotting.areas import Rectangles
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

    Layer 0 is the inputs. `halves` is half a unit's height, and `reaches` half its layer's width.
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
        self.shifts: list[Array] = [np.zeros(size) for size in self.sizes]
        self._pitches, self._em = pitches, em
        layers = self.fit.network.layers(np.nan_to_num(self.fit.weights))
        self.weights = [W[:, 1 : 1 + size] for W, size in zip(layers, self.sizes, strict=False)]

    def stagger(self) -> None:
        """Sets a crowded hidden layer in two columns, where its units can be nearly twice as large."""
        for layer in range(1, len(self.sizes) - 1):
            half = min(0.84 * self._pitches[layer], 0.13 * (self.x[1] - self.x[0]))
            if self.halves[layer] < min(1.5 * self._em, 0.8 * half):
                self.halves[layer], self.reaches[layer] = half, 2.35 * half
                self.shifts[layer] = 1.1 * half * np.resize([-1.0, 1.0], self.sizes[layer])
                middle = self.y[layer].mean()
                self.y[layer] = middle + (self.y[layer] - middle) * (1 - 0.7 / self.sizes[layer])
                self.halves[layer] *= 1 - 0.7 / self.sizes[layer]

    def band(self, layer: int) -> list[Mark]:
        """It holds a staggered layer together, with a stub from the ends of the edges to each unit."""
        x, y, reach = self.x[layer], self.y[layer], self.reaches[layer]
        tall = 1.15 * self.halves[layer]
        return [
            Rectangles(x - reach, y[-1] - tall, x + reach, y[0] + tall, "track"),
            Segments(np.full_like(y, x - reach), y, np.full_like(y, x + reach), y, "muted", HAIR),
        ]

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
                marks.append(Segments(x0, y0, x1, y1, "track", THIN))
            for grade, (width, ink) in enumerate(((HAIR, 0.45), (THIN, 0.7), (THICK, 0.9)), 1):
                for colour, sign in (("data", -1), ("iterate", 1)):
                    own = (grades == grade) & (np.sign(flat) == sign)
                    x0, y0, x1, y1 = (end[own] for end in ends)
                    marks.append(
                        Segments(
                            x0, y0, x1, y1, colour, width, ink * strength, coarse=flat.size > 64 or grade == 1
                        )
                    )
        return marks

    def unit_under(self, pointer: Pointer) -> tuple[int, int] | None:
        for layer, half in enumerate(self.halves):
            gaps = np.maximum(
                np.abs(pointer.x - self.x[layer] - self.shifts[layer]), np.abs(pointer.y - self.y[layer])
            )
            if gaps.min(initial=np.inf) <= 1.1 * half:
                return layer, int(gaps.argmin())
        return None

    def edge_under(self, pointer: Pointer, reach: float) -> tuple[int, int, int] | None:
        """Its layer, the unit at its head and that at its tail."""
        layer = int(np.searchsorted(self.x, pointer.x))
        if not 0 < layer < len(self.x) or not self.weights[layer - 1].size:
            return None
        x0, y0, x1, y1 = self.ends(layer)
        gaps = np.abs(y0 + (y1 - y0) * (pointer.x - x0) / (x1 - x0) - pointer.y)
        return (layer, *divmod(int(gaps.argmin()), self.sizes[layer - 1])) if gaps.min() < reach else None

    def names(self, frame: Frame) -> list[Mark]:
        """Of the inputs, and of the outputs if there are several."""
        problem, marks = frame.problem, list[Mark]()
        for y, name in zip(self.y[0], problem.features.terms[1:], strict=False):
            marks.append(
                Label(self.x[0] - self.halves[0], y, name[:6], "text", (-1, 0), gap=0.1, optional=True)
            )
        for y, k in zip(self.y[-1], problem.classes if problem.outputs > 1 else [], strict=False):
            marks.append(
                Label(
                    self.x[-1] + self.halves[-1],
                    y,
                    frame.data.classes[k][:6],
                    f"class{k}",
                    (1, 0),
                    gap=0.1,
                    optional=True,
                )
            )
        return marks
