"""With one weight, J is a curve, and the gradient is the slope of its tangent."""

from dataclasses import replace
from functools import partial

import numpy as np

from gradlab.core.analyses.surface import Bounds
from gradlab.core.arrays import Array
from gradlab.gui.plotting.annotations import Arrow, Rule
from gradlab.gui.plotting.figure import Figure, span
from gradlab.gui.plotting.labels import Label, along
from gradlab.gui.plotting.lines import Line
from gradlab.gui.plotting.marks import MEDIUM, THICK, THIN, Mark
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.views.descent.surface_arrows import steps_by_the_gradient
from gradlab.gui.views.shared.landscape import Landscape
from gradlab.study.wording import sentences
from gradlab.text.language import tr
from gradlab.text.numerals import number

# How far the tangent reaches on each side of the dot, as a share of the plot's width or height.
# In a tall plot the curve is steep, and a short tangent would not part from it.
_REACH_ACROSS, _REACH_UP = 0.22, 0.36
# A wide frame reaches this many times the weight's size, unless J there is this many times its usual height.
_WIDER = 10
_HIGHER = 5
# A tangent that rises by less than this share of the plot's height is level, but for rounding.
_ROUNDING = 1e-11
# While the start is shown, this many earlier steps keep their offsets.
_EARLIER_OFFSETS = 3


def _heights(land: Landscape, weights: Array) -> Array:
    return land.heights_at(weights, np.zeros(1)) + land.floor


@np.errstate(all="ignore")
def curve_bounds(land: Landscape) -> Bounds:
    """Returns a frame for the curve, which takes in the neighbouring valleys if J stays low among them."""
    left, right, _, _ = land.bounds()
    if not land.frame.problem.convex:
        middle = (left + right) / 2
        reach = max(_WIDER * abs(middle), (right - left) / 2)
        usual = np.fmax(*_heights(land, np.array([0.0, land.frame.run.weights_at(0).item()])))
        if _heights(land, np.linspace(middle - reach, middle + reach, 51)).max() < _HIGHER * usual:
            left, right = middle - reach, middle + reach
    # There is room under the curve for the tangent and its name.
    return left, right, *span(_heights(land, np.linspace(left, right, 201)), 0.14)


@np.errstate(all="ignore")
def draw_tangent(figure: Figure, land: Landscape, here: Array, port: Viewport) -> None:
    """Draws the tangent at the iterate and the next step, and works out the one from the other."""
    frame = land.frame
    slope = frame.problem.objective.gradient(frame.iterate.weights).item()
    there = land.place_at(frame.run, frame.step + 1)
    if not (np.isfinite([slope, *here]).all() and port.holds(*port.pixels(*here))):
        return
    left, right, bottom, top = port.bounds
    step = there[0] - here[0]
    if abs(slope) * (right - left) < _ROUNDING * (top - bottom):
        slope = step = 0.0
    figure.add("gradient", _tangent(here, slope, port))
    if frame.solution.optimum:
        figure.add("offset", partial(_offsets, land, with_earlier=figure.draws("start")), usual=False)
        if figure.draws("offset", usual=False) and figure.draws("start") and frame.own_step:
            # The first tangent stays, so that its slope can be compared as the offsets are.
            first_slope = frame.problem.objective.gradient(frame.run.weights_at(0)).item()
            figure.add("gradient", _tangent(land.place_at(frame.run, 0), first_slope, port))
    if frame.own_step < frame.run.steps and np.isfinite(there[0]) and figure.draws("move"):
        figure.add("move", _step(here, there, port, frame.theme.em))
        if frame.own_step and frame.layers.draws("start", usual=False):
            figure.add("move", _first_step(land))
        figure.note = sentences(figure.note, _working(land, slope, step=step))


def _tangent(here: Array, slope: float, port: Viewport) -> list[Mark]:
    across, up = port.per_pixel
    # The line is as long on the screen however steep it is.
    reach = max(_REACH_ACROSS * port.width, _REACH_UP * port.height) / np.hypot(1 / across, slope / up)
    run = np.array([-reach, reach])
    line = here[0] + run, here[1] + slope * run
    name = tr("slope = {value}").format(value=number(slope, 3))
    # The name goes on the lower half, under the line, where the curve and the step are not.
    lower_half = 0.65 if slope < 0 else 0.35
    label = replace(along(*line, port, name, "normal", at=lower_half), side=(1 if slope > 0 else -1, -1))
    if abs(slope) / up < 0.1 / across:
        # At the bottom of a valley the free place is right under the dot.
        label = Label(here[0], here[1], name, "normal", side=(0, -1), bold=True, gap=0.8)
    return [Line(*line, "normal", width=MEDIUM), label]


def _step(here: Array, there: Array, port: Viewport, em: float) -> list[Mark]:
    """Returns a level arrow for the change of the weight, and the way from its tip to the curve."""
    if abs(there[0] - here[0]) < 0.4 * em * port.per_pixel[0]:
        return []
    tip = float(np.clip(there[0], *(here[0] + 1e3 * port.per_pixel[0] * port.width * np.array([-1, 1]))))
    name = tr("step = {value}").format(value=number(there[0] - here[0], 3))
    middle = (here[0] + np.clip(tip, *port.bounds[:2])) / 2
    return [
        Line([tip, tip], [here[1], there[1]], "iterate", width=THIN, dash="dot"),
        Arrow(tuple(here), (tip, here[1]), "iterate", width=THICK, head=1.0),
        Label(middle, here[1], name, "iterate", side=(np.sign(tip - here[0]), 1), bold=True, gap=0.4),
    ]


def _first_step(land: Landscape) -> list[Mark]:
    """Returns a pale arrow for the first step, to compare with the present one."""
    start, landing = (land.place_at(land.frame.run, step) for step in (0, 1))
    name = tr("first step = {value}").format(value=number(landing[0] - start[0], 3))
    return [
        Line([landing[0]] * 2, [start[1], landing[1]], "muted", width=THIN, dash="dot"),
        Arrow(tuple(start), (landing[0], start[1]), "muted", width=THICK, head=1.0),
        Label((start[0] + landing[0]) / 2, start[1], name, "muted", bold=True, gap=0.4),
    ]


def _offsets(land: Landscape, with_earlier: bool) -> list[Mark]:
    """Returns level arrows from the upright line through w* to the latest steps, labelled with w − w*."""
    now, bottom_at = land.frame.own_step, land.centre[0]
    first = max(now - _EARLIER_OFFSETS, 0) if with_earlier else now
    marks: list[Mark] = [Rule("exact", x=bottom_at, dash="dash")]
    for step in range(first, now + 1):
        weight, height = land.place_at(land.frame.run, step)
        name = f"d = {number(weight - bottom_at, 3)}"
        colour = "text" if step == now else "muted"
        marks += [
            Arrow((bottom_at, height), (weight, height), colour),
            Label((bottom_at + weight) / 2, height, name, colour, side=(0, 1), bold=True, gap=0.4),
        ]
    return marks


def _working(land: Landscape, slope: float, step: float) -> str:
    """Returns how the step follows from the slope, or says that it does not."""
    run = land.frame.run
    if not steps_by_the_gradient(run):
        return tr("With these settings, the step is not simply −η × slope.")
    eta = number(run.eta_at(land.frame.own_step), 3)
    factor = f"({number(slope, 3)})" if slope < 0 else number(slope, 3)
    text = tr("The next step is −η × slope = −{eta} × {slope} = {step}.")
    return text.format(eta=eta, slope=factor, step=number(step, 3))
