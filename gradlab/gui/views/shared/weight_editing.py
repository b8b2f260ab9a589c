"""Dragging or typing one weight, which starts the descent afresh from the weights on screen."""

import math

import numpy as np
from PySide6.QtCore import QRectF

from gradlab.core.arrays import Array
from gradlab.gui.state.frame import Frame
from gradlab.gui.state.view_session import ViewSession
from gradlab.gui.widgets.view import Drag, Entry, Pointer
from gradlab.study.wording import weight_name
from gradlab.text.language import tr

# A drag of this many ems changes a weight by its usual size.
_EMS_PER_SIZE = 8
# A click may tremble by this many pixels.
_TREMBLE = 3
_LARGEST = 1e300


def how_to_edit() -> str:
    return tr("Drag up or down, or click to type")


def editing_weight(
    session: ViewSession,
    frame: Frame,
    shown: Array,
    index: int,
    grabbed: Pointer,
    *,
    usual_size: float,
    cell: QRectF | None = None,
) -> Drag:
    """Returns a drag that raises or lowers `shown.flat[index]`. A mere click opens a field to type it in.

    `shown` holds the weights on screen, in the data's units.
    """
    weights = np.nan_to_num(shown).clip(-_LARGEST, _LARGEST).reshape(frame.problem.shape)
    before = float(weights.flat[index])
    per_pixel = (max(abs(before), usual_size) or 1.0) / (_EMS_PER_SIZE * frame.theme.em)
    moved = False
    # Playback stops, so that the weights on screen stay the ones that are being edited.
    session.seek(frame.step)

    def put(value: float) -> None:
        weights.flat[index] = value
        if session.edit({"start": weights.tolist(), "solver": "descent"}):
            session.seek(0)

    def move(pointer: Pointer) -> None:
        nonlocal moved
        moved = moved or abs(pointer.py - grabbed.py) > _TREMBLE
        if moved:
            value = before + (grabbed.py - pointer.py) * per_pixel
            put(round(value, -math.floor(math.log10(per_pixel))))

    def release() -> Entry | None:
        return None if moved else Entry(weight_name(frame.problem, index), before, put, cell)

    return Drag(move, release)
