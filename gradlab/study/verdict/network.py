"""The verdict on a network's run, which has no optimum to be measured from."""

import numpy as np

from gradlab.core.analyses.scores import baseline_of
from gradlab.core.arrays import Mask
from gradlab.core.data.dataset import Role
from gradlab.core.fit import NetworkFit
from gradlab.core.runs.record import Run
from gradlab.study.solve import Result
from gradlab.study.verdict.remedies import is_fitted
from gradlab.study.verdict.statement import Remedy, Verdict
from gradlab.text.language import tr
from gradlab.text.numerals import count, number


@np.errstate(all="ignore")
def of_network(run: Run) -> Verdict:
    first, last = run.loss[0], run.loss[-1]
    sentence = tr("By step {steps}, this run takes J from {first} to {last}.").format(
        steps=count(run.steps), first=number(first, 3), last=number(last, 3)
    )
    if not run.weights_at(0).any():
        alike = tr("From all zeros the hidden units stay alike.")
        return Verdict("warning", tr("No random start"), f"{sentence} {alike}")
    silent = _silent_units(run)
    if dead := sum(layer.sum() for layer in silent):
        sentence += " " + tr(
            "ReLU units that end at 0 on every training point, and pass no error back: {dead} of {all}."
        ).format(dead=dead, all=sum(map(len, silent)))
    shorter = Remedy(tr("Divide η by 10"), {"descent.eta": run.rate.eta / 10}, _ends_near_its_least)
    if any(layer.all() for layer in silent):
        constant = tr("A whole layer is among them, so every training point gets the same prediction.")
        return Verdict("warning", tr("Dead units"), f"{sentence} {constant}", (shorter,))
    least = int(np.argmin(run.loss))
    rebounded = last > 2 * run.loss[least]
    relapsed = rebounded and last - run.loss[least] > (first - run.loss[least]) / 4
    if run.finished and least and (last > first or rebounded):
        earlier = tr("It was lowest at step {step}, with {value}.")
        sentence += " " + earlier.format(step=count(least), value=number(run.loss[least], 3))
    if run.finished and (last > first or relapsed):
        return Verdict(
            "warning", tr("J rises") if last > first else tr("J falls, then rises"), sentence, (shorter,)
        )
    problem = run.solution.problem
    baseline = None if problem.link.classifies else baseline_of(problem, Role.TRAINING)
    mean = baseline.loss if baseline else None
    if mean and run.finished and run.steps and problem.fit_at(run.final).loss > 1.01 * mean:
        worse = tr("Always answering the mean of y would do better, with {value}.")
        return Verdict(
            "warning", tr("Worse than the mean"), f"{sentence} {worse.format(value=number(mean, 3))}"
        )
    if run.finished and rebounded:
        # The same steps are taken again, so there is nothing to try.
        stop = Remedy(tr("Stop at step {step}").format(step=count(least)), {"steps": least}, is_fitted)
        return Verdict("neutral", tr("J falls, then bounces"), sentence, (stop,))
    return Verdict("neutral", tr("J falls") if last < first else tr("Network"), sentence)


def _ends_near_its_least(trial: Result) -> bool | None:
    loss = trial.run.loss
    if not trial.run.finished:
        return None
    return bool(loss[-1] < min(loss[0], 1.5 * loss.min())) and not any(map(np.all, _silent_units(trial.run)))


def _silent_units(run: Run) -> list[Mask]:
    """For each hidden layer."""
    problem = run.solution.problem
    if problem.settings.activation != "relu":
        return []
    fit = problem.fit_at(run.final)
    assert isinstance(fit, NetworkFit)
    return [np.asarray(~values.any(1)) for values in fit.values[1:-1]]
