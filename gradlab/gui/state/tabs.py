"""A tab changes only the cards. If those need other settings or other points, it opens a detour."""

from gradlab.core.analyses.leave_one_out import suits_leaving_one_out
from gradlab.files.catalogue import choosing, opening_scene
from gradlab.gui.state.detours import go_to_own, open_detour, tell_of_changes_left
from gradlab.gui.state.session import Session
from gradlab.study.scene.layouts import LAYOUTS
from gradlab.study.scene.moves import arranging, holding_out, showing_cards, showing_layout, usual_cards
from gradlab.study.scene.scene import Edits, Scene

# With fewer, a split would leave a single validation point or none.
_FEWEST_TO_SPLIT = 8


def show_tab(session: Session, name: str) -> None:
    """Show the user's own experiment on the cards that were last chosen for this tab."""
    session.commit_typing()
    own = session.root.own
    title = LAYOUTS[name].title
    if own.away and own.away.title == title:
        return
    cards = {"display.cards": own.chosen_cards[name]} if name in own.chosen_cards else {}
    # The user has already made this tab their own, whatever it lacks now.
    is_own_tab = name == own.value.display.layout
    if not is_own_tab and (needed := _needed(own.value, name)):
        open_detour(session, title, {**needed, **cards})
    else:
        left = own.away
        go_to_own(session)
        session.edit({**showing_layout(own.value, name), **cards})
        if left:
            tell_of_changes_left(session, left)


def restore_cards(session: Session) -> None:
    """Put back the usual cards of the tab on screen."""
    scene = session.scene
    session.edit(showing_cards(scene, usual_cards(scene, scene.display.layout)))


def tab_on_screen(session: Session) -> str:
    """Return the name of the tab whose cards are shown, or "" if they are a Question's or a lesson's."""
    own = session.root.own
    scene = session.scene
    name = scene.display.layout
    if own.away:
        return name if own.away.title == LAYOUTS[name].title else ""
    nearly_usual = len(set(usual_cards(scene, name)) - set(scene.display.cards)) <= 1
    return name if nearly_usual or scene.display.cards == own.chosen_cards.get(name) else ""


def _needed(scene: Scene, name: str) -> Edits:
    """Return the edits of the detour that a tab needs in this scene, which are none if it needs no detour."""
    layout = LAYOUTS[name]
    data = scene.data
    # The opening line has no curve to overfit, and needs no network.
    is_opening_line = data is opening_scene().data and scene.model == opening_scene().model
    if layout.needs_network and not scene.model.hidden:
        if is_opening_line or not len(data):
            return _on_example(scene, name, {**choosing("xor"), "recipe.noise": 0.4})
        return arranging(scene, name)
    if layout.needs_held_out and not data.roles.any():
        if is_opening_line or not (data.rule or len(data) >= _FEWEST_TO_SPLIT):
            sine = {**choosing("lecture-sine"), "model.formula": "", "model.degree": 9, "display.truth": True}
            return _on_example(scene, name, sine)
        if not suits_leaving_one_out(data, scene.model):
            return {**arranging(scene, name), **holding_out(scene)}
    return {}


def _on_example(scene: Scene, name: str, example: Edits) -> Edits:
    return {**example, **arranging(scene.edit(example), name)}
