"""Training and validation error against degree, or against λ."""

import numpy as np

from gradlab.core.analyses.sweep import Score, best_by_validation, own_score
from gradlab.core.arrays import Array
from gradlab.gui.plotting import ticks
from gradlab.gui.plotting.annotations import Label, OffScreenMarker
from gradlab.gui.plotting.figure import Axes, Figure, Key, Option
from gradlab.gui.plotting.marks import Dots, Mark, Rectangles
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.views.shared import held_out
from gradlab.gui.views.shared.sweeps import SweepView, error_curve, error_range, progress
from gradlab.text.language import tr
from gradlab.text.numerals import number

_STYLES = {"training": ("data", "o"), "validation": ("validation", "t1"), "test": ("test", "s")}


class ErrorByDegree(SweepView):
    def against(self, frame: Frame) -> str:
        return "degree"

    def axes(self, frame: Frame) -> Axes:
        answer = self.scores(frame)
        errors = np.array(
            [[getattr(s, name) for name in _STYLES] for s in answer.value or ()], float
        ).reshape(-1, 3)
        best = best_by_validation(answer.value or ())
        # Without validation, scale by the least training error that is more than rounding.
        training = errors[errors[:, 0] > 1e-12 * np.nanmax(errors[:, 0], initial=0), 0]
        typical = best.validation if best else 10 * training.min() if len(training) else frame.fit.loss
        heights = error_range(errors, typical or 0.0)
        return self.swept_axes(frame, tr("error"), heights, ticks.logarithmic, answer.settled)

    def draw(self, frame: Frame, port: Viewport) -> Figure:
        answer, name, revealed = self.scores(frame), self.against(frame), frame.scene.test.revealed
        scores = answer.value or ()
        x, best = self.place(frame, [s.settings for s in scores]), best_by_validation(scores)
        now = own_score(frame.solution, revealed)
        here = float(self.place(frame, [frame.scene.model])[0])
        figure = Figure([*self._unbounded(frame, scores, port), self.current(frame)])
        titles = {"training": tr("training"), "validation": tr("validation"), "test": tr("test")}
        for measure, (colour, shape) in _STYLES.items():
            errors, value = [getattr(s, measure) for s in scores], getattr(now, measure)
            if value is not None or any(error is not None for error in errors):
                figure.marks += error_curve(x, errors, port, colour, shape)
                figure.legend.append(
                    Key(titles[measure] + ("" if value is None else f" {number(value)}"), colour, shape=shape)
                )
            if value is not None:
                height = float(np.clip(ticks.log10(value), port.bounds[2] - 50, port.bounds[3] + 50))
                figure.marks += [
                    Dots(here, height, colour, shape, 1.05),
                    OffScreenMarker(here, height, colour),
                ]
        figure.caption = progress(answer, len(self.choices(frame))) or held_out.looks(frame)
        figure.buttons = held_out.held_out_buttons(frame)
        if best:
            figure.marks += self._best(frame, best, x, port)
            choice = {f"model.{name}": getattr(best.settings, name)}
            figure.buttons = [
                Option(tr("Choose by validation"), choice, enabled=answer.settled),
                *figure.buttons,
            ]
        return figure

    def _unbounded(self, frame: Frame, scores: tuple[Score, ...], port: Viewport) -> list[Mark]:
        marks: list[Mark] = []
        for separable, text, height in (
            (True, tr("no optimum"), 0.5),
            (False, tr("unknown"), 0.35),
        ):
            x = self.place(
                frame, [s.settings for s in scores if s.training is None and s.separable == separable]
            )
            if len(x):
                marks += [
                    Rectangles(
                        x - 0.5, port.bounds[2], x + 0.5, port.bounds[3], "muted", 0.1 if separable else 0.2
                    ),
                    Label(x.mean(), port.at(0, height)[1], text, "muted", (0, 0), 0.92),
                ]
        return marks

    def _best(self, frame: Frame, best: Score, x: Array, port: Viewport) -> list[Mark]:
        place, height = float(self.place(frame, [best.settings])[0]), float(ticks.log10(best.validation or 0))
        sides = [tr("underfits"), tr("overfits")][:: 1 if self.against(frame) == "degree" else -1]
        return [
            Label(
                port.bounds[0],
                port.bounds[3],
                f"← {sides[0]}" * bool(place > x[0]),
                "muted",
                (1, -1),
                0.92,
                gap=0.2,
            ),
            Label(
                port.bounds[1],
                port.bounds[2],
                f"{sides[1]} →" * bool(place < x[-1]),
                "muted",
                (-1, 1),
                0.92,
                gap=0.2,
            ),
            Dots(place, height, "exact", "star", 1.1),
            Label(place, height, tr("best"), "exact", (0, 1), bold=True, gap=1.3),
        ]


class ErrorByRidge(ErrorByDegree):
    def against(self, frame: Frame) -> str:
        return "ridge"
