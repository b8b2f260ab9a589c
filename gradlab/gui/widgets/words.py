"""What a widget tells a screen reader."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtGui import QTextDocumentFragment
from PySide6.QtWidgets import QWidget


@dataclass(frozen=True)
class Words:
    """What a widget shows. Each item of `news` is also announced when it first appears.

    The Tab key stops at a `tab_stop` while a screen reader is running, so that it can be heard again.
    """

    name: str
    description: str = ""
    news: Sequence[str] = ()
    tab_stop: bool = False


def tip_in_words(widget: QWidget) -> str:
    return QTextDocumentFragment.fromHtml(widget.toolTip()).toPlainText()
