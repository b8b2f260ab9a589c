"""Fits as curves against one variable, with what goes with them."""

from functools import partial

import numpy as np

from gradlab.core.analyses.decisions import logit
from gradlab.core.analyses.likelihood import probabilities
from gradlab.core.analyses.surface import ties
from gradlab.core.arrays import Array
from gradlab.core.data.dataset import Role
from gradlab.gui.plotting.annotations import OffScreenMarker, Rule
from gradlab.gui.plotting.areas import Rectangles
from gradlab.gui.plotting.figure import Key
from gradlab.gui.plotting.labels import Label, along
from gradlab.gui.plotting.lines import Line, Segments
from gradlab.gui.plotting.marks import HAIR, MEDIUM, THIN, Mark
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.views.fit.shown_fits import Shown
from gradlab.gui.views.shared.slice import Slice
from gradlab.gui.widgets.view import View
from gradlab.text.language import tr
from gradlab.text.numerals import number

_MOST_RESIDUALS, _MOST_BOLD_RESIDUALS = 300, 100


def curves(view: View, cut: Slice, shown: Shown, port: Viewport) -> list[Mark]:
    """One for each level of the category in colour, and for each class if there are more than two."""
    frame, fit, key = cut.frame, shown.fit, shown.key
    problem = shown.other_problem or frame.problem
    terms = problem.features.map
    x = cut.samples(port, straight=terms.straight and problem.model.linear and not frame.data.classes)
    spiky = not terms.is_polynomial(up_to=2) and not cut.shown[0].levels
    if spiky and frame.problem.n <= _MOST_RESIDUALS:
        # A fit can spike at one point, between two samples.
        x = np.union1d(x, np.clip(cut.shown[0].numbers(frame.problem.x), x[0], x[-1]))
    marks: list[Mark] = []
    for level in cut.levels:
        inputs = cut.inputs(x, level=level)
        scores = view.remember(
            f"{shown.layer} {key.colour}{level}", (fit, inputs.tobytes()), partial(fit.scores_at, inputs)
        )
        rows = probabilities(fit, scores)[1 if cut.pair else 0 :] if frame.data.classes else scores
        for index, y in enumerate(rows):
            colour = f"class{frame.problem.classes[index]}" if len(rows) > 1 else key.colour
            colour = colour if level is None else f"class{level + len(frame.data.classes)}"
            marks.append(cut.curve(x, y, port, colour, key.width, key.dash))
        if len(rows) == 1 and not level and (rows.min() > port.bounds[3] or rows.max() < port.bounds[2]):
            marks.append(OffScreenMarker(port.at(0.5, 0)[0], rows[0, 0], key.colour, key.text))
    return marks


def first_terms(cut: Slice, port: Viewport) -> list[Mark]:
    """Return the first three features that are not the constant 1, each as a named curve with no weight."""
    features, x = cut.frame.problem.features, cut.samples(port)
    columns = features.map.expand(cut.inputs(x)).T
    varying = [(name, y) for name, y in zip(features.terms, columns, strict=True) if name != "1"]
    if cut.frame.scene.model.basis == "waves":
        # A wave's formula is in a rescaled x, which is on no axis.
        varying = [(tr("wave {number}").format(number=k), y) for k, (_, y) in enumerate(varying, 1)]
    marks: list[Mark] = []
    for (name, y), dash in zip(varying, ("", "dash", "dot"), strict=False):
        marks += [Line(x, y, "text", MEDIUM, dash), along(x, y, port, name, "text", 0.08)]
    return marks


def crossings(x: Array, y: Array) -> list[float]:
    """The first few places where a curve passes through zero."""
    return [x[k] - y[k] * (x[k + 1] - x[k]) / (y[k + 1] - y[k]) for k in np.flatnonzero(np.diff(y > 0))[:3]]


def named_boundaries(
    places: list[float], level: float, name: str, colour: str, port: Viewport, side: int
) -> list[Mark]:
    """Return a line down from each place where a model crosses the level, named left (−1) or right (1)."""
    lines = [Line([at] * 2, [port.bounds[2], level], colour, THIN) for at in places]
    names = [Label(at, port.at(0, 0.04)[1], name, colour, (side, 0), optional=True) for at in places[:1]]
    return [*lines, *names]


def threshold(cut: Slice, port: Viewport) -> list[Mark]:
    """The level at which the predicted class changes, and where the curve crosses it."""
    x, level = cut.samples(port), cut.frame.scene.threshold
    places = crossings(x, cut.frame.fit.scores_at(cut.inputs(x))[0] - logit(level))
    boundaries: list[Mark] = [Line([at] * 2, [port.bounds[2], level], "muted", THIN, "dash") for at in places]
    if cut.frame.layers.draws("least-squares", usual=False):
        # With two models in the picture, each boundary must say whose it is.
        boundaries = named_boundaries(
            places, level, tr("sigmoid's boundary"), cut.frame.fit_colour, port, side=-1
        )
    return [
        Rule("muted", y=level, dash="dash"),
        *boundaries,
        along(x, np.full(len(x), level), port, f"ŷ = {number(level)}", "muted", 0.05, optional=True),
    ]


def score_line(cut: Slice, port: Viewport) -> list[Mark]:
    x = cut.samples(port)
    z = cut.frame.fit.scores_at(cut.inputs(x))[0]
    return [Line(x, z, "text", dash="dash"), along(x, z, port, tr("score z"), "text", 0.7)]


def tied_lines(cut: Slice, port: Viewport) -> list[Mark | Key]:
    frame, x = cut.frame, cut.samples(port, straight=not cut.data.classes)
    fits = [frame.problem.fit_at(weights) for weights in ties(frame.solution)]
    heights = [fit.link.predict(fit.scores_at(cut.inputs(x)))[0] for fit in fits]
    lines = [cut.curve(x, y, port, "exact", THIN, strength=0.6) for y in heights]
    return [*lines, Key(tr("others with the same J"), "exact", width=THIN)]


def extrapolation(cut: Slice, port: Viewport) -> list[Mark | Key]:
    x, (left, right, bottom, top) = cut.shown[0].numbers(cut.frame.problem.x), port.bounds
    bands = Rectangles(
        [min(left, x.min()), x.max()], bottom, [x.min(), max(right, x.max())], top, "muted", 0.11
    )
    return [bands, Key(tr("extrapolation"), "track", shape="s")]


def residuals(cut: Slice, shown: Shown, port: Viewport) -> list[Mark]:
    if cut.adjuster and shown.layer == "iterate":
        # The points were moved by another fit, so this one's residuals would not end on its curve.
        return []
    style, rows = cut.frame.scene.display.residuals, cut.data.training[:_MOST_RESIDUALS]
    (x, y), colour = cut.places(rows), "muted" if cut.colouring else shown.key.colour
    predicted = shown.fit.scores[0, : len(rows)] - cut.shifts(rows)
    if style == "squares":
        side = np.abs(predicted - y) * port.per_pixel[0] / port.per_pixel[1]
        return [
            Rectangles(x, y, x + np.where(x < port.at(0.5, 0)[0], side, -side), predicted, colour, 0.12, True)
        ]
    width = THIN if len(rows) <= _MOST_BOLD_RESIDUALS else HAIR
    return [Segments(x, y, x, predicted, colour, width, 0.4, coarse=True)] if style == "bars" else []


def validation_residuals(cut: Slice, shown: Shown, port: Viewport) -> list[Mark | Key]:
    """Return a bar from each validation point to the fit. With hidden variables it would miss the curve."""
    rows = cut.data.rows(Role.VALIDATION)[:_MOST_RESIDUALS]
    if cut.hidden or not len(rows):
        return []
    x, y = cut.places(rows)
    predicted = shown.fit.scores_at(cut.data.x[rows])[0]
    bars = Segments(x, y, x, predicted, "validation", THIN, 0.7, coarse=True)
    return [bars, Key(tr("validation residuals"), "validation", width=THIN)]
