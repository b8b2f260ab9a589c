"""The kept runs and the scene's own: their distances from w*, and who gets there first."""

from dataclasses import replace

from gradlab.core.arrays import Array
from gradlab.core.runs.outcome import outcome, stopping_step
from gradlab.core.runs.record import Run
from gradlab.gui.plotting import ticks
from gradlab.gui.plotting.annotations import OffScreenMarker, Rule
from gradlab.gui.plotting.boxes import Box, Typesetter
from gradlab.gui.plotting.figure import Axes, Figure, Key, Option, span
from gradlab.gui.plotting.labels import Label, along
from gradlab.gui.plotting.marks import MEDIUM, THICK, Mark, xy
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.state.view_session import ViewSession
from gradlab.gui.style.theme import SMALL
from gradlab.gui.views.shared.runs import Runner, StepAxis, runners
from gradlab.gui.widgets.view import Drag, Pointer, View
from gradlab.study.comparing import Overlay, following
from gradlab.study.scene.moves import can_keep, keeping
from gradlab.study.wording import arrival
from gradlab.text.language import tr
from gradlab.text.numerals import count, number

# The table is left out if it would take more of the card than this.
_TABLE_SHARE = 0.3


def _label(runner: Runner) -> str:
    """Returns the run's label, with its inertia even where no other run differs in that."""
    descent = runner.run.descent
    if "velocity" not in descent.optimiser.state_tex or "β" in runner.label:
        return runner.label
    return ", ".join(filter(None, [runner.label, f"β = {number(descent.settings.inertia, 3)}"]))


class RaceView(View):
    """Without an optimum there is no finishing line, and the curves are J."""

    overlay = Overlay.PATH

    def __init__(self, session: ViewSession) -> None:
        super().__init__(session)
        self._axis = StepAxis(session)

    def _heights(self, frame: Frame, run: Run) -> Array:
        return run.distance if frame.exact else run.loss

    def axes(self, frame: Frame) -> Axes:
        def heights() -> tuple[float, float]:
            series = [
                self._heights(frame, run)[: 1 if outcome(run) == "diverged" else None]
                for run in frame.result.runs
            ]
            least = frame.run.tolerance if frame.exact else min(values.min() for values in series)
            return span(
                ticks.log10([max(least, 1e-20) / 2, 3 * max(values.max() for values in series)]), 0.05
            )

        return self._axis.axes(
            frame, "‖w − w*‖" if frame.exact else "J", heights, bool(frame.exact), ticks.logarithmic
        )

    def draw(self, frame: Frame, port: Viewport) -> Figure:
        figure = Figure([self._axis.playhead(frame)], choice=frame.layers)
        table = self._table(frame, figure)
        fits = table.height < _TABLE_SHARE * self.room.height() and table.width < self.room.width()
        figure.banner = table if fits else None
        if frame.exact:
            finish = float(ticks.log10(frame.run.tolerance))
            name = along(port.bounds[:2], [finish] * 2, port, tr("arrived"), "exact", at=0.02, optional=True)
            figure.add("optimum", [Rule("exact", y=finish, dash="dash"), name])
        for runner in runners(frame):
            self._draw_run(figure, frame, port, runner, named=not fits)
        if not (following(frame.result) or frame.side_by_side):
            figure.note = tr("Keep this run, then change η or the optimiser to race against it.")
        if not frame.side_by_side:
            figure.buttons = [
                Option(tr("Keep for comparison"), keeping(frame.scene), enabled=can_keep(frame.scene))
            ]
        return figure

    def _ending(self, frame: Frame, figure: Figure, run: Run) -> str:
        """Unless the outcome is given away, a run's is known once the playhead has reached it."""
        return arrival(run) if figure.draws("outcome") or frame.step >= stopping_step(run) else "?"

    def _draw_run(self, figure: Figure, frame: Frame, port: Viewport, runner: Runner, named: bool) -> None:
        run, values, step = runner.run, self._heights(frame, runner.run), min(frame.step, runner.run.steps)
        state = run, port.bounds, self._axis.place(9).item()
        steps, outline = self.remember(
            runner.colour, state, lambda: self._axis.outline(values, port.bounds[1])
        )
        now = float(ticks.log10(values[step]))
        key = Key("", runner.colour, width=THICK if run is frame.run else MEDIUM)
        walked, ahead = self._axis.split(steps, ticks.log10(outline), (step, now))
        self._axis.trace(figure, "distance", port, (walked, ahead), key)
        marks: list[Mark | Key] = [OffScreenMarker(*xy(walked[-1]), runner.colour, trail=walked)]
        if named:
            marks.append(replace(key, text=f"{_label(runner)}: {self._ending(frame, figure, run)}"))
        if run.arrival and frame.step >= run.arrival.step:
            place = self._axis.place(run.arrival.step), ticks.log10(values[run.arrival.step])
            marks.append(Label(*place, count(run.arrival.step), runner.colour, bold=True, size=1.1))
        figure.add("distance", marks)

    def _table(self, frame: Frame, figure: Figure) -> Box:
        setter = Typesetter(frame.theme)
        ending = tr("steps to w*") if frame.problem.model.linear else tr("at the end")
        height = "‖w − w*‖" if frame.exact else "J"
        # A run that has ended has no value at the playhead, so each row must then name its own step.
        in_step = all(runner.run.steps >= frame.step for runner in runners(frame))
        when = tr("step {step}").format(step=count(frame.step))
        heads = ["", "η", ending, *([f"{height}, {when}"] if in_step else [height, tr("at step")])]
        rows = [[setter.text(head, "muted", size=SMALL) for head in heads]]
        for runner in reversed(runners(frame)):
            run, step = runner.run, min(frame.step, runner.run.steps)
            name = ", ".join(part for part in _label(runner).split(", ") if not part.startswith("η"))
            now = number(self._heights(frame, run)[step], 2 if frame.exact else 4)
            eta = tr("varies") if run.descent.optimiser.search else number(run.rate.eta, 3)
            rows.append(
                [
                    setter.row(setter.swatch(runner.colour), setter.text(name, runner.colour, bold=True)),
                    setter.text(eta, runner.colour),
                    setter.text(self._ending(frame, figure, run), runner.colour, size=1.1, bold=True),
                    setter.text(now, runner.colour),
                    *([] if in_step else [setter.text(count(step), runner.colour)]),
                ]
            )
        return setter.grid(rows, gap=1.1, row_gap=0.05, align=(0, 1, 1, 1, 1)[: len(heads)])

    def press(self, frame: Frame, pointer: Pointer) -> Drag:
        return self._axis.scrub(frame, pointer)
