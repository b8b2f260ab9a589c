"""The error along each eigenvector, against step."""

import numpy as np

from gradlab.core.arrays import Array, Indices
from gradlab.core.runs.modes import components
from gradlab.core.runs.outcome import outcome
from gradlab.core.runs.record import Run
from gradlab.gui.plotting import ticks
from gradlab.gui.plotting.annotations import OffScreenMarker, Rule
from gradlab.gui.plotting.dots import Dots
from gradlab.gui.plotting.figure import Axes, Figure, Headline, Key, span
from gradlab.gui.plotting.lines import Line
from gradlab.gui.plotting.marks import THIN
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.views.shared.factors import factor_text
from gradlab.gui.views.shared.runs import runners
from gradlab.gui.widgets.view import Drag, Pointer, View
from gradlab.study.comparing import Overlay
from gradlab.text.language import tr
from gradlab.text.numerals import number, subscript

_STEPS = 60
_STYLES = (("text", "o"), ("normal", "t1"), ("muted", "d"), ("shallow", "s"))


class ModesView(View):
    overlay = Overlay.PATH

    def _modes(self, frame: Frame) -> list[int]:
        """The steepest few and the flattest along which descent moves."""
        assert frame.solution.spectrum
        moving = int((frame.solution.spectrum.values > 0).sum())
        return sorted({*range(min(moving, len(_STYLES) - 1)), moving - 1})

    def _errors(self, frame: Frame, run: Run) -> tuple[Indices, Array, bool]:
        """With whether they are shares of the starting error, because their sizes are too far apart."""
        steps, weights = run.path
        errors = components(frame.solution, weights[: _STEPS + 1], self._modes(frame))
        sizes = np.abs(errors[0])
        relative = len(sizes) > 2 and sizes.min() > 0 and sizes.max() > 30 * sizes[0]
        return steps[: _STEPS + 1], errors / errors[0] if relative else errors, bool(relative)

    def axes(self, frame: Frame) -> Axes:
        _, errors, relative = self.remember("errors", frame.run, lambda: self._errors(frame, frame.run))
        reach = (2.0 if outcome(frame.run) == "diverged" else 1.15) * np.abs(errors[0]).max()
        return Axes(
            tr("step"),
            tr("share left") if relative else "w − w*",
            lambda: (-0.7, _STEPS + 0.7, *span([-reach, reach], 0.06)),
            (
                frame.subject,
                frame.scene.model.kind,
                frame.scene.model.columns,
                relative,
            ),
            x_scale=ticks.whole,
        )

    def draw(self, frame: Frame, port: Viewport) -> Figure:
        assert frame.solution.spectrum
        steps, errors, _ = self.remember("errors", frame.run, lambda: self._errors(frame, frame.run))
        modes, rate = self._modes(frame), frame.run.rate
        figure = Figure([Rule("track", y=0)], choice=frame.layers)
        if frame.step:
            figure.add(
                "iterate",
                [
                    Rule("track", x=frame.step),
                    OffScreenMarker(frame.step, port.at(0, 0.85)[1], "muted", frame.name_of("iterate")),
                ],
            )
        for runner in runners(frame)[:-1]:
            theirs, values, _ = self._errors(frame, runner.run)
            figure.marks += [Line(theirs, column, runner.colour, width=THIN) for column in values.T[[0, -1]]]
            figure.legend.append(Key(runner.label, runner.colour))
        two_unlike = len(modes) == 2 and frame.solution.spectrum.condition > 1.01
        for place, (mode, column) in enumerate(zip(modes, errors.T, strict=True)):
            colour, shape = _STYLES[-1 if place == len(modes) - 1 and place else place]
            name = (tr("steepest"), tr("flattest"))[place] if two_unlike else f"h{subscript(mode + 1)}"
            if rate.plain and len(runners(frame)) > 1:
                name += f", η = {number(rate.eta, 3)}"
            if rate.plain:
                factor = factor_text(rate.eta * frame.solution.spectrum.values[mode])
                name = tr("{direction} (factor {factor})").format(direction=name, factor=factor)
            # Once out of the view, a growing zigzag would only stripe the card.
            inside = np.cumprod(np.abs(column) < port.bounds[3]) > 0
            column = np.where(np.append(True, inside[:-1]), column, np.nan)
            figure.marks += [
                Line(steps, column, colour, width=THIN),
                Dots(steps[inside], column[inside], colour, shape=shape, size=0.5),
            ]
            figure.legend.append(Key(name, colour, shape=shape))
        if rate.plain and frame.problem.constant_hessian:
            steepest = factor_text(rate.eta * frame.solution.spectrum.largest)
            figure.headline = Headline(f"1 − ηL = {steepest}", "text")
        elif not frame.problem.constant_hessian:
            figure.note = tr("These factors use the curvature at w*, so they hold only near w*.")
        else:
            figure.note = tr("Only plain gradient descent multiplies each distance by a fixed factor.")
        return figure

    def press(self, frame: Frame, pointer: Pointer) -> Drag:
        def move(pointer: Pointer) -> None:
            self.session.seek(round(min(pointer.x, frame.result.steps)))

        move(pointer)
        return Drag(move)
