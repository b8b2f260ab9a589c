"""A view in which each training point has a place, and a click selects it."""

from PySide6.QtCore import Qt

from gradlab.core.arrays import Array
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.widgets.view import Drag, Pointer, View


class PickingView(View):
    def places(self, frame: Frame, port: Viewport) -> tuple[Array, Array]:
        raise NotImplementedError

    def under(self, frame: Frame, pointer: Pointer) -> int | None:
        return pointer.nearest(*self.places(frame, pointer.port), frame.theme.em)

    def cursor(self, frame: Frame, pointer: Pointer) -> Qt.CursorShape | None:
        return None if self.under(frame, pointer) is None else Qt.CursorShape.PointingHandCursor

    def press(self, frame: Frame, pointer: Pointer) -> Drag | None:
        def move(pointer: Pointer) -> None:
            if (point := self.under(frame, pointer)) is not None:
                self.session.select(int(frame.data.training[point]))

        move(pointer)
        return Drag(move)
