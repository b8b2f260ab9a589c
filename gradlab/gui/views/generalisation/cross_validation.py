"""The mean error over the folds, with its spread, against degree or λ."""

import numpy as np

from gradlab.core.analyses.folds import Validated, cross_validate_each
from gradlab.core.arrays import Array
from gradlab.core.features.terms import Terms
from gradlab.core.settings import ModelSettings
from gradlab.gui.jobs.analyses import Answer
from gradlab.gui.plotting import ticks
from gradlab.gui.plotting.dots import Dots
from gradlab.gui.plotting.figure import Axes, Figure, Key, Notice, Option
from gradlab.gui.plotting.labels import Label
from gradlab.gui.plotting.lines import Segments
from gradlab.gui.plotting.marks import MEDIUM
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.views.shared.folding import folds_menu, folds_of, too_few
from gradlab.gui.views.shared.sweeps import SweepView, band, error_curve, error_range, progress, u_shape
from gradlab.gui.widgets.view import Menu, options_for
from gradlab.text.language import tr
from gradlab.text.numerals import count, number


class CrossValidationView(SweepView):
    def notice(self, frame: Frame) -> Notice | None:
        return super().notice(frame) or too_few(frame)

    def against(self, frame: Frame) -> str:
        return frame.scene.display.against

    def choices(self, frame: Frame) -> tuple[ModelSettings, ...]:
        """Degrees with more weights than there are points are slow to fit, and no rivals."""
        data, (outputs, _), every = frame.data, frame.problem.shape, super().choices(frame)
        sizes = (outputs * Terms(len(data.features), model.degree, data.indicators).count for model in every)
        most = max(frame.problem.n, frame.run.final.size)
        return tuple(model for model, size in zip(every, sizes, strict=True) if size <= most)

    def _answer(self, frame: Frame) -> tuple[Answer[tuple[Validated, ...]], Array]:
        question = frame.data, self.choices(frame), folds_of(frame), frame.scene.descent.seed
        answer = self.ask(
            "folds by " + self.against(frame) + frame.scene.model.penalty, cross_validate_each, *question
        )
        return answer, np.array([done.mean for done in answer.value or ()])

    def axes(self, frame: Frame) -> Axes:
        answer, means = self._answer(frame)
        top, shown = u_shape(means[:: 1 if self.against(frame) == "degree" else -1])
        heights = error_range(np.nanmin(means, initial=top) / 1.8, top)
        return self.swept_axes(
            frame, tr("error (log scale)"), heights, ticks.logarithmic, answer.settled, shown
        )

    def draw(self, frame: Frame, port: Viewport) -> Figure:
        (answer, means), name = self._answer(frame), self.against(frame)
        # An answer that lags behind an edit goes with the choices that it was made for.
        choices = answer.inputs[1] if answer.value else self.choices(frame)
        x, known = self.place(frame, choices[: len(means)]), np.isfinite(means)
        spreads = np.array(
            [
                done.standard_error if sure else np.nan
                for done, sure in zip(answer.value or (), known, strict=True)
            ]
        )
        low, high = (
            np.clip(
                ticks.log10(np.maximum(means + sign * spreads, 1e-300)),
                port.bounds[2] - 1,
                port.bounds[3] + 1,
            )
            for sign in (-1, 1)
        )
        figure = Figure(band(x[np.isnan(means)], tr("unknown"), port), choice=frame.layers)
        figure.add("iterate", self.current(frame, port))
        figure.marks += [
            Segments(x, low, x, high, "validation", MEDIUM, 0.45),
            *error_curve(x, means, port, "validation", "t1"),
        ]
        figure.legend = [
            Key(
                tr("mean of {count} folds ± its standard error").format(count=count(folds_of(frame))),
                "validation",
            )
        ]
        figure.caption = progress(answer, len(choices))
        if known.sum() > 1:
            best = int(np.argmax(means <= means[known].min() * (1 + 1e-9)))
            place = x[best], ticks.log10(means[best])
            figure.add(
                "best",
                [
                    Dots(*place, "exact", "star", 1.15),
                    Label(*place, number(means[best], 3), "exact", (0, 1), bold=True, gap=0.7),
                ],
            )
            choice = {f"model.{name}": getattr(choices[best], name)}
            figure.buttons = [Option(tr("Choose the least"), choice, enabled=answer.settled)]
        return figure

    def menu(self, frame: Frame) -> Menu:
        return [options_for(frame, "display.against"), *folds_menu(frame)]
