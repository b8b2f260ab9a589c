"""How a run ends: by theorem where there is one, otherwise from its record."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal
from weakref import WeakKeyDictionary

import numpy as np

from gradlab.core.arrays import length
from gradlab.core.runs.modes import components
from gradlab.core.runs.record import Run

Outcome = Literal["converged", "stopped", "oscillating", "diverged"]

# More steps than a swing takes.
_LONG_STAY = 50
# Decay is blamed for a stall only once it has divided η by this much.
_MUCH_DECAYED = 4
# A run that diverges is followed until J has grown so many times, and for at least so many steps.
CLIMB = 300
_SHORTEST_CLIMB = 8

_known: WeakKeyDictionary[Run, Outcome] = WeakKeyDictionary()


def outcome(run: Run) -> Outcome:
    """Remembered, because every view asks in every frame."""
    if run not in _known:
        _known[run] = _judged(run)
    return _known[run]


def stopping_step(run: Run) -> int:
    """Where someone who wants w* would stop: on reaching it, even if the run was followed further."""
    return run.arrival.step if run.arrival and outcome(run) != "diverged" else run.steps


def end_of_the_climb(run: Run) -> int:
    """Return the step soon after which a diverging run has left every picture. It may lie beyond the run."""
    beyond = np.flatnonzero(~(run.loss <= CLIMB * run.loss[0]))
    return max(int(1.15 * beyond[0]) if len(beyond) else run.steps, _SHORTEST_CLIMB)


def last_step_to_watch(runs: Iterable[Run]) -> int:
    """Return the step by which each of the runs has ended, or has diverged out of sight."""
    return max(
        min(end_of_the_climb(run), run.steps) if outcome(run) == "diverged" else run.steps for run in runs
    )


@np.errstate(all="ignore")
def _judged(run: Run) -> Outcome:
    rate = run.rate
    if run.converged:
        return "converged"
    if run.overflowed or not np.isfinite(run.loss[-1]):
        return "diverged"
    if rate.guaranteed or run.descent.optimiser.search:
        return "stopped"
    if rate.threshold and rate.overshoot:
        return "diverged"
    if rate.threshold:
        return "oscillating" if has_steep_error(run) else "stopped"
    if _explodes(run):
        return "diverged"
    return "oscillating" if departure(run) or _goes_up_and_down(run) else "stopped"


def has_steep_error(run: Run) -> bool:
    """For a constant Hessian: whether the start is off w* along a direction of the greatest curvature."""
    spectrum = run.solution.spectrum
    if not spectrum or run.descent.optimiser.second_order:
        return True
    steepest = np.flatnonzero(spectrum.values > (1 - 1e-9) * spectrum.largest).tolist()
    return bool(length(components(run.solution, run.weights_at(0)[None], steepest)) > run.tolerance)


def _explodes(run: Run) -> bool:
    """J has grown, in a way that nothing in this problem and optimiser stops."""
    descent, problem = run.descent, run.solution.problem
    optimiser, penalty = descent.optimiser, problem.penalty
    if run.rate.unknown:
        # Such a setting may hold the steps back.
        return False
    if descent.settings.decay:
        # In time its steps are small enough to come back.
        return False
    if optimiser.limit and penalty.constant_curvature and run.loss[-1] > run.loss[0]:
        # However flat the loss is, the penalty by itself is a bowl with a limit of its own.
        own_curvature = penalty.curvature(run.final).max()
        if descent.eta * own_curvature > optimiser.limit(descent.settings):
            return True
    # An adaptive step has a bounded length, and so has a step on a loss with a bounded gradient.
    unbounded = optimiser.second_order or (optimiser.limit and not problem.loss.bounded_gradient)
    ordinary = max(run.loss[0], float(descent.objective.value(np.zeros(problem.shape))))
    return bool(unbounded and run.loss[-1] > 1e4 * ordinary)


def _goes_up_and_down(run: Run) -> bool:
    """In the last quarter of the run J still rises at times, and is no lower on the whole than before."""
    # An optimiser with a memory swings for a while on its way to converging.
    if run.steps < (200 if run.descent.optimiser.settings else 12) or held_by_rounding(run):
        return False
    if stalled_by_decay(run) or _creeps(run):
        return False
    _, second, third, last = np.array_split(run.suboptimality, 4)
    rising = np.diff(last) > 1e-12 * np.abs(run.loss[-1])
    if run.rate.batch and not (np.diff(last) < 0).any():
        return False
    stuck = min(third.mean(), last.mean()) > 0.9 * second.mean() or last.mean() > 0.9 * third.mean()
    # Two points of equal J can also swap for ever, which shows in the weights and not in the loss.
    before, earlier = run.weights_at(run.steps - 1), run.weights_at(run.steps - 2)
    stride = length(run.final - before)
    swapping = length(run.final - earlier) < 1e-3 * stride and stride > 1e-9 * length(run.final)
    return bool(stuck and (rising.mean() > 0.05 or swapping))


def _creeps(run: Run) -> bool:
    """Return whether a decaying run drifts one way, by far more than it zigzags across a kink of J."""
    if not run.descent.settings.decay or run.rate.batch:
        return False
    stride = length(run.final - run.weights_at(run.steps - 1))
    drift = length(run.final - run.weights_at(3 * run.steps // 4))
    return bool(drift > 10 * stride)


@np.errstate(all="ignore")
def late_movement(run: Run) -> float:
    """Return the furthest that w is from its final value, during the last quarter of the run."""
    steps, weights = run.path
    late = np.vstack([weights[steps > 3 * run.steps // 4], [run.weights_at(3 * run.steps // 4)]])
    return float(length(late - run.final).max())


def lacks_curvature(run: Run) -> bool:
    """Return whether Newton's method is held at its start, on a straight part of the loss."""
    if run.arrival or not (run.descent.optimiser.second_order and run.solution.problem.loss.kink):
        return False
    start = run.weights_at(0)
    return np.array_equal(start, run.final) and not run.descent.objective.hessian(start).any()


def much_decayed(run: Run) -> bool:
    return run.rate.eta >= _MUCH_DECAYED * run.descent.eta_at(run.steps)


def stalled_by_decay(run: Run) -> bool:
    """Return whether w now moves by little beside its distance from w*, and the decay of η is to blame."""
    if not (run.solution.optimum and much_decayed(run)) or run.arrival or run.steps < 12:
        return False
    moved = late_movement(run)
    # A run that would crawl at the first η too is held back by something else, such as a narrow valley.
    without_decay = 4 * moved * (1 + run.descent.settings.decay * run.steps)
    return bool(10 * moved < run.distance[-1] < 2 * without_decay)


@np.errstate(all="ignore")
def held_by_rounding(run: Run) -> bool:
    """w agrees with w* in all but its last few digits, and has stopped getting nearer."""
    if run.steps < 8 or run.arrival:
        return False
    *_, third, last = np.array_split(run.distance, 4)
    return bool(last.max() < 1e-11 * length(run.final) and last.min() > 0.5 * third.min())


@dataclass(frozen=True)
class Departure:
    """After reaching w*: the step at which it is ten times the tolerance away, and the greatest distance."""

    step: int
    distance: float


def departure(run: Run) -> Departure | None:
    """A swing that passes through w* and then dies down is no departure."""
    if not run.arrival or run.arrival.settles:
        return None
    first, distance = run.arrival.step, run.distance
    away = np.flatnonzero(distance[first:] > 10 * run.tolerance) + first
    if not len(away):
        return None
    after_a_stay = away[np.diff(away, prepend=first) > _LONG_STAY]
    if not len(after_a_stay) and away[-1] < run.steps - _LONG_STAY:
        return None
    left = int(after_a_stay[0] if len(after_a_stay) else away[0])
    return Departure(left, float(distance[left:].max()))


@np.errstate(all="ignore")
def jitter_radius(run: Run) -> float | None:
    """The furthest from w* that the second half of the run goes, if it wanders about and drifts nowhere."""
    steps, weights = run.path
    late = weights[steps >= run.steps // 2]
    if not run.solution.optimum or len(late) < 6:
        return None
    distance, flat = run.distance[run.steps // 2 :], run.solution.without_flat_part
    spread = length(flat(late - late.mean(0))).mean()
    earlier, later = (half.mean(0) for half in np.array_split(late, 2))
    wanders = spread > 0.3 * distance.mean() and length(flat(later - earlier)) < 1.2 * spread
    return float(distance.max()) if wanders else None
