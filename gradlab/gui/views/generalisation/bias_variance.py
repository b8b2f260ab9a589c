"""Bias², variance and noise against degree or λ."""

import numpy as np

from gradlab.core.analyses.bias_variance import BiasVariance, decompose
from gradlab.core.analyses.refits import REFITS
from gradlab.core.data.generators import truth_of
from gradlab.gui.jobs.analyses import Answer
from gradlab.gui.plotting import ticks
from gradlab.gui.plotting.figure import Axes, Figure, Key, Notice, Option
from gradlab.gui.plotting.marks import MEDIUM, THIN, Dots
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.views.shared.sweeps import SweepView, error_curve, error_range, progress
from gradlab.gui.widgets.view import Menu, options_for
from gradlab.study.scene.layouts import Need
from gradlab.text.language import tr
from gradlab.text.numerals import number


class BiasVarianceView(SweepView):
    def lacking(self, need: Need, frame: Frame) -> Notice:
        cards = tuple("fan" if name == "parts" else name for name in frame.scene.display.cards)
        text = tr(
            "Error splits into bias², variance and noise for the squared error. A "
            "classifier's variance shows in its refits."
        )
        return Notice(text, [Option(tr("Show the fan of refits"), {"display.cards": cards})])

    def against(self, frame: Frame) -> str:
        return frame.scene.display.against

    def _parts(self, frame: Frame) -> Answer[tuple[BiasVariance, ...]]:
        return self.ask(
            self.against(frame), decompose, frame.data, self.choices(frame), frame.scene.display.resample_x
        )

    def axes(self, frame: Frame) -> Axes:
        answer = self._parts(frame)
        values = np.array(
            [(p.total or p.variance, p.variance, p.bias_squared) for p in answer.value or ()], float
        ).reshape(-1, 3)
        known = values[:, 0][values[:, 0] > 0]
        typical = (known.min() if truth_of(frame.data) else np.median(known[:8])) if len(known) else 0.0
        return self.swept_axes(
            frame, tr("error"), error_range(values, typical), ticks.logarithmic, answer.settled
        )

    def draw(self, frame: Frame, port: Viewport) -> Figure:
        answer, choices = self._parts(frame), self.choices(frame)
        parts, figure = answer.value or (), Figure([self.current(frame)])
        x = self.place(frame, choices[: len(parts)])
        for name, key in (
            ("bias_squared", Key(tr("bias²"), "exact", "dash")),
            ("variance", Key(tr("variance"), "shallow")),
            ("noise", Key(tr("noise"), "truth", "dot", THIN)),
            ("total", Key(tr("sum"), "text", width=MEDIUM)),
        ):
            if any(getattr(p, name) is not None for p in parts):
                figure.marks += error_curve(
                    x, [getattr(p, name) for p in parts], port, key.colour, "", key.width, key.dash
                )
                figure.legend.append(key)
        if not truth_of(frame.data):
            figure.note = tr(
                "Variance of bootstrap refits. Without the true function, bias "
                "and noise cannot be told apart."
            )
        else:
            figure.marks.append(
                Dots(x, ticks.log10([p.measured or 0 for p in parts]), "validation", "t1", 0.7)
            )
            figure.legend.append(Key(tr("measured"), "validation", shape="t1"))
            figure.caption = (
                tr("fresh x: estimated") if frame.scene.display.resample_x else tr("fixed x: exact")
            )
            figure.note = tr("Measured: the mean error of refits on fresh noise.")
        now = dict(zip(choices, parts, strict=False)).get(frame.scene.model) if answer.current else None
        if now and now.total is not None and now.bias_squared is None:
            note = tr(
                "Here: variance {variance}. Beside it, bias² is too small for {refits} refits to measure."
            )
            figure.note = note.format(variance=number(now.variance, 2), refits=REFITS)
        elif now and now.total is not None:
            terms = [part or 0 for part in (now.bias_squared, now.variance, now.noise)]
            added = " + ".join(number(term * (term > 1e-6 * now.total), 3) for term in terms)
            figure.note = tr("Here: {parts} = {total}").format(parts=added, total=number(now.total, 3))
        figure.caption = progress(answer, len(choices)) or figure.caption
        return figure

    def menu(self, frame: Frame) -> Menu:
        return [
            options_for(frame, "display.against"),
            options_for(frame, "display.resample_x") * bool(truth_of(frame.data)),
        ]
