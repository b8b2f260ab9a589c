"""Runs against the work that they have done, so that a step on one point counts for less than one on all."""

import numpy as np

from gradlab.core.analyses.surface import Bounds
from gradlab.core.arrays import Array
from gradlab.core.data.batches import steps_per_epoch
from gradlab.core.runs.record import Run
from gradlab.gui.plotting import ticks
from gradlab.gui.plotting.annotations import Rule
from gradlab.gui.plotting.figure import Axes, Figure, Headline, Key, span
from gradlab.gui.plotting.lines import Line
from gradlab.gui.plotting.marks import MEDIUM
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.views.shared.runs import Runner, runners
from gradlab.gui.widgets.view import Drag, Pointer, View
from gradlab.study.comparing import Overlay
from gradlab.text.language import tr
from gradlab.text.numerals import number

_LEAST_EPOCHS, _MOST_EPOCHS, _SLIVERS = 10, 1000, 90


def _per_epoch(run: Run) -> int:
    n = run.solution.problem.n
    return steps_per_epoch(n, run.rate.batch or n)


class EpochsView(View):
    overlay = Overlay.PATH

    def _span(self, frame: Frame) -> tuple[float, float]:
        """As far as the runs on batches go. The start is drawn half a step before the first step."""
        runs = frame.result.runs
        batched = [run for run in runs if run.rate.batch] or runs
        last = max(run.limit / _per_epoch(run) for run in batched)
        return 0.5 / max(map(_per_epoch, runs)), float(np.clip(last, _LEAST_EPOCHS, _MOST_EPOCHS))

    def _curve(self, runner: Runner, first: float, last: float) -> tuple[Array, Array]:
        """In logarithms. Late steps crowd together, so those that share a sliver of the axis are averaged."""

        def stairs() -> tuple[Array, Array]:
            each = _per_epoch(runner.run)
            values = runner.run.suboptimality[: int(last * each) + 2]
            starts = np.unique(np.geomspace(1, len(values), _SLIVERS).astype(int)) - 1
            # A last group of one step would look like a sudden change.
            starts = starts[:-1] if len(values) > _SLIVERS else starts
            means = np.add.reduceat(values, starts) / np.diff(starts, append=len(values))
            x, y = np.log10(np.maximum(starts / each, first)), np.clip(ticks.log10(means), -300, 300)
            # J stays where it is until a step's work is done.
            return np.repeat(x, 2)[1:], np.repeat(y, 2)[:-1]

        return self.remember(runner.colour, (runner.run, first, last), stairs)

    def axes(self, frame: Frame) -> Axes:
        first, last = np.log10(self._span(frame))

        def bounds() -> Bounds:
            noisy = [runner for runner in runners(frame) if runner.run.rate.batch] or runners(frame)
            top = float(ticks.log10(max(run.suboptimality[0] for run in frame.result.runs)))
            least = min(self._curve(runner, *self._span(frame))[1].min() for runner in noisy)
            return (
                first - 0.05,
                last + 0.05,
                *span([max(least - (1.0 if frame.exact else 0.1), top - 9), top]),
            )

        key = frame.subject, frame.scene.model.kind, first, bool(frame.exact), len(frame.result.runs)
        title = "J − J*" if frame.exact else "J"
        return Axes(
            tr("epochs (log scale)"),
            title,
            bounds,
            key,
            x_scale=ticks.logarithmic,
            y_scale=ticks.logarithmic,
            hold=not frame.result.finished,
        )

    def draw(self, frame: Frame, port: Viewport) -> Figure:
        figure, (first, last) = Figure(choice=frame.layers), self._span(frame)
        for runner in runners(frame):
            run = runner.run

            x, y = self._curve(runner, first, last)
            name = (
                tr("batches of {size}").format(size=run.rate.batch)
                if run.rate.batch
                else tr("all the points")
            )
            if decay := run.descent.settings.decay:
                name += ", " + tr("decay {decay}").format(decay=number(decay))
            alike = [
                other
                for other in frame.result.runs
                if (other.rate.batch, other.descent.settings.decay) == (run.rate.batch, decay)
            ]
            line = Line(x, y, runner.colour, width=MEDIUM)
            figure.add("loss", [line, Key(runner.label if len(alike) > 1 else name, runner.colour)])
        figure.note = tr("Later steps are averaged in groups.")
        epochs = frame.own_step / _per_epoch(frame.run)
        figure.add("iterate", [Rule("track", x=float(np.log10(max(epochs, first))))])
        figure.headline = Headline(tr("epoch {number}").format(number=number(epochs, 3)))
        return figure

    def press(self, frame: Frame, pointer: Pointer) -> Drag:
        def move(pointer: Pointer) -> None:
            self.session.seek(min(round(10 ** min(pointer.x, 9) * _per_epoch(frame.run)), frame.result.steps))

        move(pointer)
        return Drag(move)
