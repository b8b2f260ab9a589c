"""Predictions against the truth: a scatter for numbers, a table of counts for classes."""

import numpy as np

from gradlab.core.analyses.decisions import confusion, decided, precision, recall
from gradlab.core.analyses.scores import commonest_class
from gradlab.core.arrays import Array
from gradlab.gui.plotting.boxes import Typesetter
from gradlab.gui.plotting.dots import Dots
from gradlab.gui.plotting.figure import Axes, Figure, Headline, Key, span
from gradlab.gui.plotting.lines import Line
from gradlab.gui.plotting.marks import THIN
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.views.shared.chosen_set import chosen_set, set_name, sets_menu
from gradlab.gui.views.shared.confusion import confusion_marks
from gradlab.gui.views.shared.picking import PickingView
from gradlab.gui.views.shared.point_marks import dot_size, selection_ring
from gradlab.gui.widgets.view import Menu
from gradlab.study.wording import precision_note
from gradlab.text.language import tr
from gradlab.text.numerals import count, number, percent


class PredictedView(PickingView):
    reports_the_fit = True

    def axes(self, frame: Frame) -> Axes | None:
        if frame.data.classes:
            return None
        name = frame.data.target
        labels = tr("actual {name}").format(name=name), tr("predicted")
        return Axes(*labels, lambda: (*span(frame.problem.y), *span(frame.problem.y, 0.15)), frame.subject)

    def places(self, frame: Frame, port: Viewport) -> tuple[Array, Array]:
        if frame.data.classes:
            return np.zeros(0), np.zeros(0)
        # Predictions far off, as at the start, wait at the edge.
        return frame.problem.y, np.clip(frame.fit.scores[0], *port.bounds[2:])

    def draw(self, frame: Frame, port: Viewport) -> Figure:
        if frame.data.classes:
            return self._counts(frame, port)
        (x, y), diagonal = self.places(frame, port), port.bounds[:2]
        off = y != frame.fit.scores[0]
        size = dot_size(len(x))
        figure = Figure(
            [
                Line(diagonal, diagonal, "truth", THIN, "dash"),
                Dots(x[~off], y[~off], "data", size=size),
            ]
        )
        if off.any():
            figure.marks.append(Dots(x[off], y[off], "data", size=size, style="hollow"))
            note = tr("A hollow point marks a prediction that is off the plot ({count} of {all}).")
            figure.note = note.format(count=count(int(off.sum())), all=count(len(x)))
        figure.legend = [
            Key(frame.fit_name, "data", shape="o"),
            Key(tr("perfect"), "truth", "dash", THIN),
        ]
        figure.marks += [] if frame.point is None else [selection_ring(x[frame.point], y[frame.point])]
        figure.caption = tr("training RMSE {value}").format(
            value=number(np.sqrt(np.mean(np.square(frame.fit.scores[0] - x))) if frame.fit.loss else 0)
        )
        return figure

    def _counts(self, frame: Frame, port: Viewport) -> Figure:
        role, z, actual = chosen_set(self, frame)
        classes = frame.problem.classes.tolist()
        counts = confusion(actual, decided(frame.fit.link, z, frame.scene.threshold), len(classes))
        figure = Figure(
            confusion_marks(counts, [frame.data.classes[k] for k in classes], classes, port, frame.theme)
        )
        figure.headline = Headline(
            tr("{share} right").format(share=percent(np.trace(counts) / len(actual))), frame.fit_colour
        )
        commonest = commonest_class(frame.problem)
        figure.note = tr("{points}, {fit}. Always answering “{name}” would get {share} right.").format(
            points=set_name(role),
            fit=frame.fit_name,
            name=commonest,
            share=percent(np.mean(frame.problem.classes[actual] == frame.data.classes.index(commonest))),
        )
        if len(classes) == 2:
            shares = (
                "–" if share is None else percent(share) for share in (precision(counts), recall(counts))
            )
            setter = Typesetter(frame.theme)
            names = zip((tr("precision"), tr("recall")), shares, strict=True)
            said = ",  ".join(f"{name} {share}" for name, share in names)
            figure.banner = setter.text(f"“{frame.data.classes[classes[1]][:8]}”: {said}", bold=True)
            figure.note += " " + precision_note(frame.data.classes[classes[1]])
        return figure

    def menu(self, frame: Frame) -> Menu:
        return sets_menu(frame) if frame.data.classes else []
