"""How the axes of the same card are matched on the two sides."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from gradlab.core.analyses.surface import Bounds
from gradlab.gui.plotting.figure import Axes
from gradlab.gui.state.frame import Frame
from gradlab.gui.widgets.framing import Framing

Range = tuple[float, float]

# A map that is this many times smaller than the other would be unreadable at the other's scale.
_TOO_UNEQUAL = 5


class Match(Enum):
    # The two axes measure the same thing, so they show the same range.
    RANGE = auto()
    # They measure different things, such as raw and scaled weights, in equally long units.
    # For two maps of very different sizes, see `_magnification`.
    SCALE = auto()
    # One is logarithmic, say, and the other is not. They still move together.
    NOTHING = auto()


def _matches(own: Axes, other: Axes) -> tuple[Match, Match]:
    """Return how the axes across are matched, and how the upright ones are."""
    if own.equal != other.equal:
        return Match.NOTHING, Match.NOTHING
    if own.equal:
        # A plane of weights has the same titles for any columns of X. Its key tells them apart.
        same = (own.key, own.x_label, own.y_label) == (other.key, other.x_label, other.y_label)
        return (Match.RANGE, Match.RANGE) if same else (Match.SCALE, Match.SCALE)
    return (
        _match(own.x_label == other.x_label, own.x_scale == other.x_scale),
        _match(own.y_label == other.y_label, own.y_scale == other.y_scale),
    )


def _match(same_title: bool, same_scale: bool) -> Match:
    if same_title:
        return Match.RANGE
    return Match.SCALE if same_scale else Match.NOTHING


def _magnification(axes: Axes, own: Bounds, other: Bounds) -> float:
    """Return how many of the other side's units are as long as one of this side's, under `Match.SCALE`.

    It is 1 unless two maps differ greatly in size. Both directions share it, so that circles stay round.
    """
    if not axes.equal:
        return 1.0
    ratio = _size(other) / _size(own)
    return 1.0 if 1 / _TOO_UNEQUAL < ratio < _TOO_UNEQUAL else ratio


def _size(bounds: Bounds) -> float:
    left, right, bottom, top = bounds
    return max(right - left, top - bottom)


def _roomy_enough(own: Range, other: Range, match: Match, magnification: float) -> Range:
    """Return one side's range, widened so that the other side's contents fit on the matching one."""
    if match is Match.RANGE:
        return min(own[0], other[0]), max(own[1], other[1])
    if match is Match.SCALE:
        extra = max((other[1] - other[0]) / magnification - (own[1] - own[0]), 0) / 2
        return own[0] - extra, own[1] + extra
    return own


def for_both(own: Axes, other: Axes) -> Axes:
    """Return one side's axes, changed to ask for room for both sides."""
    across, up = _matches(own, other)

    def fit() -> Bounds:
        mine = own.fit()
        theirs = other.fit()
        magnification = _magnification(own, mine, theirs)
        return (
            *_roomy_enough(mine[:2], theirs[:2], across, magnification),
            *_roomy_enough(mine[2:], theirs[2:], up, magnification),
        )

    return replace(
        own,
        fit=fit,
        key=(own.key, other.key),
        hold=own.hold or other.hold,
        suffices=lambda bounds: own.suffices(bounds) and other.suffices(bounds),
    )


@dataclass(frozen=True)
class _Link:
    """It takes a place on one side's axis to the corresponding place on the other's."""

    source: float = 0.0
    target: float = 0.0
    stretch: float = 1.0

    def forth(self, place: float) -> float:
        return self.target + (place - self.source) * self.stretch

    def back(self, place: float) -> float:
        return self.source + (place - self.target) / self.stretch


def _link(source: Range, target: Range, match: Match, magnification: float) -> _Link:
    if match is Match.RANGE:
        return _Link()
    stretch = magnification if match is Match.SCALE else (target[1] - target[0]) / (source[1] - source[0])
    return _Link(sum(source) / 2, sum(target) / 2, stretch)


class FollowingFraming(Framing):
    """The kept side's range, which follows the leader's. Panning or zooming it moves the leader.

    While the leader has no axes, it frames itself.
    """

    def __init__(self, leader: Framing) -> None:
        super().__init__(leader.view)
        self._leader = leader
        self.leading_axes: Axes | None = None
        self._links = _Link(), _Link()
        self._linked_keys: object = None
        self._linked_answer: object = None

    @property
    def steered(self) -> Framing:
        return self._leader if self.leading_axes else self

    def follow(self, axes: Axes, frame: Frame, given: Bounds | None) -> None:
        if not self.leading_axes:
            super().follow(axes, frame, given)
            return
        self.forget()
        self._link_up(self.leading_axes, axes, frame)
        across, up = self._links
        left, right, bottom, top = self._leader.bounds
        self.box.setAspectLocked(axes.equal)
        self._wanted = across.forth(left), across.forth(right), up.forth(bottom), up.forth(top)
        self._apply()

    def _link_up(self, leading: Axes, axes: Axes, frame: Frame) -> None:
        """Like any range, the link holds still through a drag."""
        across, up = _matches(leading, axes)
        keys = leading.key, axes.key, across, up
        steady = not (frame.dragging or leading.hold or axes.hold)
        if keys != self._linked_keys or (steady and frame.answer is not self._linked_answer):
            source = leading.fit()
            target = axes.fit()
            magnification = _magnification(leading, source, target)
            self._links = (
                _link(source[:2], target[:2], across, magnification),
                _link(source[2:], target[2:], up, magnification),
            )
            self._linked_keys = keys
            self._linked_answer = frame.answer if steady else None

    def pan(self, across: float, up: float) -> None:
        if self.leading_axes:
            self._leader.pan(across / self._links[0].stretch, up / self._links[1].stretch)
        else:
            super().pan(across, up)

    def zoom(self, factor: float, x: float, y: float) -> None:
        if self.leading_axes:
            self._leader.zoom(factor, self._links[0].back(x), self._links[1].back(y))
        else:
            super().zoom(factor, x, y)
