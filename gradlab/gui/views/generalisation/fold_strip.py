"""A list of the folds in the corner of a plot, with the error of each fold that has had its turn."""

import numpy as np

from gradlab.core.analyses.folds import Validated
from gradlab.gui.plotting.areas import Rectangles
from gradlab.gui.plotting.labels import Label
from gradlab.gui.plotting.marks import Mark
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.views.shared.error_axis import ErrorAxis
from gradlab.text.language import tr
from gradlab.text.numerals import count

# With more folds than these, the list would cover too much of the plot.
MOST_CELLS = 6
# The list runs downwards, so that its rows are not taken for ranges of x. These are shares of the plot.
_LEFT = 0.62
_RIGHT = 0.99
_ROW = 0.055


def fold_strip(done: Validated, current: int, axis: ErrorAxis, port: Viewport) -> list[Mark]:
    """Return a row for each fold, and their mean after the last. The held-out one has its points' colour."""
    marks: list[Mark] = [Label(*port.at(_RIGHT, 1 - _ROW / 2), axis.name, "text", side=(-1, 0))]
    for fold, trial in enumerate(done.folds):
        colour = "validation" if fold == current else "data"
        middle = 1 - (fold + 1.5) * _ROW
        corners = *port.at(_LEFT, middle - 0.45 * _ROW), *port.at(_RIGHT, middle + 0.45 * _ROW)
        name = tr("fold {number}").format(number=count(fold + 1))
        marks.append(Rectangles(*corners, colour, strength=0.25 if fold == current else 0.1))
        marks.append(Label(*port.at(_LEFT, middle), name, colour, side=(1, 0), backed=False))
        if fold <= current and not np.isnan(trial.validation):
            error = axis.numeral(trial.validation, 3)
            marks.append(
                Label(*port.at(_RIGHT, middle), error, "text", side=(-1, 0), bold=True, backed=False)
            )
    if current == len(done.folds) - 1 and not np.isnan(done.mean):
        middle = 1 - (current + 2.6) * _ROW
        mean = axis.numeral(done.mean, 3)
        marks.append(Label(*port.at(_LEFT, middle), tr("mean"), "text", side=(1, 0), bold=True))
        marks.append(Label(*port.at(_RIGHT, middle), mean, "text", side=(-1, 0), size=1.2, bold=True))
    return marks
