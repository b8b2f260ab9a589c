"""A line for each weight."""

import numpy as np

from gradlab.core.arrays import Array
from gradlab.core.problem import Problem
from gradlab.gui.plotting.figure import Key
from gradlab.gui.plotting.marks import HAIR, MEDIUM, THIN
from gradlab.gui.state.frame import Frame
from gradlab.study.wording import weight_name
from gradlab.text.language import tr

_MOST_LINES = 60
NAMED_COLOURS = ("text", "class0", "class2", "class3", "class5", "class6")
_DASHES = ("", "dash", "dot", "dashdot")


def weight_keys(problem: Problem) -> list[Key]:
    """With a row of weights for each class, colour is the class and dash the term."""
    outputs, terms = problem.shape
    width = MEDIUM if outputs * terms <= 8 else THIN if outputs * terms <= 24 else HAIR
    keys = []
    for index in range(min(outputs * terms, _MOST_LINES)):
        output, term = divmod(index, terms)
        colour = (
            f"class{problem.classes[output]}" if outputs > 1 else NAMED_COLOURS[term % len(NAMED_COLOURS)]
        )
        dash = _DASHES[term % len(_DASHES)] if outputs > 1 and outputs * terms <= 12 else ""
        keys.append(Key(weight_name(problem, index), colour, dash, width))
    return keys


def largest(weights: Array, most: int) -> list[int]:
    """The indices of the weights that are worth naming."""
    return sorted(np.argsort(-np.abs(np.nan_to_num(weights[:_MOST_LINES])), kind="stable")[:most].tolist())


def weights_title(frame: Frame, logarithmic: bool) -> str:
    """For the weights that the penalty sees."""
    title = tr("weight") if frame.scene.model.scaling == "raw" else tr("scaled weight")
    return tr("{name} (± log)").format(name=title) if logarithmic else title
