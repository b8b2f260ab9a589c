"""The confidence band and the prediction band around a least-squares fit."""

from collections.abc import Callable
from functools import partial

import numpy as np

from gradlab.core.analyses.uncertainty import GaussianUncertainty, Interval
from gradlab.core.arrays import Array
from gradlab.core.data.dataset import Role
from gradlab.gui.plotting.areas import Band
from gradlab.gui.plotting.figure import Figure, Key
from gradlab.gui.plotting.marks import MEDIUM, THIN, Mark
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.views.shared.slice import Slice
from gradlab.study.uncertainty import bands_note, exact_uncertainty, uncertainty_of
from gradlab.study.wording import sentences
from gradlab.text.language import tr
from gradlab.text.numerals import count

_CONFIDENCE, _PREDICTION = "confidence-band", "prediction-band"
# How strongly each band is filled, and the dashes of its edges.
_STYLES = {_CONFIDENCE: (0.25, ""), _PREDICTION: (0.08, "dot")}
# Counting more validation points than this would slow down a drag.
_MOST_COUNTED = 5000


def _band(cut: Slice, port: Viewport, layer: str, interval: Callable[[Array], Interval]) -> list[Mark]:
    """Return a shaded band with its two edges, for each level of the category in colour."""
    strength, dash = _STYLES[layer]
    x = cut.samples(port)[:: 1 if cut.shown[0].levels else 2]
    if not cut.shown[0].levels:
        x = np.append(x, port.bounds[1])
    marks: list[Mark] = []
    for level in cut.levels:
        colour = "exact" if level is None else f"class{level}"
        ends = interval(cut.inputs(x, level=level))
        low, high = (cut.curve(x, y, port, colour, MEDIUM if dash else THIN, dash, 0.8) for y in ends)
        marks += [Band(x, low.y, high.y, colour, strength), low, high]
    return marks


def _key(cut: Slice, layer: str, text: str) -> Key:
    _, dash = _STYLES[layer]
    colour = "muted" if cut.colouring else "exact"
    return Key(text, colour, dash=dash) if dash else Key(text, colour, shape="s", style="faint")


def _confidence_band(cut: Slice, port: Viewport, uncertainty: GaussianUncertainty) -> list[Mark | Key]:
    marks = _band(cut, port, _CONFIDENCE, uncertainty.confidence_interval)
    return [*marks, _key(cut, _CONFIDENCE, tr("95% confidence band"))]


def _prediction_band(cut: Slice, port: Viewport, uncertainty: GaussianUncertainty) -> list[Mark | Key]:
    marks = _band(cut, port, _PREDICTION, uncertainty.prediction_interval)
    return [*marks, _key(cut, _PREDICTION, tr("95% prediction band"))]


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


def add_bands(figure: Figure, cut: Slice, port: Viewport) -> None:
    """Offer both bands of a regression. If one is chosen, add it, with its assumptions or its obstacle."""
    chosen = [layer for layer in _STYLES if figure.draws(layer, usual=False)]
    if not chosen:
        return
    uncertainty = uncertainty_of(cut.frame.result, cut.frame.fit)
    figure.note = bands_note(uncertainty)
    if not isinstance(uncertainty, GaussianUncertainty):
        return
    figure.add(_PREDICTION, partial(_prediction_band, cut, port, uncertainty), usual=False)
    figure.add(_CONFIDENCE, partial(_confidence_band, cut, port, uncertainty), usual=False)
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

    key = _key(cut, _CONFIDENCE, tr("confidence band, moved to the mean"))
    figure.add(_CONFIDENCE, [*_band(cut, port, _CONFIDENCE, moved), key], usual=False)


def band_heights(cut: Slice) -> Array:
    """Return heights of the widest chosen band along the training points, for the frame to take in."""
    frame = cut.frame
    chosen = [layer for layer in _STYLES if frame.layers.draws(layer, usual=False)]
    uncertainty = exact_uncertainty(frame.result) if chosen and frame.solved else None
    if not isinstance(uncertainty, GaussianUncertainty):
        return np.zeros(0)
    across = np.quantile(cut.shown[0].numbers(frame.problem.x), np.linspace(0, 1, 17), method="nearest")
    interval = uncertainty.prediction_interval if _PREDICTION in chosen else uncertainty.confidence_interval
    return np.ravel([interval(cut.inputs(across, level=level)) for level in cut.levels])
