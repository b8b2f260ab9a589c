"""What is declared about a view: its words, its example, and what it needs."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, Flag, auto
from typing import Any


class Need(Flag):
    """What a view needs of a scene. The gallery, its notice and the solver's scheduling follow from it."""

    NOTHING = 0
    CLASSES = auto()
    REGRESSION = auto()
    NETWORK = auto()
    NO_NETWORK = auto()
    # Linear in its weights, unlike a network and some formulas.
    LINEAR = auto()
    # No setting that the theorems do not allow for. Any view that needs a theorem needs this too.
    KNOWN_SETTINGS = auto()
    LEAST_SQUARES = auto()
    OPTIMUM = auto()
    # J's curvature at the optimum.
    CURVATURE = auto()
    # If the model is a classifier, this is its loss.
    CROSS_ENTROPY = auto()
    TWO_CLASSES = auto()
    ONE_SCORE = auto()
    PENALTY = auto()
    PLAIN_DESCENT = auto()
    # Plain descent or momentum, on all the points and with a fixed η.
    KNOWN_FACTOR = auto()
    TWO_WEIGHTS = auto()
    # A basis, and not a formula.
    DEGREE = auto()
    # It shows steps beyond the playhead.
    WHOLE_RUN = auto()


class Shape(Enum):
    """The card that a view would like, when it shares the board with others."""

    ANY = auto()
    SQUARE = auto()
    WIDE = auto()


@dataclass(frozen=True)
class Example:
    """A scene that shows a view at its best: a shipped or generated data set, some edits, and a step."""

    data: str
    edits: Mapping[str, Any] = field(default_factory=dict)
    step: int = 0


@dataclass(frozen=True, kw_only=True)
class ViewName:
    """The `summary` is one sentence for the gallery, and the `reading` is what the card's "?" explains."""

    title: str
    summary: str
    reading: str
    example: Example
    needs: Need = Need.NOTHING
    shape: Shape = Shape.ANY
    # Whether it is on the short list at the top of the gallery.
    first_weeks: bool = False
    # A title from an earlier version, which the gallery's search still finds.
    former_title: str = ""
    # The card's title with a basis for which the usual one would be wrong.
    title_by_basis: Mapping[str, str] = field(default_factory=dict)
