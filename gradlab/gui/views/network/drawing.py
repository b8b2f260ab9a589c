"""The network, with each unit as a small picture of what it computes over the data plot's axes."""

import numpy as np
from PySide6.QtCore import Qt

from gradlab.core.analyses.surface import Bounds, grid
from gradlab.core.arrays import Array
from gradlab.core.limits import MAX_LAYERS, MAX_UNITS
from gradlab.gui.plotting.areas import Rectangles, Tile, blend
from gradlab.gui.plotting.figure import Figure, Key, Option, Probe
from gradlab.gui.plotting.labels import Label
from gradlab.gui.plotting.lines import Line, Segments
from gradlab.gui.plotting.marks import HAIR, THICK, THIN, Mark
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.views.network.on_the_data import chosen_unit
from gradlab.gui.views.network.wiring import Wiring, end_names
from gradlab.gui.views.shared.slice import Slice
from gradlab.gui.widgets.view import Drag, Menu, Pointer, View, options_for
from gradlab.study.scene.moves import from_zero, layering, restarting
from gradlab.text.language import tr
from gradlab.text.numerals import number

_TILE = 14


class NetworkView(View):
    def _wiring(self, frame: Frame, port: Viewport) -> Wiring:
        wiring = Wiring(frame, port, 2.0, 0.2, 4.2)
        left, right = (
            max(map(frame.theme.width, names), default=0) + frame.theme.em for names in end_names(frame, port)
        )
        wiring.make_room(left, right, port.width)
        return wiring

    def _buttons(
        self, frame: Frame, wiring: Wiring, port: Viewport
    ) -> list[tuple[float, float, str, tuple[int, ...]]]:
        """The − and + over each hidden layer, with the layers that each leads to."""
        hidden, em, buttons = frame.scene.model.hidden, frame.theme.em, []
        for layer, units in enumerate(hidden):
            for sign, change in (("−", -1), ("+", 1)):
                sizes = tuple(filter(None, (*hidden[:layer], units + change, *hidden[layer + 1 :])))
                if sizes and max(sizes) <= MAX_UNITS and frame.layers.draws("buttons"):
                    buttons.append(
                        (wiring.x[layer + 1] + 1.5 * em * change, port.height - 0.9 * em, sign, sizes)
                    )
        return buttons

    def draw(self, frame: Frame, port: Viewport) -> Figure:
        wiring, cut, em = self._wiring(frame, port), Slice(frame, coloured=False), frame.theme.em
        kind = tr(wiring.fit.network.activation.title)
        figure = Figure(
            wiring.edges(), choice=frame.layers, caption=kind, hint=kind + " · " + tr("click a unit")
        )
        places = grid(cut.axes().fit(), _TILE if cut.is_map else 3 * _TILE)
        values = wiring.fit.values_at(cut.inputs(*places) if cut.is_map else cut.inputs(places[0]))
        for layer, rows in enumerate(values):
            # An input that is held at its mean is 0 but for rounding, which must not fill its picture.
            least = (
                1e-9 * np.abs(wiring.fit.values[0]).max(initial=0)
                if not layer
                else float(layer < len(values) - 1)
            )
            for unit, (y, row) in enumerate(
                zip(wiring.y[layer], np.nan_to_num(rows).clip(-1e70, 1e70), strict=False)
            ):
                x, half, reach = wiring.x[layer], wiring.halves[layer], wiring.reaches[layer]
                chosen = chosen_unit(frame) == (layer, unit)
                figure.marks += self._tile(
                    frame,
                    row,
                    (x - reach, x + reach, y - half, y + half),
                    cut.is_map,
                    least,
                )
                corners = np.array([-1, 1, 1, -1, -1]) * reach + x, np.array([-1, -1, 1, 1, -1]) * half + y
                figure.marks.append(
                    Line(*corners, "normal" if chosen else "muted", THICK if chosen else HAIR)
                )
        top = port.height - 0.9 * em
        for x, units in zip(wiring.x[1:], frame.scene.model.hidden, strict=False):
            size = (
                str(units)
                if frame.layers.draws("buttons")
                else tr("hidden units: {count}").format(count=units)
            )
            figure.marks.append(Label(x, top, size, "text", (0, 0), bold=True, optional=True))
        for x, y, sign, _ in self._buttons(frame, wiring, port):
            figure.marks += [
                Rectangles(x - 0.65 * em, y - 0.7 * em, x + 0.65 * em, y + 0.7 * em, "accent", 0.12, True),
                Label(x, y, sign, "accent", (0, 0), bold=True, backed=False),
            ]
        figure.marks += [
            *wiring.names(frame, port),
            Label(
                wiring.x[-1],
                top,
                tr("score z") if frame.data.classes else "ŷ",
                "muted",
                (0, 0),
                optional=True,
            ),
        ]
        figure.legend = [Key(tr("negative"), "data"), Key(tr("positive"), "iterate")]
        figure.note = (
            tr("{count} more inputs are not drawn.").format(count=wiring.left_out) if wiring.left_out else ""
        )
        hidden = frame.scene.model.hidden
        figure.buttons = [
            Option(
                tr("Add a layer"),
                {"model.hidden": (*hidden, min(hidden[-1], 4))},
                enabled=len(hidden) < MAX_LAYERS,
            ),
            Option(tr("New start"), restarting(frame.scene)),
            Option(tr("All zeros"), from_zero(frame.scene)),
        ]
        return figure

    def _tile(self, frame: Frame, values: Array, box: Bounds, is_map: bool, least: float) -> list[Mark]:
        """On a scale of at least ±`least`, so that a unit which does little looks so."""
        shares = values / max(np.abs(values).max(), least, 1e-150)
        left, right, bottom, top = box
        if is_map:
            square = 0.85 * shares.reshape(_TILE, _TILE)
            return [Tile(blend(frame.theme, ["data", "iterate"], np.maximum([-square, square], 0)), box)]
        middle, reach = (bottom + top) / 2, 0.42 * (top - bottom)
        return [
            Rectangles(left, bottom, right, top, "card"),
            Segments(left, middle, right, middle, "track", HAIR),
            Line(np.linspace(left, right, len(shares)), middle + reach * shares, "text", THIN),
        ]

    def press(self, frame: Frame, pointer: Pointer) -> Drag:
        wiring = self._wiring(frame, pointer.port)
        for x, y, _, sizes in self._buttons(frame, wiring, pointer.port):
            if pointer.distances(x, y) < 0.85 * frame.theme.em:
                self.session.edit({"model.hidden": sizes})
                return Drag()
        under = wiring.unit_under(pointer)
        chosen = (
            (under[0], under[1] + 1)
            if under and under != chosen_unit(frame) and under[0] <= MAX_LAYERS
            else (0, 0)
        )
        self.session.edit({"display.unit": chosen})
        return Drag()

    def menu(self, frame: Frame) -> Menu:
        return [
            options_for(frame, "model.activation"),
            [Option(tr("Remove the hidden layers"), layering(frame.scene, ()))],
        ]

    def cursor(self, frame: Frame, pointer: Pointer) -> Qt.CursorShape:
        return Qt.CursorShape.PointingHandCursor

    def probe(self, frame: Frame, pointer: Pointer) -> Probe | None:
        wiring = self._wiring(frame, pointer.port)
        if under := wiring.unit_under(pointer):
            layer, unit = under
            if not layer:
                return None
            bias = wiring.fit.network.layers(wiring.fit.weights)[layer - 1][unit, 0]
            return Probe([tr("bias") + " " + number(bias, 3)])
        if not (edge := wiring.edge_under(pointer, 0.5 * frame.theme.em)):
            return None
        layer, head, tail = edge
        x0, y0, x1, y1 = (end[head * wiring.sizes[layer - 1] + tail] for end in wiring.ends(layer))
        return Probe(
            [f"w = {number(wiring.weights[layer - 1][head, tail], 3)}"],
            marks=[Segments(x0, y0, x1, y1, "text", THICK)],
        )
