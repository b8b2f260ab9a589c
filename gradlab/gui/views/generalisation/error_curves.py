"""Training and validation error against degree, or against λ."""

from collections.abc import Sequence

import numpy as np

from gradlab.core.analyses.sweep import Score
from gradlab.core.arrays import Array
from gradlab.core.data.dataset import Role
from gradlab.gui.jobs.analyses import Answer
from gradlab.gui.plotting.annotations import OffScreenMarker
from gradlab.gui.plotting.dots import Dots
from gradlab.gui.plotting.figure import Axes, Figure, Headline, Option
from gradlab.gui.plotting.labels import Label, along
from gradlab.gui.plotting.marks import Mark
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.style.theme import SMALL
from gradlab.gui.views.generalisation import double_descent
from gradlab.gui.views.shared import held_out
from gradlab.gui.views.shared.error_axis import ErrorAxis
from gradlab.gui.views.shared.new_points import NewPoints
from gradlab.gui.views.shared.point_marks import ROLE_MARKERS
from gradlab.gui.views.shared.sweeps import SweepView, exact_fits_note, progress
from gradlab.gui.widgets.view import Menu
from gradlab.study.wording import sentences
from gradlab.text.language import tr

_MEASURES = {Role.TRAINING: "training", Role.VALIDATION: "validation", Role.TEST: "test"}
_LAYERS = {Role.TRAINING: "training-error", Role.VALIDATION: "validation-error", Role.TEST: "test-curve"}


def _errors(scores: Sequence[Score], role: Role) -> Array:
    return np.array([getattr(score, _MEASURES[role]) for score in scores], float)


class ErrorByDegree(SweepView):
    def against(self, frame: Frame) -> str:
        return "degree"

    def scores(self, frame: Frame) -> Answer[tuple[Score, ...]]:
        return NewPoints(self, frame).scores(self.against(frame), self.choices(frame))

    def axes(self, frame: Frame) -> Axes:
        answer = self.scores(frame)
        training, validation = (
            _errors(answer.value or (), role) for role in (Role.TRAINING, Role.VALIDATION)
        )
        by_degree = self.against(frame) == "degree"
        top, shown = self.worth_showing(frame, validation if np.isfinite(validation).any() else training)
        known = training[: shown if by_degree else None]
        known = known[known > 1e-12 * np.nanmax(training, initial=0)]
        bottom = max(
            known.min(initial=top),
            np.nanmin(validation, initial=np.inf) / 16 if np.isfinite(validation).any() else top / 1e3,
        )
        if not frame.layers.draws("training-error") and np.isfinite(validation).any():
            bottom = np.nanmin(validation) / 1.6
        axis = ErrorAxis(frame)
        # By chance the validation error can lie below the training error.
        bottom = min(bottom, validation[validation > 1e-12 * top].min(initial=top))
        heights = axis.bounds(bottom, max(top, known.max(initial=0)))
        return axis.titled(self.swept_axes(frame, axis.name, heights, axis.scale, answer, shown))

    def draw(self, frame: Frame, port: Viewport) -> Figure:
        answer = self.scores(frame)
        scores = answer.value or ()
        models = [score.settings for score in scores]
        x = self.place(frame, models)
        figure = Figure(self._bands(frame, scores, port), choice=frame.layers)
        figure.add("iterate", self.current(frame, port))
        descends_twice = self.may_descend_twice(frame)
        if descends_twice:
            figure.marks += double_descent.threshold_marks(frame, scores, port)
        for role in Role:
            self._draw_errors(figure, frame, role, (x, _errors(scores, role)), port)
        looked = held_out.looks(frame) if frame.scene.test.looks else ""
        figure.caption = progress(frame, answer, len(self.choices(frame))) or looked
        figure.buttons = held_out.held_out_buttons(frame)
        new_points = NewPoints(self, frame)
        if best := new_points.best(scores) if answer.done else None:
            star = self.star(frame, best.settings, best.validation or 0, tr("best"))
            figure.add("best", [*self._failings(frame, scores, best, port), *star])
            name = self.against(frame)
            choice = {f"model.{name}": getattr(best.settings, name)}
            label = tr("Choose the best") if new_points.leaves_one_out else tr("Choose by validation")
            choose = Option(label, choice, enabled=answer.settled)
            figure.buttons = [choose, *figure.buttons]
        marked = best is not None and figure.draws("best")
        compares = descends_twice and answer.settled and marked
        figure.note = sentences(
            exact_fits_note(frame),
            double_descent.threshold_note(frame) if descends_twice else "",
            double_descent.preference_note(frame) if descends_twice else "",
            double_descent.second_descent_note(frame, scores) if compares else "",
            self.stand_in_notes(frame) if any(score.by_stand_in for score in scores) else "",
            self.near_tie_note(frame, models, _errors(scores, Role.VALIDATION)) if marked else "",
            self._cut_short_note(frame, answer),
            held_out.held_out_note(frame),
            new_points.note,
        )
        return figure

    def _cut_short_note(self, frame: Frame, answer: Answer[tuple[Score, ...]]) -> str:
        scores = answer.value or ()
        cut_short = answer.settled and 0 < len(scores) < len(self.choices(frame))
        if not (cut_short and self.against(frame) == "degree"):
            return ""
        note = tr("On these points, gradlab cannot go beyond {model}.")
        return note.format(model=self.name_of(frame, scores[-1].settings))

    def menu(self, frame: Frame) -> Menu:
        return ErrorAxis(frame).menu

    def _draw_errors(
        self, figure: Figure, frame: Frame, role: Role, curve: tuple[Array, Array], port: Viewport
    ) -> None:
        """The test set is for the one model that was chosen, so its curve is left out
        unless it is asked for.
        """
        colour, shape = ROLE_MARKERS[role]
        axis = ErrorAxis(frame)
        new_points = NewPoints(self, frame)
        title = new_points.name_of(role)
        value = getattr(new_points.own_score(), _MEASURES[role])
        if np.isfinite(curve[1]).any():
            name = along(curve[0], axis.heights(curve[1]), port, title, colour, 0.6)
            # λ can take any value, so its curve has no markers, which could be taken for data points.
            marker = shape if self.against(frame) == "degree" else ""
            figure.add(_LAYERS[role], [*axis.curve(*curve, port, colour, marker), name], role != Role.TEST)
        if value is None or not (
            role == Role.TEST or (figure.draws(_LAYERS[role]) and figure.draws("iterate"))
        ):
            return
        here = float(self.place(frame, [frame.scene.model])[0])
        height = float(axis.near_the_frame(value, port))
        text = f"{title} {axis.text(value)}" if role == Role.TEST else axis.text(value)
        figure.marks += [
            Dots(here, height, colour, shape, 1.1),
            Label(here, height, text, colour, (1, -1), bold=True, gap=0.6),
            OffScreenMarker(here, height, colour, text),
        ]
        if role != Role.TRAINING:
            figure.headline = Headline(f"{title} {axis.text(value)}", colour)

    def _bands(self, frame: Frame, scores: tuple[Score, ...], port: Viewport) -> list[Mark]:
        """Over the models that have no one exact fit."""
        kinds = {
            tr("separable: stand-in"): [s for s in scores if s.by_stand_in],
            tr("not verified"): [s for s in scores if s.unverified],
            tr("no fit"): [s for s in scores if s.training is None],
            tr("many exact solutions"): [s for s in scores if s.tied],
        }
        places = {text: self.place(frame, [s.settings for s in some]) for text, some in kinds.items()}
        return [mark for text, x in places.items() for mark in self.band(frame, x, text, port)]

    def _failings(self, frame: Frame, scores: Sequence[Score], best: Score, port: Viewport) -> list[Mark]:
        """On each side of the best, a label starts at the first model that clearly fails in that way."""
        if self.may_descend_twice(frame) and best.tied:
            # The smaller models that it beats include those that overfit most.
            return []
        x = self.place(frame, [score.settings for score in scores])
        place = float(self.place(frame, [best.settings])[0])
        training = _errors(scores, Role.TRAINING)
        # A near tie is no sign of either failing, and nor is a difference of rounding.
        slack = 1e-12 * float(np.nanmax(training))
        if ErrorAxis(frame).is_rate:
            slack = 2 / max(len(frame.data.rows(Role.VALIDATION)), 1)
        worse = _errors(scores, Role.VALIDATION) > 1.1 * (best.validation or 0) + slack
        fits_less = training > (best.training or 0) * (1 + 1e-9)
        simpler_side = -1 if self.against(frame) == "degree" else 1
        marks: list[Mark] = []
        for word, side, failing in (
            (tr("underfits"), simpler_side, worse & fits_less),
            (tr("overfits"), -simpler_side, worse & ~fits_less),
        ):
            distances = side * (x[failing] - place)
            if not (distances > 0).any():
                continue
            first = place + side * distances[distances > 0].min()
            left, right = self.edges(frame, np.array([first]))
            start = first - side * 0.4 * float(right[0] - left[0])
            text = f"← {word}" if side < 0 else f"{word} →"
            half = (frame.theme.width(text, SMALL) / 2 + 0.2 * frame.theme.em) * port.per_pixel[0]
            # Too near the edge, the label moves in, but never past the best.
            middle = float(np.clip(start + side * half, port.bounds[0] + half, port.bounds[1] - half))
            if side * (middle - place) > half:
                marks.append(Label(middle, port.at(0, 0.95)[1], text, "muted", (0, 0), SMALL, optional=True))
        return marks


class ErrorByRidge(ErrorByDegree):
    def against(self, frame: Frame) -> str:
        return "ridge"
