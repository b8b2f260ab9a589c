"""The buttons and the count that go with the validation and test sets."""

from gradlab.core.data.dataset import Role
from gradlab.core.data.generators import has_drawn_validation
from gradlab.gui.plotting.figure import Option
from gradlab.gui.state.frame import Frame
from gradlab.study.scene.moves import holding_out
from gradlab.study.wording import left_out_note, sentences
from gradlab.text.language import tr


def held_out_buttons(frame: Frame) -> list[Option]:
    """Get a validation set, or else open and close the test set."""
    scene = frame.scene
    if not len(frame.data.rows(Role.VALIDATION)):
        label = tr("Draw held-out points") if frame.data.rule else tr("Split the points")
        return [Option(label, holding_out(scene))]
    if not len(frame.data.rows(Role.TEST)):
        return []
    label = tr("Cover the test set") if scene.test.revealed else tr("Reveal the test set")
    return [Option(label, {"test.revealed": not scene.test.revealed})]


def looks(frame: Frame) -> str:
    if not len(frame.data.rows(Role.TEST)):
        return ""
    return tr("looks at the test set: {n}").format(n=frame.scene.test.looks)


def held_out_note(frame: Frame) -> str:
    """What a reader must know to trust a score on the held-out points. Usually nothing."""
    roles = (Role.VALIDATION, Role.TEST) if frame.scene.test.revealed else (Role.VALIDATION,)
    left_out = left_out_note(sum(frame.problem.left_out(role) for role in roles))
    if frame.data.edited and has_drawn_validation(frame.data):
        return sentences(
            tr("The generator drew the held-out points, so they do not follow your edits."), left_out
        )
    return left_out
