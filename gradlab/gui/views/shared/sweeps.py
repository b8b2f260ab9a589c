"""Degree or λ as an axis on which the current value can be dragged."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from PySide6.QtCore import Qt

from gradlab.core.analyses.sweep import RIDGES, Score, lambda_decades, sweep, varying
from gradlab.core.arrays import Array
from gradlab.core.features import BASES
from gradlab.core.settings import ModelSettings
from gradlab.gui.jobs.analyses import Answer
from gradlab.gui.plotting import ticks
from gradlab.gui.plotting.annotations import OffScreenMarker, Rule
from gradlab.gui.plotting.areas import Rectangles
from gradlab.gui.plotting.degree_scale import DegreeScale
from gradlab.gui.plotting.dots import Dots
from gradlab.gui.plotting.figure import Axes, Option
from gradlab.gui.plotting.labels import Label
from gradlab.gui.plotting.marks import Mark
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.style.theme import SMALL
from gradlab.gui.views.shared.error_axis import ErrorAxis
from gradlab.gui.widgets.view import Drag, Pointer, View, options_for
from gradlab.study.wording import sentences, stand_in_note, terms_label
from gradlab.text.language import tr
from gradlab.text.numerals import number

# λ = 0 sits a little to the left of the smallest λ.
_ZERO = float(np.log10(RIDGES[1])) - 1.5
# A peak that is more times the least error than this would flatten the rest, so it leaves the frame.
_TALLEST_PEAK = 1e8


def _ridge_ticks(low: float, high: float, most: int) -> ticks.Ticks:
    every = 1 if high - low < most + 1 else 3 if high - low < 3.5 * most else 6
    return [(_ZERO, "0"), *((power, number(10.0**power)) for power in range(-9, int(high) + 1, every))]


def progress(frame: Frame, answer: Answer[Any], total: int) -> str:
    """Empty once the sweep is whole, and during a drag that it keeps up with."""
    if answer.settled or (answer.done and frame.dragging):
        return ""
    if answer.value and not answer.current:
        return tr("computing… these are the old results")
    done = len(answer.value or ())
    return tr("computing {done} of {total}…").format(done=done, total=total)


def until_settled(axes: Axes, answer: Answer[Any]) -> Axes:
    """Returns axes that hold still while the answer is worked out, except to make room for its results."""
    return replace(axes, hold=not answer.settled, growing=answer.current and not answer.done)


def exact_fits_note(frame: Frame) -> str:
    """For a card of exact solutions, whose numbers could be taken for those of the descent in front."""
    descends = frame.scene.solver == "descent"
    return tr("Errors of exact solutions, not of the descent.") if descends else ""


def u_shape(errors: Array) -> tuple[float, int]:
    """For errors that fall and then explode: the top of a frame that their U fills,
    and how many are in it.
    """
    known = np.flatnonzero(np.isfinite(errors))
    if not len(known):
        return 1.0, len(errors)
    best = errors[known].min()
    top = min(max(3 * errors[known[0]], 10 * best), errors[known].max(), 1e4 * best or np.inf)
    inside = known[errors[known] <= top]
    return float(top), int(min(inside[-1] + 2, known[-1] + 1))


def whole_peak(errors: Array) -> tuple[float, int]:
    """For errors that may explode and then fall again: the top of a frame for them, and their number."""
    known = errors[np.isfinite(errors) & (errors > 0)]
    if not len(known):
        return 1.0, len(errors)
    return float(min(known.max(), _TALLEST_PEAK * max(known.min(), 1e-3 * known[0]))), len(errors)


class SweepView(View):
    """A view against degree or against λ."""

    def against(self, frame: Frame) -> str:
        """Returns the setting that varies. The user chooses it, but a formula has no degree to vary."""
        return "ridge" if frame.scene.model.formula else frame.scene.display.against

    def against_menu(self, frame: Frame) -> list[Option | tuple[str, list[Option]]]:
        """Returns the choice between degree and λ, if there is one."""
        return [] if frame.scene.model.formula else options_for(frame, "display.against")

    def choices(self, frame: Frame) -> tuple[ModelSettings, ...]:
        name = self.against(frame)
        return varying(
            replace(frame.scene.model, degree=0)
            if name == "degree"
            else replace(frame.scene.model, ridge=0.0),
            name,
            lambda_decades(frame.data, frame.scene.model),
        )

    def scores(self, frame: Frame) -> Answer[tuple[Score, ...]]:
        scene = frame.scene
        # The basis and the measure are in the need's name, so that no older answer is on the wrong axis.
        need = f"{self.against(frame)} of {scene.model.basis} by {scene.display.measure}"
        return self.ask(need, sweep, frame.data, self.choices(frame), scene.test.revealed, scene.measure)

    def place(self, frame: Frame, settings: Sequence[ModelSettings]) -> Array:
        name = self.against(frame)
        values = np.array([getattr(model, name) for model in settings], float)
        if name == "degree":
            return DegreeScale(frame.scene.model.basis).place(values)
        return np.maximum(ticks.log10(values), _ZERO)

    def may_descend_twice(self, frame: Frame) -> bool:
        """Returns whether the card goes on past the degree at which the fit passes through every point."""
        return self.against(frame) == "degree" and BASES[frame.scene.model.basis].tame_past_interpolation

    def worth_showing(self, frame: Frame, errors: Array) -> tuple[float, int]:
        """Returns the top of a frame for these errors, and how many of the models belong in it."""
        if self.may_descend_twice(frame):
            return whole_peak(errors)
        # Against λ the simplest model is the last.
        return u_shape(errors if self.against(frame) == "degree" else errors[::-1])

    def edges(self, frame: Frame, x: Array) -> tuple[Array, Array]:
        """Returns the left and right ends of the stretch of the axis that belongs to each of these places."""
        if self.against(frame) == "degree":
            return DegreeScale(frame.scene.model.basis).edges(x)
        return x - 0.5, x + 0.5

    def band(self, frame: Frame, x: Array, text: str, port: Viewport) -> list[Mark]:
        """Shades some of the models, and says why."""
        if not len(x := x[x < port.bounds[1]]):
            return []
        left, right = self.edges(frame, x)
        middle = np.average(x, weights=right - left)
        # Neighbours share one rectangle, because many thin ones would show their seams.
        gaps = left[1:] > right[:-1] + 1e-9
        left, right = left[np.append(True, gaps)], right[np.append(gaps, True)]
        heights = [port.at(0, share)[1] for share in (0.5, 0.65, 0.8, 0.35)]
        return [
            Rectangles(left, port.bounds[2], right, port.bounds[3], "muted", 0.1),
            Label(middle, heights, text, "muted", (0, 0), SMALL),
        ]

    def swept_axes(
        self,
        frame: Frame,
        label: str,
        heights: tuple[float, float],
        scale: ticks.Scale,
        answer: Answer[Any],
        degrees: int = 0,
    ) -> Axes:
        """`degrees` is how many are worth showing. The one in use is always among them."""
        by_degree = self.against(frame) == "degree"
        decades = lambda_decades(frame.data, frame.scene.model)
        degree_scale = DegreeScale(frame.scene.model.basis)
        last = max(degrees, frame.scene.model.degree + 1, 5)
        ends = (
            degree_scale.ends(last)
            if by_degree
            else (self._least_lambda(frame) - 0.5, float(np.log10(RIDGES[-1])) + decades + 0.5)
        )
        key = (
            frame.subject,
            frame.scene.model.kind,
            frame.scene.model.loss,
            frame.scene.model.penalty,
            by_degree and frame.scene.model.basis,
            decades,
            # The range of an empty card is a guess, which must not be held once there are errors to show.
            bool(answer.value),
        )
        name, across = (
            (degree_scale.title, degree_scale.ticks) if by_degree else (tr("λ (log scale)"), _ridge_ticks)
        )
        axes = Axes(name, label, lambda: (*ends, *heights), key, across, scale)
        return until_settled(axes, answer)

    def _least_lambda(self, frame: Frame) -> float:
        """Lasso has usually done nothing yet where ridge has done much."""
        model = frame.scene.model
        return (
            min(
                float(self.place(frame, [model])[0]),
                lambda_decades(frame.data, model) - 1.0 - 0.5 * min(model.degree - 1, 10),
            )
            if model.penalty == "lasso"
            else _ZERO
        )

    def name_of(self, frame: Frame, model: ModelSettings) -> str:
        """Returns what tells this model from the others on the card, such as "degree 3" or "λ = 0.1"."""
        return terms_label(model) if self.against(frame) == "degree" else f"λ = {number(model.ridge)}"

    def star(self, frame: Frame, best: ModelSettings, error: float, text: str) -> list[Mark]:
        """Returns the marks of the model with the lowest error."""
        x = float(self.place(frame, [best])[0])
        y = float(ErrorAxis(frame).heights(error))
        name = Label(x, y, text, "exact", (0, 1), bold=True, gap=0.7, optional=True)
        return [Dots(x, y, "exact", "star", 1.15), name]

    def near_tie_note(self, frame: Frame, models: Sequence[ModelSettings], errors: Array) -> str:
        """Returns a note where the errors level off, because the star alone would suggest a clear winner."""
        least = np.nanmin(errors)
        first = int(np.argmax(errors <= 1.01 * least))
        # Against λ, the only near tie worth a note is that of no penalty at all.
        is_simpler = self.against(frame) == "degree" or not models[first].ridge
        if not is_simpler or errors[first] <= least * (1 + 1e-9):
            return ""
        note = tr("With {model}, the error is already within 1% of the best.")
        return note.format(model=self.name_of(frame, models[first]))

    def current(self, frame: Frame, port: Viewport) -> list[Mark]:
        """A line at the value in use, with that value."""
        x = float(self.place(frame, [frame.scene.model])[0])
        text = self.name_of(frame, frame.scene.model)
        heights = [port.at(0, share)[1] for share in (0.06, 0.94, 0.25, 0.75, 0.5)]
        marker = OffScreenMarker(x, heights[-1], "iterate", text)
        return [
            Rule("iterate", x=x),
            Label(x, heights, text, "iterate", (1, 0), SMALL, gap=0.2, optional=True),
            marker,
        ]

    def stand_in_notes(self, frame: Frame) -> str:
        """Returns what to say where some of the fits are stand-ins."""
        effect = tr("This penalty keeps the weights small, so it can hide some overfitting.")
        return sentences(stand_in_note(), effect if self.against(frame) == "degree" else "")

    def early_dot(self, frame: Frame, error: float, colour: str, port: Viewport) -> list[Mark]:
        """Return the marks of the error of the model in use, for a curve that has not reached it yet."""
        if not np.isfinite(error):
            return []
        axis = ErrorAxis(frame)
        x = float(self.place(frame, [frame.scene.model])[0])
        y = float(axis.near_the_frame(error, port))
        return [Dots(x, y, colour), OffScreenMarker(x, y, colour, axis.text(error))]

    def cursor(self, frame: Frame, pointer: Pointer) -> Qt.CursorShape:
        return Qt.CursorShape.SizeHorCursor

    def press(self, frame: Frame, pointer: Pointer) -> Drag:
        choices, name = self.choices(frame), self.against(frame)
        places = self.place(frame, choices)

        def move(pointer: Pointer) -> None:
            self.session.edit(
                {f"model.{name}": getattr(choices[int(np.abs(places - pointer.x).argmin())], name)}
            )

        move(pointer)
        return Drag(move)
