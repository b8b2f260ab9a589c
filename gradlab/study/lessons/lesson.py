"""A lesson is a list of steps: each a scene, some words, and what the next clicks will do."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import IntEnum

import numpy as np

from gradlab.core.limits import MAX_STEPS
from gradlab.study.lessons.figures import FIGURES, Moment
from gradlab.study.lessons.goal import Goal
from gradlab.study.lessons.markup import with_values
from gradlab.study.scene.parameters import SETTINGS
from gradlab.study.scene.scene import Edits, Scene
from gradlab.text import language
from gradlab.text.numerals import number

# A text in each of its languages.
Words = Mapping[str, str]
# The values of some live figures, by their names.
Figures = Mapping[str, float | None]
MOST_STEPS = 300

CONTROLS = ("tools", *(path for path, setting in SETTINGS.items() if setting.panel), "start", "verdict")
# In place of a number of steps a second: slowly at first, and ever faster.
SPEEDING_UP = -1
# What a question can ask the student to guess: the fitted curve, the place of w*, or a learning rate.
GUESSES = ("fit", "optimum", "eta")


def in_language(words: Words) -> str:
    return words.get(language.current.code) or words.get("en") or next(filter(None, words.values()), "")


def with_figures(text: str, source: Moment | Figures | None) -> str:
    """{{name}} becomes the figure's value, or a dash while there is none."""

    def value(name: str) -> str:
        if name not in FIGURES:
            return "{{" + name + "}}"
        figure = source.figure(name) if isinstance(source, Moment) else (source or {}).get(name)
        return "–" if figure is None else "∞" if figure == np.inf and name == "kappa" else number(figure)

    return with_values(text, value)


class Concealment(IntEnum):
    """How much a question hides until it is answered."""

    NOTHING = 0
    # The points, the contours and the axes stay.
    OUTCOME = 1
    # Only the points stay.
    CARDS = 2


@dataclass(frozen=True)
class Beat:
    """One more click within a step.

    `play` is a speed in steps a second, and `until` the step where it stops. With `ghost`, what the click
    changes stays faintly in the picture, so that the class can compare before and after. With
    `freeze`, the figures in the words before the click keep the values that they had.
    """

    text: Words = field(default_factory=dict)
    edits: Edits = field(default_factory=dict)
    playhead: int | None = None
    play: int = 0
    until: int | None = None
    ghost: bool = True
    freeze: bool = True


@dataclass(frozen=True)
class Step:
    """`ask` is a question that the first beat answers; until then `conceal` hides all but the setting.

    A challenge has a `goal`, a `hint` on request, and a `reason` once it is solved. `notes` are for the
    lecturer alone. A student's copy that leaves points out keeps the `fingerprint` of the whole task.

    A slide with a `chapter` begins the chapter of that name. `guess` is one of `GUESSES`, or is empty.
    """

    scene: Scene
    title: Words = field(default_factory=dict)
    text: Words = field(default_factory=dict)
    ask: Words = field(default_factory=dict)
    conceal: Concealment = Concealment.NOTHING
    controls: tuple[str, ...] = ()
    playhead: int = 0
    select: int | None = None
    claims: tuple[int, ...] = ()
    beats: tuple[Beat, ...] = ()
    goal: Goal | None = None
    hint: Words = field(default_factory=dict)
    reason: Words = field(default_factory=dict)
    notes: Words = field(default_factory=dict)
    fingerprint: str = ""
    chapter: Words = field(default_factory=dict)
    optional: bool = False
    recap: bool = False
    guess: str = ""

    @property
    def has_an_answer(self) -> bool:
        """Whether it is a question or a challenge, which its first click answers."""
        return bool(self.goal or self.ask)

    def freezing_click(self, clicks: int) -> int:
        """Return the index of the click that freezes the words that came after so many clicks.

        If none does, it is the number of clicks on the slide. A challenge's figures say how far the
        student has got, so they never freeze.
        """
        later = () if self.goal else range(clicks, len(self.beats))
        return next((k for k in later if self.beats[k].freeze), len(self.beats))

    @property
    def is_prediction(self) -> bool:
        """Whether it asks for a guess, which the student checks at the next click."""
        return bool(self.ask and self.guess and not self.goal)

    @property
    def is_task(self) -> bool:
        """Whether it can be set as homework."""
        return self.has_an_answer and not self.is_prediction

    def playhead_after(self, clicks: int) -> int:
        """Once any playing has ended."""
        playhead = self.playhead
        for beat in self.beats[:clicks]:
            if beat.play:
                playhead = MAX_STEPS if beat.until is None else beat.until
            elif beat.playhead is not None:
                playhead = beat.playhead
        return playhead


@dataclass(frozen=True)
class Lesson:
    """A copy that is `for_students` cannot be edited, or left for the full set of controls."""

    title: Words
    steps: tuple[Step, ...]
    for_students: bool = False

    @property
    def is_homework(self) -> bool:
        """It sets tasks, and has no click that answers one."""
        tasks = [step for step in self.steps if step.is_task]
        return bool(tasks) and not any(task.beats for task in tasks)
