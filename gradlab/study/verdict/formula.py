"""The verdict on the run of a formula that is not linear in its weights. It claims no optimum."""

from dataclasses import replace
from functools import partial

import numpy as np

from gradlab.core.analyses.scores import baseline_of
from gradlab.core.arrays import Array
from gradlab.core.data.dataset import Role
from gradlab.core.data.domain import first_undefined
from gradlab.core.problem import Problem
from gradlab.core.runs.ending import (
    Gap,
    grows_ever_surer,
    imbalance_in,
    is_far_from_the_points,
    last_place,
    meets_every_point,
)
from gradlab.core.runs.outcome import outcome
from gradlab.core.runs.record import Run
from gradlab.study.scene.moves import adding_ridge
from gradlab.study.scene.ready_formulas import READY_FORMULAS, using_ready_formula
from gradlab.study.solve import Result
from gradlab.study.verdict import remedies
from gradlab.study.verdict.statement import Remedy, Verdict
from gradlab.text.language import tr, tr_later
from gradlab.text.numerals import count, number
from gradlab.text.refusals import point_named

STALLS_ON_A_SLOPE = tr_later("Stalls on a slope")

# J has stopped falling if the last quarter of the run lowers it by less than this share.
_STILL = 1e-6
# It only crawls if that share is below this.
_CRAWLING = 1e-2
# A remedy for a slow run must bring J below this share of where the run ends.
_CLEARLY_LOWER = 0.9


def outside_the_domain(run: Run, gap: Gap) -> Verdict:
    """Return the verdict on a run that has met weights for which the formula is undefined at some point."""
    point = point_named(run.solution.problem.data.features, gap.point.tolist())
    if gap.has_value:
        fault = tr("the formula has no derivative at the point with {point}").format(point=point)
    else:
        fault = tr("the formula is undefined at the point with {point}").format(point=point)
    if not gap.step:
        sentence = tr("With the starting weights, {fault}, so no step can be taken.").format(fault=fault)
        return Verdict("bad", tr("Undefined at the start"), sentence, (_new_start(),))
    sentence = tr("Step {step} reaches weights for which {fault}, so the run ends there.")
    return Verdict(
        "bad",
        tr("Leaves the formula's domain"),
        sentence.format(step=count(gap.step), fault=fault),
        remedies.smaller_rates(run, remedies.stays_down),
    )


@np.errstate(all="ignore")
def of_formula(run: Run) -> Verdict:
    """Return the verdict on a run that has neither diverged nor left the formula's domain."""
    sentence = tr("By step {steps}, this run takes J from {first} to {last}.").format(
        steps=count(run.steps), first=number(run.loss[0], 3), last=number(run.loss[-1], 3)
    )
    if not (run.finished and run.steps):
        return Verdict("neutral", tr("Descending"), sentence)
    ending = _of_the_ending(run)
    ending = replace(ending, sentence=f"{sentence} {ending.sentence}".strip())
    if is_far_from_the_points(run):
        far = tr("The curve still ends far from the points.")
        offers = (_new_start(below=_CLEARLY_LOWER * run.loss[-1]), *ending.remedies)
        return Verdict("warning", tr("Far from the points"), f"{ending.sentence} {far}", offers)
    if worse := _worse_than_the_mean(run):
        return replace(ending, tone="warning", sentence=f"{ending.sentence} {worse}")
    return ending


def _of_the_ending(run: Run) -> Verdict:
    start, last = run.weights_at(0), run.loss[-1]
    if meets_every_point(run):
        sentence = tr("The curve passes through every training point.")
        return Verdict("neutral", tr("Fits every point"), sentence)
    place = last_place(run)
    if place == "valley":
        return Verdict("neutral", tr("In a valley"), tr("It ends at the bottom of a valley."))
    if np.array_equal(start, run.final) and not run.descent.objective.gradient(start).any():
        sentence = tr("The gradient is 0 at the start, so no step moves w.")
        return Verdict("warning", tr("Cannot move"), sentence, (_new_start(),))
    if grows_ever_surer(run):
        sentence = tr("Every training point is classified correctly, yet the weights are still growing.")
        ridge = Remedy(tr("Add ridge"), adding_ridge(), _reaches_a_valley(below=np.inf))
        return Verdict("warning", tr("Weights keep growing"), sentence, (ridge,))
    if place == "saddle":
        sentence = tr("It ends where J is level but curves downward in some direction, so it is no minimum.")
        return Verdict("warning", tr("Level, but no minimum"), sentence)
    shorter = remedies.smaller_rates(run, _ends_below(min(run.loss[0], last)))
    if last > run.loss[0]:
        return Verdict("warning", tr("J rises"), "", shorter)
    late = run.loss[3 * (run.steps - 1) // 4 :]
    if place == "slope" and np.ptp(late) <= _CRAWLING * last and (cause := _unequal_curvatures(run)):
        return Verdict("warning", tr(STALLS_ON_A_SLOPE), cause, _quicker(run))
    if np.ptp(late) <= _STILL * last:
        sentence = tr("J hardly changes in the last quarter of the run.")
        if place != "slope":
            return Verdict("neutral", tr("J levels off"), sentence)
        slopes = tr("Yet J still slopes there, so the run has not reached a minimum.")
        return Verdict("warning", tr(STALLS_ON_A_SLOPE), f"{sentence} {slopes}", _quicker(run))
    if (np.diff(late) <= 0).all():
        # Even where little is left to gain, the user can see where the run leads.
        onward = (replace(remedy, cures=_ends_below(last)) for remedy in remedies.longer(run))
        offers = (*_quicker(run), *onward)
        return Verdict("neutral", tr("J falls"), tr("J is still falling at the end."), offers)
    if np.diff(late).min() >= 0:
        return Verdict("warning", tr("J falls, then rises"), "", shorter)
    sentence = tr("In the last quarter of the run, J goes up and down between {low} and {high}.")
    digits = next((d for d in range(3, 9) if number(late.min(), d) != number(late.max(), d)), 9)
    sentence = sentence.format(low=number(late.min(), digits), high=number(late.max(), digits))
    # Batches make J jitter, and that is no fault of the run.
    if outcome(run) == "oscillating" and not run.rate.batch:
        return Verdict("warning", tr("Oscillates"), sentence, shorter)
    return Verdict("neutral", tr("J falls"), sentence)


def _unequal_curvatures(run: Run) -> str:
    if not (imbalance := imbalance_in(run)):
        return ""
    formula = run.solution.problem.formula
    assert formula
    sharp, flat = formula.weight_names[imbalance.sharp], formula.weight_names[imbalance.flat]
    return tr(
        "That is no minimum: J curves {ratio} times as sharply along {sharp} as along {flat}, "
        "so a step that is safe for {sharp} hardly moves {flat}."
    ).format(ratio=number(imbalance.ratio, 2), sharp=sharp, flat=flat)


def _worse_than_the_mean(run: Run) -> str:
    problem = run.solution.problem
    baseline = None if problem.link.classifies else baseline_of(problem, Role.TRAINING)
    if not (baseline and baseline.loss and problem.fit_at(run.final).loss > 1.01 * baseline.loss):
        return ""
    sentence = tr("Always answering the mean of y would do better, with {value}.")
    return sentence.format(value=number(baseline.loss, 3))


def held_out_gaps(problem: Problem, weights: Array) -> list[str]:
    """Return a sentence on the first validation point at which the fitted formula is undefined, if any."""
    assert problem.formula
    x = problem.data.x[problem.data.rows(Role.VALIDATION)]
    row = first_undefined([problem.formula.expression], weights, x)
    if row is None:
        return []
    sentence = tr("The formula is undefined at the validation point with {point}, so that set has no loss.")
    return [sentence.format(point=point_named(problem.data.features, x[row].tolist()))]


def _new_start(below: float = np.inf) -> Remedy:
    def moves(trial: Result) -> bool | None:
        return remedies.stays_down(trial) and bool(trial.run.loss[-1] < min(trial.run.loss[0], below))

    return Remedy(tr("Take a new start"), {"start": ()}, moves)


def _ends_below(value: float) -> remedies.Cure:
    return lambda trial: bool(trial.run.loss[-1] < value) if trial.run.finished else None


def _reaches_a_valley(below: float) -> remedies.Cure:
    def cures(trial: Result) -> bool | None:
        run = trial.run
        if run.loss[-1] < below and (meets_every_point(run) or last_place(run) == "valley"):
            return True
        return False if run.finished else None

    return cures


def _quicker(run: Run) -> tuple[Remedy, ...]:
    """Newton and Adam give each weight a step of its own size, which suits weights in different units."""
    lower = _ends_below(_CLEARLY_LOWER * run.loss[-1])
    longer = tuple(replace(remedy, cures=lower) for remedy in remedies.longer(run))
    bottom = _reaches_a_valley(below=run.loss[-1])
    newton = {"descent.optimiser": "newton"}
    others = (
        Remedy(tr("Use Newton's method"), newton, bottom),
        Remedy(tr("Use Adam"), {"descent.optimiser": "adam"}, lower),
        Remedy(tr("Go on with Newton's method"), {**newton, "start": run.final.tolist()}, bottom),
    )
    in_use = run.descent.settings.optimiser
    untried = (remedy for remedy in others if remedy.edits["descent.optimiser"] != in_use)
    return *_in_units(run, lower), *untried, *longer


def _in_units(run: Run, cures: remedies.Cure) -> tuple[Remedy, ...]:
    """A ready formula is the same curve as the one typed, with the units of the points written into it."""
    problem = run.solution.problem
    assert problem.formula
    if problem.penalised.any():
        # Other units would change the penalty, and so J.
        return ()

    name = next(
        (key for key, each in READY_FORMULAS.items() if problem.formula.reads_as(each.plain_text)), ""
    )
    ready = READY_FORMULAS.get(name)
    # A power of x that is counted from another origin would be another curve.
    if not ready or ready.needs_positive_x:
        return ()

    def helps(trial: Result) -> bool | None:
        # Points of an ordinary size get no units, and then the remedy would not be what it says.
        return trial.scene.model.formula != ready.plain_text and cures(trial)

    return (Remedy(tr("Write units into the formula"), {}, helps, partial(using_ready_formula, name=name)),)
