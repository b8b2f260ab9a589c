"""The current fit's weights as bars."""

from dataclasses import replace

import numpy as np

from gradlab.core.arrays import Array, length
from gradlab.core.runs.outcome import outcome
from gradlab.core.settings import ModelSettings
from gradlab.gui.plotting import ticks
from gradlab.gui.plotting.annotations import Rule
from gradlab.gui.plotting.areas import Rectangles
from gradlab.gui.plotting.dots import Dots
from gradlab.gui.plotting.figure import Axes, Figure, Headline, Key, Probe, span
from gradlab.gui.plotting.labels import Label
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame, kept_colour
from gradlab.gui.style.theme import SMALL, Theme
from gradlab.gui.views.shared.weight_lines import largest, weights_title
from gradlab.gui.widgets.view import Pointer, View
from gradlab.study.comparing import Overlay, overlaid
from gradlab.study.wording import term_title, weight_name, weight_symbol
from gradlab.text.language import tr
from gradlab.text.numerals import number

# The axis is linear unless it has to hold weights this many times the size of those in front.
_WIDE_RANGE = 100
# So many bars at most carry their values, and only a few if the values are wider than the bars' places.
_MOST_NUMBERED = 16
_FEW_NUMBERED = 3


def _penalty_name(model: ModelSettings) -> str:
    return f"{model.penalty} (λ = {number(model.ridge)})" if model.ridge else tr("no penalty")


def _numbered(weights: Array, room: float, theme: Theme) -> list[int]:
    """Return the bars that carry their values, when each has `room` pixels. A 0 is always narrow enough."""
    chosen = largest(weights, _MOST_NUMBERED)
    if all(theme.width(number(weights[k], 3), SMALL) < room for k in chosen):
        return chosen
    few = largest(weights, _FEW_NUMBERED)
    return [k for k in chosen if k in few or weights[k] == 0]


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

    def _series(self, frame: Frame) -> list[tuple[Array, str, str]]:
        """Return the weights, colour and name of the fit in front, and on request those of the kept fits."""
        kept = overlaid(frame.result, Overlay.CURVE) if frame.layers.draws("pins", usual=False) else {}
        frames = {frame.fit_colour: frame}
        for index, result in kept.items():
            # Bars can stand side by side only if they are the weights of the same terms.
            other = result.scene.model
            if (
                replace(other, ridge=frame.scene.model.ridge, penalty=frame.scene.model.penalty)
                == frame.scene.model
            ):
                frames[kept_colour(frame.scene, index)] = replace(frame, answer=result)
        by_penalty = len(frames) > 1 or frame.layers.draws("model-names", usual=False)
        return [
            (
                each.fit.weights.ravel(),
                colour,
                _penalty_name(each.result.scene.model) if by_penalty else each.fit_name,
            )
            for colour, each in frames.items()
        ]

    def draw(self, frame: Frame, port: Viewport) -> Figure:
        height = ticks.signed_log if self._is_wide(frame) else np.asarray
        series = self._series(frame)
        places = np.arange(frame.fit.weights.size)
        width = (0.72 if len(series) == 1 else 0.9) / len(series)
        figure = Figure(choice=frame.layers)
        for rank, (weights, colour, name) in enumerate(series):
            x = places + (rank - (len(series) - 1) / 2) * width
            y = height(weights)
            figure.marks.append(Rectangles(x - width / 2, 0, x + width / 2, y, colour))
            figure.legend.append(Key(name, colour, shape="s"))
            # Bars in a group are too narrow for numbers, but a missing bar must be seen to be 0.
            zeros = np.flatnonzero(weights == 0)[:_MOST_NUMBERED]
            numbered = _numbered(weights, 1 / port.per_pixel[0], frame.theme) if len(series) == 1 else zeros
            for k in sorted(numbered, key=lambda k: -abs(weights[k])):
                beyond = y[k] + (1 if y[k] >= 0 else -1) * 0.7 * frame.theme.em * port.per_pixel[1]
                text = number(weights[k], 3)
                figure.marks.append(
                    Label(x[k], beyond, text, colour, (0, 0), SMALL, True, optional=True, backed=False)
                )
        figure.marks.append(Rule("muted", y=0))
        if frame.exact and frame.exact is not frame.fit:
            stars = Dots(places, height(frame.exact.weights.ravel()), "exact", "star", 0.7)
            figure.add(
                "exact", [stars, Key(tr("exact solution"), "exact", shape="star")], frame.scene.display.exact
            )
        figure.headline = Headline(f"‖w‖ = {number(float(length(frame.fit.weights)), 3)}", frame.fit_colour)
        return figure

    def probe(self, frame: Frame, pointer: Pointer) -> Probe:
        weights = frame.fit.weights.ravel()
        index = min(max(round(pointer.x), 0), len(weights) - 1)
        return Probe([f"{weight_name(frame.problem, index)} = {number(weights[index])}"])
