"""How every card draws what a lesson's click has just changed."""

import numpy as np
from numpy.typing import ArrayLike

from gradlab.core import limits
from gradlab.gui.plotting.labels import along
from gradlab.gui.plotting.marks import Mark
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame

# A ghost is paler than what it is compared with.
STRENGTH = 0.6


def before_on(card: str, frame: Frame) -> Frame | None:
    """Return the frame before the click, if this card showed it and it is about the same quantities."""
    before = frame.before
    return (
        before if before and card in before.scene.display.cards and before.subject == frame.subject else None
    )


def ghost_colour(frame: Frame) -> str:
    """Return the first colour of the ghosts that no frozen fit has taken."""
    return f"ghost{min(len(frame.scene.frozen), limits.MAX_FROZEN - 1)}"


def ghost_label(frame: Frame, x: ArrayLike, y: ArrayLike, port: Viewport, name: str, at: float) -> list[Mark]:
    """Return the name of a ghost's line, if any of that line is in view."""
    label = along(x, y, port, name, ghost_colour(frame), at)
    return [label] if np.size(label.x) else []
