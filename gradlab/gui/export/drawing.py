"""Draws a scene offstage as a `Shot` describes it, for the dialog and the command alike."""

from collections.abc import Callable, Generator, Iterator
from contextlib import closing

from PySide6.QtCore import QSignalBlocker

from gradlab.core.limits import MAX_STEPS
from gradlab.core.runs.outcome import last_step_to_watch
from gradlab.files.shot import Shot
from gradlab.gui.export import pictures
from gradlab.gui.export.caption import Captioned
from gradlab.gui.export.offstage import extra_verdict_bar, handle_events, offstage, settling
from gradlab.gui.panels.stage import Stage
from gradlab.gui.state.session import Session
from gradlab.gui.state.situation import Screen
from gradlab.gui.state.viewpoint import Viewpoint
from gradlab.gui.style.theme import Theme
from gradlab.study.scene.scene import Scene
from gradlab.study.solve import Unsolved
from gradlab.text.language import tr
from gradlab.text.refusals import Refusal

# Yields the share done whenever Qt must handle its events, and last the file.
Drawing = Generator[float | bytes, None, None]


def theme_for(shot: Shot) -> Theme:
    """Return a theme whose text grows with the picture."""
    return Theme(shot.dark, max(round(min(shot.size) / 48), 13))


def draw(scene: Scene, shot: Shot, carry_on: Callable[[float], bool] = lambda share: True) -> bytes | None:
    """Return the picture's file, or None if `carry_on`, which is told the share done, says to stop."""
    return finish(drawing(scene, shot), carry_on)


def finish(work: Drawing, carry_on: Callable[[float], bool]) -> bytes | None:
    """Take all the turns of a drawing, with Qt's events handled in between."""
    with closing(work):
        for made in work:
            if isinstance(made, bytes):
                return made
            if not carry_on(made):
                break
            handle_events()
    return None


def drawing(
    scene: Scene,
    shot: Shot,
    viewpoint: Viewpoint | None = None,
    theme: Theme | None = None,
    *,
    preview: bool = False,
) -> Drawing:
    """Draw a little at each turn, so that a window can stay alive meanwhile. Close it to give up.

    A `preview` is a PNG whatever the format. That of a GIF shows its last frame.
    """
    theme = theme or theme_for(shot)
    scene = scene.edit({"solver": "descent"}) if shot.animated else scene
    with offstage(scene, shot.size, theme, Screen.PICTURE) as (stage, session, _):
        session.filmed = shot.animated
        if viewpoint:
            session.look_from(viewpoint, shot.step)
            stage.lesson.hide()
        if shot.animated or not viewpoint:
            session.playback.seek(MAX_STEPS if shot.animated else shot.step)
            session.playback.parked = False
        yield from _solving(session)
        yield from settling(session, 0.0)
        frame = session.frame
        assert frame
        # The window shows cards even without a fit, so a picture of what the user sees needs none.
        if isinstance(frame.answer, Unsolved) and (shot.animated or not viewpoint):
            raise Refusal(str(frame.answer.refusal))
        page: pictures.Page = stage
        if shot.caption and frame.solved:
            page = yield from _captioned(stage, session, shot)
        if not shot.animated:
            yield pictures.picture(page, theme, ".png" if preview else shot.suffix, shot.scale)
            return

        def turn_to(step: int, share: float) -> Iterator[float]:
            session.playback.seek(step)
            yield from settling(session, share)

        timing = shot.frames(frame.result.steps, last_step_to_watch(frame.result.all_runs))
        if preview:
            yield from turn_to(timing[-1][0], 0.0)
            yield pictures.picture(page, theme, ".png", shot.scale)
        else:
            yield from pictures.animation(page, theme, shot.scale, timing, turn_to)


def _solving(session: Session) -> Iterator[float]:
    """Wait for the runs to end. Nobody sees the cards meanwhile, so they are not told of each new stretch."""
    with QSignalBlocker(session):
        while not session.solved:
            yield 0.0
    session.redraw()


def _captioned(stage: Stage, session: Session, shot: Shot) -> Generator[float, None, Captioned]:
    """Find the verdict, and make room for the caption under the cards."""
    bar = extra_verdict_bar(stage, session)
    yield from settling(session, 0.0)
    verdict = bar.verdict if session.mode.panels.outcomes else None
    bar.hide()
    page = Captioned(stage.board, session, shot, verdict)
    width, height = shot.size
    if page.caption_height > height / 2:
        raise Refusal(tr("The caption would fill more than half of this picture. Choose a larger size."))
    stage.setFixedSize(width, height - page.caption_height)
    yield from settling(session, 0.0)
    return page
