"""The residuals against x or ŷ, where a pattern shows what the model has missed."""

import numpy as np

from gradlab.core.analyses.gaussian_noise import residuals_of, rmse
from gradlab.core.arrays import Array
from gradlab.gui.plotting import ticks
from gradlab.gui.plotting.annotations import Rule
from gradlab.gui.plotting.dots import Dots
from gradlab.gui.plotting.figure import Axes, Figure, Probe, span
from gradlab.gui.plotting.lines import Segments
from gradlab.gui.plotting.marks import MEDIUM, THIN
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.views.shared.picking import PickingView
from gradlab.gui.views.shared.point_marks import dot_size, markers_at_the_edge, selection_ring
from gradlab.gui.views.shared.slice import Slice
from gradlab.gui.views.shared.variables import scale_of, variables_menu
from gradlab.gui.widgets.view import Menu, Pointer, options_for
from gradlab.text.language import tr
from gradlab.text.numerals import number

_MOST_BARS = 100


def _against_x(frame: Frame) -> bool:
    return frame.scene.display.residuals_against == "x"


def _places(frame: Frame) -> tuple[Array, Array]:
    """The axis of ŷ − y runs downward, so that a point above the fit is drawn above 0 here too."""
    across = Slice(frame).across(frame.data.training) if _against_x(frame) else frame.fit.scores[0]
    return across, -residuals_of(frame.fit)


class ResidualsView(PickingView):
    reports_the_fit = True

    def axes(self, frame: Frame) -> Axes:
        variable = frame.scene.shown_variables[0] if _against_x(frame) else None

        def bounds() -> tuple[float, float, float, float]:
            across, heights = _places(frame)
            return *span(across, 0.06), *span(np.concatenate([heights, -heights, [0]]))

        return Axes(
            variable.name if variable else tr("prediction ŷ"),
            tr("residual ŷ − y"),
            bounds,
            (frame.subject, variable),
            x_scale=scale_of(variable) if variable else ticks.linear,
            y_scale=ticks.downward,
            shorter_y_labels=("ŷ − y",),
        )

    def places(self, frame: Frame, port: Viewport) -> tuple[Array, Array]:
        return _places(frame)

    def draw(self, frame: Frame, port: Viewport) -> Figure:
        x, y = _places(frame)
        colour = frame.fit_colour
        figure = Figure([Rule(colour, y=0, width=MEDIUM)], choice=frame.layers)
        if len(x) <= _MOST_BARS:
            figure.marks.append(Segments(x, 0, x, y, colour, THIN, strength=0.4, coarse=True))
        figure.marks += [Dots(x, y, "data", size=dot_size(len(x))), *markers_at_the_edge(x, y, port)]
        if frame.point is not None:
            figure.marks.append(selection_ring(x[frame.point], y[frame.point]))
        error = tr("training RMSE {value}").format(value=number(rmse(frame.fit), 3))
        figure.caption = f"{frame.fit_name}: {error}"
        figure.note = tr("The axis runs downward, so points above the fit are drawn above 0.")
        return figure

    def menu(self, frame: Frame) -> Menu:
        variables = variables_menu(frame.scene) if _against_x(frame) else []
        return [options_for(frame, "display.residuals_against"), *variables]

    def probe(self, frame: Frame, pointer: Pointer) -> Probe | None:
        point = self.under(frame, pointer)
        return None if point is None else Probe([f"ŷ − y = {number(residuals_of(frame.fit)[point], 3)}"])
