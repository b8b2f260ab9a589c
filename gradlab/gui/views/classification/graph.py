"""The computation graph: values go forward along the top, and derivatives multiply backward underneath."""

import itertools

import numpy as np
from PySide6.QtCore import Qt

from gradlab.gui.plotting.boxes import Box, Typesetter
from gradlab.gui.plotting.figure import Figure, Option
from gradlab.gui.plotting.sheet import Sheet
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.views.classification.chain import Chain, batch_chain, point_chain
from gradlab.gui.views.classification.graph_drawing import (
    BACK,
    FORWARD,
    LOCAL,
    GraphDrawing,
    Progress,
    Version,
)
from gradlab.gui.views.shared.blackboard import as_rows, as_tuple
from gradlab.gui.widgets.view import Drag, Menu, Pointer, View, options_for
from gradlab.text.language import tr
from gradlab.text.numerals import count

_VERSIONS = (
    Version(weights=4, digits=4, tall=True, wordy=True, lines=3),
    Version(weights=4, digits=4, wordy=True, lines=3),
    Version(weights=4, digits=3, lines=1),
    Version(weights=4, digits=3),
    Version(weights=2, digits=3),
    Version(weights=1, digits=3, tall=True),
    Version(weights=1, digits=2, tall=True),
    Version(weights=0, digits=4, lines=3),
    Version(weights=0, digits=3, lines=3),
)


def _chain(frame: Frame, *, most: int, digits: int) -> Chain:
    describe = batch_chain if frame.scene.display.batch_graph else point_chain
    return describe(frame, most, digits)


def _caption(frame: Frame) -> str:
    if frame.scene.display.batch_graph:
        subject = tr("all points")
    else:
        subject = tr("point {number}").format(number=count(frame.data.training[frame.example] + 1))
    return f"{subject}, {frame.fit_name}" if frame.layers.draws("playback") else subject


def _note(frame: Frame, check: str) -> str:
    problem = frame.problem
    notes = [check] if check else []
    if problem.outputs > 1:
        own = frame.data.classes[int(problem.y[frame.example])]
        scores = as_tuple(frame.fit.scores[:, frame.example], 4)
        notes.append(tr("For class “{name}”, of the scores {scores}.").format(name=own, scores=scores))
    if problem.settings.scaling != "raw":
        notes.append(tr("X and w are scaled."))
    return " ".join(notes)


class GraphView(View):
    """With a row of weights for each class, it follows the point's own class."""

    def draw(self, frame: Frame, port: Viewport) -> Figure:
        figure = Figure(choice=frame.layers, caption=_caption(frame))
        links = frame.scene.display.links
        progress = Progress(
            links,
            hidden=not figure.draws("product"),
            neuron=figure.draws("neuron", usual=False) and not links,
        )
        checked = links == 3 and not progress.hidden and figure.draws("notes")
        check = _chain(frame, most=2, digits=6).check if checked else ""
        fullest, *briefer = _VERSIONS
        whole = self._sheet(frame, progress, fullest, check=check)
        abridged = (self._sheet(frame, progress, version) for version in briefer)
        sheet = Sheet.fitting(port, itertools.chain([whole], abridged))
        figure.marks.append(sheet)
        # Only the fullest version has room for the check, which otherwise goes in the note.
        figure.note = _note(frame, check="" if sheet.box is whole else check)
        return figure

    def _sheet(self, frame: Frame, progress: Progress, version: Version, check: str = "") -> Box:
        """Returns the graph with the products under it, or the products alone if there is no room."""
        setter = Typesetter(frame.theme)
        chain = _chain(frame, most=max(version.weights, 1), digits=version.digits)
        lines = self._ladder(setter, chain, progress, version)
        if not version.weights:
            values = [setter.text(f"{node.name} = {node.value}", FORWARD, bold=True) for node in chain.nodes]
            return setter.column(setter.row(*values, gap=1.2), *lines, gap=0.25, align=0)
        checks = [setter.text(check, "exact", bold=True)] if check else []
        roomy = version.wordy and version.tall
        if roomy and frame.scene.display.batch_graph and (jacobian := self._jacobian(frame, setter)):
            lines = [lines[-1], *checks, jacobian]
        else:
            lines += checks
        parts = [GraphDrawing(frame.theme, chain, progress, version).box]
        if lines:
            parts.append(setter.column(*lines, gap=0.25, align=0))
        return setter.column(*parts, gap=0.6)

    def _jacobian(self, frame: Frame, setter: Typesetter) -> Box | None:
        """The matrix on the newest link, if it is small enough to write out."""
        problem, links = frame.problem, frame.scene.display.links
        if links < 2 or problem.outputs > 1 or max(problem.n, problem.shape[1]) > 6:
            return None
        values = problem.features.X.T if links == 3 else np.diag(problem.link.slope(frame.fit.scores)[0])
        ones = [0] if links == 3 and frame.layers.draws("notes") else []
        matrix = setter.matrix(as_rows(values, (6, 6), 2), LOCAL, least=2.0, shaded=ones)
        return setter.row(setter.text("Xᵀ  =" if links == 3 else "∂ŷ/∂z  =", LOCAL, bold=True), matrix)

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

    def _ladder(self, setter: Typesetter, chain: Chain, progress: Progress, version: Version) -> list[Box]:
        """Returns as many of the latest products as the version has lines for. The newest is the largest."""
        lines = []
        for link, (name, working, result) in enumerate(chain.products[: progress.links], 1):
            newest = link == progress.links
            size = 1.35 if newest and version.wordy else 1.0
            colour = BACK if newest else "muted"
            parts = [setter.text(f"{text}  =", colour, size=size) for text in (name, working) if text]
            parts.append(
                setter.text("?" if newest and progress.hidden else result, colour, size=size, bold=True)
            )
            if newest and link == 2 and chain.short_cut and version.wordy and not progress.hidden:
                parts.append(setter.text(f"=  {chain.short_cut}", colour, size=size))
            lines.append(setter.row(*parts))
        return lines[-version.lines :] if version.lines else []
