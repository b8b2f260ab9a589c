"""The export dialog, through the mouse and the keys."""

import io
import re
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFormLayout, QLabel, QProgressDialog, QPushButton

from gradlab.files.catalogue import opening_scene
from gradlab.files.lessons import lesson_to_bytes
from gradlab.files.shot import Shot
from gradlab.gui.dialogs.hand_out import HandOutDialog
from gradlab.gui.export import caption, pictures
from gradlab.gui.export.dialog import ExportDialog
from gradlab.gui.export.drawing import draw
from gradlab.study.lessons.lesson import Beat, Concealment, Lesson, Step
from gradlab.study.solve import solve
from gradlab.study.verdict.verdict import verdict
from gradlab.text.refusals import Refusal
from tests.gui.asking import when_asked
from tests.web.pages import parcels

thorough = pytest.mark.thorough


def dialog_of(user):
    dialog = next(each for each in user.window.findChildren(ExportDialog) if each.isVisible())
    user.wait_until(lambda: not dialog.preview.busy)
    return dialog


def open_dialog(user):
    user.activate()
    user.key("Ctrl+E")
    return dialog_of(user)


def choose(user, combo, name):
    user.click(combo)
    combo.view().setCurrentIndex(combo.model().index(combo.findData(name), 0))
    QTest.keyClick(combo.view(), Qt.Key.Key_Return)
    user.breathe()


def tick(user, box):
    user.click(box, QPointF(8, box.height() / 2))


def type_in(field, text):
    field.selectAll()
    QTest.keyClicks(field, text)


def rows(dialog):
    form = dialog.choices.layout()
    shown = [row for row in range(form.rowCount()) if form.isRowVisible(row)]
    return [form.itemAt(row, QFormLayout.ItemRole.LabelRole).widget().text() for row in shown]


def pixels(image):
    image = image.convertToFormat(QImage.Format.Format_RGB32)
    return np.array(image.constBits(), dtype=int).reshape(image.height(), image.width(), 4)


def share_unlike_the_screen(user, dialog):
    choose(user, dialog.choices.shape, "screen")
    tick(user, dialog.choices.caption)
    user.click(dialog.copy)
    exported = pixels(QApplication.clipboard().image())
    on_screen = pixels(pictures.image(user.window.stage.board, user.session.theme, 2))
    return (np.abs(exported - on_screen).max(axis=2) > 30).mean()


@pytest.fixture
def captions(monkeypatch):
    """The step of each frame that has been given a caption, and that caption's paragraphs."""
    seen = {}
    word = caption.caption_of

    def listen(frame, *arguments, **named):
        paragraphs = word(frame, *arguments, **named)
        seen[frame.step] = [text.replace("\u00a0", " ") for text, _ in paragraphs]
        return paragraphs

    monkeypatch.setattr(caption, "caption_of", listen)
    return seen


def test_a_gif_keeps_to_its_steps_and_its_speed():
    assert Shot(first=2, last=5, speed=2).frames(100) == [(2, 500), (3, 500), (4, 500), (5, 1500)]
    assert Shot(speed=100).frames(25) == [(0, 100), (10, 100), (20, 100), (25, 1500)]
    steps = [step for step, _ in Shot(first=7).frames(10**6)]
    assert (steps[:20], steps[-1], len(steps)) == (list(range(7, 27)), 10**6, 70)
    ends = [shot.frames(1000, last_in_sight=18)[-1][0] for shot in (Shot(), Shot(last=500), Shot(first=30))]
    assert ends == [18, 500, 1000]
    assert Shot().frames(0) == [(0, 1500)]
    with pytest.raises(Refusal, match=r"1.?001 frames"):
        Shot(speed=1).frames(1000)
    with pytest.raises(Refusal, match="cannot come after"):
        Shot(first=3, last=2).frames(10)


@thorough
def test_only_the_rows_that_apply_are_shown_and_they_fit_in_italian(user):
    dialog = open_dialog(user)
    common = ["Format", "Cards"]
    for suffix, expected in {
        ".png": ["Size", "Pixels", "Theme", "Caption"],
        ".svg": ["Size", "Theme", "Caption"],
        ".gif": ["Size", "Theme", "Caption", "Steps", "Speed"],
        ".html": ["Theme", "Slider", "Title", "Instructions"],
    }.items():
        choose(user, dialog.choices.format, suffix)
        assert rows(dialog) == common + expected
        assert dialog.copy.isVisible() == (suffix in (".png", ".svg"))
    user.click(dialog.cancel)
    user.window.preferences.choose_language("it")
    user.resize(1280, 720)
    dialog = open_dialog(user)
    for suffix in (".png", ".gif", ".html"):
        choose(user, dialog.choices.format, suffix)
        assert dialog.size().boundedTo(user.window.size()) == dialog.size()


@thorough
def test_a_slide_has_its_size_and_caption_and_the_choices_are_remembered(user, answers, tmp_path, captions):
    user.set({"descent.eta": 0.25, "model.ridge": 2.0, "model.degree": 2})
    user.key("Right", "Right")
    dialog = open_dialog(user)
    choose(user, dialog.choices.shape, "classic")
    choose(user, dialog.choices.theme, "dark")
    answers.append(tmp_path / "a.png")
    user.click(dialog.save)
    with Image.open(tmp_path / "a.png") as picture:
        assert picture.size == (1920, 1440)
        assert np.array(picture.convert("L")).mean() < 80
    settings, said = captions[2]
    assert settings.split("  ·  ") == ["degree 2", "λ = 2", "Gradient descent", "η = 0.25", "step 2"]
    assert said.startswith("The whole run")
    assert said.endswith(verdict(solve(user.scene)).sentence)
    shot = open_dialog(user).choices.shot
    assert (shot.size, shot.dark) == ((960, 720), True)


@thorough
def test_a_gif_changes_nothing_and_each_frame_has_its_own_caption(user, answers, tmp_path, captions):
    user.set({"solver": "exact"})
    before = user.session.history.values
    user.command("Descent as a GIF…")
    dialog = dialog_of(user)
    type_in(dialog.choices.first, "9")
    type_in(dialog.choices.last, "4")
    assert "cannot come after" in dialog_of(user).preview.message
    assert not dialog.save.isEnabled()
    type_in(dialog.choices.first, "1")
    choose(user, dialog.choices.speed, "2")
    answers.append(tmp_path / "a.gif")
    user.click(dialog.save)
    with Image.open(tmp_path / "a.gif") as gif:
        assert (gif.n_frames, gif.size, gif.info["duration"]) == (4, (1280, 720), 500)
    assert all(captions[step][0].endswith(f"step {step}") for step in (1, 2, 3, 4))
    assert (user.session.history.values, user.frame.step) == (before, 0)


@thorough
def test_the_caption_of_an_exact_fit_names_no_descent_and_finds_overfitting(user, captions):
    user.set({"fresh": 200, "solver": "exact", "model.degree": 20, "display.cards": ("fit",)})
    assert Image.open(io.BytesIO(draw(user.scene, Shot(step=0, caption=True)))).size == (1280, 720)
    assert captions[0][0] == "degree 20  ·  λ = 0"
    assert captions[0][1].startswith("▲ Overfits")
    draw(user.scene.edit({"display.cards": ("fit", "loss")}), Shot(step=0, caption=True))
    assert "η = " in captions[0][0]


@thorough
@pytest.mark.parametrize("key", ["Ctrl+P", "F"], ids=["kept", "frozen"])
def test_side_by_side_the_caption_has_the_settings_of_each_side(user, captions, key):
    user.set({"descent.eta": 0.25})
    user.key("Right", key)
    user.set({"model.degree": 2, "descent.eta": 0.1, "display.beside": 1})
    open_dialog(user)
    kept, now = captions[1][0].splitlines()
    assert kept.startswith("Kept: degree 1")
    assert "η = 0.1 " not in kept
    assert now == "Now: degree 2  ·  λ = 0  ·  Gradient descent  ·  η = 0.1  ·  step 1"


@thorough
def test_the_picture_has_the_step_zoom_camera_selection_and_ink_of_the_screen(user):
    user.set({"display.cards": ("fit", "bowl", "loss")})
    user.drag(user.plot("bowl").viewport(), QPointF(60, 60), QPointF(140, 90))
    assert user.session.viewpoint().poses
    user.key("Right", "Right", "N", "D")
    user.drag(user.plot("fit").viewport(), QPointF(100, 100), QPointF(300, 200))
    user.key("D")
    user.plot("fit").zoom(0.5)
    assert user.plot("fit").ink
    assert share_unlike_the_screen(user, open_dialog(user)) < 1e-4


@thorough
def test_a_question_keeps_its_answer_back(user, captions):
    question = Step(user.scene, conceal=Concealment.OUTCOME, controls=("verdict",), beats=(Beat(),))
    user.window.player.start(Lesson({}, (question,)))
    user.settle()
    assert user.frame.concealed
    dialog = open_dialog(user)
    assert [dialog.choices.format.itemData(k) for k in range(dialog.choices.format.count())] == [
        ".png",
        ".pdf",
        ".svg",
    ]
    sentence = verdict(solve(user.scene)).sentence
    assert captions
    assert not any(sentence in text for paragraphs in captions.values() for text in paragraphs)
    assert share_unlike_the_screen(user, dialog) < 1e-4


@thorough
def test_what_the_class_must_guess_is_not_drawn(user, monkeypatch):
    drawn = []
    monkeypatch.setattr(caption, "caption_of", lambda frame, *_, **__: drawn.append(frame) or [("", "text")])
    player = user.open_lesson("a")
    player.go_to(next(k for k, step in enumerate(player.lesson.steps) if step.guess == "optimum"), 0)
    user.settle()
    assert open_dialog(user).choices.format.findData(".gif") == -1
    assert user.frame.withheld
    assert drawn[-1].layers == user.frame.layers


@thorough
def test_one_card_is_exported_and_the_last_cannot_be_unticked(user, answers, tmp_path):
    user.set({"points": replace(user.scene.data, features=("<b>a & b</b>",))})
    button = user.card("fit").options
    button.menu().popup(QPoint(0, 0))
    button.menu().setActiveAction(button.menu().actions()[-1])
    QTest.keyClick(button.menu(), Qt.Key.Key_Return)
    dialog = dialog_of(user)
    assert dialog.choices.chosen_cards == ("fit",)
    assert not dialog.choices.cards["fit"].isEnabled()
    choose(user, dialog.choices.format, ".svg")
    answers.append(tmp_path / "a.svg")
    user.click(dialog.save)
    svg = (tmp_path / "a.svg").read_text("utf-8")
    assert "&lt;b&gt;a &amp; b&lt;/b&gt;" in svg
    assert "Loss surface" not in svg


@thorough
@pytest.mark.parametrize("suffix", [".gif", ".html"])
def test_the_export_of_a_slow_scene_can_be_cancelled(user, answers, tmp_path, suffix):
    user.session.edit({"steps": 1_000_000, "descent.eta": 1e-7, "descent.batch": 5})
    user.tap("Ctrl+E")
    dialog = user.window.findChild(ExportDialog)
    user.wait_until(dialog.isVisible)
    dialog.choices.format.show_choice(suffix)
    answers.append(tmp_path / "out")
    asked = when_asked(lambda progress: progress.findChild(QPushButton).click(), QProgressDialog)
    QTest.mouseClick(dialog.save, Qt.MouseButton.LeftButton)
    assert (asked, dialog.isVisible(), (tmp_path / "out").exists()) == ([QProgressDialog], True, False)
    assert dialog.preview.busy
    QTest.keyClick(dialog, Qt.Key.Key_Escape)
    assert not dialog.isVisible()


@thorough
def test_a_file_that_cannot_be_written_leaves_the_dialog_open(user, answers, tmp_path):
    dialog = open_dialog(user)
    answers.append(tmp_path / "missing" / "a.png")
    user.click(dialog.save)
    assert dialog.isVisible()
    assert dialog.note.text().startswith("Not saved")


@thorough
def test_a_right_click_copies_any_card_while_presenting_side_by_side(user):
    user.key("Ctrl+P")
    user.set({"descent.eta": 0.1, "display.beside": 1})
    user.present(1280, 720)
    for card in [card for card in user.window.stage.board.every_card if card.isVisible()]:
        QApplication.clipboard().clear()
        place = card.plot.mapTo(user.window, card.plot.rect().center())
        QTest.mouseClick(user.window.windowHandle(), Qt.MouseButton.RightButton, pos=place)
        menu = QApplication.activePopupWidget()
        QTest.mouseClick(menu, Qt.MouseButton.LeftButton, pos=menu.actionGeometry(menu.actions()[0]).center())
        assert QApplication.clipboard().image().size() == card.size() * 2
        user.activate()


@thorough
def test_a_scene_becomes_a_web_page(user, answers, tmp_path):
    user.set({"steps": 3})
    user.command("Web page…")
    dialog = dialog_of(user)
    assert dialog.choices.slider.currentData() == "eta"
    choose(user, dialog.choices.slider, "degree")
    answers.append(tmp_path / "a.html")
    user.click(dialog.save)
    assert "Degree" in (tmp_path / "a.html").read_text("utf-8")


@thorough
def test_a_lesson_s_web_page_is_for_studying_unless_homework_is_chosen(launch, answers, tmp_path):
    question = Step(opening_scene(), ask={"en": "Why?"}, beats=(Beat({"en": "SECRET answer"}),))
    steps = (question, Step(opening_scene(), notes={"en": "SECRET note"}))
    (tmp_path / "own.gradlesson").write_bytes(lesson_to_bytes(Lesson({"en": "Own"}, steps)))
    (user,) = launch(tmp_path / "own.gradlesson")
    for choice, secrets in ((None, {"SECRET answer"}), (1, set())):
        user.command("Web page…")
        dialog = next(each for each in user.window.findChildren(HandOutDialog) if each.isVisible())
        assert any("left out on 1 of the 2 slides" in each.text() for each in dialog.findChildren(QLabel))
        if choice:
            tick(user, dialog.choices[choice])
        answers.append(tmp_path / "a.html")
        user.click(dialog.export)
        held = parcels(tmp_path / "a.html")
        for part in ("contents", "attachment"):
            assert "Why?" in held[part]
            assert set(re.findall(r"SECRET \w+", held[part])) == secrets


@thorough
def test_the_dialog_opens_while_the_board_still_shows_the_cards_of_an_older_scene(user):
    user.session.edit({"display.cards": ["residuals", "predicted"]})
    user.window.exporter.cards()
    dialog = dialog_of(user)
    assert dialog.choices.chosen_cards == ("residuals", "predicted")
    assert not dialog.preview.image.isNull()
    user.click(dialog.cancel)
