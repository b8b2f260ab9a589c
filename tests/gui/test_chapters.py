"""The outline, optional slides, recaps, the companion card and the places of the cards."""

from itertools import combinations, combinations_with_replacement

import numpy as np
import pytest
from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from gradlab.files.lessons import load_lesson
from gradlab.gui.panels.tiling import COMPANION, WISHES, best_tiling
from gradlab.gui.plotting.lines import Line
from gradlab.study.lessons.chapters import after_skipping, chapter_name
from gradlab.study.scene.view_names import Shape
from tests.gui.legibility import faults

LESSON = """
format = "gradlab-lesson"
version = 3
title = "Chapters"
[[step]]
title = "Welcome"
data = "lecture-line"
cards = ["surface"]
set = { descent.eta = 0.1, display.companion = true, display.hide = ["all"], display.show = ["contours"] }
ask = "Where does it go?"
conceal = true
[[step.then]]
playhead = 3
[[step]]
chapter = "Descent"
title = "Steps"
[[step]]
title = "An aside"
optional = true
[[step]]
title = "Another aside"
optional = true
[[step]]
title = "So far"
recap = true
[[step]]
chapter = "Classes & more"
title = "The last aside"
optional = true
"""


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "chapters.gradlesson"
    path.write_text(LESSON, encoding="utf-8")
    return path


def test_each_slide_knows_its_chapter_and_where_skipping_leads(path):
    lesson = load_lesson(path)
    names = ["", *["Chapter 1: Descent"] * 4, "Chapter 2: Classes & more"]
    assert [chapter_name(lesson, index) for index in range(6)] == names
    assert [after_skipping(lesson, index) for index in range(6)] == [None, 4, 4, 4, None, None]


@pytest.mark.thorough
def test_a_lesson_is_walked_by_its_outline_with_the_model_in_sight(user, path):
    user.window.opening.open(path)
    user.settle()
    player, panel = user.window.player, user.window.stage.lesson
    companion = user.window.stage.board.companion.plot
    assert not panel.signpost.isVisible()
    assert [layer for layer, marks in companion.figure.layers.items() if marks] == ["points"]

    user.key("PgDown")
    x, y = user.scene.data.x[:, 0], user.scene.data.y
    design, w = np.column_stack([np.ones(len(x)), x]), np.zeros(2)
    for _ in range(3):
        w -= 0.1 * 2 / len(x) * design.T @ (design @ w - y)
    (line,) = [mark for mark in companion.figure.layers["iterate"] if isinstance(mark, Line)]
    assert line.y == pytest.approx(w[0] + w[1] * np.asarray(line.x))

    user.key("G")
    outline = QApplication.activePopupWidget().outline
    for key in (Qt.Key.Key_Down, Qt.Key.Key_Return, Qt.Key.Key_Down, Qt.Key.Key_Down, Qt.Key.Key_Return):
        QTest.keyClick(outline, key)
    user.activate()
    user.settle()
    assert (player.index, panel.signpost.words) == (2, "Chapter 1: Descent · Optional")
    assert faults(user.window) == []
    user.click(panel.signpost.skip)
    assert (player.index, panel.signpost.kind.text(), panel.objectName()) == (4, "Recap", "recap")
    user.jump_in(user.popup(panel.place).outline, 1)
    assert (player.index, panel.objectName()) == (1, "panel")
    user.key("K")
    assert player.index == 4


@pytest.mark.thorough
def test_a_cards_menu_brings_the_companion_and_the_full_card_replaces_it(user):
    board = user.window.stage.board
    user.set({"display.cards": ["loss"]})
    user.pick(user.card("loss").options, "Keep the points and the model in sight")
    user.settle()
    before = user.scene
    user.click(board.companion.plot)
    assert user.scene is before
    user.click(user.card("loss").enlarge)
    assert not board.companion.isVisible()
    user.set({"display.cards": ["loss", "fit"]})
    assert board.companion is None


@pytest.mark.thorough
def test_the_editor_names_a_chapter_and_marks_a_slide(user):
    user.command("New lesson")
    editor = user.window.authoring.editor
    user.click(editor.add)
    user.click(editor.tabs.buttons["chapter"])
    user.write(editor.chapter.fields["chapter"], "Lines")
    user.click(editor.chapter.optional, QPoint(6, editor.chapter.optional.height() // 2))
    step = editor.editing.step
    assert (step.chapter, step.optional, step.recap) == ({"en": "Lines"}, True, False)
    assert faults(user.window) == []


@pytest.mark.parametrize("size", [(980, 560), (810, 660), (810, 530), (650, 700), (1200, 900)])
def test_cards_neither_overlap_nor_are_squeezed(size):
    board = QSize(*size)
    groups = [group for count in (1, 2, 3, 4) for group in combinations_with_replacement(Shape, count)]
    for shapes in groups:
        for extra in ([], [COMPANION]):
            wishes = [WISHES[shape] for shape in shapes] + extra
            cells = best_tiling(wishes, board, em=16).cells(wishes, board)
            assert all(QRect(0, 0, *size).contains(cell) for cell in cells)
            assert not any(one.intersects(other) for one, other in combinations(cells, 2))
            assert all(1 / 2 < cell.width() / cell.height() < 3 for cell in cells), (shapes, extra)


def test_of_like_cards_the_first_gets_the_large_place_at_every_size():
    wishes = [WISHES[Shape.ANY], WISHES[Shape.SQUARE], WISHES[Shape.ANY]]
    for height in range(540, 560):
        board = QSize(980, height)
        first, _, last = best_tiling(wishes, board, em=16).cells(wishes, board)
        assert first.height() > last.height()
