"""One sentence on what is happening and why, with the way on where there is one."""

from dataclasses import dataclass, field
from typing import Literal

import numpy as np

from gradlab.core.arrays import length
from gradlab.core.data.dataset import Role
from gradlab.core.limits import MAX_STEPS
from gradlab.core.problem import NoPoints, OneClass, TooManyClasses
from gradlab.core.runs.learning_rate import BEST, LIMIT, SAFE
from gradlab.core.runs.outcome import outcome, steps_needed
from gradlab.core.runs.record import Run
from gradlab.study.scene.scene import Edits
from gradlab.study.solve import Result, Unsolved
from gradlab.text.language import tr
from gradlab.text.numerals import count, number

Tone = Literal["good", "neutral", "warning", "bad"]


@dataclass(frozen=True)
class Verdict:
    tone: Tone
    headline: str
    sentence: str
    remedy: str = ""
    edits: Edits = field(default_factory=dict)


def verdict(result: Result | Unsolved) -> Verdict:
    if isinstance(result, Unsolved):
        return _unsolved(result)
    scene, solution = result.scene, result.solution
    ending = outcome(result.run) if scene.solver == "descent" else None
    if ending == "diverged":
        found = _diverged(result.run)
    elif solution.separation:
        found = _separable(result)
    elif scene.solver == "normal":
        found = _normal_equations(result)
    elif ending is None:
        found = _exact(result)
    else:
        found = {"converged": _converged, "oscillating": _oscillating, "stopped": _stopped}[ending](
            result.run
        )
    sentence = " ".join([found.sentence, *_asides(result)])
    return Verdict(found.tone, found.headline, sentence, found.remedy, found.edits)


def _unsolved(result: Unsolved) -> Verdict:
    refusal, degree = result.refusal, result.scene.model.degree
    if isinstance(refusal, NoPoints):
        return Verdict(
            "neutral", tr("No points"), tr("Click in the data plot to add some, or choose a data set.")
        )
    if isinstance(refusal, OneClass):
        way_on = tr("Pick another class in the Data panel, and click some points in.")
        return Verdict("neutral", tr("One class"), f"{refusal} {way_on}")
    if isinstance(refusal, TooManyClasses):
        return Verdict(
            "warning", tr("Too many classes"), str(refusal), tr("Use softmax"), {"model.kind": "softmax"}
        )
    remedy = tr("Lower the degree") if degree > 1 else ""
    return Verdict("warning", tr("Cannot be fitted"), str(refusal), remedy, {"model.degree": degree // 2})


def _asides(result: Result) -> list[str]:
    problem, asides = result.solution.problem, []
    if not problem.unique and not result.solution.separation:
        few = tr(
            "With fewer points ({n}) than weights ({p}), many fits tie: the exact one shown has least norm."
        )
        trough = tr(
            "The columns of X are dependent, so the bowl is a trough: the exact fit shown has least norm."
        )
        asides.append(
            (few if problem.n < problem.shape[1] else trough).format(n=problem.n, p=problem.shape[1])
        )
    if empty := [name for k, name in enumerate(problem.data.classes) if k not in problem.classes]:
        message = tr("Class {names} has no training points and is left out until it gets one.")
        asides.append(message.format(names=", ".join(f"“{name}”" for name in empty)))
    return asides


def _step_facts(run: Run) -> dict[str, str]:
    size = run.descent.size
    limit = size.marks.get(LIMIT, 0)
    digits = next((d for d in range(3, 8) if number(size.eta, d) != number(limit, d)), 3)
    return {
        "eta": number(size.eta, digits),
        "limit": " = ".join(filter(None, [run.descent.optimiser.limit_name, number(limit, digits)])),
        "steps": count(run.steps),
        "tolerance": number(run.tolerance),
        "optimiser": tr(run.descent.optimiser.title),
    }


def _smaller_step(run: Run, tone: Tone, headline: str, sentence: str) -> Verdict:
    size, sentence = run.descent.size, sentence.format(**_step_facts(run))
    if SAFE in size.marks:
        return Verdict(tone, headline, sentence, tr("Set η to 1/L"), {"descent.eta": SAFE})
    eta = max(float(f"{min(size.eta / 4, size.typical):.2g}"), 1e-300)
    return Verdict(
        tone, headline, sentence, tr("Set η to {eta}").format(eta=number(eta)), {"descent.eta": eta}
    )


def _diverged(run: Run) -> Verdict:
    size = run.descent.size
    if size.excess is not None and size.excess <= 0:
        sentence = tr("The start is so far out that the numbers overflow.")
        return Verdict("bad", tr("Overflows"), sentence, tr("Start from zero"), {"start": ()})
    if size.threshold:
        sentence = tr("η = {eta} is above {limit}, so each step overshoots by more than the last.")
    else:
        sentence = tr("η = {eta} is too large here: the steps overshoot and J grows without bound.")
    return _smaller_step(run, "bad", tr("Diverges"), sentence)


def _oscillating(run: Run) -> Verdict:
    size = run.descent.size
    if size.batch and run.loss[-1] < 2 * run.loss[0]:
        sentence = tr(
            "Each step sees only a few points, so w keeps jittering near w*; a smaller η jitters less."
        )
        return _smaller_step(run, "warning", tr("Jitters"), sentence)
    if size.threshold:
        sentence = tr("η is exactly {limit}: each step crosses the valley and lands as high, for ever.")
    elif size.marks:
        sentence = tr(
            "η = {eta} is not below the guarantee {limit}, and J keeps going up and down without settling."
        )
    else:
        sentence = tr("{optimiser} with η = {eta} keeps stepping over the minimum and does not settle.")
    return _smaller_step(run, "warning", tr("Oscillates"), sentence)


def _converged(run: Run) -> Verdict:
    size, arrival = run.descent.size, int(np.argmax(run.distance < run.tolerance))
    facts = _step_facts(run) | {"steps": count(arrival)}
    if arrival == 0:
        return Verdict(
            "good", tr("At the optimum"), tr("The start is already within {tolerance} of w*.").format(**facts)
        )
    if size.excess is None:
        why = tr("{optimiser} with η = {eta} gets within {tolerance} of w* at step {steps}.")
    elif size.excess >= 0 and size.threshold:
        why = tr("η = {eta} is not below {limit}, but this start has no error along the steep direction.")
    elif size.excess >= 0:
        why = tr(
            "η = {eta} is not below the guarantee {limit}, yet gets within {tolerance} of w* at step {steps}."
        )
    elif size.threshold and size.plain and size.eta > size.marks[SAFE] * (1 + 1e-9):
        why = tr(
            "η = {eta} is below {limit}; it zigzags, as η > 1/L, to within {tolerance} of w* at step {steps}."
        )
    else:
        why = tr("η = {eta} is below {limit}, so it gets within {tolerance} of w* at step {steps}.")
    return Verdict("good", tr("Converges"), why.format(**facts))


def _stopped(run: Run) -> Verdict:
    size, solution = run.descent.size, run.solution
    facts = _step_facts(run) | {"distance": number(run.distance[-1], 2)}
    needed = steps_needed(run)
    if run.distance[-1] < 1e-12 * length(run.final):
        sentence = tr(
            "w is within {distance} of w*, which is as close as float64 gets with weights this large."
        )
        return Verdict("good", tr("At float64's limit"), sentence.format(**facts))
    if needed is None:
        if not run.finished:
            return Verdict("neutral", tr("Descending"), tr("Taking the steps…"))
        sentence = tr("{optimiser} with η = {eta} is still {distance} from w* after {steps} steps.")
        return Verdict("warning", tr("Not there yet"), sentence.format(**facts))
    facts["needed"] = count(needed)
    if needed <= run.limit:
        sentence = tr("With η = {eta} it should get within {tolerance} of w* at about step {needed}.")
        return Verdict("good", tr("Converges"), sentence.format(**facts))
    if size.eta < size.marks[SAFE] / 2:
        sentence = tr(
            "η = {eta} is far below {limit}, so getting within {tolerance} of w* would take {needed} steps."
        )
        return Verdict(
            "warning", tr("Too slow"), sentence.format(**facts), tr("Set η to 1/L"), {"descent.eta": SAFE}
        )
    if needed <= MAX_STEPS / 10 and not size.eta > size.marks.get(BEST, np.inf):
        sentence = tr(
            "After {steps} steps w is {distance} from w*; it gets within {tolerance} at about step {needed}."
        )
        return Verdict(
            "warning",
            tr("Not there yet"),
            sentence.format(**facts),
            tr("Run longer"),
            {"steps": round(1.2 * needed)},
        )
    if size.eta > size.marks.get(BEST, np.inf) * (1 + 1e-9):
        sentence = tr("η = {eta} is so near {limit} that the zigzag would take {needed} steps to die down.")
        return Verdict(
            "warning", tr("Too slow"), sentence.format(**facts), tr("Set η to 1/L"), {"descent.eta": SAFE}
        )
    sentence = tr(
        "The valley is so flat that getting within {tolerance} of w* would take about {needed} steps."
    ).format(**facts)
    if solution.problem.settings.scaling != "whiten":
        return Verdict("warning", tr("Too slow"), sentence, tr("Whiten"), {"model.scaling": "whiten"})
    steps = min(MAX_STEPS, round(1.2 * needed))
    return Verdict(
        "warning", tr("Too slow"), sentence, tr("Run longer") * (steps > run.limit), {"steps": steps}
    )


def _separable(result: Result) -> Verdict:
    if result.solution.separation and result.solution.separation.complete:
        sentence = tr(
            "The classes are separable: larger weights always lower J, so the weights grow for ever."
        )
    else:
        sentence = tr(
            "Some points are separable from another class, so the weights grow for ever to fit them."
        )
    return Verdict("warning", tr("No finite optimum"), sentence, tr("Add ridge"), {"model.ridge": 0.1})


def _exact(result: Result) -> Verdict:
    problem, optimum = result.solution.problem, result.solution.optimum
    assert optimum
    validation = problem.error(optimum.fit, problem.data.rows(Role.VALIDATION))
    facts = {"training": number(optimum.fit.loss), "validation": number(validation or 0)}
    if validation is None:
        sentence = tr("The minimum of J, solved directly, has training error {training}.")
        return Verdict("neutral", tr("Exact fit"), sentence.format(**facts))
    if validation > 10 * optimum.fit.loss and validation > 1e-12:
        sentence = tr("The error is {training} on the training points but {validation} on new ones.")
        return Verdict("warning", tr("Overfits"), sentence.format(**facts))
    sentence = tr("The error is {training} on the training points and {validation} on new ones.")
    return Verdict("neutral", tr("Exact fit"), sentence.format(**facts))


def _normal_equations(result: Result) -> Verdict:
    solution, problem = result.solution, result.solution.problem
    assert solution.optimum
    kappa = number(solution.bound.condition, 2) if problem.unique else "∞"
    remedy = tr("Use the exact fit"), {"solver": "exact"}
    if result.normal is None:
        sentence = tr("With κ = {kappa}, XᵀX is singular in float64 and the normal equations give no answer.")
        return Verdict("warning", tr("Singular matrix"), sentence.format(kappa=kappa), *remedy)
    rows = problem.data.rows(Role.VALIDATION)
    rows = rows if len(rows) else problem.data.training
    printed, true = (problem.error(fit, rows) or 0.0 for fit in (result.normal, solution.optimum.fit))
    if solution.bound.condition < 1e10:
        sentence = tr(
            "With κ = {kappa}, float64's 16 digits are enough and the normal equations give the true fit."
        )
        return Verdict("good", tr("Normal equations"), sentence.format(kappa=kappa))
    sentence = tr(
        "Solving with XᵀX loses as many digits as κ = {kappa} has, and float64 holds 16: "
        "it gives error {printed} where the true fit has {true}."
    )
    sentence = sentence.format(kappa=kappa, printed=number(printed), true=number(true))
    return Verdict("warning", tr("Rounding error"), sentence, *remedy)
