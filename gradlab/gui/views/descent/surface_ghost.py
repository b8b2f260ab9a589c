"""The path and a few contours as they were before a lesson's click."""

import numpy as np

from gradlab.core.analyses.rings import rings
from gradlab.core.analyses.surface import Bounds
from gradlab.core.runs.outcome import outcome
from gradlab.gui.plotting.contours import joined
from gradlab.gui.plotting.dots import Dots
from gradlab.gui.plotting.labels import Label
from gradlab.gui.plotting.lines import Line
from gradlab.gui.plotting.marks import MEDIUM, THIN, Mark, xy
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.views.descent.surface_path import split_at_the_playhead
from gradlab.gui.views.shared.charts import Flat
from gradlab.gui.views.shared.choose_landscape import landscape
from gradlab.gui.views.shared.ghost import STRENGTH, before_on, ghost_colour, ghost_label, name_of_the_model
from gradlab.gui.views.shared.landscape import Landscape
from gradlab.gui.views.shared.runs import Runner
from gradlab.gui.widgets.view import View
from gradlab.study.ghost import ghost_name, same_problem

# The old contours are at these shares of the height from which the old descent started.
_LEVELS = (0.04, 0.25)
# A path that never settles would paint the card over.
_MOST_LONG_STEPS = 24
# In pixels: the least move that is worth a ghost.
_SEEN = 3


def old_landscape(view: View, land: Landscape) -> Landscape | None:
    """Return the landscape before the click, if a place on its axes means the same weights as now."""
    frame = land.frame
    before = before_on("surface", frame)
    if not before:
        return None
    old = landscape(view, before)
    if (type(old), old.key, old.labels) != (type(land), land.key, land.labels):
        return None
    if same_problem(before.scene, frame.scene) and frame.problem.convex:
        return old
    if land.size > 2 or before.scene.model.scaling != frame.scene.model.scaling:
        return None
    # Scaled weights get their units from the points, so the same place may now be another model.
    units = np.eye(land.size).reshape(land.size, *frame.problem.shape)
    same = all(np.allclose(before.problem.fit_at(w).raw, frame.problem.fit_at(w).raw) for w in units)
    return old if same else None


def bounds_of_both(land: Landscape, old: Landscape | None) -> Bounds:
    """Return a frame with room for the ghost too."""
    new = land.bounds()
    was = old.bounds() if old else new
    return min(new[0], was[0]), max(new[1], was[1]), min(new[2], was[2]), max(new[3], was[3])


def surface_ghost(land: Landscape, old: Landscape | None, port: Viewport) -> list[Mark]:
    """Return the old path, and the old bowl if that has changed, with one name for both."""
    if not old:
        return []
    frame = land.frame
    path = _path(land, old, port)
    name = ghost_name(old.frame.result, frame.result, of_a_descent=bool(path))
    if not name:
        return _iterate(land, old, port)
    bowl = [] if same_problem(old.frame.scene, frame.scene) else _bowl(land, old, port)
    optimum = _optimum(land, old, port)
    if path:
        # Both paths run to the same place, so a name beside the old one would seem to be the new one's.
        corners = np.array([port.at(across, up) for up in (0, 1) for across in (1, 0)])
        label = Label(*xy(corners), name, ghost_colour(frame), side=(-1, 1), bold=True)
        return [*bowl, *path, *optimum, label]
    if bowl:
        return [*bowl, *optimum, *ghost_label(frame, bowl[0].x, bowl[0].y, port, name, at=0.4)]
    return [*optimum, *(Label(star.x, star.y, name, star.colour, bold=True) for star in optimum)]


def _path(land: Landscape, old: Landscape, port: Viewport) -> list[Mark]:
    before = old.frame
    colour = ghost_colour(land.frame)
    if not (before.layers.draws("path") and land.frame.layers.draws("path")):
        return []
    walked, ahead = split_at_the_playhead(old, Runner(before, before.run, colour), port)
    places = np.vstack([walked, ahead[1:]]) if before.layers.draws("forecast") else walked
    long = np.hypot(*xy(np.diff(places, axis=0) / port.per_pixel)) > 3 * before.theme.em
    if outcome(before.run) in ("diverged", "oscillating"):
        places = places[: 1 + np.searchsorted(np.cumsum(long), _MOST_LONG_STEPS, side="right")]
    if len(places) < 2:
        return []
    width = THIN if long.sum() > 7 else MEDIUM
    return [Line(*xy(places), colour, width, strength=STRENGTH), Dots(*xy(places[0]), colour, style="hollow")]


def _iterate(land: Landscape, old: Landscape, port: Viewport) -> list[Mark]:
    """Return a dot where the weights were, for a click that moves them with no path drawn."""
    before = old.frame
    frame = land.frame
    was = old.place_at(before.run, before.step)
    distance = np.hypot(*(was - land.place_at(frame.run, frame.step)) / port.per_pixel)
    name = name_of_the_model(before, frame)
    if not (name and before.layers.draws("iterate") and frame.layers.draws("iterate") and distance > _SEEN):
        return []
    colour = ghost_colour(frame)
    dot = Dots(*xy(was), colour, size=0.75)
    # The rise of J is written at this very place.
    return (
        [dot] if frame.layers.draws("rise", usual=False) else [dot, Label(*xy(was), name, colour, bold=True)]
    )


def _bowl(land: Landscape, old: Landscape, port: Viewport) -> list[Line]:
    before = old.frame
    if not (
        isinstance(old, Flat) and before.layers.draws("contours") and land.frame.layers.draws("contours")
    ):
        return []
    if old.size == 1:
        across = np.linspace(*port.bounds[:2], 200)
        line = across, old.heights_at(across, np.zeros(1)) + old.floor
    else:
        height = before.run.suboptimality[0] if before.solution.is_bowl else 0.0
        shapes = [shape for share in _LEVELS if height > 0 and (shape := old.axes_of_bowl(share * height))]
        if not shapes:
            return []
        line = xy(joined(rings(old.centre, shapes, port.bounds)))
    return [Line(*line, ghost_colour(land.frame), THIN, "dash", STRENGTH)]


def _optimum(land: Landscape, old: Landscape, port: Viewport) -> list[Dots]:
    """Return a star where w* was, if it has moved by enough to see."""
    before = old.frame
    drawn = before.exact and before.layers.draws("optimum") and land.frame.layers.draws("optimum")
    if not (drawn and old.size == 2 and np.hypot(*(old.centre - land.centre) / port.per_pixel) > _SEEN):
        return []
    return [Dots(*xy(old.centre), ghost_colour(land.frame), shape="star", size=1.0)]
