"""A network's units, drawn over the data."""

import numpy as np

from gradlab.core.analyses.surface import grid
from gradlab.core.arrays import Array
from gradlab.core.fit import NetworkFit
from gradlab.gui.plotting.annotations import Rule
from gradlab.gui.plotting.contours import contours, joined
from gradlab.gui.plotting.dots import Dots
from gradlab.gui.plotting.figure import Key
from gradlab.gui.plotting.labels import Label, along
from gradlab.gui.plotting.lines import Line
from gradlab.gui.plotting.marks import MEDIUM, THICK, THIN, Mark, xy
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.views.fit.curves import crossings
from gradlab.gui.views.shared.slice import Slice
from gradlab.text.language import tr
from gradlab.text.numerals import number, subscript

_GRID = 56
# The names of more units than these would hide their curves.
_MOST_NAMED = 3


def chosen_unit(frame: Frame) -> tuple[int, int] | None:
    """The selected hidden unit's layer, from 1, and its place, from 0."""
    (layer, unit), hidden = frame.scene.display.unit, frame.scene.model.hidden
    return (layer, unit - 1) if 1 <= layer <= len(hidden) and 1 <= unit <= hidden[layer - 1] else None


def network_fit(frame: Frame) -> NetworkFit:
    assert isinstance(frame.iterate, NetworkFit)
    return frame.iterate


def _shares(cut: Slice, x: Array) -> Array:
    """Each last hidden unit's value times its weight."""
    fit = network_fit(cut.frame)
    weights = fit.network.layers(fit.weights)[-1][0, 1:, None]
    return np.asarray(weights * fit.values_at(cut.inputs(x))[-2])


def shares_of_units(cut: Slice, port: Viewport) -> list[Mark | Key]:
    """With the last bias they add up to the fit."""
    fit, x = network_fit(cut.frame), cut.samples(port)[:: 1 if cut.shown[0].levels else 3]
    bias = float(fit.network.layers(fit.weights)[-1][0, 0])
    items: list[Mark | Key] = [
        Rule("muted", y=bias, width=THIN),
        *(cut.curve(x, bias + y, port, "shallow", THIN, strength=0.8) for y in _shares(cut, x)),
        Key(tr("weight × h, from the bias"), "shallow", width=THIN),
    ]
    if cut.frame.layers.draws("probe", usual=False) and not cut.hidden:
        items += _sum_at_the_probe(cut, bias)
    return items


def _sum_at_the_probe(cut: Slice, bias: float) -> list[Mark]:
    """Return a named dot for each term of the prediction at the probe, on one upright line."""
    x = float(cut.shown[0].numbers(cut.frame.scene.probed))
    shares = _shares(cut, np.array([x]))[:, 0]
    if len(shares) > _MOST_NAMED:
        return []
    marks: list[Mark] = [
        Rule("muted", x=x, width=THIN),
        Dots(x, bias, "text"),
        Label(x, bias, tr("bias") + ": " + number(bias, 2), side=(1, -1), bold=True),
    ]
    for unit, share in enumerate(shares, 1):
        text = tr("weight × {unit}: {value}").format(unit="h" + subscript(unit), value=number(share, 4))
        marks += [
            Dots(x, bias + share, "text"),
            Label(x, bias + share, text, side=(1, np.sign(share)), bold=True),
        ]
    return marks


def lone_formula(frame: Frame) -> str:
    """Return a formula such as "tanh(4x − 8)", if it is asked for and the network has only that unit."""
    fit = frame.iterate
    is_lone = isinstance(fit, NetworkFit) and tuple(fit.network.sizes) == (1, 1, 1)
    if not (is_lone and frame.scene.model.scaling == "raw" and frame.layers.draws("unit-score", usual=False)):
        return ""
    network = network_fit(frame).network
    (bias, weight), (last_bias, last_weight) = (layer[0] for layer in network.layers(fit.weights))
    unit = f"{tr(network.activation.title)}({_linear(weight, 'x', bias)})"
    return _linear(last_weight, unit, last_bias)


def _linear(weight: float, term: str, bias: float) -> str:
    product = term if weight == 1 else number(weight, 3) + term
    return f"{product} {signed(bias)}" if bias else product


def signed(value: float) -> str:
    """Return a number as a later term of a sum, such as "− 2"."""
    return ("− " if value < 0 else "+ ") + number(abs(value), 3)


def score_on_the_curve(cut: Slice, port: Viewport) -> list[Mark]:
    """Return the lone unit's formula as the name of the network's curve."""
    if not (text := lone_formula(cut.frame)):
        return []
    x = cut.samples(port)
    y = network_fit(cut.frame).scores_at(cut.inputs(x))[0]
    return [along(x, y, port, text, "iterate", at=0.6)]


def unit_lines(cut: Slice, port: Viewport) -> list[Mark]:
    """Return, for each unit of the first hidden layer, the named line on the map where its score is 0."""
    fit, (across, up) = network_fit(cut.frame), grid(port.bounds, _GRID)
    inputs = fit.values_at(cut.inputs(across, up))[0]
    marks: list[Mark] = []
    for unit, weights in enumerate(fit.network.layers(fit.weights)[0], 1):
        scores = np.nan_to_num(weights[0] + weights[1:] @ inputs).reshape(_GRID, _GRID)
        line = xy(joined(contours(across, up, scores, [0.0])))
        name = tr("{unit} switches").format(unit="h" + subscript(unit))
        marks += [Line(*line, "normal", width=THICK, dash="dash"), along(*line, port, name, "normal", 0.5)]
    return marks


def selected_unit(cut: Slice, port: Viewport) -> list[Mark | Key]:
    """Where its sum is zero: the middle of a tanh or a sigmoid, and the kink of a ReLU."""
    if not (chosen := chosen_unit(cut.frame)):
        return []
    (layer, unit), fit = chosen, network_fit(cut.frame)
    across, up = grid(port.bounds, _GRID) if cut.is_map else (cut.samples(port), np.zeros(1))
    weights = fit.network.layers(fit.weights)[layer - 1][unit]
    sums = np.nan_to_num(weights[0] + weights[1:] @ fit.values_at(cut.inputs(across, up))[layer - 1])
    key = Key(tr("where the chosen unit's score is 0"), "normal", dash="dash")
    if cut.is_map:
        return [
            Line(
                *xy(joined(contours(across, up, sums.reshape(_GRID, _GRID), [0.0]))),
                "normal",
                width=THICK,
                dash="dash",
            ),
            key,
        ]
    items: list[Mark | Key] = [
        Rule("normal", x=at, dash="dash", width=MEDIUM) for at in crossings(across, sums)
    ]
    if layer == len(fit.network.sizes) - 2 and not cut.data.classes:
        bias = fit.network.layers(fit.weights)[-1][0, 0]
        items.append(cut.curve(across, bias + _shares(cut, across)[unit], port, "normal", THICK))
    return [*items, key]
