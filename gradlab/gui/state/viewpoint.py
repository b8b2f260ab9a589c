"""What the user sees of a scene that is no part of the scene."""

from dataclasses import dataclass
from typing import Any

from gradlab.gui.state.pen import Ink
from gradlab.gui.state.situation import Situation
from gradlab.study.history import Ghost, Showing


@dataclass(frozen=True, kw_only=True)
class Viewpoint:
    """A copy, from which another session can draw the same picture. The situation holds what is concealed."""

    situation: Situation
    selected: int | None
    parked: bool
    poses: dict[str, Any]
    ink: Ink
    showing: Showing
    ghost: Ghost | None
