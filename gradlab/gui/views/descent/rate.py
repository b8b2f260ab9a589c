"""How much of the error one step leaves, against η."""

import numpy as np
from PySide6.QtCore import Qt

from gradlab.core.runs.learning_rate import BEST, LIMIT, SAFE
from gradlab.core.runs.modes import contraction
from gradlab.gui.plotting.annotations import Label, OffScreenMarker, Rule
from gradlab.gui.plotting.figure import Axes, Figure, Key
from gradlab.gui.plotting.marks import THICK, THIN, Dots, Line, Rectangles
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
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
        spectrum, local = frame.solution.spectrum, not frame.problem.constant_hessian
        assert spectrum
        steep, flat, eta = spectrum.largest, spectrum.slowest, frame.run.rate.eta
        best, limit, right = 2 / (steep + flat), 2 / steep, max(port.bounds[1], 3 / steep)
        etas = np.sort([0, 1 / steep, best, min(1 / flat, right), right])
        least, now = (float(contraction(spectrum.values, np.array(value))) for value in (best, eta))
        figure = Figure(
            [
                Rectangles(limit, 0, right, port.bounds[3], "bad", 0.09),
                Rule("muted", y=1),
                Rule("bad", x=limit, dash="dash"),
                Line(etas, np.abs(1 - etas * steep), "text", THIN, "dash"),
                Line(etas, np.abs(1 - etas * flat), "shallow", THIN, "dash"),
                Line(etas, contraction(spectrum.values, etas), "data", THICK),
                Dots(best, least, "exact", "star", 1.0),
                Label(
                    best, least, tr("best {eta}").format(eta=number(best, 3)), "exact", (-0.6, -1), gap=1.0
                ),
                Label(limit, 0, f"2/L = {number(limit, 3)}", "bad", (-1, 1), gap=0.2),
                Label(port.bounds[1], 0.3, tr("diverges"), "bad", (-1, 0), 0.92, gap=0.1),
            ],
            [
                Key("max |1 − ηλᵢ|", "data", width=THICK),
                Key("|1 − ηL|", "text", "dash", THIN),
                Key("|1 − ημ|", "shallow", "dash", THIN),
            ],
            tr("best: (κ−1)/(κ+1) = {rate}").format(rate=number(least)),
            tr("Local: L and μ are those of the Hessian at w*.") * local,
        )
        for runner in runners(frame)[:-1]:
            if runner.run.rate.plain:
                theirs = np.array(runner.run.rate.eta)
                figure.marks.append(Dots(theirs, contraction(spectrum.values, theirs), runner.colour, "d"))
        text = f"η = {number(eta, 3)}: × {number(now)}"
        figure.marks += [
            Dots(eta, now, "iterate", size=1.2),
            Label(eta, now, text, "iterate", (-0.5, 1), bold=True, gap=1.2),
        ]
        figure.marks.append(OffScreenMarker(eta, now, "iterate", text))
        return figure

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
