"""Bias², variance and noise against degree or λ."""

import numpy as np

from gradlab.core.analyses.bias_variance import BiasVariance, decompose
from gradlab.core.analyses.refits import REFITS
from gradlab.core.data.dataset import Role
from gradlab.core.data.generators import truth_of
from gradlab.gui.jobs.analyses import Answer
from gradlab.gui.plotting import ticks
from gradlab.gui.plotting.dots import Dots
from gradlab.gui.plotting.figure import Axes, Figure, Key, Notice, Option
from gradlab.gui.plotting.labels import along
from gradlab.gui.plotting.marks import THICK
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.views.shared.error_axis import ErrorAxis
from gradlab.gui.views.shared.sweeps import SweepView, band, exact_fits_note, progress, u_shape
from gradlab.gui.widgets.view import Menu, options_for
from gradlab.study.scene.view_names import Need
from gradlab.study.wording import sentences
from gradlab.text.language import tr
from gradlab.text.numerals import number


class BiasVarianceView(SweepView):
    def lacking(self, need: Need, frame: Frame) -> Notice:
        if not frame.data.classes or need == Need.LINEAR:
            return super().lacking(need, frame)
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
            "parts by " + self.against(frame),
            decompose,
            frame.data,
            self.choices(frame),
            frame.scene.display.resample_x,
        )

    def axes(self, frame: Frame) -> Axes:
        answer = self._parts(frame)
        parts, by_degree = answer.value or (), self.against(frame) == "degree"
        totals = np.array([p.total or p.variance for p in parts], float)
        top, shown = u_shape(totals[:: 1 if by_degree else -1])
        least = np.nanmin(totals[totals > 0], initial=top)
        axis = ErrorAxis(frame)
        known = bool(truth_of(frame.data))
        heights = axis.bounds(least / (20 if known else 1), top)
        axes = self.swept_axes(frame, tr("variance"), heights, axis.scale, answer.settled, shown)
        return axis.titled(axes) if known else axes

    def draw(self, frame: Frame, port: Viewport) -> Figure:
        answer, choices = self._parts(frame), self.choices(frame)
        parts, figure = answer.value or (), Figure(choice=frame.layers)
        x = self.place(frame, choices[: len(parts)])
        tied = self.place(frame, [s.settings for s in self.scores(frame).value or () if s.tied])
        figure.marks += band(tied, tr("many fits tie"), port)
        figure.add("iterate", self.current(frame, port))
        for name, layer, key, at in (
            ("noise", "parts", Key(tr("noise"), "truth", "dot"), 0.95),
            ("bias_squared", "parts", Key(tr("bias²"), "exact"), 0.7),
            ("variance", "parts", Key(tr("variance"), "shallow"), 0.55),
            ("total", "loss", Key(tr("their sum"), "text", width=THICK), 0.45),
        ):
            errors = np.array([getattr(p, name) for p in parts], float)
            if np.isfinite(errors).any():
                text = along(x, ticks.log10(errors), port, key.text, key.colour, at)
                figure.add(
                    layer,
                    [
                        *ErrorAxis(frame).curve(x, errors, port, key.colour, width=key.width, dash=key.dash),
                        text,
                    ],
                )
        if not truth_of(frame.data):
            figure.note = tr(
                "Variance of bootstrap refits. Without the true function, bias "
                "and noise cannot be told apart."
            )
        else:
            measured = Dots(x, ticks.log10([p.measured or 0 for p in parts]), "validation", "t1", 0.75)
            figure.add("refits", [measured, Key(tr("measured on refits"), "validation", shape="t1")])
            figure.caption = (
                tr("estimated, over fresh x")
                if frame.scene.display.resample_x
                else tr("at the validation x")
                if len(frame.data.rows(Role.VALIDATION))
                else tr("at the training x")
            )
        now = dict(zip(choices, parts, strict=False)).get(frame.scene.model) if answer.current else None
        if now and now.total is not None and now.bias_squared is None:
            note = tr(
                "Here: variance {variance}. Beside it, bias² is too small for {refits} refits to measure."
            )
            figure.note = note.format(variance=number(now.variance, 2), refits=REFITS)
        elif now and now.total is not None:
            bias = now.bias_squared or 0
            added = " + ".join(
                number(term, 3) for term in (bias * (bias > 1e-8), now.variance, now.noise or 0)
            )
            figure.note = tr("Bias² + variance + noise: {parts} ≈ {total}").format(
                parts=added, total=number(now.total, 3)
            )
        figure.note = sentences(exact_fits_note(frame), figure.note)
        figure.caption = progress(answer, len(choices)) or figure.caption
        return figure

    def menu(self, frame: Frame) -> Menu:
        return [
            options_for(frame, "display.against"),
            options_for(frame, "display.resample_x") * bool(truth_of(frame.data)),
        ]
