"""Anscombe's four sets, each with its least-squares line above and its residuals below."""

from functools import cache
from typing import NamedTuple

import numpy as np

from gradlab.core.analyses.surface import Bounds
from gradlab.core.arrays import Array
from gradlab.gui.plotting.dots import Dots
from gradlab.gui.plotting.figure import Figure, Notice
from gradlab.gui.plotting.inset import Inset
from gradlab.gui.plotting.labels import Label
from gradlab.gui.plotting.lines import Line, Segments
from gradlab.gui.plotting.marks import THIN, Mark
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.style.theme import SMALL
from gradlab.gui.widgets.view import View
from gradlab.study.scene.shipped import shipped_data
from gradlab.text.language import tr
from gradlab.text.numerals import number

_NUMERALS = ("I", "II", "III", "IV")
# All four sets share these frames, so that their pictures can be compared. Each leaves room for a numeral.
_ACROSS = (2.0, 21.0)
_OF_THE_POINTS = (*_ACROSS, 0.0, 14.0)
_OF_THE_RESIDUALS = (*_ACROSS, -4.5, 4.0)
# In ems.
_HEADING, _GAP = 1.6, 0.4


class _Set(NamedTuple):
    x: Array
    y: Array
    # The least-squares line, with its slope first.
    line: Array
    residuals: Array


@cache
def _fitted(place: int) -> _Set:
    """Return one of the four sets, counted from 0."""
    data = shipped_data(f"anscombe-{place + 1}")
    x = data.x[:, 0]
    line = np.polyfit(x, data.y, deg=1)
    return _Set(x, data.y, line, np.polyval(line, x) - data.y)


def _points(shown: _Set) -> list[Mark]:
    return [
        Line(_ACROSS, np.polyval(shown.line, _ACROSS), "exact"),
        Dots(shown.x, shown.y, "data", size=0.62),
    ]


def _residuals(shown: _Set) -> list[Mark]:
    """The axis of ŷ − y runs downward, so that each point stays on its own side of the line."""
    heights = -shown.residuals
    return [
        Line(_ACROSS, (0, 0), "exact"),
        Segments(shown.x, 0, shown.x, heights, "exact", THIN, strength=0.4),
        Dots(shown.x, heights, "data", size=0.62),
    ]


class AnscombeView(View):
    def notice(self, frame: Frame) -> Notice | None:
        """The card brings its own points, so it needs no fit of the scene's."""
        return super().notice(frame) if frame.concealed else None

    def draw(self, frame: Frame, port: Viewport) -> Figure:
        em = frame.theme.em
        width = port.width / len(_NUMERALS)
        height = port.height / 2

        def panel(row: int, column: int, bounds: Bounds) -> Viewport:
            left = port.left + column * width + _GAP * em / 2
            top = port.top + row * height + _HEADING * em
            return Viewport(left, top, max(width - _GAP * em, 1), max(height - _HEADING * em - 1, 1), bounds)

        rows = (
            (tr("y against x"), _points, _OF_THE_POINTS),
            (tr("residual ŷ − y, positive downward"), _residuals, _OF_THE_RESIDUALS),
        )
        figure = Figure()
        for row, (heading, marks, bounds) in enumerate(rows):
            middle = port.place(port.left, port.top + row * height + _HEADING * em / 2)
            figure.marks.append(Label(*middle, heading, "muted", side=(1, 0), size=SMALL, gap=0.1))
            for column, numeral in enumerate(_NUMERALS):
                figure.marks.append(Inset(panel(row, column, bounds), marks(_fitted(column)), numeral))
        first = _fitted(0)
        slope, intercept = (number(weight, 3) for weight in first.line)
        rmse = np.sqrt(np.mean(np.square(first.residuals)))
        figure.note = tr("To three digits, all four have the line {equation} and the RMSE {error}.").format(
            equation=f"ŷ = {intercept} + {slope} x", error=number(rmse, 3)
        )
        return figure
