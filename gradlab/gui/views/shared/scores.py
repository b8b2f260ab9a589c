"""A classifier's points along their score z."""

import numpy as np

from gradlab.core.analyses.likelihood import log_odds
from gradlab.core.arrays import Array
from gradlab.gui.plotting.figure import Figure
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.views.shared.picking import PickingView
from gradlab.gui.views.shared.point_marks import class_dots, dot_size, point_numbers, selection_ring
from gradlab.text.language import tr
from gradlab.text.numerals import number

REACH = 6.5


class ScoreView(PickingView):
    def score_title(self, frame: Frame) -> str:
        return tr("score z") if frame.problem.outputs == 1 else tr("log-odds of the point's own class")

    def scores(self, frame: Frame, port: Viewport) -> tuple[Array, Array]:
        """z and y, with points beyond the view waiting at its edge."""
        z, y = log_odds(frame.fit)
        return np.clip(np.nan_to_num(z), -0.98 * REACH, 0.98 * REACH), y

    def add_points(self, figure: Figure, frame: Frame, port: Viewport) -> None:
        (x, y), point = self.places(frame, port), frame.example
        figure.add(
            "points", [*class_dots(x, y, frame.problem.y, dot_size(len(x))), *point_numbers(frame, x, y)]
        )
        chosen = class_dots(x[[point]], y[[point]], frame.problem.y[[point]], dot_size(0))
        figure.marks += [*chosen, selection_ring(x[point], y[point])]
        if abs(z := log_odds(frame.fit)[0][point]) > REACH:
            figure.note = tr("The ringed point lies beyond the edge, at {z}.").format(z=number(z, 3))
