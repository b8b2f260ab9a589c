"""A lesson's panel: its place in the lesson, its words and its buttons."""

from weakref import WeakKeyDictionary

from PySide6.QtCore import QRectF, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QTextCursor, QTextDocument
from PySide6.QtWidgets import QFrame, QPlainTextDocumentLayout, QPlainTextEdit, QSizePolicy

from gradlab.gui.documents.progress import Progress
from gradlab.gui.panels.lesson_text import LessonText
from gradlab.gui.panels.outline import OutlinePopup
from gradlab.gui.panels.signpost import Signpost
from gradlab.gui.presenting.lesson_player import LessonPlayer
from gradlab.gui.state.session import Session
from gradlab.gui.style.icons import icon
from gradlab.gui.widgets.basics import Button, MenuButton, across, down, holding, literal, named, set_look
from gradlab.gui.widgets.pen_button import PenButton
from gradlab.study.lessons.homework import LONGEST_ANSWER
from gradlab.study.lessons.lesson import Step, in_language
from gradlab.text.language import tr
from gradlab.text.numerals import count


def forward_name(player: LessonPlayer) -> str:
    step = player.step
    if step and step.has_an_answer and player.has_more_clicks and not (player.beat or player.off_script):
        return tr("Solution") if step.goal else tr("Reveal")
    return tr("Next")


class LessonPanel(QFrame):
    """A question or challenge with no click to answer it is homework, and gets a field for the answer."""

    hand_in_asked = Signal()

    def __init__(self, session: Session, player: LessonPlayer) -> None:
        super().__init__()
        self._session = session
        self._player = player
        self.setObjectName("panel")
        self.place = MenuButton("", self._open_outline, tr("Jump to a slide") + " (G)", "place")
        self.place.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.signpost = Signpost(player)
        self.text = LessonText(session, player)
        self.leave = Button("", player.leave, tr("Leave the lesson"), "flat")
        self.back = Button(tr("Previous"), player.back, tr("PageUp"))
        self.restore = Button(tr("Restore"), player.restore, tr("Put this slide back as it was (R)"))
        self.hint = Button(tr("Hint"), player.give_hint, "H")
        self.forward = Button(tr("Next"), player.forward, tr("PageDown"), "primary")
        self.unfold = Button(
            "", player.toggle_script, tr("Leave the script: every control and card (O)"), "flat"
        )
        self.answer = named(QPlainTextEdit(tabChangesFocus=True), tr("Your answer"))
        self.hand_in = Button(tr("Save my answers to hand in…"), self.hand_in_asked.emit)
        self._documents: WeakKeyDictionary[Progress, dict[int, QTextDocument]] = WeakKeyDictionary()
        # The field does not own the document that it shows.
        self._document: QTextDocument | None = None
        self.pen = PenButton(session)
        head = across(self.place, self.pen, self.unfold, self.leave, spacing=2)
        buttons = holding(across(self.back, self.restore, self.hint, self.forward))
        self._controls = self.leave, buttons
        head.setStretch(0, 1)
        body = down(head, self.signpost, self.text, self.answer, self.hand_in, buttons, spacing=8)
        body.setContentsMargins(10, 8, 10, 8)
        self.setLayout(body)
        self.answer.textChanged.connect(self._keep_answer)
        player.changed.connect(self.refresh)
        session.restyled.connect(self.refresh)
        session.mode_changed.connect(self.refresh)
        session.shown.connect(self._name_forward)

    def _open_outline(self) -> None:
        OutlinePopup(self.place, self._session.theme, self._player)

    def _keep_answer(self) -> None:
        if len(text := self.answer.toPlainText()) > LONGEST_ANSWER:
            message = tr("An answer can have {limit} characters.").format(limit=count(LONGEST_ANSWER))
            self._session.notify(message, problem=True)
            self.answer.undo()
        else:
            self._player.write_answer(text)

    def _show_homework(self, progress: Progress) -> None:
        step = progress.work.step
        homework = self._session.mode.panels.homework
        self.answer.setVisible(homework and step.is_task)
        self.hand_in.setVisible(homework and bool(progress.tasks))
        self.hand_in.setText(
            tr("Save these answers…") if progress.opened else tr("Save my answers to hand in…")
        )
        self.answer.setFixedHeight(self._session.theme.px(7))
        prompt = tr("Your answer") if step.ask else tr("How did you do it? (optional)")
        self.answer.setPlaceholderText(tr("No written answer.") if progress.opened else prompt)

    def _show_answer(self, progress: Progress, text: str) -> None:
        """Each task has a document of its own, so that its undo outlasts a visit to another step."""
        documents = self._documents.setdefault(progress, {})
        if progress.index not in documents:
            documents[progress.index] = QTextDocument(text)
            documents[progress.index].setDocumentLayout(QPlainTextDocumentLayout(documents[progress.index]))
        document = documents[progress.index]
        with QSignalBlocker(self.answer):
            if document is not self._document:
                document.setDefaultFont(self.answer.font())
                self.answer.setDocument(document)
                self._document = document
                if self.answer.hasFocus():
                    self.window().setFocus()
            if document.toPlainText() != text:
                cursor = QTextCursor(document)
                cursor.select(QTextCursor.SelectionType.Document)
                cursor.insertText(text)

    def refresh(self) -> None:
        if progress := self._player.progress:
            self._show_place(progress)
            self._show_homework(progress)
            self._show_answer(progress, progress.answers.get(progress.index, ""))
            self._show_buttons(progress.work.step)
            self.text.refresh()

    def _show_place(self, progress: Progress) -> None:
        place = tr("Slide {number} of {all}").format(
            number=progress.index + 1, all=len(progress.lesson.steps)
        )
        # The class is not told whose work it sees.
        whose = progress.opened.student if progress.opened and self._session.mode.panels.homework else ""
        self.place.setText(literal(f"{place} · {whose}" if whose else place))
        steering = self._session.mode.buttons.steering
        self.signpost.show_slide(progress.lesson, progress.index, steering=steering)
        set_look(self, "recap" if progress.work.step.recap else "panel")

    def _show_buttons(self, step: Step) -> None:
        player = self._player
        mode = self._session.mode
        theme = self._session.theme
        for button, name in ((self.leave, "close"), (self.unfold, "sidebar")):
            button.setIcon(icon(name, theme))
            button.setIconSize(QSize(theme.em, theme.em))
        for control in self._controls:
            control.setVisible(mode.buttons.steering)
        self.pen.setVisible(mode.buttons.lessons_pen)
        self.unfold.setVisible(
            mode.buttons.steering and mode.allowed.leaving_the_script and not mode.panels.homework
        )
        self.hint.setVisible(bool(step.hint))
        self.hint.setEnabled(not (player.hinted or player.beat))
        self._name_forward()
        self.forward.setEnabled(not player.at_the_end)
        self.back.setEnabled(bool(player.index or player.beat))

    def _name_forward(self) -> None:
        player = self._player
        self.forward.setText(forward_name(player))
        # The button that gives a challenge away must not be the one that invites a click.
        gives_away = player.step and player.step.goal and player.has_more_clicks and not player.beat
        set_look(self.forward, "" if gives_away else "primary")

    def paint_page(self, painter: QPainter) -> None:
        theme = self._session.theme
        lesson = self._player.lesson
        assert lesson
        painter.setFont(theme.font(0.92))
        painter.setPen(theme.colour("muted"))
        heading = f"{self._player.index + 1}/{len(lesson.steps)}   {in_language(lesson.title)}"
        heading = "\n".join(filter(None, [heading, self.signpost.words]))
        area = QRectF(self.text.x(), 0, self.text.width(), self.text.y())
        painter.drawText(area, Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextWordWrap, heading)
        painter.translate(self.text.pos())
        self.text.paint_page(painter)
