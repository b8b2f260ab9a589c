"""The words for a model that a simpler one has beaten on the validation points."""

from dataclasses import replace

from gradlab.core.runs.outcome import stopping_step
from gradlab.study.solve import Result
from gradlab.study.verdict.remedies import is_fitted, using_degree
from gradlab.study.verdict.rivals import DEGREE, STEPS, Rival
from gradlab.study.verdict.statement import Remedy, Verdict
from gradlab.text.language import tr
from gradlab.text.numerals import count, number


def with_overfitting(found: Verdict, result: Result, rival: Rival) -> Verdict:
    """Return the verdict with the rival named, and offered as the first remedy."""
    evidence, remedy = _evidence(result, rival), _remedy(result, rival)
    if result.solution.no_minimum or found.tone == "bad" or (result.normal and found.tone == "warning"):
        # These say that the fit is not the minimum of J at all, which matters more.
        sentence = " ".join([found.sentence, tr("This model also overfits."), evidence])
        return replace(found, sentence=sentence, remedies=(remedy, *found.remedies))
    # An exact solution's sentence, or a healthy network's, gives only losses, as the evidence does.
    exact = result.scene.solver == "exact" and result.solution.optimum
    repeats = exact or (not result.solution.problem.model.linear and found.tone == "neutral")
    sentence = evidence if repeats else f"{evidence} {found.sentence}"
    return Verdict("warning", tr("Overfits"), sentence, (remedy,))


def with_underfitting(found: Verdict, result: Result) -> Verdict:
    """Return the verdict with a sentence on underfitting.

    It names no degree, because the search stops at the first that is clearly better, which may not be best.
    """
    if result.scene.data.classes:
        sentence = tr(
            "This model underfits, because a higher degree at least halves the validation error rate."
        )
    else:
        sentence = tr("This model underfits, because a higher degree at least halves the validation loss.")
    return replace(found, sentence=f"{found.sentence} {sentence}")


def _evidence(result: Result, rival: Rival) -> str:
    if result.scene.solver == "descent":
        own = tr(
            "At step {step} the {loss} is {training} on the training points "
            "but {validation} on the validation points."
        )
    else:
        own = tr("The {loss} is {training} on the training points but {validation} on the validation points.")
    terms = result.solution.problem.features.map
    if rival.setting == DEGREE and terms.is_polynomial():
        simpler = tr("Degree {value} does clearly better on the validation points, with {better}.")
    elif rival.setting == DEGREE:
        simpler = tr("A model with {terms} does clearly better on the validation points, with {better}.")
    elif rival.setting == STEPS:
        simpler = tr("Stopping at step {value} does clearly better on the validation points, with {better}.")
    else:
        simpler = tr("A penalty of λ = {value} does clearly better on the validation points, with {better}.")
    return f"{own} {simpler}".format(
        step=count(stopping_step(result.run)),
        loss=tr(result.solution.problem.loss.title),
        training=number(rival.own.training),
        validation=number(rival.own.validation),
        value=count(rival.value) if rival.setting == STEPS else number(rival.value),
        terms=terms.label(int(rival.value)),
        better=number(rival.losses.validation),
    )


def _remedy(result: Result, rival: Rival) -> Remedy:
    if rival.setting == DEGREE:
        return using_degree(result.scene, int(rival.value), is_fitted)
    if rival.setting == STEPS:
        label = tr("Stop at step {step}").format(step=count(rival.value))
    else:
        label = tr("Set λ to {value}").format(value=number(rival.value))
    # The search has fitted this very scene, so there is nothing more to try.
    return Remedy(label, {rival.setting: rival.value}, is_fitted)
