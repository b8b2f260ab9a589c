"""J against step, or the distance from the optimum on a log axis."""

import numpy as np

from gradlab.core.arrays import Array
from gradlab.core.runs.modes import Modes, contraction
from gradlab.core.runs.outcome import departure, outcome
from gradlab.core.runs.record import Run
from gradlab.gui.plotting import ticks
from gradlab.gui.plotting.annotations import Label, OffScreenMarker, Rule
from gradlab.gui.plotting.figure import Axes, Figure, Key, Probe, span
from gradlab.gui.plotting.marks import MEDIUM, THICK, THIN, Dots, Line, Mark
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.state.session import Session
from gradlab.gui.views.shared.runs import StepAxis, runners
from gradlab.gui.widgets.view import Drag, Menu, Pointer, View, options_for
from gradlab.text.language import tr
from gradlab.text.numerals import count, number


def _shows_error(frame: Frame) -> bool:
    return frame.scene.display.loss == "error" and frame.exact is not None


class LossView(View):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._axis = StepAxis(session)

    def axes(self, frame: Frame) -> Axes:
        errors = _shows_error(frame)
        scale = ticks.logarithmic if errors else ticks.linear
        return self._axis.axes(frame, "" if errors else "J", lambda: self._heights(frame), errors, scale)

    def _heights(self, frame: Frame) -> tuple[float, float]:
        def kept(run: Run, values: Array) -> Array:
            return values[:1] if outcome(run) == "diverged" else values

        runs = frame.result.runs
        if not _shows_error(frame):
            least = frame.solution.optimum.value if frame.solution.optimum else 0
            return span([0, least, *(kept(run, run.loss).max() for run in runs)], 0.05)
        series = [kept(run, run.suboptimality) for run in runs] + [kept(frame.run, frame.run.distance)]
        logs = ticks.log10([extreme for values in series for extreme in (values.min(), values.max())])
        # J − J* at convergence is about the square of the tolerance.
        reached = float(ticks.log10(frame.run.tolerance))
        floor, top = 2 * reached - 1.5, min(max(logs.max(), reached + 3), 150)
        lowest = floor if outcome(frame.run) == "diverged" else max(logs.min(), floor)
        # Room above, in which a diverging run is seen to climb before it leaves.
        return span([min(lowest, top - 1), top + 0.25 * (top - min(lowest, top - 1))], 0.05)

    def draw(self, frame: Frame, port: Viewport) -> Figure:
        errors, figure = _shows_error(frame), Figure([self._axis.playhead(frame)])
        figure.caption = tr("log scale") if errors else ""
        if errors:
            self._trace(figure, frame, port, frame.run, "distance", Key("‖w − w*‖", "text", width=THIN))
        elif frame.solution.optimum:
            figure.marks.append(Rule("exact", y=frame.solution.optimum.value, dash="dash"))
            figure.legend.append(Key(f"J* = {number(frame.solution.optimum.value)}", "exact", "dash", THIN))
        for runner in runners(frame):
            name = runner.label if frame.scene.pins else "J − J*" if errors else "J"
            key = Key(
                name, runner.colour, runner.dash, width=0.85 * THICK if runner.run is frame.run else MEDIUM
            )
            self._trace(figure, frame, port, runner.run, "suboptimality" if errors else "loss", key)
        if thrown := departure(frame.run):
            figure.marks += self._thrown_out(frame, port, thrown.step)
        if errors and frame.scene.pins:
            figure.caption = tr("J − J*, log scale")
        if errors and frame.scene.display.predicted_slope and frame.run.rate.plain:
            self._predict(figure, frame, port)
        return figure

    def _thrown_out(self, frame: Frame, port: Viewport, step: int) -> list[Mark]:
        assert frame.run.arrival
        reached, left = (self._axis.place(k).item() for k in (frame.run.arrival.step, step))
        top = port.bounds[3]
        return [
            Rule("exact", x=reached, dash="dash"),
            Label(reached, top, tr("reaches w*"), "exact", (-1, -1), 0.92, gap=0.3),
            Rule("warning", x=left, dash="dash"),
            Label(
                left,
                port.at(0, 0.88)[1],
                tr("thrown out"),
                "warning",
                (1 if left < port.at(0.75, 0)[0] else -1, -1),
                0.92,
                gap=0.3,
            ),
        ]

    def _trace(self, figure: Figure, frame: Frame, port: Viewport, run: Run, measure: str, key: Key) -> None:
        values, step = getattr(run, measure), min(frame.step, run.steps)
        height = (lambda y: np.minimum(y, 1e300)) if measure == "loss" else ticks.log10
        state = run, port.bounds, self._axis.place(9).item()
        steps, outline = self.remember(
            key.colour + measure, state, lambda: self._axis.outline(values, port.bounds[1])
        )
        now = self._axis.place(step).item(), float(height(values[step]))
        figure.marks += self._axis.trace(
            steps, height(outline), (step, now[1]), key.colour, key.width, key.dash
        )
        figure.marks += [
            Dots(*now, key.colour, size=0.9 if key.colour == "iterate" else 0.65),
            OffScreenMarker(*now, key.colour, number(values[step], 2) * (key.colour == "iterate")),
        ]
        figure.legend.insert(0, key)

    def _predict(self, figure: Figure, frame: Frame, port: Viewport) -> None:
        """From the start for least squares.

        A classifier's rate holds only near w*, so it is drawn back from the end.
        """
        run, eta, exact = frame.run, frame.run.rate.eta, frame.problem.constant_hessian
        assert frame.solution.spectrum
        anchor = 0 if exact else run.steps
        steps = np.unique(np.geomspace(1, 1 + max(run.steps, 1), 80)) - 1
        distance = Modes(frame.solution, run.weights_at(anchor), eta).dominant_after(steps - anchor)
        figure.marks.append(Line(self._axis.place(steps), ticks.log10(distance), "exact", MEDIUM, "dash"))
        factor = number(float(contraction(frame.solution.spectrum.values, np.array(eta))))
        text = tr("predicted: × {factor} a step") if exact else tr("predicted (local): × {factor} a step")
        figure.legend.append(Key(text.format(factor=factor), "exact", "dash"))

    def menu(self, frame: Frame) -> Menu:
        return [options_for(frame, "display.loss"), options_for(frame, "display.predicted_slope")]

    def press(self, frame: Frame, pointer: Pointer) -> Drag:
        return self._axis.scrub(frame, pointer)

    def probe(self, frame: Frame, pointer: Pointer) -> Probe:
        run = frame.run
        step = min(self._axis.step_at(pointer.x, frame), run.steps)
        lines = [tr("step {step}").format(step=count(step)), f"J = {number(run.loss[step])}"]
        if frame.exact:
            lines += [
                f"J − J* = {number(max(run.suboptimality[step], 0), 3)}",
                f"‖w − w*‖ = {number(run.distance[step], 3)}",
            ]
        return Probe(lines, marks=[Rule("track", x=self._axis.place(step).item())])
