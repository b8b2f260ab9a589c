"""The points as marks, with their keys."""

import numpy as np
from numpy.typing import ArrayLike

from gradlab.core.arrays import Array
from gradlab.core.data.dataset import Dataset, Role
from gradlab.core.data.generators import function_of
from gradlab.core.data.variables import Variable
from gradlab.gui.plotting.annotations import OffScreenMarker
from gradlab.gui.plotting.dots import CLASS_SHAPES, MOST_SPRITES, Cloud, Dots, in_turns
from gradlab.gui.plotting.figure import Key
from gradlab.gui.plotting.labels import Label
from gradlab.gui.plotting.marks import MEDIUM, Mark
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.style.theme import SMALL
from gradlab.gui.views.shared.slice import Slice
from gradlab.study.wording import role_name
from gradlab.text.language import tr
from gradlab.text.numerals import count

# The colour and shape of each set where the points have no class, and its style.
ROLE_MARKERS = {Role.TRAINING: ("data", "o"), Role.VALIDATION: ("validation", "t1"), Role.TEST: ("test", "s")}
_ROLE_STYLES = {Role.TRAINING: "solid", Role.VALIDATION: "faint", Role.TEST: "dotted"}
_MOST_NUMBERED = 8


def is_crowd(points: int) -> bool:
    """Return whether so many points run together, and hide whatever is under them."""
    return points > 800


def dot_size(points: int) -> float:
    return 0.42 if is_crowd(points) else 0.85 if points <= 150 else 0.62


def class_dots(x: Array, y: Array, classes: Array, size: float, style: str = "solid") -> list[Mark]:
    """The true class, by shape and by colour."""
    counts = np.bincount(classes.astype(int))
    groups = [
        Dots(x[classes == k], y[classes == k], f"class{k}", CLASS_SHAPES[k], size, style)
        for k in np.flatnonzero(counts).tolist()
    ]
    if counts.max(initial=0) > MOST_SPRITES:
        return [Cloud(groups)]
    return list(in_turns(groups) if is_crowd(len(x)) else groups)


def class_keys(data: Dataset) -> list[Key]:
    """A bare number says whose value it is."""
    names = [f"{data.target[:12]} = {name}" if name.isdigit() else name[:20] for name in data.classes]
    return [Key(name, f"class{k}", shape=CLASS_SHAPES[k]) for k, name in enumerate(names)]


def level_keys(variable: Variable, classes: int) -> list[Key]:
    """The first says what they are levels of. Their colours come after those of the classes."""
    names = [
        f"{variable.name[:16]} = {variable.levels[0][:20]}",
        *(name[:20] for name in variable.levels[1:]),
    ]
    return [Key(name, f"class{k}", shape=CLASS_SHAPES[k]) for k, name in enumerate(names, classes)]


def selection_ring(x: ArrayLike, y: ArrayLike) -> Mark:
    return Dots(x, y, "text", size=1.6, style="ring")


def selected_point(cut: Slice, row: int) -> list[Mark]:
    """Drawn again in its ring, in case a point of another class lies over it."""
    data, (x, y) = cut.data, cut.places(np.array([row]))
    hidden = data.classes and not cut.colouring and data.roles[row] == Role.TRAINING
    return [*(class_dots(x, y, data.y[[row]], dot_size(0)) if hidden else []), selection_ring(x, y)]


def clashes(cut: Slice) -> list[Mark | Key]:
    """Return rings round the training points that have the same features as a point of another class."""
    data, rows = cut.data, cut.data.training
    place = np.unique(data.x[rows], axis=0, return_inverse=True)[1].ravel()
    label_at = np.zeros(len(rows))
    label_at[place] = data.y[rows]
    mixed = place[label_at[place] != data.y[rows]]
    rings = selection_ring(*cut.places(rows[np.isin(place, mixed)]))
    return [rings, Key(tr("same x, different labels"), "text", shape="o", style="ring")] if len(mixed) else []


def point_numbers(frame: Frame, x: Array, y: Array) -> list[Mark]:
    """A few training points are told apart by their numbers. Those in one place share a label."""
    if len(x) > _MOST_NUMBERED:
        return []
    places: dict[tuple[float, float], list[int]] = {}
    for row, across, up in zip(frame.data.training.tolist(), x, y, strict=True):
        places.setdefault((across, up), []).append(row + 1)
    return [Label(*at, _listed(rows), bold=True, gap=0.7, optional=True) for at, rows in places.items()]


def _listed(numbers: list[int]) -> str:
    if len(numbers) > 2 and numbers[-1] - numbers[0] == len(numbers) - 1:
        return f"{numbers[0]}–{numbers[-1]}"
    return ", ".join(map(str, numbers))


def further_out(x: Array, port: Viewport, heights: tuple[float, float]) -> list[Mark]:
    """Says how many points only wait at the left and right edges. `heights` are shares of the view."""
    left, right = int((x < port.bounds[0]).sum()), int((x > port.bounds[1]).sum())
    sides = (
        (left, 0, heights[0], 1, tr("← {count} of {all} further out")),
        (right, 1, heights[1], -1, tr("{count} of {all} further out →")),
    )
    every = count(len(x))
    return [
        Label(*port.at(edge, height), text.format(count=count(many), all=every), "text", (inwards, 0), SMALL)
        for many, edge, height, inwards, text in sides
        if many
    ]


def points_of(cut: Slice, role: Role) -> list[Mark | Key]:
    data, rows, style = cut.data, cut.data.rows(role), _ROLE_STYLES[role]
    grouped = bool(data.classes or cut.colouring)
    keys = level_keys(cut.colouring, len(data.classes)) if cut.colouring else class_keys(data)
    items: list[Mark | Key] = [*keys] if role == Role.TRAINING else []
    if not len(rows) or (role == Role.TEST and not cut.frame.scene.test.revealed):
        return items
    x, y = cut.places(rows)
    size = (
        dot_size(len(rows)) if role == Role.TRAINING else 0.85 * dot_size(max(len(rows), len(data.training)))
    )
    colour, shape = ("muted", "o") if grouped else ROLE_MARKERS[role]
    group = cut.colouring.numbers(data.x[rows]) + len(data.classes) if cut.colouring else data.y[rows]
    items += class_dots(x, y, group, size, style) if grouped else [Dots(x, y, colour, shape, size, style)]
    if data.roles.any() and (role or not grouped):
        # Where shape gives the group, only the filling tells the set.
        name = tr("hollow: validation") if grouped and role == Role.VALIDATION else role_name(role)
        items.append(Key(name, colour, shape=shape, style=style))
    return items


def covered_note(cut: Slice) -> str:
    """Fresh points were never seen, but a user's own would seem to have vanished."""
    data, covered = cut.data, len(cut.data.rows(Role.TEST))
    if not covered or cut.frame.scene.test.revealed or (data.recipe and data.recipe.held_out):
        return ""
    return tr("Test points kept covered: {count}.").format(count=count(covered))


def true_function(cut: Slice, port: Viewport) -> list[Mark | Key]:
    function, x = function_of(cut.data.recipe), cut.samples(port)
    if not function:
        return []
    name = tr("true function before your edits") if cut.data.edited else tr("true function")
    return [cut.curve(x, function(x), port, "truth", MEDIUM, "dot"), Key(name, "truth", "dot")]


def lane_names(cut: Slice, port: Viewport) -> list[Mark]:
    """Where colour gives the level, the class of each band of points has to be written."""
    if not (cut.colouring and cut.pair and len(cut.data.classes) > 1):
        return []
    return [
        Label(port.bounds[0], height, cut.data.classes[k][:20], f"class{k}", (1, side), SMALL)
        for k, height, side in zip(cut.pair, (0.02, 0.98), (1, -1), strict=True)
    ]


def strays(cut: Slice, port: Viewport) -> list[Mark]:
    """Markers for a few of the training points that are out of view."""
    return markers_at_the_edge(*cut.places(cut.data.training), port)


def markers_at_the_edge(x: Array, y: Array, port: Viewport) -> list[Mark]:
    """Return arrows towards a few of the places that are out of view."""
    outside = np.flatnonzero(~port.holds(*port.pixels(x, y), margin=1) & ~np.isnan(x + y))
    return [OffScreenMarker(x[k], y[k], "data") for k in outside[:: 1 + len(outside) // 6]]
