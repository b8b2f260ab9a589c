"""A start and a learning rate for a nonlinear formula, found by trying them on some of the points."""

from collections.abc import Sequence
from itertools import product

import numpy as np

from gradlab.core.analyses.valleys import on_a_sample
from gradlab.core.arrays import Array
from gradlab.core.numerics.pausing import pause
from gradlab.core.objective import Objective
from gradlab.core.optimisers import OPTIMISERS
from gradlab.core.problem import Problem
from gradlab.core.runs.learning_rate import GENTLE, GENTLE_SHARE
from gradlab.core.runs.scouting import scouted_curvature
from gradlab.study.scene.scene import Edits, Scene

_STEPS_BETWEEN_LOOKS = 25
# The shares of the usual η that are tried, in this order.
_SHARES = (1, 1 / 4, 1 / 16)


@np.errstate(all="ignore")
def best_trial(problem: Problem, trials: Sequence[Sequence[float]]) -> Array:
    """Return the weights with the lowest J, of all the combinations of each weight's trial values."""
    rows = np.array(list(product(*trials)))
    weights = np.zeros((len(rows), *problem.shape))
    # Softmax has a row of weights for each class. With equal rows, no class would be favoured anywhere.
    weights[:] = rows[0]
    weights[:, -1] = rows
    values = on_a_sample(problem.objective).value(weights)
    return np.asarray(weights[np.where(np.isfinite(values), values, np.inf).argmin()])


def _keeps_falling(objective: Objective, start: Array, eta: float, steps: int) -> bool:
    """Return whether gradient descent settles, or reaches its last step, before J is seen to rise."""
    w, before = start, objective.value(start)
    for _ in range(steps // _STEPS_BETWEEN_LOOKS):
        pause()
        for _ in range(_STEPS_BETWEEN_LOOKS):
            w = w - eta * objective.gradient(w)
        value = objective.value(w)
        if abs(before - value) <= 1e-7 * before:
            return True
        if not value < before:
            return False
        before = value
    return True


@np.errstate(all="ignore")
def steady_rate(problem: Problem, start: Array, scene: Scene) -> Edits:
    """Return the edit that lowers an automatic η, if the valley narrows until that η would oscillate."""
    eta = scene.descent.eta
    if not (isinstance(eta, str) and OPTIMISERS[scene.descent.optimiser].plain and problem.smooth):
        return {}
    objective = on_a_sample(problem.objective)
    usual = (GENTLE_SHARE if eta == GENTLE else 1) / scouted_curvature(problem, start)
    steps = min(scene.steps, Scene.steps)
    share = next(
        (each for each in _SHARES[:-1] if _keeps_falling(objective, start, each * usual, steps)), _SHARES[-1]
    )
    return {} if share == 1 else {"descent.eta": float(f"{share * usual:.2g}")}
