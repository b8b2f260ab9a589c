"""A classifier's points along their score z."""

import numpy as np

from gradlab.core.analyses.likelihood import log_odds
from gradlab.core.arrays import Array
from gradlab.gui.plotting.dots import Dots
from gradlab.gui.plotting.figure import Figure
from gradlab.gui.plotting.marks import Mark
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.views.shared.picking import PickingView
from gradlab.gui.views.shared.point_marks import class_dots, dot_size, point_numbers, selection_ring
from gradlab.text.language import tr
from gradlab.text.numerals import number

REACH = 6.5


def _arrows(x: Array, y: Array, classes: Array, shape: str) -> list[Mark]:
    """Returns arrows for points beyond one edge. A rarer class is smaller and on top, so that both show."""
    present, counts = np.unique(classes.astype(int), return_counts=True)
    commonest_first = present[np.argsort(-counts, kind="stable")]
    return [
        Dots(x[classes == k], y[classes == k], f"class{k}", shape=shape, size=4.0 * 0.7**rank)
        for rank, k in enumerate(commonest_first)
    ]


class ScoreView(PickingView):
    def score_title(self, frame: Frame) -> str:
        return tr("score z") if frame.problem.outputs == 1 else tr("log-odds of the point's own class")

    def log_odds(self, frame: Frame) -> tuple[Array, Array]:
        """Return each point's z and y, which are worked out once for each fit."""
        return self.remember("log-odds", frame.fit, lambda: log_odds(frame.fit))

    def scores(self, frame: Frame, port: Viewport) -> tuple[Array, Array]:
        """z and y, with points beyond the view waiting at its edge."""
        z, y = self.log_odds(frame)
        return np.clip(np.nan_to_num(z), -0.98 * REACH, 0.98 * REACH), y

    def add_points(self, figure: Figure, frame: Frame, port: Viewport) -> None:
        x, y = self.places(frame, port)
        z = self.log_odds(frame)[0]
        classes = frame.problem.y
        within = ~(np.abs(z) > REACH)
        dots: list[Mark] = []
        for beyond, shape in ((z < -REACH, "arrow_left"), (z > REACH, "arrow_right")):
            dots += _arrows(x[beyond], y[beyond], classes[beyond], shape)
        dots += class_dots(x[within], y[within], classes[within], dot_size(len(x)))
        figure.add("points", [*dots, *point_numbers(frame, x, y)])
        point = frame.example
        if within[point]:
            figure.marks += class_dots(x[[point]], y[[point]], classes[[point]], dot_size(0))
        figure.marks.append(selection_ring(x[point], y[point]))
        if not within[point]:
            figure.note = tr("The ringed point lies beyond the edge, at {z}.").format(z=number(z[point], 3))
