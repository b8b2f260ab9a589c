"""The lecturer's pen. Its ink is no part of a scene, and stays with the lesson step that it was drawn on."""

from dataclasses import dataclass

from PySide6.QtCore import QObject, Signal

# A card's side, view and titles of axes. On other axes the same coordinates would mean something else.
Paper = tuple[str, ...]


@dataclass(frozen=True)
class Spot:
    """In the plot's own coordinates, or without axes as shares of its width and height."""

    paper: Paper
    x: float
    y: float


Ink = list[list[Spot]]


class Pen(QObject):
    taken = Signal()
    inked = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.in_hand = False
        self._outside_lessons: Ink = []
        self._ink = self._outside_lessons

    def copy_of_ink(self) -> Ink:
        return [list(stroke) for stroke in self._ink]

    @property
    def stroke_count(self) -> int:
        return len(self._ink)

    def strokes_on(self, paper: Paper) -> Ink:
        return [stroke for stroke in self._ink if stroke[0].paper == paper]

    def take(self, in_hand: bool) -> None:
        if in_hand != self.in_hand:
            self.in_hand = in_hand
            self.taken.emit()

    def toggle(self) -> None:
        self.take(not self.in_hand)

    def begin(self, spot: Spot) -> None:
        self._ink.append([spot])
        self.inked.emit()

    def extend(self, spot: Spot) -> None:
        if self._ink and self._ink[-1][0].paper == spot.paper:
            self._ink[-1].append(spot)
            self.inked.emit()

    def wipe(self, keeping: int = 0) -> None:
        """Wipe all but the first `keeping` strokes."""
        del self._ink[keeping:]
        self.inked.emit()

    def turn_to(self, ink: Ink | None) -> None:
        """That of a lesson's step, or None outside lessons."""
        ink = self._outside_lessons if ink is None else ink
        if ink is not self._ink:
            self._ink = ink
            self.inked.emit()
