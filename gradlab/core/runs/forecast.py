"""When plain descent would converge, if it were left to run."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from gradlab.core.arrays import EPSILON, length
from gradlab.core.runs.modes import Modes
from gradlab.core.runs.record import Run


@dataclass(frozen=True)
class Forecast:
    """The step of arrival: by the theorem, estimated from the Hessian at w*, or a lower bound."""

    steps: float
    kind: Literal["theorem", "estimate", "at least"]


@np.errstate(all="ignore")
def forecast(run: Run) -> Forecast | None:
    solution, rate = run.solution, run.rate
    if not (rate.plain and solution.spectrum and solution.optimum):
        return None
    if solution.problem.constant_hessian:
        if (steps := steps_by_theorem(run, rate.eta)) is not None:
            return Forecast(steps, "theorem")
    # Where no score is this far from its final value, the Hessian is within a factor 1.7 of that at w*.
    elif np.abs(solution.problem.fit_at(run.final).scores - solution.optimum.fit.scores).max() < 0.25:
        more = Modes(solution, run.final, rate.eta).steps_until(run.tolerance)
        if more is not None:
            return Forecast(run.steps + more, "estimate")
    if not (rate.guaranteed and solution.problem.convex):
        return None
    # Below 2/L on a convex J, no later step is longer than this one. Rounding may hide some of it.
    objective = run.descent.objective
    rounding = 10 * EPSILON * np.abs(objective.X).max() * np.abs(objective.y).max()
    stride = rate.eta * (length(objective.gradient(run.final)) + rounding)
    return Forecast(run.steps + float(np.floor((run.distance[-1] - run.tolerance) / stride)), "at least")


def steps_by_theorem(run: Run, eta: float) -> float | None:
    """For a constant Hessian: from the run's start, at any learning rate. None if it never arrives."""
    return Modes(run.solution, run.weights_at(0), eta).steps_until(run.tolerance)


def rounding_allows(run: Run) -> bool:
    """Whether float64 can still take the last and smallest steps that the theorem counts."""
    solution = run.solution
    assert solution.optimum
    assert solution.spectrum
    last_step = run.rate.eta * solution.spectrum.slowest * run.tolerance
    return bool(last_step > 20 * EPSILON * length(solution.optimum.fit.weights))
