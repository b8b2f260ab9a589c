"""The buttons and the count that go with the validation and test sets."""

from gradlab.core.data.dataset import Role
from gradlab.gui.plotting.figure import Option
from gradlab.gui.state.frame import Frame
from gradlab.study.scene.moves import holding_out
from gradlab.text.language import tr


def held_out_buttons(frame: Frame) -> list[Option]:
    """Get a validation set, or else open and close the test set."""
    scene = frame.scene
    if not len(frame.data.rows(Role.VALIDATION)):
        return [
            Option(tr("Draw held-out points") if scene.recipe else tr("Split the points"), holding_out(scene))
        ]
    if not len(frame.data.rows(Role.TEST)):
        return []
    label = tr("Cover the test set") if scene.test.revealed else tr("Reveal the test set")
    return [Option(label, {"test.revealed": not scene.test.revealed})]


def looks(frame: Frame) -> str:
    if not len(frame.data.rows(Role.TEST)):
        return ""
    return tr("test looks: {n}").format(n=frame.scene.test.looks)
