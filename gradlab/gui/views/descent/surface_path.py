"""The path of one run over the loss surface."""

from dataclasses import replace
from functools import partial

import numpy as np

from gradlab.core.arrays import Array, Indices
from gradlab.core.runs.outcome import outcome
from gradlab.core.runs.record import Run
from gradlab.gui.plotting.annotations import OffScreenMarker
from gradlab.gui.plotting.dots import Dots
from gradlab.gui.plotting.figure import Figure, Key
from gradlab.gui.plotting.labels import Label
from gradlab.gui.plotting.lines import Line
from gradlab.gui.plotting.marks import MEDIUM, THIN, Mark, xy
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.views.descent.valley import numbered
from gradlab.gui.views.shared.charts import AlongThePaths
from gradlab.gui.views.shared.ghost import before_on, ghost_colour
from gradlab.gui.views.shared.landscape import Landscape
from gradlab.gui.views.shared.runs import Runner, thinned_path
from gradlab.study.ghost import ghost_name, same_problem
from gradlab.study.wording import written_loss
from gradlab.text.language import tr
from gradlab.text.numerals import count

_MOST_STEP_DOTS = 40
# A run that never settles would paint the card over, so only this many of its latest steps are bold.
_TRAIL = 12
_CLOUD = 200
_MILESTONES = (1, 10, 30, 100)


def draw_path(figure: Figure, land: Landscape, runner: Runner, port: Viewport) -> None:
    """Draws a run boldly up to the playhead, and faintly beyond it."""
    frame = land.frame
    run = runner.run
    walked, ahead = split_at_the_playhead(land, runner, port)
    oscillating = outcome(run) in ("diverged", "oscillating") and not run.arrival
    forecast = ahead[:_TRAIL] if oscillating else ahead
    figure.add("forecast", [Line(*xy(forecast), runner.colour, width=THIN, strength=0.5, coarse=True)])

    # The corners of a line search mark its steps, and dots would hide their right angles.
    dotted = run.descent.optimiser.search is None
    marks: list[Mark | Key] = [
        *_steps(walked, runner.colour, port, frame.theme.em, oscillating=oscillating, dotted=dotted)
    ]
    if len(frame.result.runs) > 1:
        value = f"J = {written_loss(run, frame.step, 3)}"
        marks.append(Key(f"{runner.label}: {value}", runner.colour, least=0.55 * len(runner.label) + 5))
    elif figure.draws("milestones", usual=False):
        marks += _milestones(land, runner)
    elif oscillating:
        marks += numbered(walked, port, frame.theme)[1:]

    if run is frame.run:
        figure.add("path", marks)
        figure.add("cloud", partial(_cloud, land, runner), usual=False)
    else:
        start = Dots(*xy(land.place_at(run, 0)), runner.colour, size=0.8, style="hollow")
        figure.add("pins", [*marks, start, *_kept_iterate(land, runner, port)])


def split_at_the_playhead(land: Landscape, runner: Runner, port: Viewport) -> tuple[Array, Array]:
    """Returns the places of the steps so far, and of those to come. Each has a row (x, y) for a step."""
    frame = land.frame
    run = runner.run

    def projected() -> tuple[Indices, Array]:
        steps, weights = thinned_path(run)
        return steps, land.places(run, steps, weights)

    steps, places = land.view.remember(runner.colour, (run, land.chart), projected)
    past = int(np.searchsorted(steps, min(frame.step, run.steps)))
    here = land.place_at(run, frame.step)
    walked = np.vstack([places[:past], here])
    ahead = np.vstack([here, places[past:]])
    if outcome(run) != "diverged":
        return walked, ahead
    # Once the run is out of the view, its bounces would only cross the view as stripes.
    inside = np.flatnonzero(port.holds(*port.pixels(*xy(places[:_MOST_STEP_DOTS])), margin=0))
    last = int(inside[np.append(np.diff(inside) > 2, True)][0]) + 1 if len(inside) else 0
    return walked[: last + 1], ahead[: max(last + 2 - past, 0)]


def _steps(
    walked: Array, colour: str, port: Viewport, em: float, *, oscillating: bool, dotted: bool
) -> list[Mark]:
    """Returns the line through the steps so far, with a dot on each early step that is long enough to see."""
    marks: list[Mark] = []
    latest = walked
    if oscillating:
        marks.append(Line(*xy(walked[: -_TRAIL + 1]), colour, width=THIN, strength=0.4, coarse=True))
        latest = walked[-_TRAIL:]
    pixels = np.hypot(*xy(np.diff(walked[:_MOST_STEP_DOTS], axis=0) / port.per_pixel))
    # Many long steps would hide the contours under a thick line.
    crowded = np.count_nonzero(pixels > 3 * em) > 7
    marks.append(Line(*xy(latest), colour, width=THIN if crowded else MEDIUM))
    if dotted:
        marks.append(Dots(*xy(walked[: len(pixels)][pixels > 0.6 * em]), colour, size=0.55))
    return marks


def _cloud(land: Landscape, runner: Runner) -> list[Mark | Key]:
    """Returns a dot for each of the latest steps, over the ghost of the cloud before a lesson's click."""
    frame = land.frame

    def dots(run: Run, last: int, colour: str) -> Dots:
        places = np.array([land.place_at(run, step) for step in range(max(last - _CLOUD + 1, 0), last + 1)])
        return Dots(*xy(places), colour, size=0.45)

    first = max(frame.own_step - _CLOUD + 1, 0)
    name = tr("steps {first} to {last}").format(first=count(first), last=count(frame.own_step))
    cloud: list[Mark | Key] = [
        dots(runner.run, frame.own_step, runner.colour),
        Key(name, runner.colour, shape="o"),
    ]
    before = before_on("surface", frame)
    if not (before and before.layers.draws("cloud", usual=False) and same_problem(before.scene, frame.scene)):
        return cloud
    colour = ghost_colour(frame)
    old_name = ghost_name(before.result, frame.result, of_a_descent=True)
    old = replace(dots(before.run, before.own_step, colour), size=0.3)
    return [old, Key(old_name, colour, shape="o"), *cloud]


def _milestones(land: Landscape, runner: Runner) -> list[Mark]:
    marks: list[Mark] = []
    for step in _MILESTONES:
        if step <= land.frame.own_step:
            place = xy(land.place_at(runner.run, step))
            text = tr("step {step}").format(step=step)
            marks.append(Dots(*place, runner.colour))
            marks.append(Label(*place, text, runner.colour, side=(1, 0), bold=True, optional=True))
    return marks


def way_to_the_iterate(land: Landscape, run: Run, port: Viewport) -> Array:
    """Returns the places of the latest step, after a line from the middle for a step that misses the view."""
    step = min(land.frame.step, run.steps)
    before, here = land.place_at(run, max(step - 1, 0)), land.place_at(run, step)
    middle = land.centre if land.size > 1 else port.at(0.5, 0.5)
    return np.array([middle, here, (np.nan, np.nan), before, here])


def _kept_iterate(land: Landscape, runner: Runner, port: Viewport) -> list[Mark]:
    """Returns a diamond where a kept run is now. It is hollow if the slice under it has another J."""
    step = land.frame.step
    here = xy(land.place_at(runner.run, step))
    off = isinstance(land, AlongThePaths) and land.misplaced(runner.run, step)
    marks: list[Mark] = []
    if off:
        marks.append(Label(*here, tr("off this slice"), runner.colour, gap=0.7, optional=True))
    marks.append(Dots(*here, runner.colour, shape="d", size=1.15, style="hollow" if off else "solid"))
    marks.append(OffScreenMarker(*here, runner.colour, trail=way_to_the_iterate(land, runner.run, port)))
    return marks
