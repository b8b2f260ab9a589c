"""Why descent is slow on a narrow bowl: the parts of the offset, the rise of J, and the inputs behind it."""

import numpy as np

from gradlab.core.arrays import Array
from gradlab.gui.plotting.annotations import Arrow
from gradlab.gui.plotting.dots import Dots
from gradlab.gui.plotting.figure import span
from gradlab.gui.plotting.inset import Inset
from gradlab.gui.plotting.labels import Label
from gradlab.gui.plotting.lines import Line
from gradlab.gui.plotting.marks import THICK, Mark, xy
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.views.shared.charts import Flat
from gradlab.gui.views.shared.landscape import Landscape
from gradlab.text.language import tr
from gradlab.text.numerals import number


def offset_parts(land: Flat, here: Array) -> list[Mark]:
    """Returns w − w* as two arrows, tip to tail: along the valley, and then across it."""
    _, (_, flat) = land.curvatures
    corner = land.centre + flat * (flat @ (here - land.centre))
    return [
        Arrow(tuple(land.centre), tuple(corner), "shallow", width=THICK, head=0.9),
        Arrow(tuple(corner), tuple(here), "text", width=THICK, head=0.9),
        Label(*xy((land.centre + corner) / 2), tr("flat part"), "shallow", bold=True),
        Label(*xy((corner + here) / 2), tr("steep part"), side=(1, -1), bold=True),
    ]


def rise(land: Landscape, colour: str) -> list[Mark]:
    """Returns an arrow from w* to the iterate, labelled with how much higher J is at its tip."""
    frame = land.frame
    here = land.place_at(frame.run, frame.step)
    name = tr("J rises by {value}").format(value=number(frame.run.suboptimality[frame.own_step], 2))
    return [
        Arrow(tuple(land.centre), tuple(here), colour, width=THICK, head=0.9),
        Label(*xy(here), name, colour, side=(0, 1), size=1.1, bold=True, gap=0.7),
    ]


def _input_names(land: Flat) -> tuple[str, str]:
    """Returns the term that each axis's weight multiplies, or a number for an input that mixes several."""
    problem = land.frame.problem
    names = []
    for place, axis in enumerate(land.plane.axes[:2], 1):
        terms = np.flatnonzero(axis)
        mixed = len(terms) != 1 or problem.settings.scaling == "whiten"
        names.append(
            tr("new input {number}").format(number=place) if mixed else problem.features.terms[terms[0]]
        )
    return names[0], names[1]


def inputs(land: Flat, port: Viewport) -> list[Mark]:
    """Returns a small plot of the inputs that the two weights multiply, with their trend line."""
    problem, theme = land.frame.problem, land.frame.theme
    first, second = (land.plane.axes @ problem.features.X.T)[:2]
    if not (np.ptp(first) and np.ptp(second)):
        return []
    # Adding zero turns a rounded −0 into 0.
    correlation = round(np.corrcoef(first, second)[0, 1], 2) + 0.0
    title = tr("correlation {value}").format(value=number(correlation, 2))
    side = max(0.58 * min(port.width, port.height), theme.width(title) + theme.em)
    bounds = *span(first, 0.1), *span(second, 0.4)
    small = Viewport(port.left + port.width - side - 2, port.top + 2, side, side, bounds)
    ends = np.array(bounds[:2])
    slope = np.cov(first, second, bias=True)[0, 1] / first.var()
    trend = Line(ends, second.mean() + slope * (ends - first.mean()), "normal")
    return [Inset(small, [trend, Dots(first, second, "data", size=0.4)], title, _input_names(land))]
