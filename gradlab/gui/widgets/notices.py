"""What a card, and the gallery, say of a view whose scene lacks what it needs."""

from gradlab.core.settings import OWN_LOSS
from gradlab.gui.plotting.figure import Notice, Option
from gradlab.gui.state.frame import Frame
from gradlab.gui.state.view_session import ViewSession
from gradlab.study.scene.moves import USUAL_UNITS, adding_ridge, classifying, layering
from gradlab.study.scene.parameters import SETTINGS, title_of
from gradlab.study.scene.view_names import Need
from gradlab.study.wording import sentences
from gradlab.text.language import tr
from gradlab.text.refusals import NoSuchFeature, Refusal, UndefinedAt


def in_brief(need: Need) -> str:
    return {
        Need.CLASSES: tr("Needs points with classes"),
        Need.REGRESSION: tr("Needs points without classes"),
        Need.NETWORK: tr("Needs a hidden layer"),
        Need.NO_NETWORK: tr("Needs a model without hidden layers"),
        Need.LINEAR: tr("Needs a model that is linear in its weights"),
        Need.KNOWN_SETTINGS: tr("Needs the usual settings"),
        Need.LEAST_SQUARES: tr("Needs least squares"),
        Need.OPTIMUM: tr("Needs an exact solution"),
        Need.CURVATURE: tr("Needs a smooth loss and penalty"),
        Need.CROSS_ENTROPY: tr("Needs the cross-entropy loss"),
        Need.TWO_CLASSES: tr("Needs exactly two classes"),
        Need.ONE_SCORE: tr("Needs regression or the logistic model"),
        Need.PENALTY: tr("Needs a penalty λ"),
        Need.PLAIN_DESCENT: tr("Needs plain gradient descent"),
        Need.KNOWN_FACTOR: tr("Needs plain gradient descent or momentum"),
        Need.DEGREE: tr("Needs a degree in place of the formula"),
        Need.TWO_WEIGHTS: tr("Needs at least two weights"),
    }[need]


def _of_unknown_setting(path: str) -> Notice:
    name = tr(title_of(path))
    reset = Option(tr("Reset “{setting}”").format(setting=name), {path: SETTINGS[path].default})
    return Notice(
        tr("The theory behind this card does not cover the setting “{setting}”.").format(setting=name),
        [reset],
    )


def _back_to_degree(session: ViewSession) -> Option:
    return Option(tr("Go back to Degree"), {"model.formula": "", **session.fresh_rate})


def notice_of_refusal(refusal: Refusal, session: ViewSession) -> Notice:
    """Return why there is no fit, with a way on if the formula does not suit the points."""
    options = [_back_to_degree(session)] if isinstance(refusal, NoSuchFeature | UndefinedAt) else []
    return Notice(sentences(tr("There is no fit to show yet."), str(refusal)), options)


def notice_of(need: Need, frame: Frame, session: ViewSession) -> Notice:
    """Return what the view lacks, with the edit that would supply it."""
    usual = Option(tr("Use the usual loss and penalty"), {"model.loss": OWN_LOSS, "model.penalty": "ridge"})
    if need == Need.KNOWN_SETTINGS:
        return _of_unknown_setting(frame.run.rate.unknown[0])
    if need == Need.NETWORK:
        adding = Option(tr("Add a hidden layer"), layering(frame.scene, (USUAL_UNITS,)))
        return Notice(tr("This card shows hidden layers, and the model has none."), [adding])
    if need == Need.LINEAR and frame.scene.model.formula:
        return Notice(
            tr("This card needs a model that is linear in its weights, and this formula is not."),
            [_back_to_degree(session)],
        )
    if need in (Need.LINEAR, Need.NO_NETWORK):
        removing = Option(tr("Remove the hidden layers"), session.removing_layers)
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
        return _too_many_scores(frame)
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
    if need == Need.REGRESSION:
        return Notice(tr("This card is for a model that predicts a number, and these points have classes."))
    if need == Need.LEAST_SQUARES:
        linear = Option(tr("Use least squares"), {"model.kind": "linear", **usual.edits})
        return Notice(
            tr(
                "This card holds only for least squares, where J is a bowl with the same "
                "curvature at every place."
            ),
            [linear],
        )
    if need in (Need.PLAIN_DESCENT, Need.KNOWN_FACTOR):
        return _not_plain(frame, allows_momentum=need == Need.KNOWN_FACTOR)
    if need == Need.DEGREE:
        removing = Option(tr("Remove the formula"), {"model.formula": ""})
        return Notice(tr("This card compares degrees, and a formula has no degree."), [removing])
    if need == Need.TWO_WEIGHTS:
        line = Option(tr("Use degree 1"), {"model.formula": "", "model.degree": 1})
        return Notice(tr("A bowl needs two weights, and this model has one."), [line])
    return _without_an_optimum(frame, usual)


def _too_many_scores(frame: Frame) -> Notice:
    classes = len(frame.problem.classes)
    if classes > 2:
        return Notice(
            tr("This card cannot show more than two classes, and there are {count}.").format(count=classes)
        )
    logistic = Option(tr("Use the logistic model"), {"model.kind": "logistic"})
    return Notice(
        tr("This card needs one score for each point, and softmax gives one for each class."), [logistic]
    )


def _without_an_optimum(frame: Frame, usual: Option) -> Notice:
    model = frame.scene.model
    ridge = adding_ridge()
    # A penalty that is already as strong would only be weakened.
    remedies = [Option(tr("Add ridge"), ridge)] if model.ridge < ridge["model.ridge"] else []
    if frame.solution.no_minimum:
        text = tr(
            "This card measures from the exact solution. There is none here, because some "
            "classes can be separated perfectly."
        )
        return Notice(text, remedies)
    if model.loss != OWN_LOSS or not frame.problem.penalty.smooth:
        remedies = [usual]
    if frame.solution.tie:
        text = tr(
            "This card measures from the exact solution, and here many different weights share "
            "the minimum of J."
        )
        return Notice(text, remedies)
    return Notice(tr("This card measures from the exact solution, which is not known here."), remedies)


def _not_plain(frame: Frame, *, allows_momentum: bool) -> Notice:
    """Return a notice that names each way in which the run is not plain descent, and a cure for them all."""
    run = frame.run
    obstacles = []
    keeps_momentum = allows_momentum and run.descent.optimiser.heavy_ball
    if not (run.descent.optimiser.plain or keeps_momentum):
        reason = (
            tr("This card is about plain gradient descent and momentum, and the optimiser is {optimiser}.")
            if allows_momentum
            else tr("This theorem is about plain gradient descent, and the optimiser is {optimiser}.")
        )
        obstacles.append(
            (reason.format(optimiser=tr(run.descent.optimiser.title)), tr("Use gradient descent"))
        )
    if run.rate.batch:
        reason = tr("This theorem needs all the points at each step, and this run takes batches.")
        obstacles.append((reason, tr("Use all the points")))
    if run.descent.settings.decay:
        reason = tr("This theorem needs a fixed η, and the decay shrinks it at each step.")
        obstacles.append((reason, tr("Turn the decay off")))
    reasons, cures = zip(*obstacles, strict=True)
    label = cures[0] if len(cures) == 1 else tr("Use plain gradient descent")
    optimiser = "momentum" if keeps_momentum and len(cures) == 1 else "gd"
    plain = Option(label, {"descent.optimiser": optimiser, "descent.batch": 0, "descent.decay": 0})
    return Notice(sentences(*reasons), [plain])
