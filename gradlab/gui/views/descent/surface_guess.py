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
    """Join the guess to w*, and return a sentence with the J of each."""
    if not figure.layers.get("optimum"):
        return ""
    across, up = place
    star = land.centre[1] if land.size > 1 else land.floor
    figure.marks.insert(0, Line([across, land.centre[0]], [up, star], "pen", THIN, "dash"))
    if not land.true_heights:
        return ""
    # With one weight, only the place along its axis is a guess at w*.
    height = land.heights_at(np.array([across]), np.array([up if land.size > 1 else 0.0])).item()
    return tr("Your guess has J = {guessed}. The lowest J, at w*, is {lowest}.").format(
        guessed=number(land.floor + height, 3), lowest=number(land.floor, 3)
    )
