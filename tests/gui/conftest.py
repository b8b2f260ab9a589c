import gc
import logging
import shutil

import pytest
from PySide6.QtCore import QCoreApplication, QEvent
from PySide6.QtWidgets import QApplication

from gradlab.files.catalogue import first_scene
from gradlab.gui.app import open_windows
from gradlab.gui.application import application
from gradlab.gui.dialogs import questions
from gradlab.gui.presenting import screens
from gradlab.gui.state.preferences import Preferences
from gradlab.gui.state.translation import use_language
from tests.gui.asking import Replies
from tests.user import User


class Cable:
    """Qt's offscreen screens cannot come and go, so this says which are there and sends Qt's signals."""

    def __init__(self):
        self.laptop, self.projector = (screen.geometry() for screen in application().screens())
        self.screens = [self.laptop]

    def plug(self):
        self.screens = [self.laptop, self.projector]
        application().screenAdded.emit(application().screens()[1])

    def unplug(self):
        self.screens = [self.laptop]
        application().screenRemoved.emit(application().screens()[1])


@pytest.fixture
def cable(qtbot, monkeypatch):
    made = Cable()
    monkeypatch.setattr(screens, "attached", lambda: made.screens)
    return made


@pytest.fixture
def launch(qtbot, cable, tmp_path, caplog):
    """Starts gradlab on a home of its own. Fails the test on a logged fault or a leaked widget."""
    application()
    gc.disable()
    windows = []

    def start(path=None, scene=None):
        preferences = Preferences(tmp_path / "home")
        preferences.choose_language(preferences.text("language") or "en")
        # A test that looks at pixels must not meet a picture that is still on its way.
        preferences.remember("motion", preferences.text("motion") or "off")
        users = [User(window) for window in open_windows(preferences, scene, path)]
        for user in reversed(users):
            windows.append(user.window)
            user.window.showNormal()
            user.resize(1280, 720)
            user.activate() if path is None else user.settle()
        return users

    yield start
    for window in windows:
        window.shut_down()
        window.deleteLater()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    use_language("en")
    gc.collect(1)
    gc.enable()
    assert [
        record.getMessage() for record in caplog.get_records("call") if record.levelno >= logging.ERROR
    ] == []
    assert QApplication.topLevelWidgets() == []


@pytest.fixture
def newcomer(launch):
    """In the window just as it opens."""
    return launch()[0]


@pytest.fixture
def user(launch):
    """In the opening window with η at 1/L, as in the lectures, so that the descent is in front."""
    return launch(scene=first_scene().edit({"descent.eta": "1/L"}))[0]


@pytest.fixture
def answers(monkeypatch):
    """What the user says in the system's file dialog, in order."""
    paths = []
    monkeypatch.setattr(questions, "ask_path", lambda *arguments: paths.pop(0))
    return paths


@pytest.fixture
def replies():
    """What the user says to the questions on saving."""
    yield (given := Replies())
    given.stop()


@pytest.fixture
def crash(launch, tmp_path):
    """Ends a window with the recovery folder just as autosave left it, and starts again."""

    def restart(user):
        folder, left = tmp_path / "home" / "autosave", tmp_path / "left"
        user.wait_for_autosave()
        shutil.copytree(folder, left, ignore=shutil.ignore_patterns("*.lock"), copy_function=shutil.copyfile)
        user.window.shut_down(keep_recovery=False)
        user.window.hide()
        folder.rmdir()
        left.rename(folder)
        return launch()

    return restart
