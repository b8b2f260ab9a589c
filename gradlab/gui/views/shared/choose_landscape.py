"""Which way of drawing J over two axes suits a model."""

import numpy as np

from gradlab.gui.state.frame import Frame
from gradlab.gui.views.shared.charts import AlongThePaths, Compressed, Flat
from gradlab.gui.views.shared.landscape import Landscape
from gradlab.gui.views.shared.valleys import Valleys
from gradlab.gui.widgets.view import View


def landscape(view: View, frame: Frame) -> Landscape:
    """A classifier's three weights keep a true slice, which holds nearly all of its path."""
    solution, problem = frame.solution, frame.problem
    size = np.prod(problem.shape)
    is_automatic = frame.scene.display.plane == "auto"
    if size == 2 and not problem.model.linear:
        return Valleys(view, frame)
    if size > 2 and not problem.convex and (is_automatic or not problem.model.linear):
        return AlongThePaths(view, frame)
    many = size > (2 if solution.is_bowl else 3)
    compresses = is_automatic and many and solution.spectrum and len(solution.spectrum.values) > 1
    return Compressed(view, frame) if compresses else Flat(view, frame)
