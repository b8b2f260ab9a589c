"""The Hessian's largest eigenvalue along the run, under the line 2/η that plain descent can bear."""

from dataclasses import replace

import numpy as np

from gradlab.core.analyses.sharpness import along_the_run
from gradlab.core.arrays import Array, Indices
from gradlab.gui.plotting.annotations import OffScreenMarker, Rule
from gradlab.gui.plotting.areas import Rectangles
from gradlab.gui.plotting.dots import Dots
from gradlab.gui.plotting.figure import Axes, Figure, Headline, span
from gradlab.gui.plotting.labels import along
from gradlab.gui.plotting.lines import Line
from gradlab.gui.plotting.marks import MEDIUM, Mark
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.state.view_session import ViewSession
from gradlab.gui.views.shared.ghost import STRENGTH, before_on, ghost_colour, ghost_label
from gradlab.gui.views.shared.runs import StepAxis
from gradlab.gui.widgets.view import Drag, Pointer, View
from gradlab.study.ghost import ghost_name
from gradlab.text.language import tr
from gradlab.text.numerals import count, number


class SharpnessView(View):
    def __init__(self, session: ViewSession) -> None:
        super().__init__(session)
        self._axis = StepAxis(session)

    def _curve(self, frame: Frame, need: str = "sharpness") -> tuple[Indices, Array, bool]:
        """Of this frame's run and no other; and whether it is whole."""
        answer = self.ask(need, along_the_run, frame.run) if frame.run.finished else None
        if answer and answer.current and answer.value:
            return *answer.value, answer.done
        return np.zeros(0, int), np.zeros(0), False

    def _ghost(self, frame: Frame, port: Viewport) -> list[Mark]:
        """Return the curve and the limit as they were before a lesson's click."""
        before = before_on("sharpness", frame)
        if not before or not (name := ghost_name(before.result, frame.result, of_a_descent=True)):
            return []
        steps, values, _ = self._curve(before, "old sharpness")
        colour, rate = ghost_colour(frame), before.run.rate
        x = self._axis.place(steps)
        marks: list[Mark] = [Line(x, values, colour, strength=STRENGTH)]
        if not rate.plain or rate.eta == frame.run.rate.eta:
            return [*marks, *ghost_label(frame, x, values, port, name, at=0.6)]
        limit = 2 / rate.eta
        name = tr("before: {setting}").format(setting=f"2/η = {number(limit, 3)}")
        marks.append(Rule(colour, y=limit, dash="dash", width=MEDIUM))
        return [*marks, *ghost_label(frame, port.bounds[:2], [limit] * 2, port, name, at=0.05)]

    def axes(self, frame: Frame) -> Axes:
        _, values, whole = self._curve(frame)
        limit = 2 / frame.run.rate.eta

        def heights() -> tuple[float, float]:
            most = float(np.nanmax(values, initial=0))
            return span(
                [0, min(1.15 * most, 3 * limit), min(1.2 * limit, 4 * most or np.inf)]
                if frame.run.rate.plain
                else [0, most],
                0.04,
            )

        axes = self._axis.axes(
            frame, tr("curvature L"), heights, (frame.scene.model.hidden, frame.run.rate.plain)
        )
        return replace(axes, hold=not whole)

    def draw(self, frame: Frame, port: Viewport) -> Figure:
        (steps, values, whole), rate = self._curve(frame), frame.run.rate
        figure = Figure(
            [self._axis.playhead(frame)], choice=frame.layers, caption="" if whole else tr("computing…")
        )
        x = self._axis.place(steps)
        if rate.plain:
            limit = 2 / rate.eta
            text = f"2/η = {number(limit, 3)}"
            figure.marks += [
                Rectangles(
                    port.bounds[0], limit, port.bounds[1], max(port.bounds[3], limit), "bad", strength=0.08
                ),
                Rule("bad", y=limit, dash="dash", width=MEDIUM),
                along(port.bounds[:2], [limit] * 2, port, text, "bad", at=0.05),
                OffScreenMarker(port.at(0.1, 0)[0], limit, "bad", text),
            ]
        else:
            figure.note = tr("The limit 2/η is for plain descent on all the points, with a fixed η.")
        figure.marks += self._ghost(frame, port)
        figure.marks += [Line(x, values, "iterate"), Dots(x, values, "iterate", size=0.35)]
        if len(steps) and whole:
            nearest = int(np.abs(steps - frame.own_step).argmin())
            if np.isfinite(values[nearest]):
                place = x[nearest], values[nearest]
                figure.marks += [Dots(*place, "iterate", size=0.9), OffScreenMarker(*place, "iterate")]
                figure.headline = Headline(
                    tr("L = {value} at step {step}").format(
                        value=number(values[nearest], 3), step=count(int(steps[nearest]))
                    )
                )
        return figure

    def press(self, frame: Frame, pointer: Pointer) -> Drag:
        return self._axis.scrub(frame, pointer)
