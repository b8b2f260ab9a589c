"""The points in the space of the last hidden layer, with the output's straight boundary."""

import numpy as np

from gradlab.core.analyses.decisions import logit
from gradlab.core.analyses.hidden_space import Seen, last_layer_sees
from gradlab.core.analyses.surface import Bounds, grid
from gradlab.core.arrays import Array
from gradlab.core.fit import NetworkFit
from gradlab.core.losses.links import softmax
from gradlab.gui.plotting.areas import Image, blend
from gradlab.gui.plotting.contours import boundaries
from gradlab.gui.plotting.figure import Axes, Figure, Key, span
from gradlab.gui.plotting.lines import Line
from gradlab.gui.plotting.marks import THICK, xy
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.views.network.on_the_data import network_fit
from gradlab.gui.views.shared.picking import PickingView
from gradlab.gui.views.shared.point_marks import class_dots, dot_size, selection_ring
from gradlab.text.language import tr

_GRID = 40


class HiddenView(PickingView):
    def _seen(self, frame: Frame) -> Seen:
        return self.remember("seen", frame.iterate, lambda: last_layer_sees(network_fit(frame)))

    def axes(self, frame: Frame) -> Axes:
        model = frame.scene.model
        units, (low, high) = model.hidden[-1], (0.0, 1.0) if model.activation == "sigmoid" else (-1.0, 1.0)
        labels = (
            (tr("unit 1"), tr("unit 2") * (units == 2))
            if units <= 2
            else (tr("along the output's weights"), tr("across them"))
        )

        def bounds() -> Bounds:
            if units <= 2 and model.activation != "relu":
                return *span([low, high]), *span([low, high] if units == 2 else [-1, 1])
            # The points move as it plays, so take in where they end up as well.
            last = frame.problem.fit_at(frame.run.final)
            assert isinstance(last, NetworkFit)
            x, y = xy(np.vstack([self._seen(frame).places, last_layer_sees(last).places]))
            return *span(x, 0.15), *span(
                np.append(y, -y) if units > 2 and frame.problem.outputs == 1 else y, 0.15
            )

        key = frame.subject, model.hidden, model.activation, frame.scene.start
        return Axes(*labels, bounds, key, hold=not frame.result.finished, grid=False)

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
            shares, colours = (
                softmax(scores).reshape(-1, _GRID, _GRID),
                [f"class{k}" for k in frame.problem.classes],
            )
            if len(scores) == 2:
                scores = scores - [[0], [np.clip(logit(frame.scene.threshold), -1e6, 1e6)]]
            figure.add("probabilities", [Image(blend(frame.theme, colours, 0.36 * shares**2.2), port.bounds)])
            line = Line(*boundaries(across, up, scores.reshape(-1, _GRID, _GRID)), "iterate", THICK)
            figure.add("iterate", [line, Key(tr("the last layer's boundary"), "iterate", width=THICK)])
        figure.add("points", class_dots(x, y, frame.problem.y, dot_size(len(x))))
        if frame.point is not None:
            figure.marks.append(selection_ring(x[frame.point], y[frame.point]))
        if units > 2:
            figure.note = tr("{count} units, projected on two axes.").format(count=units) + " "
            figure.note += (
                tr("The boundary is exact.") if seen.exact else tr("They cannot hold every boundary.")
            )
        return figure
