"""Opens the answer to a Question, as a detour from the user's own experiment."""

from functools import partial

from gradlab.gui.state.detours import show_detour
from gradlab.gui.state.session import Session
from gradlab.study.questions.answering import Answer, answer
from gradlab.study.questions.question import Question
from gradlab.study.scene.scene import Scene
from gradlab.text.language import tr


def ask(session: Session, question: Question) -> None:
    work = partial(_answer_and_step, question, session.own_scene)
    session.work_out(tr(question.title), work, lambda result: _show(session, question, *result))


def _answer_and_step(question: Question, own: Scene) -> tuple[Answer, int]:
    found = answer(question, own)
    return found, question.step(found.scene)


def _show(session: Session, question: Question, found: Answer, step: int) -> None:
    detour = show_detour(session, question.title, found.scene, notes=(*found.notes, question.advice))
    # A detour that the user has worked in comes back as they left it.
    if not detour.changed:
        session.seek(step)
    session.field_to_focus = question.field
    if session.tool != "pan" or question.uses_the_pointer:
        session.use_tool("point")
