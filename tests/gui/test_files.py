import shutil
from dataclasses import replace

import PySide6
import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QMessageBox, QProgressDialog, QPushButton

from gradlab.files.scenes import load_scene, save_scene
from gradlab.gui.dialogs.preview import Preview
from tests.gui.asking import Answer, when_asked
from tests.makers import scene_of

LEFT = Qt.MouseButton.LeftButton


def answering(answer):
    return when_asked(lambda box: box.button(answer).click(), QMessageBox)


def add_point(user):
    user.click(user.plot("fit"), user.pixel("fit", 0.5, 1))


def preview(user):
    dialog = user.window.findChild(Preview)
    user.wait_until(lambda: dialog.message.text() != "Reading…")
    return dialog


@pytest.mark.thorough
def test_save_and_open_again(user, launch, answers, tmp_path):
    add_point(user)
    user.set({"model.degree": 2, "display.cards": ["fit", "bars"]})
    answers.append(tmp_path / "mine.gradlab")
    user.key("Ctrl+S")
    user.resize(1100, 700)
    weights = user.frame.exact.raw.tolist()
    assert user.window.close()
    (again,) = launch(user.window.preferences.recent[0])
    assert (again.frame.exact.raw.tolist(), again.scene.display.cards) == (weights, ("fit", "bars"))
    assert again.window.windowTitle() == "mine.gradlab – gradlab"


def test_the_file_dialog_adds_the_suffix(user, tmp_path):
    def type_name(dialog):
        dialog.selectFile(str(tmp_path / "week 1.5"))
        QDialog.accept(dialog)

    when_asked(type_name)
    user.key("Ctrl+S")
    assert len(load_scene(tmp_path / "week 1.5.gradlab").data) == 50


def test_unsaved_points_are_never_dropped_silently(user, answers, tmp_path):
    add_point(user)
    save_scene(scene_of("sine"), tmp_path / "other.gradlab")
    answering(Answer.Cancel)
    assert not user.window.close()
    answers.append(tmp_path / "missing" / "a.gradlab")
    answering(Answer.Save)
    assert not user.window.close()
    assert "Not saved" in (user.settle() or user.window.toast.text())
    asked = answering(Answer.Cancel)
    user.window.opening.open(tmp_path / "other.gradlab")
    user.settle()
    assert (asked, len(user.scene.data)) == ([QMessageBox], 51)
    answering(Answer.Discard)
    assert user.window.close()


def test_a_damaged_file_leaves_the_scene_alone(user, tmp_path):
    (tmp_path / "bad.gradlab").write_text('{"format": "gradlab-scene", "version": 7}')
    before = user.scene
    user.window.opening.open(tmp_path / "bad.gradlab")
    user.settle()
    assert "newer gradlab" in user.window.toast.text()
    assert user.scene is before


@pytest.mark.thorough
def test_after_a_kill_both_windows_come_back(launch, tmp_path):
    (first,), (second,) = launch(), launch()
    first.set({"points": first.scene.data.without([0, 1])})
    second.set({"points": second.scene.data.without([0])})
    folder = tmp_path / "home" / "autosave"
    first.wait_until(lambda: len(list(folder.glob("*.json"))) == 2)
    assert len(launch()) == 1, "a living window's autosave is not taken"
    # What a kill leaves: the copies, with no living owner.
    for path in list(folder.glob("*.json")):
        shutil.copy(path, path.with_stem(f"dead{path.stem}"))
    recovered = launch()
    assert sorted(len(user.scene.data) for user in recovered) == [48, 49]
    assert all(any(user.window.workspace.unsaved()) for user in recovered)


def test_a_clean_exit_leaves_no_autosave_and_remembers_preferences(user, launch, tmp_path):
    user.command("Dark")
    user.set({"model.degree": 4})
    user.wait_until(lambda: list((tmp_path / "home" / "autosave").glob("*.json")))
    user.window.close()
    (again,) = launch()
    assert (again.scene.model.degree, again.session.theme.dark) == (1, True)


def test_a_pasted_table_is_previewed_and_its_doubts_settled(user):
    QApplication.clipboard().setText(
        "Flats\n\narea\trooms\tprice\n1.200\t3\t5\n950\ttwo\t4\n800\t2\t3\n700\t1\t\n"
    )
    user.key("Ctrl+V")
    dialog = preview(user)
    assert "1.200" in dialog.message.text()
    assert not dialog.accept_button.isEnabled()
    dialog.decimal.setCurrentIndex(1)
    QTest.keyClick(dialog.decimal, Qt.Key.Key_Down)
    assert "Line 5: “two”" in preview(user).message.text()
    QTest.keyClick(dialog.skip, Qt.Key.Key_Space)
    assert [line[:6] for line in preview(user).left_out.toPlainText().splitlines()] == [
        "Line 1",
        "Line 5",
        "Line 7",
    ]
    assert dialog.standardise.isChecked()
    QTest.mouseClick(dialog.accept_button, LEFT)
    user.settle()
    assert (user.scene.data.x.tolist(), user.scene.model.scaling) == ([[1200, 3], [800, 2]], "standard")


def test_a_dropped_table_with_labels_becomes_a_classification(user, tmp_path):
    (tmp_path / "t.csv").write_text("dose,noise,ill\n1,5,no\n2,3,yes\n3,1,no\n4,2,yes\n")
    content = QMimeData()
    content.setUrls([QUrl.fromLocalFile(tmp_path / "t.csv")])
    how = Qt.DropAction.CopyAction, content, LEFT, Qt.KeyboardModifier.NoModifier
    # Older Qt takes only whole pixels here, and newer Qt deprecates those.
    place = QPointF(600, 200) if PySide6.__version_info__ >= (6, 12) else QPoint(600, 200)
    for event in (QDragEnterEvent(place, *how), QDropEvent(QPointF(600, 200), *how)):
        QApplication.sendEvent(user.window.windowHandle(), event)
    user.settle()
    preview(user).features.item(1).setCheckState(Qt.CheckState.Unchecked)
    QTest.mouseClick(preview(user).accept_button, LEFT)
    assert (user.scene.model.kind, user.scene.data.features) == ("logistic", ("dose",))


@pytest.mark.thorough
def test_exports_from_the_menu(user, answers, tmp_path):
    user.set({"points": replace(user.scene.data, features=("<b>a & b</b>",)), "steps": 6})
    for command, name in (
        ("Run as CSV…", "b.csv"),
        ("Points as CSV…", "c.csv"),
        ("NumPy script…", "d.py"),
    ):
        answers.append(tmp_path / name)
        user.command(command)
        assert "<b>a & b</b>" in (tmp_path / name).read_text("utf-8")
    user.pick(user.card("fit").options, "Copy this card as a picture")
    assert QApplication.clipboard().image().size() == user.card("fit").size() * 2


@pytest.mark.thorough
def test_a_handout_can_be_cancelled(user, answers, tmp_path):
    user.command("Challenges")
    answers.append(tmp_path / "out")
    asked = when_asked(lambda dialog: dialog.findChild(QPushButton).click(), QProgressDialog)
    dialog = user.hand_out()
    next(choice for choice in reversed(dialog.choices) if "handout" in choice.text()).click()
    user.click(dialog.export)
    assert asked == [QProgressDialog]
    assert not (tmp_path / "out").exists()
