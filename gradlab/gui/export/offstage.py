"""A stage that is never shown, for drawing scenes and lessons that are not the ones on screen."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from PySide6.QtCore import QCoreApplication, QEvent, QEventLoop, Qt, QThread

from gradlab.gui.documents.workspace import Workspace
from gradlab.gui.export.pictures import pdf
from gradlab.gui.panels.stage import Stage
from gradlab.gui.panels.verdict import VerdictBar
from gradlab.gui.presenting.lesson_player import LessonPlayer
from gradlab.gui.state.session import Session
from gradlab.gui.state.situation import Screen
from gradlab.gui.style.stylesheet import stylesheet
from gradlab.gui.style.theme import Theme
from gradlab.study.lessons.lesson import Lesson
from gradlab.study.scene.scene import Scene

_HANDOUT_SIZE = (1123, 794)
_HANDOUT_THEME = Theme(em=16)


def handle_events() -> None:
    """Let the offstage widgets hear from the other threads, which get a moment to work."""
    QCoreApplication.processEvents(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    QThread.msleep(1)


def settling(session: Session, share: float) -> Iterator[float]:
    """Yield `share` until every run and analysis is complete and drawn. Events must be handled in between."""
    calm = 0
    while calm < 3:
        yield share
        calm = calm + 1 if session.idle else 0


def settle(session: Session, carry_on: Callable[[], bool] = lambda: True) -> bool:
    """Wait until every run and analysis is complete and drawn. False if told to stop first."""
    for _ in settling(session, 0.0):
        if not carry_on():
            return False
        handle_events()
    return True


@contextmanager
def offstage(
    scene: Scene, size: tuple[int, int], theme: Theme, screen: Screen
) -> Iterator[tuple[Stage, Session, LessonPlayer]]:
    workspace = Workspace(scene)
    session = Session.start(workspace.scene.history, theme, screen)
    session.scheduler.make_way_for_a_frame()
    player = LessonPlayer(session, workspace)
    stage = Stage(session, player)
    session.setParent(stage)
    try:
        stage.setStyleSheet(stylesheet(theme))
        stage.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
        stage.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        stage.setFixedSize(*size)
        stage.show()
        yield stage, session, player
    finally:
        session.close()
        stage.close()
        stage.deleteLater()


def extra_verdict_bar(stage: Stage, session: Session) -> VerdictBar:
    """Return a bar that is in no layout. A picture's own is hidden, so it does not look for overfitting."""
    bar = VerdictBar(session)
    bar.setParent(stage)
    bar.offer_remedies(False)
    bar.show()
    return bar


def handout(lesson: Lesson, carry_on: Callable[[float], bool] = lambda share: True) -> bytes:
    """Two clicks to an A4 page, each with its own picture. A challenge keeps its solution back."""
    clicks = [
        (k, beat)
        for k, step in enumerate(lesson.steps)
        for beat in range(1 if step.goal else len(step.beats) + 1)
    ]
    with offstage(lesson.steps[0].scene, _HANDOUT_SIZE, _HANDOUT_THEME, Screen.HANDOUT) as (
        stage,
        session,
        player,
    ):
        stage.setContentsMargins(44, 40, 50, 40)
        stage.lesson.text.on_paper = True
        player.start(lesson)

        def turns() -> Iterator[None]:
            for done, click in enumerate(clicks):
                player.go_to(*click)
                if not settle(session, partial(carry_on, done / len(clicks))):
                    return
                stage.verdict.remedy.hide()
                yield

        return pdf(stage, session.theme, turns(), to_a_sheet=2)
