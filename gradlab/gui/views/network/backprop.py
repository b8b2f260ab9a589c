"""One point through the network: values forward, and then errors back, a layer a click."""

import numpy as np
from PySide6.QtCore import Qt

from gradlab.gui.plotting.annotations import Arrow
from gradlab.gui.plotting.areas import Rectangles
from gradlab.gui.plotting.boxes import Box, Typesetter
from gradlab.gui.plotting.figure import Figure, Key
from gradlab.gui.plotting.labels import Label
from gradlab.gui.plotting.marks import THICK, THIN, Mark
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.style.theme import LEAST
from gradlab.gui.views.network.arithmetic import Edge, Passage
from gradlab.gui.views.network.single_path import SinglePath, has_one_path
from gradlab.gui.views.network.wiring import Wiring, end_names
from gradlab.gui.widgets.view import Drag, Pointer, View
from gradlab.text.language import tr
from gradlab.text.numerals import count, number

# A layer with no more edges than this has them all drawn as arrows, with their weights.
_FEW_EDGES = 4


class BackpropView(View):
    """A unit's error is ∂ℓ by its sum. After the last layer, one more click reaches a weight."""

    def draw(self, frame: Frame, port: Viewport) -> Figure:
        figure = Figure(choice=frame.layers, hint=tr("click to go back a layer"))
        if has_one_path(frame) and figure.draws("chain", usual=False):
            figure.marks += SinglePath(frame).marks(port)
            return figure

        em = frame.theme.em
        wiring = Wiring(frame, port, above=1.6, below=1.2, aside=5.0, most_apart=11)
        # The numbers are what this card is for, so they grow with the room.
        size = float(np.clip(min(min(wiring.halves) / 1.6, (wiring.x[1] - wiring.x[0]) / 10) / em, 1.0, 1.4))
        names_fit = self._spread(frame, wiring, port, reach=2.2 * size * em)
        passage = Passage(frame)
        lines, used = passage.working()
        crowded = [layer for layer, weights in enumerate(wiring.weights, 1) if weights.size > _FEW_EDGES]

        figure.marks += wiring.edges(strength=0.4, only=crowded)
        figure.marks += self._arrows(wiring, passage, used, em)
        for layer in range(len(wiring.sizes)):
            figure.marks += self._units(wiring, passage, layer, size, em)
        figure.marks += self._names(frame, wiring, port)
        if names_fit:
            figure.marks += wiring.names(frame, port)
        figure.legend = [Key(tr("values"), "text", shape="s"), Key(tr("weights"), "muted")]
        if passage.back:
            figure.legend.append(Key(tr("error signal δ = ∂ℓ/∂(score)"), "normal", shape="s"))
        figure.caption = tr("point {number}").format(number=count(frame.data.training[frame.example] + 1))
        figure.note = "" if min(wiring.halves[1:]) > 0.45 * em else tr("There is no room for every number.")
        figure.banner = self._working(frame, lines, "normal" if passage.back else "text")
        return figure

    def _spread(self, frame: Frame, wiring: Wiring, port: Viewport, *, reach: float) -> bool:
        """Spaces the layers for units of half-width `reach`, and returns whether names fit at the ends."""
        em = frame.theme.em
        layers = len(wiring.sizes)
        left, right = (max(map(frame.theme.width, names), default=0) + em for names in end_names(frame, port))
        named = np.linspace(
            max(wiring.x[0], reach + left), min(wiring.x[-1], port.width - reach - right), layers
        )
        # The edges matter more here than long names.
        names_fit = bool(named[1] - named[0] > 2 * reach + 3 * em or np.array_equal(named, wiring.x))
        wiring.x = named if names_fit else np.linspace(reach + em, port.width - reach - em, layers)
        wiring.reaches = [reach] * layers
        return names_fit

    def _working(self, frame: Frame, lines: list[str], colour: str) -> Box:
        setter = Typesetter(frame.theme)
        em = frame.theme.em
        size = 1.15 if self.room.height() > 24 * em else 1.0
        paragraphs = [
            setter.paragraph(line, self.room.width() - em, colour, size=size, bold=True) for line in lines
        ]
        return setter.column(*paragraphs, Box(0, 0.2 * em, 0), gap=0.1)

    def _names(self, frame: Frame, wiring: Wiring, port: Viewport) -> list[Mark]:
        hidden = [tr("h, by {activation}").format(activation=tr(wiring.fit.network.activation.title))]
        inputs = tr("inputs") if frame.scene.model.scaling == "raw" else tr("scaled inputs")
        titles = [inputs, *hidden * (len(wiring.sizes) - 2), tr("score z")]
        em = frame.theme.em
        marks: list[Mark] = [
            Label(
                x,
                min(ys.max(initial=0) + 3.4 * em, port.height - 0.8 * em),
                title,
                "muted",
                side=(0, 0),
                optional=True,
            )
            for x, ys, title in zip(wiring.x, wiring.y, titles, strict=True)
        ]
        return marks

    def _arrows(self, wiring: Wiring, passage: Passage, used: list[Edge], em: float) -> list[Mark]:
        """Values go forwards. Along the edges of the working, an error comes back.

        A weight is always grey, so that it is not taken for what comes back along its edge.
        """
        marks: list[Mark] = []
        for layer, weights in enumerate(wiring.weights, 1):
            for place, (x0, y0, x1, y1) in enumerate(zip(*wiring.ends(layer), strict=True)):
                edge = (layer, *divmod(place, wiring.sizes[layer - 1]))
                active = passage.back > 0 and edge in used
                if not (active or weights.size <= _FEW_EDGES):
                    continue
                start, end = ((x1, y1), (x0, y0)) if active else ((x0, y0), (x1, y1))
                colour = "normal" if active else "muted"
                marks.append(
                    Arrow(start, end, colour, width=THICK if active else THIN, head=0.85 if active else 0.6)
                )
                if x1 - x0 > 3.5 * em and min(wiring.halves) > em and len(used) <= _FEW_EDGES:
                    # Away from the middle, where edges cross.
                    share = 0.5 if 1 in weights.shape or y0 == y1 else 0.25
                    outwards = 1 if y0 >= wiring.y[layer].mean() else -1
                    at = x0 + share * (x1 - x0), y0 + share * (y1 - y0)
                    weight = number(weights.flat[place], 3)
                    marks.append(Label(*at, weight, "muted", side=(0, outwards), gap=0.15))
                    if active and layer == 1:
                        derivative = "∂ℓ/∂w = " + number(passage.derivative(edge), 3)
                        # It stands by the input, which has no error of its own to be covered.
                        below_input = wiring.x[0], y0 - min(wiring.halves[0], 1.2 * em)
                        marks.append(
                            Label(*below_input, derivative, "normal", side=(0, -1), bold=True, optional=True)
                        )
        return marks

    def _units(self, wiring: Wiring, passage: Passage, layer: int, size: float, em: float) -> list[Mark]:
        """Where there is no room for both, a unit's error takes the place of its value."""
        x, wide, half, marks = wiring.x[layer], wiring.reaches[layer], wiring.halves[layer], list[Mark]()
        tall, reached = min(half, 0.8 * size * em), layer > max(passage.depth - passage.back, 0)
        inner = LEAST if half < 0.7 * em else size
        for unit, y in enumerate(wiring.y[layer]):
            box = x - wide, y - tall, x + wide, y + tall
            marks += [Rectangles(*box, "card"), Rectangles(*box, "data", strength=0.1, outlined=True)]
            text, colour = number(passage.values[layer][unit], 3), "text"
            if reached:
                error = number(passage.errors[layer - 1][unit], 3)
                if half < 1.5 * em:
                    text, colour = "←" + error, "normal"
                else:
                    marks.append(
                        Label(
                            x,
                            y - tall,
                            "← " + error,
                            "normal",
                            side=(0, -1),
                            size=size,
                            bold=True,
                            gap=0.05,
                            optional=True,
                        )
                    )
            if layer and half >= 2 * em:
                bias = tr("bias") + " " + number(passage.layers[layer - 1][unit, 0], 3)
                marks.append(Label(x, y + tall, bias, "muted", side=(0, 1), gap=0.05, optional=True))
            marks.append(
                Label(x, y, text, colour, side=(0, 0), size=inner, bold=True, optional=True, backed=False)
            )
        return marks

    def cursor(self, frame: Frame, pointer: Pointer) -> Qt.CursorShape:
        return Qt.CursorShape.PointingHandCursor

    def press(self, frame: Frame, pointer: Pointer) -> Drag:
        last = len(frame.scene.model.hidden) + 2
        self.session.edit({"display.back": (min(frame.scene.display.back, last) + 1) % (last + 1)})
        return Drag()
