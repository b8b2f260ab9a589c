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
        self._session = session
        self.lesson = LessonPanel(session, player)
        self.board = Board(session)
        self.verdict = VerdictBar(session)
        self.setLayout(across(self.lesson, down(self.board, self.verdict, spacing=6), spacing=6))
        self.lesson.refresh()
        self._follow_mode()
        session.mode_changed.connect(self._follow_mode)
        session.shown.connect(self._show_verdict)

    def retire(self) -> None:
        self.board.retire()
        self.verdict.retire()

    def _follow_mode(self) -> None:
        panels = self._session.mode.panels
        self.lesson.setVisible(panels.words)
        if not panels.welcome:
            self.verdict.drop_hint()
        self._show_verdict()

    def _show_verdict(self) -> None:
        mode = self._session.mode
        frame = self._session.frame
        # Side by side, each column has its own verdict.
        single = not (frame and frame.scene.beside)
        shown = (mode.panels.verdict and single) or bool(frame and not frame.solved)
        self.verdict.setVisible(shown)
        self.verdict.offer_remedies(shown and mode.allowed.remedies)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.lesson.setFixedWidth(round(_LESSON_SHARE * self.width()))

    def paint_page(self, painter: QPainter) -> None:
        for part in (self.lesson, self.board, self.verdict):
            if not part.isHidden():
                painter.save()
                painter.translate(part.pos())
                part.paint_page(painter)
                painter.restore()
