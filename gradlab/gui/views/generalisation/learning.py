"""Training and new-data error against the number of points, for a simple and a flexible model."""

from dataclasses import replace

import numpy as np

from gradlab.core.analyses.learning_curve import Learnt, draws_afresh, learning_curves, sizes_for
from gradlab.core.data.generators import GENERATORS, truth_of
from gradlab.core.settings import OWN_LOSS, ModelSettings
from gradlab.gui.jobs.analyses import Answer
from gradlab.gui.plotting import ticks
from gradlab.gui.plotting.annotations import Rule
from gradlab.gui.plotting.figure import Axes, Figure, Key, Notice, span
from gradlab.gui.plotting.labels import Label, along
from gradlab.gui.plotting.marks import THICK, THIN
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.views.shared.sweeps import error_curve, error_range
from gradlab.gui.widgets.view import View
from gradlab.text.language import tr
from gradlab.text.numerals import count


class LearningView(View):
    def _choices(self, frame: Frame) -> tuple[ModelSettings, ...]:
        """The model in use, and degree 1; or if that is it, a flexible one."""
        model, features = frame.scene.model, len(frame.data.features)
        flexible = {1: 9, 2: 4}.get(features, 2) if not frame.data.classes else 3 if features < 3 else 2
        flexible = max(min(flexible, max(sizes_for(frame.data), default=0) // 2), 2)
        return tuple(
            replace(model, degree=d)
            for d in ((1, model.degree) if model.degree > 1 else (model.degree, flexible))
        )

    def _answer(self, frame: Frame) -> Answer[tuple[tuple[Learnt, ...], ...]]:
        return self.ask("learning", learning_curves, frame.data, self._choices(frame))

    def notice(self, frame: Frame) -> Notice | None:
        few = Notice(tr("A learning curve needs more points."))
        return super().notice(frame) or (None if sizes_for(frame.data) else few)

    def axes(self, frame: Frame) -> Axes:
        answer, sizes = self._answer(frame), sizes_for(frame.data)
        ends = np.array([curve[-1].new for curve in answer.value or () if curve])
        ends = ends[ends > 0] if (ends > 0).any() else np.ones(1)
        points = [
            point for curve in answer.value or () for point in curve if point.size >= 0.8 * frame.problem.n
        ]
        top = max([4 * ends.max(), *(1.5 * point.new for point in points if point.new > 0)])
        bounds = (
            *span(np.log10([*sizes, frame.problem.n]), 0.04),
            *error_range(ends.min() / 6, min(top, 1e4 * ends.min())),
        )
        labels = tr("training points (log scale)"), tr("error (log scale)")
        return Axes(
            *labels,
            lambda: bounds,
            (frame.subject, frame.scene.model.loss),
            ticks.logarithmic,
            ticks.logarithmic,
            hold=not answer.settled,
        )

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
        recipe = frame.data.recipe
        if recipe and truth_of(frame.data) and frame.scene.model.loss == OWN_LOSS and recipe.noise:
            noise = float(np.log10(GENERATORS[recipe.generator].noise_variance(recipe.noise)))
            name = along(port.bounds[:2], [noise] * 2, port, tr("noise"), "truth", 0.02, optional=True)
            figure.marks += [Rule("truth", y=noise, dash="dot"), name]
        models = answer.inputs[1] if answer.value else ()
        for model, curve, colour in zip(models, answer.value or (), ("data", "normal"), strict=False):
            x = np.log10([point.size for point in curve])
            figure.add(
                "training-error",
                error_curve(x, [point.training for point in curve], port, colour, "", THIN, "dash"),
            )
            figure.add(
                "validation-error", error_curve(x, [point.new for point in curve], port, colour, "o", THICK)
            )
            figure.legend.append(Key(tr("degree {degree}").format(degree=model.degree), colour, width=THICK))
        figure.legend += [
            Key(tr("solid: new points"), "muted", width=THICK),
            Key(tr("dashed: training"), "muted", "dash", THIN),
        ]
        figure.caption = "" if answer.done else tr("computing…")
        figure.note = (
            tr("Medians of best fits to fresh samples from the same rule.")
            if draws_afresh(frame.data)
            else tr("Medians of best fits to random parts of the training points.")
        )
        if any(point.left_out for curve in answer.value or () for point in curve):
            figure.note += " " + tr("Samples with no known optimum are left out, which can skew the medians.")
        return figure
