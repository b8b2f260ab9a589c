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
from gradlab.gui.plotting.marks import HAIR, MEDIUM, THICK, THIN, Mark
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.style.theme import SMALL
from gradlab.gui.views.shared.sweeps import SweepView, progress
from gradlab.gui.views.shared.weight_lines import NAMED_COLOURS, largest, weight_keys, weights_title
from gradlab.study.wording import sentences
from gradlab.text.language import tr
from gradlab.text.numerals import number

# The axis is linear unless the largest weight is this many times those at a middling λ.
_WIDE_RANGE = 30
# The paths are framed whole, unless they reach this many times as far as they do near the λ in use.
_WHOLE_RANGE = 5
_MOST_NAMED = 5


def _length_headline(frame: Frame, *, without_bias: bool) -> Headline | None:
    if not frame.exact:
        return None
    weights = frame.exact.weights
    if without_bias:
        weights = weights[:, frame.problem.features.map.besides_intercept]
    size = number(float(length(weights)), 3)
    text = tr("‖w*‖ without the intercept: {size}").format(size=size) if without_bias else f"‖w*‖ = {size}"
    return Headline(text, "exact")


def _zeros_headline(frame: Frame) -> Headline | None:
    if not frame.solution.best:
        return None
    weights = frame.solution.best.weights
    penalised = weights[:, frame.problem.features.map.besides_intercept | frame.scene.model.penalise_bias]
    text = tr("{zeros} of {all} weights are 0")
    return Headline(text.format(zeros=np.count_nonzero(penalised == 0), all=penalised.size), "exact")


def _survivors(frame: Frame, hidden: list[int]) -> list[int]:
    """Return the indices of the weights that are not 0 at the λ in use, except the `hidden` ones."""
    best = frame.solution.best
    return [k for k in np.flatnonzero(best.weights).tolist() if k not in hidden] if best else []


def _vanishing_points(x: Array, paths: Array) -> list[Mark]:
    """Return a ring where each path is first seen to be exactly zero, and stays so."""
    rings: list[Mark] = []
    for path in paths:
        zero_from_here = np.logical_and.accumulate(path[::-1] == 0)[::-1]
        first = x[zero_from_here][:1]
        rings.append(Dots(first, np.zeros_like(first), "text", size=0.6, style="hollow"))
    return rings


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

    def _hidden(self, frame: Frame) -> list[int]:
        """Return the index of a free intercept, if its size would flatten the paths of the others."""
        model, intercept = frame.scene.model, frame.problem.features.map.intercept
        dwarfs = model.penalty == "lasso" or frame.data.magnitude != 0
        if intercept is None or model.penalise_bias or frame.run.final.size <= 2:
            return []
        return [intercept] if dwarfs else []

    def axes(self, frame: Frame) -> Axes:
        x, weights = self._paths(frame)
        if frame.layers.draws("length", usual=False):
            heights = span(ticks.log10(np.linalg.norm(weights, axis=1)))
            axes = self.swept_axes(frame, "‖w*‖", heights, ticks.logarithmic, self.scores(frame))
            return replace(axes, key=(axes.key, "length"))
        # Far to the left of the λ in use, the weights can be a billion times larger.
        hidden = self._hidden(frame)
        reach = 1.2 if _survivors(frame, hidden) else 2.5
        weights = np.delete(weights, hidden, axis=1) if weights.size else weights
        near = np.append(weights[x > self.place(frame, [frame.scene.model])[0] - reach], 0)
        if np.abs(weights).max(initial=0) <= _WHOLE_RANGE * np.abs(near).max():
            near = np.append(weights, 0)
        if not frame.dragging:
            self._wide = bool(
                np.abs(near).max() > _WIDE_RANGE * max(np.abs(weights[x > -2]).max(initial=0), 1)
            )
        wide, scale = self._wide, ticks.signed_logarithmic if self._wide else ticks.linear
        heights = span(ticks.signed_log(near) if wide else near)
        axes = self.swept_axes(frame, weights_title(frame, wide), heights, scale, self.scores(frame))
        return replace(axes, key=(axes.key, wide))

    def draw(self, frame: Frame, port: Viewport) -> Figure:
        x, weights = self._paths(frame)
        caption = progress(frame, self.scores(frame), len(self.choices(frame)))
        figure = Figure(self.current(frame, port), caption=caption, choice=frame.layers)
        if figure.draws("length", usual=False):
            figure.add("length", self._lengths(frame, x, weights))
            figure.headline = _length_headline(frame, without_bias=False)
            return figure

        keys = weight_keys(frame.problem)
        paths = weights.T[: len(keys)]
        hidden = self._hidden(frame)
        named = self._worth_naming(frame, port, hidden=hidden)
        survivors = _survivors(frame, hidden)
        figure.marks.insert(0, Rule("track", y=0))
        if frame.scene.model.penalty == "lasso":
            figure.marks += _vanishing_points(x, paths)
            figure.legend = [
                Key(tr("exactly 0 at every λ tried from here on"), "text", shape="o", style="hollow")
            ]
            figure.headline = _zeros_headline(frame)
        else:
            figure.headline = _length_headline(frame, without_bias=bool(hidden))
        shown = [k for k in range(len(paths)) if k not in hidden]
        width = THIN if len(keys) <= 8 else HAIR
        lasso = frame.scene.model.penalty == "lasso"
        unnamed = [k for k in shown if k not in named]
        zeros = [k for k in unnamed if lasso and k not in survivors]
        for k in unnamed:
            dash = "dot" if k in zeros else ""
            figure.marks.append(Line(x, self._heights(paths[k]), "off", width=width, dash=dash, strength=0.7))
        for k, colour in zip(named, NAMED_COLOURS, strict=False):
            if k in shown:
                key = keys[k] if frame.problem.outputs > 1 else replace(keys[k], colour=colour)
                figure.marks.append(Line(x, self._heights(paths[k]), key.colour, width=MEDIUM, dash=key.dash))
                figure.marks += self._value_in_use(frame, k, key)
        figure.note = sentences(
            tr("Grey: the other weights.") if len(unnamed) > len(zeros) else "",
            tr("Dotted: the weights that are 0 at this λ.") if zeros else "",
        )
        return figure

    def _heights(self, weights: Array) -> Array:
        return ticks.signed_log(weights) if self._wide else weights

    def _lengths(self, frame: Frame, x: Array, weights: Array) -> list[Mark]:
        y = ticks.log10(np.linalg.norm(weights, axis=1))
        # λ = 0 is infinitely far off on a log axis, so no line joins it.
        zero = x == self.place(frame, [replace(frame.scene.model, ridge=0.0)])[0]
        return [Line(x[~zero], y[~zero], "exact", width=THICK), Dots(x[zero], y[zero], "exact")]

    def _worth_naming(self, frame: Frame, port: Viewport, *, hidden: list[int]) -> list[int]:
        """Return the indices of the largest weights at this λ, but no zero and no `hidden` one."""
        if not frame.solution.best:
            return []
        sizes = frame.solution.best.weights.ravel().copy()
        sizes[hidden] = 0
        most = _MOST_NAMED if port.height > 11 * frame.theme.em else 2
        return [k for k in largest(sizes, most=most) if sizes[k]]

    def _value_in_use(self, frame: Frame, index: int, key: Key) -> list[Mark]:
        """Return a dot on one weight's path at the λ in use, with its name and value."""
        if not frame.exact:
            return []
        weight = frame.exact.weights.ravel()[index]
        x = float(self.place(frame, [frame.scene.model])[0])
        y = self._heights(weight)
        text = f"{key.text} = {number(weight, 3)}"
        return [
            Dots(x, y, key.colour, size=0.7),
            Label(x, y, text, key.colour, side=(1, 1 if y >= 0 else -1), size=SMALL, bold=True),
        ]
