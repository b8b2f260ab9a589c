"""What the class looks at, and what a handout's page holds: a lesson's words, the cards and the verdict."""

from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QWidget

from gradlab.gui.panels.board import Board
from gradlab.gui.panels.lesson import LessonPanel
from gradlab.gui.panels.verdict import VerdictBar
from gradlab.gui.presenting.lesson_player import LessonPlayer
from gradlab.gui.state.session import Session
from gradlab.gui.widgets.basics import across, down

_LESSON_SHARE = 0.36


class Stage(QWidget):
    def __init__(self, session: Session, player: LessonPlayer) -> None:
        super().__init__()
        self._session, self._player, self._with_verdict = session, player, True
        self.lesson, self.board, self.verdict = (
            LessonPanel(session, player),
            Board(session),
            VerdictBar(session),
        )
        self.setLayout(across(self.lesson, down(self.board, self.verdict, spacing=6), spacing=6))
        self._with_words = True
        self.lesson.refresh()
        self._show_words()
        player.changed.connect(self._show_words)
        player.changed.connect(self._show_verdict)
        session.shown.connect(self._show_verdict)

    def retire(self) -> None:
        self.board.retire()
        self.verdict.retire()

    def _show_words(self) -> None:
        self.lesson.setVisible(bool(self._with_words and self._player.lesson and not self._player.off_script))

    def show_words(self, shown: bool) -> None:
        """The console and the editor have them in their own panels."""
        self._with_words = shown
        self._show_words()

    def for_the_class_alone(self) -> None:
        self.lesson.hide_controls()
        self.lesson.offer_homework(False)
        self.verdict.drop_hint()

    def _show_verdict(self) -> None:
        """A lesson has its own words, so there the verdict shows only if asked for or needed."""
        step, frame = None if self._player.off_script else self._player.step, self._session.frame
        wanted = not step or "verdict" in step.controls or bool(frame and not frame.solved)
        self.verdict.setVisible(wanted and self._with_verdict)
        # A remedy could break a challenge's rules, or solve it.
        self.verdict.offer_remedies(wanted and self._with_verdict and not (step and step.goal))

    def without_verdict(self) -> None:
        self._with_verdict = False
        self.verdict.hide()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.lesson.setFixedWidth(round(_LESSON_SHARE * self.width()))

    def paint_page(self, painter: QPainter) -> None:
        for part in (self.lesson, self.board, self.verdict):
            if not part.isHidden():
                painter.save()
                painter.translate(part.pos())
                part.paint_page(painter)
                painter.restore()
