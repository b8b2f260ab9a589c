"""Why descent is slow on a narrow bowl: the parts of the offset, and the rise of J."""

from gradlab.core.arrays import Array
from gradlab.gui.plotting.annotations import Arrow
from gradlab.gui.plotting.labels import Label
from gradlab.gui.plotting.marks import THICK, Mark, xy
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
