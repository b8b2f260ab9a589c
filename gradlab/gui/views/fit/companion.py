"""The points and the model in use, and little else, for a small card beside the others."""

from dataclasses import replace

from PySide6.QtCore import Qt

from gradlab.gui.plotting.dots import Dots
from gradlab.gui.plotting.figure import Axes, Figure
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.views.fit.data_and_fit import FitView
from gradlab.gui.widgets.view import Drag, Pointer
from gradlab.study.scene.layers import ALL, LAYERS, Layers

# These are drawn too, but only where the scene asks for them by name.
_ON_REQUEST = (
    "held-out",
    "exact",
    "pins",
    "frozen",
    "truth",
    "residuals",
    "mistakes",
    "batch",
    "model-names",
    "unit-lines",
)
_DOT_SCALE = 0.7


def _plain(frame: Frame) -> Frame:
    """Return the frame with the companion's own layers. A question still conceals the model."""
    if not frame.solved:
        return replace(frame, own_layers=Layers((ALL,), ("points",)))
    wanted = ("points", "probabilities", "iterate" if frame.fit is frame.iterate else "exact")
    asked = tuple(layer for layer in _ON_REQUEST if frame.layers.draws(layer, usual=False))
    # The descent is not hidden, so that it appears whenever another card follows it.
    hidden = tuple(layer for layer in LAYERS if layer != "iterate")
    return replace(frame, own_layers=Layers(hidden, (*wanted, *asked)))


class CompanionView(FitView):
    """It is only looked at. It goes by the name of the full card, whose frame in a lesson it shares."""

    name = "fit"
    movable = False
    takes_points = False

    def axes(self, frame: Frame) -> Axes:
        return replace(super().axes(_plain(frame)), grid=False)

    def draw(self, frame: Frame, port: Viewport) -> Figure:
        full = super().draw(_plain(frame), port)
        marks = [
            replace(mark, size=_DOT_SCALE * mark.size) if isinstance(mark, Dots) else mark
            for mark in full.marks
        ]
        curves = [key for key in full.legend if not key.shape]
        # The note stays, because it says when the picture is only a slice through more features.
        return replace(full, marks=marks, legend=curves, caption="", hint="", headline=None, buttons=())

    def press(self, frame: Frame, pointer: Pointer) -> Drag:
        return Drag()

    def cursor(self, frame: Frame, pointer: Pointer) -> Qt.CursorShape:
        return Qt.CursorShape.ArrowCursor
