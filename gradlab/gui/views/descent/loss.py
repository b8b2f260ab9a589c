"""J against step, or the distance from the optimum on a log axis."""

from dataclasses import replace
from functools import partial

import numpy as np
from numpy.typing import ArrayLike

from gradlab.core.analyses.early_stopping import Watched, watch
from gradlab.core.arrays import Array, Indices
from gradlab.core.data.dataset import Role
from gradlab.core.runs.ending import last_defined_step
from gradlab.core.runs.modes import Modes, ceiling
from gradlab.core.runs.outcome import CLIMB, departure, outcome
from gradlab.core.runs.record import Run
from gradlab.gui.plotting import ticks
from gradlab.gui.plotting.annotations import OffScreenMarker, Rule
from gradlab.gui.plotting.dots import Dots
from gradlab.gui.plotting.figure import Axes, Figure, Headline, Key, Probe, span
from gradlab.gui.plotting.labels import Label, along
from gradlab.gui.plotting.lines import Line
from gradlab.gui.plotting.marks import MEDIUM, THICK, Mark, xy
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.state.view_session import ViewSession
from gradlab.gui.style.theme import SMALL
from gradlab.gui.views.descent.loss_ghost import comparable_before, old_curve
from gradlab.gui.views.descent.loss_goal import arrival
from gradlab.gui.views.shared.factors import contraction_text
from gradlab.gui.views.shared.held_out import held_out_note
from gradlab.gui.views.shared.runs import Runner, StepAxis, loss_headline, runners
from gradlab.gui.widgets.view import Drag, Menu, Pointer, View, options_for
from gradlab.study.comparing import Overlay, overlaid
from gradlab.study.wording import role_name, written_loss
from gradlab.text.language import tr
from gradlab.text.numerals import count, number

# J gets a log axis if it starts this many times above its least value.
_WIDE_RANGE = 20
# A curve is an L if this share of its fall is over within this share of its steps.
_MOST_OF_THE_FALL = 0.8
_FIRST_STEPS = 0.1
# The ticks, the title and the note take about this many ems of a card's height.
_SURROUNDINGS = 7


def _shows_error(frame: Frame) -> bool:
    return frame.scene.display.loss == "error" and frame.exact is not None


def _compares_losses(frame: Frame) -> bool:
    """Whether the validation loss is drawn."""
    wanted = frame.layers.draws("validation-error") and not _shows_error(frame)
    return wanted and len(frame.problem.scorable(frame.data.rows(Role.VALIDATION))) > 0


def _is_the_training_curve(frame: Frame) -> bool:
    """Whether J is drawn as the training loss, beside the validation loss and no other run."""
    return _compares_losses(frame) and not (_splits_off_the_penalty(frame) or _rivals(frame))


def _splits_off_the_penalty(frame: Frame) -> bool:
    """The validation loss has no penalty in it, so J is not the training curve to set beside it."""
    return bool(frame.problem.penalised.any()) and _compares_losses(frame)


def _rivals(frame: Frame) -> list[Run]:
    """Returns the kept runs whose J measures the same thing as the scene's own."""
    return [kept.run for kept in overlaid(frame.result, Overlay.LOSS).values()]


def _ghosts(frame: Frame) -> list[Run]:
    """Returns the run before a lesson's click, if the axes must have room for it."""
    before = comparable_before(frame)
    return [before.run] if before else []


def _has_other_models(frame: Frame) -> bool:
    return any(run.solution is not frame.solution for run in _rivals(frame))


def _before_it_diverges(run: Run, values: Array) -> Array:
    return values[:1] if outcome(run) == "diverged" else values


def _key(frame: Frame, runner: Runner, name: str) -> Key:
    """Returns the name and style of a run's curve. The scene's own run is the thickest."""
    return Key(name, runner.colour, dash=runner.dash, width=THICK if runner.run is frame.run else MEDIUM)


def _guide(frame: Frame) -> str:
    """Returns the sentences that explain a plot of J to a newcomer."""
    if frame.scene.model.ridge:
        meaning = tr("J is the mean loss of the points, plus the penalty.")
    else:
        meaning = tr("J is the mean loss of the points.")
    return meaning + " " + tr("Descent lowers it a step at a time, if the steps are small enough.")


class LossView(View):
    overlay = Overlay.LOSS

    def __init__(self, session: ViewSession) -> None:
        super().__init__(session)
        self._axis = StepAxis(session)
        self._logarithmic = False

    def title(self, frame: Frame | None) -> str:
        if not (frame and frame.solved and _shows_error(frame) and frame.layers.draws("distance")):
            return super().title(frame)
        return tr("Loss and distance") if frame.layers.draws("loss") else tr("Distance by step")

    def axes(self, frame: Frame) -> Axes:
        least = frame.solution.optimum.value if frame.solution.optimum else 0.0
        if not frame.problem.model.linear:
            # How low J will go is unknown until the run ends, and the axis must not change on the way.
            self._logarithmic = True
            least = float(min(run.loss.min() for run in [frame.run, *_rivals(frame)]))
            least = max(least, 1e-12 * frame.run.loss[0]) / (1 if frame.result.finished else 30)
        elif not frame.dragging:
            wide = 1e-9 * frame.run.loss[0] < least < frame.run.loss[0] / _WIDE_RANGE
            self._logarithmic = _shows_error(frame) or wide
        if _has_other_models(frame):
            least = min(least, *(float(run.loss.min()) or least for run in _rivals(frame)))
        least = min([least, *(float(run.loss.min()) or least for run in _ghosts(frame))])
        if _splits_off_the_penalty(frame):
            least = min(least, frame.problem.fit_at(frame.run.final).loss or least)
        title = self._axis_title(frame)
        return self._axis.axes(
            frame,
            title,
            lambda: self._heights(frame, least),
            key=(title, frame.scene.model.loss),
            scale=ticks.logarithmic if self._logarithmic else ticks.linear,
            stretch_the_start=self._would_be_an_l(frame),
            ghosts=_ghosts(frame),
        )

    def _would_be_an_l(self, frame: Frame) -> bool:
        """Returns whether evenly spaced steps would squeeze the fall of J against the left edge."""
        # A network's axis is chosen before its run is known, and a lesson's frame counts in even steps.
        if _shows_error(frame) or frame.problem.network or frame.scene.display.frame_of(self.name):
            return False
        finite = [run for run in (*frame.result.runs, *_ghosts(frame)) if outcome(run) != "diverged"]
        early = int(_FIRST_STEPS * max((run.steps for run in finite), default=0))
        for run in finite:
            start, soon, end = self._height(run.loss[[0, min(early, run.steps), -1]])
            if start - soon > _MOST_OF_THE_FALL * (start - end) > 0:
                return early > 2
        return False

    def _axis_title(self, frame: Frame) -> str:
        if _shows_error(frame):
            return tr("log scale") if frame.layers.draws("loss") else "‖w − w*‖"
        if _splits_off_the_penalty(frame):
            return tr("loss (log scale)") if self._logarithmic else tr("loss")
        return tr("J (log scale)") if self._logarithmic else "J"

    def _heights(self, frame: Frame, least: float) -> tuple[float, float]:
        runs = [run for run in [frame.run, *_rivals(frame), *_ghosts(frame)] if last_defined_step(run) >= 0]
        if not runs:
            # J has no value to draw, and the axis should not suggest a huge one.
            return -1.0, 1.0
        if not _shows_error(frame):
            most = max(_before_it_diverges(run, run.loss).max() for run in runs)
            if outcome(frame.run) == "diverged":
                most *= CLIMB
            if not self._logarithmic:
                return span([0, least, most], 0.05)
            low, high = ticks.log10([0.7 * least, 1.5 * most])
            return span([low - self._share_for_a_name(frame) * (high - low), high], 0.05)
        series = [_before_it_diverges(run, run.suboptimality) for run in runs if frame.layers.draws("loss")]
        series.append(_before_it_diverges(frame.run, frame.run.distance))
        logs = ticks.log10([extreme for values in series for extreme in (values.min(), values.max())])
        # J − J* at convergence is about the square of the tolerance.
        reached = float(ticks.log10(frame.run.tolerance))
        floor, top = 2 * reached - 1.5, min(max(logs.max(), reached + 3), 150)
        lowest = min(max(logs.min(), floor), top - 1)
        if frame.layers.draws("arrival", usual=False):
            # The line of arrival is in sight even if the run never gets there, with room for its name below.
            lowest = min(lowest, reached - 0.5)
        if outcome(frame.run) == "diverged":
            lowest, top = lowest - 1, top + np.log10(CLIMB)
        return span([lowest, top + 0.12 * (top - lowest)], 0.05)

    def _share_for_a_name(self, frame: Frame) -> float:
        """Returns the share of the axis to add under the least possible J, for the words that name it."""
        ems = self.room.height() / frame.theme.em - _SURROUNDINGS
        return 1 / max(ems, 4) if frame.solution.optimum else 0.0

    def draw(self, frame: Frame, port: Viewport) -> Figure:
        figure = Figure(
            [self._axis.playhead(frame)], choice=frame.layers, headline=loss_headline(frame, "loss")
        )
        if _shows_error(frame):
            self._draw_errors(figure, frame, port)
        else:
            self._draw_losses(figure, frame, port)
        if frame.problem.network:
            figure.add("loss", self._dip(frame, port))
        if thrown := departure(frame.run):
            figure.add("outcome", self._thrown_out(frame, port, thrown.step))
        return figure

    def _draw_errors(self, figure: Figure, frame: Frame, port: Viewport) -> None:
        """Draws how far the descent is from the optimum: ‖w − w*‖, and J − J* for every run."""
        run = frame.run
        if run.rate.plain and frame.solution.spectrum:
            wanted = frame.scene.display.predicted_slope
            figure.add("predicted-slope", partial(self._prediction, frame, port), usual=wanted)
        measure = "suboptimality" if frame.layers.draws("loss") else "distance"
        figure.marks += old_curve(frame, measure, self._axis, self._height, port)
        figure.add("arrival", partial(arrival, frame, self._axis, port), usual=False)
        # Alone on the card, the distance has the descent's colour, and the axis names it.
        alone = Key("", "iterate", width=THICK)
        key = Key("‖w − w*‖", "text") if frame.layers.draws("loss") else alone
        self._trace(figure, frame, port, run, "distance", key)
        for runner in runners(frame, self.overlay):
            name = runner.label if _rivals(frame) else "J − J*"
            self._trace(figure, frame, port, runner.run, "suboptimality", _key(frame, runner, name))
        if not figure.layers["loss"]:
            figure.headline = Headline(f"‖w − w*‖ = {number(run.distance[frame.own_step], 2)}", key.colour)
        if _has_other_models(frame):
            figure.note = tr("The coloured curves are J − J*, where each model has its own J*.")
        elif _rivals(frame):
            figure.note = tr("The coloured curves are J − J*.")

    def _draw_losses(self, figure: Figure, frame: Frame, port: Viewport) -> None:
        """Draws J itself for every run, with its bounds and the validation loss."""
        watched = self._watched(frame)
        figure.guide = _guide(frame)
        figure.marks += old_curve(frame, "loss", self._axis, self._height, port)
        if optimum := frame.solution.optimum:
            figure.add("optimum", self._least_possible(frame, optimum.value, port))
        if frame.run.rate.plain and frame.solution.bound:
            figure.add("guarantee", partial(self._guarantee, frame, port), usual=False)
        for runner in runners(frame, self.overlay):
            key = _key(frame, runner, self._loss_name(frame, runner))
            if runner.run is frame.run and _is_the_training_curve(frame):
                # Beside the validation loss, the training loss has the colour of the training points.
                key = replace(key, colour="data")
                figure.headline = figure.headline and replace(figure.headline, colour="data")
            self._trace(figure, frame, port, runner.run, "loss", key)
            if _rivals(frame):
                figure.add("loss", self._value_at_the_dot(frame, runner, port))
        if watched:
            if _splits_off_the_penalty(frame):
                figure.add("loss", self._training(frame, watched, port))
            figure.add("validation-error", self._validation(frame, watched, port))
            figure.note = held_out_note(frame)

    def _loss_name(self, frame: Frame, runner: Runner) -> str:
        """Returns the name on a run's curve of J. A curve that is alone on the card needs none."""
        if _rivals(frame):
            return runner.label
        if not self._watched(frame):
            named = frame.layers.draws("eta-name", usual=False) and frame.run.rate.plain
            return f"η = {number(frame.run.rate.eta)}" if named else ""
        if _splits_off_the_penalty(frame):
            return tr("J = training loss + penalty")
        return role_name(Role.TRAINING)

    def _value_at_the_dot(self, frame: Frame, runner: Runner, port: Viewport) -> list[Mark]:
        """Returns a run's J at the playhead, written at the place that has that value."""
        step = min(frame.step, runner.run.steps)
        loss = runner.run.loss[step]
        x, y = self._axis.place(step).item(), float(self._height(loss))
        left, right, bottom, top = port.bounds
        if not (left <= x <= right and bottom <= y <= top):
            return []
        return [Label(x, y, f"J = {number(loss, 3)}", runner.colour, bold=True, gap=0.6)]

    def _least_possible(self, frame: Frame, least: float, port: Viewport) -> list[Mark]:
        if _has_other_models(frame):
            text = tr("least possible for the present model: {value}")
        elif _splits_off_the_penalty(frame):
            text = tr("least possible J: {value}")
        elif self._watched(frame):
            text = tr("least possible in training: {value}")
        else:
            text = tr("least possible: {value}")
        y = float(self._height(least))
        name = along(port.bounds[:2], [y, y], port, text.format(value=number(least)), "exact")
        # The curve ends along this line and never crosses it. A log axis leaves room for the name below.
        name = replace(name, side=(0, -1)) if self._logarithmic else replace(name, gap=0.8)
        return [Rule("exact", y=y, dash="dash"), name]

    def _training(self, frame: Frame, watched: Watched, port: Viewport) -> list[Mark]:
        """Returns the curve of the training loss, which is J without its penalty."""
        curve = self._so_far(frame, watched.steps, watched.training)
        return [
            Line(*curve, "data", dash="dash"),
            along(*curve, port, role_name(Role.TRAINING), "data", at=0.6),
        ]

    def _watched(self, frame: Frame) -> Watched | None:
        """The losses along the run on screen, once they are known. None if they are not to be drawn."""
        if not (frame.run.finished and _compares_losses(frame)):
            return None
        answer = self.ask("validation", watch, frame.run)
        return answer.value if answer.settled else None

    def _so_far(self, frame: Frame, steps: Indices, losses: Array) -> tuple[Array, Array]:
        """A curve's places. Unless the steps to come are drawn, it ends at the playhead, as J does."""
        drawn = (steps <= frame.step) | frame.layers.draws("forecast")
        return self._axis.place(steps[drawn]), self._height(losses[drawn])

    def _validation(self, frame: Frame, watched: Watched, port: Viewport) -> list[Mark]:
        x, y, best = self._axis.place(watched.steps), self._height(watched.errors), watched.best
        step = int(watched.steps[best])
        text = tr("least at step {step}") if step < frame.run.steps else tr("least at the last step")
        name = f"{text.format(step=count(step))}: {number(watched.errors[best], 3)}"
        curve = self._so_far(frame, watched.steps, watched.errors)
        marks: list[Mark] = [
            Line(*curve, "validation", dash="dash"),
            along(*curve, port, role_name(Role.VALIDATION), "validation", at=0.4),
        ]
        # On a curve that has levelled off, no step is better than the later ones.
        levels_off = step < frame.run.steps and watched.errors[best:].max() <= 1.001 * watched.errors[best]
        if len(curve[0]) == len(x) and not levels_off:
            marks += [
                Dots(x[best], y[best], "validation", shape="star", size=1.1),
                Label(x[best], y[best], name, "validation", side=(0, 1), bold=True, gap=0.7),
            ]
        return marks

    def _guarantee(self, frame: Frame, port: Viewport) -> list[Mark]:
        assert frame.solution.bound
        heights = ceiling(frame.run, frame.solution.bound.largest)
        line = self._axis.place(np.arange(len(heights))), self._height(heights)
        return [
            Line(*line, "text", dash="dash"),
            along(*line, port, tr("guaranteed: J stays below this"), "text", at=0.5),
        ]

    def _height(self, values: ArrayLike) -> Array:
        return ticks.log10(values) if self._logarithmic else np.minimum(values, 1e300)

    def _dip(self, frame: Frame, port: Viewport) -> list[Mark]:
        """A curve that leaves through the bottom says how far it falls."""
        drawn = frame.run.loss if frame.layers.draws("forecast") else frame.run.loss[: frame.own_step + 1]
        least, (left, right, bottom, _) = float(drawn.min()), port.bounds
        if not self._height(least) < bottom < self._height(drawn[0]):
            return []
        first = self._axis.place(np.argmax(self._height(drawn) < bottom)).item()
        if not left < first < right:
            return []
        text = tr("falls to {value}").format(value=number(least, 3)) + " ↓"
        return [Label(first, port.at(0, 0.04)[1], text, "iterate", side=(-1, 1), size=SMALL, gap=0.4)]

    def _thrown_out(self, frame: Frame, port: Viewport, step: int) -> list[Mark]:
        assert frame.run.arrival
        reached, left = (self._axis.place(k).item() for k in (frame.run.arrival.step, step))
        heights = [port.at(0, share)[1] for share in (0.95, 0.8, 0.65, 0.5)]
        return [
            Rule("exact", x=reached, dash="dash"),
            Label(reached, heights, tr("reaches w*"), "exact", side=(-1, 0), size=SMALL, gap=0.3),
            Rule("warning", x=left, dash="dash"),
            Label(left, heights, tr("thrown out"), "warning", side=(1, 0), size=SMALL, gap=0.3),
        ]

    def _trace(self, figure: Figure, frame: Frame, port: Viewport, run: Run, measure: str, key: Key) -> None:
        # A curve that left through the top would say that J grows, where it has no value at all.
        last = last_defined_step(run)
        if last < 0:
            return
        values, step = getattr(run, measure)[: last + 1], min(frame.step, last)
        state = run, port.bounds, self._axis.place(9).item()
        steps, outline = self.remember(
            key.colour + measure, state, lambda: self._axis.outline(values, port.bounds[1])
        )
        now, layer = float(self._height(values[step])), "distance" if measure == "distance" else "loss"
        later = frame.name_of("iterate") if key.colour == "iterate" else ""
        walked, ahead = self._axis.split(steps, self._height(outline), (step, now))
        self._axis.trace(figure, layer, port, (walked, ahead), key)
        figure.add(layer, [OffScreenMarker(*xy(walked[-1]), key.colour, later, trail=walked)])

    def _prediction(self, frame: Frame, port: Viewport) -> list[Mark]:
        """A broad band, so that the measured curve is seen to lie on it.

        A classifier's rate holds only near w*, so its band runs back from the end.
        """
        run, eta, exact = frame.run, frame.run.rate.eta, frame.problem.constant_hessian
        assert frame.solution.spectrum
        anchor = 0 if exact else run.steps
        steps = np.unique(np.geomspace(1, 1 + max(run.steps, 1), 80)) - 1
        distance = Modes(frame.solution, run.weights_at(anchor), eta).dominant_after(steps - anchor)
        line = self._axis.place(steps), ticks.log10(distance)
        factor = contraction_text(frame.solution.spectrum, eta)
        text = tr("predicted: × {factor} per step") if exact else tr("predicted near w*: × {factor} per step")
        name = along(*line, port, text.format(factor=factor), "exact", at=0.3)
        return [Line(*line, "exact", width=0.8, strength=0.3), replace(name, gap=0.7)]

    def glides(self, frame: Frame) -> bool:
        return not _compares_losses(frame)

    def menu(self, frame: Frame) -> Menu:
        return [options_for(frame, "display.loss")]

    def press(self, frame: Frame, pointer: Pointer) -> Drag:
        return self._axis.scrub(frame, pointer)

    def probe(self, frame: Frame, pointer: Pointer) -> Probe:
        run = frame.run
        step = min(self._axis.step_at(pointer.x, frame), run.steps)
        lines = [tr("step {step}").format(step=count(step)), f"J = {written_loss(run, step)}"]
        if frame.exact:
            lines += [
                f"J − J* = {number(max(run.suboptimality[step], 0), 3)}",
                f"‖w − w*‖ = {number(run.distance[step], 3)}",
            ]
        return Probe(lines, marks=[Rule("track", x=self._axis.place(step).item())])
