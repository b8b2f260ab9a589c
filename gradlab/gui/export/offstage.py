"""A stage that is never shown, for drawing scenes and lessons that are not the ones on screen."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import QCoreApplication, QEvent, QEventLoop, Qt, QThread

from gradlab.gui.export.pictures import pdf
from gradlab.gui.panels.lesson import Passage
from gradlab.gui.panels.stage import Stage
from gradlab.gui.session import Session
from gradlab.gui.stylesheet import stylesheet
from gradlab.gui.theme import Look
from gradlab.gui.tour import Tour
from gradlab.study.lessons.lesson import Lesson
from gradlab.study.scene.scene import Scene

_HANDOUT_SIZE, _HANDOUT_LOOK = (1123, 794), Look(em=14)


def settle(session: Session) -> None:
    """Wait until every run and analysis is complete and drawn."""
    calm = 0
    while calm < 3:
        QCoreApplication.processEvents(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        calm = (calm + 1) * session.idle
        QThread.msleep(0 if calm else 2)


@contextmanager
def offstage(scene: Scene, size: tuple[int, int], look: Look) -> Iterator[tuple[Stage, Session, Tour]]:
    session = Session(scene, look)
    tour = Tour(session)
    stage = Stage(session, tour)
    session.setParent(stage)
    try:
        stage.setStyleSheet(stylesheet(look))
        stage.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
        stage.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        stage.verdict.drop_hint()
        stage.setFixedSize(*size)
        stage.show()
        yield stage, session, tour
    finally:
        session.close()
        stage.close()
        stage.deleteLater()


def handout(lesson: Lesson, carry_on: Callable[[float], bool] = lambda share: True) -> bytes:
    """A page for each step, as its last click leaves it. A challenge keeps its solution back."""
    with offstage(lesson.steps[0].scene, _HANDOUT_SIZE, _HANDOUT_LOOK) as (stage, session, tour):
        stage.setContentsMargins(28, 36, 36, 36)
        tour.start(lesson)
        text = stage.lesson.text

        def turns() -> Iterator[None]:
            for index, step in enumerate(lesson.steps):
                if not carry_on(index / len(lesson.steps)):
                    return
                text.printed, said = None, list[Passage]()
                for beat in range(1 if step.goal else len(step.beats) + 1):
                    tour.go_to(index, beat)
                    settle(session)
                    said += [
                        p
                        for p in text.passages
                        if p[1] == ("accent" if beat else "warning") and p not in said
                    ]
                text.printed = [passage for passage in text.passages if passage[1] == "text"] + said
                text.refresh()
                stage.verdict.remedy.hide()
                yield

        return pdf(stage, session.look, turns())
