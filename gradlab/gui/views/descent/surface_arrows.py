"""Directions on the loss surface: the way down, each point's share of it, and the bowl's own axes."""

from dataclasses import replace
from functools import partial

import numpy as np

from gradlab.core.analyses.backprop import per_sample_gradients
from gradlab.core.arrays import Array
from gradlab.core.runs.record import Run
from gradlab.gui.plotting.annotations import Arrow
from gradlab.gui.plotting.figure import Figure, Key
from gradlab.gui.plotting.labels import Label, along
from gradlab.gui.plotting.lines import Line
from gradlab.gui.plotting.marks import MEDIUM, THICK, THIN, Mark, xy
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.views.descent.momentum_arrows import momentum_arrows
from gradlab.gui.views.descent.partial_derivatives import partial_derivatives, uphill_and_downhill
from gradlab.gui.views.shared.charts import Flat
from gradlab.gui.views.shared.landscape import Landscape
from gradlab.study.wording import sentences
from gradlab.text.language import tr
from gradlab.text.numerals import count, number

_MOST_ARROWS = 60


def steps_by_the_gradient(run: Run) -> bool:
    """Returns whether every step of the run is exactly −η∇J, on all the points."""
    descent = run.descent
    straight_down = descent.optimiser.plain or descent.optimiser.search is not None
    return straight_down and not (descent.batch or descent.proximal or run.rate.unknown)


def draw_directions(figure: Figure, land: Flat, here: Array, port: Viewport) -> None:
    """Draws the layers of arrows that start at the iterate."""
    frame = land.frame
    if frame.problem.model.linear and figure.draws("shares", usual=frame.scene.display.shares):
        if steps_by_the_gradient(frame.run):
            figure.add("shares", shares(land, here, port))
        else:
            reason = tr("The points' shares are not drawn, because a step here is not −η∇J.")
            figure.note = sentences(figure.note, reason)
    # With any other optimiser, a step also depends on the batches before it.
    compares_steps = bool(frame.run.rate.batch) and frame.run.descent.optimiser.plain
    crowded = (
        figure.layers.get("shares") or frame.problem.network or len(frame.result.runs) > 1 or compares_steps
    )
    if "velocity" in frame.run.descent.optimiser.state_tex:
        usual = not (frame.problem.network or len(frame.result.runs) > 1)
        figure.add("velocity", partial(momentum_arrows, land, here, port), usual=usual)
    crowded = crowded or bool(figure.layers.get("velocity"))
    figure.add("gradient", partial(downhill_arrow, land, here, port), usual=not crowded)
    if compares_steps:
        figure.add("batch", partial(batch_arrows, land, here, port))
    if frame.run.descent.optimiser.search and frame.own_step < frame.run.steps:
        found = tr("For the next step, the search finds η = {eta}.")
        figure.note = sentences(figure.note, found.format(eta=number(frame.run.eta_at(frame.own_step), 4)))
    figure.add("move", partial(next_step, land, here), usual=False)
    if land.size == 2 and land.equal_scales:
        figure.add("partial-derivatives", partial(partial_derivatives, frame, here), usual=False)
        figure.add("uphill", partial(uphill_and_downhill, frame, here), usual=False)


def downhill_arrow(land: Flat, here: Array, port: Viewport) -> list[Mark]:
    """Its length grows as the cube root of the gradient's, so that it stays visible in the valley."""
    frame, em, pixel = land.frame, land.frame.theme.em, np.array(port.per_pixel)
    # It is measured in pixels, because the two axes may have different scales.
    downhill = -land.plane.project(frame.problem.objective.gradient(frame.iterate.weights)) / pixel
    pixels = np.hypot(*downhill) / frame.run.rate.steepness
    shown = em * min(3.5 * np.cbrt(pixels / em), 4.5)
    if not (4 < shown < np.inf and np.isfinite(pixels) and port.holds(*port.pixels(*here), margin=0)):
        return []
    direction = downhill / np.hypot(*downhill)
    tip, side = here + direction * shown * pixel, (np.sign(-direction[1]), np.sign(direction[0]))
    name = Label(*xy(0.35 * here + 0.65 * tip), "−∇J", side=side, bold=True, gap=0.25)
    marks: list[Mark] = [Arrow(tuple(here), tuple(tip), "text"), *([name] if shown > 1.5 * em else [])]
    if frame.layers.draws("level", usual=False) and land.size == 2 and land.equal_scales and shown > 1.5 * em:
        across = np.array([direction[1], -direction[0]])
        corner = here + 1.1 * em * pixel * np.array([direction, direction + across, across])
        marks.append(Line(*xy(corner), "text", width=THIN))
    return marks


def batch_arrows(land: Flat, here: Array, port: Viewport) -> list[Mark | Key]:
    """Returns the step on the batch beside the step on all the points, magnified by a stated power of two."""
    frame = land.frame
    w = frame.iterate.weights
    ways = []
    for descent in (replace(frame.run.descent, batch=None), frame.run.descent):
        following, _ = next(descent.steps(w, descent.optimiser.start(w), frame.own_step))
        ways.append(land.plane.project(following - w))
    longest = np.hypot(*xy(np.divide(ways, port.per_pixel))).max()
    if not 0 < longest < np.inf:
        return []
    room = 0.3 * min(port.width, port.height)
    zoom = 2 ** int(np.clip(np.log2(room / longest), 0, 20))
    times = f" × {count(zoom)}" if zoom > 1 else ""
    names = tr("step on all points"), tr("on the batch")
    items: list[Mark | Key] = []
    for way, name, colour in zip(ways, names, ("text", "normal"), strict=True):
        items += [Arrow(tuple(here), tuple(here + zoom * way), colour), Key(name + times, colour)]
    return items


def next_step(land: Flat, here: Array) -> list[Mark]:
    frame = land.frame
    there = land.place_at(frame.run, frame.step + 1)
    name = "−η∇J" if steps_by_the_gradient(frame.run) else tr("next step")
    return [
        Arrow(tuple(here), tuple(there), "iterate", width=THICK, head=1.0),
        Label(*xy((here + there) / 2), name, "iterate", side=(1, -1), bold=True, gap=0.3),
    ]


def _steepest_axis(land: Landscape, port: Viewport) -> list[Mark]:
    """Of a compression, whose other axis is no one direction."""
    frame, line = land.frame, (port.bounds[:2], (0.0, 0.0))
    assert frame.solution.spectrum
    text = tr("steepest: L = {value}") if frame.problem.constant_hessian else tr("curvature at w*: {value}")
    name = text.format(value=number(frame.solution.spectrum.largest, 3))
    return [Line(*line, "text", width=THIN, dash="dash"), along(*line, port, name, "text")]


def eigen_axes(land: Landscape, port: Viewport) -> list[Mark]:
    if not isinstance(land, Flat):
        return _steepest_axis(land, port)
    frame, (values, vectors) = land.frame, land.curvatures
    reach, marks = port.per_pixel[0] * 50 * (port.width + port.height), list[Mark]()
    whole = land.size == 2 and frame.problem.constant_hessian
    texts = (
        [tr("steepest: L = {value}"), tr("flattest: μ = {value}")]
        if whole
        else [tr("steeper: {value}"), tr("flatter: {value}")]
        if frame.problem.constant_hessian
        else [tr("steeper at w*: {value}"), tr("flatter at w*: {value}")]
    )
    if number(values[0], 3) == number(values[1], 3):
        # In a round bowl no direction is steeper than another.
        same = (
            tr("same curvature: {value}")
            if frame.problem.constant_hessian
            else tr("curvature at w*: {value}")
        )
        texts = ["L = μ = {value}" if whole else same, same]
    for value, vector, text, colour in zip(values, vectors, texts, ("text", "shallow"), strict=True):
        line = xy(land.centre + np.outer([-reach, reach], vector * (np.sign(vector[1]) or 1)))
        marks += [
            Line(*line, colour, width=THIN, dash="dash"),
            along(*line, port, text.format(value=number(value, 3)), colour),
        ]
    return marks


def _legs(start: Array, end: Array, zoom: int) -> list[Mark]:
    """Returns how far a share goes across and how far up, each with its value before magnifying."""
    corner = np.array([end[0], start[1]])
    across, up = (end - start) / zoom
    return [
        Line(*xy(np.array([start, corner, end])), "text", width=MEDIUM, dash="dot"),
        Label(*xy((start + corner) / 2), number(across, 4), side=(0, -np.sign(up)), bold=True),
        Label(*xy((corner + end) / 2), number(up, 4), side=(np.sign(across), 0), bold=True),
    ]


def shares(land: Flat, here: Array, port: Viewport) -> list[Mark | Key]:
    """Tip to tail, so that they lead from w to w − η∇J.

    Many go in order of direction, which makes one arc.
    """
    frame, n = land.frame, land.frame.problem.n
    eta = frame.run.eta_at(frame.own_step)
    parts = -eta * per_sample_gradients(frame.problem, frame.iterate, land.plane.axes)
    # Late steps are too short to see, so they are magnified by a stated power of two.
    arc = np.hypot(*xy(parts)).sum() / port.per_pixel[0]
    zoom = 2 ** int(np.clip(np.nan_to_num(np.log2(1.1 * min(port.width, port.height) / arc)), 0, 20))
    parts = zoom * parts
    total = parts.sum(0)
    turns = np.arctan2(parts[:n] @ [-total[1], total[0]], parts[:n] @ total)
    order = np.append(np.argsort(turns), np.arange(n, len(parts)))
    joints = here + np.vstack([np.zeros(2), np.cumsum(parts[order], axis=0)])
    # The colour of the data is also that of class 0, so it would misname the points of other classes.
    plain = "muted" if frame.data.classes else "data"
    marks: list[Mark | Key] = [Line(*xy(joints[:: 1 + len(joints) // 1000]), plain, width=THIN)]
    for start, end, index in zip(joints, joints[1:], order.tolist(), strict=False):
        colour = "normal" if index >= n else "text" if index == frame.point else plain
        width = THICK if colour != plain else MEDIUM if n <= 12 else THIN
        if colour != plain or n <= _MOST_ARROWS:
            marks.append(Arrow(tuple(start), tuple(end), colour, width=width, head=0.4 + 2.5 * width))
        if colour == "text" and frame.layers.draws("legs", usual=False):
            marks += _legs(start, end, zoom)
        if index < n <= 8:
            name = tr("point {number}").format(number=frame.data.training[index] + 1)
            marks.append(
                Label(
                    *xy((start + end) / 2),
                    name + f", y = {number(frame.problem.y[index], 3)}",
                    colour,
                    gap=0.3,
                )
            )
    marks += [
        Arrow(tuple(here), tuple(here + total), "iterate", width=THICK, head=1.0),
        Key(tr("each point's share"), plain, width=THIN),
        Key(tr("their sum, −η∇J") + (f" (× {count(zoom)})" if zoom > 1 else ""), "iterate", width=THICK),
    ]
    return marks + ([Key(tr("the penalty's share"), "normal")] if len(parts) > n else [])
