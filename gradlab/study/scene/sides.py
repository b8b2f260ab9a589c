"""What is shown when a kept set-up is side by side with the present one."""

from collections.abc import Sequence

from gradlab.study.scene.display import Display
from gradlab.study.scene.layouts import MOST_SIDE_CARDS


def side_cards(display: Display, room: int = MOST_SIDE_CARDS) -> list[str]:
    """Return the cards that each side shows: those that were picked, and then the first of the others."""
    picked = [name for name in display.side_cards if name in display.cards]
    return list(dict.fromkeys([*picked, *display.cards]))[:room]


def with_side_card(shown: Sequence[str], name: str) -> list[str]:
    """Return the cards of each side, with this one in place of the last unless it is among them."""
    return list(shown) if name in shown else [*shown[:-1], name]
