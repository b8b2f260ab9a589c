"""The bottoms of the valleys on the loss surface of a formula that is not linear in its weights."""

from collections.abc import Iterator

import numpy as np

from gradlab.core.analyses.surface import grid
from gradlab.core.analyses.valleys import Valley, valleys
from gradlab.core.objective import Objective
from gradlab.gui.plotting.dots import Dots
from gradlab.gui.plotting.figure import Figure
from gradlab.gui.plotting.labels import Label
from gradlab.gui.plotting.marks import Mark
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.style.theme import SMALL
from gradlab.gui.views.shared.landscape import Landscape
from gradlab.study.wording import sentences
from gradlab.text.language import tr
from gradlab.text.numerals import number


def _valleys_in(objective: Objective, bounds: tuple[float, ...]) -> Iterator[list[Valley]]:
    yield valleys(objective, bounds)


def _bottoms(land: Landscape, port: Viewport) -> list[Valley]:
    """Returns the valleys that are in view, or none while they are being looked for."""
    problem = land.frame.problem
    if not problem.smooth:
        return []
    answer = land.view.ask("valleys", _valleys_in, problem.objective, port.bounds[: 2 * land.size])
    found = answer.value if answer.settled and answer.value else []
    return [valley for valley in found if port.holds(*port.pixels(*_place(valley)))]


def _place(valley: Valley) -> tuple[float, float]:
    """With one weight, the second axis is J."""
    across, up, *_ = *valley.weights, valley.value
    return across, up


def draw_valleys(figure: Figure, land: Landscape, port: Viewport) -> None:
    """Marks each valley that was found with its J, and says what the marks and any blank places mean."""
    if not figure.draws("contours"):
        return
    bottoms = _bottoms(land, port) if figure.draws("valleys") else []
    marks: list[Mark] = []
    for valley in bottoms:
        place = _place(valley)
        marks.append(Dots(*place, "text", shape="+", size=0.7))
        marks.append(
            Label(*place, f"J = {number(valley.value, 3)}", "text", size=SMALL, gap=0.6, optional=True)
        )
    figure.add("valleys", marks)
    if land.size == 1:
        # The curve shows what a + means, and its note is needed for the working of the step.
        return
    marked = tr("A + marks the bottom of a valley, unless a run covers it.")
    legend = marked if bottoms else tr("Stronger blue means a higher J.")
    heights = land.view.remember(
        "gaps", (land.frame.solution, port.bounds), lambda: land.heights_at(*grid(port.bounds, 12))
    )
    gaps = tr("J has no value where the map is blank.") if not np.isfinite(heights).all() else ""
    figure.note = sentences(legend, gaps, figure.note)
