"""Finding each label a place inside the view, clear of the other labels and, if it can be, of the ink."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, takewhile

import numpy as np
from PySide6.QtCore import QPointF, QRectF

from gradlab.core.arrays import Array
from gradlab.gui.plotting.annotations import OffScreenMarker
from gradlab.gui.plotting.areas import Image, Rectangles
from gradlab.gui.plotting.ink import Ink
from gradlab.gui.plotting.inset import Inset
from gradlab.gui.plotting.labels import Label, Lettering
from gradlab.gui.plotting.marks import Mark
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.style.theme import Theme

_SIDES = ((1, 1), (-1, 1), (1, -1), (-1, -1), (0, 1), (0, -1), (1, 0), (-1, 0))
# In ems, beyond the label's own gap.
_DETOURS = (1.3, 2.8)

# left, top, right, bottom, in pixels
Area = tuple[float, float, float, float]
# Which of the label's places, on which side, and by what detour.
Position = tuple[int, tuple[float, float], float]


class Placer:
    """While things move, a label keeps the choice that it had, so that it neither flits nor costs time."""

    def __init__(self) -> None:
        self._choices: dict[tuple[str, int], Position] = {}

    @np.errstate(all="ignore")
    def placed(
        self, marks: Sequence[Mark], port: Viewport, theme: Theme, hurried: bool = False
    ) -> list[Mark]:
        """The marks, with each label turned into lettering: optional ones underneath, and the rest on top."""
        self._port, self._theme = port, theme
        others = [mark for mark in marks if not isinstance(mark, Label)]
        labels = [mark for mark in marks if isinstance(mark, Label) and mark.text]
        labels += filter(None, (m.label(port, theme) for m in marks if isinstance(m, OffScreenMarker)))
        self._taken: list[Area] = [_area_of(mark.port.rect) for mark in others if isinstance(mark, Inset)]
        self._ink = None if hurried or not labels else Ink(others, port, theme)
        under: list[Mark] = []
        over: list[Mark] = []
        seen: Counter[str] = Counter()
        for label in sorted(labels, key=lambda label: (label.optional, label.side != (0, 0))):
            seen[label.colour] += 1
            if lettering := self._lettering(label, (label.colour, seen[label.colour]), hurried):
                self._taken.append(_area_of(lettering.area))
                (under if label.optional and label.backed and label.side == (0, 0) else over).append(
                    lettering
                )
        fills = sum(1 for _ in takewhile(lambda mark: isinstance(mark, Image | Rectangles), others))
        return [*others[:fills], *under, *others[fills:], *over]

    def _lettering(self, label: Label, name: tuple[str, int], hurried: bool) -> Lettering | None:
        px, py = self._port.pixels(label.x, label.y)
        px, py = (px + 0 * py).reshape(-1), (py + 0 * px).reshape(-1)
        # A label may have hundreds of places to try, so it is measured once.
        self._label_size = self._size(label)
        choice = self._choices.get(name) if hurried else None
        if choice and choice[0] < len(px) and self._port.holds(px[choice[0]], py[choice[0]], margin=2):
            area = self._area(label, float(px[choice[0]]), float(py[choice[0]]), *choice[1:])
            if not any(_overlap(area, other) for other in self._taken):
                return self._letter(label, area, px, py, choice)
        found = self._search(label, px, py)
        if not found:
            return None
        self._choices[name] = found[1]
        return self._letter(label, found[0], px, py, found[1])

    def _letter(self, label: Label, area: Area, px: Array, py: Array, choice: Position) -> Lettering:
        anchor = QPointF(px[choice[0]], py[choice[0]]) if choice[2] and label.side != (0, 0) else None
        return Lettering(label, QRectF(QPointF(*area[:2]), QPointF(*area[2:])), anchor)

    def _size(self, label: Label) -> tuple[float, float]:
        theme = self._theme
        return theme.width(label.text, label.size, label.bold) + 4, theme.metrics(
            label.size, label.bold
        ).height()

    def _area(self, label: Label, px: float, py: float, side: tuple[float, float], detour: float) -> Area:
        port = self._port
        width, height = self._label_size
        gap = (label.gap + detour) * self._theme.em
        left = px - width / 2 + side[0] * (width / 2 + gap)
        top = py - height / 2 - side[1] * (height / 2 + gap * (0.6 if side[0] else 1))
        left = max(min(left, port.left + port.width - width), port.left)
        top = max(min(top, port.top + port.height - height), port.top)
        return left, top, left + width, top + height

    def _search(self, label: Label, px: Array, py: Array) -> tuple[Area, Position] | None:
        """Return where the label goes, or None if it is left out."""
        anchors = np.flatnonzero(self._port.holds(px, py, margin=2)).tolist()
        positions = _positions(label, anchors)
        if not positions or (label.optional and self._label_size[0] > self._port.width):
            return None
        areas = (self._area(label, float(px[k]), float(py[k]), side, detour) for k, side, detour in positions)
        if not self._ink:
            return self._first_free(label, zip(areas, positions, strict=True))
        reluctance = [
            0.8 * anchors.index(k) + 3 * (side != label.side) + 14 * detour for k, side, detour in positions
        ]
        listed = list(areas)
        best = self._clearest(label, np.array(listed), reluctance, self._ink)
        return None if best is None else (listed[best], positions[best])

    def _first_free(
        self, label: Label, options: Iterator[tuple[Area, Position]]
    ) -> tuple[Area, Position] | None:
        """Return the first option that covers no label. Failing that, one that must show takes the first."""
        first = next(options)
        for area, position in chain([first], options):
            if not any(_overlap(area, other) for other in self._taken):
                return area, position
        return None if label.optional else first

    def _clearest(self, label: Label, areas: Array, reluctance: list[float], ink: Ink) -> int | None:
        """Return which area covers the fewest labels and the least ink, or None if none is clear enough."""
        taken = np.reshape(self._taken, (-1, 1, 4))
        clashes = ((areas[:, :2] < taken[..., 2:]) & (taken[..., :2] < areas[:, 2:])).all(axis=2).sum(axis=0)
        covered = ink.within(areas)
        best = int(np.argmin(1e6 * clashes + covered + reluctance))
        crowded = clashes[best] or (covered[best] > 25 and not label.bold)
        return None if label.optional and crowded else best


def _positions(label: Label, anchors: list[int]) -> list[Position]:
    """Return every position that the label could take, the preferred ones first."""
    if label.side == (0, 0):
        return [(k, label.side, 0.0) for k in anchors]
    sides = [label.side, *_SIDES]
    near = [(k, side, 0.0) for k in anchors for side in sides]
    return near + [(k, side, detour) for detour in _DETOURS for k in anchors[:2] for side in sides]


def _area_of(rect: QRectF) -> Area:
    return rect.left(), rect.top(), rect.right(), rect.bottom()


def _overlap(one: Area, other: Area) -> bool:
    return one[0] < other[2] and other[0] < one[2] and one[1] < other[3] and other[1] < one[3]
