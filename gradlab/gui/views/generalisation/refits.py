"""The same model fitted to other samples."""

from dataclasses import replace
from functools import partial

import numpy as np

from gradlab.core.analyses.likelihood import probabilities
from gradlab.core.analyses.refits import REFITS, mean_fit, refits
from gradlab.core.analyses.surface import grid
from gradlab.core.data.dataset import Role
from gradlab.core.data.generators import truth_of
from gradlab.core.fit import Fit
from gradlab.gui.plotting.annotations import Arrow
from gradlab.gui.plotting.contours import boundaries
from gradlab.gui.plotting.figure import Axes, Figure, Key
from gradlab.gui.plotting.labels import Label
from gradlab.gui.plotting.lines import Line
from gradlab.gui.plotting.marks import HAIR, THICK, Mark
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.views.shared.point_marks import points_of, true_function
from gradlab.gui.views.shared.slice import Slice
from gradlab.gui.views.shared.sweeps import progress
from gradlab.gui.views.shared.variables import variables_menu
from gradlab.gui.widgets.view import Menu, View, options_for
from gradlab.text.language import tr


class RefitsView(View):
    movable = True

    def axes(self, frame: Frame) -> Axes:
        return Slice(frame, coloured=False).axes()

    def draw(self, frame: Frame, port: Viewport) -> Figure:
        cut, known = Slice(frame, coloured=False), bool(truth_of(frame.data))
        answer = self.ask("refits", refits, frame.data, frame.scene.model, frame.scene.display.resample_x)
        # During a drag the refits may be a moment old, but never of other features.
        fits = answer.value if answer.value and answer.inputs[0].features == frame.data.features else ()
        state, figure = (fits, port, cut.shown, cut.held.tolist()), Figure(choice=frame.layers)
        truth, fixed_x = (
            truth_of(frame.data),
            frame.problem.least_squares and not frame.scene.display.resample_x,
        )
        exact = (
            self.remember("mean", frame.problem, lambda: mean_fit(frame.problem, truth))
            if truth and fixed_x
            else None
        )
        fan, mean = self.remember("fan", (state, exact), lambda: self._lines(cut, fits, exact, port))
        if figure.draws("refits"):
            figure.backdrop = fan
            figure.legend.append(Key(tr("{count} refits").format(count=len(fits)), "shallow", width=HAIR))
        figure.add(
            "mean",
            [*mean, Key(tr("mean of all refits") if exact else tr("their mean"), "exact", width=THICK)],
        )
        if known:
            figure.add(
                "truth",
                [
                    replace(item, colour="text")
                    for item in true_function(cut, port)
                    if isinstance(item, Line | Key)
                ],
                frame.scene.display.truth,
            )
        if truth and exact and fits and not cut.hidden:
            figure.add("parts", partial(self._parts, cut, fits, exact, port), usual=False)
        figure.add("points", [item for item in points_of(cut, Role.TRAINING) if not isinstance(item, Key)])
        figure.caption = progress(answer, REFITS)
        if known:
            figure.note = (
                tr("Each on fresh x and noise.")
                if frame.scene.display.resample_x
                else tr("Each on the same x with fresh noise.")
            )
        else:
            figure.note = tr(
                "Bootstrap: the points drawn again with repeats. The spread is variance; "
                "bias cannot be known without the truth."
            )
        if answer.settled and len(fits) < REFITS:
            figure.note += " " + tr("Samples with no known optimum are left out.")
        figure.note = f"{figure.note} {cut.held_note}".strip()
        return figure

    def _parts(self, cut: Slice, fits: tuple[Fit, ...], mean: Fit, port: Viewport) -> list[Mark]:
        """The mean's gap from the truth, and the refits' spread about it, each where it is plainest."""
        truth, x = truth_of(cut.data), np.quantile(cut.frame.problem.x, np.linspace(0.1, 0.9, 60))
        assert truth
        middle = mean.scores_at(cut.inputs(x))[0]
        spread = np.std([fit.scores_at(cut.inputs(x))[0] for fit in fits], axis=0)
        marks: list[Mark] = []
        for low, high, text, colour in (
            (middle, truth(x), tr("gap: bias"), "bad"),
            (middle - spread, middle + spread, tr("spread: variance"), "normal"),
        ):
            seen = port.holds(*port.pixels(x, low)) & port.holds(*port.pixels(x, high))
            k = int(np.argmax(np.abs(high - low) * seen))
            if seen[k] and abs(high[k] - low[k]) > 2.5 * cut.frame.theme.em * port.per_pixel[1]:
                centre = x[k], (low[k] + high[k]) / 2
                marks += [Arrow(centre, (x[k], end[k]), colour, THICK) for end in (low, high)]
                marks.append(Label(*centre, text, colour, (1, 0), 1.1, True))
        return marks

    def _lines(
        self, cut: Slice, fits: tuple[Fit, ...], exact: Fit | None, port: Viewport
    ) -> tuple[list[Mark], list[Mark]]:
        """The refits, and their mean.

        That of a few wild ones is itself wild, so it is `exact` where it can be.
        """
        if not fits:
            return [], []
        if cut.is_map:
            across, up = grid(port.bounds, 40)
            inputs = cut.inputs(across, up)
            shares = [probabilities(fit, fit.scores_at(inputs)).reshape(-1, 40, 40) for fit in fits]
            lines = [
                Line(*boundaries(across, up, np.log(p + 1e-300)), "shallow", HAIR, strength=0.6)
                for p in shares
            ]
            return [*lines], [Line(*boundaries(across, up, np.mean(shares, 0)), "exact", THICK)]
        x = cut.samples(port)[:: 1 if cut.shown[0].levels else 2]
        inputs = cut.inputs(x)
        curves = np.array([fit.link.predict(fit.scores_at(inputs)) for fit in fits])
        lines = [cut.curve(x, y, port, "shallow", HAIR, strength=0.55) for y in curves.reshape(-1, len(x))]
        return [*lines], [
            cut.curve(x, y, port, "exact", THICK)
            for y in (exact.scores_at(inputs) if exact else curves.mean(0))
        ]

    def menu(self, frame: Frame) -> Menu:
        return [
            options_for(frame, "display.resample_x") * bool(truth_of(frame.data)),
            *variables_menu(frame.scene),
        ]
