"""A strip of the folds along the top of a plot, with the error of each fold that has had its turn."""

import numpy as np

from gradlab.core.analyses.folds import Validated
from gradlab.gui.plotting.areas import Rectangles
from gradlab.gui.plotting.labels import Label
from gradlab.gui.plotting.marks import Mark
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.views.shared.error_axis import ErrorAxis
from gradlab.text.language import tr
from gradlab.text.numerals import count

# With more folds than these, a cell is too narrow for its number.
MOST_CELLS = 6


def fold_strip(done: Validated, current: int, axis: ErrorAxis, port: Viewport) -> list[Mark]:
    """Return a cell for each fold. The one that is held out now has the validation points' colour."""
    marks: list[Mark] = []
    width = 1 / len(done.folds)
    for fold, trial in enumerate(done.folds):
        colour = "validation" if fold == current else "data"
        corners = *port.at(fold * width + 0.005, 0.85), *port.at((fold + 1) * width - 0.005, 0.99)
        middle = (fold + 0.5) * width
        name = tr("fold {number}").format(number=count(fold + 1))
        marks.append(Rectangles(*corners, colour, strength=0.25 if fold == current else 0.1))
        marks.append(Label(*port.at(middle, 0.955), name, colour, side=(0, 0), backed=False))
        if fold <= current and not np.isnan(trial.validation):
            error = axis.numeral(trial.validation, 3)
            marks.append(Label(*port.at(middle, 0.89), error, "text", side=(0, 0), bold=True, backed=False))
    return marks
