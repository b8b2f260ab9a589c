"""What a card, and its menu, say of a view whose scene lacks what it needs."""

from gradlab.core.settings import OWN_LOSS
from gradlab.gui.plotting.figure import Notice, Option
from gradlab.gui.state.frame import Frame
from gradlab.study.scene.moves import USUAL_UNITS, adding_ridge, classifying, layering
from gradlab.study.scene.parameters import SETTINGS, title_of
from gradlab.study.scene.view_names import Need
from gradlab.study.wording import sentences
from gradlab.text.language import tr


def in_brief(need: Need) -> str:
    return {
        Need.CLASSES: tr("needs classes"),
        Need.NETWORK: tr("needs a hidden layer"),
        Need.LINEAR: tr("not for networks"),
        Need.KNOWN_SETTINGS: tr("not with these settings"),
        Need.LEAST_SQUARES: tr("needs least squares"),
        Need.OPTIMUM: tr("needs an optimum"),
        Need.CURVATURE: tr("needs a smooth J"),
        Need.CROSS_ENTROPY: tr("needs the cross-entropy"),
        Need.TWO_CLASSES: tr("needs two classes"),
        Need.ONE_SCORE: tr("needs a single score"),
        Need.PENALTY: tr("needs a penalty"),
        Need.PLAIN_DESCENT: tr("needs plain descent"),
        Need.TWO_WEIGHTS: tr("needs two weights"),
    }[need]


def _of_unknown_setting(path: str) -> Notice:
    name = tr(title_of(path))
    reset = Option(tr("Reset “{setting}”").format(setting=name), {path: SETTINGS[path].default})
    return Notice(
        tr("The theory behind this card does not cover the setting “{setting}”.").format(setting=name),
        [reset],
    )


def notice_of(need: Need, frame: Frame) -> Notice:
    """Return what the view lacks, with the edit that would supply it."""
    usual = Option(tr("Use the usual loss and penalty"), {"model.loss": OWN_LOSS, "model.penalty": "ridge"})
    if need == Need.KNOWN_SETTINGS:
        return _of_unknown_setting(frame.run.rate.unknown[0])
    if need == Need.NETWORK:
        adding = Option(tr("Add a hidden layer"), layering(frame.scene, (USUAL_UNITS,)))
        return Notice(tr("This card shows hidden layers, and the model has none."), [adding])
    if need == Need.LINEAR:
        removing = Option(tr("Remove the hidden layers"), layering(frame.scene, ()))
        return Notice(
            tr("This card needs an exact solution, or one weight for each term. A network has neither."),
            [removing],
        )
    if need == Need.CURVATURE:
        return Notice(
            tr(
                "This card needs a smooth curvature at w*. With this loss or penalty, the curvature "
                "of J jumps."
            ),
            [usual],
        )
    if need == Need.CROSS_ENTROPY:
        return Notice(tr("This card shows the cross-entropy, and the model uses another loss."), [usual])
    if need in (Need.TWO_CLASSES, Need.ONE_SCORE):
        logistic = [Option(tr("Use the logistic model"), {"model.kind": "logistic"})]
        return Notice(
            tr("This card needs one score for each point, as with two classes."),
            logistic if len(frame.problem.classes) == 2 else [],
        )
    if need == Need.PENALTY and not frame.problem.penalised.any():
        return Notice(
            tr("This card shows what a penalty does, and no weight is penalised."),
            [
                Option(
                    tr("Add a penalty"), {"model.ridge": 1, "model.degree": max(frame.scene.model.degree, 1)}
                )
            ],
        )
    if need == Need.CLASSES:
        classify = Option(tr("Classify"), classifying(frame.scene))
        return Notice(
            tr("This card shows classes and their probabilities, so it needs a classifier."), [classify]
        )
    if need == Need.LEAST_SQUARES:
        linear = Option(tr("Use least squares"), {"model.kind": "linear", **usual.edits})
        return Notice(
            tr(
                "This card holds only for least squares, where J is a bowl with the same "
                "curvature at every place."
            ),
            [linear],
        )
    if need == Need.PLAIN_DESCENT:
        return _not_plain(frame)
    if need == Need.TWO_WEIGHTS:
        line = Option(tr("Use degree 1"), {"model.degree": 1})
        return Notice(tr("A bowl needs two weights, and this model has one."), [line])
    return _without_an_optimum(frame, usual)


def _without_an_optimum(frame: Frame, usual: Option) -> Notice:
    ridge = Option(tr("Add ridge"), adding_ridge())
    if frame.solution.no_minimum:
        return Notice(
            tr(
                "This card measures from the exact solution. There is none here, because some "
                "classes can be separated perfectly."
            ),
            [ridge],
        )
    unusual = frame.scene.model.loss != OWN_LOSS or not frame.problem.penalty.smooth
    remedy = usual if unusual else ridge
    if frame.solution.tie:
        return Notice(
            tr(
                "This card measures from the exact solution, and here many different weights share "
                "the minimum of J."
            ),
            [remedy],
        )
    return Notice(tr("This card measures from the exact solution, which is not known here."), [remedy])


def _not_plain(frame: Frame) -> Notice:
    """Return a notice that names each way in which the run is not plain descent, and a cure for them all."""
    run = frame.run
    obstacles = []
    if not run.descent.optimiser.plain:
        reason = tr("This theorem is about plain gradient descent, and the optimiser is {optimiser}.")
        obstacles.append(
            (reason.format(optimiser=tr(run.descent.optimiser.title)), tr("Use gradient descent"))
        )
    if run.rate.batch:
        reason = tr("This theorem needs all the points at each step, and this run takes batches.")
        obstacles.append((reason, tr("Use all the points")))
    if frame.scene.descent.decay:
        reason = tr("This theorem needs a fixed η, and the decay shrinks it at each step.")
        obstacles.append((reason, tr("Turn the decay off")))
    reasons, cures = zip(*obstacles, strict=True)
    label = cures[0] if len(cures) == 1 else tr("Use plain gradient descent")
    plain = Option(label, {"descent.optimiser": "gd", "descent.batch": 0, "descent.decay": 0})
    return Notice(sentences(*reasons), [plain])
