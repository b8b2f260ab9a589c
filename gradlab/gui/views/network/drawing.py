"""The network, with each unit as a small picture of what it computes over the data plot's axes."""

from dataclasses import dataclass
from math import isqrt

import numpy as np
from PySide6.QtCore import Qt

from gradlab.core.analyses.surface import Bounds, grid
from gradlab.core.arrays import Array
from gradlab.core.limits import MAX_LAYERS, MAX_UNITS
from gradlab.gui.plotting.areas import Rectangles, Tile, blend
from gradlab.gui.plotting.contours import joined
from gradlab.gui.plotting.dots import Dots
from gradlab.gui.plotting.figure import Figure, Key, Option, Probe
from gradlab.gui.plotting.labels import Label
from gradlab.gui.plotting.lines import Line, Segments
from gradlab.gui.plotting.marks import HAIR, THICK, THIN, Mark, xy
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.views.network.wiring import Wiring, end_names
from gradlab.gui.views.shared.slice import Slice
from gradlab.gui.views.shared.weight_editing import editing_weight, how_to_edit
from gradlab.gui.widgets.view import Drag, Menu, Pointer, View, options_for
from gradlab.study.scene.moves import from_zero, restarting
from gradlab.text.language import tr
from gradlab.text.numerals import number, subscript

# The samples along a side of a unit's picture. Large pictures get more, or their lines would look jagged.
_LEAST_SAMPLES = 14
_MOST_SAMPLES = 40


@dataclass(frozen=True)
class _SizeButton:
    """The − or + over a hidden layer. `hidden` is the sizes of the layers after a click on it."""

    x: float
    y: float
    sign: str
    hidden: tuple[int, ...]


def _heading_height(frame: Frame, wiring: Wiring, port: Viewport) -> float:
    """Headings stay near the units, unless they hold buttons, which must not move from under the pointer."""
    top = port.height - 0.9 * frame.theme.em
    if frame.layers.draws("buttons"):
        return top
    highest = max(ys.max(initial=0) + half for ys, half in zip(wiring.y, wiring.halves, strict=True))
    return float(min(top, highest + 2.6 * frame.theme.em))


def _unit_names(wiring: Wiring, em: float) -> list[Mark]:
    """Returns h₁, h₂… over the units of a lone hidden layer, if the gaps between them have room."""
    heights, half = wiring.y[1], wiring.halves[1]
    if len(wiring.sizes) != 3 or (-np.diff(heights) < 2 * half + 1.3 * em).any():
        return []
    return [
        Label(wiring.x[1], y + half, "h" + subscript(unit), side=(0, 1), gap=0.25, optional=True)
        for unit, y in enumerate(heights, 1)
    ]


def _outlined(frame: Frame) -> tuple[int, int] | None:
    """Returns the layer and the place, from 0, of the chosen neuron, which may be hidden or an output."""
    layer, unit = frame.scene.display.unit
    return (layer, unit - 1) if layer else None


def _least_scale(wiring: Wiring, layer: int) -> float:
    """Returns the smallest value that may fill the picture of a unit in this layer."""
    if layer == 0:
        # An input that is held at its mean is 0 but for rounding, which must not fill its picture.
        return float(1e-9 * np.abs(wiring.fit.values[0]).max(initial=0))
    is_output = layer == len(wiring.sizes) - 1
    return 0.0 if is_output else 1.0


def _outlines(boxes: list[Bounds], colour: str, width: float) -> Line:
    """Returns the frames of many units as one line, which is much quicker to paint than a line for each."""
    corners = (
        np.array([[left, bottom], [right, bottom], [right, top], [left, top], [left, bottom]])
        for left, right, bottom, top in boxes
    )
    return Line(*xy(joined(corners)), colour, width=width)


def _maps(frame: Frame, shares: Array, boxes: list[Bounds]) -> list[Mark]:
    """Returns a shaded square for each unit, from its row of `shares`, which lie between −1 and 1."""
    side = isqrt(shares.shape[1])
    squares = 0.85 * shares.reshape(-1, side, side)
    pictures = blend(frame.theme, ["data", "iterate"], np.maximum([-squares, squares], 0))
    return [Tile(picture, box) for picture, box in zip(pictures, boxes, strict=True)]


def _curves(shares: Array, boxes: list[Bounds]) -> list[Mark]:
    """Returns a small graph for each unit, from its row of `shares`, which lie between −1 and 1."""
    left, right, bottom, top = np.transpose(boxes)
    middle = (bottom + top) / 2
    x = np.linspace(left, right, shares.shape[1], axis=1)
    y = middle[:, None] + 0.42 * (top - bottom)[:, None] * shares
    return [
        Rectangles(left, bottom, right, top, "card"),
        Segments(left, middle, right, middle, "track", width=HAIR),
        *(Line(across, up, "text", width=THIN) for across, up in zip(x, y, strict=True)),
    ]


class NetworkView(View):
    def _wiring(self, frame: Frame, port: Viewport) -> Wiring:
        # The margin also limits the size of a unit, so a wide card gets larger pictures.
        aside = float(np.clip(port.width / frame.theme.em / 6, 4.2, 8))
        wiring = Wiring(frame, port, above=2.0, below=0.2, aside=aside, most_apart=1.67 * aside)
        left, right = (
            max(map(frame.theme.width, names), default=0) + frame.theme.em for names in end_names(frame, port)
        )
        wiring.make_room(left, right, port.width)
        return wiring

    def _buttons(self, frame: Frame, wiring: Wiring, port: Viewport) -> list[_SizeButton]:
        hidden = frame.scene.model.hidden
        y = _heading_height(frame, wiring, port)
        buttons = []
        for layer, units in enumerate(hidden):
            for sign, change in (("−", -1), ("+", 1)):
                sizes = tuple(filter(None, (*hidden[:layer], units + change, *hidden[layer + 1 :])))
                if sizes and max(sizes) <= MAX_UNITS and frame.layers.draws("buttons"):
                    x = wiring.x[layer + 1] + 1.5 * frame.theme.em * change
                    buttons.append(_SizeButton(x, y, sign, sizes))
        return buttons

    def draw(self, frame: Frame, port: Viewport) -> Figure:
        wiring = self._wiring(frame, port)
        activation = tr(wiring.fit.network.activation.title)
        figure = Figure(
            choice=frame.layers, caption=activation, hint=activation + " · " + tr("click a unit or an edge")
        )
        figure.marks += wiring.edges()
        figure.marks += self._units(frame, wiring)
        if frame.layers.draws("buttons"):
            knobs = np.hstack([wiring.bias_knobs(layer) for layer in range(1, len(wiring.sizes))])
            figure.marks.append(Dots(knobs[0], knobs[1], "muted", size=0.5, style="hollow"))
        figure.marks += self._layer_sizes(frame, wiring, port)
        figure.marks += wiring.names(frame, port)
        figure.marks += _unit_names(wiring, frame.theme.em)
        figure.marks.append(self._output_name(frame, wiring))
        figure.legend = [Key(tr("negative"), "data"), Key(tr("positive"), "iterate")]
        if wiring.left_out:
            figure.note = tr("{count} more inputs are not drawn.").format(count=wiring.left_out)
        figure.buttons = self._options(frame)
        return figure

    def _units(self, frame: Frame, wiring: Wiring) -> list[Mark]:
        """Returns a framed picture of each unit's value over the data plot's axes."""
        cut = Slice(frame, coloured=False)
        side = int(np.clip(0.7 * min(wiring.halves), _LEAST_SAMPLES, _MOST_SAMPLES))
        across, up = grid(cut.axes().fit(), side if cut.is_map else 3 * _LEAST_SAMPLES)
        values = wiring.fit.values_at(cut.inputs(across, up) if cut.is_map else cut.inputs(across))
        boxes: dict[tuple[int, int], Bounds] = {}
        shares = []
        for layer, rows in enumerate(values):
            drawn = np.nan_to_num(rows[: wiring.sizes[layer]]).clip(-1e70, 1e70)
            # The scale has a least size, so that a unit which does little looks so.
            least = max(_least_scale(wiring, layer), 1e-150)
            shares.append(drawn / np.abs(drawn).max(axis=1, keepdims=True, initial=least))
            boxes |= {(layer, unit): wiring.box(layer, unit) for unit in range(len(drawn))}
        every = list(boxes.values())
        marks = _maps(frame, np.vstack(shares), every) if cut.is_map else _curves(np.vstack(shares), every)
        marks.append(_outlines(every, "muted", HAIR))
        if (chosen := _outlined(frame)) in boxes:
            marks.append(_outlines([boxes[chosen]], "normal", THICK))
        return marks

    def _layer_sizes(self, frame: Frame, wiring: Wiring, port: Viewport) -> list[Mark]:
        """Returns the number of units over each hidden layer, between the buttons that change it."""
        em = frame.theme.em
        y = _heading_height(frame, wiring, port)
        marks: list[Mark] = []
        for x, units in zip(wiring.x[1:], frame.scene.model.hidden, strict=False):
            text = (
                str(units)
                if frame.layers.draws("buttons")
                else tr("hidden units: {count}").format(count=units)
            )
            marks.append(Label(x, y, text, "text", side=(0, 0), bold=True, optional=True))
        for button in self._buttons(frame, wiring, port):
            x = button.x
            marks += [
                Rectangles(
                    x - 0.65 * em,
                    y - 0.7 * em,
                    x + 0.65 * em,
                    y + 0.7 * em,
                    "accent",
                    strength=0.12,
                    outlined=True,
                ),
                Label(x, y, button.sign, "accent", side=(0, 0), bold=True, backed=False),
            ]
        return marks

    def _output_name(self, frame: Frame, wiring: Wiring) -> Label:
        text = tr("score z") if frame.data.classes else "ŷ"
        top = wiring.y[-1][0] + wiring.halves[-1]
        return Label(wiring.x[-1], top, text, side=(0, 1), gap=0.25, optional=True)

    def _options(self, frame: Frame) -> list[Option]:
        hidden = frame.scene.model.hidden
        deeper = (*hidden, min(hidden[-1], 4))
        return [
            Option(tr("Add a layer"), {"model.hidden": deeper}, enabled=len(hidden) < MAX_LAYERS),
            Option(tr("New start"), restarting(frame.scene)),
            Option(tr("From zero"), from_zero(frame.scene)),
        ]

    def press(self, frame: Frame, pointer: Pointer) -> Drag:
        wiring = self._wiring(frame, pointer.port)
        for button in self._buttons(frame, wiring, pointer.port):
            if pointer.distances(button.x, button.y) < 0.85 * frame.theme.em:
                self.session.edit({"model.hidden": button.hidden})
                return Drag()
        if (index := wiring.weight_under(pointer)) is not None:
            return editing_weight(self.session, frame, wiring.fit.weights, index, pointer, usual_size=1.0)
        under = wiring.unit_under(pointer)
        chosen = (
            (under[0], under[1] + 1)
            if under and under != _outlined(frame) and under[0] <= MAX_LAYERS
            else (0, 0)
        )
        self.session.edit({"display.unit": chosen})
        return Drag()

    def menu(self, frame: Frame) -> Menu:
        return [
            options_for(frame, "model.activation"),
            [Option(tr("Remove the hidden layers"), self.session.removing_layers)],
        ]

    def cursor(self, frame: Frame, pointer: Pointer) -> Qt.CursorShape:
        on_a_weight = self._wiring(frame, pointer.port).weight_under(pointer) is not None
        return Qt.CursorShape.SizeVerCursor if on_a_weight else Qt.CursorShape.PointingHandCursor

    def probe(self, frame: Frame, pointer: Pointer) -> Probe | None:
        wiring = self._wiring(frame, pointer.port)
        network = wiring.fit.network
        index = wiring.weight_under(pointer)
        lines = [how_to_edit()]
        if index is None:
            under = wiring.unit_under(pointer)
            if not (under and under[0]):
                return None
            index = network.index_of(under[0], under[1] + 1, 0)
            lines = []
        layer, unit, source = network.place_of(index)
        value = number(wiring.fit.weights[0, index], 3)
        if not source:
            return Probe([tr("bias") + " " + value, *lines])
        x0, y0, x1, y1 = (
            end[(unit - 1) * wiring.sizes[layer - 1] + source - 1] for end in wiring.ends(layer)
        )
        return Probe([f"w = {value}", *lines], marks=[Segments(x0, y0, x1, y1, "text", width=THICK)])
