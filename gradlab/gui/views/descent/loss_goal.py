"""How near w* a descent must come, and by which step."""

from gradlab.gui.plotting import ticks
from gradlab.gui.plotting.annotations import Rule
from gradlab.gui.plotting.labels import Label, along
from gradlab.gui.plotting.marks import MEDIUM, Mark
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.views.shared.runs import StepAxis
from gradlab.text.language import tr
from gradlab.text.numerals import count


def arrival(frame: Frame, axis: StepAxis, port: Viewport) -> list[Mark]:
    """Return a line at the distance that counts as arrived, and one at the step to arrive by, if any."""
    height = float(ticks.log10(frame.run.tolerance))
    marks: list[Mark] = [
        Rule("exact", y=height, dash="dash", width=MEDIUM),
        along(port.bounds[:2], [height, height], port, tr("arrived"), "exact", at=0.5),
    ]
    if deadline := frame.scene.display.deadline:
        x = axis.place(deadline).item()
        name = tr("goal: step {step}").format(step=count(deadline))
        marks += [
            Rule("exact", x=x, dash="dash", width=MEDIUM),
            Label(x, port.at(0, 0.95)[1], name, "exact", side=(1, 0), bold=True),
        ]
    return marks
