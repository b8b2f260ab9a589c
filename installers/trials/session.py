"""Run by a package's own Python, in an empty folder: opens a lesson, plays, saves and exports."""

import shutil
import sys
import time
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

import gradlab
from gradlab.files.lessons import shipped_path
from gradlab.files.scenes import load_scene
from gradlab.gui.app import open_windows
from gradlab.gui.application import application, collecting_on_gui_thread
from gradlab.gui.dialogs import questions
from gradlab.gui.export.dialog import ExportDialog
from gradlab.gui.plotting.formula import typeset
from gradlab.gui.state.preferences import Preferences


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline, "gave up waiting"
        QTest.qWait(0)
        time.sleep(0.01)


assert Path(gradlab.__file__).is_relative_to(sys.prefix)
(folder := Path("Università di prova").resolve()).mkdir()
lesson = Path(shutil.copy(shipped_path("c"), folder / "lezione perché.gradlesson"))
with collecting_on_gui_thread(app := application()):
    preferences = Preferences(folder / "home")
    preferences.choose_language("it")
    (window,) = open_windows(preferences, None, lesson)
    session = window.session
    wait_until(lambda: window.player.lesson and session.idle)
    window.activateWindow()
    wait_until(window.isActiveWindow)
    playing = [bool(step.beats and step.beats[0].play) for step in window.player.lesson.steps]
    window.player.go_to(playing.index(True), 0)
    wait_until(lambda: session.idle)
    QTest.keyClick(window, Qt.Key.Key_PageDown)
    wait_until(lambda: session.frame.step > 20)
    assert (window.transport.play.text(), typeset("x^2") is None) == ("Pausa", False)
    names = ["scena è.gradlab", "figura.svg", "figura.pdf", "discesa.gif", "pagina.html", "punti.csv"]
    paths = iter(folder / name for name in names)
    questions.ask_path = lambda *arguments: next(paths)
    session.edit({"steps": 30})
    wait_until(lambda: session.idle)
    window.saving.save_scene()
    for suffix in (".svg", ".pdf", ".gif", ".html"):
        window.exporter.cards(suffix)
        dialog = next(dialog for dialog in window.findChildren(ExportDialog) if dialog.isVisible())
        # A web page with a slider takes many times as long to draw.
        dialog.choices.slider.show_choice("")
        dialog.save.click()
    window.exporter.points()
    wait_until(lambda: not session.file_jobs.running)
    assert load_scene(folder / names[0]).model.hidden == (2,)
    assert all((folder / name).stat().st_size > 1000 for name in names)
    assert '<html lang="it">' in (folder / "pagina.html").read_text("utf-8")
    window.grab().save(str(folder / "window.png"))
    assert window.close()
print(f"The window opened a lesson, played, saved and exported, on {app.platformName()}.")
