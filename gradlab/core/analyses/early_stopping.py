"""The validation loss along a run."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from gradlab.core.arrays import Array, Indices
from gradlab.core.data.dataset import Role
from gradlab.core.runs.record import Run

_EVERY_STEP, _AT_ONCE = 2000, 200_000


@dataclass(frozen=True)
class Watched:
    """The mean loss on the validation points (`errors`) and on the training points, at some of the steps.

    Neither includes the penalty, so the two can be compared.
    """

    steps: Indices
    errors: Array
    training: Array

    @property
    def best(self) -> int:
        """As an index into `steps`."""
        return int(self.errors.argmin())


def watch(run: Run) -> Iterator[Watched | None]:
    """At every step of a short run. In a long one at ever sparser steps, and more finely about the best."""
    problem, (steps, weights) = run.solution.problem, run.path
    rows = problem.scorable(problem.data.rows(Role.VALIDATION))
    x, y, errors = problem.data.x[rows], problem.targets_of(problem.data.y[rows]), np.full(len(steps), np.nan)
    wanted = (
        np.geomspace(1, len(steps), 400).astype(int) - 1
        if len(steps) > _EVERY_STEP
        else np.arange(len(steps))
    )
    for _ in range(2):
        wanted = np.unique(wanted[np.isnan(errors[wanted])])
        for part in np.array_split(wanted, 1 + len(wanted) * y.size // _AT_ONCE):
            if len(part):
                with np.errstate(all="ignore"):
                    losses = problem.loss.value(problem.fit_at(weights[part]).scores_at(x), y).mean(-1)
                errors[part] = np.nan_to_num(losses, nan=np.inf, posinf=np.inf)
            yield None
        best = int(np.nanargmin(errors))
        wanted = np.linspace(0.96 * best, min(1.04 * best, len(steps) - 1), 200).astype(int)
    known = ~np.isnan(errors)
    with np.errstate(all="ignore"):
        training = run.loss[steps[known]] - problem.penalty.value(weights[known])
    yield Watched(steps[known], errors[known], np.nan_to_num(training, nan=np.inf, posinf=np.inf))
