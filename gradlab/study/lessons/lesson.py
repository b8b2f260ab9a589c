"""A lesson is a list of steps: each a scene, some words, and what the next clicks will do."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

import numpy as np

from gradlab.study.lessons.figures import FIGURES, Moment
from gradlab.study.scene.parameters import PARAMETERS
from gradlab.study.scene.scene import Edits, Scene
from gradlab.text import language
from gradlab.text.language import tr
from gradlab.text.numerals import number

# A text in each of its languages.
Words = Mapping[str, str]

CONTROLS = (
    "tools", "model.kind", "model.degree", "model.ridge", "model.scaling", "model.penalise_bias", "solver",
    "descent.eta", "descent.beta", "descent.batch", "recipe.size", "recipe.noise", "recipe.seed", "verdict",
    "model.loss", "model.delta", "model.penalty", "descent.decay", "threshold", "folds", "recipe.formula",
    "model.hidden", "model.activation", "start",
)  # fmt: skip
# In place of a number of steps a second: slowly at first, and ever faster.
SPEEDING_UP = -1
# What a challenge holds fixed unless it says otherwise.
FIXED = ("start", "steps", *(path for path in PARAMETERS if path.startswith(("model.", "descent."))))
# TeX is matched too, so that its own braces are passed over.
_QUOTE = re.compile(r"\$\$.+?\$\$|\$[^$]+\$|\{\{(\w+)\}\}", re.DOTALL)


def in_language(words: Words) -> str:
    return words.get(language.current.code) or words.get("en") or next(iter(words.values()), "")


def quoted_figures(text: str) -> set[str]:
    return {match[1] for match in _QUOTE.finditer(text) if match[1]}


def with_figures(text: str, moment: Moment | None) -> str:
    """{{name}} becomes the figure's value, or a dash while there is none."""

    def value(match: re.Match[str]) -> str:
        if match[1] not in FIGURES:
            return match[0]
        figure = moment.figure(match[1]) if moment else None
        return "–" if figure is None else "∞" if figure == np.inf and match[1] == "kappa" else number(figure)

    return _QUOTE.sub(value, text)


@dataclass(frozen=True)
class Condition:
    figure: str
    at_least: float = -np.inf
    at_most: float = np.inf


@dataclass(frozen=True)
class Goal:
    """Met when all conditions hold, with only the `free` settings changed and at most `moves` points
    moved.
    """

    conditions: tuple[Condition, ...]
    free: tuple[str, ...] = ()
    moves: int = 0

    def broken_rule(self, given: Scene, scene: Scene) -> str | None:
        for path in FIXED:
            if path not in self.free and scene.value(path) != given.value(path):
                name = tr(getattr(PARAMETERS.get(path), "label", "")) or tr("the start")
                return tr("This challenge does not allow changing: {name}.").format(name=name)
        before, after = given.data, scene.data
        if before.x.shape != after.x.shape or not np.array_equal(before.roles, after.roles):
            return tr("This challenge does not allow adding or removing points.")
        if np.count_nonzero((before.x != after.x).any(1) | (before.y != after.y)) > self.moves:
            return tr("Points that this challenge lets you move: {moves}.").format(moves=self.moves)
        return None

    def met(self, given: Scene, moment: Moment) -> bool:
        if self.broken_rule(given, moment.result.scene) or not moment.result.finished:
            return False
        values = ((condition, moment.figure(condition.figure)) for condition in self.conditions)
        return all(value is not None and c.at_least <= value <= c.at_most for c, value in values)


@dataclass(frozen=True)
class Beat:
    """One more click within a step. `play` is a speed in steps a second."""

    text: Words = field(default_factory=dict)
    edits: Edits = field(default_factory=dict)
    playhead: int | None = None
    play: int = 0


@dataclass(frozen=True)
class Step:
    """`ask` is a question that the first beat answers; until then `conceal` hides all but the setting.

    A challenge has a `goal`, a `hint` on request, and a `reason` once it is solved.
    """

    scene: Scene
    title: Words = field(default_factory=dict)
    text: Words = field(default_factory=dict)
    ask: Words = field(default_factory=dict)
    conceal: bool = False
    controls: tuple[str, ...] = ()
    playhead: int = 0
    select: int | None = None
    claims: tuple[int, ...] = ()
    beats: tuple[Beat, ...] = ()
    goal: Goal | None = None
    hint: Words = field(default_factory=dict)
    reason: Words = field(default_factory=dict)


@dataclass(frozen=True)
class Lesson:
    title: Words
    steps: tuple[Step, ...]
