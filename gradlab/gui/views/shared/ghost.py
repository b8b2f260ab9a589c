"""How every card draws what a lesson's click has just changed."""

from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike

from gradlab.core import limits
from gradlab.gui.plotting.labels import along
from gradlab.gui.plotting.marks import Mark
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.views.shared.blackboard import as_tuple
from gradlab.study.ghost import ghost_name
from gradlab.study.wording import weight_symbol

# A ghost is paler than what it is compared with.
STRENGTH = 0.6


def _same_quantities(before: Frame, frame: Frame) -> bool:
    """A named data set loses its name when its rule draws another number of points, but keeps its axes."""
    old, new = before.data.rule, frame.data.rule
    resized = bool(old and new and old != new and replace(old, size=new.size) == new)
    return resized or before.subject == frame.subject


def before_on(card: str, frame: Frame) -> Frame | None:
    """Return the frame before the click, if this card showed it and it is about the same quantities."""
    before = frame.before
    if not before or not _same_quantities(before, frame):
        return None
    display = before.scene.display
    if frame.own_layers:
        # This is the companion, which drew the old model whatever the scene's layers were.
        was_seen = (display.has_companion or card in display.cards) and not before.concealed
        return replace(before, own_layers=frame.own_layers) if was_seen else None
    return before if card in display.cards else None


def name_of_the_model(before: Frame, frame: Frame) -> str:
    """Return the name of the old fit. One that had taken no step is known by its weights, if they are few."""
    weights = before.iterate.raw
    plain = not before.own_step and weights.size <= 3 and before.scene.model.scaling == "raw"
    symbol = weight_symbol(before.problem, 0) if weights.size == 1 else "w"
    start = f"{symbol} = {as_tuple(weights)}" if plain else ""
    return ghost_name(before.result, frame.result, of_a_descent=before.fit is before.iterate, start=start)


def ghost_colour(frame: Frame) -> str:
    """Return the first colour of the ghosts that no frozen fit has taken, or among pins the fit's own."""
    if not all(set_up.frozen for set_up in frame.scene.kept):
        return frame.fit_colour
    return f"ghost{min(len(frame.scene.frozen), limits.MAX_FROZEN - 1)}"


def ghost_label(frame: Frame, x: ArrayLike, y: ArrayLike, port: Viewport, name: str, at: float) -> list[Mark]:
    """Return the name of a ghost's line, if any of that line is in view."""
    label = along(x, y, port, name, ghost_colour(frame), at)
    return [label] if np.size(label.x) else []
