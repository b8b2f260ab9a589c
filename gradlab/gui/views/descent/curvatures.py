"""The Hessian's eigenvalues on a log axis, and how ridge lifts them."""

from dataclasses import replace

import numpy as np

from gradlab.core.analyses.conditioning import spectrum_without_penalty
from gradlab.core.arrays import Array
from gradlab.gui.plotting import ticks
from gradlab.gui.plotting.annotations import Arrow, Rule
from gradlab.gui.plotting.areas import Rectangles
from gradlab.gui.plotting.dots import Dots
from gradlab.gui.plotting.figure import Axes, Figure, Headline, Key, span
from gradlab.gui.plotting.labels import Label
from gradlab.gui.plotting.marks import THIN
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.widgets.view import View
from gradlab.study.wording import condition_number
from gradlab.text.language import tr
from gradlab.text.numerals import number

_MOST_ARROWS = 40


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
            tr("curvature h"),
            lambda: (0.3, len(now) + 0.7, *heights),
            key,
            ticks.whole,
            ticks.logarithmic,
        )

    def draw(self, frame: Frame, port: Viewport) -> Figure:
        (now, before), problem, spectrum = self._values(frame), frame.problem, frame.solution.spectrum
        assert spectrum
        x, figure, floor = np.arange(1, len(now) + 1), Figure(choice=frame.layers), port.at(0, 0.02)[1]
        heights = np.maximum(ticks.log10(now), floor)
        lost = float(ticks.log10(np.finfo(float).eps * now[0]))
        if frame.scene.solver == "normal" and heights[-1] < lost:
            figure.marks += [
                Rectangles(port.bounds[0], port.bounds[2], port.bounds[1], lost, "bad", 0.1),
                Label(
                    port.bounds[0], lost, tr("too small beside L for 16 digits"), "bad", (1, -1), bold=True
                ),
            ]
        if before is not None:
            low, lift = np.maximum(ticks.log10(before), floor), 2 * problem.settings.ridge / problem.n
            clear = 0.5 * frame.theme.em * port.per_pixel[1]
            rising = np.flatnonzero(heights - low > 3 * clear)[:_MOST_ARROWS]
            figure.marks += [
                Arrow((x[k], low[k]), (x[k], heights[k] - clear), "truth", THIN, 0.6) for k in rising
            ]
            figure.marks += [
                Rule("exact", y=float(ticks.log10(lift)), dash="dash"),
                Dots(x, low, "truth", style="hollow"),
            ]
            figure.marks.append(
                Label(x, ticks.log10(lift), f"2λ/n = {number(lift, 2)}", "exact", (1, -1), bold=True)
            )
            figure.legend = [
                Key(f"λ = {number(problem.settings.ridge)}", "data", shape="o"),
                Key("λ = 0", "truth", shape="o", style="hollow"),
            ]
        figure.marks.append(Dots(x, heights, "data"))
        figure.marks.append(Label(1, heights[0], f"L = {number(now[0], 3)}", "data", bold=True))
        figure.marks.append(
            Label(x[-1], heights[-1], f"μ = {number(now[-1], 2)}", "data", (-1, 1), bold=True)
        )
        figure.headline = Headline(f"κ = {condition_number(spectrum)}", "data")
        if not (now.all() and (before is None or before.all())):
            figure.note = tr("Those at the bottom edge are 0.")
        if spectrum.largest > 1e44 * spectrum.slowest:
            figure.note += " " + tr("Those far from both ends are uncertain.")
        return figure
