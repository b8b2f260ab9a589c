"""A scene as one web page, with Play, the step scrubber and at most one slider."""

import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import TypedDict

import numpy as np

from gradlab.files.handing_on import to_hand_on
from gradlab.files.scenes import SUFFIX, scene_to_bytes
from gradlab.files.web.frames import Frames
from gradlab.files.web.page import Attachment, page
from gradlab.files.web.scene_markup import scene_markup
from gradlab.gui.export.offstage import offstage, settle
from gradlab.gui.export.web_frames import StoredBoard, page_colours, store_board
from gradlab.gui.panels.stage import Stage
from gradlab.gui.panels.transport import loss_to_show, playhead_texts
from gradlab.gui.panels.verdict import VerdictBar
from gradlab.gui.state.frame import Frame
from gradlab.gui.state.session import Session
from gradlab.gui.state.situation import Screen
from gradlab.gui.style.theme import Theme
from gradlab.study.page_slider import SLIDER_TITLES, SLIDERS, check_slider, positions
from gradlab.study.scene.scene import Scene
from gradlab.study.solve import Unsolved
from gradlab.text.language import tr
from gradlab.text.numerals import number
from gradlab.text.refusals import Refusal

PAGE_EM = 15
# Of the board, by the number of its cards. No card is then much wider than a phone can show.
_SIZES = {1: (620, 440), 2: (1100, 480), 3: (1200, 500)}
_LARGEST_SIZE = (1240, 600)
# Each of the first steps has a picture, and so have this many of the later ones.
_FIRST_STEPS, _LATER_STEPS = 12, 28
# In compressed bytes. With the typefaces, and as Base64, these keep a page under 5 MB.
_MOST_FOR_PICTURES, _MOST_FOR_THE_FILE = 2_200_000, 900_000


class _Still(TypedDict):
    """All that the page shows at one step."""

    step: int
    board: StoredBoard
    where: str
    numbers: str
    # The tone, the headline and the sentence of each side's verdict.
    verdicts: list[tuple[str, str, str]]


class _Cancelled(Exception):
    pass


def scene_page(
    scene: Scene,
    slider: str | None = None,
    dark: bool = False,
    carry_on: Callable[[float], bool] = lambda share: True,
) -> bytes | None:
    """Return the page in the language in use, or None if `carry_on` answers False to the share done.

    `slider` is a key of `SLIDERS`. One that does not suit the scene raises `Refusal`, as does a scene that
    cannot be fitted.
    """
    check_slider(scene, slider)
    theme = Theme(dark, PAGE_EM)
    frames = Frames()
    with offstage(scene, board_size(scene), theme, Screen.PICTURE) as (stage, session, _):
        try:
            data = _Recorder(stage, session, _verdict_bars(stage, session), frames, carry_on).record(slider)
        except _Cancelled:
            return None
    title = tr(scene.data.title) or "gradlab"
    file = scene_to_bytes(to_hand_on(scene))
    fits = len(zlib.compress(file, level=1)) <= _MOST_FOR_THE_FILE
    return page(
        title=title,
        body=scene_markup(title, slider and tr(SLIDER_TITLES[slider]), has_its_file=fits),
        data=data,
        frames=frames,
        colours=page_colours(theme),
        scripts=["scene.js"],
        styles=["scene.css"],
        attachment=Attachment(f"scene{SUFFIX}", file) if fits else None,
    )


def board_size(scene: Scene) -> tuple[int, int]:
    cards = len(scene.display.cards) + scene.display.has_companion
    return _LARGEST_SIZE if scene.beside else _SIZES.get(cards, _LARGEST_SIZE)


def _verdict_bars(stage: Stage, session: Session) -> VerdictBar:
    """The stage of a picture hides its own bar, and a hidden bar does not look for overfitting."""
    bar = VerdictBar(session)
    bar.setParent(stage)
    bar.offer_remedies(False)
    bar.show()
    return bar


@dataclass
class _Recorder:
    """Moves the slider and the playhead as a user would, and stores what the cards then show."""

    stage: Stage
    session: Session
    bar: VerdictBar
    frames: Frames
    carry_on: Callable[[float], bool]
    done: float = 0.0

    def record(self, slider: str | None) -> dict[str, object]:
        frame = self._settled()
        if isinstance(frame.answer, Unsolved):
            raise Refusal(str(frame.answer.refusal))
        scene = frame.scene
        # These cards are about the finished fit, which only the end of the descent gives.
        opening = {"opensAtTheEnd": scene.judges_a_finished_fit and scene.needs_a_descent}
        if not slider:
            return {"positions": [{"stills": self._stills(share=1)}], "own": 0, **opening}
        stops = positions(frame.result, slider)
        share = 1 / len(stops.values)
        stills = {stops.own: self._stills(share)}
        for place, value in enumerate(stops.values):
            if place != stops.own:
                self.session.edit({SLIDERS[slider]: value})
                stills[place] = self._stills(share)
                self.session.undo()
        recorded = [{"value": number(value), "stills": stills[k]} for k, value in enumerate(stops.values)]
        return {"positions": recorded, "own": stops.own, **opening}

    def _settled(self) -> Frame:
        if not settle(self.session, partial(self.carry_on, self.done)):
            raise _Cancelled
        assert self.session.frame
        return self.session.frame

    def _stills(self, share: float) -> list[_Still]:
        """Record the run on stage, which may take this share of the page's size."""
        self.session.seek(0)
        frame = self._settled()
        scene = frame.scene
        last = frame.result.steps if frame.solved and scene.shows_a_run else 0
        steps = _sampled_steps(last, scene.steps)
        begun = self.done
        most = self.frames.packed_size + share * _MOST_FOR_PICTURES
        stills = []
        for step in _coarse_to_fine(steps):
            if len(stills) >= 2 and self.frames.packed_size > most:
                break
            self.session.seek(step)
            stills.append(self._still(self._settled()))
            self.done += share / len(steps)
        self.done = begun + share
        return sorted(stills, key=lambda still: still["step"])

    def _still(self, frame: Frame) -> _Still:
        board = self.stage.board
        said = self.bar.verdict
        return _Still(
            step=frame.step,
            board=store_board(board, frame.theme, self.frames),
            where=playhead_texts(frame, frame.step)[0] if frame.solved else "",
            # Side by side, each number would belong to only one of the sides.
            numbers=_numbers(frame) if frame.solved and not frame.side_by_side else "",
            verdicts=[(said.tone, said.headline, said.sentence)],
        )


def _numbers(frame: Frame) -> str:
    return loss_to_show(frame, digits=4)


def _sampled_steps(last: int, most: int) -> list[int]:
    """Return the steps that get a picture, in a run that ends at `last` and may take `most` steps.

    They depend on `most`, so that the runs of all the slider's positions can be compared at the same steps.
    """
    later = np.geomspace(_FIRST_STEPS, max(most, _FIRST_STEPS), _LATER_STEPS + 1)
    steps = {*range(_FIRST_STEPS), *(round(float(f"{step:.2g}")) for step in later)}
    return [*sorted(step for step in steps if step < last), last]


def _coarse_to_fine(steps: list[int]) -> Iterator[int]:
    """Yield both ends first and then fill in, so that a page which runs out of room still has a whole run."""
    spaced = (step for stride in (16, 8, 4, 2, 1) for step in steps[::stride])
    yield from dict.fromkeys([steps[0], steps[-1], *spaced])
