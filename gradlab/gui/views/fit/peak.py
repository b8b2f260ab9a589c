"""P, log P and the mean squared error as one weight moves away from the exact solution."""

import numpy as np
from numpy.typing import ArrayLike
from PySide6.QtCore import Qt

from gradlab.core.analyses.gaussian_noise import Parabola, log_likelihood_at, residuals_of
from gradlab.core.arrays import Array
from gradlab.core.fit import Fit
from gradlab.gui.plotting.annotations import Rule
from gradlab.gui.plotting.dots import Dots
from gradlab.gui.plotting.figure import Axes, Figure, Notice
from gradlab.gui.plotting.lines import Line
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.views.fit.bells import bell_width
from gradlab.gui.views.fit.densities import without_a_bell
from gradlab.gui.widgets.view import Drag, Pointer, View
from gradlab.study.wording import weight_axis_name
from gradlab.text.language import tr

# P is itself a bell in the weight, and is drawn this many of its own widths to each side.
_WIDTHS = 4
# Among many points that hardly moves the fit, so the plot goes on until the MSE has grown by this factor.
_GROWTH = 4
_SAMPLES = 41
# Each curve has a lane of height 1, and keeps this far from the lane's edges.
_MARGIN = 0.14


class _Cut:
    """The line through w* along which only one weight changes."""

    @np.errstate(all="ignore")
    def __init__(self, frame: Frame) -> None:
        assert frame.exact
        self.exact = frame.exact
        self.n = frame.problem.n
        self.sigma = bell_width(frame)
        self.weight = min(frame.scene.display.pair[1], self.exact.weights.size - 1)
        self.term = frame.problem.features.X[:, self.weight]
        self.parabola = Parabola.of(residuals_of(self.exact), self.term)
        self.reach = float(_WIDTHS * self.sigma / np.sqrt(self.n * self.parabola.steepness))
        best = self.parabola.best
        margin = max(self.reach, float(self.sigma * np.sqrt((_GROWTH - 1) / self.parabola.steepness)))
        self.ends = min(best, 0) - margin, max(best, 0) + margin

    def heights(self, change: ArrayLike) -> tuple[Array, Array, Array]:
        """Return the heights of MSE, log P and P, each scaled to fill its own lane."""
        mse = self.parabola.mse(change)
        extremes = np.array([self.parabola.least, self.parabola.mse(self.ends).max()])
        log_p = log_likelihood_at(mse, self.n, self.sigma)
        greatest, least = log_likelihood_at(extremes, self.n, self.sigma)
        shares = (
            (mse - extremes[0]) / np.ptp(extremes),
            (log_p - least) / (greatest - least),
            np.exp(log_p - greatest),
        )
        low, middle, high = (lane + _MARGIN + (1 - 2 * _MARGIN) * share for lane, share in enumerate(shares))
        return low, middle, high

    @np.errstate(all="ignore")
    def place_of(self, fit: Fit) -> float | None:
        """Return the change that gives this fit, or None if no change in sight does."""
        apart = Parabola.of(self.exact.scores[0] - fit.scores[0], self.term)
        on_the_line = np.sqrt(apart.least) < 1e-5 * self.sigma
        return apart.best if on_the_line and self.ends[0] <= apart.best <= self.ends[1] else None


class PeakView(View):
    def _cut(self, frame: Frame) -> _Cut:
        return self.remember("cut", (frame.solution, frame.scene.display.pair), lambda: _Cut(frame))

    def notice(self, frame: Frame) -> Notice | None:
        if notice := super().notice(frame) or without_a_bell(frame):
            return notice
        if not 1e-140 < self._cut(frame).reach < 1e140:
            return Notice(
                tr("The values of this weight's term are too small or too large to draw its effect.")
            )
        return None

    def axes(self, frame: Frame) -> Axes:
        cut = self._cut(frame)
        name = weight_axis_name(frame.problem, cut.weight)
        return Axes(
            tr("change in {weight}").format(weight=name),
            "",
            lambda: (*cut.ends, 0, 3),
            (frame.subject, frame.scene.model, cut.weight),
            y_scale=lambda low, high, most: [(0.5, "MSE"), (1.5, "log P"), (2.5, "P")],
            grid=False,
        )

    def draw(self, frame: Frame, port: Viewport) -> Figure:
        cut = self._cut(frame)
        best = cut.parabola.best
        # P can be far narrower than the plot, so it gets samples of its own.
        near_the_peak = np.linspace(best - cut.reach, best + cut.reach, _SAMPLES)
        changes = np.union1d(np.linspace(*cut.ends, _SAMPLES), near_the_peak)
        figure = Figure([Rule("muted", y=1), Rule("muted", y=2), Rule("exact", x=0, dash="dash")])
        mse, log_p, p = cut.heights(changes)
        figure.marks += [Line(changes, mse, "text"), Line(changes, log_p, "data"), Line(changes, p, "data")]
        figure.marks.append(Dots(np.zeros(3), cut.heights(0.0), "exact", "star", 1.1))
        change = None if frame.fit is frame.exact else cut.place_of(frame.fit)
        if change is not None:
            figure.marks.append(Dots(np.full(3, change), cut.heights(change), frame.fit_colour))
        figure.caption = tr("★ is w*")
        figure.hint = tr("★ is w*. Drag sideways")
        return figure

    def cursor(self, frame: Frame, pointer: Pointer) -> Qt.CursorShape:
        return Qt.CursorShape.SizeHorCursor

    def press(self, frame: Frame, pointer: Pointer) -> Drag:
        cut = self._cut(frame)

        def move(pointer: Pointer) -> None:
            weights = cut.exact.weights.copy()
            weights[0, cut.weight] += np.clip(pointer.x, *0.999 * np.array(cut.ends))
            start = frame.problem.fit_at(weights).raw.tolist()
            if self.session.edit({"start": start, "solver": "descent"}):
                self.session.seek(0)

        move(pointer)
        return Drag(move)
