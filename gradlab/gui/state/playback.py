"""The playhead: an index into the run."""

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QElapsedTimer, QObject, Qt, QTimer, Signal

from gradlab.core.limits import MAX_STEPS
from gradlab.study.lessons.lesson import SPEEDING_UP
from gradlab.text.language import tr

FLAT_OUT = 100_000
SPEEDS = (SPEEDING_UP, 1, 2, 5, 10, 30, 100, 1000, FLAT_OUT)
_FRAME_MILLISECONDS = 16
# Speeding up: steps a second at first, and later as a share of the steps taken.
_SLOWEST = 3.0
_GROWTH = 0.55
# Up to this many steps a second the line glides. It arrives after this share of a step's time, and rests.
_FASTEST_GLIDE = 10
_GLIDE_SHARE = 0.8


def speed_name(speed: int) -> str:
    named = {SPEEDING_UP: tr("speeding up"), 1: tr("1 step/s"), FLAT_OUT: tr("fastest")}
    return named.get(speed) or tr("{n} steps/s").format(n=speed)


def seconds_to_reach(steps: NDArray[np.integer], speed: int) -> NDArray[np.floating]:
    """Return how long playing takes from the start of a run to each of these steps."""
    if speed != SPEEDING_UP:
        return steps / speed
    # The pace is steady up to this step, and from there the step grows exponentially.
    steady = _SLOWEST / _GROWTH
    growing = np.log(np.maximum(steps / steady, 1)) / _GROWTH
    seconds: NDArray[np.floating] = np.minimum(steps, steady) / _SLOWEST + growing
    return seconds


class Playback(QObject):
    """The playhead keeps its place when an edit shortens the run, and is back there if the run grows
    again.
    """

    moved = Signal()
    toggled = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.wanted = 0
        self.speed = SPEEDING_UP
        # Where Play was last pressed, for a lesson that is being recorded.
        self.played_from: int | None = None
        # Whether the playhead was left here on other cards, and has not been moved since.
        self.parked = False
        self._until = MAX_STEPS
        self._steps = 0
        self._finished = True
        self._due = 0.0
        # Whether playing brought the playhead here, from the step before.
        self._walked = False
        self._clock = QElapsedTimer()
        self._timer = QTimer(self, interval=_FRAME_MILLISECONDS, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)

    @property
    def step(self) -> int:
        return min(self.wanted, self._steps)

    @property
    def playing(self) -> bool:
        return self._timer.isActive()

    @property
    def _pace(self) -> float:
        """In steps a second."""
        return max(_SLOWEST, _GROWTH * self.step) if self.speed == SPEEDING_UP else self.speed

    @property
    def lag(self) -> float:
        """The share of the latest step that the gliding line has still to cover. It is 0 at rest."""
        if not (
            self.playing and self._walked and self._pace <= _FASTEST_GLIDE and self.wanted <= self._steps
        ):
            return 0.0
        return max(1 - self._due / _GLIDE_SHARE, 0.0)

    @property
    def about_to_move(self) -> bool:
        """Whether the next tick is sure to bring a frame."""
        return self.playing and self._pace * _FRAME_MILLISECONDS > 1000 and self.wanted < self._steps

    def follow(self, steps: int, finished: bool) -> None:
        """Learn how far the run goes, and whether to stop on getting there."""
        self._steps = steps
        self._finished = finished

    def expect_more(self) -> None:
        """An edit is on its way, so the end of the old run is no reason to stop."""
        self._finished = False

    def set_speed(self, speed: int) -> None:
        self.speed = speed
        self.toggled.emit()

    def restart(self) -> None:
        self.seek(0)
        self._unpark()

    def seek(self, step: int) -> None:
        """May go beyond the steps taken so far."""
        if max(step, 0) != self.wanted:
            self.wanted = max(step, 0)
            self.parked = False
            self._walked = False
            self.moved.emit()

    def step_by(self, steps: int) -> None:
        self.pause()
        self.seek(min(self.step + steps, self._steps))
        self._unpark()

    def _unpark(self) -> None:
        """The playhead may have had nowhere to move, but the descent has been asked for."""
        if self.parked:
            self.parked = False
            self.moved.emit()

    def park(self) -> None:
        self.parked = True
        self.pause()

    def play(self) -> None:
        self.seek(0 if self._finished and self.step == self._steps else self.step)
        if self.played_from is None or self.wanted < self.played_from:
            self.played_from = self.wanted
        self.resume()

    def resume(self, until: int | None = None) -> None:
        self._until = MAX_STEPS if until is None else until
        self.parked = False
        # The first step comes at once, even at one a second.
        self._due = 1.0
        self._walked = False
        self._clock.start()
        self._timer.start()
        self.toggled.emit()

    def pause(self) -> None:
        if self.playing:
            self._timer.stop()
            self.toggled.emit()

    def _tick(self) -> None:
        before = self.wanted, self.lag
        self._due += self._pace * min(self._clock.restart(), 200) / 1000
        steps, self._due = divmod(self._due, 1)
        if steps:
            last = min(self._steps, self._until)
            self._walked = self.wanted < last
            if self._walked:
                self.wanted = min(self.wanted + int(steps), last)
        if (self.wanted, self.lag) != before:
            self.moved.emit()
        if self.wanted >= self._until or (self._finished and self.wanted >= self._steps):
            self.pause()
