"""Marked-up text at the usual size, which scrolls when it is long."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QScrollArea, QWidget

from gradlab.gui.plotting.boxes import Box, Typesetter
from gradlab.gui.plotting.description import markup_in_words
from gradlab.gui.plotting.guard import guarded
from gradlab.gui.plotting.marks import Canvas
from gradlab.gui.plotting.prose import Passage, prose
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.session import Session
from gradlab.gui.widgets.words import Words


class Page(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.box = Box(0, 0, 0)

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        theme = self._session.theme
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.colour("card"))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            canvas = Canvas(painter, Viewport(0, 0, 1, 1, (0, 1, 0, 1)), theme, self.devicePixelRatioF())
            self.box.paint(canvas, 1, self.box.ascent + 1)


class Reader(QScrollArea):
    def __init__(self, session: Session, name: str, size: float = 1.0) -> None:
        super().__init__(widgetResizable=True)
        self._session = session
        self._name = name
        self._size = size
        self._page = Page(session)
        self.passages: Sequence[Passage] = []
        self.setWidget(self._page)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        session.restyled.connect(self._typeset)

    @property
    def text(self) -> str:
        return " ".join(text for text, _, _ in self.passages)

    def in_words(self) -> Words:
        description = " ".join(markup_in_words(text) for text, _, _ in self.passages)
        return Words(self._name, description, tab_stop=True)

    def show_passages(self, passages: Sequence[Passage]) -> None:
        if (passages := [passage for passage in passages if passage[0].strip()]) != self.passages:
            self.passages = passages
            self._typeset()

    def _typeset(self) -> None:
        setter = Typesetter(self._session.theme)
        # Room is always left for the scroll bar, so that its coming never rewraps the text.
        boxes = prose(setter, self.passages, self.width() - setter.theme.px(0.8), self._size)
        self._page.box = setter.column(*boxes or [Box(0, 0, 0)], gap=0.1, align=0)
        self._page.setMinimumHeight(round(self._page.box.height) + 3)
        self._page.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._typeset()
