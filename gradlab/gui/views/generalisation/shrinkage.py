"""The exact fit's weights against λ."""

from dataclasses import replace

import numpy as np

from gradlab.core.arrays import Array, length
from gradlab.gui.plotting import ticks
from gradlab.gui.plotting.annotations import Rule
from gradlab.gui.plotting.dots import Dots
from gradlab.gui.plotting.figure import Axes, Figure, Headline, Key, span
from gradlab.gui.plotting.labels import Label
from gradlab.gui.plotting.lines import Line
from gradlab.gui.plotting.marks import HAIR, MEDIUM, THICK, THIN
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.style.theme import SMALL
from gradlab.gui.views.shared.sweeps import SweepView, progress
from gradlab.gui.views.shared.weight_lines import NAMED_COLOURS, largest, weight_keys, weights_title
from gradlab.text.language import tr
from gradlab.text.numerals import number

# The axis is linear unless the largest weight is this many times those at a middling λ.
_WIDE_RANGE, _MOST_NAMED = 30, 4


class ShrinkageView(SweepView):
    _wide = False

    def against(self, frame: Frame) -> str:
        return "ridge"

    def _paths(self, frame: Frame) -> tuple[Array, Array]:
        """Of the λ that have an optimum: their places, and a row of weights each."""
        found = {
            s.settings: s.weights.ravel() for s in self.scores(frame).value or () if s.weights is not None
        }
        if found and frame.exact and self.scores(frame).settled:
            # The λ in use is rarely one of those tried, and its weights must lie on the curves.
            found = dict(
                sorted(
                    (found | {frame.scene.model: frame.exact.weights.ravel()}).items(),
                    key=lambda item: item[0].ridge,
                )
            )
        return self.place(frame, list(found)), np.array(list(found.values())) if found else np.zeros((0, 0))

    def _without_bias(self, frame: Frame) -> bool:
        """The penalty leaves a free bias alone, and its size would flatten the others."""
        model = frame.scene.model
        dwarfs = model.penalty == "lasso" or frame.data.magnitude != 0
        return dwarfs and not model.penalise_bias and frame.run.final.size > 2

    def axes(self, frame: Frame) -> Axes:
        x, weights = self._paths(frame)
        if frame.layers.draws("length", usual=False):
            heights = span(ticks.log10(np.linalg.norm(weights, axis=1)))
            axes = self.swept_axes(frame, "‖w*‖", heights, ticks.logarithmic, self.scores(frame).settled)
            return replace(axes, key=(axes.key, "length"))
        # Far to the left of the λ in use, the weights can be a billion times larger.
        reach = 2.5 if frame.scene.model.penalty == "lasso" else 1.2
        weights = weights[:, int(self._without_bias(frame)) :]
        near = np.append(weights[x > self.place(frame, [frame.scene.model])[0] - reach], 0)
        if not frame.dragging:
            self._wide = bool(
                np.abs(near).max() > _WIDE_RANGE * max(np.abs(weights[x > -2]).max(initial=0), 1)
            )
        wide, scale = self._wide, ticks.signed_logarithmic if self._wide else ticks.linear
        heights = span(ticks.signed_log(near) if wide else near)
        axes = self.swept_axes(frame, weights_title(frame, wide), heights, scale, self.scores(frame).settled)
        return replace(axes, key=(axes.key, wide))

    def draw(self, frame: Frame, port: Viewport) -> Figure:
        (x, weights), keys = self._paths(frame), weight_keys(frame.problem)
        height = ticks.signed_log if self._wide else np.asarray
        figure = Figure(self.current(frame, port), choice=frame.layers)
        free = self._without_bias(frame) and not figure.draws("length", usual=False)
        if frame.exact:
            size = number(float(length(frame.exact.weights[:, int(free) :])), 3)
            text = tr("‖w*‖ without the bias: {size}").format(size=size) if free else f"‖w*‖ = {size}"
            figure.headline = Headline(text, "exact")
        figure.caption = progress(self.scores(frame), len(self.choices(frame)))
        if figure.draws("length", usual=False):
            # λ = 0 is infinitely far off on a log axis, so no line joins it.
            y, zero = (
                ticks.log10(np.linalg.norm(weights, axis=1)),
                x == self.place(frame, [replace(frame.scene.model, ridge=0.0)])[0],
            )
            figure.add("length", [Line(x[~zero], y[~zero], "exact", THICK), Dots(x[zero], y[zero], "exact")])
            return figure
        figure.marks.insert(0, Rule("track", y=0))
        lasso = frame.scene.model.penalty == "lasso"
        if lasso and frame.solution.best:
            kept = frame.solution.best.weights[:, int(not frame.scene.model.penalise_bias) :]
            text = tr("{zeros} of {all} weights are 0").format(
                zeros=np.count_nonzero(kept == 0), all=kept.size
            )
            figure.headline = Headline(text, "exact")
        now = frame.exact.weights.ravel() if frame.exact else weights[0] if len(weights) else np.zeros(0)
        sizes = (
            np.abs(weights[x > port.bounds[0]]).max(0, initial=0)
            if lasso and weights.shape[1:] == now.shape
            else now
        ) * (np.arange(len(now)) >= free)
        named = largest(sizes, _MOST_NAMED if port.height > 11 * frame.theme.em else 2 + lasso)
        here = float(self.place(frame, [frame.scene.model])[0])
        for column in weights.T[: len(keys)] if lasso else []:
            # Where it is first seen to be exactly zero, and stays so.
            gone = np.flatnonzero(np.cumprod(column[::-1] == 0)[::-1])[:1]
            figure.marks.append(Dots(x[gone], 0 * x[gone], "text", size=0.6, style="hollow"))
        figure.legend = [
            Key(tr("exactly 0 at every λ tried from here on"), "text", shape="o", style="hollow")
        ] * lasso
        for index, column in sorted(enumerate(weights.T[: len(keys)]), key=lambda pair: pair[0] in named):
            key = keys[index]
            if free and not index:
                continue
            if index not in named:
                figure.marks.append(
                    Line(x, height(column), "off", THIN if len(keys) <= 8 else HAIR, strength=0.7)
                )
                continue
            colour = key.colour if frame.problem.outputs > 1 else NAMED_COLOURS[named.index(index)]
            figure.marks.append(Line(x, height(column), colour, MEDIUM, key.dash))
            if frame.exact:
                text, y = f"{key.text} = {number(now[index], 3)}", height(now[index])
                figure.marks += [
                    Dots(here, y, colour, size=0.7),
                    Label(here, y, text, colour, (1, 1 if y >= 0 else -1), SMALL, True),
                ]
        figure.note = tr("Grey: the other weights.") if len(keys) - free > len(named) else ""
        return figure
