"""The Hessian's eigenvalues on a log axis, and how ridge lifts them."""

from dataclasses import replace

import numpy as np

from gradlab.core.analyses.conditioning import spectrum_without_penalty
from gradlab.core.arrays import Array, Indices
from gradlab.gui.plotting import ticks
from gradlab.gui.plotting.annotations import Arrow, Rule
from gradlab.gui.plotting.areas import Rectangles
from gradlab.gui.plotting.dots import Dots
from gradlab.gui.plotting.figure import Axes, Figure, Headline, Key, span
from gradlab.gui.plotting.labels import Label
from gradlab.gui.plotting.marks import THIN, Mark
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.widgets.view import View
from gradlab.study.wording import condition_number
from gradlab.text.language import tr
from gradlab.text.numerals import number

_MOST_ARROWS = 40


def _places(values: Array, port: Viewport) -> tuple[Indices, Array]:
    """Returns each curvature's rank and logarithm. One that is below the view rests on its bottom edge."""
    return np.arange(1, len(values) + 1), np.maximum(ticks.log10(values), port.at(0, 0.02)[1])


class CurvaturesView(View):
    def _values(self, frame: Frame) -> tuple[Array, Array | None]:
        """Now, and if there is a penalty without it."""
        assert frame.solution.spectrum
        now, model = frame.solution.spectrum.values, frame.scene.model
        if not model.ridge:
            return now, None
        answer = self.ask("plain", spectrum_without_penalty, frame.data, replace(model, ridge=0.0))
        return now, answer.value.values if answer.value and len(answer.value.values) == len(now) else None

    def axes(self, frame: Frame) -> Axes:
        now, before = self._values(frame)
        values = np.append(now, () if before is None else before)
        logs = ticks.log10(values[values > 0])
        heights = span([logs.min() - 0.5, logs.max() + 0.5], 0.08)
        key = frame.subject, len(now), before is None
        return Axes(
            tr("direction, steepest first"),
            tr("curvature"),
            lambda: (0.3, len(now) + 0.7, *heights),
            key,
            x_scale=ticks.whole,
            y_scale=ticks.logarithmic,
        )

    def draw(self, frame: Frame, port: Viewport) -> Figure:
        spectrum = frame.solution.spectrum
        assert spectrum
        now, before = self._values(frame)
        figure = Figure(choice=frame.layers, headline=Headline(f"κ = {condition_number(spectrum)}", "data"))
        if frame.scene.solver == "normal":
            figure.marks += self._lost_to_rounding(now, port)
        if before is not None:
            figure.marks += self._lift(frame, before, now, port)
            figure.legend = [
                Key(f"λ = {number(frame.problem.settings.ridge)}", "data", shape="o"),
                Key("λ = 0", "truth", shape="o", style="hollow"),
            ]
        figure.marks += self._curvatures(now, port)
        if not (now.all() and (before is None or before.all())):
            figure.note = tr("The eigenvalues on the bottom edge are 0.")
        if spectrum.largest > 1e44 * spectrum.slowest:
            figure.note += " " + tr("Those far from both ends are uncertain.")
        return figure

    def _curvatures(self, values: Array, port: Viewport) -> list[Mark]:
        x, y = _places(values, port)
        return [
            Dots(x, y, "data"),
            Label(x[0], y[0], f"L = {number(values[0], 3)}", "data", bold=True),
            Label(x[-1], y[-1], f"μ = {number(values[-1], 2)}", "data", side=(-1, 0), bold=True, gap=0.6),
        ]

    def _lost_to_rounding(self, values: Array, port: Viewport) -> list[Mark]:
        """Returns a band over the curvatures that XᵀX cannot hold in float64, if there are any."""
        _, y = _places(values, port)
        lost = float(ticks.log10(np.finfo(float).eps * values[0]))
        if not y[-1] < lost:
            return []
        left, right, bottom = port.bounds[:3]
        return [
            Rectangles(left, bottom, right, lost, "bad", strength=0.1),
            Label(left, lost, tr("too small beside L for 16 digits"), "bad", side=(1, -1), bold=True),
        ]

    def _lift(self, frame: Frame, before: Array, now: Array, port: Viewport) -> list[Mark]:
        """Returns the curvatures without the penalty, and arrows for the 2λ/n that ridge adds."""
        x, low = _places(before, port)
        _, high = _places(now, port)
        lift = 2 * frame.problem.settings.ridge / frame.problem.n
        clearance = 0.5 * frame.theme.em * port.per_pixel[1]
        rising = np.flatnonzero(high - low > 3 * clearance)[:_MOST_ARROWS]
        return [
            *(
                Arrow((x[k], low[k]), (x[k], high[k] - clearance), "truth", width=THIN, head=0.6)
                for k in rising
            ),
            Rule("exact", y=float(ticks.log10(lift)), dash="dash"),
            Dots(x, low, "truth", style="hollow"),
            Label(x, ticks.log10(lift), f"2λ/n = {number(lift, 2)}", "exact", side=(1, -1), bold=True),
        ]
