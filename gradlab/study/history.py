"""Undo, which is a list of values and a cursor, and the detours that leave from a scene."""

from collections.abc import Hashable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Generic, TypeVar
from weakref import WeakSet

from gradlab.core.analyses.surface import Bounds
from gradlab.core.data.dataset import Dataset
from gradlab.study.scene.scene import Scene
from gradlab.study.scene.set_up import SetUp
from gradlab.text.language import tr_later
from gradlab.text.refusals import Refusal

T = TypeVar("T")

_MOST_ENTRIES = 500
# Each edit of a large data set copies it.
_MOST_BYTES = 200_000_000
# The title of the one detour that stands in for the user's own experiment, so that others can leave from it.
OFF_SCRIPT = tr_later("Off the script")


@dataclass
class _Entry(Generic[T]):
    value: T
    swept: bool = False


class History(Generic[T]):
    """A value is `swept` if the next one did away with work that it held. Those are never forgotten."""

    def __init__(self, *values: T) -> None:
        """All but the last are swept."""
        self._entries = [_Entry(value, swept=True) for value in values[:-1]] + [_Entry(values[-1])]
        self._cursor = len(values) - 1

    @property
    def value(self) -> T:
        return self._entries[self._cursor].value

    @property
    def values(self) -> list[T]:
        return [entry.value for entry in self._entries]

    @property
    def past(self) -> list[T]:
        """Oldest first."""
        return self.values[: self._cursor]

    @property
    def swept(self) -> list[T]:
        """Those that undo would bring back, oldest first."""
        return [entry.value for entry in self._entries[: self._cursor] if entry.swept]

    @property
    def future(self) -> list[T]:
        """Those that redo would bring back, nearest first."""
        return self.values[self._cursor + 1 :]

    @property
    def can_undo(self) -> bool:
        return self._cursor > 0

    @property
    def can_redo(self) -> bool:
        return self._cursor + 1 < len(self._entries)

    def push(self, value: T, sweeping: bool = False) -> None:
        self._entries[self._cursor :] = [_Entry(self.value, sweeping), _Entry(value)]
        while self._too_large() and (spare := [k for k, e in enumerate(self._entries[:-2]) if not e.swept]):
            del self._entries[spare[0]]
        self._cursor = len(self._entries) - 1

    def amend(self, value: T) -> None:
        """Continue the last entry, so that a whole drag is undone at once."""
        self._entries[self._cursor :] = [_Entry(value)]

    def move(self, by: int) -> None:
        """Undo (−1) or redo (+1)."""
        self._cursor = min(max(self._cursor + by, 0), len(self._entries) - 1)

    def give_up_swept(self) -> None:
        """The user has said that those can go."""
        for entry in self._entries:
            entry.swept = False

    def _too_large(self) -> bool:
        return len(self._entries) > _MOST_ENTRIES


@dataclass(eq=False)
class Showing:
    """One stay in a file, a lesson's step or a detour. Each plot notes its range here, for a return."""

    ranges: dict[Hashable, tuple[Hashable, Bounds]] = field(default_factory=dict)


@dataclass(frozen=True)
class Ghost:
    """The scene before a lesson's click, with its playhead, and whether a question was concealing it."""

    scene: Scene
    playhead: int
    concealed: bool


@dataclass(frozen=True)
class Place:
    """Where the user was in a scene: the step, the selected row, the pointer's tool and the plots' ranges."""

    playhead: int = 0
    select: int | None = None
    tool: str = "point"
    paint_class: int = 0
    showing: Showing | None = None


@dataclass(eq=False)
class Detour:
    """A copy of an experiment with other settings, which has an undo history of its own.

    It was made from the scene `origin`, and began as the scene `opening`. The points in `given` came from
    there or have been kept, so they are not work that only this detour holds.
    """

    title: str
    origin: Scene
    opening: Scene
    history: "SceneHistory"
    way_back: Place = field(default_factory=Place)
    left_at: Place = field(default_factory=Place)
    given: WeakSet[Dataset] = field(default_factory=WeakSet)
    # Untranslated sentences on what the detour shows.
    notes: tuple[str, ...] = ()

    @property
    def changed(self) -> bool:
        return self.history.value != self.opening

    @property
    def outgrew_its_notes(self) -> bool:
        """Whether more than the display has changed. The notes were checked only on the opening scene."""
        now = replace(self.history.value, display=self.opening.display)
        return bool(self.notes) and now != self.opening

    @property
    def set_aside(self) -> tuple[SetUp, ...]:
        """The user's kept set-ups that the detour opened without, as a Question does to show its answer."""
        brought = [each.for_new_points for each in self.opening.kept]
        return tuple(each for each in self.origin.kept if each.for_new_points not in brought)

    def scene_to_keep(self) -> Scene:
        """Returns the detour's scene with the set-ups that were set aside, or refuses if they are too many.

        One that a Question added for its answer gives way to the user's if there is no room for it.
        """
        scene = self.history.value
        returning = self.set_aside
        if not returning:
            return scene
        if _source(scene.data) != _source(self.origin.data):
            returning = tuple(each.for_new_points for each in returning)
        others = [each for each in scene.kept if each not in returning]
        with suppress(Refusal):
            return scene.edit({"kept": (*returning, *others)})
        users = [each for each in others if each not in self.opening.kept or each in self.origin.kept]
        return scene.edit({"kept": (*returning, *users)})


def _source(data: Dataset) -> tuple[object, ...]:
    """Returns what stays the same while points are added or moved."""
    return data.title, data.recipe, data.features, data.classes


class SceneHistory(History[Scene]):
    """The undo history of one experiment, with every detour that has left from it, by title.

    `away` is the detour that is open, and `chosen_cards` has the cards that the user chose for each tab.
    On a lesson's slide, `ghost` is what the clicks so far have left behind.
    """

    def __init__(self, *values: Scene) -> None:
        super().__init__(*values)
        self.detours: dict[str, Detour] = {}
        self.away: Detour | None = None
        self.chosen_cards: dict[str, tuple[str, ...]] = {}
        self.ghost: Ghost | None = None

    @property
    def trip(self) -> Detour | None:
        """The trip off a lesson's script, while it is open."""
        return self.away if self.away and self.away.title == OFF_SCRIPT else None

    @property
    def own(self) -> "SceneHistory":
        """The history from which tabs and Questions start."""
        return self.trip.history if self.trip else self

    @property
    def shown(self) -> "SceneHistory":
        """The history that is on screen, and takes the edits."""
        return self.away.history.shown if self.away else self

    @property
    def lineage(self) -> list[Scene]:
        """The scenes that led to the one on screen, which comes last, through any open detours."""
        return [*self.past, self.value, *(self.away.history.lineage if self.away else ())]

    @property
    def all_detours(self) -> list[Detour]:
        """Open or not, including those that left from a trip off the script."""
        return [each for detour in self.detours.values() for each in (detour, *detour.history.all_detours)]

    def come_back(self) -> None:
        """Close the open detour. A look at these test points still counts if it was taken there."""
        if not self.away:
            return
        self.away.history.come_back()
        there = self.away.history.value
        self.away = None
        if there.data is self.value.data and there.test.looks > self.value.test.looks:
            seal = replace(self.value.test, looks=there.test.looks)
            self._entries[self._cursor].value = replace(self.value, test=seal)

    def move(self, by: int) -> None:
        """A look at the test set cannot be taken back."""
        before = self.value
        super().move(by)
        after = self.value
        if after.data is before.data:
            looks = before.test.looks + (after.test.revealed and not before.test.revealed)
            seal = replace(after.test, looks=max(looks, after.test.looks))
            self._entries[self._cursor].value = replace(after, test=seal)

    def _too_large(self) -> bool:
        data_sets = {data for scene in self.values for data in scene.data_sets}
        return super()._too_large() or sum(data.x.nbytes + data.y.nbytes for data in data_sets) > _MOST_BYTES
