"""Level lines of a grid of heights."""

from collections.abc import Iterable

import contourpy
import numpy as np
from numpy.typing import ArrayLike

from gradlab.core.arrays import Array
from gradlab.gui.plotting.labels import Label, spaced
from gradlab.gui.plotting.marks import Mark, xy
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.style.theme import LEAST, Theme
from gradlab.text.numerals import number

_MOST_VALUES = 6


def contours(across: Array, up: Array, heights: Array, levels: ArrayLike) -> list[Array]:
    """The places on each level's lines, broken by NaN."""
    tracer = contourpy.contour_generator(across, up.ravel(), heights, line_type="ChunkCombinedNan")
    return [np.zeros((0, 2)) if lines[0][0] is None else lines[0][0] for lines in tracer.multi_lines(levels)]


def joined(lines: Iterable[Array]) -> Array:
    """As one line, broken by NaN."""
    return np.vstack(
        [np.zeros((0, 2)), *(part for line in lines for part in (line, np.full((1, 2), np.nan)))]
    )


def boundaries(across: Array, up: Array, class_scores: Array) -> tuple[Array, Array]:
    """Where the winning class changes. Each stretch comes once, or its dashes would fill each other in."""
    traces = []
    for k in range(len(class_scores) - 1):
        rivals = np.delete(class_scores, k, 0)
        x, y = xy(joined(contours(across, up, class_scores[k] - rivals.max(0), [0.0])))
        if k:
            cells = (
                np.searchsorted(axis.ravel()[:-1], np.nan_to_num(at)) for axis, at in ((up, y), (across, x))
            )
            x = np.where(rivals.argmax(0)[tuple(cells)] >= k, x, np.nan)
        traces.append((x, y))
    return np.concatenate([x for x, _ in traces]), np.concatenate([y for _, y in traces])


def contour_values(levels: Array, lines: list[Array], port: Viewport, theme: Theme) -> list[Mark]:
    """Each contour's value, wherever it can stand on its own line and touch no other."""
    spots = [spaced(line, port, 0.5 * theme.em) for line in lines]
    labels: list[Mark] = []
    for index in reversed(range(len(lines))):
        text, own = f" J = {number(levels[index], 6)} ", spots[index][:: 1 + len(spots[index]) // 120]
        half = np.array([theme.width(text, LEAST) / 2 + 0.45 * theme.em, 0.8 * theme.em])
        neighbours = np.vstack(
            [np.zeros((0, 2)), *spots[max(index - 1, 0) : index], *spots[index + 1 : index + 2]]
        )
        clear = ~(np.abs(own[:, None] - neighbours) < half).all(2).any(1)
        free = own[clear & port.holds(*xy(own), margin=-half[0])]
        if len(free) and len(labels) < _MOST_VALUES:
            # From the top down, since the descent usually comes from below.
            free = free[np.argsort(free[:, 1])][:: 1 + len(free) // 12]
            labels.append(Label(*port.places(*xy(free)), text, "muted", (0, 0), LEAST, optional=True))
    return labels
