"""Keeping set-ups for comparison, freezing them, and letting them go."""

from dataclasses import replace
from functools import partial

from gradlab.core.analyses.series import best_fit
from gradlab.core.frozen import Frozen, freeze
from gradlab.core.problem import Problem
from gradlab.gui.state.frame import Frame
from gradlab.gui.state.session import Session
from gradlab.study.comparing import following
from gradlab.study.scene.moves import drawing, keeping, set_up_of
from gradlab.study.scene.scene import Scene
from gradlab.study.scene.set_up import SetUp
from gradlab.study.solve import Unsolved
from gradlab.text.language import tr
from gradlab.text.refusals import Refusal


def keep(session: Session) -> None:
    session.commit_typing()
    session.edit(keeping(session.scene))


def remove(session: Session, index: int) -> None:
    kept = session.scene.kept
    session.edit({"kept": (*kept[:index], *kept[index + 1 :])})


def toggle_side_by_side(session: Session, index: int) -> None:
    place = index + 1
    session.edit({"display.beside": 0 if session.scene.display.beside == place else place})


def toggle_frozen(session: Session, index: int) -> None:
    """Freezes a kept set-up as it is on screen, or lets a frozen one follow the points again."""
    kept = session.scene.kept
    frame = session.frame
    if kept[index].frozen:
        thawed = replace(kept[index], frozen=None, points=None)
        session.edit({"kept": (*kept[:index], thawed, *kept[index + 1 :])})
    elif frame and frame.solved and frame.scene.kept == kept and index in following(frame.result):
        _freeze(session, replace(frame, answer=frame.result.kept[index] or frame.answer), index)


def freeze_fit(session: Session) -> None:
    """Keeps the present set-up, frozen."""
    if session.frame and session.frame.solved:
        _freeze(session, session.frame, len(session.scene.kept))


def keep_the_fit_before(session: Session) -> None:
    """Keeps, frozen, the exact solution from before the last change to the points or the model."""
    work = partial(_the_set_up_before, session.scene, tuple(session.history.past))
    keep_it = partial(_put_frozen, session, index=len(session.scene.kept))
    session.work_out(tr("And before you did that?"), work, keep_it)


def _the_set_up_before(now: Scene, past: tuple[Scene, ...]) -> SetUp:
    for scene in reversed(past):
        if scene.data is not now.data or scene.model != now.model:
            problem = Problem(scene.data, scene.model)
            if scene.data.features == now.data.features and (fit := best_fit(problem)):
                return _as_it_was(scene, freeze(problem, fit))
            break
    raise Refusal(tr("There is no earlier exact solution to show on these axes. F freezes the present one."))


def _freeze(session: Session, frame: Frame, index: int) -> None:
    """Freezes the frame's fit in front. Before a descent has begun, that is the exact solution."""
    if isinstance(frame.answer, Unsolved):
        session.notify(str(frame.answer.refusal), problem=True)
        return
    idle = frame.fit is frame.iterate and not frame.fit.weights.any()
    fit = (idle and frame.solution.best) or frame.fit
    try:
        frozen = freeze(frame.problem, fit, frame.own_step if fit is frame.iterate else None)
    except Refusal as refusal:
        session.notify(str(refusal), problem=True)
        return
    _put_frozen(session, _as_it_was(frame.scene, frozen), index)


def _as_it_was(scene: Scene, frozen: Frozen) -> SetUp:
    return replace(set_up_of(scene), frozen=frozen, points=scene.data)


def _put_frozen(session: Session, set_up: SetUp, index: int) -> None:
    scene = session.scene
    kept = (*scene.kept[:index], set_up, *scene.kept[index + 1 :])
    session.edit({"kept": kept, **drawing(scene, "frozen", drawn=True)})
