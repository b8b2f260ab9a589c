"""The Likelihood card for regression: each point's density, their product and its logarithm."""

import numpy as np

from gradlab.core.analyses.gaussian_noise import log_densities, residuals_of, rmse
from gradlab.core.arrays import Array, Indices
from gradlab.core.fit import Fit
from gradlab.core.losses.squared import SquaredError
from gradlab.gui.plotting import ticks
from gradlab.gui.plotting.areas import Rectangles
from gradlab.gui.plotting.boxes import Box, Typesetter
from gradlab.gui.plotting.dots import Dots
from gradlab.gui.plotting.figure import Axes, Figure, Notice, Probe
from gradlab.gui.plotting.lines import Segments
from gradlab.gui.state.frame import Frame
from gradlab.gui.style.theme import SMALL
from gradlab.gui.views.fit.bells import bell_width
from gradlab.study.wording import sentences
from gradlab.text.language import tr
from gradlab.text.numerals import count, from_logarithm, number


def without_a_bell(frame: Frame) -> Notice | None:
    """Return why the bells have no width σ, if they have none."""
    sigma = bell_width(frame)
    if sigma == 0:
        return Notice(
            tr(
                "The model can pass through every point, so no noise is left to give the bells a width. "
                "Add a point away from the fit, or choose a simpler model."
            )
        )
    if not np.isfinite(sigma):
        return Notice(tr("The residuals are not finite numbers, so the bells have no width."))
    return None


class Densities:
    """A bar for each of the training points in `order`."""

    def __init__(self, frame: Frame, order: Indices) -> None:
        self._frame = frame
        self._order = order
        self._sigma = bell_width(frame)
        self._peak = float(np.exp(log_densities(np.zeros(1), self._sigma)[0]))

    def _logarithms(self, fit: Fit) -> Array:
        return log_densities(residuals_of(fit), self._sigma)

    def axes(self) -> Axes:
        bars = len(self._order)
        return Axes(
            tr("points, in order of {name}").format(name=self._frame.scene.shown_variables[0].name),
            tr("density pᵢ"),
            lambda: (-0.7, bars - 0.3, 0, 1.06 * self._peak),
            # A σ that follows the descent would soon take the bars out of a frame that held still.
            (bars, self._frame.subject, None if self._frame.exact else self._sigma),
            x_scale=ticks.bare,
            grid=False,
            shorter_y_labels=("pᵢ",),
        )

    def figure(self, *, half: float, room: float) -> Figure:
        """Return the card. A bar is twice `half` wide, and the totals have `room` pixels."""
        frame = self._frame
        x = np.arange(len(self._order))
        heights = np.exp(self._logarithms(frame.fit)[self._order])
        figure = Figure(choice=frame.layers, caption=frame.fit_name, note=self._note())
        figure.marks.append(Rectangles(-1, 0, len(x), self._peak, "grid", strength=0.6))
        figure.marks.append(Rectangles(x - half, 0, x + half, heights, frame.fit_colour))
        rows = [(frame.fit, frame.fit_colour)]
        if frame.shows_the_start:
            rows.insert(0, (frame.iterate, "iterate"))
        if frame.exact and frame.exact is not frame.fit:
            levels = np.exp(self._logarithms(frame.exact)[self._order])
            marks = [Segments(x - half, levels, x + half, levels, "exact", coarse=True)]
            if figure.draws("exact", usual=frame.scene.display.exact):
                figure.add("exact", marks)
                rows.append((frame.exact, "exact"))
        if frame.point is not None:
            chosen = self._order == frame.point
            figure.marks.append(Dots(x[chosen], heights[chosen], "text", size=1.0, style="hollow"))
        figure.banner = self._totals(rows, room)
        return figure

    def probe(self, point: int) -> Probe:
        residual = residuals_of(self._frame.fit)[point]
        logarithm = float(self._logarithms(self._frame.fit)[point])
        return Probe([f"ŷ − y = {number(residual, 3)},  p = {_exponential(logarithm)}"])

    def _totals(self, fits: list[tuple[Fit, str]], room: float) -> Box:
        """Return a table with a row for each fit and its colour, in the fullest version that has room."""
        setter = Typesetter(self._frame.theme)
        values = []
        for fit, colour in fits:
            logarithm = float(self._logarithms(fit).sum())
            error = rmse(fit)
            row = (
                self._frame.name_of(colour),
                _exponential(logarithm),
                number(logarithm),
                number(error * error),
            )
            values.append((row, colour))

        def table(heads: tuple[str, ...], columns: tuple[int, ...], size: float) -> Box:
            rows = [[setter.text(heads[k], "muted", size=SMALL) for k in columns]]
            for row, colour in values:
                rows.append([setter.text(row[k], colour, size if k else SMALL, bold=k > 0) for k in columns])
            return setter.grid(rows, gap=0.9, row_gap=0.05, align=0.5, least=4.5)

        in_full = "", tr("P = product of the pᵢ"), "log P", tr("mean squared error")
        in_brief = "", "P", "log P", "MSE"
        versions = (
            (in_full, (0, 1, 2, 3), 1.1),
            (in_brief, (0, 1, 2, 3), 1.0),
            (in_brief, (1, 2, 3), 1.0),
            (in_brief, (2, 3), 1.0),
        )
        tables = (table(*version) for version in versions)
        return next((box for box in tables if box.width < room), None) or table(in_brief, (2,), 1.0)

    def _note(self) -> str:
        frame = self._frame
        if frame.exact:
            width = tr("The bells' width σ is {sigma}, the RMSE of the exact solution (dividing by n).")
        else:
            width = tr("The bells' width σ is {sigma}, the RMSE of the fit shown (dividing by n).")
        sample = ""
        if len(self._order) < frame.problem.n:
            sample = tr("Bars for {shown} of the {all} points.")
            sample = sample.format(shown=len(self._order), all=count(frame.problem.n))
        return sentences(_where_it_is_greatest(frame), width.format(sigma=number(self._sigma, 3)), sample)


def _exponential(logarithm: float) -> str:
    return "0" if logarithm == -np.inf else from_logarithm(logarithm)


def _where_it_is_greatest(frame: Frame) -> str:
    """Return whether the weights with the least J are also those with the greatest likelihood."""
    if not isinstance(frame.problem.loss, SquaredError):
        return tr("P is greatest where the squared error is least, but this model minimises another loss.")
    if frame.problem.penalised.any():
        return tr("J includes a penalty, so the least J need not have the greatest P.")
    if frame.exact:
        return tr("log P = constant − nJ/(2σ²), so the least J has the greatest P.")
    return tr("The lower J is, the greater P is.")
