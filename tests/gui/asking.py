"""Answering the window's modal questions by clicking their buttons."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QMessageBox

Answer = QMessageBox.StandardButton


def when_asked(respond, kind=object):
    """Calls `respond` on the next modal dialog of a kind. Returns a list that gets the dialog's class."""
    seen = []

    def poll():
        if (dialog := QApplication.activeModalWidget()) and isinstance(dialog, kind):
            seen.append(type(dialog))
            respond(dialog)
        else:
            QTimer.singleShot(5, poll)

    QTimer.singleShot(0, poll)
    return seen


class Replies:
    """Gives the `queued` answers in turn, each a standard button or a button's text, and else cancels."""

    def __init__(self):
        self.queued, self.questions = [], []
        self._timer = QTimer(interval=5)
        self._timer.timeout.connect(self._poll)
        self._timer.start()

    def _poll(self):
        if isinstance(box := QApplication.activeModalWidget(), QMessageBox):
            self.questions.append(box.text())
            answer = self.choose(box)
            by_text = {button.text(): button for button in box.buttons()}
            (by_text[answer] if isinstance(answer, str) else box.button(answer)).click()

    def choose(self, box):
        return self.queued.pop(0) if self.queued else Answer.Cancel

    def stop(self):
        self._timer.stop()
