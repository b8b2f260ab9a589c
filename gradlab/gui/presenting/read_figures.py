"""The figures in words that the class has already read, which later clicks must not change."""

from collections.abc import Iterator

from PySide6.QtCore import QObject, Signal

from gradlab.gui.documents.progress import StepWork
from gradlab.gui.state.session import Session
from gradlab.study.lessons.figures import FIGURES, Moment
from gradlab.study.lessons.lesson import Figures, Step
from gradlab.study.lessons.markup import quoted_figures
from gradlab.study.scene.scene import Scene
from gradlab.study.solve import solve
from gradlab.text.refusals import Refusal


def _frozen_by(step: Step, click: int) -> frozenset[str]:
    """Return the names of the figures that this click freezes, in every language."""
    words = [step.beats[k].text for k in range(click) if step.freezing_click(k + 1) == click]
    if step.freezing_click(0) == click:
        words += [step.text, step.ask]
    quoted = (name for each in words for text in each.values() for name in quoted_figures(text))
    return frozenset(name for name in quoted if name in FIGURES)


def _solved_again(
    scene: Scene, playhead: int, select: int | None, names: frozenset[str]
) -> Iterator[Figures]:
    try:
        moment = Moment.of(solve(scene), min(playhead, scene.steps), select)
    except Refusal:
        yield {}
    else:
        yield {name: moment.figure(name) for name in names}


class ReadFigures(QObject):
    """They are copied from the screen at a click. After a jump, the skipped scenes are solved for them."""

    found = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session = session
        self._work: StepWork | None = None
        session.analyses.progressed.connect(self._receive)

    def copy_from_the_screen(self, work: StepWork) -> None:
        """Call this just before a click is made."""
        session = self._session
        frame = session.frame
        if frame and frame.solved and frame.scene == session.scene and frame.result.finished:
            click = len(work.clicks)
            moment = Moment(frame.result, min(session.playback.wanted, frame.result.steps), frame.example)
            work.read[click] = {name: moment.figure(name) for name in _frozen_by(work.step, click)}

    def follow(self, work: StepWork | None) -> None:
        """Work out whatever this slide's clicks have frozen and is not yet known."""
        self._work = work
        self._session.analyses.withdraw(id(self))
        self._ask()

    def _ask(self) -> None:
        if not (work := self._work):
            return
        step = work.step
        for k, click in enumerate(work.clicks):
            if k not in work.read and (names := _frozen_by(step, k)):
                inputs = click.before, step.playhead_after(k), step.select, names
                answer = self._session.analyses.ask((id(self), str(k)), _solved_again, *inputs)
                if answer.settled:
                    work.read[k] = answer.value or {}

    def _receive(self, askers: set[int]) -> None:
        if id(self) in askers:
            self._ask()
            self.found.emit()
