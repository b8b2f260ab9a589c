"""The gradient of a straight line's J, as a table with a column for each example."""

import numpy as np

from gradlab.core.analyses.gaussian_noise import residuals_of
from gradlab.core.problem import Problem
from gradlab.gui.plotting.boxes import Box, Typesetter
from gradlab.gui.state.frame import Frame
from gradlab.gui.views.shared.blackboard import listed
from gradlab.text.language import tr

_MOST_EXAMPLES = 8


def has_a_table(problem: Problem) -> bool:
    """Return whether ∇J is just the means of 2r and 2xr, over a few examples."""
    plain = problem.least_squares and not problem.settings.ridge and problem.settings.scaling == "raw"
    return plain and tuple(problem.features.terms) == ("1", "x") and problem.n <= _MOST_EXAMPLES


def gradient_table(frame: Frame, most: tuple[int, int]) -> Box:
    """The type shrinks with `most`, which is the room in rows and columns."""
    setter, n = Typesetter(frame.theme), frame.problem.n
    x, r = frame.problem.features.X[:, 1], residuals_of(frame.fit)
    size = 0.6 + 0.1 * most[0]

    def row(name: str, cells: list[str], colour: str, mean: str = "") -> list[Box]:
        ending = tr("mean = {value}").format(value=mean) if mean else ""
        return [
            setter.text(name, colour, size, bold=True),
            *(setter.text(cell, colour, size) for cell in cells),
            setter.text(ending, colour, size, bold=True),
        ]

    rows = [row("x", listed(x, n, 3), "data"), row("r", listed(r, n, 3), frame.fit_colour)]
    for name, slopes in (("2r", 2 * r), ("2xr", 2 * x * r)):
        *cells, mean = listed(np.append(slopes, slopes.mean()), n + 1, 3)
        rows.append(row(name, cells, "normal", mean))
    # A question hides the last row by name.
    if "product" in frame.layers.hide:
        rows[-1] = row("?", ["?"] * n, "normal")
    return setter.grid(rows, gap=1.4 * size, row_gap=0.4, align=1)
