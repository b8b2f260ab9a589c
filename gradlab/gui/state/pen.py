"""The lecturer's pen. Its ink is no part of a scene, and stays with the lesson step that it was drawn on."""

from collections.abc import Hashable
from dataclasses import dataclass

from PySide6.QtCore import QObject, Signal

# A card's view and the titles of its axes. On other axes the same coordinates would mean something else.
Paper = tuple[str, ...]


@dataclass(frozen=True)
class Spot:
    """In the plot's own coordinates, or without axes as shares of its width and height."""

    paper: Paper
    x: float
    y: float


class Pen(QObject):
    taken = Signal()
    inked = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.in_hand = False
        self._pages: dict[Hashable, list[list[Spot]]] = {}
        self._page: Hashable = None

    def strokes_on(self, paper: Paper) -> list[list[Spot]]:
        return [stroke for stroke in self._pages.get(self._page, ()) if stroke[0].paper == paper]

    def take(self, in_hand: bool) -> None:
        if in_hand != self.in_hand:
            self.in_hand = in_hand
            self.taken.emit()

    def toggle(self) -> None:
        self.take(not self.in_hand)

    def begin(self, spot: Spot) -> None:
        self._pages.setdefault(self._page, []).append([spot])
        self.inked.emit()

    def extend(self, spot: Spot) -> None:
        strokes = self._pages.get(self._page)
        if strokes and strokes[-1][0].paper == spot.paper:
            strokes[-1].append(spot)
            self.inked.emit()

    def wipe(self) -> None:
        self._pages.pop(self._page, None)
        self.inked.emit()

    def turn_to(self, page: Hashable) -> None:
        if page != self._page:
            self._page = page
            self.inked.emit()
