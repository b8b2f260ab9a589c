"""A step with momentum, as the sum of two arrows: what it carries on from before, and the usual step."""

import numpy as np

from gradlab.core.arrays import Array
from gradlab.core.runs.record import Run
from gradlab.gui.plotting.annotations import Arrow
from gradlab.gui.plotting.figure import Key
from gradlab.gui.plotting.labels import Label
from gradlab.gui.plotting.marks import THICK, THIN, Mark, xy
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.views.shared.charts import Flat
from gradlab.text.language import tr

# Arrows shorter than this many ems would be hidden by the dot that they start from.
_SHORTEST = 0.5
# Arrows longer than this many ems have room for their names.
_NAMED = 4
_WIDE = 1.8 * THICK


def _parts(run: Run, k: int) -> tuple[Array, Array]:
    """Returns −ηβv and the whole step from iterate k, each in the shape of w."""
    descent = run.descent
    w = run.weights_at(k)
    # The last step was −ηv, so v follows from the path without a replay of the run.
    velocity = (run.weights_at(k - 1) - w) / descent.eta_at(k - 1) if k else np.zeros_like(w)
    state = descent.optimiser.start(w)._replace(velocity=velocity)
    following, _ = next(descent.steps(w, state, k))
    return -descent.eta_at(k) * descent.settings.inertia * velocity, following - w


def _names(here: Array, joint: Array, tip: Array) -> list[Mark]:
    """Returns a name for each arrow, on the outside of the triangle that they make."""
    names: list[Mark] = []
    for start, end, opposite, name, colour in (
        (here, joint, tip, tr("carried"), "data"),
        (joint, tip, here, "−η∇J", "text"),
        (here, tip, joint, tr("next step"), "iterate"),
    ):
        across = np.array([start[1] - end[1], end[0] - start[0]])
        outwards = -across if across @ (opposite - start) > 0 else across
        if outwards.any():
            side = tuple(np.round(outwards / np.abs(outwards).max()))
            names.append(Label(*xy((start + end) / 2), name, colour, side=side, bold=True, optional=True))
    return names


@np.errstate(all="ignore")
def momentum_arrows(land: Flat, here: Array, port: Viewport) -> list[Mark | Key]:
    """Returns the two parts tip to tail, and their sum. They are to scale, so the sum ends on the path."""
    frame = land.frame
    carried, step = (land.plane.project(part) for part in _parts(frame.run, frame.own_step))
    longest = np.hypot(*xy(np.divide([carried, step], port.per_pixel))).max() / frame.theme.em
    has_ended = frame.run.finished and frame.own_step == frame.run.steps
    if has_ended or not 0 < longest < np.inf:
        return []
    joint, tip = here + carried, here + step
    looks_ahead = not frame.run.descent.optimiser.heavy_ball
    gradient = tr("gradient ahead, −η∇J") if looks_ahead else tr("usual step, −η∇J")
    arrows = [
        # Across a narrow valley the arrows can lie along one line, so each is thinner than the one under it.
        Arrow(tuple(here), tuple(tip), "iterate", width=_WIDE, head=0.9),
        Arrow(tuple(here), tuple(joint), "data", width=THICK, head=0.9),
        Arrow(tuple(joint), tuple(tip), "text", width=THIN, head=0.7),
    ]
    return [
        *(arrows if longest > _SHORTEST else []),
        *(_names(here, joint, tip) if longest > _NAMED else []),
        Key(tr("carried from the previous step"), "data", width=THICK),
        Key(gradient, "text", width=THIN),
        Key(tr("next step"), "iterate", width=THICK),
    ]
