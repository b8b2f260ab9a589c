"""A table of counts, with the true class down and the predicted one across."""

import numpy as np
from PySide6.QtCore import Qt

from gradlab.core.arrays import Indices
from gradlab.gui.plotting.areas import Rectangles
from gradlab.gui.plotting.labels import Label
from gradlab.gui.plotting.marks import Mark
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.style.theme import LEAST, SMALL, Theme
from gradlab.text.language import tr
from gradlab.text.numerals import count


class _Grid:
    """Where the cells go, in pixels. (`left`, `top`) is the first one's corner. Names lie outside."""

    def __init__(self, names: list[str], port: Viewport, theme: Theme) -> None:
        em = theme.em
        size = len(names)
        longest = max(theme.width(name[:14], bold=True) for name in names)
        self.margin = min(longest, 0.25 * port.width) + 2.2 * em
        width = port.width - self.margin - em
        height = port.height - 2.9 * em
        self.cell_width = min(width / size, 9 * em)
        self.cell_height = min(height / size, 6 * em)
        self.left = self.margin + (width - size * self.cell_width) / 2
        self.top = height - (height - size * self.cell_height) / 2


def _cells(counts: Indices, grid: _Grid, theme: Theme) -> list[Mark]:
    width, height = grid.cell_width, grid.cell_height
    widest = theme.width(count(counts.max()) + "0")
    size = float(np.clip(min(height / 1.9 / theme.em, width / widest), LEAST, 1.8))
    marks: list[Mark] = []
    for (actual, predicted), n in np.ndenumerate(counts):
        x = grid.left + predicted * width
        y = grid.top - actual * height
        if n:
            colour = "good" if actual == predicted else "bad"
            strength = 0.1 + 0.45 * (n / counts[actual].sum())
        else:
            colour = "grid"
            strength = 0.5
        middle = x + width / 2, y - height / 2
        ink = "text" if n else "muted"
        marks += [
            Rectangles(x + 1, y - 1, x + width - 1, y - height + 1, colour, strength=strength),
            Label(
                *middle, count(int(n)), ink, side=(0, 0), size=size, bold=bool(n), optional=True, backed=False
            ),
        ]
    return marks


def _class_names(names: list[str], colours: list[int], grid: _Grid, theme: Theme) -> list[Mark]:
    """Return each class's name above its column and beside its row."""

    def fitted(name: str, room: float) -> str:
        return theme.metrics(1, bold=True).elidedText(name, Qt.TextElideMode.ElideRight, room)

    em = theme.em
    marks: list[Mark] = []
    for place, (name, k) in enumerate(zip(names, colours, strict=True)):
        column_name = fitted(name, room=grid.cell_width - 6)
        row_name = fitted(name, room=grid.margin - 2 * em)
        above = grid.left + (place + 0.5) * grid.cell_width, grid.top + 0.7 * em
        x = grid.left - 0.4 * em - theme.width(row_name, bold=True) / 2
        y = grid.top - (place + 0.5) * grid.cell_height
        marks += [
            Label(*above, column_name, f"class{k}", side=(0, 0), bold=True),
            Label(x, y, row_name, f"class{k}", side=(0, 0), bold=True, optional=True),
        ]
    return marks


def _titles(classes: int, grid: _Grid, theme: Theme) -> list[Mark]:
    middle = grid.left + classes * grid.cell_width / 2
    beside = grid.left - 0.4 * theme.em - theme.width(tr("actual"), SMALL) / 2
    return [
        Label(middle, grid.top + 2.05 * theme.em, tr("predicted"), "muted", side=(0, 0), size=SMALL),
        Label(beside, grid.top + 0.7 * theme.em, tr("actual"), "muted", side=(0, 0), size=SMALL),
    ]


def confusion_marks(
    counts: Indices, names: list[str], colours: list[int], port: Viewport, theme: Theme
) -> list[Mark]:
    """Return the table, in pixels. A cell is shaded by its share of its row: green if right, red if wrong."""
    grid = _Grid(names, port, theme)
    return [
        *_cells(counts, grid, theme),
        *_class_names(names, colours, grid, theme),
        *_titles(len(names), grid, theme),
    ]
