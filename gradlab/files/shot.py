"""What an exported picture should be like. The dialog, the command and the API all describe one so."""

from dataclasses import dataclass

import numpy as np

from gradlab.core.limits import MAX_STEPS
from gradlab.study.lessons.lesson import SPEEDING_UP
from gradlab.text.language import tr
from gradlab.text.numerals import count
from gradlab.text.refusals import Refusal

PICTURES = (".png", ".pdf", ".svg", ".gif")
MOST_FRAMES = 300
# A GIF counts time in hundredths of a second, and ten frames a second are smooth enough.
_FRAME_MILLISECONDS = 100
_REST_MILLISECONDS = 1500
# While speeding up, the first steps get a frame each, and the very first stay three times as long.
_SPEEDING_FRAMES = 70
_SINGLE_STEPS = 20
_SLOW_STEPS = 12


@dataclass(frozen=True, kw_only=True)
class Shot:
    """A picture of a scene's cards, in one of the formats `PICTURES`.

    `size` is in pixels and includes the caption. A PNG or a GIF has `scale` times as many each way.
    A still picture shows `step`. A GIF runs from `first` to `last`, at `speed` steps a second.
    A step beyond the end of the run stands for its last one. Without a `last`, a GIF ends when there is
    no more to see.
    """

    suffix: str = ".png"
    size: tuple[int, int] = (1280, 720)
    scale: float = 1.0
    step: int = MAX_STEPS
    dark: bool = False
    caption: bool = False
    first: int = 0
    last: int | None = None
    speed: int = SPEEDING_UP

    @property
    def animated(self) -> bool:
        return self.suffix == ".gif"

    def frames(self, run_steps: int, last_in_sight: int = MAX_STEPS) -> list[tuple[int, int]]:
        """Return the step of each frame of the GIF, with the milliseconds for which it stays."""
        usual = last_in_sight if self.first < last_in_sight else MAX_STEPS
        wanted = usual if self.last is None else self.last
        if self.first > wanted:
            raise Refusal(tr("The first step of a GIF cannot come after its last step."))
        last = min(wanted, run_steps)
        first = min(self.first, last)
        if self.speed == SPEEDING_UP:
            steps = [first + offset for offset in _speeding_up(last - first)]
            stays = [_FRAME_MILLISECONDS * (3 if step - first < _SLOW_STEPS else 1) for step in steps]
        else:
            stride = max(round(self.speed * _FRAME_MILLISECONDS / 1000), 1)
            steps = [*range(first, last, stride), last]
            stays = [round(1000 * stride / self.speed)] * len(steps)
        if len(steps) > MOST_FRAMES:
            message = tr(
                "This GIF would have {frames} frames, and the most is {most}. "
                "Choose fewer steps or a higher speed."
            )
            raise Refusal(message.format(frames=count(len(steps)), most=count(MOST_FRAMES)))
        return list(zip(steps, [*stays[:-1], _REST_MILLISECONDS], strict=True))


def _speeding_up(steps: int) -> list[int]:
    """Return steps from 0 to `steps`: at first every one, and then ever further apart."""
    singles = min(steps, _SINGLE_STEPS)
    later = np.geomspace(singles + 1, steps + 1, _SPEEDING_FRAMES - _SINGLE_STEPS).round() - 1
    return sorted({*range(singles), *map(int, later)})
