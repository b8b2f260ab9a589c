"""The cards of a board as the frames of a web page."""

from dataclasses import dataclass
from typing import TypedDict

from PySide6.QtCore import QPoint, QSize
from PySide6.QtGui import QPainter

from gradlab.files.web.frames import Frames
from gradlab.gui.export import pictures
from gradlab.gui.panels.board import Board
from gradlab.gui.panels.sides import Heading
from gradlab.gui.style.theme import Theme
from gradlab.gui.widgets.card import Card
from gradlab.study.wording import sentences

_COLOURS = ("window", "card", "border", "hover", "text", "muted", "accent", "on-accent")
_TONES = ("good", "neutral", "warning", "bad")
_ON_A_PHONE = QSize(400, 310)


class StoredCard(TypedDict):
    frame: int
    # Left, top, width and height, in the board's pixels.
    box: tuple[int, int, int, int]
    alt: str


class StoredBoard(TypedDict):
    """What `showBoard` in `pictures.js` shows."""

    size: tuple[int, int]
    cards: list[StoredCard]


def page_colours(theme: Theme, *others: str) -> dict[str, str]:
    """Return the colours that `page.css` uses, and any `others` of the theme."""
    colours = {name: theme.colour(name).name() for name in (*_COLOURS, *_TONES, *others)}
    return {"scheme": "dark" if theme.dark else "light", **colours}


@dataclass(frozen=True)
class _ForABrowser:
    """A browser smooths and clips an image itself, so the image can keep its own few samples."""

    page: pictures.Page

    def size(self) -> QSize:
        return self.page.size()

    def paint_page(self, painter: QPainter) -> None:
        painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering)
        self.page.paint_page(painter)


def store_picture(page: pictures.Page, theme: Theme, frames: Frames) -> int:
    return frames.add(pictures.picture(_ForABrowser(page), theme, ".svg", 1).decode())


def store_board(board: Board, theme: Theme, frames: Frames) -> StoredBoard:
    """Store each card as a frame of its own, so that a narrow page can stack them."""
    cards = []
    for part in _in_reading_order(board):
        corner = part.mapTo(board, QPoint())
        box = corner.x(), corner.y(), part.width(), part.height()
        cards.append(StoredCard(frame=store_picture(part, theme, frames), box=box, alt=_described(part)))
    return StoredBoard(size=(board.width(), board.height()), cards=cards)


def fit_to_a_phone(board: Board) -> None:
    """Give every card the width of a phone, so that its text is not shrunk there. The cards then overlap."""
    for part in _in_reading_order(board):
        if isinstance(part, Heading):
            part.resize(_ON_A_PHONE.width(), part.height())
        elif part.size() != _ON_A_PHONE:
            part.resize(_ON_A_PHONE)
            part.restyle()


def _in_reading_order(board: Board) -> list[Card | Heading]:
    if sides := board.sides:
        present = sorted(sides.twins, key=Card.y)
        return [sides.left, *(sides.twins[card] for card in present), sides.right, *present]
    return [card for card in board.every_card if not card.isHidden()]


def _described(part: Card | Heading) -> str:
    """Return the words that stand for the picture, for someone who cannot see it."""
    if isinstance(part, Heading):
        name = f"{part.title.accessibleName()}: {part.title.versions[0]}."
        return sentences(name, "" if part.outcome.isHidden() else part.outcome.in_words().description)
    words = part.in_words()
    return sentences(f"{words.name}.", words.description)
