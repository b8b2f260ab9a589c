"""The first two inputs against each other, as the model gets them, with their correlation."""

import numpy as np

from gradlab.core.arrays import Indices
from gradlab.gui.plotting.dots import Dots
from gradlab.gui.plotting.figure import Axes, Figure, Key, Notice, span
from gradlab.gui.plotting.labels import Label
from gradlab.gui.plotting.lines import Line
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.views.shared.point_marks import dot_size
from gradlab.gui.widgets.view import View
from gradlab.text.language import tr
from gradlab.text.numerals import number

# More dots would only slow the drawing down. The trend and the correlation use every point.
_MOST_DOTS = 2000


def _pair(frame: Frame) -> Indices:
    """Returns the first two columns of X that are not constant, or as many as there are."""
    return np.flatnonzero(np.ptp(frame.problem.features.X, axis=0))[:2]


def _name(frame: Frame, place: int, column: int) -> str:
    scaling, term = frame.problem.settings.scaling, frame.problem.features.terms[column]
    if scaling == "whiten":
        return tr("new input {number}").format(number=place)
    return term if scaling == "raw" else tr("{input}, scaled").format(input=term)


class InputsView(View):
    def notice(self, frame: Frame) -> Notice | None:
        if notice := super().notice(frame):
            return notice
        if len(_pair(frame)) < 2:
            return Notice(tr("This needs a model with two inputs that vary."))
        return None

    def axes(self, frame: Frame) -> Axes:
        pair, scaling = _pair(frame), frame.problem.settings.scaling
        first, second = frame.problem.features.X[:, pair].T
        return Axes(
            _name(frame, 1, pair[0]),
            _name(frame, 2, pair[1]),
            lambda: (*span(first, 0.1), *span(second, 0.1)),
            (frame.subject, scaling),
            equal=scaling != "raw",
        )

    @np.errstate(all="ignore")
    def draw(self, frame: Frame, port: Viewport) -> Figure:
        first, second = frame.problem.features.X[:, _pair(frame)].T
        correlation = np.corrcoef(first, second)[0, 1]
        ends = np.array(port.bounds[:2])
        trend = second.mean() + correlation * second.std() / first.std() * (ends - first.mean())
        # Adding zero turns a rounded −0 into 0.
        title = tr("correlation {value}").format(value=number(round(correlation, 2) + 0.0, 2))
        label = Label(*port.at(0.5, 0.95), title, "normal", side=(0, 0), size=1.1, bold=True)
        figure = Figure([label], choice=frame.layers)
        drawn = slice(None, None, 1 + len(first) // _MOST_DOTS)
        dots = Dots(first[drawn], second[drawn], "data", size=dot_size(len(first)))
        figure.add("points", [dots, Line(ends, trend, "normal"), Key(tr("trend line"), "normal")])
        return figure
