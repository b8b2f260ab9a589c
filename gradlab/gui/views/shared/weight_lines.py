"""A line for each weight."""

from gradlab.core.problem import Problem
from gradlab.gui.plotting.figure import Key
from gradlab.gui.plotting.marks import HAIR, MEDIUM, THIN
from gradlab.gui.state.frame import Frame
from gradlab.study.wording import weight_name
from gradlab.text.language import tr

_MOST_LINES = 60
_COLOURS = ("text", "shallow", "contour", "muted")
_DASHES = ("", "dash", "dot", "dashdot")


def weight_keys(problem: Problem) -> list[Key]:
    """With a row of weights for each class, colour is the class and dash the term."""
    outputs, terms = problem.shape
    width = MEDIUM if outputs * terms <= 8 else THIN if outputs * terms <= 24 else HAIR
    keys = []
    for index in range(min(outputs * terms, _MOST_LINES)):
        output, term = divmod(index, terms)
        colour = f"class{problem.classes[output]}" if outputs > 1 else _COLOURS[term % 4]
        keys.append(
            Key(weight_name(problem, index), colour, _DASHES[term % 4] * (outputs * terms <= 12), width)
        )
    return keys


def weights_title(frame: Frame) -> str:
    """For the weights that the penalty sees."""
    return tr("weight") if frame.scene.model.scaling == "raw" else tr("scaled weight")
