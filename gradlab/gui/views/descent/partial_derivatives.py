"""The gradient of two weights, built from its partial derivatives."""

import numpy as np

from gradlab.core.arrays import Array
from gradlab.gui.plotting.annotations import Arrow
from gradlab.gui.plotting.labels import Label
from gradlab.gui.plotting.lines import Line
from gradlab.gui.plotting.marks import THICK, THIN, Mark, xy
from gradlab.gui.state.frame import Frame
from gradlab.study.wording import weight_symbol
from gradlab.text.numerals import number


def _gradient(frame: Frame) -> Array:
    return frame.problem.objective.gradient(frame.iterate.weights).ravel()


def _arrow(frame: Frame) -> Array:
    """Return ∇J, shrunk so that −∇J ends before it climbs the far wall of the valley."""
    return np.asarray(_gradient(frame) / np.fmax(np.ceil(frame.run.rate.steepness), 1))


def partial_derivatives(frame: Frame, here: Array) -> list[Mark]:
    """Return an arrow along each weight's axis, in proportion to the slope of J that way."""
    gradient = _gradient(frame)
    marks: list[Mark] = []
    for weight, (axis, side) in enumerate([((1, 0), (0, -1)), ((0, 1), (0, 1))]):
        tip = here + _arrow(frame) * axis
        text = f"∂J/∂{weight_symbol(frame.problem, weight)} = {number(gradient[weight], 3)}"
        marks += [Arrow(tuple(here), tuple(tip), "normal"), Label(*xy(tip), text, "normal", side, bold=True)]
    return marks


def uphill_and_downhill(frame: Frame, here: Array) -> list[Mark]:
    """Return ∇J, as the diagonal of the rectangle that its partial derivatives span, and −∇J."""
    arrow = _arrow(frame)
    uphill, downhill = here + arrow, here - arrow
    corners = [(uphill[0], here[1]), (uphill[0], uphill[1]), (here[0], uphill[1])]
    return [
        Line(*xy(corners), "normal", width=THIN, dash="dot"),
        Arrow(tuple(here), tuple(uphill), "text", width=THICK),
        Label(*xy(uphill), "∇J", size=1.1, bold=True),
        Arrow(tuple(here), tuple(downhill), "text", width=THICK),
        Label(*xy(downhill), "−∇J", side=(-1, -1), size=1.1, bold=True),
    ]
