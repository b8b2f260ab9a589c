"""Exports for the command line, which need no display."""

import os
import sys
from dataclasses import dataclass

from gradlab.gui.application import application, collecting_on_gui_thread
from gradlab.gui.export import pictures
from gradlab.gui.export.offstage import handout, offstage, settle
from gradlab.gui.state.situation import Screen
from gradlab.gui.state.translation import use_language
from gradlab.gui.style.theme import Theme
from gradlab.study.lessons.lesson import Lesson
from gradlab.study.scene.scene import Scene
from gradlab.study.solve import Unsolved
from gradlab.text.refusals import Refusal


@dataclass(frozen=True)
class Shot:
    suffix: str
    size: tuple[int, int]
    scale: float
    step: int
    dark: bool
    language: str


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


def picture_without_display(scene: Scene, shot: Shot) -> bytes:
    _choose_platform()
    theme = Theme(shot.dark, max(round(min(shot.size) / 48), 13))
    scene = scene.edit({"solver": "descent"}) if shot.suffix == ".gif" else scene
    with collecting_on_gui_thread(application()):
        use_language(shot.language)
        with offstage(scene, shot.size, theme, Screen.PICTURE) as (stage, session, _):
            session.playback.seek(shot.step)
            settle(session)
            if session.frame and isinstance(session.frame.answer, Unsolved):
                raise Refusal(str(session.frame.answer.refusal))
            if shot.suffix != ".gif":
                return pictures.picture(stage.board, theme, shot.suffix, shot.scale)
            *_, content = pictures.animation(stage.board, session, shot.scale)
            assert isinstance(content, bytes)
            return content
