"""A network of one input and one hidden unit, as a column of sums from its first weight down to the loss."""

import numpy as np

from gradlab.gui.plotting.annotations import Arrow
from gradlab.gui.plotting.areas import Rectangles
from gradlab.gui.plotting.labels import Label
from gradlab.gui.plotting.marks import MEDIUM, Mark
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.views.network.arithmetic import Passage
from gradlab.gui.views.network.on_the_data import network_fit, signed
from gradlab.text.language import tr, tr_later
from gradlab.text.numerals import number

_SIZE = 1.15
_BOX_NAMES = (
    tr_later("weight and input"),
    tr_later("the hidden unit's score"),
    tr_later("the hidden unit's value"),
    tr_later("the last neuron's score"),
    tr_later("prediction, label and loss"),
)


def has_one_path(frame: Frame) -> bool:
    return tuple(network_fit(frame).network.sizes) == (1, 1, 1)


class SinglePath:
    """The boxes are w, s, h, z and ℓ. Each slope is that of a box against the one above it."""

    def __init__(self, frame: Frame) -> None:
        passage, activation = Passage(frame), network_fit(frame).network.activation
        (bias, w), (last_bias, v) = (layer[0] for layer in passage.layers)
        x, h, z = (float(values[0]) for values in passage.values)
        self._em, self._back = frame.theme.em, passage.back
        self._boxes = [
            f"w = {number(w, 3)},  x = {number(x, 3)}",
            f"s = w x {signed(bias)} = {number(w * x + bias, 3)}",
            f"h = {tr(activation.title)}(s) = {number(h, 3)}",
            f"z = {number(v, 3)} h {signed(last_bias)} = {number(z, 3)}",
            tr("loss ℓ") + f" = {number(frame.fit.losses[frame.example], 3)}"
            if self._back
            else passage.outcome(),
        ]
        self._slopes = [x, activation.slope(passage.values[1])[0], v, passage.errors[-1][0]]

    def marks(self, port: Viewport) -> list[Mark]:
        em = self._em
        heights = np.linspace(port.height - 1.5 * em, 1.5 * em, len(self._boxes))
        tall = min(em, 0.3 * (heights[0] - heights[1]))
        middle = 0.36 * port.width
        wide = min(11 * em, middle - 0.5 * em)
        marks: list[Mark] = []
        for y, text in zip(heights, self._boxes, strict=True):
            marks += [
                Rectangles(middle - wide, y - tall, middle + wide, y + tall, "data", 0.1, outlined=True),
                Label(middle, y, text, side=(0, 0), size=_SIZE, backed=False),
            ]
        # On the way back, the derivatives take the place of these names.
        if not self._back:
            for y, name in zip(heights, _BOX_NAMES, strict=True):
                marks.append(Label(middle + wide, y, tr(name), side=(1, 0), bold=True, optional=True))
        # The way back reaches z at its first click, s at its second, and w at its third.
        reached = (len(self._slopes), 3, 1, 0)[self._back]
        for link, (symbol, below, slope) in enumerate(zip("wshz", "shzℓ", self._slopes, strict=True)):
            top, bottom = (middle, heights[link] - tall), (middle, heights[link + 1] + tall)
            if not self._back:
                marks.append(Arrow(top, bottom, "muted", width=MEDIUM))
                continue
            # Each derivative is the one below it times the slope between them.
            y = (top[1] + bottom[1]) / 2
            factor = f"× {number(slope, 3)}" if slope >= 0 else f"× ({number(slope, 3)})"
            marks += [
                Arrow(bottom, top, "normal", width=MEDIUM),
                Label(middle, y, tr("slope of {name}").format(name=below), side=(-1, 0), gap=0.8),
                Label(middle, y, factor, "normal", side=(1, 0), size=_SIZE, bold=True, gap=0.8),
            ]
            if link >= reached:
                text = f"∂ℓ/∂{symbol} = {number(np.prod(self._slopes[link:]), 3)}"
                marks.append(
                    Label(middle + wide, heights[link], text, "normal", side=(1, 0), size=_SIZE, bold=True)
                )
        return marks
