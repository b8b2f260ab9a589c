"""Recall against false alarms, as the threshold falls from 1 to 0."""

import numpy as np
from PySide6.QtCore import Qt

from gradlab.core.analyses.decisions import Roc, logit, margins, roc
from gradlab.core.losses.links import sigmoid
from gradlab.gui.plotting import ticks
from gradlab.gui.plotting.dots import Dots
from gradlab.gui.plotting.figure import Axes, Figure, Headline, Notice
from gradlab.gui.plotting.labels import Label, along
from gradlab.gui.plotting.lines import Line
from gradlab.gui.plotting.marks import THIN, Mark
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.views.shared.chosen_set import chosen_set, set_name, sets_menu
from gradlab.gui.widgets.view import Drag, Menu, Pointer, View
from gradlab.study.wording import auc_note
from gradlab.text.language import tr
from gradlab.text.numerals import number


def _usual_threshold(curve: Roc) -> list[Mark]:
    """Return a mark at the threshold 0.5, to compare another one with."""
    k = np.count_nonzero(curve.margins > 0)
    place = curve.false_alarms[k], curve.recall[k]
    text = tr("threshold {value}").format(value=number(0.5))
    return [
        Dots(*place, "ghost0", size=1.1, style="hollow"),
        Label(*place, text, "ghost0", side=(1, 1), bold=True, gap=0.6),
    ]


class RocView(View):
    def _curve(self, frame: Frame) -> Roc | None:
        role, z, actual = chosen_set(self, frame)
        return self.remember("curve", (frame.fit, role), lambda: roc(margins(frame.fit.link, z), actual == 1))

    def notice(self, frame: Frame) -> Notice | None:
        lacking = Notice(tr("The curve needs points of both classes, with finite scores."))
        return super().notice(frame) or (None if self._curve(frame) else lacking)

    def axes(self, frame: Frame) -> Axes:
        shares = ticks.within(0, 1)
        return Axes(
            tr("false alarms, as a share"),
            tr("recall"),
            lambda: (-0.04, 1.04, -0.05, 1.07),
            None,
            x_scale=shares,
            y_scale=shares,
        )

    def draw(self, frame: Frame, port: Viewport) -> Figure:
        curve, level = self._curve(frame), frame.scene.threshold
        assert curve
        k = np.count_nonzero(curve.margins > logit(level))
        here, text = (
            (curve.false_alarms[k], curve.recall[k]),
            tr("threshold {value}").format(value=number(level)),
        )
        marks: list[Mark] = [
            Line([0, 1], [0, 1], "truth", width=THIN, dash="dash"),
            along([0, 1], [0, 1], port, tr("guessing"), "truth", at=0.4, optional=True),
            Line(curve.false_alarms, curve.recall, "data"),
            Dots(*here, "iterate", size=1.1),
            Label(*here, text, "iterate", side=(1, -1), bold=True, gap=0.6),
        ]
        figure = Figure(marks, choice=frame.layers, caption=set_name(chosen_set(self, frame)[0]))
        if level != 0.5:
            figure.add("threshold", _usual_threshold(curve), usual=False)
        figure.headline = Headline(f"AUC = {number(curve.area, 3)}", "data")
        figure.note = auc_note()
        return figure

    def menu(self, frame: Frame) -> Menu:
        return sets_menu(frame)

    def cursor(self, frame: Frame, pointer: Pointer) -> Qt.CursorShape:
        return Qt.CursorShape.PointingHandCursor

    def press(self, frame: Frame, pointer: Pointer) -> Drag:
        curve = self._curve(frame)
        assert curve
        ends = np.concatenate([[1], sigmoid(curve.margins), [0]])

        def move(pointer: Pointer) -> None:
            """To the roundest threshold that gives the nearest corner of the curve."""
            k = int(pointer.distances(curve.false_alarms, curve.recall).argmin())
            middle = float(ends[k : k + 2].mean())
            rounded = (round(middle, digits) for digits in range(1, 8))
            self.session.edit({"threshold": next((t for t in rounded if ends[k + 1] < t < ends[k]), middle)})

        move(pointer)
        return Drag(move)
