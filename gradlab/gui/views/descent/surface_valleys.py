"""The bottoms of the valleys on the loss surface of a formula that is not linear in its weights."""

import numpy as np

from gradlab.core.analyses.surface import grid
from gradlab.gui.plotting.dots import Dots
from gradlab.gui.plotting.figure import Figure
from gradlab.gui.plotting.labels import Label
from gradlab.gui.plotting.marks import Mark, xy
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.style.theme import SMALL
from gradlab.gui.views.shared.valleys import Valleys
from gradlab.study.wording import sentences
from gradlab.text.language import tr
from gradlab.text.numerals import number


def draw_valleys(figure: Figure, land: Valleys, port: Viewport) -> None:
    """Marks each valley that was found with its J, and says what the marks and any blank places mean."""
    if not figure.draws("contours"):
        return
    bottoms = land.bottoms(port.bounds) if figure.draws("valleys") else []
    marks: list[Mark] = []
    for valley in bottoms:
        place = xy(valley.weights)
        marks.append(Dots(*place, "text", shape="+", size=0.7))
        marks.append(
            Label(*place, f"J = {number(valley.value, 3)}", "text", size=SMALL, gap=0.6, optional=True)
        )
    figure.add("valleys", marks)
    # The note is the same whether or not the search has finished, so that the plot keeps its size.
    legend = (
        tr("A + marks the bottom of a valley.")
        if figure.draws("valleys") and land.frame.problem.smooth
        else ""
    )
    heights = land.view.remember(
        "gaps", (land.frame.solution, port.bounds), lambda: land.heights_at(*grid(port.bounds, 12))
    )
    gaps = tr("J has no value where the map is blank.") if not np.isfinite(heights).all() else ""
    figure.note = sentences(legend, gaps, figure.note)
