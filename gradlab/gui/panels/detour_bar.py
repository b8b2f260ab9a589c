"""The bar over a detour, which says what differs and offers the two ways out."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QSizePolicy

from gradlab.gui.panels.controls import make_control
from gradlab.gui.state.detours import go_back, keep_detour, start_again, way_back
from gradlab.gui.state.session import Session
from gradlab.gui.widgets.basics import Button, across, down, holding, label, tooltip
from gradlab.study.differences import differences, shortened
from gradlab.study.questions.table import QUESTIONS
from gradlab.text.language import tr


class DetourBar(QFrame):
    """What differs keeps to one line, so that an edit never moves the cards. Its tooltip has it all."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._phrases: list[str] = []
        self.setObjectName("detour")
        self.title = label("", "detour-title", wrap=True)
        self.notes = label("", wrap=True)
        self.changes = label("", "muted")
        self.changes.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.again = Button(
            tr("Start again"), partial(start_again, session), tr("Put this detour back as it began")
        )
        self.keep = Button(
            tr("Keep these changes"), partial(keep_detour, session), tr("Carry on from what is on screen")
        )
        self.back = Button("", partial(go_back, session), name="primary")
        self._buttons = holding(across(self.again, self.keep, self.back))
        head = across(self.title, self._buttons, spacing=8)
        head.setStretch(0, 1)
        self.controls = {
            question.title: make_control(session, question.control)
            for question in QUESTIONS.values()
            if question.control
        }
        for control in self.controls.values():
            # Its parts are painted in the colour of a card, so it gets a small card of its own.
            control.setObjectName("detour-control")
            control.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
            control.setContentsMargins(6, 2, 2, 2)
        advice = across(self.notes, *self.controls.values(), spacing=8)
        advice.setStretch(0, 1)
        body = down(head, advice, self.changes, spacing=1)
        body.setContentsMargins(10, 4, 6, 4)
        self.setLayout(body)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self.hide()
        session.edited.connect(self.refresh)
        session.mode_changed.connect(self.refresh)
        session.restyled.connect(self.refresh)

    def refresh(self) -> None:
        session = self._session
        detour = session.detour
        self.setVisible(detour is not None)
        if not detour:
            return
        left = session.left_behind
        self.title.setText(tr("Detour: {title}").format(title=tr(detour.title)))
        self.notes.setText(" ".join(tr(note) for note in detour.notes))
        self.notes.setVisible(bool(detour.notes))
        for title, control in self.controls.items():
            # Without the sidebar, the strip has this control.
            control.setVisible(title == detour.title and session.mode.panels.sidebar)
        self.back.setText(f"{way_back(session)}   Esc")
        self.back.setAccessibleName(way_back(session))
        self.again.setEnabled(detour.changed)
        self._buttons.setVisible(session.mode.buttons.steering)
        # What is set aside comes back by either way out, so it is not listed as lost.
        in_view = tuple(each for each in left.value.kept if each not in detour.set_aside)
        self._phrases = differences(replace(left.value, kept=in_view), session.scene)
        if detour.set_aside:
            self._phrases.append(tr("Your comparisons are hidden until you leave"))
        self.notes.setEnabled(not detour.outgrew_its_notes)
        if detour.outgrew_its_notes:
            self._phrases.insert(0, tr("⚠ The text above describes this detour before your changes"))
        self.changes.setToolTip(tooltip(shortened(self._phrases, len(self._phrases))))
        self._fit_changes()

    def _fit_changes(self) -> None:
        """Show as many of the differences as there is room for."""
        phrases = self._phrases or [tr("The points and the settings are unchanged.")]
        room = self.contentsRect().width() - self._session.theme.px(2)
        lines = [shortened(phrases, most) for most in range(len(phrases), 0, -1)]
        fitting = (line for line in lines if self._session.theme.width(line) <= room)
        self.changes.setText(next(fitting, lines[-1]))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_changes()
