"""Runs against step: their colours, their axis, and the playhead."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from gradlab.core.arrays import Array, Indices
from gradlab.core.runs.outcome import outcome
from gradlab.core.runs.record import Run
from gradlab.gui.plotting import ticks
from gradlab.gui.plotting.annotations import Rule
from gradlab.gui.plotting.figure import Axes
from gradlab.gui.plotting.marks import HAIR, Line, Mark
from gradlab.gui.plotting.viewport import envelope
from gradlab.gui.state.frame import Frame
from gradlab.gui.state.session import Session
from gradlab.gui.widgets.view import Drag, Pointer
from gradlab.study.wording import run_labels
from gradlab.text.language import tr

# Longer runs get a logarithmic step axis, on which the first steps stay visible.
_LONGEST_LINEAR = 1500
_DIVERGED_SPAN = 60
_WHOLE_PATH = 300


@dataclass(frozen=True)
class Runner:
    run: Run
    colour: str
    label: str

    @property
    def dash(self) -> str:
        """A second cue besides the colour."""
        return ("dash", "dashdot", "dot")[int(self.colour[-1]) % 3] if self.colour != "iterate" else ""


def runners(frame: Frame) -> list[Runner]:
    """The pinned runs, then the scene's own, which is drawn on top."""
    runs = frame.result.runs
    colours = ["iterate", *(f"pin{k}" for k in range(len(runs) - 1))]
    own, *pinned = map(Runner, runs, colours, run_labels(runs))
    return [*pinned, own]


def thinned_path(run: Run) -> tuple[Indices, Array]:
    """All the early steps, then ever sparser pairs of neighbours, so that a zigzag keeps both its edges."""
    steps, weights = run.path
    if len(steps) <= 2 * _WHOLE_PATH:
        return steps, weights
    later = np.geomspace(_WHOLE_PATH, len(steps) - 2, _WHOLE_PATH).astype(int)
    kept = np.unique(np.concatenate([np.arange(_WHOLE_PATH), later, later + 1, [len(steps) - 1]]))
    return steps[kept], weights[kept]


class StepAxis:
    """Fits the runs that stay finite. Divergence leaves it as it is."""

    def __init__(self, session: Session) -> None:
        self._session, self._logarithmic = session, False

    def axes(
        self,
        frame: Frame,
        label: str,
        fit: Callable[[], tuple[float, float]],
        key: Hashable,
        scale: ticks.Scale = ticks.linear,
    ) -> Axes:
        finite = [run.steps for run in frame.result.runs if outcome(run) != "diverged"]
        hold = not frame.result.finished or outcome(frame.run) == "diverged"
        last = max(*finite, 4) if finite else _DIVERGED_SPAN
        if not (hold or frame.dragging):
            self._logarithmic = last > _LONGEST_LINEAR
        end = float(self.place(last))
        return Axes(
            tr("step (log scale)") if self._logarithmic else tr("step"),
            label,
            lambda: (-0.02 * end, 1.03 * end, *fit()),
            (frame.subject, frame.scene.model.kind, self._logarithmic, key),
            ticks.steps_logarithmic if self._logarithmic else ticks.whole,
            scale,
            hold=hold,
        )

    def place(self, steps: ArrayLike) -> Array:
        return np.log10(1 + np.asarray(steps, float)) if self._logarithmic else np.asarray(steps, float)

    def step_at(self, x: float, frame: Frame) -> int:
        step = 10 ** min(x, 9) - 1 if self._logarithmic else x
        return round(min(max(step, 0), frame.result.steps))

    def outline(self, values: Array, right: float) -> tuple[Indices, Array]:
        """The steps up to the view's right edge that a line needs, and their values."""
        values = values[: int(10 ** min(right, 9) if self._logarithmic else max(right, 0)) + 2]
        kept = envelope(self.place(np.arange(len(values))), values)
        return kept, values[kept]

    def trace(
        self, steps: Indices, values: Array, now: tuple[int, float], colour: str, width: float, dash: str = ""
    ) -> list[Mark]:
        """Bold up to the playhead, and faint beyond it."""
        past = int(np.searchsorted(steps, now[0]))
        x, y = self.place(np.insert(steps, past, now[0])), np.insert(values, past, now[1])
        future = Line(x[past:], y[past:], colour, HAIR, dash, 0.6)
        return [future, Line(x[: past + 1], y[: past + 1], colour, width, dash)]

    def playhead(self, frame: Frame) -> Mark:
        return Rule("muted", x=float(self.place(frame.step)))

    def scrub(self, frame: Frame, pointer: Pointer) -> Drag:
        def move(pointer: Pointer) -> None:
            self._session.playback.seek(self.step_at(pointer.x, frame))

        self._session.playback.pause()
        move(pointer)
        return Drag(move)
