"""The boxes and arrows of the computation graph. Places are in ems, to the right and downwards."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from gradlab.core.arrays import Array
from gradlab.gui.plotting.boxes import Box, Typesetter
from gradlab.gui.plotting.diagram import Diagram
from gradlab.gui.style.theme import Theme
from gradlab.gui.views.classification.chain import Chain, WeightNode
from gradlab.text.language import tr

# The colours of the values, of each link's own derivative, and of the loss's derivatives.
FORWARD = "data"
LOCAL = "normal"
BACK = "iterate"

_NODE_HEIGHT = 2.9
_SMALL_HEIGHT = 1.6
# A node's derivative is this far below it.
_DROP = 3.6
# The edges of the weights meet the first node this much closer together than the weights are.
_FAN = 0.12
# An arrow back to a weight turns level this far to the left of the first node.
_BEND = 1.8

Place = tuple[float, float]


@dataclass(frozen=True)
class Version:
    """How much of the graph is written. With no `weights` there is room for the products alone.

    A `tall` version has each weight's derivative under it, and not beside it. A `wordy` one writes the
    formulas out. `lines` is how many of the products go under the graph.
    """

    weights: int
    digits: int
    tall: bool = False
    wordy: bool = False
    lines: int = 0


@dataclass(frozen=True)
class Progress:
    """How far the backward pass has come: `links` of the three, from the loss towards the weights.

    If the newest product is `hidden`, a question mark stands for it. `neuron` outlines z and ŷ as one.
    """

    links: int
    hidden: bool
    neuron: bool


class GraphDrawing:
    """One version of the graph, typeset as `box`."""

    def __init__(self, theme: Theme, chain: Chain, progress: Progress, version: Version) -> None:
        self._setter = Typesetter(theme)
        self._diagram = Diagram(theme)
        self._chain = chain
        self._progress = progress
        self._version = version
        self._at_the_weights = progress.links == 3
        meeting = self._draw_weights()
        loss_x = self._draw_nodes(meeting)
        self._draw_input(chain.label, loss_x)
        self.box = self._diagram.box()

    def _width(self, boxes: Iterable[Box], *, least: float) -> float:
        """Returns the width of a node that can hold any of the boxes."""
        return max(least, *(box.width / self._setter.theme.em + 0.6 for box in boxes))

    def _pair(self, name: str, value: str, colour: str) -> Box:
        return self._setter.column(
            self._setter.text(name), self._setter.text(value, colour, bold=True), gap=0.05
        )

    def _draw_weights(self) -> float:
        """Draws each weight with its derivative and its edge, and returns the x at which the edges meet."""
        setter = self._setter
        diagram = self._diagram
        weights = self._chain.weights
        tall = self._version.tall
        values = [setter.row(setter.text(w.name), setter.text(w.value, FORWARD, bold=True)) for w in weights]
        slopes = [
            setter.text("?" if self._progress.hidden else w.derivative, BACK, bold=True) for w in weights
        ]
        factors = [self._edge_text(w) for w in weights]

        width = self._width([*values, *slopes], least=4.6)
        slope_width = width if tall else self._width(slopes, least=3.6)
        right = width if tall else width + 0.25 + slope_width
        slope_x = right - slope_width / 2
        meeting = right + self._width(factors, least=3.0) + (2.2 if tall or self._at_the_weights else 1.2)
        rows = self._weight_rows()

        if self._chain.skips and not tall:
            diagram.place(setter.text("⋮", "muted"), width / 2, rows[-1] - 1.45)
        for value, slope, factor, y in zip(values, slopes, factors, rows, strict=True):
            slope_y = y + 1.75 if tall else y
            shown = slope if self._at_the_weights else None
            diagram.node(value, width / 2, y, (width, _SMALL_HEIGHT), FORWARD)
            diagram.node(shown, slope_x, slope_y, (slope_width, _SMALL_HEIGHT), BACK)
            self._draw_edge(factor, value=(width, y), slope=(right, slope_y), meeting=meeting)
        if self._at_the_weights:
            y = rows[-1] + 3.3 if tall else rows[0] - 1.45
            diagram.place(setter.text(f"∂{self._chain.loss}/∂w", BACK), slope_x, y)
        return meeting

    def _weight_rows(self) -> Array:
        """Returns the y of each weight. A gap before the last stands for those that are left out."""
        count = len(self._chain.weights)
        from_the_middle = np.arange(count) - (count - 1) / 2
        if self._version.tall:
            return 4.3 * from_the_middle + 0.9
        rows = 1.9 * from_the_middle + 1.6
        if self._chain.skips:
            rows[-1] += 1.0
        return rows

    def _edge_text(self, weight: WeightNode) -> Box:
        """Returns the weight's input going forward, and going back the same number as the factor ∂z/∂w."""
        if not self._at_the_weights:
            return self._setter.text(weight.input)
        text = weight.factor
        if self._version.tall and self._version.wordy and "=" in weight.input:
            text += f" ({weight.input.rpartition(' = ')[0]})"
        return self._setter.text(text, LOCAL, bold=True)

    def _draw_edge(self, text: Box, *, value: Place, slope: Place, meeting: float) -> None:
        """Draws the arrow from a weight's value to z, or the one from ∂ℓ/∂z back to its derivative."""
        if self._at_the_weights:
            # The arrow ends in a level stretch, so that its factor stands above it as on the other links.
            x, y = slope
            bend = meeting - _BEND
            self._diagram.line((meeting, _DROP + _FAN * (y - _DROP)), (bend, y), BACK)
            self._diagram.arrow((bend, y), slope, BACK)
            self._diagram.place(text, (x + bend) / 2 + 0.2, y - 0.75)
        else:
            x, y = value
            self._diagram.arrow(value, (meeting, _FAN * y), FORWARD)
            self._diagram.place(
                self._setter.backed(text), x + 0.42 * (meeting - x), y + 0.42 * (_FAN - 1) * y
            )

    def _draw_nodes(self, left: float) -> float:
        """Draws z, ŷ and the loss over their derivatives, and returns the x of the middle of the loss."""
        links = self._progress.links
        x = left
        for from_the_loss, node in zip((2, 1, 0), self._chain.nodes, strict=True):
            reached = links > 0 and from_the_loss <= links
            concealed = self._progress.hidden and from_the_loss == links
            value = self._pair(node.formula if self._version.wordy else node.name, node.value, FORWARD)
            slope = self._pair(
                f"∂{self._chain.loss}/∂{node.name}", "?" if concealed else node.derivative, BACK
            )
            width = self._width([value, slope], least=3.9)
            middle = x + width / 2
            self._diagram.node(value, middle, 0, (width, _NODE_HEIGHT), FORWARD)
            self._diagram.node(slope if reached else None, middle, _DROP, (width, _NODE_HEIGHT), BACK)
            if self._at_the_weights and from_the_loss == 2:
                # The arrows back to the weights have taken the place of those that feed z.
                self._draw_input(self._chain.inputs, middle)
            x += width
            if self._progress.neuron and from_the_loss == 1:
                self._draw_neuron(left, x)
            if from_the_loss > 0:
                x = self._draw_link(self._pair(node.local_name, node.local, LOCAL), x, reached=reached)
        return middle

    def _draw_link(self, local: Box, left: float, *, reached: bool) -> float:
        """Draws the arrows between a node and the next, and returns the x at which the next begins."""
        gap = self._width([local], least=3.4)
        self._diagram.arrow((left, 0), (left + gap, 0), FORWARD)
        if reached:
            self._diagram.arrow((left + gap, _DROP), (left, _DROP), BACK)
            self._diagram.place(local, left + gap / 2, _DROP - 1.6)
        return left + gap

    def _draw_neuron(self, left: float, right: float) -> None:
        middle = (left + right) / 2
        self._diagram.outline(middle, 0, (right - left + 0.9, _NODE_HEIGHT + 1.2), LOCAL)
        self._diagram.place(self._setter.text(tr("one neuron"), LOCAL, bold=True), middle, 3.0)

    def _draw_input(self, text: str, x: float) -> None:
        """Draws an input, such as the point's label y, above the node that it feeds."""
        label = self._setter.text(text)
        y = -4.0 if self._version.tall else -3.1
        self._diagram.node(label, x, y, (self._width([label], least=3.2), _SMALL_HEIGHT), "muted")
        self._diagram.arrow((x, y + _SMALL_HEIGHT / 2), (x, -_NODE_HEIGHT / 2), FORWARD)
