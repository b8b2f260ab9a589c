"""The same plot on the two sides, drawn together so that they match."""

from typing import Protocol

from gradlab.gui.plotting.chrome import Margins
from gradlab.gui.plotting.figure import Axes
from gradlab.gui.state.frame import Frame
from gradlab.gui.state.session import Session
from gradlab.gui.widgets.framing import Framing
from gradlab.gui.widgets.matching import FollowingFraming, for_both


class Half(Protocol):
    """What a pair needs of each of its plots."""

    session: Session
    framing: Framing
    needed: Margins

    def axes_for(self, frame: Frame) -> Axes | None: ...

    def draw(self, frame: Frame) -> None: ...


class Pair:
    """The leader, on the present side, chooses a range with room for both. The follower takes it over."""

    def __init__(self, leader: Half, follower: Half) -> None:
        self._leader = leader
        self._follower = follower
        self._following_axes: Axes | None = None

    @property
    def margins(self) -> Margins:
        """Equal margins give equal areas, so that a unit is as long on one side as on the other."""
        first = self._leader.needed
        second = self._follower.needed
        return Margins(
            above=max(first.above, second.above),
            note=max(first.note, second.note),
            tick_width=max(first.tick_width, second.tick_width),
        )

    def axes_of(self, plot: Half, frame: Frame) -> Axes | None:
        """Return a plot's axes. The leader asks first, and that settles the follower's too."""
        if plot is self._follower:
            return self._following_axes
        kept_frame = self._follower.session.frame
        framing = self._follower.framing
        assert kept_frame and isinstance(framing, FollowingFraming)
        own = framing.leading_axes = plot.axes_for(frame)
        other = self._following_axes = self._follower.axes_for(kept_frame)
        return for_both(own, other) if own and other else own

    def refresh(self) -> None:
        present_frame = self._leader.session.frame
        kept_frame = self._follower.session.frame
        if not (present_frame and kept_frame):
            return
        # The leader is drawn again if the follower turns out to need other margins.
        for _ in range(2):
            self._leader.draw(present_frame)
            margins = self.margins
            self._follower.draw(kept_frame)
            if margins == self.margins:
                break
