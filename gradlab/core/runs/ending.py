"""Where the run of a nonlinear formula ends. It has no optimum to be measured from."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from gradlab.core.arrays import Array
from gradlab.core.data.domain import first_undefined
from gradlab.core.fast_paths import values
from gradlab.core.runs.record import Run

# A place is level if J differs from that of the nearby place with no slope by less than this share.
_LEVEL = 1e-7
# Past this share it is clearly on a slope.
_SLOPING = 1e-3
# A probe goes as far as should change J by this share.
_PROBE = 1e-5
# A curvature below this share of the greatest may be rounding.
_FLAT = 1e-9
# Predictions are far from the points if they are this many times as large as any y.
_FAR = 30
# A weight needs about as many steps as the ratio of the curvatures. This many times the run is hopeless.
_UNEQUAL = 10


@dataclass(frozen=True)
class Gap:
    """The step at which a run meets a gap in the formula's domain, and the training point at fault.

    Without `has_value` the formula itself is undefined there, and with it only a derivative is.
    """

    step: int
    point: Array
    has_value: bool


def gap_in(run: Run) -> Gap | None:
    """Return the gap that has ended a run, or None if it has ended otherwise, as by an overflow."""
    problem = run.solution.problem
    if not problem.formula or (np.isfinite(run.loss[-1]) and not run.overflowed):
        return None
    for expressions, has_value in ([problem.formula.expression], False), (problem.formula.derivatives, True):
        row = first_undefined(expressions, run.final, problem.x)
        if row is not None:
            return Gap(run.steps, problem.x[row], has_value)
    return None


def last_defined_step(run: Run) -> int:
    """Return the last step at which J has a value, though that value may have overflowed."""
    gap = gap_in(run)
    return gap.step - 1 if gap and not gap.has_value else run.steps


def meets_every_point(run: Run) -> bool:
    """Return whether the run of a regression ends with a J that is nothing but rounding."""
    problem = run.solution.problem
    return not problem.link.classifies and bool(run.loss[-1] <= 1e-24 * np.mean(problem.targets**2))


def is_far_from_the_points(run: Run) -> bool:
    """Return whether the run of a regression ends with predictions of quite another size than y."""
    problem = run.solution.problem
    if problem.link.classifies:
        return False
    return bool(np.abs(problem.fit_at(run.final).scores).max() > _FAR * np.abs(problem.targets).max() > 0)


def grows_ever_surer(run: Run) -> bool:
    """Return whether a classifier has every point right, and its weights grow to the end of the run."""
    problem = run.solution.problem
    if not problem.link.classifies or problem.penalised.any() or not problem.fit_at(run.final).correct.all():
        return False
    sizes = [np.linalg.norm(run.weights_at(run.steps * quarter // 4)) for quarter in (2, 3, 4)]
    return bool(sizes[0] < sizes[1] < sizes[2] and run.loss[-1] < run.loss[run.steps // 2])


@dataclass(frozen=True)
class Imbalance:
    """The weights along which J curves most and least, by their places in a row, and the ratio of the two."""

    sharp: int
    flat: int
    ratio: float


@np.errstate(all="ignore")
def imbalance_in(run: Run) -> Imbalance | None:
    """Return the curvatures at the end, if they are too unequal for one η to serve in so many steps."""
    problem, optimiser = run.solution.problem, run.descent.optimiser
    if not (optimiser.plain or optimiser.heavy_ball) or problem.outputs > 1:
        return None
    curvatures = np.diag(problem.objective.hessian(run.final))
    ratio = float(curvatures.max() / curvatures.min())
    if not (curvatures.min() > 0 and _UNEQUAL * max(run.steps, 100) < ratio < np.inf):
        return None
    return Imbalance(sharp=int(curvatures.argmax()), flat=int(curvatures.argmin()), ratio=ratio)


@np.errstate(all="ignore")
def last_place(run: Run) -> Literal["valley", "saddle", "slope"] | None:
    """Return the kind of place at which the run ends, or None if the derivatives there do not tell.

    In a valley J curves upward in every direction. At a saddle, or a top, it curves downward in one at least.
    """
    problem = run.solution.problem
    if not (problem.smooth and problem.formula and problem.formula.smooth):
        return None
    hessian = problem.objective.hessian(run.final)
    gradient = problem.objective.gradient(run.final).ravel()
    # Each weight is rescaled to a curvature of 1, so that its units do not matter.
    size = np.sqrt(np.abs(np.diag(hessian)))
    size[size == 0] = 1
    balanced = hessian / size / size[:, None]
    if not np.isfinite(balanced).all():
        return None
    curvatures, directions = np.linalg.eigh(balanced)
    if np.abs(curvatures).min() <= _FLAT * np.abs(curvatures).max():
        return None
    slopes = directions.T @ (gradient / size)
    change = np.sum(slopes**2 / np.abs(curvatures)) / 2
    if not change <= _LEVEL * run.loss[-1]:
        return "slope" if change > _SLOPING * run.loss[-1] else None
    # On a plateau the curvatures are tiny and hold only for a tiny distance, so J itself must bear them out.
    J = run.loss[-1]
    moves = (directions * np.sqrt(2 * _PROBE * J / np.abs(curvatures))).T / size
    probes = run.final + np.stack([moves, -moves]).reshape(2, -1, *run.final.shape)
    shares = (values(problem.objective, probes) - J) / (_PROBE * J * np.sign(curvatures))
    if not ((shares > 0.5) & (shares < 2)).all():
        return None
    return "valley" if curvatures[0] > 0 else "saddle"
