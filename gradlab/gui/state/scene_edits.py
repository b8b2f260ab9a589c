"""Edits that both a panel and a menu offer."""

from gradlab.files.catalogue import choosing
from gradlab.files.own_points import points_lost
from gradlab.gui.state.session import Session
from gradlab.study.differences import side_effects
from gradlab.study.scene.layouts import LAYOUTS
from gradlab.study.scene.moves import HELD_OUT_SIZE, layering
from gradlab.study.scene.scene import Edits
from gradlab.study.wording import sentences
from gradlab.text.language import tr


def _points_are_gone() -> str:
    return tr("Your points are gone from the scene. Undo brings them back.")


def change(session: Session, edits: Edits, *asked: str) -> None:
    """Make a control's edit, and say what it changed besides the `asked` settings, or swept away."""
    before = session.scene
    session.edit(edits)
    gone = _points_are_gone() if points_lost(before, session.scene) else ""
    if message := sentences(gone, side_effects(before, session.scene, asked)):
        session.notify(message)


def choose_data(session: Session, name: str) -> None:
    layout = LAYOUTS[session.scene.display.layout]
    edits = dict(session.fresh_rate) | dict(choosing(name, HELD_OUT_SIZE if layout.needs_held_out else 0))
    if hidden := session.scene.model.hidden:
        # The network stays, with the settings that suit the new points.
        edits |= layering(session.scene.edit({**edits, "model.hidden": ()}), hidden)
    change(session, edits | ({"solver": layout.solver} if layout.needs_held_out else {}), "model.kind")
    if session.tool == "pan":
        session.use_tool("point")


def resample(session: Session) -> None:
    if recipe := session.scene.recipe:
        change(session, {"recipe.seed": recipe.seed + 1})


def clear(session: Session) -> None:
    change(
        session,
        {
            "points": session.scene.data.cleared(),
            "start": (),
            **({} if session.scene.model.hidden else session.fresh_rate),
        },
    )
    if session.tool in ("erase", "pan"):
        session.use_tool("point")


def continue_from_here(session: Session) -> None:
    if session.frame and session.frame.solved:
        session.edit({"start": session.frame.iterate.raw.tolist()})
