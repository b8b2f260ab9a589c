"""What a card, and its menu, say of a view whose scene lacks what it needs."""

from gradlab.gui.plotting.figure import Notice, Option
from gradlab.gui.state.frame import Frame
from gradlab.study.scene.layouts import Need
from gradlab.study.scene.moves import adding_ridge, classifying
from gradlab.text.language import tr


def in_brief(need: Need) -> str:
    return {
        Need.CLASSES: tr("needs classes"),
        Need.LEAST_SQUARES: tr("needs least squares"),
        Need.OPTIMUM: tr("needs an optimum"),
        Need.PLAIN_DESCENT: tr("needs plain descent"),
        Need.TWO_WEIGHTS: tr("needs two weights"),
    }[need]


def notice_of(need: Need, frame: Frame) -> Notice:
    if need == Need.CLASSES:
        classify = Option(tr("Classify"), classifying(frame.scene))
        return Notice(tr("This is about classes and their probabilities."), [classify])
    if need == Need.LEAST_SQUARES:
        linear = Option(tr("Use the linear model"), {"model.kind": "linear"})
        return Notice(
            tr("This shows a fact about least squares, whose J is a bowl of one shape throughout."), [linear]
        )
    if need == Need.PLAIN_DESCENT:
        plain = Option(tr("Use gradient descent"), {"descent.optimiser": "gd", "descent.batch": 0})
        return Notice(tr("This theorem is about plain gradient descent on all the points."), [plain])
    if need == Need.TWO_WEIGHTS:
        line = Option(tr("Use degree 1"), {"model.degree": 1})
        return Notice(tr("A bowl needs two weights, and this model has one."), [line])
    if frame.solution.no_minimum:
        text = tr("Some classes are separable, so there is no optimum to measure from.")
        return Notice(text, [Option(tr("Add ridge"), adding_ridge())])
    return Notice(
        tr("This measures from the optimum, which is unknown here."),
        [Option(tr("Add ridge"), adding_ridge())],
    )
