"""A lesson as one web page. The lesson is played offstage, and the page keeps what each click showed."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from html import escape
from importlib.resources import files
from typing import Any

import numpy as np

from gradlab.files.lessons import SUFFIX, openable_bytes
from gradlab.files.student_copy import page_copy
from gradlab.files.web.frames import Frames
from gradlab.files.web.lesson_layout import in_the_app, layout
from gradlab.files.web.page import Attachment, Font, page
from gradlab.gui.export.offstage import offstage, settle
from gradlab.gui.export.scene_stills import verdict_parts
from gradlab.gui.export.web_frames import fit_to_a_phone, page_colours, store_board
from gradlab.gui.export.web_prose import passages_as_html
from gradlab.gui.panels.board import Board
from gradlab.gui.panels.stage import Stage
from gradlab.gui.panels.standing import rules, said_so_far
from gradlab.gui.plotting.prose import spoken
from gradlab.gui.presenting.lesson_player import LessonPlayer
from gradlab.gui.state.playback import seconds_to_reach
from gradlab.gui.state.session import Session
from gradlab.gui.state.situation import Screen
from gradlab.gui.style.theme import Theme
from gradlab.study.lessons.chapters import after_skipping, chapter_name, kind_of
from gradlab.study.lessons.lesson import Lesson, in_language, with_figures
from gradlab.study.lessons.markup import INKS
from gradlab.text.language import tr
from gradlab.text.numerals import count

# The board has about as many ems as on a projector.
SIZE = (640, 540)
THEME = Theme(em=15)
_MOST_PICTURES_OF_A_RUN = 30
_LONGEST_FILE_NAME = 60


def lesson_page(lesson: Lesson, carry_on: Callable[[float], bool] = lambda share: True) -> bytes | None:
    """Return the page in the language in use, or None if `carry_on`, told the share done, says to stop.

    A page is made to be published, so it never holds the lecturer's notes or a challenge's solution.
    """
    lesson = page_copy(lesson)
    title = in_language(lesson.title).strip() or tr("Lesson")
    attachment = Attachment(_file_name(title), openable_bytes(lesson))
    places = [(k, click) for k, step in enumerate(lesson.steps) for click in range(len(step.beats) + 1)]
    slides = [_slide(lesson, index) for index in range(len(lesson.steps))]
    with offstage(lesson.steps[0].scene, SIZE, THEME, Screen.WEB_LESSON) as (stage, session, player):
        # Only the shapes are wanted, so the widgets need not paint their own pixels.
        stage.setUpdatesEnabled(False)
        recorder = _Recorder(stage, session, player)
        player.start(lesson)
        for done, (index, click) in enumerate(places):
            moments = []
            for seconds in recorder.perform(index, click):
                if not recorder.settle(partial(carry_on, done / len(places))):
                    return None
                if seconds is not None:
                    moments.append(recorder.moment(seconds))
            slides[index]["clicks"].append(moments)
    has_formulas = any("<math" in html for html in recorder.passages)
    return page(
        title=title,
        body=layout(lesson, title),
        data={"slides": slides, "passages": list(recorder.passages)},
        frames=recorder.frames,
        colours=page_colours(THEME, *INKS),
        scripts=["lesson.js"],
        styles=["lesson.css"],
        fonts=[_formula_font()] if has_formulas else [],
        attachment=attachment,
    )


def _file_name(title: str) -> str:
    return ("-".join(re.findall(r"\w+", title))[:_LONGEST_FILE_NAME] or "gradlab") + SUFFIX


def _formula_font() -> Font:
    """The app's own. Many phones have no typeface that can set a fraction or stretch a bracket."""
    return Font("STIX Two Math", 400, (files("ziamath.fonts") / "STIXTwoMath-Regular.ttf").read_bytes())


def _slide(lesson: Lesson, index: int) -> dict[str, Any]:
    """Return what stays the same through a slide's clicks."""
    step = lesson.steps[index]
    return {
        "place": tr("Slide {number} of {all}").format(number=index + 1, all=len(lesson.steps)),
        "chapter": chapter_name(lesson, index),
        "kind": kind_of(step),
        "title": in_language(step.title),
        "recap": step.recap,
        "asks": bool(step.ask),
        "skipTo": after_skipping(lesson, index) if step.optional else None,
        "inTheApp": [in_the_app(lesson, step, clicked=clicked) for clicked in (False, True)],
        "clicks": [],
    }


def steps_to_show(first: int, last: int, speed: int) -> list[int]:
    """Return steps from the first to the last, which playing at this speed reaches at about even times."""
    steps = np.arange(first, max(first, last) + 1)
    if len(steps) > _MOST_PICTURES_OF_A_RUN:
        seconds = seconds_to_reach(steps, speed)
        times = np.linspace(seconds[0], seconds[-1], _MOST_PICTURES_OF_A_RUN)
        steps = np.unique(np.interp(times, seconds, steps).round())
    return [int(step) for step in steps]


class _Recorder:
    """Makes the clicks, and stores each picture and each passage once."""

    def __init__(self, stage: Stage, session: Session, player: LessonPlayer) -> None:
        self._stage = stage
        self._session = session
        self._player = player
        self.frames = Frames()
        self.passages: dict[str, int] = {}
        # The same cards again, outside the stage's layout.
        self._phone_board = Board(session)
        self._phone_board.setParent(stage)
        self._phone_board.resize(*SIZE)
        self._phone_board.show()

    def settle(self, carry_on: Callable[[], bool]) -> bool:
        """Wait until both boards are drawn. A click may deal new cards, so they are resized after it."""
        if not settle(self._session, carry_on):
            return False
        fit_to_a_phone(self._phone_board)
        return settle(self._session, carry_on)

    def perform(self, index: int, click: int) -> Iterator[float | None]:
        """Make the next click. The stage must settle after each yield.

        A number asks for a picture, which the page shows so many seconds after the click.
        """
        if not click:
            self._player.go_to(index)
            yield 0
            return
        assert self._player.step
        step = self._player.step
        playback = self._session.playback
        self._player.forward()
        playback.pause()
        if not (speed := step.beats[click - 1].play):
            yield 0
            return
        # The length of the run is known only once it has been solved.
        yield None
        frame = self._session.frame
        end = min(step.playhead_after(click), self._session.scene.steps)
        first = playback.step
        shown = steps_to_show(first, min(end, frame.result.steps) if frame and frame.solved else 0, speed)
        times = seconds_to_reach(np.array(shown), speed)
        for playhead, seconds in zip([*shown[:-1], end], times - times[0], strict=True):
            playback.seek(playhead)
            yield round(float(seconds), 2)

    def moment(self, seconds: float) -> dict[str, Any]:
        """Return all that the page shows of the stage as it is now."""
        bar = self._stage.verdict
        return {
            "seconds": seconds,
            "step": tr("step {step}").format(step=count(self._session.playback.step)),
            "board": store_board(self._stage.board, THEME, self.frames),
            "phoneBoard": store_board(self._phone_board, THEME, self.frames),
            "verdict": None if bar.isHidden() else verdict_parts(bar.verdict),
            "words": [self.passages.setdefault(html, len(self.passages)) for html in self._words()],
        }

    def _words(self) -> list[str]:
        assert self._player.progress
        work = self._player.progress.work
        step = work.step
        figures = self._session.frame.moment if self._session.frame else None
        said = said_so_far(work, figures)
        later = spoken(step, len(step.beats))[len(said) :]
        if step.goal and (told := rules(step.goal).strip()):
            said.append((told, "muted", True))
        words = passages_as_html(said, later)
        if step.goal and (hint := in_language(step.hint).strip()):
            (inside,) = passages_as_html([(with_figures(hint, figures), "text", False)])
            name = escape(tr("Hint"))
            words.append(f"<details><summary>{name}</summary>{inside}</details>")
        return words
