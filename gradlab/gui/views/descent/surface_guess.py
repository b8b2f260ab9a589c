"""How close a student's guess at w* came to it."""

import numpy as np

from gradlab.core.arrays import Array
from gradlab.gui.plotting.figure import Figure
from gradlab.gui.plotting.lines import Line
from gradlab.gui.plotting.marks import THIN
from gradlab.gui.views.shared.landscape import Landscape
from gradlab.text.language import tr
from gradlab.text.numerals import number


def compare_optimum(figure: Figure, land: Landscape, place: Array) -> str:
    """Join the guess to w*, and return a sentence with the J of each.

    With one weight the height is J itself, so the guess is joined to the curve instead.
    """
    if not figure.layers.get("optimum"):
        return ""
    across, up = place
    is_curve = land.size == 1
    cost = land.floor + land.heights_at(np.array([across]), np.array([0.0 if is_curve else up])).item()
    end = (across, cost) if is_curve else land.centre
    figure.marks.insert(0, Line([across, end[0]], [up, end[1]], "pen", THIN, "dash"))
    if not land.true_heights:
        return ""
    return tr("J is {guessed} at your guess and {lowest} at w*.").format(
        guessed=number(cost, 3), lowest=number(land.floor, 3)
    )
