"""The fit and the points as they were before a lesson's click."""

from dataclasses import replace

import numpy as np

from gradlab.core.arrays import Indices
from gradlab.gui.plotting.annotations import Arrow
from gradlab.gui.plotting.dots import Dots
from gradlab.gui.plotting.figure import Figure, Key
from gradlab.gui.plotting.labels import Label
from gradlab.gui.plotting.lines import Line
from gradlab.gui.plotting.marks import MEDIUM, Mark
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.views.fit.class_map import ClassMap
from gradlab.gui.views.fit.comparisons import least_squares
from gradlab.gui.views.fit.curves import curves
from gradlab.gui.views.fit.shown_fits import Shown, shown_fits
from gradlab.gui.views.network.on_the_data import lone_formula
from gradlab.gui.views.shared.ghost import STRENGTH, before_on, ghost_colour, ghost_label, name_of_the_model
from gradlab.gui.views.shared.point_marks import dot_size
from gradlab.gui.views.shared.slice import Slice
from gradlab.gui.widgets.view import View
from gradlab.text.language import tr
from gradlab.text.numerals import number

# More old places than these would be taken for points.
_MOST_MOVED = 5
# The share of a move that its arrow covers, so that the head stops short of the point.
_ARROW = 0.96


def _before(cut: Slice) -> Frame | None:
    """Hidden features are held at values that depend on the fit, so with any the axes are not the same."""
    before = before_on("fit", cut.frame)
    same_axes = (
        before and before.scene.shown_variables == cut.shown and before.data.classes == cut.data.classes
    )
    return before if same_axes and not (cut.hidden or cut.colouring) else None


def _own_fits(frame: Frame) -> dict[str, Shown]:
    """Return the fits that the frame draws, by layer and from back to front, without the kept ones."""
    fits = shown_fits(frame, Figure(choice=frame.layers))
    return {shown.layer: shown for shown in fits if shown.layer != "pins"}


def _lines(view: View, cut: Slice, drawn: Shown, port: Viewport, colour: str) -> list[Line]:
    """Return the curves or the boundary of a fit."""
    shown = Shown(drawn.fit, "ghost", Key("", colour), cut.frame.problem)
    marks = ClassMap(view, cut, port).boundary(shown) if cut.is_map else curves(view, cut, shown, port)
    return [mark for mark in marks if isinstance(mark, Line)]


def _same_places(old: list[Line], new: list[Line], port: Viewport) -> bool:
    """Return whether the old lines lie under the new ones, to within a pixel."""
    return len(old) == len(new) and all(
        np.shape(one.x) == np.shape(other.x)
        and np.allclose(port.pixels(one.x, one.y), port.pixels(other.x, other.y), atol=1, equal_nan=True)
        for one, other in zip(old, new, strict=True)
    )


def old_fit(view: View, cut: Slice, port: Viewport) -> list[Mark | Key]:
    """Return the old fit with its name, unless the click has left the fit where it was."""
    frame = cut.frame
    before = _before(cut)
    if not before:
        return []
    colour = ghost_colour(frame)
    name = lone_formula(before) or name_of_the_model(before, frame)
    old_fits, new_fits = _own_fits(before), _own_fits(frame)
    if not (old_fits and new_fits):
        return []
    # The fit that was in front is compared with itself, even if the click has put another before it.
    layer = list(old_fits)[-1]
    old = _lines(view, Slice(before), old_fits[layer], port, colour)
    new = _lines(view, cut, new_fits.get(layer, list(new_fits.values())[-1]), port, "text")
    if not (name and old and new) or _same_places(old, new, port):
        return []
    lines = [replace(line, colour=colour, width=MEDIUM, strength=STRENGTH) for line in old]
    if cut.is_map:
        # A map is full of points and boundaries, which a name in place would cover.
        return [*lines, Key(name, colour)]
    return [*lines, *ghost_label(frame, old[0].x, old[0].y, port, name, at=0.8)]


def old_least_squares(cut: Slice, port: Viewport) -> list[Mark]:
    """Return the least-squares fit to the points as they were, if it was drawn and they have changed."""
    frame = cut.frame
    before = _before(cut)
    if not (before and before.layers.draws("least-squares", usual=False)) or before.data is frame.data:
        return []
    old = least_squares(Slice(before), port)[0]
    assert isinstance(old, Line)
    name = ghost_label(frame, old.x, old.y, port, tr("before the points changed"), at=0.8)
    return [replace(old, colour=ghost_colour(frame), strength=STRENGTH), *name]


def _far_places(cut: Slice, before: Frame, moved: Indices) -> list[Mark]:
    """Return the x of each moved point that has left the range of the old ones, if x is a plain number."""
    variable = cut.shown[0]
    old = variable.numbers(before.data.x)
    return [
        Label(x, y, f"{variable.name} = {number(x)}", side=(-1, 0), bold=True, gap=1.2)
        for x, y in zip(*cut.places(moved), strict=True)
        if not (variable.levels or variable.origin or old.min() <= x <= old.max())
    ]


def old_points(cut: Slice) -> list[Mark]:
    """Return a ring where each of a few moved points was, and an arrow to where it is."""
    before = _before(cut)
    if not (before and before.layers.draws("points") and before.data.x.shape == cut.data.x.shape):
        return []
    rows = before.data.training
    moved = rows[(before.data.x != cut.data.x).any(axis=1)[rows] | (before.data.y != cut.data.y)[rows]]
    if not 0 < len(moved) <= _MOST_MOVED:
        return []
    places = Slice(before).places(moved)
    colour = ghost_colour(cut.frame)
    rings = Dots(*places, colour, size=dot_size(len(rows)), style="hollow")
    if cut.is_map:
        # An arrow across a map would be taken for the old boundary.
        return [rings]
    moves = zip(np.column_stack(places), np.column_stack(cut.places(moved)), strict=True)
    return [
        *(Arrow(tuple(old), tuple(old + _ARROW * (new - old)), colour, head=1.2) for old, new in moves),
        *_far_places(cut, before, moved),
        rings,
    ]
