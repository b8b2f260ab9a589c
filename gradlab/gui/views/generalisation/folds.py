"""One fold at a time on the data plot: the points held out, and the fit to the rest."""

import numpy as np

from gradlab.core.analyses.folds import Validated, cross_validate, deal, one_fold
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
from gradlab.gui.views.shared.blackboard import as_tuple
from gradlab.gui.views.shared.folding import folds_menu, folds_of, too_few
from gradlab.gui.views.shared.point_marks import class_dots, dot_size
from gradlab.gui.views.shared.slice import Slice
from gradlab.gui.views.shared.variables import variables_menu
from gradlab.gui.widgets.view import Menu, View
from gradlab.text.language import tr
from gradlab.text.numerals import count, number


class FoldsView(View):
    movable = True

    def notice(self, frame: Frame) -> Notice | None:
        return super().notice(frame) or too_few(frame)

    def axes(self, frame: Frame) -> Axes:
        return Slice(frame, coloured=False).axes()

    def draw(self, frame: Frame, port: Viewport) -> Figure:
        cut, folds, figure = Slice(frame, coloured=False), folds_of(frame), Figure(choice=frame.layers)
        fold, question = (
            frame.scene.display.fold % folds,
            (frame.data, frame.scene.model, folds, frame.scene.descent.seed),
        )
        one, every = self.ask("fold", one_fold, *question, fold), self.ask("folds", cross_validate, *question)
        held, (x, y) = deal(frame.data, *question[2:]) == fold, cut.places(frame.data.training)
        # During a drag the fit may be a moment old, but never of another fold or other features.
        usable = (
            one.value
            and one.inputs[2:] == (*question[2:], fold)
            and one.inputs[0].features == frame.data.features
        )
        fit, error = one.value if usable and one.value else (None, np.nan)
        if fit:
            figure.add(
                "exact",
                [*self._fit(cut, fit, frame.data.training[held], port), Key(tr("fit to the rest"), "exact")],
            )
        size = dot_size(len(x))
        if frame.data.classes:
            figure.marks += class_dots(x, y, frame.problem.y, size)
            figure.marks.append(Dots(x[held], y[held], "text", size=1.7 * size, style="ring"))
            figure.legend.append(Key(tr("held out"), "text", shape="o", style="ring"))
        else:
            figure.marks += [
                Dots(x[~held], y[~held], "data", size=size),
                Dots(x[held], y[held], "validation", "t1", 1.3 * size),
            ]
            figure.legend.append(Key(tr("held out"), "validation", shape="t1"))
        text = tr("fold {number} of {all}").format(number=count(fold + 1), all=count(folds))
        figure.headline = Headline(text if np.isnan(error) else f"{text}: {number(error, 3)}", "validation")
        figure.note = self._summary(every.value if every.done else None)
        figure.buttons = [
            Option(tr("Previous fold"), {"display.fold": (fold - 1) % folds}),
            Option(tr("Next fold"), {"display.fold": (fold + 1) % folds}),
        ]
        return figure

    def _summary(self, done: Validated | None) -> str:
        if not done:
            return tr("computing…")
        if np.isnan(done.mean):
            return tr("Some fold has no known best fit, or lacks a class, so there is no mean.")
        errors = as_tuple(np.array(done.errors), 5, 2)
        return tr("Errors {errors}, with mean {mean}.").format(errors=errors, mean=number(done.mean))

    def _fit(self, cut: Slice, fit: Fit, held: Indices, port: Viewport) -> list[Mark]:
        if cut.is_map:
            across, up = grid(port.bounds, 64)
            scores = fit.link.class_scores(fit.scores_at(cut.inputs(across, up))).reshape(-1, 64, 64)
            return [Line(*boundaries(across, up, scores), "exact", THICK)]
        x = cut.samples(port)
        marks: list[Mark] = [
            cut.curve(x, y, port, "exact", THICK) for y in fit.link.predict(fit.scores_at(cut.inputs(x)))
        ]
        if not (cut.data.classes or cut.hidden):
            x, y = cut.places(held[:300])
            marks.append(Segments(x, y, x, fit.scores_at(cut.data.x[held[:300]])[0], "validation", MEDIUM))
        return marks

    def menu(self, frame: Frame) -> Menu:
        return [*folds_menu(frame), *variables_menu(frame.scene)]
