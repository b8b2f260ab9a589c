"""Edits that both a panel and a menu offer."""

from gradlab.core.frozen import freeze
from gradlab.files.catalogue import choosing, opening_scene
from gradlab.files.own_points import points_lost
from gradlab.gui.state.session import Session
from gradlab.study.questions import QUESTIONS
from gradlab.study.scene.layouts import LAYOUTS
from gradlab.study.scene.moves import HELD_OUT_SIZE, arranging, drawing, pinning
from gradlab.study.scene.scene import Edits
from gradlab.text.language import tr
from gradlab.text.refusals import Refusal


def replace_points(session: Session, edits: Edits) -> None:
    """Say so when this sweeps away points that the user placed."""
    before = session.scene
    session.edit(edits)
    if points_lost(before, session.scene):
        session.notify(tr("Your points are gone from the scene. Undo brings them back."))


def choose_data(session: Session, name: str) -> None:
    layout = LAYOUTS[session.scene.display.layout]
    edits = dict(choosing(name, HELD_OUT_SIZE * layout.needs_held_out))
    replace_points(session, edits | ({"solver": layout.solver} if layout.needs_held_out else {}))
    if session.tool == "pan":
        session.use_tool("point")


def arrange(session: Session, name: str) -> None:
    """Nothing overfits on the untouched opening line, so there Overfitting brings in the lecture's sine."""
    scene, untouched = session.scene, opening_scene()
    if LAYOUTS[name].needs_held_out and scene.data is untouched.data and scene.model == untouched.model:
        sine = {**choosing("lecture-sine"), "model.degree": 9, "display.truth": True}
        session.edit({**sine, **arranging(scene.edit(sine), name)})
        session.notify(tr("Nothing overfits on a line, so this is the lecture's sine. Undo goes back."))
    elif LAYOUTS[name].needs_classes and not scene.data.classes:
        # A degree that suited a curve would give a map dozens of terms.
        session.edit(
            {
                **arranging(scene, name),
                "model.degree": min(scene.model.degree, 1),
                "model.penalise_bias": False,
            }
        )
        session.notify(
            tr("This layout needs classes. Your other points are kept: choose Linear to see them.")
        )
    else:
        session.edit(arranging(scene, name))


def resample(session: Session) -> None:
    if recipe := session.scene.recipe:
        replace_points(session, {"recipe.seed": recipe.seed + 1})


def clear(session: Session) -> None:
    replace_points(session, {"points": session.scene.data.cleared(), "descent.eta": "1/L", "start": ()})
    if session.tool in ("erase", "pan"):
        session.use_tool("point")


def pin(session: Session) -> None:
    session.edit(pinning(session.scene))


def continue_from_here(session: Session) -> None:
    if session.frame and session.frame.solved:
        session.edit({"start": session.frame.iterate.raw.tolist()})


def freeze_fit(session: Session) -> None:
    frame = session.frame
    if not (frame and frame.solved):
        return
    try:
        frozen = freeze(frame.problem, frame.fit, frame.own_step if frame.fit is frame.iterate else None)
    except Refusal as refusal:
        session.notify(str(refusal), problem=True)
        return
    session.edit({"frozen": (*session.scene.frozen, frozen), **drawing(session.scene, "frozen", True)})


def answer(session: Session, name: str) -> None:
    question, before = QUESTIONS[name], session.scene
    if session.edit(question.edits(before)):
        session.use_tool("point")
        gone = tr("Your points are gone from the scene. Undo brings them back.") * bool(
            points_lost(before, session.scene)
        )
        if message := f"{tr(question.advice)} {gone}".strip():
            session.notify(message)
