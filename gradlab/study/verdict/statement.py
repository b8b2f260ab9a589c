"""What a verdict consists of."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal

from gradlab.study.scene.scene import Edits, Scene
from gradlab.study.solve import Result

Tone = Literal["good", "neutral", "warning", "bad"]


@dataclass(frozen=True)
class Remedy:
    """`cures` judges the edited scene as its run grows: True, False, or None while it is too early to say."""

    label: str
    edits: Edits
    cures: Callable[[Result], bool | None] = field(compare=False)
    # Edits that take long to find are worked out only when the remedy's turn comes to be tried.
    slow_edits: Callable[[Scene], Edits] | None = field(default=None, compare=False)


@dataclass(frozen=True)
class Verdict:
    """The `remedies` are candidates, best first. None is offered before it has been tried."""

    tone: Tone
    headline: str
    sentence: str
    remedies: tuple[Remedy, ...] = ()
