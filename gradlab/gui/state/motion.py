"""The half second in which the pictures move from one click of a lesson to the next.

The scene, the words and the cards' own plots are already at the new click. Only a `Veil` over each plot
shows what lies between.
"""

import time
from dataclasses import replace

from PySide6.QtCore import QEasingCurve, QObject, QTimer, Signal

from gradlab.gui.state.frame import Frame
from gradlab.study.history import Showing
from gradlab.study.lessons.between import has_scenes_between, scene_between
from gradlab.study.scene.scene import Scene
from gradlab.study.scene.view_names import VIEW_NAMES, Need
from gradlab.study.solve import Result, Solver

SECONDS = 0.5
# A scene on the way gets this long to be solved. If it needs more, the pictures cross-fade instead.
_SOLVING_SECONDS = 0.04
_EASING = QEasingCurve(QEasingCurve.Type.InOutSine)


class Motion(QObject):
    """`leaving` comes while the old pictures are still up, and `moved` for each moment until it is over.

    `share` is how much of the way is done. `between` is the solved scene at that share, or None if
    the pictures can only cross-fade.
    """

    leaving = Signal()
    moved = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.enabled = False
        self.share = 1.0
        self.between: Result | None = None
        self._old: Frame | None = None
        self._ends: tuple[Result, Result] | None = None
        self._destination: tuple[Showing, Scene] | None = None
        self._began: float | None = None
        self._step = 0
        self._solver = Solver()
        self._timer = QTimer(self, interval=15)
        self._timer.timeout.connect(self._advance)

    @property
    def under_way(self) -> bool:
        return self.share < 1

    def leave(self, frame: Frame | None, destination: Showing, scene: Scene) -> None:
        """Hold the pictures of this frame until the first one of the `scene` arrives."""
        if not (self.enabled and frame):
            return
        # After a click in mid-motion, the picture on screen is no longer that of the frame.
        self._old = None if self.under_way else frame
        self._destination = destination, scene
        self._ends = self.between = None
        self.share = 0.0
        self._timer.stop()
        self.leaving.emit()

    def arrive(self, frame: Frame, *, playing: bool) -> None:
        """Set off, if this is the first frame of the destination."""
        if self._timer.isActive() or not self.under_way or (frame.showing, frame.scene) != self._destination:
            return
        if self._old and not playing and _can_glide(self._old, frame):
            self._ends = self._old.result, frame.result
            self._step = max(self._old.step, frame.step)
        self._began = None
        self._timer.start()

    def stop_unless_bound_for(self, showing: Showing, scene: Scene) -> None:
        """Any other edit or move ends the motion at once."""
        if self.under_way and (showing, scene) != self._destination:
            self.stop()

    def stop(self) -> None:
        if self.under_way:
            self._timer.stop()
            self._old = self._ends = self._destination = self.between = None
            self._solver = Solver()
            self.share = 1.0
            self.moved.emit()

    def _advance(self) -> None:
        elapsed = 0.0 if self._began is None else (time.monotonic() - self._began) / SECONDS
        if elapsed >= 1:
            self.stop()
            return
        self.share = min(_EASING.valueForProgress(elapsed), 0.999)
        self.between = self._solved_between()
        if not self.between:
            self._ends = None
        self.moved.emit()
        if self._began is None:
            # The first picture takes longest to make, and must not use up the time of the others.
            self._began = time.monotonic()

    def _solved_between(self) -> Result | None:
        if not self._ends:
            return None
        old, new = self._ends
        deadline = time.monotonic() + _SOLVING_SECONDS
        scene = scene_between(old, new, self.share)
        whole_run = any(Need.WHOLE_RUN in VIEW_NAMES[card].needs for card in scene.display.cards)
        for result in self._solver.slices(scene, self._step):
            if not isinstance(result, Result) or time.monotonic() > deadline:
                return None
            if result.finished or (result.steps >= self._step and not whole_run):
                return replace(result, before=new.before)
        return None


def _can_glide(old: Frame, new: Frame) -> bool:
    """Return whether real scenes lead from one picture to the other, with the playhead standing still."""
    if not (old.solved and new.solved) or old.concealed or new.concealed or new.side_by_side:
        return False
    at_the_end = old.step >= old.result.steps > 0 and new.step > 0
    stays = old.step == new.step or at_the_end or new.step >= new.result.steps > 0
    return stays and has_scenes_between(old.result, new.result)
