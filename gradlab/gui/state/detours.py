"""Opening a detour, and the two ways out of one. The user's own experiment changes only if they keep it."""

from collections.abc import Callable
from dataclasses import replace

from gradlab.files.own_points import points_lost
from gradlab.gui.state.session import Session
from gradlab.study.history import Detour, Place, SceneHistory
from gradlab.study.questions.table import QUESTIONS
from gradlab.study.scene.layouts import LAYOUTS
from gradlab.study.scene.scene import Edits, Scene
from gradlab.study.wording import sentences
from gradlab.text.language import tr
from gradlab.text.refusals import Refusal


def open_detour(session: Session, title: str, edits: Edits | Callable[[Scene], Edits]) -> bool:
    """Show a copy of the user's own experiment with these edits, and return whether they were accepted.

    `title` names the detour, and is translated when it is shown. `edits` may be a function of the user's own
    scene.
    """
    session.commit_typing()
    origin = session.root.own.value
    try:
        opening = origin.edit(edits(origin) if callable(edits) else edits)
    except Refusal as refusal:
        session.notify(str(refusal), problem=True)
        return False
    show_detour(session, title, opening)
    return True


def show_detour(session: Session, title: str, opening: Scene, notes: tuple[str, ...] = ()) -> Detour:
    """Show the detour that begins as this scene, and return it. Its bar translates and shows the `notes`.

    The detour is as it was left, unless it is open already or the experiment has changed since.
    """
    own = session.root.own
    origin = own.value
    way_back = own.away.way_back if own.away else _place(session)
    detour = own.detours.get(title)
    if not (detour and detour is not own.away and _can_go_on(detour, origin, opening)):
        detour = _begun(title, origin, opening, earlier=detour)
        detour.notes = notes
        same_run = opening.data is origin.data and opening.start == origin.start
        detour.left_at = replace(way_back, showing=None) if same_run else _afresh(way_back, origin, opening)
    left = own.away if own.away and own.away.title != title else None
    if left:
        left.left_at = _place(session)
    own.come_back()
    detour.way_back = way_back
    own.detours[title] = detour
    own.away = detour
    _show(session, detour.left_at)
    if left:
        tell_of_changes_left(session, left)
    return detour


def tell_of_changes_left(session: Session, left: Detour) -> None:
    """Say where the user's changes to a detour are, and how to get back to them, if there are any."""
    if not left.changed:
        return
    notice = tr("The changes that you made in the detour “{title}” stay there, and are not used here.")
    if any(left.title == question.title for question in QUESTIONS.values()):
        way_back = tr("To go back, choose it again in the Questions menu.")
    elif any(left.title == layout.title for layout in LAYOUTS.values()):
        way_back = tr("To go back, click its tab.")
    else:
        way_back = tr("To go back, open it again from its card.")
    session.notify(sentences(notice.format(title=tr(left.title)), way_back))


def try_out(session: Session, title: str, edits: Edits) -> None:
    """Make the edits that a card needs: in a new detour, unless one is open or only the display changes."""
    if session.root.own.away or all(path.startswith("display.") for path in edits):
        session.edit(edits)
    else:
        open_detour(session, title, edits)


def way_back(session: Session) -> str:
    """Return the name of the command that leaves a detour, which says where it leads."""
    from_a_slide = session.situation.slide is not None and (
        not session.detour or session.left_behind is session.root
    )
    return tr("Back to the lesson") if from_a_slide else tr("Back to my experiment")


def go_back(session: Session) -> None:
    """Leave the detour on screen, which keeps what was done in it."""
    session.commit_typing()
    if detour := session.detour:
        detour.left_at = _place(session)
        session.left_behind.come_back()
        _show(session, detour.way_back)


def go_to_own(session: Session) -> None:
    """Leave any detour other than a trip off the script."""
    if session.root.own.away:
        go_back(session)


def keep_detour(session: Session) -> None:
    """Make the detour's scene the user's own. One Undo takes that back."""
    session.commit_typing()
    if detour := session.detour:
        own = session.left_behind
        try:
            scene = detour.scene_to_keep()
        except Refusal as refusal:
            advice = tr("Your experiment's comparisons count too. Remove one and try again.")
            session.notify(sentences(str(refusal), advice), problem=True)
            return
        if scene != own.value:
            own.push(scene, sweeping=bool(points_lost(own.value, scene)))
        detour.given.update(scene.data_sets)
        detour.left_at = _place(session)
        own.come_back()
        _show(session, detour.left_at)


def start_again(session: Session) -> None:
    """Put the detour back as it began. Undo brings back what was done in it."""
    session.commit_typing()
    if (detour := session.detour) and detour.changed:
        history = detour.history
        place = _afresh(_place(session), history.value, detour.opening)
        history.push(detour.opening, sweeping=bool(points_lost(history.value, detour.opening)))
        _show(session, place)


def undo(session: Session, steps: int) -> None:
    """Undo (+1) or redo (−1). When a detour has nothing more to undo, undo leaves it."""
    if steps > 0 and session.detour and not session.history.can_undo:
        go_back(session)
    else:
        session.undo(steps)


def _can_go_on(detour: Detour, origin: Scene, opening: Scene) -> bool:
    """Return whether an earlier detour left from this very experiment, to show these cards."""
    same_experiment = replace(detour.origin, display=origin.display, test=origin.test) == origin
    its_cards = (detour.opening.display.cards, detour.history.value.display.cards)
    return same_experiment and opening.display.cards in its_cards


def _begun(title: str, origin: Scene, opening: Scene, earlier: Detour | None) -> Detour:
    """Return a detour at its opening. Undo leads to whatever was done on an earlier visit."""
    detour = Detour(title, origin, opening, SceneHistory(opening))
    if earlier and (earlier.changed or earlier.history.swept or earlier.history.detours):
        detour.history = earlier.history
        detour.given = earlier.given
        lost = points_lost(earlier.history.value, opening)
        detour.history.push(opening, sweeping=any(data not in earlier.given for data in lost))
    detour.given.update(opening.data_sets)
    return detour


def _place(session: Session) -> Place:
    return Place(
        session.playback.wanted, session.selected, session.tool, session.paint_class, session.showing
    )


def _afresh(place: Place, before: Scene, after: Scene) -> Place:
    """Return the start of the scene `after`, with the same tool, and the same class if it has that one."""
    same_classes = before.data.classes == after.data.classes
    return Place(tool=place.tool, paint_class=place.paint_class if same_classes else 0)


def _show(session: Session, place: Place) -> None:
    session.swap_history(session.root, place.playhead, place.select, place.showing)
    if session.scene.judges_a_finished_fit:
        session.playback.park()
    session.use_tool(place.tool, paint_class=place.paint_class)
    session.detoured.emit()
