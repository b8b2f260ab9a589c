"""The confidence band and the prediction band around a least-squares fit."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np

from gradlab.core.analyses.uncertainty import GaussianUncertainty, Interval
from gradlab.core.arrays import Array
from gradlab.core.data.dataset import Role
from gradlab.core.fit import Fit
from gradlab.gui.plotting.areas import Band
from gradlab.gui.plotting.figure import Figure, Key
from gradlab.gui.plotting.marks import Mark
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.views.shared.slice import Slice
from gradlab.study.uncertainty import bands_note, exact_uncertainty, uncertainty_of
from gradlab.study.wording import sentences, weight_symbol
from gradlab.text.language import tr
from gradlab.text.numerals import count, plus_or_minus

_CONFIDENCE = "confidence-band"
_PREDICTION = "prediction-band"
# Counting more validation points than this would slow down a drag.
_MOST_COUNTED = 5000
# A note has no room for more weights.
_MOST_WEIGHTS = 4


def _band(
    cut: Slice, port: Viewport, interval: Callable[[Array], Interval], key: Key, shade: float
) -> list[Mark | Key]:
    """Return a band for each level of the category in colour. Its edges look like the `key`."""
    x = cut.samples(port)
    marks: list[Mark] = []
    for level in cut.levels:
        colour = key.colour if level is None else f"class{level}"
        ends = interval(cut.inputs(x, level=level))
        low, high = (cut.curve(x, y, port, colour, key.width, key.dash) for y in ends)
        if shade:
            marks.append(Band(x, low.y, high.y, colour, shade))
        marks += [low, high]
    return [*marks, replace(key, colour="muted") if cut.colouring else key]


def _points_inside(cut: Slice, uncertainty: GaussianUncertainty) -> str:
    """Return a sentence on how many validation points the prediction band holds, if the plot shows that."""
    data = cut.frame.data
    rows = cut.frame.problem.scorable(data.rows(Role.VALIDATION))
    if cut.hidden or not 1 < len(rows) <= _MOST_COUNTED or not uncertainty.sigma:
        return ""
    low, high = uncertainty.prediction_interval(data.x[rows])
    inside = np.sum((low <= data.y[rows]) & (data.y[rows] <= high))
    return tr("The prediction band holds {some} of the {all} validation points.").format(
        some=count(int(inside)), all=count(len(rows))
    )


def _standard_errors(fit: Fit, uncertainty: GaussianUncertainty) -> str:
    """Return a sentence that gives the first few weights, each with its standard error."""
    errors = uncertainty.standard_errors
    weights = [
        f"{weight_symbol(uncertainty.problem, term)} = {plus_or_minus(fit.raw[0, term], error)}"
        for term, error in enumerate(errors[:_MOST_WEIGHTS])
    ]
    # A weight and its error stay on one line.
    listed = "; ".join(weight.replace(" ", "\N{NO-BREAK SPACE}") for weight in weights)
    sentence = tr("Exact weights ± standard errors: {weights}.").format(weights=listed)
    rest = tr("The card “Table of weights” has the others.") if len(errors) > _MOST_WEIGHTS else ""
    return sentences(sentence, rest)


def add_bands(figure: Figure, cut: Slice, port: Viewport) -> None:
    """Offer both bands of a regression. If one is chosen, add it, with its assumptions or its obstacle."""
    chosen = [layer for layer in (_CONFIDENCE, _PREDICTION) if figure.draws(layer, usual=False)]
    if not chosen:
        return
    uncertainty = uncertainty_of(cut.frame.result, cut.frame.fit)
    figure.note = bands_note(uncertainty)
    if not isinstance(uncertainty, GaussianUncertainty):
        return
    band = partial(_band, cut, port)
    if _PREDICTION in chosen:
        key = Key(tr("95% prediction band"), "exact", dash="dot")
        figure.add(_PREDICTION, band(uncertainty.prediction_interval, key, shade=0.08))
    if _CONFIDENCE in chosen:
        key = Key(tr("95% confidence band"), "exact", dash="dash")
        figure.add(_CONFIDENCE, band(uncertainty.confidence_interval, key, shade=0.25))
    if _PREDICTION in chosen and figure.choice.draws("held-out"):
        figure.note = sentences(_points_inside(cut, uncertainty), figure.note)


def add_band_to_refits(figure: Figure, cut: Slice, port: Viewport, mean: Callable[[Array], Array]) -> None:
    """Offer the confidence band, moved to the `mean` of the refits so that their widths can be compared."""
    if not figure.draws(_CONFIDENCE, usual=False):
        return
    uncertainty = exact_uncertainty(cut.frame.result)
    if not isinstance(uncertainty, GaussianUncertainty):
        figure.note = bands_note(uncertainty)
        return

    @np.errstate(all="ignore")
    def moved(x: Array) -> Interval:
        low, high = uncertainty.confidence_interval(x)
        shift = mean(x) - (low + high) / 2
        return low + shift, high + shift

    key = Key(tr("confidence band, centred on the refits to compare widths"), "exact", dash="dash")
    # Shading would hide the refits.
    figure.add(_CONFIDENCE, _band(cut, port, moved, key, shade=0))
    assert cut.frame.exact, "Only an exact solution has standard errors."
    figure.note = _standard_errors(cut.frame.exact, uncertainty)


def band_heights(cut: Slice) -> Array:
    """Return heights of the widest chosen band along the training points, for the frame to take in."""
    frame = cut.frame
    chosen = [layer for layer in (_CONFIDENCE, _PREDICTION) if frame.layers.draws(layer, usual=False)]
    uncertainty = exact_uncertainty(frame.result) if chosen and frame.solved else None
    if not isinstance(uncertainty, GaussianUncertainty):
        return np.zeros(0)
    across = np.quantile(cut.shown[0].numbers(frame.problem.x), np.linspace(0, 1, 17), method="nearest")
    interval = uncertainty.prediction_interval if _PREDICTION in chosen else uncertainty.confidence_interval
    return np.ravel([interval(cut.inputs(across, level=level)) for level in cut.levels])
