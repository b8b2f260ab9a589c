"""One fold at a time on the data plot: the points held out, and the fit to the rest."""

from collections.abc import Hashable
from dataclasses import replace

import numpy as np

from gradlab.core.analyses.decisions import deciding_scores
from gradlab.core.analyses.folds import Validated, cross_validate, deal, one_fold, unscored
from gradlab.core.analyses.series import Trial
from gradlab.core.analyses.surface import grid
from gradlab.core.arrays import Indices
from gradlab.core.fit import Fit
from gradlab.gui.plotting.contours import boundaries
from gradlab.gui.plotting.dots import Dots
from gradlab.gui.plotting.figure import Axes, Figure, Headline, Key, Notice, Option
from gradlab.gui.plotting.lines import Line, Segments
from gradlab.gui.plotting.marks import MEDIUM, THICK, Mark
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.views.generalisation.fold_strip import MOST_CELLS, fold_strip
from gradlab.gui.views.shared.error_axis import ErrorAxis
from gradlab.gui.views.shared.folding import folds_menu, folds_of, too_few, unverified_fold_note
from gradlab.gui.views.shared.point_marks import class_dots, dot_size
from gradlab.gui.views.shared.score_plane import ScorePlane, shows_scores
from gradlab.gui.views.shared.slice import Slice
from gradlab.gui.views.shared.variables import variables_menu
from gradlab.gui.widgets.view import Menu, View
from gradlab.study.wording import left_out_note, sentences, stand_in_note
from gradlab.text.language import tr
from gradlab.text.numerals import count

_GRID = 64
_MOST_LISTED = 5


class FoldSlice(Slice):
    """Adjusts the points by a fold's own fit, so that their gaps from its curve are the scored residuals."""

    def __init__(self, frame: Frame, fit: Fit | None) -> None:
        super().__init__(frame, coloured=False)
        self._fit = fit

    def _adjusting_fit(self) -> Fit | None:
        return self._fit

    def _adjusted_note(self) -> str:
        return tr("Points adjusted by this fold's fit to {values}.")

    @property
    def visible_rows(self) -> Indices:
        return self.data.training


class FoldsView(View):
    movable = True

    def notice(self, frame: Frame) -> Notice | None:
        return super().notice(frame) or too_few(frame)

    def _fold(self, frame: Frame) -> int:
        return frame.scene.display.fold % folds_of(frame)

    def _question(self, frame: Frame) -> tuple[Hashable, ...]:
        scene = frame.scene
        return frame.data, scene.model, folds_of(frame), scene.descent.seed, scene.measure

    def _fitted(self, frame: Frame) -> tuple[Fit | None, Trial]:
        """During a drag the fit may be a moment old, but never of another fold or other features."""
        question = *self._question(frame), self._fold(frame)
        one = self.ask("fold", one_fold, *question)
        if one.value and one.inputs[2:] == question[2:] and one.inputs[0].features == frame.data.features:
            return one.value
        return None, Trial()

    def _plane(self, frame: Frame) -> Slice:
        fit, _ = self._fitted(frame)
        cut = FoldSlice(frame, fit)
        # A fold that lacks a class has other scores than the ones on the axes.
        if shows_scores(cut) and fit and len(fit.targets) == frame.problem.outputs:
            return ScorePlane(frame, fit)
        return cut

    def axes(self, frame: Frame) -> Axes:
        cut = self._plane(frame)
        axes = cut.axes()
        # Each fit puts the adjusted points somewhere else, so the frame is chosen afresh.
        return replace(axes, key=(axes.key, cut.adjuster.weights.tobytes())) if cut.adjuster else axes

    def draw(self, frame: Frame, port: Viewport) -> Figure:
        cut = self._plane(frame)
        figure = Figure(choice=frame.layers)
        folds, fold = folds_of(frame), self._fold(frame)
        fit, trial = self._fitted(frame)
        held = deal(frame.data, folds, frame.scene.descent.seed) == fold
        left_out = unscored(frame.data, held)
        scored = held & ~left_out
        x, y = cut.places(frame.data.training)
        if fit:
            figure.add(
                "exact",
                [
                    *self._fit(cut, fit, frame.data.training[scored], port),
                    Key(tr("fit to the rest"), "exact"),
                ],
            )
        size = dot_size(len(x))
        if frame.data.classes:
            figure.marks += class_dots(x, y, frame.problem.y, size)
            figure.marks.append(Dots(x[scored], y[scored], "text", size=1.7 * size, style="ring"))
            figure.legend.append(Key(tr("held out"), "text", shape="o", style="ring"))
        else:
            figure.marks += [
                Dots(x[~held], y[~held], "data", size=size),
                Dots(x[scored], y[scored], "validation", "t1", 1.3 * size),
            ]
            figure.legend.append(Key(tr("held out"), "validation", shape="t1"))
        if left_out.any():
            figure.marks.append(Dots(x[left_out], y[left_out], "text", "s", 1.7 * size, "hollow"))
            figure.legend.append(Key(tr("held out, not scored"), "text", shape="s", style="hollow"))
        text = tr("fold {number} of {all}").format(number=count(fold + 1), all=count(folds))
        if not np.isnan(trial.validation):
            text += ": " + ErrorAxis(frame).text(trial.validation, 3)
        figure.headline = Headline(text, "validation")
        every = self.ask(f"folds by {frame.scene.display.measure}", cross_validate, *self._question(frame))
        if every.done and every.value and folds <= MOST_CELLS:
            figure.add("fold-errors", fold_strip(every.value, fold, ErrorAxis(frame), port), usual=False)
        figure.note = sentences(self._summary(frame, every.value if every.done else None), cut.held_note)
        figure.buttons = [
            Option(tr("Previous fold"), {"display.fold": (fold - 1) % folds}),
            Option(tr("Next fold"), {"display.fold": (fold + 1) % folds}),
        ]
        return figure

    def _summary(self, frame: Frame, done: Validated | None) -> str:
        if not done:
            return tr("computing…")
        if np.isnan(done.mean):
            return tr("Some fold has no fit, so there is no mean.")
        axis = ErrorAxis(frame)
        errors = [axis.numeral(error, 2) for error in done.errors[:_MOST_LISTED]]
        if len(done.errors) > _MOST_LISTED:
            errors.append("…")
        if done.uneven:
            summary = tr(
                "Each fold's {measure}: {errors}. "
                "Weighted by the points scored in each, their mean is {mean}."
            )
        else:
            summary = tr("Each fold's {measure}: {errors}. Their mean is {mean}.")
        return sentences(
            summary.format(measure=axis.name, errors="; ".join(errors), mean=axis.numeral(done.mean)),
            stand_in_note() if done.by_stand_in else "",
            unverified_fold_note() if done.unverified else "",
            left_out_note(done.left_out),
        )

    def _fit(self, cut: Slice, fit: Fit, scored: Indices, port: Viewport) -> list[Mark]:
        if isinstance(cut, ScorePlane):
            return cut.boundaries(port, "exact")
        if cut.is_map:
            across, up = grid(port.bounds, _GRID)
            scores = deciding_scores(
                fit.link, fit.scores_at(cut.inputs(across, up)), cut.frame.scene.threshold
            )
            return [Line(*boundaries(across, up, scores.reshape(-1, _GRID, _GRID)), "exact", THICK)]
        x = cut.samples(port)
        marks: list[Mark] = [
            cut.curve(x, y, port, "exact", THICK) for y in fit.link.predict(fit.scores_at(cut.inputs(x)))
        ]
        if not cut.data.classes:
            rows = scored[:300]
            x, y = cut.places(rows)
            fitted = fit.scores_at(cut.data.x[rows])[0] - cut.shifts(rows)
            marks.append(Segments(x, y, x, fitted, "validation", MEDIUM))
        return marks

    def menu(self, frame: Frame) -> Menu:
        return [*folds_menu(frame), *ErrorAxis(frame).menu, *variables_menu(frame.scene)]
