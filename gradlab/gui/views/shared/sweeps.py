"""Degree or λ as an axis on which the current value can be dragged."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from PySide6.QtCore import Qt

from gradlab.core.analyses.sweep import RIDGES, Score, sweep, varying
from gradlab.core.arrays import Array
from gradlab.core.limits import MAX_DEGREE
from gradlab.core.settings import ModelSettings
from gradlab.gui.jobs.analyses import Answer
from gradlab.gui.plotting import ticks
from gradlab.gui.plotting.annotations import Rule
from gradlab.gui.plotting.figure import Axes, span
from gradlab.gui.plotting.marks import MEDIUM, Dots, Line, Mark
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.widgets.view import Drag, Pointer, View
from gradlab.text.language import tr
from gradlab.text.numerals import number

# λ = 0 sits a little to the left of the smallest λ.
_ZERO = float(np.log10(RIDGES[1])) - 1.5


def _ridge_ticks(low: float, high: float, most: int) -> ticks.Ticks:
    return [(_ZERO, "0"), *((power, number(10.0**power)) for power in range(-9, 4, 3))]


def progress(answer: Answer[Any], total: int) -> str:
    """Empty once the sweep is whole, and during a drag that it keeps up with."""
    return (
        ""
        if answer.done
        else tr("computing {done} of {total}…").format(done=len(answer.value or ()), total=total)
    )


def error_range(values: ArrayLike, typical: float) -> tuple[float, float]:
    """In logarithms. An interpolating fit has error 0 and a wild one 10³⁰, so keep near the typical error."""
    middle = float(ticks.log10(typical)) if typical > 0 else 0.0
    logs = ticks.log10(np.asarray(values, float))
    return span(
        [*np.clip(logs[np.isfinite(logs)], middle - 2.3, middle + 7.2), middle - 0.3, middle + 0.3], 0.09
    )


def error_curve(
    x: Array,
    errors: ArrayLike,
    port: Viewport,
    colour: str,
    shape: str,
    width: float = MEDIUM,
    dash: str = "",
) -> list[Mark]:
    y = np.clip(ticks.log10(np.asarray(errors, float)), port.bounds[2] - 50, port.bounds[3] + 50)
    return [Line(x, y, colour, width, dash), *([Dots(x, y, colour, shape, 0.6)] if shape else [])]


class SweepView(View):
    """A view against degree or against λ."""

    def against(self, frame: Frame) -> str:
        raise NotImplementedError

    def choices(self, frame: Frame) -> tuple[ModelSettings, ...]:
        name = self.against(frame)
        return varying(
            replace(frame.scene.model, degree=0)
            if name == "degree"
            else replace(frame.scene.model, ridge=0.0),
            name,
        )

    def scores(self, frame: Frame) -> Answer[tuple[Score, ...]]:
        return self.ask(
            self.against(frame), sweep, frame.data, self.choices(frame), frame.scene.test.revealed
        )

    def place(self, frame: Frame, settings: Sequence[ModelSettings]) -> Array:
        values = np.array([getattr(model, self.against(frame)) for model in settings], float)
        return values if self.against(frame) == "degree" else np.maximum(ticks.log10(values), _ZERO)

    def swept_axes(
        self, frame: Frame, label: str, heights: tuple[float, float], scale: ticks.Scale, settled: bool
    ) -> Axes:
        """The key changes as the first values come, and again when all are in."""
        by_degree = self.against(frame) == "degree"
        ends = (-0.6, MAX_DEGREE + 0.6) if by_degree else (_ZERO - 0.5, float(np.log10(RIDGES[-1])) + 0.5)
        key = frame.subject, frame.scene.model.kind, by_degree
        name, across = (tr("degree"), ticks.whole) if by_degree else (tr("ridge λ"), _ridge_ticks)
        return Axes(name, label, lambda: (*ends, *heights), key, across, scale, hold=not settled)

    def current(self, frame: Frame) -> Mark:
        return Rule("iterate", x=float(self.place(frame, [frame.scene.model])[0]), width=MEDIUM)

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
