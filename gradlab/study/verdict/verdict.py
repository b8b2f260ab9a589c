"""The verdict on a scene: which kind of sentence it gets, and those for fits that take no steps."""

from dataclasses import replace

import numpy as np

from gradlab.core.arrays import length
from gradlab.core.data.dataset import Role
from gradlab.core.runs.ending import gap_in, last_place, meets_every_point
from gradlab.core.runs.outcome import lacks_curvature, outcome
from gradlab.core.runs.record import Run
from gradlab.core.settings import STAND_IN_RIDGE
from gradlab.core.solvers.normal_equations import relative_error
from gradlab.study.scene.parameters import title_of
from gradlab.study.scene.scene import Edits
from gradlab.study.solve import Result, Unsolved
from gradlab.study.verdict import remedies
from gradlab.study.verdict.descent import cannot_move, diverged, towards_optimum
from gradlab.study.verdict.formula import held_out_gaps, of_formula, outside_the_domain
from gradlab.study.verdict.network import of_network
from gradlab.study.verdict.overfitting import with_overfitting, with_underfitting
from gradlab.study.verdict.rivals import Rival, find_rival
from gradlab.study.verdict.statement import Remedy, Verdict
from gradlab.text.language import tr
from gradlab.text.numerals import count, number, percent
from gradlab.text.refusals import (
    NoPoints,
    NoSuchFeature,
    OneClass,
    TooManyClasses,
    UndefinedAt,
    WavesNeedOneFeature,
)


def verdict(answer: Result | Unsolved) -> Verdict:
    """Return the whole verdict. It may fit simpler models, which is too slow for the GUI thread."""
    rival = None
    if isinstance(answer, Result):
        *_, rival = find_rival(answer)
    return verdict_given(answer, rival)


def verdict_given(answer: Result | Unsolved, rival: Rival | None) -> Verdict:
    """Return the verdict at once, given the better model that `find_rival` has found, if any."""
    if isinstance(answer, Unsolved):
        return _unsolved(answer)
    if unknown := _unknown_at_work(answer):
        return _measured_only(answer, unknown)
    found = _of_result(answer, brief=rival is not None)
    if rival and rival.richer:
        found = with_underfitting(found, answer)
    elif rival:
        found = with_overfitting(found, answer, rival)
    if rival or _quotes_validation(answer):
        found = _with_points_left_out(found, answer)
    complains = found.tone != "neutral" or found.remedies
    if answer.solution.problem.network and (complains or not answer.run.loss[-1]):
        # What has gone wrong is no matter of a level place, and nothing is lower than J = 0.
        return found
    if answer.solution.problem.formula and found.tone == "bad":
        return found
    return replace(found, sentence=" ".join([found.sentence, *_asides(answer)]))


def _unknown_at_work(result: Result) -> list[str]:
    """Return the settings that no theorem allows for. Those of a descent do not bear on an exact fit."""
    descends = result.scene.solver == "descent"
    return [path for path in result.run.rate.unknown if descends or path.startswith("model.")]


def _measured_only(result: Result, unknown: list[str]) -> Verdict:
    """Return what the run was seen to do, with no cause, no forecast and no remedy."""
    names = ", ".join(f"“{tr(title_of(path))}”" for path in unknown)
    sentences = [tr("gradlab's theorems do not cover {settings}.").format(settings=names)]
    run = result.run
    if result.scene.solver == "descent":
        knows_the_optimum = not any(path.startswith("model.") for path in unknown)
        sentences.append(
            towards_optimum(run).sentence if run.arrival and knows_the_optimum else _progress(run)
        )
    return Verdict("neutral", tr("No theorem applies"), " ".join(sentences))


def _quotes_validation(result: Result) -> bool:
    """Return whether the verdict gives a validation loss even where nothing overfits."""
    problem, solver = result.solution.problem, result.scene.solver
    if not (result.solution.optimum and len(problem.scorable(problem.data.rows(Role.VALIDATION)))):
        return False
    return solver == "exact" or (solver == "normal" and _spoilt_by_rounding(result))


def _with_points_left_out(found: Verdict, result: Result) -> Verdict:
    problem = result.solution.problem
    if not (left_out := problem.left_out(Role.VALIDATION)):
        return found
    sentence = tr(
        "The validation loss leaves out {left_out} of the {all} points, "
        "for having a level or a class that no training point has."
    ).format(left_out=count(left_out), all=count(len(problem.data.rows(Role.VALIDATION))))
    return replace(found, sentence=f"{found.sentence} {sentence}")


def _of_result(result: Result, *, brief: bool) -> Verdict:
    solver, solution = result.scene.solver, result.solution
    if gap := gap_in(result.run):
        return outside_the_domain(result.run, gap)
    if solver == "descent" and outcome(result.run) == "diverged":
        return diverged(result.run)
    if solver == "descent" and lacks_curvature(result.run):
        return cannot_move(result.run)
    if solution.no_minimum:
        return _no_minimum(result, brief=brief)
    if solution.tie:
        return _tie(result)
    if solution.problem.network:
        return of_network(result.run)
    if solution.problem.formula:
        return of_formula(result.run)
    if solution.unknown:
        return _unknown(result)
    if solver == "descent":
        return towards_optimum(result.run)
    return _normal_equations(result) if solver == "normal" else _exact(result)


def _unsolved(answer: Unsolved) -> Verdict:
    refusal = answer.refusal
    if isinstance(refusal, NoPoints):
        return Verdict(
            "neutral", tr("No points"), tr("Click in the data plot to add some, or choose a data set.")
        )
    if isinstance(refusal, OneClass):
        way_on = tr("Pick another class in the Data panel, and click to add some points.")
        return Verdict("neutral", tr("One class"), f"{refusal} {way_on}")
    if isinstance(refusal, TooManyClasses):
        softmax = Remedy(tr("Use softmax"), {"model.kind": "softmax"}, remedies.is_fitted)
        return Verdict("warning", tr("Too many classes"), str(refusal), (softmax,))
    if isinstance(refusal, WavesNeedOneFeature):
        edits: Edits = {"model.basis": "powers", "model.degree": 1}
        powers = Remedy(tr("Use powers"), edits, remedies.is_fitted)
        return Verdict("warning", tr("Cannot be fitted"), str(refusal), (powers,))
    if isinstance(refusal, NoSuchFeature | UndefinedAt):
        edits = {"model.formula": "", "descent.eta": answer.scene.usual_eta}
        degree = Remedy(tr("Go back to Degree"), edits, remedies.is_fitted)
        return Verdict("warning", tr("Cannot be fitted"), str(refusal), (degree,))
    lower = remedies.lower_degrees(answer.scene, remedies.is_fitted)
    return Verdict("warning", tr("Cannot be fitted"), str(refusal), lower)


def _asides(result: Result) -> list[str]:
    problem, asides = result.solution.problem, []
    if result.solution.optimum and not problem.unique:
        if problem.n < problem.shape[1]:
            cause = tr("With fewer points ({n}) than weights ({p}), many fits tie.")
        else:
            cause = tr("A column of X is a combination of the others, so many fits tie.")
        asides.append(cause.format(n=problem.n, p=problem.shape[0] * problem.shape[1]))
        if result.scene.solver == "descent":
            asides.append(tr("Distances are measured to the nearest such fit."))
        elif result.scene.solver == "exact":
            asides.append(tr("The one shown has the smallest norm."))
    if result.scene.solver == "descent":
        asides += _what_does_not_hold(result.run)
    elif result.scene.solver == "exact" and result.solution.optimum and problem.penalised.any():
        asides.append(
            tr("With the penalty, J = {value}.").format(value=number(result.solution.optimum.value))
        )
    if problem.formula:
        asides += held_out_gaps(problem, result.run.final)
    if empty := [name for k, name in enumerate(problem.data.classes) if k not in problem.classes]:
        message = tr("Class {names} has no training points and is left out until it gets one.")
        asides.append(message.format(names=", ".join(f"“{name}”" for name in empty)))
    return asides


def _what_does_not_hold(run: Run) -> list[str]:
    problem, asides = run.solution.problem, []
    sharp = problem.loss.kink and not problem.loss.kink.softness
    if sharp and run.descent.optimiser.second_order:
        asides.append(tr("Newton's method divides by the curvature, which for this loss is 0."))
    elif sharp:
        asides.append(tr("This loss has a kink, where its derivative jumps, so there is no limit 2/L."))
    elif problem.loss.kink and run.descent.optimiser.second_order:
        asides.append(tr("Newton's method divides by the curvature, and a point far from the fit adds none."))
    if _may_have_a_lower_valley(run):
        asides.append(tr("gradlab cannot tell whether another start would end lower."))
    if run.descent.optimiser.search:
        if not (problem.smooth or run.arrival):
            asides.append(tr("Line search can get stuck at a kink of J, short of the minimum."))
    elif not (problem.penalty.smooth or run.descent.proximal):
        asides.append(
            tr("This optimiser steps across the kink of the penalty, and so holds no weight at exactly 0.")
        )
    return asides


def _may_have_a_lower_valley(run: Run) -> bool:
    """Other valleys explain nothing of a formula's run that has not reached the bottom of its own."""
    problem = run.solution.problem
    if problem.formula:
        return run.finished and not meets_every_point(run) and last_place(run) == "valley"
    return not problem.convex


def _tie(result: Result) -> Verdict:
    assert result.solution.tie
    sentence = tr("Many choices of weights share the least J, {value}.").format(
        value=number(result.solution.tie.value)
    )
    if result.scene.solver == "descent":
        sentence += " " + _progress(result.run)
    else:
        sentence += " " + tr("This fit is one of them.")
    return Verdict("neutral", tr("Many fits tie"), sentence)


@np.errstate(all="ignore")
def _progress(run: Run) -> str:
    """What can be said with no optimum to measure from. At a kink ‖∇J‖ says nothing."""
    gradients = [length(run.descent.objective.gradient(w)) for w in (run.weights_at(0), run.final)]
    first, last, first_gradient, last_gradient = (
        number(float(v), 3) for v in (*run.loss[[0, -1]], *gradients)
    )
    sentence = (
        tr(
            "In {steps} steps J has gone from {first} to {last}, "
            "and ‖∇J‖ from {first_gradient} to {last_gradient}."
        )
        if run.solution.problem.smooth
        else tr("In {steps} steps J has gone from {first} to {last}.")
    )
    return sentence.format(
        steps=count(run.steps),
        first=first,
        last=last,
        first_gradient=first_gradient,
        last_gradient=last_gradient,
    )


def _no_minimum(result: Result, *, brief: bool) -> Verdict:
    """Return why J has no minimum. A `brief` verdict leaves room for the evidence of overfitting."""
    assert result.solution.no_minimum
    if result.solution.no_minimum.complete:
        sentence = tr(
            "The classes are separable: J has no minimum, and nears 0 only as the weights grow for ever."
        )
    else:
        sentence = tr(
            "Some points are separable from another class, so J has no minimum: larger weights can lower it."
        )
    if result.scene.solver == "exact" and result.solution.stand_in:
        stand_in = tr("The fit shown is a stand-in, with a small ridge of λ = {ridge} on standardised terms.")
        sentence += " " + stand_in.format(ridge=number(STAND_IN_RIDGE))
        if not brief and result.solution.no_minimum.complete and not result.solution.stand_in.correct.all():
            sentence += " " + tr("That ridge keeps it from separating all the training points.")
    terms = result.solution.problem.features.map
    if not brief and terms.is_polynomial() and not terms.straight:
        sentence += " " + tr("The boundary that separates them may be a curve of degree {degree}.").format(
            degree=terms.degree
        )
    run = result.run
    if result.scene.solver == "descent" and run.finished and run.loss[-1] > run.loss[0]:
        rise = tr("This run overshoots, though: its J has risen from {first} to {last}.")
        sentence += " " + rise.format(first=number(run.loss[0], 3), last=number(run.loss[-1], 3))
    elif result.scene.solver == "descent" and run.finished and outcome(run) == "oscillating":
        sentence += " " + tr("In this run, though, J goes up and down.")
    return Verdict("warning", tr("No finite optimum"), sentence, remedies.ridge(result))


def _unknown(result: Result) -> Verdict:
    unknown, run = result.solution.unknown, result.run
    assert unknown
    if result.scene.solver == "descent":
        sentence = _progress(run)
    elif unknown.value is None:
        sentence = tr("gradlab has found no minimum of this J, so only a descent can give a fit.")
    else:
        sentence = tr(
            "gradlab could not verify a minimum. The fit shown has the lowest J that it found, J = {value}."
        )
        sentence = sentence.format(value=number(unknown.value))
    return Verdict("neutral", tr("Optimum unknown"), sentence)


def _exact(result: Result) -> Verdict:
    problem, optimum = result.solution.problem, result.solution.optimum
    assert optimum
    validation = problem.error(optimum.fit, problem.data.rows(Role.VALIDATION))
    facts = {"training": number(optimum.fit.loss), "validation": number(validation or 0)}
    facts["loss"] = tr(problem.loss.title)
    if validation is None:
        sentence = (
            tr("The minimum of J, solved directly, has {loss} {training} on the training points.")
            if problem.least_squares
            else tr(
                "The minimum of J, found by iteration and checked, "
                "has {loss} {training} on the training points."
            )
        )
        if interpolates(result):
            sentence += " " + tr(
                "With at least as many weights as points, the fit passes through every training point. "
                "That does not tell how well it predicts new ones."
            )
        return Verdict("neutral", tr("Exact solution"), sentence.format(**facts))
    sentence = tr(
        "The {loss} is {training} on the training points and {validation} on the validation points."
    )
    return Verdict("neutral", tr("Exact solution"), sentence.format(**facts))


def interpolates(result: Result) -> bool:
    """Return whether the exact fit meets every training point, with a weight or more for each."""
    problem, optimum = result.solution.problem, result.solution.optimum
    if not optimum or problem.data.classes or problem.penalised.any() or problem.n > problem.shape[1]:
        return False
    return bool(np.abs(optimum.fit.scores - problem.targets).max() <= 1e-9 * np.abs(problem.targets).max())


def _spoilt_by_rounding(result: Result) -> bool:
    """Return whether the normal equations have one answer, and float64 has given another."""
    problem, optimum = result.solution.problem, result.solution.optimum
    if not (optimum and result.normal and problem.unique):
        return False
    return not relative_error(problem, result.normal, optimum.fit) < 1e-4


def _normal_equations(result: Result) -> Verdict:
    """Judged by the answer. κ only says how wrong it could have been."""
    solution, problem = result.solution, result.solution.problem
    assert solution.optimum
    assert solution.spectrum
    kappa = number(solution.spectrum.condition, 2) if problem.unique else "∞"
    exact = (Remedy(tr("Solve exactly"), {"solver": "exact"}, remedies.is_fitted),)
    if result.normal is None:
        sentence = tr("With κ = {kappa}, XᵀX is singular in float64 and the normal equations give no answer.")
        return Verdict("warning", tr("Singular matrix"), sentence.format(kappa=kappa), exact)
    if not problem.unique:
        sentence = tr("XᵀX has no inverse, so the weights that float64 returns are an accident of rounding.")
        return Verdict("warning", tr("Singular matrix"), sentence, exact)
    error = relative_error(problem, result.normal, solution.optimum.fit)
    if not _spoilt_by_rounding(result):
        # Past 8 digits, the true fit's own rounding could be what differs.
        digits = int(-np.log10(max(error, 1e-8)))
        sentence = tr("With κ = {kappa}, the normal equations give the true fit to {digits} digits or more.")
        return Verdict("good", tr("Normal equations"), sentence.format(kappa=kappa, digits=digits))
    validation = problem.scorable(problem.data.rows(Role.VALIDATION))
    rows = validation if len(validation) else problem.data.training
    printed, true = (number(problem.error(fit, rows) or 0.0) for fit in (result.normal, solution.optimum.fit))
    if not len(validation):
        true = number(solution.optimum.fit.loss)
    if printed == true:
        share = percent(error) if error < 1 else number(100 * error, 2) + "%"
        harm = tr("the error is still {true}, but the fit is off by up to {share}.").format(
            true=true, share=share
        )
    else:
        harm = tr("they give error {printed} where the true fit has {true}.").format(
            printed=printed, true=true
        )
    sentence = tr("With κ = {kappa}, float64's 16 digits are too few for the normal equations: {harm}")
    return Verdict("warning", tr("Rounding error"), sentence.format(kappa=kappa, harm=harm), exact)
