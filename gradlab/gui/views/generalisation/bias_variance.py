"""Bias², variance and noise against degree or λ."""

import numpy as np

from gradlab.core.analyses.bias_variance import BiasVariance, decompose
from gradlab.core.arrays import Array
from gradlab.core.data.dataset import Role
from gradlab.core.data.generators import truth_of
from gradlab.core.limits import REFITS
from gradlab.gui.jobs.analyses import Answer
from gradlab.gui.plotting import ticks
from gradlab.gui.plotting.dots import Dots
from gradlab.gui.plotting.figure import Axes, Figure, Key, Notice, Option
from gradlab.gui.plotting.labels import along
from gradlab.gui.plotting.marks import THICK, Mark
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.views.shared.error_axis import ErrorAxis, uncrowded
from gradlab.gui.views.shared.sweeps import SweepView, exact_fits_note, progress
from gradlab.gui.widgets.view import Menu, options_for
from gradlab.study.scene.view_names import Need
from gradlab.study.wording import sentences
from gradlab.text.language import tr
from gradlab.text.numerals import number

# A bias² up to this is written as 0.
_ROUNDING = 1e-8
# A bootstrap sample misses a third of the points, so with fewer than this it says little of the whole.
_FEWEST_TO_RESAMPLE = 15


def _offering_the_fan(frame: Frame, text: str) -> Notice:
    cards = tuple(dict.fromkeys("fan" if name == "parts" else name for name in frame.scene.display.cards))
    return Notice(text, [Option(tr("Show fits to other samples"), {"display.cards": cards})])


def _curve(frame: Frame, port: Viewport, x: Array, errors: Array, key: Key, *, named_at: float) -> list[Mark]:
    line = ErrorAxis(frame).curve(x, errors, port, key.colour, width=key.width, dash=key.dash)
    return [*line, along(x, ticks.log10(errors), port, key.text, key.colour, at=named_at)]


def _measured(x: Array, parts: tuple[BiasVariance, ...], port: Viewport) -> list[Mark | Key]:
    heights = ticks.log10([part.measured or 0 for part in parts])
    apart = uncrowded(x, port)
    return [
        Dots(x[apart], heights[apart], "validation", shape="t1", size=0.75),
        Key(tr("measured on refits"), "validation", shape="t1"),
    ]


def _caption(frame: Frame) -> str:
    """Return at which x the errors are taken, if there is a true function to take them from."""
    if not truth_of(frame.data):
        return ""
    if frame.scene.display.resample_x:
        return tr("estimated, over fresh x")
    return (
        tr("mean over the validation points")
        if len(frame.data.rows(Role.VALIDATION))
        else tr("mean over the training points")
    )


def _note(frame: Frame, now: BiasVariance | None) -> str:
    """Return the sum for the model in use, or why there is none."""
    if now is None or now.total is None:
        if truth_of(frame.data):
            return ""
        return tr(
            "Variance of bootstrap refits. Without the true function, bias and noise cannot be told apart."
        )
    if now.bias_squared is None:
        note = tr("Here: variance {variance}. Beside it, bias² is too small for {refits} refits to measure.")
        return note.format(variance=number(now.variance, 2), refits=REFITS)
    bias_squared = 0 if now.bias_squared <= _ROUNDING else now.bias_squared
    terms = " + ".join(number(term, 3) for term in (bias_squared, now.variance, now.noise or 0))
    return tr("Bias² + variance + noise: {parts} ≈ {total}").format(parts=terms, total=number(now.total, 3))


class BiasVarianceView(SweepView):
    def lacking(self, need: Need, frame: Frame) -> Notice:
        if not frame.data.classes or need == Need.LINEAR:
            return super().lacking(need, frame)
        text = tr(
            "This card splits the squared error into bias², variance and noise. For a classifier, the "
            "variance shows in its fits to other samples."
        )
        return _offering_the_fan(frame, text)

    def notice(self, frame: Frame) -> Notice | None:
        usual = super().notice(frame)
        if usual or truth_of(frame.data) or frame.problem.n >= _FEWEST_TO_RESAMPLE:
            return usual
        text = tr("With fewer than {count} points, an estimate of the variance would be mostly noise.")
        return _offering_the_fan(frame, text.format(count=_FEWEST_TO_RESAMPLE))

    def _parts(self, frame: Frame) -> Answer[tuple[BiasVariance, ...]]:
        return self.ask(
            f"parts of {frame.scene.model.basis} by {self.against(frame)}",
            decompose,
            frame.data,
            self.choices(frame),
            frame.scene.display.resample_x,
        )

    def _own_part(self, frame: Frame) -> BiasVariance | None:
        """Return the sum for the model in use, which does not wait for its turn in the sweep."""
        question = frame.data, (frame.scene.model,), frame.scene.display.resample_x
        answer = self.ask("own parts", decompose, *question)
        return answer.value[0] if answer.settled and answer.value else None

    def axes(self, frame: Frame) -> Axes:
        answer = self._parts(frame)
        parts = answer.value or ()
        totals = np.array([p.total or p.variance for p in parts], float)
        top, shown = self.worth_showing(frame, totals)
        least = np.nanmin(totals[totals > 0], initial=top)
        axis = ErrorAxis(frame)
        known = bool(truth_of(frame.data))
        heights = axis.bounds(least / (20 if known else 1), top)
        title = tr("{name} (log scale)").format(name=tr("variance"))
        axes = self.swept_axes(frame, title, heights, axis.scale, answer, shown)
        return axis.titled(axes) if known else axes

    def draw(self, frame: Frame, port: Viewport) -> Figure:
        answer = self._parts(frame)
        choices = self.choices(frame)
        parts = answer.value or ()
        x = self.place(frame, choices[: len(parts)])
        tied = self.place(frame, [score.settings for score in self.scores(frame).value or () if score.tied])

        figure = Figure(self.band(frame, tied, tr("many exact solutions"), port), choice=frame.layers)
        figure.add("iterate", self.current(frame, port))
        for name, layer, key, named_at in (
            ("noise", "parts", Key(tr("noise"), "truth", dash="dot"), 0.95),
            ("bias_squared", "parts", Key(tr("bias²"), "bad"), 0.7),
            ("variance", "parts", Key(tr("variance"), "data"), 0.55),
            ("total", "loss", Key(tr("their sum"), "text", width=THICK), 0.45),
        ):
            errors = np.array([getattr(part, name) for part in parts], float)
            if np.isfinite(errors).any():
                figure.add(layer, _curve(frame, port, x, errors, key, named_at=named_at))
        if truth_of(frame.data):
            figure.add("refits", _measured(x, parts, port))
        now = dict(zip(choices, parts, strict=False)).get(frame.scene.model) if answer.current else None
        if not (answer.done or now) and (now := self._own_part(frame)):
            colour = "text" if now.total else "data"
            figure.marks += self.early_dot(frame, now.total or now.variance, colour, port)
        known = (*parts, now) if now else parts
        has_gaps = any(np.isnan(part.variance) for part in known) and not truth_of(frame.data)
        gaps = tr(
            "No estimate is drawn where it would depend on a few extreme refits, or on refits that are not "
            "unique."
        )
        figure.note = sentences(exact_fits_note(frame), _note(frame, now), gaps if has_gaps else "")
        figure.caption = progress(frame, answer, len(choices)) or _caption(frame)
        return figure

    def menu(self, frame: Frame) -> Menu:
        return [
            self.against_menu(frame),
            options_for(frame, "display.resample_x") if truth_of(frame.data) else [],
        ]
