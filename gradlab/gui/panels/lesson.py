"""A lesson's panel: its list of steps, its words and its buttons."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QFrame

from gradlab.gui.panels.lesson_text import LessonText
from gradlab.gui.presenting.lesson_player import LessonPlayer
from gradlab.gui.state.session import Session
from gradlab.gui.style.icons import icon
from gradlab.gui.widgets.basics import Button, Combo, across, down
from gradlab.study.lessons.lesson import in_language
from gradlab.text.language import tr


class LessonPanel(QFrame):
    def __init__(self, session: Session, player: LessonPlayer) -> None:
        super().__init__()
        self._session, self._player = session, player
        self.setObjectName("panel")
        self.steps, self.text = Combo(tr("Jump to a step")), LessonText(session, player)
        self.leave = Button("", player.leave, tr("Leave the lesson"), "flat")
        self.back = Button(tr("Previous"), player.back, tr("PageUp"))
        self.restore = Button(tr("Restore"), player.restore, tr("Put this step back as it was (R)"))
        self.hint = Button(tr("Hint"), player.give_hint, "H")
        self.forward = Button(tr("Next"), player.forward, tr("PageDown"), "primary")
        head = across(self.steps, self.leave)
        head.setStretch(0, 1)
        body = down(head, self.text, across(self.back, self.restore, self.hint, self.forward), spacing=8)
        body.setContentsMargins(12, 8, 12, 8)
        self.setLayout(body)
        self.steps.chosen.connect(player.go_to)
        player.changed.connect(self.refresh)
        session.restyled.connect(self.refresh)
        session.shown.connect(self._name_forward)

    def refresh(self) -> None:
        lesson, player = self._player.lesson, self._player
        self.setVisible(lesson is not None)
        if lesson and player.step:
            self.leave.setIcon(icon("close", self._session.theme))
            self.steps.clear()
            self.steps.add(
                {
                    k: f"{k + 1}/{len(lesson.steps)}  {in_language(step.title)}"
                    for k, step in enumerate(lesson.steps)
                }
            )
            # Closed, the list shows only the place: the title stands under it, whole.
            self.steps.setPlaceholderText(
                tr("Step {number} of {all}").format(number=player.index + 1, all=len(lesson.steps))
            )
            self.steps.setCurrentIndex(-1)
            self.hint.setVisible(bool(player.step.hint))
            self.hint.setEnabled(not (player.hinted or player.beat))
            self._name_forward()
            self.forward.setEnabled(not player.at_the_end)
            self.back.setEnabled(bool(player.index or player.beat))
            self.text.refresh()

    def _name_forward(self) -> None:
        player = self._player
        if step := player.step:
            revealing = player.has_more_clicks and not player.beat and bool(step.ask or step.goal)
            self.forward.setText((tr("Solution") if step.goal else tr("Reveal")) if revealing else tr("Next"))

    def paint_page(self, painter: QPainter) -> None:
        theme, lesson = self._session.theme, self._player.lesson
        assert lesson
        painter.setFont(theme.font(0.92))
        painter.setPen(theme.colour("muted"))
        heading = f"{self._player.index + 1}/{len(lesson.steps)}   {in_language(lesson.title)}"
        area = QRectF(self.text.x(), 0, self.text.width(), self.text.y())
        painter.drawText(area, Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextWordWrap, heading)
        painter.translate(self.text.pos())
        self.text.paint_page(painter)
