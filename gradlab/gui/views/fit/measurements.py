"""Numbers written on the data plot, beside the lengths that they measure."""

from dataclasses import replace
from functools import partial

import numpy as np

from gradlab.core.fit import Fit
from gradlab.gui.plotting.annotations import Arrow, Rule
from gradlab.gui.plotting.figure import Figure
from gradlab.gui.plotting.labels import Label
from gradlab.gui.plotting.lines import Line, Segments
from gradlab.gui.plotting.marks import MEDIUM, Mark
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.views.fit.comparisons import least_squares_fit
from gradlab.gui.views.fit.probing import probe_marks
from gradlab.gui.views.fit.shown_fits import Shown
from gradlab.gui.views.shared.slice import Slice
from gradlab.text.language import tr
from gradlab.text.numerals import number

# The labels of more points than this would cover one another.
_MOST_MEASURED = 8


def _intercept_and_slope(cut: Slice, fit: Fit) -> list[Mark]:
    """Return a straight line's height at x = 0, and its rise from there to x = 1."""
    at_zero, at_one = fit.scores_at(cut.inputs(np.array([0.0, 1.0])))[0]
    middle = (at_zero + at_one) / 2
    return [
        Arrow((0, 0), (0, at_zero), "text"),
        Label(0, at_zero / 2, f"w₀ = {number(at_zero, 3)}", side=(1, 0), size=1.1, bold=True),
        Line([0, 1], [at_zero, at_zero], "text", MEDIUM, "dot"),
        Arrow((1, at_zero), (1, at_one), "text"),
        Label(1, middle, f"w₁ = {number(at_one - at_zero, 3)}", side=(1, 0), size=1.1, bold=True),
    ]


def _residual_values(cut: Slice, shown: Shown, port: Viewport) -> list[Mark]:
    """Return a bold bar for each residual with its value, or with its square if squares are drawn."""
    rows = cut.data.training
    x, y = cut.places(rows)
    predicted = shown.fit.scores[0] - cut.shifts(rows)
    squared = cut.frame.scene.display.residuals == "squares"
    marks: list[Mark] = [Segments(x, y, x, predicted, shown.key.colour, MEDIUM)]
    for across, middle, residual in zip(x, (y + predicted) / 2, predicted - y, strict=True):
        text = f"r² = {number(residual**2, 3)}" if squared else f"r = {number(residual, 3)}"
        # A square lies towards the middle of the plot, and so does its label.
        inward = 1 if across < port.at(0.5, 0)[0] else -1
        marks.append(Label(across, middle, text, side=(inward, 0), bold=True, gap=0.3, backed=not squared))
    return marks


def outlier(cut: Slice, fits: list[Shown]) -> list[Mark]:
    """Return the farthest point's residual and pull, under the fit and under least squares if drawn."""
    frame, problem = cut.frame, cut.frame.problem
    row = int(np.abs(frame.fit.scores - problem.targets)[0].argmax())
    x, y = (float(values[0]) for values in cut.places(cut.data.training[[row]]))

    def measured(residual: float, pull: float, colour: str, dash: str, along: float) -> list[Mark]:
        text = tr("residual {residual}, pull {pull}")
        text = text.format(residual=number(residual, 3), pull=number(abs(pull), 3))
        return [
            Line([x, x], [y, y + residual], colour, MEDIUM, dash),
            Label(x, y + along * residual, text, colour, side=(1, 0), size=1.2, bold=True),
        ]

    marks: list[Mark] = []
    for shown in fits[-1:]:
        residual = (shown.fit.scores - problem.targets)[0, row]
        pull = problem.loss.gradient(shown.fit.scores, problem.targets)[0, row]
        marks += measured(residual, pull, shown.key.colour, "", along=0.5)
    if frame.layers.draws("least-squares", usual=False) and not problem.least_squares:
        residual = (least_squares_fit(problem).scores - problem.targets)[0, row]
        marks += measured(residual, 2 * residual, "normal", "dash", along=0.35)
    return marks


def add_measurements(figure: Figure, cut: Slice, shown: Shown, port: Viewport) -> None:
    """Offer the layers that measure a fit of one numeric feature."""
    problem = cut.frame.problem
    if len(cut.data.features) > 1 or cut.shown[0].levels:
        return
    if problem.n <= _MOST_MEASURED:
        figure.add("residual-values", partial(_residual_values, cut, shown, port), usual=False)
    if problem.model.linear and problem.features.map.straight and not cut.frame.scene.model.formula:
        figure.add("slope", partial(_intercept_and_slope, cut, shown.fit), usual=False)


def prediction(figure: Figure, cut: Slice, port: Viewport) -> list[Mark]:
    """Return the prediction at the probe, or a question mark there while no fit is drawn."""
    row = cut.frame.scene.probed
    if figure.layers.get("exact") or figure.layers.get("iterate"):
        # The value is written by the y axis, where it is read off and the points do not cover it.
        by_the_axis = port.at(0.01, 0)[0]
        return [
            replace(mark, x=by_the_axis, side=(1, 1), size=1.4) if isinstance(mark, Label) else mark
            for mark in probe_marks(cut, row, port, "text")
        ]
    x = float(cut.shown[0].numbers(row))
    return [
        Rule("text", x=x, dash="dash", width=MEDIUM),
        Label(x, port.at(0, 0.92)[1], "y = ?", side=(-1, 0), size=1.4, bold=True),
    ]
