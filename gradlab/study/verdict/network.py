"""The verdict on a network's run, which has no optimum to be measured from."""

from dataclasses import replace

import numpy as np

from gradlab.core.analyses.scores import baseline_of
from gradlab.core.arrays import Mask
from gradlab.core.data.dataset import Role
from gradlab.core.fit import NetworkFit
from gradlab.core.problem import Problem
from gradlab.core.runs.learning_rate import SAFE
from gradlab.core.runs.record import Run
from gradlab.study.solve import Result
from gradlab.study.verdict.remedies import is_fitted
from gradlab.study.verdict.statement import Remedy, Verdict
from gradlab.text.language import tr, tr_later
from gradlab.text.numerals import count, number

TRY_STANDARDISING = tr_later("Try standardising the features.")
# A loss above this share of the best constant answer's shows that next to nothing has been learnt.
_NEXT_TO_NOTHING = 0.95
# A shorter run has not had the time to learn.
_ENOUGH_STEPS = 100
# J must rise this often in the second half of a run to be oscillating, and not just to have had a burst.
_MANY_RISES = 10
# The random start suits inputs that are of size 1, give or take this factor.
_ORDINARY_SIZE = 10


@np.errstate(all="ignore")
def of_network(run: Run) -> Verdict:
    found = _of_the_run(run)
    if found.tone != "warning" or not run.weights_at(0).any():
        return found
    units = _unsuitable_units(run.solution.problem)
    if not units:
        return found
    standardise = Remedy(tr("Standardise"), {"model.scaling": "standard", "descent.eta": SAFE}, _learns)
    sentence = " ".join([found.sentence, units, tr(TRY_STANDARDISING)])
    return replace(found, sentence=sentence, remedies=(standardise, *found.remedies))


def _of_the_run(run: Run) -> Verdict:
    first, last = run.loss[0], run.loss[-1]
    sentence = tr("By step {steps}, this run takes J from {first} to {last}.").format(
        steps=count(run.steps), first=number(first, 3), last=number(last, 3)
    )
    if not run.weights_at(0).any():
        alike = tr("The weights all start at 0, so the hidden units stay alike.")
        return Verdict("warning", tr("No random start"), f"{sentence} {alike}")
    silent = _silent_units(run)
    if dead := sum(layer.sum() for layer in silent):
        sentence += " " + tr(
            "ReLU units that end at 0 on every training point, and so pass no gradient back: {dead} of {all}."
        ).format(dead=dead, all=sum(map(len, silent)))
    if any(layer.all() for layer in silent):
        constant = tr("A whole layer is among them, so every training point gets the same prediction.")
        return Verdict("warning", tr("Dead units"), f"{sentence} {constant}", _shorter_steps(run))
    if run.finished and (ending := _of_the_ending(run, sentence)):
        return ending
    peak = int(np.argmax(run.loss))
    if run.loss[peak] > 2 * max(first, last):
        burst = tr("On the way, J rose as high as {value} at step {step}.")
        sentence += " " + burst.format(value=number(run.loss[peak], 3), step=count(peak))
        return Verdict("neutral", tr("J rises, then comes down"), sentence)
    return Verdict("neutral", tr("J falls") if last < first else tr("Network"), sentence)


def _of_the_ending(run: Run, sentence: str) -> Verdict | None:
    """Return what has gone wrong with a finished run, added to `sentence`, or None if nothing has."""
    first, last = run.loss[0], run.loss[-1]
    if _oscillates(run):
        late = run.loss[run.steps // 2 :]
        swing = tr("In the second half of the run, J keeps oscillating between {low} and {high}.")
        sentence += " " + swing.format(low=number(late.min(), 3), high=number(late.max(), 3))
        return Verdict(
            "warning", tr("J rises") if last > first else tr("Oscillates"), sentence, _shorter_steps(run)
        )
    least = int(np.argmin(run.loss))
    rebounded = last > 2 * run.loss[least]
    relapsed = rebounded and last - run.loss[least] > (first - run.loss[least]) / 4
    if least and (last > first or rebounded):
        earlier = tr("It was lowest at step {step}, with {value}.")
        sentence += " " + earlier.format(step=count(least), value=number(run.loss[least], 3))
    if last > first or relapsed:
        headline = tr("J rises") if last > first else tr("J falls, then rises")
        return Verdict("warning", headline, sentence, _shorter_steps(run))
    problem = run.solution.problem
    loss = problem.fit_at(run.final).loss
    baseline = None if problem.link.classifies else baseline_of(problem, Role.TRAINING)
    mean = baseline.loss if baseline else None
    if mean and run.steps and loss > 1.01 * mean:
        worse = tr("Always answering the mean of y would do better, with {value}.")
        sentence += " " + worse.format(value=number(mean, 3))
        return Verdict("warning", tr("Worse than the mean"), sentence)
    constant = _constant_loss(problem)
    if run.steps >= _ENOUGH_STEPS and loss > _NEXT_TO_NOTHING * constant > 0:
        alike = tr(
            "The network's loss is {loss}, and giving every point the same answer has a loss of {constant}."
        )
        sentence += " " + alike.format(loss=number(loss, 3), constant=number(constant, 3))
        return Verdict("warning", tr("Learns next to nothing"), sentence)
    if rebounded:
        # The same steps are taken again, so there is nothing to try.
        stop = Remedy(tr("Stop at step {step}").format(step=count(least)), {"steps": least}, is_fitted)
        return Verdict("neutral", tr("J falls, then oscillates"), sentence, (stop,))
    return None


def _oscillates(run: Run) -> bool:
    """Return whether J rises again and again late in the run, by much beside all that it has fallen."""
    late = run.loss[run.steps // 2 :]
    changes = np.diff(late)
    if min(np.count_nonzero(changes > 0), np.count_nonzero(changes < 0)) < _MANY_RISES:
        return False
    rise = (late - np.minimum.accumulate(late)).max()
    return bool(rise > max((run.loss[0] - run.loss.min()) / 4, late.min() / 2))


def _constant_loss(problem: Problem) -> float:
    """Return the training loss of an answer that ignores x: the class shares, or y's mean or median."""
    baseline = baseline_of(problem, Role.TRAINING)
    assert baseline
    assert baseline.loss is not None
    if problem.link.classifies:
        return baseline.loss
    median = np.full_like(problem.targets, np.median(problem.y))
    return min(baseline.loss, float(problem.loss.value(median, problem.targets).mean()))


def _unsuitable_units(problem: Problem) -> str:
    """Return a sentence on raw inputs that are far from size 1, or an empty one if none is."""
    inputs = problem.features.X[:, 1:]
    if problem.settings.scaling != "raw" or not inputs.size:
        return ""
    largest = float(np.abs(inputs).max())
    if largest > _ORDINARY_SIZE:
        sentence = tr(
            "The raw inputs are as large as {size}, but a network's starting weights suit inputs of about 1."
        )
        return sentence.format(size=number(largest, 3))
    widest = float(np.ptp(inputs, axis=0).max())
    if 0 < widest < 1 / _ORDINARY_SIZE:
        sentence = tr(
            "The raw inputs vary by only {size}, but a network's starting weights suit inputs "
            "that vary by about 1."
        )
        return sentence.format(size=number(widest, 3))
    return ""


def _shorter_steps(run: Run) -> tuple[Remedy, ...]:
    label = tr("Divide η by {factor}")
    return tuple(
        Remedy(
            label.format(factor=factor),
            {"descent.eta": max(run.rate.eta / factor, 1e-300)},
            _ends_near_its_least,
        )
        for factor in (10, 100)
    )


def _learns(trial: Result) -> bool | None:
    return _of_the_run(trial.run).tone != "warning" if trial.run.finished else None


def _ends_near_its_least(trial: Result) -> bool | None:
    loss = trial.run.loss
    return _learns(trial) and bool(loss[-1] < min(loss[0], 1.5 * loss.min()))


def _silent_units(run: Run) -> list[Mask]:
    """For each hidden layer."""
    problem = run.solution.problem
    if problem.settings.activation != "relu":
        return []
    fit = problem.fit_at(run.final)
    assert isinstance(fit, NetworkFit)
    return [np.asarray(~values.any(1)) for values in fit.values[1:-1]]
