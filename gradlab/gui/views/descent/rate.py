"""How much of the error one step leaves, against η. With momentum, `momentum_map.py` draws the card."""

import numpy as np
from PySide6.QtCore import Qt

from gradlab.core.arrays import Array
from gradlab.core.runs.learning_rate import BEST, LIMIT, SAFE
from gradlab.core.runs.modes import contraction
from gradlab.core.solvers.spectrum import Spectrum
from gradlab.gui.plotting.annotations import OffScreenMarker, Rule
from gradlab.gui.plotting.areas import Rectangles
from gradlab.gui.plotting.dots import Dots
from gradlab.gui.plotting.figure import Axes, Figure, Headline, Key
from gradlab.gui.plotting.labels import Label, along
from gradlab.gui.plotting.lines import Line
from gradlab.gui.plotting.marks import MEDIUM, THICK, Mark
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.style.theme import SMALL
from gradlab.gui.views.descent import momentum_map
from gradlab.gui.views.shared.factors import contraction_text
from gradlab.gui.views.shared.runs import runners
from gradlab.gui.widgets.view import Drag, Pointer, View
from gradlab.study.comparing import Overlay
from gradlab.text.language import tr
from gradlab.text.numerals import number

# The name of a limit goes at the first free one of these shares of the plot's height.
_HEIGHTS = np.array([0.04, 0.14, 0.24, 0.9])


def _heights(port: Viewport) -> Array:
    _, _, bottom, top = port.bounds
    return np.asarray(bottom + _HEIGHTS * (top - bottom))


def _best_eta(spectrum: Spectrum) -> float:
    return 2 / (spectrum.largest + spectrum.slowest)


def _factor(spectrum: Spectrum, eta: float) -> float:
    """Returns the largest |1 − ηh| over the curvatures h, which is the share of the error that is left."""
    return float(contraction(spectrum.values, np.array(eta)))


def _headline(spectrum: Spectrum, eta: float) -> Headline:
    return Headline(tr("× {factor} per step").format(factor=contraction_text(spectrum, eta)))


class RateView(View):
    overlay = Overlay.PATH

    def axes(self, frame: Frame) -> Axes:
        if frame.run.rate.heavy_ball:
            return momentum_map.axes(frame)
        assert frame.solution.spectrum
        limit, model = 2 / frame.solution.spectrum.largest, frame.scene.model
        key = frame.subject, model.kind, model.columns
        return Axes(tr("learning rate η"), tr("factor per step"), lambda: (0, 1.22 * limit, 0, 1.45), key)

    def draw(self, frame: Frame, port: Viewport) -> Figure:
        if frame.run.rate.heavy_ball:
            return momentum_map.draw(self, frame, port)
        spectrum = frame.solution.spectrum
        assert spectrum
        limit = 2 / spectrum.largest
        right = max(port.bounds[1], 3 / spectrum.largest)
        figure = Figure(choice=frame.layers, headline=_headline(spectrum, frame.run.rate.eta))
        figure.marks.append(Rectangles(limit, 0, right, port.bounds[3], "bad", strength=0.09))
        figure.marks.append(Rule("muted", y=1))
        figure.marks += self._factors(frame, spectrum, right, port)
        figure.legend.append(Key(tr("the larger of the two"), "iterate", width=THICK))
        figure.marks.append(Rule("bad", x=limit, dash="dash"))
        if frame.problem.constant_hessian:
            figure.marks += self._limit_names(limit, port)
        else:
            self._draw_local_limits(figure, frame, limit, port)
        figure.add("best", self._best(spectrum))
        figure.marks += self._kept_runs(frame, spectrum)
        figure.add("iterate", self._iterate(spectrum, frame.run.rate.eta))
        return figure

    def _factors(self, frame: Frame, spectrum: Spectrum, right: float, port: Viewport) -> list[Mark]:
        """Returns dashed lines |1 − ηh| for the steepest and flattest directions, and the larger in bold."""
        # The lines are straight between these values of η.
        etas = np.sort(
            [0, 1 / spectrum.largest, _best_eta(spectrum), min(1 / spectrum.slowest, right), right]
        )
        steep = etas, np.abs(1 - etas * spectrum.largest)
        flat = etas, np.abs(1 - etas * spectrum.slowest)
        steep_name, flat_name = tr("steepest"), tr("flattest")
        if frame.problem.constant_hessian:
            steep_name += ": |1 − ηL|"
            flat_name += ": |1 − ημ|"
        return [
            Line(etas, contraction(spectrum.values, etas), "iterate", width=2.5 * THICK, strength=0.5),
            Line(*steep, "text", width=MEDIUM, dash="dash"),
            along(*steep, port, steep_name, "text", at=0.25),
            Line(*flat, "shallow", width=MEDIUM, dash="dash"),
            along(*flat, port, flat_name, "shallow", at=0.65),
        ]

    def _best(self, spectrum: Spectrum) -> list[Mark]:
        eta = _best_eta(spectrum)
        factor = _factor(spectrum, eta)
        text = tr("best η = {eta}").format(eta=number(eta, 3))
        return [
            Dots(eta, factor, "exact", shape="star", size=1.3),
            Label(eta, factor, text, "exact", side=(-1, -1), bold=True, gap=0.6),
        ]

    def _kept_runs(self, frame: Frame, spectrum: Spectrum) -> list[Mark]:
        return [
            Dots(runner.run.rate.eta, _factor(spectrum, runner.run.rate.eta), runner.colour, shape="d")
            for runner in runners(frame)[:-1]
            if runner.run.rate.plain
        ]

    def _iterate(self, spectrum: Spectrum, eta: float) -> list[Mark]:
        factor = _factor(spectrum, eta)
        text = f"η = {number(eta, 3)}"
        return [
            Dots(eta, factor, "iterate", size=0.9),
            Label(eta, factor, text, "iterate", side=(-0.5, 1), bold=True, gap=0.8),
            OffScreenMarker(eta, factor, "iterate", text),
        ]

    def _limit_names(self, limit: float, port: Viewport) -> list[Mark]:
        edge, heights = port.at(0.99, 0)[0], _heights(port)
        return [
            Label(limit, heights, f"2/L = {number(limit, 3)}", "bad", side=(-1, 0), bold=True, gap=0.2),
            Label(edge, heights[1:], tr("diverges"), "bad", side=(-1, 0), size=SMALL, gap=0, optional=True),
        ]

    def _draw_local_limits(self, figure: Figure, frame: Frame, limit: float, port: Viewport) -> None:
        """Draws both limits of a J whose curvature varies: the one at w*, and the one that holds anywhere."""
        text = tr("w* repels beyond {eta}").format(eta=number(limit, 3))
        figure.marks.append(Label(limit, _heights(port), text, "bad", side=(-1, 0), gap=0.2))
        figure.note = tr("The factors hold only near w*.")
        if guarantee := frame.run.rate.named.get(LIMIT):
            text = f"2/L = {number(guarantee, 3)}"
            figure.marks.append(Rule("warning", x=guarantee, dash="dash"))
            figure.marks.append(Label(guarantee, _heights(port)[::-1], text, "warning", side=(1, 0), gap=0.2))
            figure.note = tr("The factors hold only near w*. Up to 2/L, J falls from any start.")

    def cursor(self, frame: Frame, pointer: Pointer) -> Qt.CursorShape:
        return Qt.CursorShape.SizeAllCursor if frame.run.rate.heavy_ball else Qt.CursorShape.SizeHorCursor

    def press(self, frame: Frame, pointer: Pointer) -> Drag:
        named = frame.run.rate.named if frame.problem.constant_hessian else {}

        def move(pointer: Pointer) -> None:
            if frame.run.rate.heavy_ball:
                self.session.edit(momentum_map.moving_to(frame, pointer))
                return
            pixel = pointer.port.per_pixel[0]
            gaps = {
                name: abs(named[name] - pointer.x) / pixel for name in (BEST, SAFE, LIMIT) if name in named
            }
            near = [name for name in sorted(gaps, key=gaps.__getitem__) if gaps[name] < 0.3 * frame.theme.em]
            self.session.edit({"descent.eta": near[0] if near else float(f"{max(pointer.x, pixel):.3g}")})

        move(pointer)
        return Drag(move)
