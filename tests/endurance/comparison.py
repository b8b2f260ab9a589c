"""The window must show what a fresh solve of its scene gives: the runs, the verdict, and every mark."""

import re
from contextlib import contextmanager
from copy import copy
from dataclasses import fields, is_dataclass
from unittest.mock import patch

import numpy as np

from gradlab.core.runs.record import steps_per_millisecond
from gradlab.gui.plotting.boxes import Box
from gradlab.gui.state.frame import Frame
from gradlab.study.history import SceneHistory
from gradlab.study.solve import Result, Solver
from gradlab.study.verdict.verdict import verdict

_AFFORDABLE_MILLISECONDS = 400


def compare(user, count):
    """A slow scene is compared as far as it has got, and then a quicker copy of it in full."""
    session = user.session
    session.playback.pause()
    # A turn of the wheel becomes an edit a moment later, which must not be during the comparison.
    session.commit_typing()
    user.wait_until(lambda: not session.waiting, 300)
    user.breathe()
    assert user.frame.scene == user.scene, (user.frame.scene, user.scene)
    steps = _affordable_steps(user.frame)
    if steps == user.scene.steps:
        _compare_all(user, count)
        return
    shown = user.frame.answer
    *_, fresh = Solver().slices(user.scene.edit({"steps": steps}))
    _compare_runs(shown, fresh)
    with _standing_in(session, user.scene.edit({"steps": steps})):
        _compare_all(user, count)
    count("comparisons on a shortened copy")


def _affordable_steps(frame):
    if not frame.solved or (frame.result.finished and frame.result.steps < 1000):
        return frame.scene.steps
    milliseconds_a_step = sum(1 / steps_per_millisecond(run.descent) for run in frame.result.runs)
    return min(frame.scene.steps, int(_AFFORDABLE_MILLISECONDS / milliseconds_a_step))


@contextmanager
def _standing_in(session, scene):
    history, playhead, selected = session.root, session.playback.wanted, session.selected
    session.swap_history(SceneHistory(scene), playhead, selected)
    yield
    session.swap_history(history, playhead, selected)


def _compare_runs(shown, fresh):
    for theirs, run in zip(shown.runs, fresh.runs, strict=True):
        both = slice(min(len(theirs.dense), len(run.dense)))
        assert theirs.dense[both].tolist() == run.dense[both].tolist()
        # J is summed a slice of steps at a time, and BLAS rounds by the size of the slice.
        with np.errstate(all="ignore"):
            terms = np.abs(run.dense[both]).sum((1, 2)) * np.abs(fresh.solution.problem.features.X).max()
            loss, other = run.loss[both], theirs.loss[both]
            # An error e in a score moves a square r² by 2re + e². The last counts where huge terms cancel.
            error = 1e-14 * (1 + terms)
            rounding = error * (1 + np.sqrt(loss) + error) + 1e-12 * loss
            assert ((other == loss) | (np.abs(other - loss) <= rounding)).all()


def _compare_all(user, count):
    _settle(user)
    frame = user.frame
    ghost = user.session.history.ghost
    guess = user.session.situation.open_guess
    *_, fresh = Solver().slices(user.scene, before=ghost and ghost.scene)
    assert type(frame.answer) is type(fresh)
    if isinstance(fresh, Result):
        _compare_runs(frame.answer, fresh)
        assert [run.steps for run in frame.result.runs] == [run.steps for run in fresh.runs]
        assert bool(frame.result.before) == bool(fresh.before)
        if fresh.before:
            _compare_runs(frame.result.before, fresh.before)
            count("comparisons with a ghost")
    # The runs have just been shown equal but for J's last digits, on which a plot's thinning can turn.
    again = Frame(
        frame.answer,
        frame.step,
        frame.selected,
        False,
        frame.theme,
        frame.concealed,
        lag=frame.lag,
        parked=frame.parked,
        withheld=guess.giveaways if guess else (),
        ghost=ghost,
    )
    hidden = user.window.stage.verdict.isHidden() or not frame.layers.draws("outcome")
    assert hidden or user.verdict == verdict(frame.judged)
    board = user.window.stage.board
    for card in filter(None, [*board.cards, board.companion]):
        if card.isVisible() and not card.editor:
            _compare_card(user, card, again)
            count("cards compared")
    count("comparisons")


def _settle(user):
    for _ in range(3):
        user.breathe()
        user.wait_until(lambda: user.session.idle, 600)
    user.wait_until(lambda: not user.session.motion.under_way)


def _compare_card(user, card, frame):
    """With a view that remembers nothing, but is turned and scrolled as the card's is."""
    texts = user.texts_of(card.plot)
    assert not re.search(r"\b(nan|inf)\b", " ".join(texts), re.IGNORECASE), texts
    view = copy(card.view)
    view._remembered = {}
    if notice := view.notice(frame):
        assert " ".join(texts[2:]).split() == notice.text.split(), (card.name, texts, notice.text)
        return
    with np.errstate(all="ignore"):
        view.axes(frame)
        view.draw(frame, card.plot.port)
        _settle(user)
        # The plot adds the student's guess, and the note about set-ups that are not drawn.
        with patch.object(card.plot, "view", view):
            figure = card.plot._draw(frame)
    user.session.analyses.withdraw(id(view))
    difference = _difference(user, card, figure, card.plot.figure)
    assert not difference, f"{card.name}: {difference}"


def _difference(user, card, fresh, shown):
    """Where two figures, or parts of them, first differ."""
    if type(fresh) is not type(shown) and not np.isscalar(fresh):
        return f"{type(shown).__name__} for {type(fresh).__name__}"
    if isinstance(fresh, Box):
        fresh, shown = (user.words_on(box, card.plot) for box in (fresh, shown))
    if is_dataclass(fresh) and type(fresh).__module__.startswith("gradlab.gui"):
        pairs = {f.name: (getattr(fresh, f.name), getattr(shown, f.name)) for f in fields(fresh) if f.compare}
    elif isinstance(fresh, list | tuple):
        if len(fresh) != len(shown):
            return f"{len(shown)} items for {len(fresh)}"
        pairs = dict(enumerate(zip(fresh, shown, strict=True)))
    elif isinstance(fresh, np.ndarray | float):
        same = np.shape(fresh) == np.shape(shown) and np.allclose(fresh, shown, 1e-9, 0, equal_nan=True)
        return "" if same else f"{shown} for {fresh}"
    else:
        return "" if fresh == shown else f"{shown!r} for {fresh!r}"
    differences = (
        f"{name}: {found}" for name, pair in pairs.items() if (found := _difference(user, card, *pair))
    )
    return next(differences, "")
