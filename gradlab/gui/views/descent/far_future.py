"""Training and new-data error out to step 10³⁰, from the theorem. The data plot shows the chosen step."""

import numpy as np
from PySide6.QtCore import Qt

from gradlab.core.analyses.closed_form import ClosedForm
from gradlab.core.arrays import Array
from gradlab.core.data.dataset import Role
from gradlab.gui.plotting import ticks
from gradlab.gui.plotting.annotations import OffScreenMarker, Rule
from gradlab.gui.plotting.dots import Dots
from gradlab.gui.plotting.figure import Axes, Figure, Headline, Option, span
from gradlab.gui.plotting.labels import Label, along
from gradlab.gui.plotting.lines import Line
from gradlab.gui.plotting.marks import MEDIUM, THICK
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.views.shared import held_out
from gradlab.gui.views.shared.error_axis import logarithmic_titles
from gradlab.gui.widgets.view import Drag, Pointer, View
from gradlab.text.language import tr
from gradlab.text.numerals import count, number

_LAST_POWER = 30
_STEPS = np.unique(np.round(10 ** np.linspace(0, _LAST_POWER, 181)))
_MOST_POINTS = 2000


class FarFutureView(View):
    def _errors(self, frame: Frame, steps: Array) -> dict[Role, Array]:
        future = ClosedForm(frame.problem, frame.run.weights_at(0), frame.run.rate.eta)
        chosen = {role: frame.data.rows(role)[:_MOST_POINTS] for role in (Role.TRAINING, Role.VALIDATION)}
        return {
            role: np.nan_to_num(
                future.errors(steps, frame.data.x[rows], frame.data.y[rows]), nan=np.inf, posinf=np.inf
            )
            for role, rows in chosen.items()
            if len(rows)
        }

    def _curves(self, frame: Frame) -> dict[Role, Array]:
        state = frame.solution, frame.scene.start, frame.run.rate.eta
        return self.remember("curves", state, lambda: self._errors(frame, _STEPS))

    def axes(self, frame: Frame) -> Axes:
        def bounds() -> tuple[float, float, float, float]:
            logs = ticks.log10(list(self._curves(frame).values()))
            first = logs[0, 0]
            return -0.5, _LAST_POWER + 0.5, *span([*np.clip(logs, first - 3, first + 8).ravel(), first - 0.5])

        title, *shorter = logarithmic_titles(tr(frame.problem.loss.title))
        key = frame.subject, frame.scene.model.basis, frame.scene.model.degree
        return Axes(
            tr("step (log scale)"),
            title,
            bounds,
            key,
            x_scale=ticks.logarithmic,
            y_scale=ticks.logarithmic,
            shorter_y_labels=shorter,
            hold=(frame.run.rate.overshoot or 0) > 0,
        )

    def draw(self, frame: Frame, port: Viewport) -> Figure:
        power = frame.scene.display.future
        steps = np.round([10**power])
        now, figure = (
            self._errors(frame, steps),
            Figure([Rule("iterate", x=power, width=MEDIUM)], choice=frame.layers),
        )
        styles = {
            Role.TRAINING: (tr("training loss"), "data", "o"),
            Role.VALIDATION: (tr("validation loss"), "validation", "t1"),
        }
        for role, errors in self._curves(frame).items():
            name, colour, shape = styles[role]
            height = float(ticks.log10(now[role][0]))
            figure.marks += [
                Line(np.log10(_STEPS), ticks.log10(errors), colour, width=0.8 * THICK),
                Dots(power, height, colour, shape=shape, size=1.0),
                OffScreenMarker(power, height, colour),
            ]
            figure.marks.append(along(np.log10(_STEPS), ticks.log10(errors), port, name, colour, at=0.55))
            if role == Role.VALIDATION or len(now) == 1:
                figure.headline = Headline(f"{name}: {number(now[role][0], 3)}", colour)
        heights = [port.at(0, share)[1] for share in (0.92, 0.7, 0.5, 0.08)]
        figure.marks.append(
            Label(
                power,
                heights,
                tr("step {step}").format(step=count(steps[0])),
                "iterate",
                side=(1, 0),
                bold=True,
            )
        )
        figure.note = tr("These come from a formula, without taking the steps. Drag the line.")
        jumps = (
            (tr("÷ 1000 steps"), max(round(power) - 3, 0)),
            (tr("× 1000 steps"), min(round(power) + 3, _LAST_POWER)),
        )
        figure.buttons = [Option(label, {"display.future": to}, enabled=to != power) for label, to in jumps]
        if Role.VALIDATION not in now:
            figure.buttons += held_out.held_out_buttons(frame)
        return figure

    def cursor(self, frame: Frame, pointer: Pointer) -> Qt.CursorShape:
        return Qt.CursorShape.SizeHorCursor

    def press(self, frame: Frame, pointer: Pointer) -> Drag:
        def move(pointer: Pointer) -> None:
            self.session.edit({"display.future": min(max(round(4 * pointer.x) / 4, 0), _LAST_POWER)})

        move(pointer)
        return Drag(move)
