"""Training and new-data error against the number of points, for a simple and a flexible model."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from gradlab.core.analyses.learning_curve import (
    MOST_POINTS,
    Learnt,
    compared_models,
    draws_afresh,
    learning_curves,
    sizes_for,
)
from gradlab.core.data.dataset import Role
from gradlab.core.data.generators import GENERATORS, truth_of
from gradlab.core.settings import OWN_LOSS, STAND_IN_RIDGE, ModelSettings
from gradlab.gui.jobs.analyses import Answer
from gradlab.gui.plotting import ticks
from gradlab.gui.plotting.annotations import Rule
from gradlab.gui.plotting.dots import Dots
from gradlab.gui.plotting.figure import Axes, Figure, Key, Notice, span
from gradlab.gui.plotting.labels import Label, along
from gradlab.gui.plotting.marks import THICK, THIN, Mark
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.views.shared.error_axis import ErrorAxis
from gradlab.gui.views.shared.held_out import held_out_note
from gradlab.gui.views.shared.sweeps import progress, until_settled
from gradlab.gui.widgets.view import Menu, View
from gradlab.study.wording import sentences, terms_label
from gradlab.text.language import tr
from gradlab.text.numerals import count, number


def _colour(frame: Frame, model: ModelSettings) -> str:
    """The model in use has the colour that its exact solution has on the other cards."""
    return "exact" if model == frame.scene.model else "pin0"


def _lowest(
    frame: Frame, models: Sequence[ModelSettings], curves: Sequence[Sequence[Learnt]], places: list[float]
) -> list[Mark]:
    """Return a named ring on the lowest curve at each place. Both axes are logarithms."""
    marks: list[Mark] = []
    for x in places:
        heights = np.full(len(curves), np.nan)
        for index, curve in enumerate(curves):
            if curve:
                sizes = np.log10([point.size for point in curve])
                errors = ticks.log10([point.new for point in curve])
                heights[index] = np.interp(x, sizes, errors, left=np.nan, right=np.nan)
        if len(curves) > 1 and np.isfinite(heights).all():
            best = int(heights.argmin())
            colour = _colour(frame, models[best])
            text = tr("{model} is better").format(model=terms_label(models[best]))
            side = (-1, -1) if x == places[0] else (0, 1)
            marks.append(Dots(x, heights[best], colour, size=2.0, style="ring"))
            marks.append(Label(x, heights[best], text, colour, side, bold=True, gap=1.0))
    return marks


class LearningView(View):
    def _answer(self, frame: Frame) -> Answer[tuple[tuple[Learnt, ...], ...]]:
        return self.ask(
            f"learning by {frame.scene.display.measure}",
            learning_curves,
            frame.data,
            compared_models(frame.data, frame.scene.model),
            frame.scene.measure,
        )

    def notice(self, frame: Frame) -> Notice | None:
        few = Notice(tr("A learning curve needs more points."))
        return super().notice(frame) or (None if sizes_for(frame.data) else few)

    def axes(self, frame: Frame) -> Axes:
        answer = self._answer(frame)
        axis = ErrorAxis(frame)
        across = span(np.log10([*sizes_for(frame.data), frame.problem.n]), 0.04)
        bounds = *across, *self._heights(frame, answer.value or ())
        title = tr("training points (log scale)")
        axes = Axes(title, axis.name, lambda: bounds, frame.subject, ticks.logarithmic)
        return axis.titled(until_settled(axes, answer))

    def _heights(self, frame: Frame, curves: tuple[tuple[Learnt, ...], ...]) -> tuple[float, float]:
        """A loss can be huge on a few points, so its frame is fitted to the present number and beyond."""
        axis = ErrorAxis(frame)
        points = [point for curve in curves for point in curve if point.new > 0]
        if axis.is_rate:
            return axis.bounds(0, max((point.new for point in points), default=0))
        ends = [curve[-1].new for curve in curves if curve and curve[-1].new > 0] or [1.0]
        later = [1.5 * point.new for point in points if point.size >= 0.8 * frame.problem.n]
        top = max([4 * max(ends), *later])
        # The training error lies well below the error on new points.
        room_below = 6 if frame.layers.draws("training-error") else 1.2
        return axis.bounds(min(ends) / room_below, min(top, 1e4 * min(ends)))

    def draw(self, frame: Frame, port: Viewport) -> Figure:
        answer, here = self._answer(frame), float(np.log10(frame.problem.n))
        now = Label(
            here,
            port.at(0, 0.04)[1],
            tr("now {count}").format(count=count(frame.problem.n)),
            "muted",
            (1 if here < port.at(0.8, 0)[0] else -1, 1),
            optional=True,
        )
        figure = Figure([Rule("muted", x=here, dash="dot"), now], choice=frame.layers)
        axis = ErrorAxis(frame)
        recipe = frame.data.rule
        if recipe and truth_of(frame.data) and frame.scene.model.loss == OWN_LOSS and recipe.noise:
            noise = float(np.log10(GENERATORS[recipe.generator].noise_variance(recipe.noise)))
            name = along(port.bounds[:2], [noise] * 2, port, tr("noise"), "truth", 0.02, optional=True)
            figure.marks += [Rule("truth", y=noise, dash="dot"), name]
        models = answer.inputs[1] if answer.value else ()
        for model, curve in zip(models, answer.value or (), strict=False):
            colour = _colour(frame, model)
            x = np.log10([point.size for point in curve])
            figure.add(
                "training-error",
                axis.curve(x, [point.training for point in curve], port, colour, width=THIN, dash="dash"),
            )
            figure.add(
                "validation-error",
                axis.curve(x, [point.new for point in curve], port, colour, shape="o", width=THICK),
            )
            figure.legend.append(Key(terms_label(model), colour, width=THICK))
        if figure.draws("training-error"):
            figure.add("validation-error", [Key(tr("solid: new points"), "muted", width=THICK)])
        marked = [here]
        # The next power of ten is a round number of points to compare the present one with.
        more = np.floor(here) + 1
        if more < port.bounds[1] and figure.draws("more-points", usual=False):
            marked.append(more)
            text = tr("with {count}").format(count=count(round(10**more)))
            figure.add("more-points", [Rule("muted", x=more, dash="dot"), replace(now, x=more, text=text)])
        if answer.done and answer.value and not axis.is_rate:
            figure.add("best", _lowest(frame, models, answer.value, marked), usual=False)
        figure.add("training-error", [Key(tr("dashed: training"), "muted", "dash", THIN)])
        shortest = min(answer.value or (), key=len, default=())
        sizes_done = Answer(shortest, answer.inputs, current=answer.current, done=answer.done)
        figure.caption = progress(frame, sizes_done, len(sizes_for(frame.data)))
        figure.note = self._note(frame, [point for curve in answer.value or () for point in curve])
        return figure

    def _note(self, frame: Frame, points: list[Learnt]) -> str:
        if draws_afresh(frame.data):
            method = tr("Medians of exact solutions for fresh samples from the same rule.")
        elif len(frame.data.rows(Role.VALIDATION)):
            method = tr(
                "Medians of exact solutions for parts of the training points, scored on the "
                "validation points."
            )
            method = sentences(method, held_out_note(frame))
        else:
            method = tr("Medians of exact solutions for random parts of your points, scored on the rest.")
            method = sentences(method, tr("That is why the curves stop short of “now”."))
        left_out = tr("Points that a sample's fit cannot score are left out.")
        with_ridge = tr(
            "Samples of classes are often separable, so their solutions have ridge λ = {ridge} on "
            "standardised terms."
        ).format(ridge=number(STAND_IN_RIDGE))
        capped = tr("A sample has at most {count} points.").format(count=count(MOST_POINTS))
        return sentences(
            method,
            capped if frame.problem.n > MOST_POINTS else "",
            with_ridge if any(point.by_stand_in for point in points) else "",
            left_out if any(point.left_out for point in points) else "",
        )

    def menu(self, frame: Frame) -> Menu:
        return ErrorAxis(frame).menu
