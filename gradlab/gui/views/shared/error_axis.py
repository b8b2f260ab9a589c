"""The upright axis of the cards that compare models. Its title says what their errors measure."""

from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike

from gradlab.core.arrays import Array, Mask
from gradlab.gui.plotting import ticks
from gradlab.gui.plotting.dots import Dots
from gradlab.gui.plotting.figure import Axes, span
from gradlab.gui.plotting.lines import Line
from gradlab.gui.plotting.marks import MEDIUM, Mark
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.widgets.view import Menu, options_for
from gradlab.text.language import tr
from gradlab.text.numerals import number, percent

# An axis of error rates always goes at least this high.
_LEAST_RATE = 0.05
# The fewest pixels between two markers of a curve.
_LEAST_GAP = 3


def logarithmic_titles(loss: str) -> list[str]:
    """Returns ever shorter titles for a logarithmic axis of this loss, all of which say that it is one."""
    full = tr("{name} (log scale)")
    return [full.format(name=loss), full.format(name=tr("loss")), tr("loss (log)")]


def uncrowded(x: Array, port: Viewport) -> Mask:
    """Returns which places have room for a marker. Crowded markers would only hide the line."""
    return np.asarray(np.abs(np.diff(x, prepend=-np.inf)) > _LEAST_GAP * port.per_pixel[0])


class ErrorAxis:
    """A loss spans many powers of ten, so its axis is logarithmic. An error rate can be 0, so its is not."""

    def __init__(self, frame: Frame) -> None:
        self._frame = frame
        self.measure = frame.scene.measure
        self.is_rate = self.measure.is_error_rate
        self.name = tr("error rate") if self.is_rate else tr(frame.problem.loss.title)
        self.scale: ticks.Scale = ticks.percentages if self.is_rate else ticks.logarithmic

    def titled(self, axes: Axes) -> Axes:
        """The axes with this one upright. They refit when the measure changes."""
        title, *shorter = [self.name] if self.is_rate else logarithmic_titles(self.name)
        return replace(
            axes,
            y_label=title,
            y_scale=self.scale,
            key=(axes.key, title),
            shorter_y_labels=shorter,
        )

    def heights(self, errors: ArrayLike) -> Array:
        return np.asarray(errors, float) if self.is_rate else ticks.log10(errors)

    def near_the_frame(self, errors: ArrayLike, port: Viewport) -> Array:
        """Heights, with those far outside the frame brought near enough to draw."""
        return np.asarray(np.clip(self.heights(errors), port.bounds[2] - 50, port.bounds[3] + 50))

    def bounds(self, least: float, most: float) -> tuple[float, float]:
        """A range that holds these errors. In logarithms it is never less than half a decade."""
        if self.is_rate:
            return span([0, min(max(most, _LEAST_RATE), 1)], 0.08)
        low, high = ticks.log10([least, most]) if 0 < least <= most < np.inf else (-1.0, 1.0)
        spare = max(0.5 - (high - low), 0) / 2
        return span([low - spare, high + spare], 0.08)

    def numeral(self, error: float, digits: int = 4) -> str:
        """Returns an error as a bare number, for a sentence that names the measure."""
        return percent(error) if self.is_rate else number(error, digits)

    def text(self, error: float, digits: int = 4) -> str:
        """Returns an error in words. A bare percentage would be read as the share that is right."""
        numeral = self.numeral(error, digits)
        return tr("{share} wrong").format(share=numeral) if self.is_rate else numeral

    def curve(
        self,
        x: Array,
        errors: ArrayLike,
        port: Viewport,
        colour: str,
        shape: str = "",
        width: float = MEDIUM,
        dash: str = "",
    ) -> list[Mark]:
        """A line through the errors, with a marker on each if it is given a `shape`."""
        y = self.near_the_frame(errors, port)
        line = Line(x, y, colour, width, dash)
        if not shape:
            return [line]
        apart = uncrowded(x, port)
        return [line, Dots(x[apart], y[apart], colour, shape, 0.6)]

    @property
    def menu(self) -> Menu:
        return [options_for(self._frame, "display.measure")] if self._frame.data.classes else []
