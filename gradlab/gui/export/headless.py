"""Exports for the command line, which need no display."""

import os
import sys

from gradlab.files.shot import Shot
from gradlab.gui.application import application, collecting_on_gui_thread
from gradlab.gui.export.drawing import draw
from gradlab.gui.export.offstage import handout
from gradlab.gui.state.translation import use_language
from gradlab.study.lessons.lesson import Lesson
from gradlab.study.scene.scene import Scene


def _choose_platform() -> None:
    # Windows and macOS always have a window system, and Qt's offscreen one lacks their fonts.
    if sys.platform not in ("win32", "darwin"):
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    os.environ.setdefault("QT_LOGGING_RULES", "default.warning=false")


def handout_without_display(lesson: Lesson, language: str) -> bytes:
    _choose_platform()
    with collecting_on_gui_thread(application()):
        use_language(language)
        return handout(lesson)


def picture_without_display(scene: Scene, shot: Shot, language: str) -> bytes:
    _choose_platform()
    with collecting_on_gui_thread(application()):
        use_language(language)
        content = draw(scene, shot)
        assert content is not None
        return content
