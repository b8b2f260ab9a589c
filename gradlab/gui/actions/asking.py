"""Opens the answer to a Question, as a detour from the user's own experiment."""

from gradlab.gui.state.detours import show_detour
from gradlab.gui.state.session import Session
from gradlab.study.questions.answering import answer
from gradlab.study.questions.question import Question


def ask(session: Session, question: Question) -> None:
    found = answer(question, session.root.own.value)
    detour = show_detour(session, question.title, found.scene, notes=(*found.notes, question.advice))
    # A detour that the user has worked in comes back as they left it.
    if not detour.changed:
        session.seek(question.step(session.scene))
    session.field_to_focus = question.field
    if session.tool != "pan" or question.uses_the_pointer:
        session.use_tool("point")
