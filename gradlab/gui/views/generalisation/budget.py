"""The contours of the loss alone, touching the penalty's disc or diamond at w*."""

import numpy as np

from gradlab.core.analyses.budget import Budget, budget, telling_pair
from gradlab.core.analyses.surface import grid
from gradlab.gui.jobs.analyses import Answer
from gradlab.gui.plotting.annotations import Rule
from gradlab.gui.plotting.areas import Polygons
from gradlab.gui.plotting.contours import contours, joined
from gradlab.gui.plotting.dots import Dots
from gradlab.gui.plotting.figure import Axes, Figure, Headline, Key
from gradlab.gui.plotting.labels import Label
from gradlab.gui.plotting.lines import Line
from gradlab.gui.plotting.marks import THICK, THIN, xy
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.views.shared.blackboard import as_tuple
from gradlab.gui.views.shared.landscape import weight_menus
from gradlab.gui.widgets.view import Menu, View, options_for
from gradlab.study.wording import weight_name
from gradlab.text.language import tr


class BudgetView(View):
    # Kept through a drag, so that the axes do not change under it.
    pair = (0, 1)

    def _found(self, frame: Frame) -> Answer[Budget | None]:
        assert frame.solution.best
        (first, second), size = frame.scene.display.pair, frame.solution.best.weights.size
        chosen = frame.scene.display.plane == "weights" and first != second and max(first, second) < size
        if not (frame.dragging and max(self.pair) < size):
            self.pair = (
                (first, second) if chosen else telling_pair(frame.problem, frame.solution.best.weights)
            )
        return self.ask("budget", budget, frame.solution, self.pair)

    def axes(self, frame: Frame) -> Axes:
        answer = self._found(frame)
        found, model = answer.value, frame.scene.model
        across, up = (weight_name(frame.problem, index) for index in self.pair)
        key = (
            frame.subject,
            self.pair,
            model.columns,
            found is not None and answer.inputs[1] == self.pair,
        )
        return Axes(
            across,
            up,
            lambda: found.frame if found else (-1, 1, -1, 1),
            key,
            equal=True,
            grid=False,
            hold=not answer.settled,
        )

    def draw(self, frame: Frame, port: Viewport) -> Figure:
        found, figure = (
            self._found(frame).value,
            Figure([Rule("track", x=0), Rule("track", y=0)], choice=frame.layers),
        )
        if not found or found.pair != self.pair:
            figure.caption = tr("computing…")
            return figure
        lowest, (across, up) = float(found.loss.min()), grid(found.bounds, len(found.loss))
        # The thin rings are spaced by the loss at the origin, so that they do not follow the budget.
        at_zero = np.interp(0, up.ravel(), [np.interp(0, across.ravel(), row) for row in found.loss])
        rise = max(float(at_zero) - lowest, 1e-3 * float(np.ptp(found.loss)))
        others = contours(across, up, found.loss, lowest + rise * np.array([0.2, 0.4, 0.6, 0.8]) ** 2)
        touching = contours(across, up, found.loss, [found.best_loss])
        zero = [
            weight_name(frame.problem, k).split()[0]
            for k, w in zip(found.pair, found.best, strict=True)
            if not w
        ]
        figure.marks += [
            Polygons(found.edge[None], "normal", np.array([0.15])),
            Line(*xy(found.edge), "normal"),
            Line(*xy(joined(others)), "contour", THIN, strength=0.7),
            Line(*xy(joined(touching)), "data", THICK),
            Dots(*xy(found.best), "exact", "star", 1.2),
            Label(*xy(found.best), "w*", "exact", bold=True, gap=0.6),
        ]
        figure.legend = [
            Key(tr("rings of equal loss"), "data"),
            Key(tr("weights within the budget"), "normal"),
        ]
        figure.headline = Headline(
            " = ".join([*zero, "0"]) if zero else f"w* = {as_tuple(found.best)}", "exact"
        )
        notes = []
        if frame.run.final.size > 2:
            notes.append(tr("The other weights are held at w*."))
        if not frame.problem.penalised[np.array(found.pair) % frame.problem.shape[1]].all():
            notes.append(tr("The intercept has no penalty, so the shape is a band."))
        if frame.scene.model.scaling != "raw":
            notes.append(tr("These weights are on the scaled features."))
        figure.note = " ".join(notes)
        return figure

    def menu(self, frame: Frame) -> Menu:
        return [
            options_for(frame, "model.penalty"),
            options_for(frame, "model.penalise_bias"),
            *weight_menus(frame, self.pair),
        ]
