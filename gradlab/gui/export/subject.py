"""What the export dialog takes from the window as it opens. Nothing is ever given back."""

from dataclasses import dataclass

from gradlab.core.runs.outcome import last_step_to_watch
from gradlab.gui.panels.board import Board
from gradlab.gui.state.session import Session
from gradlab.gui.state.viewpoint import Viewpoint
from gradlab.gui.style.theme import Theme
from gradlab.gui.widgets.card import Card
from gradlab.study.scene.layouts import MOST_SIDE_CARDS
from gradlab.study.scene.scene import Scene


@dataclass(frozen=True, kw_only=True)
class Subject:
    """`cards` are those that were asked for, and `size` is the room that they have on screen."""

    scene: Scene
    viewpoint: Viewpoint
    theme: Theme
    step: int
    last_step: int
    # Earlier than the last step if the run diverges out of the picture.
    last_in_sight: int
    cards: tuple[str, ...]
    size: tuple[int, int]
    companion: bool
    # A lesson has asked a question, or set a challenge, and has not given the answer yet.
    asking: bool
    challenging: bool

    def showing(self, cards: tuple[str, ...]) -> Scene:
        """Return the scene with only these of its cards."""
        return self.scene.edit(
            {
                "display.cards": cards,
                "display.side_cards": cards[:MOST_SIDE_CARDS],
                "display.companion": self.companion,
            }
        )


def subject_of(session: Session, board: Board, card: Card | None) -> Subject:
    """Return what is on screen: one card, or else all those in view."""
    scene = session.scene
    frame = session.frame
    in_view = [each.name for each in board.cards if not each.isHidden()]
    if board.sides and len(in_view) > 1:
        in_view = board.sides.shown
    # The board follows the frame, so it can still show cards that the scene has just lost.
    cards = tuple(name for name in ([card.name] if card else in_view) if name in scene.display.cards)
    # Side by side, a card comes with its twin and the headings that tell the two apart.
    size = card.size() if card and not board.sides else board.size()
    result = frame.result if frame and frame.solved and session.solved else None
    allowed = session.mode.allowed
    return Subject(
        scene=scene,
        viewpoint=session.viewpoint(),
        theme=session.theme,
        step=session.playback.wanted,
        last_step=result.steps if result else scene.steps,
        last_in_sight=last_step_to_watch(result.all_runs) if result else scene.steps,
        cards=cards or scene.display.cards,
        size=(size.width(), size.height()),
        companion=bool(not card and board.companion and not board.companion.isHidden()),
        asking=bool(allowed.concealed or session.situation.open_guess),
        challenging=not allowed.named_rates,
    )
