"""Slow numbers that views ask for, computed on their own thread so that the fit never waits for them."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QObject, Qt, Signal

from gradlab.gui.jobs.worker import Worker, has_numbers

T = TypeVar("T")
# More than the cards of two screens can ask for at once.
_KEPT = 32
# A quick sweep is finished rather than restarted, or a drag would never see a whole one.
_GRACE_SECONDS = 0.25


@dataclass(frozen=True)
class Answer(Generic[T]):
    """`inputs` are those of `value`: while a drag runs ahead, they are a little older than those asked
    for.
    """

    value: T | None = None
    inputs: tuple[Any, ...] = ()
    current: bool = False
    done: bool = False

    @property
    def settled(self) -> bool:
        return self.current and self.done


Call = tuple[Callable[..., Iterator[Any]], tuple[Hashable, ...]]
# Who asks, and for which of its needs.
Slot = tuple[int, str]


class Analyses(QObject):
    """For the GUI thread. An analysis is a generator function of hashable inputs, cached on those."""

    progressed = Signal(object)
    failed = Signal(object)

    def __init__(self, parent: QObject, gate: threading.Event) -> None:
        super().__init__(parent)
        self._worker = Worker(gate, eager=False, grace=_GRACE_SECONDS)
        self._worker.produced.connect(self._receive, Qt.ConnectionType.QueuedConnection)
        self._worker.failed.connect(self._fail, Qt.ConnectionType.QueuedConnection)
        self._known: OrderedDict[Call, tuple[Any, bool]] = OrderedDict()
        self._asked: dict[Slot, list[Call]] = {}
        self._submitted: list[Call] = []
        self._worker.start()

    def ask(self, slot: Slot, function: Callable[..., Iterator[T]], *inputs: Hashable) -> Answer[T]:
        """What is known so far. `progressed` names the askers when there is more."""
        key = (function, inputs)
        asked = self._asked.get(slot, [])
        recent = [earlier for earlier in asked if earlier != key]
        known = next((earlier for earlier in (key, *recent) if earlier in self._known), None)
        stale = recent[: recent.index(known) + 1] if known in recent else recent if known is None else []
        self._asked[slot] = [key, *stale[:40], *stale[40:][-1:]]
        # Views ask again in every frame, and hashing every card's inputs each time is slow.
        if asked[:1] != [key] or known != key:
            self._submit()
        if known is None:
            return Answer()
        self._known.move_to_end(known)
        value, done = self._known[known]
        return Answer(value, known[1], known == key, done)

    def withdraw(self, asker: int) -> None:
        self._asked = {slot: keys for slot, keys in self._asked.items() if slot[0] != asker}
        self._submit()

    @property
    def idle(self) -> bool:
        return not self._submitted

    def stop(self) -> None:
        self._worker.stop()

    def _submit(self) -> None:
        newest = dict.fromkeys(keys[0] for keys in self._asked.values())
        missing = [key for key in newest if not self._known.get(key, (None, False))[1]]
        if missing != self._submitted:
            # A drag still shows the answer to an earlier call, but a card that has closed shows none.
            of_use = {key for keys in self._asked.values() for key in keys}
            withdrawn = set(self._submitted) - of_use
            blank = {keys[0] for keys in self._asked.values() if not any(map(self._has_numbers, keys))}
            self._submitted = missing
            self._worker.submit({key: key[0](*key[1]) for key in missing}, blank=blank, withdrawn=withdrawn)

    def _has_numbers(self, key: Call) -> bool:
        return key in self._known and has_numbers(self._known[key][0])

    def _receive(self, key: Call, value: Any, done: bool) -> None:
        key = (key[0], tuple(key[1]))
        wanted = key in self._submitted
        if not self._known.get(key, (None, False))[1] and (done or wanted):
            self._known[key] = (value, done)
        while len(self._known) > _KEPT:
            self._known.popitem(last=False)
        self._submit()
        self.progressed.emit({slot[0] for slot, keys in self._asked.items() if key in keys})

    def _fail(self, key: Call, error: Exception) -> None:
        self._receive(key, None, True)
        self.failed.emit(error)
