"""How a run ends: by theorem where there is one, otherwise from its record."""

from typing import Literal
from weakref import WeakKeyDictionary

import numpy as np

from gradlab.core.runs.modes import Modes
from gradlab.core.runs.record import Run

Outcome = Literal["converged", "stopped", "oscillating", "diverged"]


_known: WeakKeyDictionary[Run, Outcome] = WeakKeyDictionary()


def outcome(run: Run) -> Outcome:
    """Remembered, because every view asks in every frame."""
    if run not in _known:
        _known[run] = _judged(run)
    return _known[run]


def _judged(run: Run) -> Outcome:
    size, problem = run.descent.size, run.solution.problem
    if run.converged:
        return "converged"
    if run.overflowed:
        return "diverged"
    if size.excess is not None and size.excess < 0:
        return "stopped"
    if size.threshold:
        return "diverged" if size.excess else "oscillating"
    # A classifier's loss pulls with bounded force, so only the penalty's own bounce can grow for ever.
    if size.plain and problem.penalised.any() and size.eta * problem.settings.ridge > problem.n:
        return "diverged"
    return _observed(run)


@np.errstate(all="ignore")
def _observed(run: Run) -> Outcome:
    if not np.isfinite(run.loss[-1]):
        return "diverged"
    descent, problem = run.descent, run.solution.problem
    # A classifier's loss pulls with bounded force, and an adaptive step has bounded length.
    forceful = problem.model.quadratic or problem.penalised.any() or descent.optimiser.second_order
    early, late = np.array_split(run.loss, 2) if run.steps else (run.loss, run.loss)
    growing = run.loss[-1] > 30 * run.loss[0] and np.median(late) > 3 * np.median(early)
    if growing and forceful and not descent.optimiser.bounded:
        return "diverged"
    if run.loss[-1] > 1e100 * run.loss[0]:
        return "diverged"
    # An optimiser with a memory swings for a while on its way to converging.
    if run.steps < (200 if descent.optimiser.settings else 12):
        return "stopped"
    _, second, third, last = np.array_split(run.excess, 4)
    rising = np.diff(last) > 1e-12 * np.abs(run.loss[-1])
    stuck = min(third.mean(), last.mean()) > 0.9 * second.mean() or last.mean() > 0.9 * third.mean()
    # Two points of equal J can also swap for ever, which shows in the weights and not in the loss.
    before, earlier = run.weights_at(run.steps - 1), run.weights_at(run.steps - 2)
    swapping = np.linalg.norm(run.final - earlier) < 1e-3 * np.linalg.norm(run.final - before)
    return "oscillating" if stuck and (rising.mean() > 0.05 or swapping) else "stopped"


def steps_needed(run: Run) -> float | None:
    """The step at which plain descent would converge; for a classifier an estimate from the local Hessian."""
    solution, size = run.solution, run.descent.size
    if not (size.plain and solution.spectrum):
        return None
    more = Modes(solution, run.final, size.eta).steps_until(run.tolerance)
    return None if more is None else run.steps + more
