"""The probabilities that each class gets, and the line that turns them into decisions."""

from dataclasses import replace

import numpy as np
from PySide6.QtCore import Qt

from gradlab.core.analyses.likelihood import probabilities
from gradlab.core.analyses.surface import Bounds
from gradlab.core.arrays import Array
from gradlab.gui.plotting import ticks
from gradlab.gui.plotting.annotations import Rule
from gradlab.gui.plotting.areas import Rectangles
from gradlab.gui.plotting.dots import Dots
from gradlab.gui.plotting.figure import Axes, Figure, Headline
from gradlab.gui.plotting.labels import Label
from gradlab.gui.plotting.marks import MEDIUM, THICK, Mark
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.views.shared.chosen_set import chosen_set, set_name, sets_menu
from gradlab.gui.views.shared.point_marks import class_keys
from gradlab.gui.widgets.view import Drag, Menu, Pointer, View
from gradlab.text.language import tr
from gradlab.text.numerals import count, number

_EDGES = np.linspace(0, 1, 21)
_LEAST_PIXELS = 4


def _bars(shares: Array) -> Array:
    return np.asarray(np.histogram(shares, _EDGES)[0], float)


def _histogram(heights: Array, colour: str, port: Viewport) -> list[Mark]:
    """Return the bars, and a dot on each that is too low to be seen."""
    low = (heights != 0) & (np.abs(heights) < _LEAST_PIXELS * port.per_pixel[1])
    middles = (_EDGES[:-1] + _EDGES[1:]) / 2
    return [
        Rectangles(_EDGES[:-1] + 0.003, 0, _EDGES[1:] - 0.003, heights, colour),
        Dots(middles[low], heights[low], colour, size=0.5),
    ]


def _total(negatives: Array, positives: Array, level: float, colour: str, height: float) -> list[Mark]:
    """Return the number of misses and false alarms together, written beside a threshold's line."""
    wrong = int(np.count_nonzero(positives <= level) + np.count_nonzero(negatives > level))
    text = tr("mistakes at {value}: {count}").format(value=number(level), count=count(wrong))
    return [Label(level, height, text, colour, side=(1 if level < 0.7 else -1, 0), size=1.1, bold=True)]


class ThresholdView(View):
    """The second class goes up, and the first down. The bars count points, so mistakes compare fairly."""

    def _shares(self, frame: Frame) -> list[Array]:
        _, z, actual = chosen_set(self, frame)
        shares = np.nan_to_num(probabilities(frame.fit, z)[1], nan=0.5)
        return [shares[actual == k] for k in (0, 1)]

    def axes(self, frame: Frame) -> Axes:
        def bounds() -> Bounds:
            down, up = (max(float(_bars(own).max()), 1.0) for own in self._shares(frame))
            return -0.03, 1.03, -down - 0.25 * (up + down), up + 0.45 * (up + down)

        def unsigned(low: float, high: float, most: int) -> ticks.Ticks:
            return [
                (value, text.lstrip("−")) for value, text in ticks.linear(low, high, most) if value % 1 == 0
            ]

        name = frame.data.classes[frame.problem.classes[1]][:14]
        title = tr("ŷ: probability of “{name}”").format(name=name)
        return Axes(
            title,
            tr("number of points"),
            bounds,
            (frame.subject, frame.scene.display.points),
            y_scale=unsigned,
        )

    def draw(self, frame: Frame, port: Viewport) -> Figure:
        level = frame.scene.threshold
        negatives, positives = self._shares(frame)
        first, second = frame.problem.classes
        keys = class_keys(frame.data)
        bottom, top = port.bounds[2:]
        missed = tr("missed: {count}").format(count=count(int(np.count_nonzero(positives <= level))))
        alarms = tr("false alarms: {count}").format(count=count(int(np.count_nonzero(negatives > level))))
        marks: list[Mark] = [
            # The shaded corners hold the mistakes.
            Rectangles(0, 0, level, top, "bad", strength=0.09),
            Rectangles(level, 0, 1, bottom, "bad", strength=0.09),
            Rule("muted", y=0),
            *_histogram(-_bars(negatives), f"class{first}", port),
            *_histogram(_bars(positives), f"class{second}", port),
            Rule("iterate", x=level, width=THICK),
            Label(0, top, missed, "bad", side=(1, -1), bold=True, gap=0.2),
            Label(1, bottom, alarms, "bad", side=(-1, 1), bold=True, gap=0.2),
        ]
        figure = Figure(
            marks,
            legend=[replace(keys[k], shape="s") for k in (first, second)],
            choice=frame.layers,
            hint=tr("drag the line"),
            caption=set_name(chosen_set(self, frame)[0]),
            headline=Headline(tr("threshold {value}").format(value=number(level))),
        )
        figure.add(
            "mistakes", _total(negatives, positives, level, "iterate", port.at(0, 0.88)[1]), usual=False
        )
        if level != 0.5:
            total = _total(negatives, positives, 0.5, "ghost0", port.at(0, 0.8)[1])
            figure.add("threshold", [Rule("ghost0", x=0.5, dash="dash", width=MEDIUM), *total], usual=False)
        return figure

    def menu(self, frame: Frame) -> Menu:
        return sets_menu(frame)

    def cursor(self, frame: Frame, pointer: Pointer) -> Qt.CursorShape:
        return Qt.CursorShape.SizeHorCursor

    def press(self, frame: Frame, pointer: Pointer) -> Drag:
        def move(pointer: Pointer) -> None:
            self.session.edit({"threshold": round(min(max(pointer.x, 0), 1), 2)})

        move(pointer)
        return Drag(move)
