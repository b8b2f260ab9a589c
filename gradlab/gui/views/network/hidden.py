"""The points in the space of the last hidden layer, with the output's straight boundary."""

import numpy as np

from gradlab.core.analyses.decisions import logit
from gradlab.core.analyses.hidden_space import Seen, last_layer_sees, widest_spread
from gradlab.core.analyses.surface import grid
from gradlab.core.arrays import Array
from gradlab.core.fit import NetworkFit
from gradlab.core.losses.links import softmax
from gradlab.gui.plotting.areas import class_field
from gradlab.gui.plotting.contours import boundaries
from gradlab.gui.plotting.figure import Axes, Figure, Key, span
from gradlab.gui.plotting.labels import Label
from gradlab.gui.plotting.lines import Line
from gradlab.gui.plotting.marks import THICK, Mark, xy
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.views.network.on_the_data import network_fit
from gradlab.gui.views.shared.picking import PickingView
from gradlab.gui.views.shared.point_marks import class_dots, dot_size, selection_ring
from gradlab.text.language import tr
from gradlab.text.numerals import count

_GRID = 40
# The frame grows and shrinks by this factor at a time, so that the points are seen to move within it.
_ZOOM = 1.5
# A pile holds at least this share of the points.
_LEAST_PILE = 0.1


def _first_fit(frame: Frame) -> NetworkFit:
    first = frame.problem.fit_at(frame.run.weights_at(0))
    assert isinstance(first, NetworkFit)
    return first


class HiddenView(PickingView):
    def _way(self, frame: Frame) -> Array:
        key = frame.scene.start, frame.problem
        return self.remember("across", key, lambda: widest_spread(_first_fit(frame)))

    def _seen(self, frame: Frame) -> Seen:
        way = self._way(frame)
        return self.remember("seen", frame.iterate, lambda: last_layer_sees(network_fit(frame), way))

    def _piles(self, frame: Frame) -> list[Mark]:
        """Return the size of each class's pile in each quadrant, since the points hide one another."""
        places, marks = self._seen(frame).places, list[Mark]()
        groups = np.column_stack([frame.problem.y, np.where(places > 0, 1, -1)]).astype(int)
        for group, size in zip(*np.unique(groups, axis=0, return_counts=True), strict=True):
            if size >= _LEAST_PILE * len(places):
                k, right, up = group
                x, y = np.median(places[(groups == group).all(1)], axis=0)
                text = tr("class {name}: {count} points").format(
                    name=frame.data.classes[k], count=count(size)
                )
                marks.append(Label(x, y, text, side=(-right, -up), bold=True, gap=1))
        return marks

    def axes(self, frame: Frame) -> Axes:
        model, units = frame.scene.model, frame.scene.model.hidden[-1]
        reach = np.abs(self._seen(frame).places).max(0).clip(0.01)
        x, y = _ZOOM ** np.ceil(np.log(reach) / np.log(_ZOOM))
        if units > 2:
            labels, bounds = (
                (tr("mix 1 of the units"), tr("mix 2")),
                (*span([-x, x]), *span([-y, y])),
            )
        else:
            low = -1.0 if model.activation == "tanh" else 0.0
            x, y = (x, y) if model.activation == "relu" else (1.0, 1.0)
            labels = "h₁", "h₂" if units == 2 else ""
            bounds = *span([low, x]), *span([low, y] if units == 2 else [-1, 1])
        return Axes(*labels, lambda: bounds, (frame.subject, bounds), grid=False)

    def places(self, frame: Frame, port: Viewport) -> tuple[Array, Array]:
        return xy(self._seen(frame).places)

    def draw(self, frame: Frame, port: Viewport) -> Figure:
        seen, link, figure = self._seen(frame), frame.problem.link, Figure(choice=frame.layers)
        (x, y), units = xy(seen.places), frame.scene.model.hidden[-1]
        if seen.exact:
            across, up = grid(port.bounds, _GRID)
            z = (
                seen.biases[:, None, None]
                + seen.slopes[:, 0, None, None] * across
                + seen.slopes[:, 1, None, None] * up
            )
            scores = link.class_scores(z.reshape(len(z), -1))
            shares = softmax(scores).reshape(-1, _GRID, _GRID)
            if len(scores) == 2:
                scores = scores - [[0], [np.clip(logit(frame.scene.threshold), -1e6, 1e6)]]
            figure.add(
                "probabilities", [class_field(frame.theme, frame.problem.classes, shares, port.bounds)]
            )
            line = Line(*boundaries(across, up, scores.reshape(-1, _GRID, _GRID)), "iterate", width=THICK)
            figure.add("iterate", [line, Key(tr("the output's boundary"), "iterate", width=THICK)])
        figure.add("piles", lambda: self._piles(frame), usual=False)
        figure.add("points", class_dots(x, y, frame.problem.y, dot_size(len(x))))
        if frame.point is not None:
            figure.marks.append(selection_ring(x[frame.point], y[frame.point]))
        if units > 2:
            figure.note = tr("Each axis is a weighted sum of the {count} units.").format(count=units) + " "
            figure.note += (
                tr("The boundary is exact.")
                if seen.exact
                else tr("Two axes cannot show every boundary exactly.")
            )
        return figure
