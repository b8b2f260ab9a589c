"""Undo: a list of values and a cursor."""

from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from gradlab.study.scene.scene import Scene

T = TypeVar("T")

_MOST_ENTRIES = 500
# Each edit of a large data set copies it.
_MOST_BYTES = 200_000_000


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


class SceneHistory(History[Scene]):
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
