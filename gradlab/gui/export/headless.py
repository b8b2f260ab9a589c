"""Drawing for the command and the API, which need no display. `exporting/options.py` lists the options."""

import os
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from gradlab.files.shot import Shot
from gradlab.gui.application import application, collecting_on_gui_thread
from gradlab.gui.export.drawing import draw
from gradlab.gui.export.lesson_page import lesson_page
from gradlab.gui.export.offstage import handout
from gradlab.gui.export.scene_page import scene_page
from gradlab.gui.state.translation import use_language
from gradlab.study.lessons.lesson import Lesson
from gradlab.study.page_slider import default_slider
from gradlab.study.scene.scene import Scene

_SIZE_OF_ONE_CARD = (720, 480)


@contextmanager
def without_display(language: str) -> Iterator[None]:
    """Start Qt so that it shows nothing. The process cannot open a window afterwards."""
    # Windows and macOS always have a window system, and Qt's offscreen one lacks their fonts.
    if sys.platform not in ("win32", "darwin"):
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    os.environ.setdefault("QT_LOGGING_RULES", "default.warning=false")
    with collecting_on_gui_thread(application()):
        use_language(language)
        yield


def lesson_file(lesson: Lesson, suffix: str, carry_on: Callable[[float], bool]) -> bytes | None:
    return lesson_page(lesson, carry_on) if suffix == ".html" else handout(lesson, carry_on)


def scene_file(
    scene: Scene, suffix: str, options: Mapping[str, Any], carry_on: Callable[[float], bool]
) -> bytes | None:
    dark = options.get("dark", False)
    if suffix == ".html":
        slider = options.get("slider") or default_slider(scene)
        return scene_page(
            scene,
            None if slider == "none" else slider,
            dark,
            carry_on,
            title=options.get("title", ""),
            instructions=options.get("instructions", ""),
        )
    shot = Shot(
        suffix=suffix,
        size=options.get("size", _SIZE_OF_ONE_CARD if len(scene.display.cards) == 1 else Shot.size),
        scale=options.get("scale", Shot.scale),
        step=options.get("step", Shot.step),
        dark=dark,
        caption=options.get("caption", False),
        first=options.get("first_step", Shot.first),
        last=options.get("last_step", Shot.last),
        speed=options.get("speed", Shot.speed),
    )
    return draw(scene, shot, carry_on)
