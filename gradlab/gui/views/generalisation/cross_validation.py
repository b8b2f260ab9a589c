"""The mean error over the folds, with its spread, against degree or λ."""

import numpy as np

from gradlab.core.analyses.folds import Validated, cross_validate, cross_validate_each
from gradlab.core.analyses.series import winner
from gradlab.core.arrays import Array
from gradlab.core.problem import terms_for
from gradlab.core.settings import ModelSettings
from gradlab.gui.jobs.analyses import Answer
from gradlab.gui.plotting.figure import Axes, Figure, Key, Notice, Option
from gradlab.gui.plotting.lines import Segments
from gradlab.gui.plotting.marks import MEDIUM, Mark
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.views.shared.error_axis import ErrorAxis
from gradlab.gui.views.shared.folding import folds_menu, folds_of, too_few, unverified_fold_note
from gradlab.gui.views.shared.sweeps import SweepView, exact_fits_note, progress
from gradlab.gui.widgets.view import Menu
from gradlab.study.wording import left_out_note, sentences
from gradlab.text.language import tr
from gradlab.text.numerals import count


class CrossValidationView(SweepView):
    def notice(self, frame: Frame) -> Notice | None:
        return super().notice(frame) or too_few(frame)

    def choices(self, frame: Frame) -> tuple[ModelSettings, ...]:
        """Except for waves, degrees with more weights than points are slow to fit, and no rivals."""
        data, (outputs, _), every = frame.data, frame.problem.shape, super().choices(frame)
        if self.may_descend_twice(frame):
            return every
        sizes = (outputs * terms_for(model, data).count for model in every)
        most = max(frame.problem.n, frame.run.final.size)
        return tuple(model for model, size in zip(every, sizes, strict=True) if size <= most)

    def _answer(self, frame: Frame) -> tuple[Answer[tuple[Validated, ...]], Array]:
        """With the mean error of each model that is done."""
        scene = frame.scene
        model = scene.model
        need = f"folds by {self.against(frame)}, {model.basis}, {model.penalty}, {scene.display.measure}"
        question = frame.data, self.choices(frame), folds_of(frame), scene.descent.seed, scene.measure
        answer = self.ask(need, cross_validate_each, *question)
        return answer, np.array([done.mean for done in answer.value or ()])

    def _own_folds(self, frame: Frame) -> Validated:
        """Return the folds done so far for the model in use, which does not wait for its turn."""
        scene = frame.scene
        question = frame.data, scene.model, folds_of(frame), scene.descent.seed, scene.measure
        answer = self.ask("own folds", cross_validate, *question)
        return answer.value if answer.current and answer.value else Validated()

    def axes(self, frame: Frame) -> Axes:
        answer, means = self._answer(frame)
        axis = ErrorAxis(frame)
        top, shown = self.worth_showing(frame, means)
        heights = axis.bounds(np.nanmin(means, initial=top) / 1.8, top)
        return axis.titled(self.swept_axes(frame, axis.name, heights, axis.scale, answer, shown))

    def draw(self, frame: Frame, port: Viewport) -> Figure:
        answer, means = self._answer(frame)
        results = answer.value or ()
        # An answer that lags behind an edit goes with the choices that it was made for.
        choices = answer.inputs[1] if results else self.choices(frame)
        x = self.place(frame, choices[: len(results)])
        by_stand_in = np.array([result.by_stand_in for result in results], bool)
        unverified = np.array([result.unverified for result in results], bool)

        figure = Figure(choice=frame.layers, caption=progress(frame, answer, len(choices)))
        figure.marks += self.band(frame, x[np.isnan(means)], tr("no score"), port)
        figure.marks += self.band(frame, x[by_stand_in], tr("separable: stand-in"), port)
        figure.marks += self.band(frame, x[unverified], tr("not verified"), port)
        figure.add("iterate", self.current(frame, port))
        figure.marks += self._means_with_bars(frame, x, results, port)
        if not answer.done and frame.scene.model not in choices[: len(results)]:
            own = self._own_folds(frame)
            figure.marks += self.early_dot(frame, own.mean, "validation", port)
            if np.isfinite(own.mean) and len(own.folds) < folds_of(frame):
                so_far = tr("the model in use: {done} of {total} folds so far…")
                figure.caption = so_far.format(done=count(len(own.folds)), total=count(folds_of(frame)))
        key = tr("mean of {count} folds ± its standard error").format(count=count(folds_of(frame)))
        figure.legend = [Key(key, "validation")]
        uneven = any(result.uneven for result in results)
        best = winner(means.tolist(), list(choices), frame.scene.measure) if answer.done else None
        if best is not None:
            text = f"{self.name_of(frame, choices[best])}: {ErrorAxis(frame).text(means[best], 3)}"
            figure.add("best", self.star(frame, choices[best], means[best], text))
            name = self.against(frame)
            choice = {f"model.{name}": getattr(choices[best], name)}
            figure.buttons = [Option(tr("Choose the least"), choice, enabled=answer.settled)]
        marked = best is not None and figure.draws("best")
        figure.note = sentences(
            exact_fits_note(frame),
            tr("The mean weights each fold by the points scored in it.") if uneven else "",
            self.stand_in_notes(frame) if by_stand_in.any() else "",
            unverified_fold_note() if unverified.any() else "",
            self.near_tie_note(frame, choices, means) if marked else "",
            left_out_note(max((result.left_out for result in results), default=0)),
            tr("No model is marked as best, because some have no score.") if np.isnan(means).any() else "",
        )
        return figure

    def _means_with_bars(
        self, frame: Frame, x: Array, results: tuple[Validated, ...], port: Viewport
    ) -> list[Mark]:
        axis = ErrorAxis(frame)
        means = np.array([result.mean for result in results])
        spreads = np.array([result.standard_error for result in results])
        low = axis.near_the_frame(np.maximum(means - spreads, 0), port)
        high = axis.near_the_frame(means + spreads, port)
        bars = Segments(x, low, x, high, "validation", MEDIUM, strength=0.45)
        return [bars, *axis.curve(x, means, port, "validation", shape="t1")]

    def menu(self, frame: Frame) -> Menu:
        return [self.against_menu(frame), *ErrorAxis(frame).menu, *folds_menu(frame)]
