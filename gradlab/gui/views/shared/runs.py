"""Runs against step: their colours, their axis, and the playhead."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from gradlab.core.arrays import Array, Indices
from gradlab.core.runs.outcome import end_of_the_climb, outcome
from gradlab.core.runs.record import Run
from gradlab.gui.plotting import ticks
from gradlab.gui.plotting.annotations import Rule
from gradlab.gui.plotting.dots import Dots
from gradlab.gui.plotting.figure import Axes, Figure, Headline, Key
from gradlab.gui.plotting.labels import Label, along
from gradlab.gui.plotting.lines import Line
from gradlab.gui.plotting.marks import THIN, Mark, xy
from gradlab.gui.plotting.viewport import Viewport, envelope
from gradlab.gui.state.frame import Frame, kept_colour
from gradlab.gui.state.view_session import ViewSession
from gradlab.gui.widgets.view import Drag, Pointer
from gradlab.study.comparing import Overlay, overlaid
from gradlab.study.wording import written_loss
from gradlab.text.language import tr

# Longer runs get a logarithmic step axis, on which the first steps stay visible.
_LONGEST_LINEAR = 2000
_WHOLE_PATH = 300


@dataclass(frozen=True)
class Runner:
    """A run on a card. `kept` is the index of its set-up, or None for the scene's own."""

    frame: Frame
    run: Run
    colour: str
    kept: int | None = None

    @property
    def label(self) -> str:
        own, names = self.frame.labels
        return own if self.kept is None else names[self.kept]

    @property
    def dash(self) -> str:
        """A second cue besides the colour."""
        return ("dash", "dashdot", "dot")[int(self.colour[-1]) % 3] if self.colour != "iterate" else ""


def runners(frame: Frame, overlay: Overlay = Overlay.PATH) -> list[Runner]:
    """Returns the kept runs that suit the card's axes, and then the scene's own, which is drawn on top."""
    kept = [
        Runner(frame, result.run, kept_colour(frame.scene, index), kept=index)
        for index, result in overlaid(frame.result, overlay).items()
    ]
    return [*kept, Runner(frame, frame.run, "iterate")]


def thinned_path(run: Run) -> tuple[Indices, Array]:
    """All the early steps, then ever sparser pairs of neighbours, so that a zigzag keeps both its edges."""
    steps, weights = run.path
    if len(steps) <= 2 * _WHOLE_PATH:
        return steps, weights
    later = np.geomspace(_WHOLE_PATH, len(steps) - 2, _WHOLE_PATH).astype(int)
    kept = np.unique(np.concatenate([np.arange(_WHOLE_PATH), later, later + 1, [len(steps) - 1]]))
    return steps[kept], weights[kept]


class StepAxis:
    """Fits the runs that stay finite, or else the climb of one that does not. A drag leaves it as it is."""

    def __init__(self, session: ViewSession) -> None:
        self._session, self._logarithmic = session, False

    def axes(
        self,
        frame: Frame,
        label: str,
        fit: Callable[[], tuple[float, float]],
        key: Hashable,
        scale: ticks.Scale = ticks.linear,
        *,
        stretch_the_start: bool = False,
        ghosts: Sequence[Run] = (),
    ) -> Axes:
        finite = [run.steps for run in (*frame.timeline.all_runs, *ghosts) if outcome(run) != "diverged"]
        hold = not frame.timeline.finished
        last = max(*finite, 4) if finite else end_of_the_climb(frame.run)
        # A network's run never stops early, so its length is known before it ends.
        known = hold and bool(finite) and not frame.problem.model.linear
        last = max(frame.scene.steps, 4) if known else last
        if (known or not hold) and not frame.dragging:
            # Side by side, only what both sides know may decide it, so that their axes match.
            stretched = stretch_the_start and not frame.side_by_side
            self._logarithmic = stretched or last > _LONGEST_LINEAR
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
        return round(min(max(step, 0), frame.timeline.steps))

    def outline(self, values: Array, right: float) -> tuple[Indices, Array]:
        """The steps up to the view's right edge that a line needs, and their values."""
        values = values[: int(10 ** min(right, 9) if self._logarithmic else max(right, 0)) + 2]
        kept = envelope(self.place(np.arange(len(values))), values)
        return kept, values[kept]

    def split(self, steps: Indices, values: Array, now: tuple[int, float]) -> tuple[Array, Array]:
        """The places of a curve up to the playhead, and from there on."""
        past = int(np.searchsorted(steps, now[0]))
        across = self.place(np.concatenate([steps[:past], [now[0]], steps[past:]]))
        places = np.column_stack([across, np.concatenate([values[:past], [now[1]], values[past:]])])
        return places[: past + 1], places[past:]

    def trace(
        self,
        figure: Figure,
        layer: str,
        port: Viewport,
        halves: tuple[Array, Array],
        key: Key,
        at: float = 0.6,
    ) -> None:
        """Bold up to the playhead and faint beyond it, with its name beside it."""
        if not figure.draws(layer):
            return
        walked, ahead = halves
        figure.add("forecast", [Line(*xy(ahead), key.colour, THIN, key.dash, 0.5, coarse=True)])
        shown = np.vstack(halves) if figure.draws("forecast") else walked
        marks: list[Mark] = [
            Line(*xy(walked), key.colour, key.width, key.dash),
            Dots(*xy(walked[-1]), key.colour, size=0.3 + 2.6 * key.width),
        ]
        if key.text:
            name = along(*xy(shown), port, key.text, key.colour, at)
            marks.append(name if np.size(name.x) else Label(*xy(walked[-1]), key.text, key.colour, bold=True))
        figure.add(layer, marks)

    def playhead(self, frame: Frame) -> Mark:
        return Rule("track", x=float(self.place(frame.step)))

    def scrub(self, frame: Frame, pointer: Pointer) -> Drag:
        def move(pointer: Pointer) -> None:
            self._session.seek(self.step_at(pointer.x, frame))

        move(pointer)
        return Drag(move)


def loss_headline(frame: Frame, card: str) -> Headline | None:
    """J at the playhead, on just one of the cards that could show it."""
    cards = frame.scene.display.cards
    on_the_data = ["fit"] if frame.fit is frame.iterate and not frame.data.classes else []
    first = next((name for name in ("loss", *on_the_data, "surface", "bowl") if name in cards), card)
    return Headline(f"J = {written_loss(frame.run, frame.own_step)}") if first == card else None
