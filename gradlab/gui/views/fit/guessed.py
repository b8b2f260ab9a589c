"""How close a student's line, curve or boundary came to the model's."""

from itertools import pairwise

import numpy as np

from gradlab.core.analyses.decisions import decided
from gradlab.core.analyses.likelihood import probabilities
from gradlab.core.arrays import Array
from gradlab.core.fit import Fit
from gradlab.gui.plotting.annotations import OffScreenMarker
from gradlab.gui.plotting.areas import Band
from gradlab.gui.plotting.dots import Dots
from gradlab.gui.plotting.figure import Figure
from gradlab.gui.plotting.labels import Label
from gradlab.gui.plotting.lines import Line
from gradlab.gui.plotting.marks import THIN, Mark, xy
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.views.shared.slice import Slice
from gradlab.text.language import tr
from gradlab.text.numerals import count, number

# The gap is measured at this many places.
_SAMPLES = 241


def heights_of(stroke: Array, across: Array) -> Array:
    """Return a stroke's height at each x. Where the hand went back over an x, its last pass counts."""
    heights = np.full(len(across), np.nan)
    for (x0, y0), (x1, y1) in pairwise(stroke):
        if x0 != x1:
            passed = (min(x0, x1) <= across) & (across <= max(x0, x1))
            heights[passed] = y0 + (y1 - y0) * (across[passed] - x0) / (x1 - x0)
    return heights


def _drawn_fit(figure: Figure, frame: Frame) -> Fit | None:
    """Return the fit that answers the guess, which is the solver's if that is drawn."""
    if figure.layers.get("exact"):
        return frame.solution.best
    return frame.fit if figure.layers.get("iterate") else None


def _at_the_probe(cut: Slice, port: Viewport, stroke: Array) -> list[Mark]:
    """Return what the guess predicts at the probe, written by the y axis as the model's prediction is."""
    x = float(cut.shown[0].numbers(cut.frame.scene.probed))
    y = float(heights_of(stroke, np.array([x]))[0])
    if np.isnan(y):
        return []
    text = tr("your guess: {value}").format(value=number(y))
    return [
        Line([x, port.bounds[0]], [y, y], "pen", THIN, "dot"),
        Dots(x, y, "pen", "d", 1.1),
        Label(port.at(0.01, 0)[0], y, text, "pen", side=(1, -1), size=1.2, bold=True, gap=0.7),
        OffScreenMarker(x, y, "pen", text),
    ]


def compare_curve(figure: Figure, cut: Slice, port: Viewport, stroke: Array) -> str:
    """Shade the gap between the guess and the model's curve, and return a sentence on its mean height.

    It is measured over the range of the training points, because elsewhere a curve can be anything.
    """
    frame = cut.frame
    fit = _drawn_fit(figure, frame)
    if not fit or cut.colouring or cut.shown[0].levels or frame.problem.outputs > 1:
        return ""
    x = cut.across(frame.data.training)
    left = max(x.min(), stroke[:, 0].min(), port.bounds[0])
    right = min(x.max(), stroke[:, 0].max(), port.bounds[1])
    if left >= right:
        return ""
    across = np.linspace(left, right, _SAMPLES)
    guessed = heights_of(stroke, across)
    scores = fit.scores_at(cut.inputs(across))
    true = probabilities(fit, scores)[-1] if frame.data.classes else scores.ravel()
    gap = np.abs(guessed - true).mean()
    if not np.isfinite(gap):
        return ""
    figure.marks.insert(0, Band(across, guessed, true, "pen", strength=0.15))
    if figure.layers.get("probe"):
        figure.marks += _at_the_probe(cut, port, stroke)
    if frame.exact and fit is frame.solution.best:
        sentence = tr("Over the whole shaded area, your guess is on average {gap} from the exact solution.")
    else:
        sentence = tr("Over the whole shaded area, your guess is on average {gap} from the model.")
    return sentence.format(gap=number(gap, 2))


def compare_boundary(figure: Figure, cut: Slice, line: Array) -> str:
    """Return how many training points a straight boundary gets right, with each class on its better side."""
    frame = cut.frame
    fit = _drawn_fit(figure, frame)
    if not (fit and cut.pair):
        return ""
    rows = frame.data.training
    x, y = cut.places(rows)
    (x0, x1), (y0, y1) = xy(line)
    on_the_left = (x1 - x0) * (y - y0) > (y1 - y0) * (x - x0)
    agreeing = int(np.sum(on_the_left == (frame.data.y[rows] == cut.pair[1])))
    predicted = frame.problem.classes[decided(fit.link, fit.scores, frame.scene.threshold)]
    sentence = tr("Of the {all} training points, your line gets {yours} right and the model gets {its}.")
    return sentence.format(
        yours=count(max(agreeing, len(rows) - agreeing)),
        all=count(len(rows)),
        its=count(int(np.sum(predicted == frame.problem.y))),
    )
