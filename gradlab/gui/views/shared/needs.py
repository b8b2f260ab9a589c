"""The notices that views give when a scene lacks what they show."""

from gradlab.core.data.dataset import Role
from gradlab.gui.drawing.figure import Notice, Option
from gradlab.gui.frame import Frame
from gradlab.study.scene.moves import classifying, holding_out
from gradlab.text.language import tr


def optimum(frame: Frame) -> Notice | None:
    if frame.solution.optimum:
        return None
    text = tr("Some classes are separable, so there is no optimum to measure from.")
    return Notice(text, [Option(tr("Add ridge"), {"model.ridge": 0.1})])


def least_squares(frame: Frame) -> Notice | None:
    if frame.problem.model.quadratic:
        return None
    return Notice(
        tr("This holds for the squared error."),
        [Option(tr("Use the linear model"), {"model.kind": "linear"})],
    )


def classifier(frame: Frame) -> Notice | None:
    if frame.problem.model.classifies:
        return None
    return Notice(
        tr("This is about classes and their probabilities."),
        [Option(tr("Classify"), classifying(frame.scene))],
    )


def plain_descent(frame: Frame) -> Notice | None:
    if frame.run.descent.size.plain:
        return None
    plain = Option(tr("Use gradient descent"), {"descent.optimiser": "gd", "descent.batch": 0})
    return Notice(tr("This theorem is about plain gradient descent on all the points."), [plain])


def held_out_buttons(frame: Frame) -> list[Option]:
    """Get a validation set, or else open and close the test set."""
    scene = frame.scene
    if not len(frame.data.rows(Role.VALIDATION)):
        return [Option(tr("Draw new points") if scene.recipe else tr("Split the points"), holding_out(scene))]
    if not len(frame.data.rows(Role.TEST)):
        return []
    label = tr("Cover the test set") if scene.test.revealed else tr("Reveal the test set")
    return [Option(label, {"test.revealed": not scene.test.revealed})]


def looks(frame: Frame) -> str:
    if not len(frame.data.rows(Role.TEST)):
        return ""
    return tr("test looks: {n}").format(n=frame.scene.test.looks)
