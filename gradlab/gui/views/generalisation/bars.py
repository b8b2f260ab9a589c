"""The current fit's weights as bars."""

import numpy as np

from gradlab.core.arrays import Array, length
from gradlab.core.runs.outcome import outcome
from gradlab.gui.plotting import ticks
from gradlab.gui.plotting.annotations import Rule
from gradlab.gui.plotting.areas import Rectangles
from gradlab.gui.plotting.dots import Dots
from gradlab.gui.plotting.figure import Axes, Figure, Headline, Key, Probe, span
from gradlab.gui.plotting.labels import Label
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.style.theme import SMALL
from gradlab.gui.views.shared.weight_lines import largest, weights_title
from gradlab.gui.widgets.view import Pointer, View
from gradlab.study.wording import term_title, weight_name, weight_symbol
from gradlab.text.language import tr
from gradlab.text.numerals import number

# The axis is linear unless it has to hold weights this many times the size of those in front.
_WIDE_RANGE = 100


class BarsView(View):
    def _furthest(self, frame: Frame) -> Array:
        """The weights that the axis must hold besides those in front."""
        return (
            frame.exact.weights
            if frame.exact
            else frame.run.weights_at(0 if outcome(frame.run) == "diverged" else frame.run.steps)
        )

    def _is_wide(self, frame: Frame) -> bool:
        reached = frame.run.final if frame.fit is frame.iterate else frame.fit.weights
        return bool(np.abs(self._furthest(frame)).max() > _WIDE_RANGE * max(np.abs(reached).max(), 1))

    def axes(self, frame: Frame) -> Axes:
        problem, wide = frame.problem, self._is_wide(frame)
        size, terms = int(np.prod(problem.shape)), [term_title(problem, j) for j in range(problem.shape[1])]
        weights = np.concatenate(
            [
                [0],
                self._furthest(frame).ravel(),
                (frame.run.weights_at(0) if frame.fit is frame.iterate else frame.fit.weights).ravel(),
            ]
        )
        names = [(k, terms[k % len(terms)]) for k in range(size)]
        longest = max(frame.theme.width(name, SMALL) for name in terms) + 0.4 * frame.theme.em
        room = (self.room.width() - 6 * frame.theme.em) / size
        if longest > room:
            names = [(k, weight_symbol(problem, k % len(terms))) for k in range(size)][
                :: int(np.ceil(2.2 * frame.theme.em / max(room, 0.1)))
            ]
        return Axes(
            "" if problem.outputs == 1 else tr("class by class"),
            weights_title(frame, wide),
            lambda: (-0.7, size - 0.3, *span(ticks.signed_log(weights) if wide else weights, 0.22)),
            (frame.subject, tuple(names), wide),
            lambda low, high, most: list(names),
            ticks.signed_logarithmic if wide else ticks.linear,
            hold=not frame.result.finished,
        )

    def draw(self, frame: Frame, port: Viewport) -> Figure:
        weights, height = frame.fit.weights.ravel(), ticks.signed_log if self._is_wide(frame) else np.asarray
        x, y, colour = np.arange(len(weights)), height(weights), frame.fit_colour
        figure = Figure(
            [Rectangles(x - 0.36, 0, x + 0.36, y, colour), Rule("muted", y=0)], choice=frame.layers
        )
        figure.legend.append(Key(frame.fit_name, colour, shape="s"))
        if frame.exact and frame.exact is not frame.fit:
            stars = Dots(x, height(frame.exact.weights.ravel()), "exact", "star", 0.7)
            figure.add(
                "exact", [stars, Key(tr("exact solution"), "exact", shape="star")], frame.scene.display.exact
            )
        for k in sorted(largest(weights, 16), key=lambda k: -abs(weights[k])):
            beyond = y[k] + (1 if y[k] >= 0 else -1) * 0.7 * frame.theme.em * port.per_pixel[1]
            figure.marks.append(
                Label(
                    k, beyond, number(weights[k], 3), colour, (0, 0), SMALL, True, optional=True, backed=False
                )
            )
        figure.headline = Headline(f"‖w‖ = {number(float(length(frame.fit.weights)), 3)}", colour)
        return figure

    def probe(self, frame: Frame, pointer: Pointer) -> Probe:
        weights = frame.fit.weights.ravel()
        index = min(max(round(pointer.x), 0), len(weights) - 1)
        return Probe([f"{weight_name(frame.problem, index)} = {number(weights[index])}"])
