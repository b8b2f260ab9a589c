"""Where the cards go: of the ways to put them in two rows or two columns, the one that suits them best."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise, product
from math import log

from PySide6.QtCore import QRect, QSize

from gradlab.study.scene.view_names import Shape

_GAP = 6
# Of equally good shares, the first is taken.
_SHARES = (0.5, 0.54, 0.46, 0.58, 0.42, 0.62, 0.38, 0.66)
# A rival must be this much better, or the cards would swap places whenever the verdict gained a line.
_WORTH_MOVING = 0.25
# What it costs to make any card three times as wide as it is high, or twice as high as it is wide.
_LAST_RESORT = 10
# In ems, the width and the height that a card's title, legend and axes take from its plot.
_AROUND_A_PLOT = (3.5, 7.0)
# In ems. A narrower card has no room for its ticks and labels.
_LEAST_WIDTH = 17


@dataclass(frozen=True)
class Wish:
    """The `ratio` of width to height that a card would like its plot to have, and its `area` if usual is 1.

    Beyond its `narrowest` and `widest` ratios the card is squeezed. A card that is `snug` keeps near its
    ratio, and leaves the rest of its place empty.
    """

    ratio: float
    area: float = 1.0
    narrowest: float = 0.6
    widest: float = 2.7
    snug: bool = False


WISHES = {
    Shape.SQUARE: Wish(1.05, area=1.3),
    Shape.ANY: Wish(1.4),
    Shape.WIDE: Wish(2.1, narrowest=1.1, widest=3.0),
}
COMPANION = Wish(1.25, area=0.25, snug=True)


@dataclass(frozen=True)
class Tiling:
    """The `first` few cards make one row or column, which has a `share` of the board. The rest follow."""

    in_rows: bool
    first: int
    share: float

    def cells(self, wishes: Sequence[Wish], board: QSize) -> list[QRect]:
        length, depth = (board.width(), board.height()) if self.in_rows else (board.height(), board.width())
        lines = [line for line in (wishes[: self.first], wishes[self.first :]) if line]
        bands = _divide(depth, [self.share, 1 - self.share][: len(lines)])
        cells = []
        for line, (edge, thickness) in zip(lines, bands, strict=True):
            # A card that asks for little room still needs a usual share of its line, for its axes.
            spans = _divide(length, [max(wish.area, 1) for wish in line])
            for wish, (start, extent) in zip(line, spans, strict=True):
                cell = QRect(start, edge, extent, thickness)
                if not self.in_rows:
                    cell = QRect(edge, start, thickness, extent)
                cells.append(_trimmed(cell, wish.ratio) if wish.snug else cell)
        return cells


def _divide(length: int, weights: Sequence[float]) -> list[tuple[int, int]]:
    """Return the start and the extent of each part, with gaps between them."""
    ends = [round((length + _GAP) * total / sum(weights)) for total in accumulate(weights, initial=0)]
    return [(start, max(end - start - _GAP, 1)) for start, end in pairwise(ends)]


def _trimmed(cell: QRect, ratio: float) -> QRect:
    """Return the middle of the cell, no further than a factor of 1.4 from the ratio."""
    width = min(cell.width(), round(1.4 * ratio * cell.height()))
    height = min(cell.height(), round(1.4 / ratio * cell.width()))
    left = cell.left() + (cell.width() - width) // 2
    top = cell.top() + (cell.height() - height) // 2
    return QRect(left, top, width, height)


def _ratio_of_the_plot(cell: QRect, em: int) -> float:
    beside, above_and_below = _AROUND_A_PLOT
    return max(cell.width() - beside * em, em) / max(cell.height() - above_and_below * em, em)


def _misfit(tiling: Tiling, wishes: Sequence[Wish], board: QSize, em: int) -> float:
    """Return how far the cards are from their wishes. In logarithms, half is as far off as double."""
    whole = max(board.width() * board.height(), 1)
    usual_area = whole / sum(wish.area for wish in wishes)
    cells = tiling.cells(wishes, board)
    empty = 1 - sum(cell.width() * cell.height() for cell in cells) / whole
    # Where the cards would do as well in each other's places, the first one gets the larger place.
    lead = cells[0].width() * cells[0].height() / whole
    total = 1.5 * empty - 0.4 * lead
    for wish, cell in zip(wishes, cells, strict=True):
        ratio = cell.width() / cell.height()
        squeeze = max(log(ratio / wish.widest), log(wish.narrowest / ratio), 0)
        squeeze += 4 * max(log(_LEAST_WIDTH * em / cell.width()), 0)
        area = cell.width() * cell.height() / (wish.area * usual_area)
        total += log(_ratio_of_the_plot(cell, em) / wish.ratio) ** 2 + log(area) ** 2 + 6 * squeeze
        if not 1 / 2 < ratio < 3:
            total += _LAST_RESORT
    return total


def _candidates(cards: int) -> Iterator[Tiling]:
    for in_rows in (True, False):
        yield Tiling(in_rows, cards, 1.0)
        for first, share in product(range(1, cards), _SHARES):
            yield Tiling(in_rows, first, share)


def best_tiling(wishes: Sequence[Wish], board: QSize, em: int, present: Tiling | None = None) -> Tiling:
    """Return the tiling that suits these cards best, or the `present` one if it is nearly as good."""
    return min(
        _candidates(len(wishes)),
        key=lambda tiling: _misfit(tiling, wishes, board, em) - _WORTH_MOVING * (tiling == present),
    )
