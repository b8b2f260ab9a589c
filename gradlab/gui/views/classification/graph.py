"""The computation graph: values go forward along the top, and derivatives multiply backward underneath."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import Qt

from gradlab.gui.plotting.boxes import Box, Typesetter
from gradlab.gui.plotting.diagram import Diagram
from gradlab.gui.plotting.figure import Figure, Option
from gradlab.gui.plotting.sheet import Sheet
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.style.theme import Theme
from gradlab.gui.views.classification.chain import Chain, batch_chain, point_chain
from gradlab.gui.views.shared.blackboard import as_rows, as_tuple
from gradlab.gui.widgets.view import Drag, Menu, Pointer, View, options_for
from gradlab.text.language import tr
from gradlab.text.numerals import count

_FORWARD, _LOCAL, _BACK = "data", "normal", "iterate"
# In ems: the height of a node, and how far below it its derivative is.
_NODE, _DROP = 2.9, 3.6


@dataclass(frozen=True)
class _Version:
    """`wordy` writes the formulas out, and `lines` is how much of the product goes under the graph.

    With no `weights` there is room for the product alone.
    """

    weights: int
    digits: int
    tall: bool = False
    wordy: bool = False
    lines: int = 0


_VERSIONS = (
    _Version(4, 4, tall=True, wordy=True, lines=3),
    _Version(4, 4, wordy=True, lines=3),
    _Version(4, 3, lines=1),
    _Version(4, 3),
    _Version(2, 3),
    _Version(1, 3, tall=True),
    _Version(1, 2, tall=True),
    _Version(0, 4, lines=3),
    _Version(0, 3, lines=3),
)


class GraphView(View):
    """With a row of weights for each class, it follows the point's own class."""

    def draw(self, frame: Frame, port: Viewport) -> Figure:
        figure, links, problem = Figure(choice=frame.layers), frame.scene.display.links, frame.problem
        describe = batch_chain if frame.scene.display.batch_graph else point_chain
        hidden, neuron = not figure.draws("product"), figure.draws("neuron", usual=False) and not links

        check = describe(frame, 2, 6).check if links == 3 and not hidden and figure.draws("notes") else ""
        setter, tried = Typesetter(frame.theme), []

        def sheet(version: _Version) -> Box:
            tried.append(version)
            chain = describe(frame, max(version.weights, 1), version.digits)
            ladder = (
                self._ladder(setter, chain, links, hidden, 1.35 if version.wordy else 1.0)[-version.lines :]
                if version.lines
                else []
            )
            if not version.weights:
                values = (
                    setter.text(f"{node.name} = {node.value}", _FORWARD, bold=True) for node in chain.nodes
                )
                return setter.column(setter.row(*values, gap=1.2), *ladder, gap=0.25, align=0)
            ladder += (
                [setter.text(check, "exact", bold=True)] if check and version.wordy and version.tall else []
            )
            if (
                version.wordy
                and version.tall
                and describe is batch_chain
                and (jacobian := self._jacobian(frame, setter))
            ):
                ladder = [*ladder[len(ladder) - 1 - bool(check) :], jacobian]
            graph = _Drawing(frame.theme, chain, links, hidden, version, neuron).box
            return setter.column(
                graph, *([setter.column(*ladder, gap=0.25, align=0)] if ladder else []), gap=0.6
            )

        figure.marks.append(Sheet.fitting(port, map(sheet, _VERSIONS)))
        row = count(frame.data.training[frame.example] + 1)
        subject = (
            tr("all points") if frame.scene.display.batch_graph else tr("point {number}").format(number=row)
        )
        figure.caption = f"{subject}, {frame.fit_name}" if frame.layers.draws("playback") else subject
        notes = [check] if check and tried[-1] != _VERSIONS[0] else []
        if problem.outputs > 1:
            own = frame.data.classes[int(problem.y[frame.example])]
            scores = as_tuple(frame.fit.scores[:, frame.example], 4)
            notes.append(tr("For class “{name}”, of the scores {scores}.").format(name=own, scores=scores))
        figure.note = " ".join(
            [*notes, tr("X and w are scaled.")] if problem.settings.scaling != "raw" else notes
        )
        return figure

    def _jacobian(self, frame: Frame, setter: Typesetter) -> Box | None:
        """The matrix on the newest link, if it is small enough to write out."""
        problem, links = frame.problem, frame.scene.display.links
        if links < 2 or problem.outputs > 1 or max(problem.n, problem.shape[1]) > 6:
            return None
        values = problem.features.X.T if links == 3 else np.diag(problem.link.slope(frame.fit.scores)[0])
        ones = [0] if links == 3 and frame.layers.draws("notes") else []
        matrix = setter.matrix(as_rows(values, (6, 6), 2), _LOCAL, 2.0, shaded=ones)
        return setter.row(setter.text("Xᵀ  =" if links == 3 else "∂ŷ/∂z  =", _LOCAL, bold=True), matrix)

    def menu(self, frame: Frame) -> Menu:
        titles = tr("Forward only"), tr("Back to ŷ"), tr("Back to z"), tr("Back to the weights")
        links = frame.scene.display.links
        return [
            options_for(frame, "display.batch_graph"),
            [Option(title, {"display.links": k}, k == links) for k, title in enumerate(titles)],
        ]

    def cursor(self, frame: Frame, pointer: Pointer) -> Qt.CursorShape:
        return Qt.CursorShape.PointingHandCursor

    def press(self, frame: Frame, pointer: Pointer) -> Drag:
        """Each click follows one more link back."""
        self.session.edit({"display.links": (frame.scene.display.links + 1) % 4})
        return Drag()

    def _ladder(
        self, setter: Typesetter, chain: Chain, links: int, hidden: bool, largest: float
    ) -> list[Box]:
        """The products so far, the newest largest."""
        lines = []
        for place, (name, working, result) in enumerate(chain.products[:links], 1):
            newest = place == links
            size, colour = (largest, _BACK) if newest else (1.0, "muted")
            parts = [
                setter.text(f"{name}  =", colour, size),
                *([setter.text(f"{working}  =", colour, size)] if working else []),
            ]
            parts.append(setter.text("?" if newest and hidden else result, colour, size, True))
            if place == links == 2 and chain.short_cut and largest > 1 and not hidden:
                parts.append(setter.text(f"=  {chain.short_cut}", colour, size))
            lines.append(setter.row(*parts))
        return lines


class _Drawing:
    """One version of the graph. A `tall` one has each weight's derivative under it, and not beside it."""

    def __init__(
        self, theme: Theme, chain: Chain, links: int, hidden: bool, version: _Version, neuron: bool
    ) -> None:
        self._setter, self._diagram = Typesetter(theme), Diagram(theme)
        self._chain, self._links, self._hidden, self._version = chain, links, hidden, version
        self._nodes(self._weights(), neuron)
        self.box = self._diagram.box()

    def _width(self, boxes: Iterable[Box], least: float) -> float:
        return max(least, *(box.width / self._setter.theme.em + 0.6 for box in boxes))

    def _pair(self, name: str, value: str, colour: str) -> Box:
        return self._setter.column(
            self._setter.text(name), self._setter.text(value, colour, bold=True), gap=0.05
        )

    def _weights(self) -> float:
        """Returns where their edges meet."""
        setter, diagram, rows, tall = self._setter, self._diagram, self._chain.weights, self._version.tall
        back = self._links == 3
        values = [setter.row(setter.text(w.name), setter.text(w.value, _FORWARD, bold=True)) for w in rows]
        slopes = [setter.text("?" if self._hidden else w.derivative, _BACK, bold=True) for w in rows]
        inputs = [
            setter.text(
                w.factor + f" ({w.input.split()[0]})" * (tall and self._version.wordy and "=" in w.input),
                _LOCAL,
                bold=True,
            )
            if back
            else setter.text(w.input)
            for w in rows
        ]
        wide, slope_wide = self._width([*values, *slopes], 4.6), self._width(slopes, 3.6)
        right = wide if tall else wide + 0.25 + slope_wide
        meeting = right + self._width(inputs, 3.0) + (2.2 if tall else 1.2)
        heights = (4.3 if tall else 1.9) * (np.arange(len(rows)) - (len(rows) - 1) / 2) + (
            0.9 if tall else 1.6
        )
        if self._chain.skips and not tall:
            heights[-1] += 1.0
            diagram.place(setter.text("⋮", "muted"), wide / 2, heights[-1] - 1.45)
        for value, slope, factor, y in zip(values, slopes, inputs, heights, strict=True):
            diagram.node(value, wide / 2, y, (wide, 1.6), _FORWARD)
            x, below, size = (wide / 2, y + 1.75, wide) if tall else (right - slope_wide / 2, y, slope_wide)
            diagram.node(slope if back else None, x, below, (size, 1.6), _BACK)
            near, far = (
                ((right, below), (meeting, _DROP + 0.12 * (below - _DROP)))
                if back
                else ((wide, y), (meeting, 0.12 * y))
            )
            if back and tall:
                diagram.arrow((wide, y), (meeting, 0.12 * y), "track")
            diagram.arrow(*((far, near, _BACK) if back else (near, far, _FORWARD)))
            share = (1.0 + factor.width / setter.theme.em / 2) / (meeting - near[0]) if back else 0.42
            diagram.place(
                setter.backed(factor),
                near[0] + share * (far[0] - near[0]),
                near[1] + share * (far[1] - near[1]),
            )
        if back:
            x, y = (wide / 2, heights[-1] + 3.3) if tall else (right - slope_wide / 2, heights[0] - 1.45)
            diagram.place(setter.text(f"∂{self._chain.loss}/∂w", _BACK), x, y)
        return meeting

    def _nodes(self, x: float, neuron: bool) -> None:
        chain, diagram, links, wordy = self._chain, self._diagram, self._links, self._version.wordy
        left = x
        for back, node in zip((2, 1, 0), chain.nodes, strict=True):
            value = self._pair(node.formula if wordy else node.name, node.value, _FORWARD)
            slope = self._pair(
                f"∂{chain.loss}/∂{node.name}",
                "?" if self._hidden and back == links else node.derivative,
                _BACK,
            )
            size = self._width([value, slope], 3.9), _NODE
            middle, x = x + size[0] / 2, x + size[0]
            diagram.node(value, middle, 0, size, _FORWARD)
            diagram.node(slope if links and back <= links else None, middle, _DROP, size, _BACK)
            if neuron and back == 1:
                diagram.outline((left + x) / 2, 0, (x - left + 0.9, _NODE + 1.2), _LOCAL)
                diagram.place(self._setter.text(tr("one neuron"), _LOCAL, bold=True), (left + x) / 2, 3.0)
            if back:
                local = self._pair(node.local_name, node.local, _LOCAL)
                gap = self._width([local], 3.4)
                diagram.arrow((x, 0), (x + gap, 0), _FORWARD)
                if back <= links:
                    diagram.arrow((x + gap, _DROP), (x, _DROP), _BACK)
                    diagram.place(local, x + gap / 2, _DROP - 1.6)
                x += gap
        label, lift = self._setter.text(chain.label), 4.0 if self._version.tall else 3.1
        diagram.node(label, middle, -lift, (self._width([label], 3.2), 1.6), "muted")
        diagram.arrow((middle, 0.8 - lift), (middle, -_NODE / 2), _FORWARD)
