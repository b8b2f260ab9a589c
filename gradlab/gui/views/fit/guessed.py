"""How close a student's line, curve or boundary came to the model's."""

from itertools import pairwise

import numpy as np

from gradlab.core.analyses.likelihood import probabilities
from gradlab.core.arrays import Array
from gradlab.gui.plotting.figure import Figure
from gradlab.gui.plotting.lines import Segments
from gradlab.gui.plotting.marks import THIN, xy
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.views.shared.slice import Slice
from gradlab.text.language import tr
from gradlab.text.numerals import count, number

# The gap is measured at this many places, and drawn at every tenth of them.
_SAMPLES = 241
_DRAWN_EVERY = 10


def heights_of(stroke: Array, across: Array) -> Array:
    """Return a stroke's height at each x. Where the hand went back over an x, its last pass counts."""
    heights = np.full(len(across), np.nan)
    for (x0, y0), (x1, y1) in pairwise(stroke):
        if x0 != x1:
            passed = (min(x0, x1) <= across) & (across <= max(x0, x1))
            heights[passed] = y0 + (y1 - y0) * (across[passed] - x0) / (x1 - x0)
    return heights


def compare_curve(figure: Figure, cut: Slice, port: Viewport, stroke: Array) -> str:
    """Draw the gaps between the guess and the model's curve, and return a sentence on their mean length.

    They are measured where there are training points, because elsewhere a curve can be anything.
    """
    frame = cut.frame
    is_exact = bool(figure.layers.get("exact"))
    fit = frame.solution.best if is_exact else frame.fit if figure.layers.get("iterate") else None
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
    drawn = slice(None, None, _DRAWN_EVERY)
    figure.marks.insert(0, Segments(across[drawn], guessed[drawn], across[drawn], true[drawn], "pen", THIN))
    if is_exact and frame.exact:
        sentence = tr("On average, your guess is {gap} above or below the exact solution.")
    else:
        sentence = tr("On average, your guess is {gap} above or below the model.")
    return sentence.format(gap=number(gap, 2))


def compare_boundary(cut: Slice, line: Array) -> str:
    """Return how many training points a straight boundary gets right, with each class on its better side."""
    frame = cut.frame
    if not cut.pair:
        return ""
    rows = frame.data.training
    x, y = cut.places(rows)
    (x0, x1), (y0, y1) = xy(line)
    on_the_left = (x1 - x0) * (y - y0) > (y1 - y0) * (x - x0)
    agreeing = int(np.sum(on_the_left == (frame.data.y[rows] == cut.pair[1])))
    sentence = tr("Of the {all} training points, your line gets {yours} right and the model gets {its}.")
    return sentence.format(
        yours=count(max(agreeing, len(rows) - agreeing)),
        all=count(len(rows)),
        its=count(int(frame.correct.sum())),
    )
