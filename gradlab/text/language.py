"""Translation without Qt: every layer calls `tr`, and the window plugs in Qt's catalogue."""

from collections.abc import Callable
from dataclasses import dataclass


@dataclass
class Language:
    code: str = "en"
    decimal_mark: str = "."
    translate: Callable[[str], str] = str


current = Language()


def tr(source: str) -> str:
    """The text in the current language. Fill in values afterwards, with `str.format`."""
    return current.translate(source)


def tr_later(source: str) -> str:
    """Mark a text in a table for the catalogue; whoever shows it calls `tr`."""
    return source
