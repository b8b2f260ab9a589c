"""Tells a screen reader what gradlab paints by hand, which Qt cannot read for itself."""

import re
from collections.abc import Callable, Iterator, Sequence

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QWidget

from gradlab.gui.state.session import Session
from gradlab.gui.widgets.words import Words, tip_in_words
from gradlab.text.language import tr

_LOOK_MILLISECONDS = 250
_NUMBER = re.compile(r"[−-]?\d[\d.,·⁻⁰¹²³⁴⁵⁶⁷⁸⁹]*")
# The property that marks a widget whose description is its tooltip.
_TIP = "described by its tip"


class Narrator(QObject):
    """Asks each widget that has an `in_words` method for its `Words`, a few times a second.

    No frame waits for this, and without a screen reader nothing is asked. It sets only Qt's own names and
    descriptions, because an accessible interface that is written in Python can crash when Qt deletes it.
    """

    def __init__(self, window: QWidget, session: Session, projector: Callable[[], QWidget | None]) -> None:
        super().__init__(window)
        self._window = window
        self._session = session
        self._projector = projector
        self._seen: list[str] = []
        self._announced: list[str] = []
        self.timer = QTimer(self, interval=_LOOK_MILLISECONDS)
        self.timer.timeout.connect(self.look)
        self.timer.start()
        session.closing.connect(self.timer.stop)

    def look(self) -> None:
        if not QAccessible.isActive():
            return
        news = [item for widget in self._widgets() for item in _describe(widget)]
        if not self._session.dragging:
            # Two screens show the same verdict, which is said once.
            self._announce_settled(list(dict.fromkeys(news)))

    def _widgets(self) -> Iterator[QWidget]:
        for window in filter(None, [self._window, self._projector()]):
            yield from window.findChildren(QWidget)

    def _announce_settled(self, news: list[str]) -> None:
        """An item has settled when two looks in a row find it."""
        settled = [item for item in news if self._is_among(item, self._seen)]
        fresh = [item for item in settled if not self._is_among(item, self._announced)]
        self._announced = [item for item in self._announced if self._is_among(item, news)] + fresh
        self._seen = news
        if fresh:
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self._window, " ".join(fresh)))

    def _is_among(self, item: str, items: list[str]) -> bool:
        """While a run plays, a sentence whose numbers follow the run is no news at each step."""
        if self._session.playback.playing:
            return _NUMBER.sub("", item) in (_NUMBER.sub("", other) for other in items)
        return item in items


def _describe(widget: QWidget) -> Sequence[str]:
    """Bring the widget's name and description up to date, and return its news."""
    in_words = getattr(widget, "in_words", None)
    if not in_words:
        _describe_by_tip(widget)
        return ()
    # A hidden widget stays in Qt's tree, and its words or its tooltip may answer a lesson's question.
    words: Words = in_words() if widget.isVisible() else Words("", tr("Not shown"))
    if words.name != widget.accessibleName():
        widget.setAccessibleName(words.name)
    _set_description(widget, words.description)
    if words.tab_stop:
        widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    return words.news


def _describe_by_tip(widget: QWidget) -> None:
    """Qt reads the tooltip of a widget that has no description, and reads its HTML tags too."""
    if widget.property(_TIP) or (widget.toolTip() and not widget.accessibleDescription()):
        widget.setProperty(_TIP, True)
        _set_description(widget, tip_in_words(widget))


def _set_description(widget: QWidget, description: str) -> None:
    # Every setting is an event for the screen reader, even if the words are the same.
    if description != widget.accessibleDescription():
        widget.setAccessibleDescription(description)
