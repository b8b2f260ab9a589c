"""What a Question declares."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum

import numpy as np

from gradlab.core.data.dataset import Dataset, Recipe
from gradlab.study.scene.scene import Edits, Scene
from gradlab.text.language import tr_later


class Topic(Enum):
    """The groups of the menu, in order."""

    FITTING = tr_later("Fitting a curve")
    DESCENT = tr_later("Gradient descent")
    OVERFITTING = tr_later("Overfitting")
    CLASSES = tr_later("Classes")


@dataclass(frozen=True, kw_only=True)
class Points:
    """The points that suit a Question: of which kinds, and how many training points.

    The class waits while the answer is checked, so there is a `most`.
    """

    regression: bool = False
    two_classes: bool = False
    more_classes: bool = False
    least: int
    most: int = 20_000

    def objection(self, data: Dataset) -> str:
        """Returns an untranslated sentence on why these points do not suit, or "" if they do."""
        size = len(data.training)
        classes = len(np.unique(data.y[data.training])) if data.classes else 0
        if not size:
            return tr_later("You have no training points yet.")
        if not classes and not self.regression:
            return tr_later("This question is about classes, and your points have none.")
        if classes and not self.two_classes:
            return tr_later("This question is about predicting a number, and your points have classes.")
        if classes == 1:
            return tr_later("Your training points are all of one class.")
        if classes > 2 and not self.more_classes:
            return tr_later("This question needs two classes, and you have more.")
        if size < self.least:
            return tr_later("You have too few training points for this question.")
        if size > self.most:
            return tr_later("Checking this answer on all your points would take too long.")
        return ""


@dataclass(frozen=True)
class Check:
    """`passes` says whether a scene shows the answer, and `otherwise` tells the user that theirs does not."""

    passes: Callable[[Scene], bool]
    otherwise: str


@dataclass(frozen=True)
class Addition:
    """Points that a Question adds, if the answer does not show without them. `note` tells the user."""

    edits: Callable[[Scene], Edits]
    note: str


@dataclass(frozen=True, kw_only=True)
class Question:
    """`set_up` gives the edits that show the answer, and `advice` says what to look at and what to try."""

    title: str
    topic: Topic
    advice: str
    set_up: Callable[[Scene], Edits]
    # With None, the Question always brings its example.
    suits: Points | None
    check: Check
    # A recipe for the points, or the name of a data set that comes with gradlab.
    example: Recipe | str
    example_settings: Edits | None = None
    # The user's settings that the answer is tried with first. All the others are at their defaults.
    keeps: tuple[str, ...] = ()
    addition: Addition | None = None
    # The step of the descent at which the answer opens.
    step: Callable[[Scene], int] = lambda scene: 0
    key: str = ""
    # A setting that the advice names and the sidebar keeps under More. The detour's bar has its control.
    control: str = ""
    # The field that is ready to be typed in.
    field: str = ""
    uses_the_pointer: bool = False
