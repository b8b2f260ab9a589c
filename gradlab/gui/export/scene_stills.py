"""Records what a scene shows at some steps of its run, for each position of a slider."""

from collections.abc import Callable
from functools import partial
from typing import TypedDict

import numpy as np

from gradlab.core.data.dataset import Role
from gradlab.core.runs.outcome import last_step_to_watch
from gradlab.files.web.frames import Frames
from gradlab.gui.export.offstage import extra_verdict_bar, settle
from gradlab.gui.export.web_frames import StoredBoard, store_board
from gradlab.gui.panels.stage import Stage
from gradlab.gui.panels.transport import loss_to_show, playhead_texts
from gradlab.gui.panels.verdict import SIGNS
from gradlab.gui.state.frame import Frame
from gradlab.gui.state.session import Session
from gradlab.study.page_slider import SLIDERS, positions
from gradlab.study.solve import Result, Unsolved
from gradlab.study.verdict.statement import Verdict
from gradlab.study.wording import set_up_labels
from gradlab.text.language import tr
from gradlab.text.numerals import number
from gradlab.text.refusals import Refusal

# Each of the first steps has a picture, and so have this many of the later ones.
_FIRST_STEPS, _LATER_STEPS = 12, 28


class Still(TypedDict):
    """All that the page shows at one step."""

    step: int
    board: StoredBoard
    where: str
    loss: str
    facts: str
    # The tone, the headline and the sentence of the verdict. Side by side, there are two.
    verdicts: list[tuple[str, str, str]]


class Cancelled(Exception):
    pass


class StillRecorder:
    """Moves the slider and the playhead as a user would. Raises `Cancelled` if `carry_on` answers False."""

    def __init__(self, stage: Stage, session: Session, room: int, carry_on: Callable[[float], bool]) -> None:
        """`room` is how many bytes the compressed pictures may take."""
        self.frames = Frames()
        self._board = stage.board
        self._session = session
        self._room = room
        self._carry_on = carry_on
        self._done = 0.0
        self.learning_rates: set[float] = set()
        session.filmed = True
        session.redraw()
        self._bar = extra_verdict_bar(stage, session)
        # Nobody sees the widgets, so painting them would only take time.
        stage.setUpdatesEnabled(False)

    def record(self, slider: str | None) -> dict[str, object]:
        """Return the data that `scene.js` reads."""
        frame = self._settled()
        if isinstance(frame.answer, Unsolved):
            raise Refusal(str(frame.answer.refusal))
        # Such cards are about the finished fit, which only the end of the descent gives.
        opening = {"opensAtTheEnd": frame.scene.judges_a_finished_fit and frame.scene.needs_a_descent}
        if not slider:
            return {"positions": [{"stills": self._stills(share=1)}], "own": 0, **opening}
        stops = positions(frame.result, slider)
        share = 1 / len(stops.values)
        # The scene's own value comes first, so that its axes are those which the app would choose.
        stills = {stops.own: self._stills(share)}
        for place, value in enumerate(stops.values):
            if place != stops.own:
                accepted = self._session.edit({SLIDERS[slider]: value})
                assert accepted
                stills[place] = self._stills(share)
                self._session.undo()
        recorded = [{"value": number(value, 3), "stills": stills[k]} for k, value in enumerate(stops.values)]
        return {"positions": recorded, "own": stops.own, **opening}

    def _settled(self) -> Frame:
        if not settle(self._session, partial(self._carry_on, self._done)):
            raise Cancelled
        assert self._session.frame
        return self._session.frame

    def _stills(self, share: float) -> list[Still]:
        """Record the run that is on stage, which is this share of the whole work."""
        self._session.playback.restart()
        frame = self._settled()
        steps = [0]
        if frame.solved and frame.scene.shows_a_run:
            steps = _sampled_steps(frame.result)
            self.learning_rates.add(frame.run.rate.eta)
        goal = min(self._done + share, 1.0)
        stills: list[Still] = []
        for step in _coarse_to_fine(steps):
            if len(stills) >= 2 and self.frames.packed_size > goal * self._room:
                break
            self._session.seek(step)
            stills.append(self._still(self._settled()))
            self._done = min(self._done + share / len(steps), goal)
        self._done = goal
        return sorted(stills, key=lambda still: still["step"])

    def _still(self, frame: Frame) -> Still:
        # Side by side, a number would belong to only one of the sides, whose headings have their own.
        has_numbers = frame.solved and not frame.side_by_side
        return Still(
            step=frame.step,
            board=store_board(self._board, frame.theme, self.frames),
            where=playhead_texts(frame, frame.step)[0] if frame.solved else "",
            loss=loss_to_show(frame, digits=4) if has_numbers else "",
            facts=_facts(frame) if has_numbers else "",
            verdicts=self._verdicts(),
        )

    def _verdicts(self) -> list[tuple[str, str, str]]:
        if sides := self._board.sides:
            headings = sides.left, sides.right
            return [
                verdict_parts(each.outcome.verdict, f"{each.title.accessibleName()}: ") for each in headings
            ]
        return [verdict_parts(self._bar.verdict)]


def verdict_parts(verdict: Verdict, side: str = "") -> tuple[str, str, str]:
    return verdict.tone, f"{SIGNS[verdict.tone]} {side}{verdict.headline}", verdict.sentence


def _facts(frame: Frame) -> str:
    """Return the settings, which the app has in its sidebar, and the loss on any validation points."""
    facts = set_up_labels(frame.run, with_descent=frame.scene.shows_a_run)
    validation = frame.problem.error(frame.fit, frame.data.rows(Role.VALIDATION))
    if validation is not None and frame.layers.draws("outcome"):
        losses = tr("loss: training {training}, validation {validation}")
        both = losses.format(training=number(frame.fit.loss), validation=number(validation))
        facts.append(f"{both} ({frame.fit_name})")
    return "  ·  ".join(facts)


def _sampled_steps(result: Result) -> list[int]:
    """Return the steps that get a picture. Once a run has diverged out of sight, only its end gets one.

    They depend on the most steps that the scene allows, so that the runs of all the slider's positions can be
    compared at the same steps.
    """
    in_sight = last_step_to_watch(result.all_runs)
    later = np.geomspace(_FIRST_STEPS, max(result.scene.steps, _FIRST_STEPS), _LATER_STEPS + 1)
    steps = {*range(_FIRST_STEPS), *(round(float(f"{step:.2g}")) for step in later)}
    return sorted({*(step for step in steps if step < in_sight), in_sight, result.steps})


def _coarse_to_fine(steps: list[int]) -> list[int]:
    """Put both ends first, so that a page which runs out of room still has the whole run."""
    # A zigzag shows only in consecutive steps, so the first few come early.
    return list(
        dict.fromkeys([steps[0], steps[-1], *steps[::8], *steps[:6], *steps[::4], *steps[::2], *steps])
    )
