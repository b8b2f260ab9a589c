"""A lesson step's words, with its figures live."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent, QShowEvent, QWheelEvent
from PySide6.QtWidgets import QScrollBar, QSizePolicy, QWidget

from gradlab.gui.panels.standing import longest_standings, rules, said_so_far, standing
from gradlab.gui.plotting.boxes import FRAME_PAD, Box, Typesetter
from gradlab.gui.plotting.description import as_sentences, markup_in_words
from gradlab.gui.plotting.guard import guarded
from gradlab.gui.plotting.marks import Canvas
from gradlab.gui.plotting.prose import Passage, prose, spoken
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.presenting.lesson_player import LessonPlayer
from gradlab.gui.state.session import Session
from gradlab.gui.style.theme import LEAST
from gradlab.gui.widgets.basics import named
from gradlab.gui.widgets.words import Words
from gradlab.study.lessons.lesson import Step, in_language, with_figures
from gradlab.study.lessons.markup import with_values
from gradlab.study.wording import sentences
from gradlab.text.language import tr

_SIZES = (1.2, 1.12, 1.05, 1.0, 0.94, LEAST)
# Paper cannot scroll.
_SIZES_ON_PAPER = (*_SIZES, 0.8, 0.7, 0.6, 0.45)
# In ems. Each passage has its own padding as well.
_GAP = 0.25
_BAR = 0.7
# Room is kept for a figure of this length, so that its value never decides the size.
_LONG_FIGURE = "0.0000"


@dataclass(frozen=True)
class Page:
    """`newest` is how far down the body the passage that should be read now begins."""

    title: Box
    body: Box
    newest: float


class LessonText(QWidget):
    """Set at the largest size at which the whole slide fits, so that a click never shrinks it.

    If it does not fit at the least size, the words scroll under the title.
    """

    def __init__(self, session: Session, player: LessonPlayer) -> None:
        super().__init__()
        self._session = session
        self._player = player
        self.passages: list[Passage] = []
        # On paper a challenge is neither solved nor unsolved.
        self.on_paper = False
        self._fitted: tuple[object, tuple[float, float]] = (None, (1.0, 0.0))
        self._set: tuple[object, Page | None] = (None, None)
        self._scrolled_for: object = None
        self.bar = named(QScrollBar(Qt.Orientation.Vertical, self), tr("Lesson text"))
        self.bar.hide()
        self.bar.valueChanged.connect(lambda: self.update())
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        for signal in (session.shown, player.changed, player.read_figures.found):
            signal.connect(self.refresh)

    def _on_paper(self, step: Step) -> list[Passage]:
        if not step.goal:
            return []
        hint = in_language(step.hint)
        return [
            (rules(step.goal).strip(), "muted", True),
            (hint and tr("Hint") + f": {hint}", "muted", False),
        ]

    def _passages(self) -> list[Passage]:
        player = self._player
        if not player.progress or player.off_script:
            return []
        frame = self._session.frame
        moment = frame.moment if frame else None
        work = player.progress.work
        if self.on_paper:
            status = self._on_paper(work.step)
        else:
            status = standing(player, player.beat, frame.scene) if frame else []
        live = [(with_figures(text, moment), colour, framed) for text, colour, framed in status if text]
        return said_so_far(work, moment) + live

    def refresh(self) -> None:
        passages = self._passages()
        if passages != self.passages:
            self.passages = passages
            self.update()
        self._scroll()

    def in_words(self) -> Words:
        """Each passage is news of its own, so that a click announces only what it has added."""
        step = self._player.step
        title = as_sentences([in_language(step.title)] if step else [])
        said = [title, *(markup_in_words(text) for text, _, _ in self.passages)]
        return Words(tr("Lesson text"), sentences(*said), news=said, tab_stop=True)

    def _typeset(self, step: Step, passages: list[Passage], size: float, width: float) -> Page:
        """Later clicks are set too, though not shown, so that a derivation has room for all its lines."""
        setter = Typesetter(self._session.theme)
        em = setter.theme.em
        title = setter.paragraph(
            in_language(step.title), width - 2 * FRAME_PAD * em, size=1.15 * size, bold=True
        )
        later = [] if step.goal else spoken(step, len(step.beats))[len(passages) :]
        boxes = prose(setter, passages + later, width, size)[: len(passages)]
        # A slide is first read from its top. After a click or a hint, the framed words are the new ones.
        frames = [k for k, (_, _, framed) in enumerate(passages) if framed]
        read = (
            frames[-1] if frames and (self._player.beat or self._player.hinted or self._player.solved) else 0
        )
        newest = sum(box.height + _GAP * em for box in boxes[:read])
        body = setter.column(Box(0, 0, 0), *boxes, Box(0, 0, 0), gap=_GAP, align=0)
        return Page(setter.padded(title), body, newest)

    def _fullest(self, step: Step) -> list[list[Passage]]:
        """Return the states of the slide that need the most room."""
        opening = spoken(step, 0)
        if step.goal and self.on_paper:
            states = [opening + self._on_paper(step)]
        else:
            reason = [(in_language(step.reason), "text", False)] if step.goal else []
            states = [spoken(step, len(step.beats)) + reason]
            states += [opening + status for status in longest_standings(step)]
        return [
            [
                (with_values(text, lambda name: _LONG_FIGURE), colour, framed)
                for text, colour, framed in state
                if text
            ]
            for state in states
        ]

    def _fit(self, step: Step) -> tuple[float, float]:
        """Return the size of the text, and the width that a scroll bar leaves to it."""
        state = step, self.size(), self._session.theme, self.on_paper
        if state != self._fitted[0]:
            fullest = self._fullest(step)

            def fits(size: float) -> bool:
                pages = (self._typeset(step, passages, size, self.width()) for passages in fullest)
                return all(
                    page.title.height + page.body.height <= self.height() and page.body.width <= self.width()
                    for page in pages
                )

            sizes = _SIZES_ON_PAPER if self.on_paper else _SIZES
            size = next(filter(fits, sizes), None)
            bar = 0 if size else self._session.theme.px(_BAR)
            self._fitted = state, (size or sizes[-1], self.width() - bar)
        return self._fitted[1]

    @property
    def text_size(self) -> float:
        assert self._player.step
        return self._fit(self._player.step)[0]

    def _page(self) -> Page | None:
        if not (step := self._player.step):
            return None
        size, width = self._fit(step)
        state = self.passages, self._fitted[0]
        if state != self._set[0]:
            self._set = state, self._typeset(step, self.passages, size, width)
        return self._set[1]

    def _scroll(self) -> None:
        """New words are brought into view. A change of their figures leaves the reader's place alone."""
        if not (self.isVisible() and (page := self._page())):
            return
        top = round(page.title.height)
        room = self.height() - top
        thickness = self._session.theme.px(_BAR)
        self.bar.setGeometry(self.width() - thickness, top, thickness, room)
        self.bar.setRange(0, max(round(page.body.height) - room, 0))
        self.bar.setPageStep(room)
        self.bar.setSingleStep(self._session.theme.em)
        self.bar.setVisible(self.bar.maximum() > 0)
        place = self._fitted[0], self._player.beat, len(self.passages)
        if place != self._scrolled_for:
            self._scrolled_for = place
            self.bar.setValue(round(page.newest))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._scroll()

    def showEvent(self, event: QShowEvent) -> None:
        self._scroll()

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.bar.wheelEvent(event)

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._paint(painter, self.devicePixelRatioF())

    def paint_page(self, painter: QPainter) -> None:
        self._paint(painter, None)

    def _paint(self, painter: QPainter, ratio: float | None) -> None:
        if not (page := self._page()):
            return
        canvas = Canvas(painter, Viewport(0, 0, 1, 1, (0, 1, 0, 1)), self._session.theme, ratio)
        top = page.title.height
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        page.title.paint(canvas, 1, page.title.ascent)
        painter.setClipRect(QRectF(0, top, self.width(), self.height() - top), Qt.ClipOperation.IntersectClip)
        page.body.paint(canvas, 1, top + page.body.ascent - self.bar.value())
        painter.restore()
