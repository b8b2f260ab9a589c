"""What Windows and macOS do differently, simulated."""

import errno
import os
import subprocess
import sys
import threading
import time
from pathlib import Path
from types import ModuleType

import pypdfium2
import pytest
from PySide6.QtCore import QEvent, QStandardPaths, Qt
from PySide6.QtGui import QAction, QFileOpenEvent, QGuiApplication, QKeyEvent, QStyleHints
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog
from pytest import approx

import gradlab
from gradlab.cli import main
from gradlab.files.disk import write_atomically
from gradlab.files.lessons import shipped_path
from gradlab.gui import display
from gradlab.gui.alt_keys import AltKeys
from gradlab.gui.export.offstage import handout
from gradlab.gui.home import home_folder
from gradlab.gui.jobs.worker import Worker
from gradlab.gui.panels.stage import Stage
from gradlab.gui.presenting.presenter import SETTLING_MILLISECONDS
from gradlab.study.lessons.lesson import Lesson, Step
from gradlab.text.refusals import Refusal
from tests.gui.asking import when_asked
from tests.makers import scene_of


@pytest.mark.thorough
def test_no_worker_waits_on_a_lock_for_less_than_a_windows_tick(user, monkeypatch):
    wait, timeouts = threading.Condition.wait, []

    def noting(condition, timeout=None):
        timeouts.append(timeout)
        return wait(condition, timeout)

    monkeypatch.setattr(threading.Condition, "wait", noting)
    user.set({"model.kind": "logistic", "descent.eta": 1e-4})
    assert user.frame.run.steps == 10_000
    assert min(filter(None, timeouts), default=1) > 0.0156


def test_a_worker_has_stack_enough_for_openblas(qapp):
    assert Worker(threading.Event(), eager=True).stackSize() >= 8 << 20


@pytest.mark.thorough
def test_only_quit_is_moved_to_a_macs_application_menu(user):
    user.command("Italiano")
    roles = {
        action.text(): action.menuRole() for action in user.window.topbar.menubar.parent().parent().actions()
    }
    assert roles["Esci dalla lezione"] == QAction.MenuRole.NoRole
    assert [text for text, role in roles.items() if role == QAction.MenuRole.QuitRole] == ["Esci"]


@pytest.mark.thorough
def test_a_file_double_clicked_in_the_finder_opens(user):
    QApplication.sendEvent(QApplication.instance(), QFileOpenEvent(str(shipped_path("c"))))
    user.settle()
    assert user.window.player.lesson.title["en"] == "From one neuron to a network"


def test_a_mac_does_not_open_the_words_of_the_command_line(user, monkeypatch, tmp_path, qapp):
    opened = []
    launcher, table = tmp_path / "gradlab", tmp_path / "t.csv"
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "argv", [str(launcher), "t.csv"])
    monkeypatch.setattr(qapp, "open_file", opened.append)
    for path in (launcher, table):
        QApplication.sendEvent(qapp, QFileOpenEvent(str(path)))
    assert opened == []
    QApplication.sendEvent(qapp, QFileOpenEvent(str(table)))
    assert opened == [table]


@pytest.mark.thorough
def test_a_text_field_keeps_alt_with_a_character(user):
    def send(key, modifiers, text):
        QTest.sendKeyEvent(QTest.KeyAction.Click, user.window.windowHandle(), key, text, modifiers)

    alt = Qt.KeyboardModifier.AltModifier
    user.key("Alt+-")
    field, before = user.control("recipe.formula").text, user.scene
    assert field.hasFocus()
    for digit in "0200":
        send(Qt.Key(ord(digit)), alt | Qt.KeyboardModifier.KeypadModifier, digit)
    send(Qt.Key.Key_8, alt, "{")
    user.settle()
    assert (field.text(), user.scene) == ("{", before)


@pytest.mark.thorough
def test_alt_6_on_a_french_keyboard_is_the_sixth_question(user, qapp):
    key, alt = Qt.Key.Key_Minus, Qt.KeyboardModifier.AltModifier
    code = {"darwin": 22, "win32": 7}.get(sys.platform, 15)
    claim = QKeyEvent(QEvent.Type.ShortcutOverride, key, alt, code, code, 0, "-")
    claim.ignore()
    QApplication.sendEvent(QApplication.focusWidget(), claim)
    # Qt would offer a made-up key press to the shortcuts again, without the key's code.
    press = QKeyEvent(QEvent.Type.KeyPress, key, alt, code, code, 0, "-")
    qapp.findChild(AltKeys).eventFilter(QApplication.focusWidget(), press)
    user.settle()
    assert claim.isAccepted()
    assert "folds" in user.scene.display.cards


@pytest.mark.thorough
def test_a_handout_is_a4_at_72_dots_an_inch(user, monkeypatch):
    monkeypatch.setattr(Stage, "logicalDpiX", lambda stage: 72)
    with pypdfium2.PdfDocument(handout(Lesson({}, (Step(scene_of("line", steps=2)),)))) as document:
        assert document.get_page_size(0) == approx((595, 842), abs=1)


@pytest.mark.parametrize(("platform", "advice"), [("darwin", "gradlab app"), ("linux", "Debian")])
def test_a_qt_that_does_not_load_is_logged_with_advice_for_that_system(
    monkeypatch, tmp_path, platform, advice
):
    def failing(name):
        raise ImportError("no such library")

    monkeypatch.setenv("GRADLAB_HOME", str(tmp_path))
    monkeypatch.setattr(display, "import_module", failing)
    monkeypatch.setattr(sys, "platform", platform)
    monkeypatch.setattr(os, "getppid", lambda: 2)
    assert main([]) == 2
    assert all(
        words in (tmp_path / "gradlab.log").read_text("utf-8") for words in ("no such library", advice)
    )


def test_a_fault_at_the_start_leaves_its_traceback_in_the_log(monkeypatch, tmp_path, qapp):
    monkeypatch.setenv("GRADLAB_HOME", str(tmp_path))
    monkeypatch.setattr("gradlab.gui.app.open_windows", lambda *arguments: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        main([])
    assert "Traceback" in (tmp_path / "gradlab.log").read_text("utf-8")


def test_the_folder_is_the_one_that_qt_would_choose(monkeypatch, qapp):
    monkeypatch.delenv("GRADLAB_HOME", raising=False)
    assert home_folder() == Path(
        QStandardPaths.writableLocation(QStandardPaths.StandardLocation.GenericDataLocation), "gradlab"
    )


@pytest.mark.thorough
def test_piped_output_is_utf8_whatever_the_code_page(tmp_path):
    (table := tmp_path / "t.csv").write_text("θ,y\n1,2\n2,4\n3,7\n", "utf-8")
    command = [sys.executable, "-m", "gradlab", "fit", table, "--solver", "gd"]
    output = subprocess.check_output(command, env=os.environ | {"PYTHONIOENCODING": "cp1252"}).decode()
    assert {"θ", "η"} <= set(output)


def test_a_file_that_excel_holds_open_says_so_and_stays_whole(tmp_path, monkeypatch):
    def held(draft, target):
        raise PermissionError(errno.EACCES, "Access is denied", str(draft), None, str(target))

    (path := tmp_path / "points.csv").write_text("old")
    waits = []
    monkeypatch.setattr(Path, "replace", held)
    monkeypatch.setattr(time, "sleep", waits.append)
    with pytest.raises(Refusal, match="open in another program"):
        write_atomically(path, b"new")
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]
    assert sum(waits) == approx(1, abs=0.1)


def test_a_save_outlasts_a_virus_scanner_that_holds_the_new_file(tmp_path, monkeypatch):
    replace, waits = Path.replace, []

    def scanned(draft, target):
        if sum(waits) < 0.8:
            raise PermissionError(errno.EACCES, "Access is denied", str(draft), None, str(target))
        return replace(draft, target)

    (path := tmp_path / "points.csv").write_text("old")
    monkeypatch.setattr(Path, "replace", scanned)
    monkeypatch.setattr(time, "sleep", waits.append)
    write_atomically(path, b"new")
    assert [file.read_text() for file in tmp_path.iterdir()] == ["new"]


@pytest.mark.parametrize("binding", ["PyQt5", "PyQt6", "PySide2"])
def test_show_names_another_binding_of_qt_that_is_already_loaded(monkeypatch, binding):
    monkeypatch.setitem(sys.modules, f"{binding}.QtCore", ModuleType("QtCore"))
    with pytest.raises(Refusal, match=f"^{binding} is already loaded.*Restart"):
        gradlab.show([0, 1, 2], [1, 2, 4])


@pytest.mark.thorough
def test_swapping_screens_outlasts_waylands_late_news_of_leaving_full_screen(user, cable):
    cable.plug()
    user.key("F5", "S")
    window = user.window
    # Wayland confirms each request later, so both states arrive again after the swap is over.
    for state in (Qt.WindowState.WindowNoState, Qt.WindowState.WindowFullScreen):
        window.setWindowState(state)
        window.projector.setWindowState(state)
    QTest.qWait(2 * SETTLING_MILLISECONDS)
    assert (window.presenter.presenting, window.projector.target) == (True, cable.laptop)


@pytest.mark.thorough
def test_the_systems_switch_to_dark_is_followed(user, monkeypatch):
    monkeypatch.setattr(QStyleHints, "colorScheme", lambda hints: Qt.ColorScheme.Dark)
    QGuiApplication.styleHints().colorSchemeChanged.emit(Qt.ColorScheme.Dark)
    user.settle()
    assert user.session.theme.dark


def test_the_first_save_opens_among_the_users_documents(user, monkeypatch, tmp_path):
    folders = []
    monkeypatch.setattr(QStandardPaths, "writableLocation", lambda kind: str(tmp_path / kind.name))
    (tmp_path / "DocumentsLocation").mkdir()
    when_asked(lambda dialog: (folders.append(dialog.directory().dirName()), dialog.reject()), QFileDialog)
    user.key("Ctrl+S")
    assert folders == ["DocumentsLocation"]


@pytest.mark.parametrize("lesson", [False, True])
def test_the_transport_is_on_a_1080p_screen_at_200_percent(user, lesson):
    if lesson:
        user.open_old_lesson("c").go_to(1)
    user.resize(960, 470)
    play = user.window.transport.play
    assert play.visibleRegion().boundingRect() == play.rect()
    assert user.window.layout().minimumSize().height() <= 470
