"""The tables of the guide and of the page on lessons match the app, and that page's steps can be followed."""

import re

import pytest
from PySide6.QtTest import QTest

from gradlab.study.lessons.figures import FIGURES
from gradlab.study.lessons.goal import Condition
from gradlab.study.lessons.lesson import CONTROLS
from gradlab.study.questions.table import QUESTIONS
from gradlab.study.scene.layouts import LAYOUTS
from gradlab.study.scene.view_names import VIEW_TITLES
from tests.manual.pages import names, page_text, rows


def test_the_guide_lists_every_question_with_its_key():
    listed = {title.strip("*"): key for title, key, _ in rows(page_text("guide.md"), "Question")}
    assert listed.pop("And before you did that?") == "Alt+B"
    assert listed == {question.title: question.key for question in QUESTIONS.values()}


def test_the_guide_lists_the_cards_of_every_tab():
    listed = {
        tab.strip("*"): set(re.findall(r"\*(.+?)\*", cards))
        for tab, cards in rows(page_text("guide.md"), "Tab")
    }
    assert listed == {
        layout.title: {VIEW_TITLES[name] for name in (*layout.cards, *layout.regression_cards)}
        for layout in LAYOUTS.values()
    }


@pytest.mark.parametrize(("heading", "known"), [("Group", CONTROLS), ("About", FIGURES)])
def test_the_page_on_lessons_lists_every_control_and_figure(heading, known):
    listed = [name for _, cell in rows(page_text("lessons.md"), heading) for name in names(cell)]
    assert sorted(listed) == sorted(known)


@pytest.mark.thorough
def test_the_steps_for_a_first_slide_make_a_question_whose_click_diverges(newcomer):
    user = newcomer
    user.command("New lesson")
    editor = user.window.authoring.editor
    user.type("descent.eta", "0.1")
    user.click(editor.add)
    user.write(editor.words.fields["ask"], "What happens at 0.8?")
    user.write(editor.words.fields["answer"], "The descent diverges.")
    user.type("descent.eta", "0.8")
    user.click(user.window.transport.play)
    user.wait_until(lambda: user.frame.step > 2)
    user.click(user.window.transport.play)
    paused = user.frame.step
    user.click(editor.add_click)
    (click,) = editor.editing.step.beats
    assert editor.editing.step.scene.descent.eta == 0.1
    assert (click.text, click.edits) == ({"en": "The descent diverges."}, {"descent.eta": 0.8})
    assert (click.playhead, click.until) == (0, paused)


@pytest.mark.thorough
def test_the_steps_for_homework_make_a_checked_challenge(newcomer):
    user = newcomer
    user.command("New lesson")
    editor = user.window.authoring.editor
    user.type("descent.eta", "0.1")
    user.click(editor.add)
    user.type("descent.eta", "0.7")
    user.click(editor.tabs.buttons["goal"])
    user.click(editor.goal.add)
    user.click(bound := editor.goal.rows[0].bound)
    user.key("Ctrl+A")
    QTest.keyClicks(bound, "160")
    user.key("Return")
    user.click(editor.goal.solve)
    slide = editor.editing.step
    assert editor.goal.status.text().startswith("✓")
    assert (slide.goal.conditions, slide.goal.free) == ((Condition("steps", at_most=160),), ("descent.eta",))
    assert "verdict" not in slide.controls
