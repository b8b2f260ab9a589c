"""Anscombe's four sets, each with its least-squares line above and its residuals below."""

from functools import cache

import numpy as np

from gradlab.core.analyses.gaussian_noise import residuals_of, rmse
from gradlab.core.analyses.series import best_fit
from gradlab.core.analyses.surface import Bounds
from gradlab.core.fit import Fit
from gradlab.core.problem import Problem
from gradlab.core.settings import ModelSettings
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
_OF_THE_RESIDUALS = (*_ACROSS, -6.0, 3.0)
# In ems.
_HEADING, _GAP = 1.6, 0.4


@cache
def _fitted(place: int) -> tuple[Problem, Fit]:
    """Return a straight line's problem on one of the sets, counted from 0, and its exact solution."""
    problem = Problem(shipped_data(f"anscombe-{place + 1}"), ModelSettings(degree=1))
    fit = best_fit(problem)
    assert fit
    return problem, fit


def _points(problem: Problem, fit: Fit) -> list[Mark]:
    line = Line(_ACROSS, fit.scores_at(np.array(_ACROSS)[:, None])[0], "exact")
    return [line, Dots(problem.x[:, 0], problem.y, "data", size=0.62)]


def _residuals(problem: Problem, fit: Fit) -> list[Mark]:
    x = problem.x[:, 0]
    y = residuals_of(fit)
    return [
        Line(_ACROSS, (0, 0), "exact"),
        Segments(x, 0, x, y, "exact", THIN, strength=0.4),
        Dots(x, y, "data", size=0.62),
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
            (tr("residual ŷ − y against x"), _residuals, _OF_THE_RESIDUALS),
        )
        figure = Figure()
        for row, (heading, marks, bounds) in enumerate(rows):
            middle = port.place(port.left, port.top + row * height + _HEADING * em / 2)
            figure.marks.append(Label(*middle, heading, "muted", side=(1, 0), size=SMALL, gap=0.1))
            for column, numeral in enumerate(_NUMERALS):
                figure.marks.append(Inset(panel(row, column, bounds), marks(*_fitted(column)), numeral))
        _, fit = _fitted(0)
        intercept, slope = (number(weight, 3) for weight in fit.raw[0])
        figure.note = tr("To three digits, all four have the line {equation} and the RMSE {error}.").format(
            equation=f"ŷ = {intercept} + {slope} x", error=number(rmse(fit), 3)
        )
        return figure
