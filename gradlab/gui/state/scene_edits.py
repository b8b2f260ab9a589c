"""Edits that both a panel and a menu offer."""

from gradlab.files.catalogue import choosing
from gradlab.files.own_points import points_lost
from gradlab.gui.state.session import Session
from gradlab.study.scene.layouts import LAYOUTS
from gradlab.study.scene.moves import HELD_OUT_SIZE, pinning
from gradlab.study.scene.scene import Edits
from gradlab.text.language import tr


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


def show_card(session: Session, name: str) -> None:
    """In place of the last card, unless it is already there."""
    cards = session.scene.display.cards
    session.edit({"display.cards": cards if name in cards else (*cards[: min(len(cards), 3)], name)})
