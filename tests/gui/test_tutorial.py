"""The tutorial quotes only labels and numbers that its reader will see."""

import re

import pytest
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLabel, QLineEdit, QMenu, QWidget

from gradlab.files.scenes import scene_from_text
from gradlab.gui.widgets.plot import Plot
from gradlab.gui.widgets.readout import Readout
from tests.demonstration import demonstration, play_to_the_end, press
from tests.web.browser import browsing, handed_back
from tools.manual import DOCS

pytestmark = pytest.mark.thorough

TUTORIAL = (DOCS / "tutorial.md").read_text("utf-8")
NUMBER = r"(?<![\w.])\d+(?:\.\d+)?"


def section(title):
    """Return the text under a heading on one line, without its pictures and the addresses of its links."""
    text = re.search(rf"^### {title}.*\n((?:(?!#).*\n)+)", TUTORIAL, re.MULTILINE)[1]
    return " ".join(re.sub(r"!\[.*|\]\(.*?\)", "", text).split())


def labels_in(text):
    """The page has controls in bold, the titles of cards in italics, and other words in quotation marks."""
    return {"".join(found) for found in re.findall(r"\*\*(.+?)\*\*|(?<!\S)\*(.+?)\*|“(.+?)”", text)}


def words_of(user, widget):
    if isinstance(widget, QMenu):
        return [widget.title(), *(action.text() for action in widget.actions())]
    if not widget.isVisible():
        return []
    if isinstance(widget, Plot):
        return user.texts_of(widget)
    if isinstance(widget, QComboBox):
        return [widget.currentText()]
    if isinstance(widget, Readout):
        return [widget.text]
    if isinstance(widget, QAbstractButton | QLabel | QLineEdit):
        return [widget.text()]
    return [widget.accessibleDescription()]


def on_screen(user):
    words = [word for widget in user.window.findChildren(QWidget) for word in words_of(user, widget)]
    words += [user.verdict.headline, user.verdict.sentence, user.said]
    if step := user.window.player.step:
        words.append(step.title["en"])
    return " ".join(" | ".join(filter(None, words)).replace("&", "").split())


def unseen(text, seen):
    labels = {label for label in labels_in(text) if not re.search(re.escape(label) + r"(?!\d)", seen)}
    return labels | set(re.findall(NUMBER, text)) - set(re.findall(NUMBER, seen))


def test_the_demonstration_shows_what_the_page_says_and_ends_in_a_web_page(newcomer, tmp_path):
    path = tmp_path / "descent.html"
    parts = demonstration(newcomer, path)
    assert len(parts) == len(re.findall(r"^### \d", TUTORIAL, re.MULTILINE))
    missing = {}
    for number, part in enumerate(parts, 1):
        seen = " | ".join([on_screen(newcomer), *(on_screen(newcomer) for _ in part)])
        missing[number] = unseen(section(f"{number}\\."), seen)
    assert not any(missing.values()), missing

    with browsing(path) as page:
        page.wait_for_selector("#board svg")
        page.press("#slider", "End")
        page.wait_for_selector("#verdicts :text('Diverges')")
        assert not unseen(section("What your students get"), page.inner_text("main"))
        scene = scene_from_text(handed_back(page)[1].decode())
    assert (len(scene.data), scene.descent.eta, scene.kept) == (50, "1/L", ())


def test_the_first_evening_names_what_is_on_screen(newcomer):
    user = newcomer
    user.command("Lesson A: regression, descent, overfitting")
    seen = on_screen(user)
    press(user, "Reveal")
    assert not unseen(section("Begin the first lesson"), seen + on_screen(user))

    user.command("Challenges")
    assert not unseen(section("Try a challenge"), on_screen(user))

    user.key("Ctrl+L")
    press(user, "Clear")
    for x, y in ((0.1, 1), (0.3, 3), (0.6, 2), (0.9, 4)):
        user.click(user.plot("fit"), user.pixel("fit", x, y))
    user.drag(user.plot("fit"), user.pixel("fit", 0.6, 2), user.pixel("fit", 0.6, 4.5))
    seen = on_screen(user)
    play_to_the_end(user)
    press(user, "Restart")
    user.type("model.degree", "3")
    assert user.frame.fit.losses == pytest.approx([0, 0, 0, 0], abs=1e-12)
    assert not unseen(section("Experiment with points of your own"), seen + on_screen(user))
