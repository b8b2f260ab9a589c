"""Predictions against the truth: a scatter for numbers, a table of counts for classes."""

import numpy as np

from gradlab.core.analyses.likelihood import confusion
from gradlab.core.analyses.scores import commonest_class
from gradlab.core.arrays import Array
from gradlab.gui.plotting.boxes import Sheet, Typesetter
from gradlab.gui.plotting.figure import Axes, Figure, Key, span
from gradlab.gui.plotting.marks import THIN, Dots, Line
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.views.shared.picking import PickingView
from gradlab.gui.views.shared.slice import dot_size, selection_ring
from gradlab.text.language import tr
from gradlab.text.numerals import count, number, percent


class PredictedView(PickingView):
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
            return self._counts(frame)
        (x, y), diagonal = self.places(frame, port), port.bounds[:2]
        figure = Figure(
            [
                Line(diagonal, diagonal, "truth", THIN, "dash"),
                Dots(x, y, frame.fit_colour, size=dot_size(len(x))),
            ]
        )
        figure.legend = [
            Key(frame.fit_name, frame.fit_colour, shape="o"),
            Key(tr("perfect"), "truth", "dash", THIN),
        ]
        figure.marks += [] if frame.point is None else [selection_ring(x[frame.point], y[frame.point])]
        figure.caption = tr("training RMSE {value}").format(value=number(np.sqrt(frame.fit.loss)))
        return figure

    def _counts(self, frame: Frame) -> Figure:
        setter = Typesetter(frame.theme)
        names = [
            setter.text(frame.data.classes[k][:14], f"class{k}", bold=True) for k in frame.problem.classes
        ]
        rows = [[setter.text(tr("actual ↓  predicted →"), "muted"), *names]]
        for actual, counts in enumerate(confusion(frame.fit)):
            colours = ["text" if k == actual else "bad" if n else "muted" for k, n in enumerate(counts)]
            rows.append(
                [
                    names[actual],
                    *(setter.text(count(n), colour) for n, colour in zip(counts, colours, strict=True)),
                ]
            )
        caption = tr("training accuracy {share}").format(share=percent(frame.fit.correct.mean()))
        return Figure(
            [Sheet(setter.grid(rows, 1.2, 0.5, least=2.5))],
            caption=caption,
            note=tr("Training points, {fit}. Always answering “{name}” would get {share} right.").format(
                fit=frame.fit_name,
                name=commonest_class(frame.problem),
                share=percent(confusion(frame.fit).sum(1).max() / frame.problem.n),
            ),
        )
