"""How much of the error one step leaves, against η."""

import numpy as np
from PySide6.QtCore import Qt

from gradlab.core.runs.learning_rate import BEST, LIMIT, SAFE
from gradlab.core.runs.modes import contraction
from gradlab.gui.plotting.annotations import OffScreenMarker, Rule
from gradlab.gui.plotting.areas import Rectangles
from gradlab.gui.plotting.dots import Dots
from gradlab.gui.plotting.figure import Axes, Figure, Headline, Key
from gradlab.gui.plotting.labels import Label, along
from gradlab.gui.plotting.lines import Line
from gradlab.gui.plotting.marks import THICK, THIN, Mark
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.style.theme import SMALL
from gradlab.gui.views.shared.runs import runners
from gradlab.gui.widgets.view import Drag, Pointer, View
from gradlab.text.language import tr
from gradlab.text.numerals import number


class RateView(View):
    def axes(self, frame: Frame) -> Axes:
        assert frame.solution.spectrum
        limit, model = 2 / frame.solution.spectrum.largest, frame.scene.model
        key = frame.subject, model.kind, model.degree, model.scaling
        return Axes(tr("step size η"), tr("factor a step"), lambda: (0, 1.22 * limit, 0, 1.45), key)

    def draw(self, frame: Frame, port: Viewport) -> Figure:
        spectrum, rate = frame.solution.spectrum, frame.run.rate
        assert spectrum
        steep, flat, eta = spectrum.largest, spectrum.slowest, rate.eta
        best, limit, right = 2 / (steep + flat), 2 / steep, max(port.bounds[1], 3 / steep)
        etas = np.sort([0, 1 / steep, best, min(1 / flat, right), right])
        least, now = (float(contraction(spectrum.values, np.array(value))) for value in (best, eta))
        figure = Figure(
            [Rectangles(limit, 0, right, port.bounds[3], "bad", 0.09), Rule("muted", y=1)],
            choice=frame.layers,
        )
        names = (
            ("|1 − ηL|", "|1 − ημ|") if frame.problem.constant_hessian else (tr("steepest"), tr("flattest"))
        )
        larger = etas, contraction(spectrum.values, etas)
        figure.marks.append(Line(*larger, "iterate", 0.7, strength=0.3))
        figure.legend.append(Key(tr("the larger of the two"), "iterate", width=THICK))
        for curvature, name, colour, at in zip(
            (steep, flat), names, ("text", "shallow"), (0.25, 0.97), strict=True
        ):
            line = etas, np.abs(1 - etas * curvature)
            figure.marks += [Line(*line, colour, THIN), along(*line, port, name, colour, at)]
        self._draw_limits(figure, frame, limit, port)
        text = tr("best {eta}").format(eta=number(best, 3))
        figure.add(
            "best",
            [
                Dots(best, least, "exact", "star", 1.3),
                Label(best, least, text, "exact", (-1, -1), bold=True, gap=0.6),
            ],
        )
        for runner in runners(frame)[:-1]:
            if runner.run.rate.plain:
                theirs = np.array(runner.run.rate.eta)
                figure.marks.append(Dots(theirs, contraction(spectrum.values, theirs), runner.colour, "d"))
        text = f"η = {number(eta, 3)}"
        here: list[Mark] = [
            Dots(eta, now, "iterate", size=0.9),
            Label(eta, now, text, "iterate", (-0.5, 1), bold=True, gap=0.8),
        ]
        figure.add("iterate", [*here, OffScreenMarker(eta, now, "iterate", text)])
        shown = (
            f"(1 − {number(eta * flat, 2)})" if now == 1 - eta * flat and eta * flat < 1e-4 else number(now)
        )
        figure.headline = Headline(tr("× {factor} a step").format(factor=shown))
        return figure

    def _draw_limits(self, figure: Figure, frame: Frame, limit: float, port: Viewport) -> None:
        heights = np.array([0.06, 0.2, 0.35, 1.3])
        figure.marks.append(Rule("bad", x=limit, dash="dash"))
        if frame.problem.constant_hessian:
            figure.marks.append(
                Label(limit, heights, f"2/L = {number(limit, 3)}", "bad", (-1, 0), bold=True, gap=0.2)
            )
            figure.marks.append(
                Label(
                    port.at(0.99, 0)[0],
                    heights + 0.3,
                    tr("diverges"),
                    "bad",
                    (-1, 0),
                    SMALL,
                    gap=0,
                    optional=True,
                )
            )
            return
        figure.marks.append(
            Label(
                limit,
                heights,
                tr("w* repels beyond {eta}").format(eta=number(limit, 3)),
                "bad",
                (-1, 0),
                gap=0.2,
            )
        )
        figure.note = tr("The factors hold only near w*.")
        if guarantee := frame.run.rate.named.get(LIMIT):
            figure.marks += [
                Rule("warning", x=guarantee, dash="dash"),
                Label(guarantee, heights[::-1], f"2/L = {number(guarantee, 3)}", "warning", (1, 0), gap=0.2),
            ]
            figure.note = tr("The factors hold only near w*. Up to 2/L, J falls from any start.")

    def cursor(self, frame: Frame, pointer: Pointer) -> Qt.CursorShape:
        return Qt.CursorShape.SizeHorCursor

    def press(self, frame: Frame, pointer: Pointer) -> Drag:
        named = frame.run.rate.named if frame.problem.constant_hessian else {}

        def move(pointer: Pointer) -> None:
            pixel = pointer.port.per_pixel[0]
            gaps = {
                name: abs(named[name] - pointer.x) / pixel for name in (BEST, SAFE, LIMIT) if name in named
            }
            near = [name for name in sorted(gaps, key=gaps.__getitem__) if gaps[name] < 0.3 * frame.theme.em]
            self.session.edit({"descent.eta": near[0] if near else float(f"{max(pointer.x, pixel):.3g}")})

        move(pointer)
        return Drag(move)
