"""The same model fitted to other samples."""

from dataclasses import replace
from functools import partial

import numpy as np

from gradlab.core.analyses.decisions import decided, deciding_scores
from gradlab.core.analyses.likelihood import probabilities
from gradlab.core.analyses.refits import mean_fit, refits, refitted_points
from gradlab.core.analyses.surface import grid
from gradlab.core.arrays import Array
from gradlab.core.data.dataset import Role
from gradlab.core.data.generators import truth_of
from gradlab.core.fit import Fit, StandIn
from gradlab.core.limits import REFITS
from gradlab.gui.plotting.annotations import Arrow
from gradlab.gui.plotting.contours import boundaries
from gradlab.gui.plotting.dots import Dots
from gradlab.gui.plotting.figure import Axes, Figure, Key
from gradlab.gui.plotting.labels import Label
from gradlab.gui.plotting.lines import Line
from gradlab.gui.plotting.marks import HAIR, MEDIUM, THICK, Mark
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.views.fit.bands import add_band_to_refits, band_heights
from gradlab.gui.views.shared.point_marks import dot_size, points_of, true_function
from gradlab.gui.views.shared.score_plane import ScorePlane, shows_scores
from gradlab.gui.views.shared.slice import Slice
from gradlab.gui.views.shared.sweeps import progress
from gradlab.gui.views.shared.variables import variables_menu
from gradlab.gui.widgets.view import Menu, View, options_for
from gradlab.study.wording import sentences, stand_in_note
from gradlab.text.language import tr
from gradlab.text.numerals import number

_MOST_RINGED = 2000


def _mean_scores(fits: tuple[Fit, ...], x: Array) -> Array:
    return np.asarray(np.mean([fit.scores_at(x)[0] for fit in fits], axis=0))


def _widths(cut: Slice, fits: tuple[Fit, ...], port: Viewport) -> list[Mark]:
    """Return the gap between the highest and the lowest refit, near each side and at the mean of x."""
    across = cut.shown[0].numbers(cut.frame.problem.x)
    places = np.array([port.at(0.1, 0)[0], across.mean(), port.at(0.9, 0)[0]])
    heights = np.array([fit.scores_at(cut.inputs(places))[0] for fit in fits])
    marks: list[Mark] = []
    for x, low, high in zip(places, heights.min(axis=0), heights.max(axis=0), strict=True):
        marks += [Arrow((x, (low + high) / 2), (x, end), "text", head=0.6) for end in (low, high)]
        name = tr("width {value}").format(value=number(high - low, 2))
        marks.append(Label(x, high, name, side=(0, 1), bold=True))
    return marks


def _without_keys(items: list[Mark | Key]) -> list[Mark]:
    return [item for item in items if not isinstance(item, Key)]


def _truth(cut: Slice, port: Viewport) -> list[Mark | Key]:
    return [replace(item, colour="text") for item in true_function(cut, port) if isinstance(item, Line | Key)]


class RefitsView(View):
    movable = True

    def _plane(self, frame: Frame) -> Slice:
        cut = Slice(frame, coloured=False)
        return ScorePlane(frame, frame.solution.best) if shows_scores(cut) and frame.solution.best else cut

    def axes(self, frame: Frame) -> Axes:
        cut = self._plane(frame)
        return cut.axes(band_heights(cut))

    def draw(self, frame: Frame, port: Viewport) -> Figure:
        cut = self._plane(frame)
        answer = self.ask("refits", refits, frame.data, frame.scene.model, frame.scene.display.resample_x)
        # During a drag the refits may be a moment old, but never of other features.
        fits = answer.value if answer.value and answer.inputs[0].features == frame.data.features else ()
        sample = frame.scene.display.sample
        if sample and len(fits) == REFITS and not frame.data.classes and not cut.hidden:
            figure = self._arriving(cut, fits[:sample], port)
        else:
            figure = (
                self._doubts(cut, fits, port) if isinstance(cut, ScorePlane) else self._fan(cut, fits, port)
            )
            figure.add("points", _without_keys(points_of(cut, Role.TRAINING)))
        figure.caption = progress(frame, answer, REFITS)
        figure.note = sentences(
            self._method(frame),
            tr("Samples with no fit are left out.") if answer.settled and len(fits) < REFITS else "",
            stand_in_note() if any(isinstance(fit, StandIn) for fit in fits) else "",
            cut.held_note,
            figure.note,
        )
        return figure

    def _method(self, frame: Frame) -> str:
        if not truth_of(frame.data):
            return tr("Each refit draws from your points with repeats (the bootstrap).")
        if frame.scene.display.resample_x:
            return tr("Each refit has new x and new noise.")
        return tr("Each refit has the same x and new noise.")

    def _doubts(self, plane: ScorePlane, fits: tuple[Fit, ...], port: Viewport) -> Figure:
        """No one plane holds the boundaries of all the refits, so this rings the points that they dispute."""
        frame = plane.frame
        figure = Figure(choice=frame.layers)
        figure.add(
            "exact", [*plane.boundaries(port, "exact"), Key(frame.name_of("exact"), "exact", width=THICK)]
        )
        rows = frame.data.training[:_MOST_RINGED]
        said = [decided(fit.link, fit.scores_at(frame.data.x[rows]), frame.scene.threshold) for fit in fits]
        disputed = rows[np.ptp(said, axis=0) > 0] if said else rows[:0]
        rings = Dots(*plane.places(disputed), "shallow", size=1.8 * dot_size(frame.problem.n), style="ring")
        name = tr("{count} refits disagree on its class").format(count=len(fits))
        figure.add("refits", [rings, Key(name, "shallow", shape="o", style="ring")])
        return figure

    def _arriving(self, cut: Slice, fits: tuple[Fit, ...], port: Viewport) -> Figure:
        """Return the newest of these refits with its own sample, in front of the earlier ones."""
        frame, x = cut.frame, cut.samples(port)
        figure = Figure(choice=frame.layers)
        *earlier, newest = (fit.scores_at(cut.inputs(x))[0] for fit in fits)
        figure.add("truth", _truth(cut, port), frame.scene.display.truth)
        if earlier:
            lines = [cut.curve(x, y, port, "shallow", MEDIUM, strength=0.55) for y in earlier]
            figure.add("refits", [*lines, Key(tr("earlier fits"), "shallow")])
        name = tr("sample {number}").format(number=len(fits))
        figure.add(
            "refits",
            [
                cut.curve(x, newest, port, "data", THICK),
                Key(tr("the fit to this sample"), "data", width=THICK),
            ],
        )
        points = refitted_points(frame.data, len(fits) - 1, resample_x=frame.scene.display.resample_x)
        figure.add("points", _without_keys(points_of(Slice(frame, points, coloured=False), Role.TRAINING)))
        figure.legend.insert(0, Key(name, "data", shape="o"))
        return figure

    def _fan(self, cut: Slice, fits: tuple[Fit, ...], port: Viewport) -> Figure:
        frame = cut.frame
        state, figure = (
            (fits, port, cut.shown, cut.held.tolist(), frame.scene.threshold),
            Figure(choice=frame.layers),
        )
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
        if fits and not frame.data.classes:
            add_band_to_refits(figure, cut, port, partial(_mean_scores, (exact,) if exact else fits))
            if not cut.is_map:
                figure.add("widths", partial(_widths, cut, fits, port), usual=False)
        figure.add(
            "mean",
            [*mean, Key(tr("mean of endlessly many") if exact else tr("their mean"), "exact", width=THICK)],
        )
        if truth:
            figure.add("truth", _truth(cut, port), frame.scene.display.truth)
        if truth and exact and fits and not cut.hidden:
            figure.add("parts", partial(self._parts, cut, fits, exact, port), usual=False)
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
            (middle - spread, middle + spread, tr("spread: ±√variance"), "text"),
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
            threshold = cut.frame.scene.threshold
            scores = [fit.scores_at(inputs) for fit in fits]
            lines = [
                Line(
                    *boundaries(across, up, deciding_scores(fit.link, z, threshold).reshape(-1, 40, 40)),
                    "shallow",
                    HAIR,
                    strength=0.6,
                )
                for fit, z in zip(fits, scores, strict=True)
            ]
            mean = np.mean([probabilities(fit, z) for fit, z in zip(fits, scores, strict=True)], 0)
            if len(mean) == 2:
                mean[0] = threshold
            return [*lines], [Line(*boundaries(across, up, mean.reshape(-1, 40, 40)), "exact", THICK)]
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
