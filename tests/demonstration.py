"""The demonstration of docs/tutorial.md, done with the mouse and the keys.

Each part is one numbered section of that page. A part yields wherever the reader is told to look, with the
name of the page's picture or with None. A test reads the screen there, and `./run manual` takes the picture.
"""

from collections.abc import Iterator
from pathlib import Path
from unittest.mock import patch

from PySide6.QtWidgets import QAbstractButton, QWidget

from gradlab.gui.dialogs import questions
from gradlab.gui.export.dialog import ExportDialog
from tests.user import User

Looks = Iterator[str | None]


def press(user: User, text: str, within: QWidget | None = None) -> None:
    """Click the button that has this text. A verdict's button appears only once its remedy has been tried."""

    def buttons() -> list[QAbstractButton]:
        every = (within or user.window).findChildren(QAbstractButton)
        return [button for button in every if button.isVisible() and button.text() == text]

    user.wait_until(buttons)
    user.click(buttons()[0])


def play_to_the_end(user: User) -> None:
    press(user, "Play")
    user.wait_until(lambda: not user.session.playback.playing)
    user.settle()


def the_screen(user: User) -> Looks:
    yield "descent"


def the_descent(user: User) -> Looks:
    press(user, "Step")
    yield None
    play_to_the_end(user)
    yield None


def the_learning_rate(user: User) -> Looks:
    user.type("descent.eta", "0.7")
    yield None
    user.type("descent.eta", "0.8")
    press(user, "Restart")
    for _ in range(5):
        press(user, "Step")
    user.wait_until(user.window.stage.verdict.remedy.isVisible)
    yield "diverging"
    press(user, "Set η to 1/L")
    yield None


def the_comparison(user: User) -> Looks:
    press(user, "Keep for comparison")
    press(user, "Standard")
    press(user, "Side by side")
    press(user, "Restart")
    play_to_the_end(user)
    yield "side-by-side"
    press(user, "Close")
    user.click(user.window.sidebar.kept.rows[0].remove)
    press(user, "Raw")
    yield None


def a_question(user: User) -> Looks:
    user.command("What about outliers?")
    yield "question"
    user.click(user.window.detour_bar.back)
    yield None


def overfitting(user: User) -> Looks:
    press(user, "Overfitting")
    user.wait_until(user.window.stage.verdict.remedy.isVisible)
    yield "overfitting"
    press(user, "Use degree 4")
    yield None
    user.click(user.window.detour_bar.back)
    yield None


def publishing(user: User, page: Path) -> Looks:
    user.command("Web page…")
    dialog = user.window.findChild(ExportDialog)
    user.wait_until(lambda: not dialog.preview.busy)
    yield None
    # The system's file dialog cannot be driven from here.
    with patch.object(questions, "ask_path", return_value=page):
        press(user, "Save…", dialog)
    user.activate()
    yield None


def demonstration(user: User, page: Path) -> list[Looks]:
    """Return the parts, which must be run in order in a new window. The last one writes `page`."""
    parts = (the_screen, the_descent, the_learning_rate, the_comparison, a_question, overfitting)
    return [*(part(user) for part in parts), publishing(user, page)]
