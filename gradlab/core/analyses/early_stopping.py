"""The validation loss along a run."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from gradlab.core.arrays import Array, Indices
from gradlab.core.data.dataset import Role
from gradlab.core.fit import Fit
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
    problem = run.solution.problem
    steps, weights = run.path
    rows = problem.scorable(problem.data.rows(Role.VALIDATION))
    x = problem.data.x[rows]
    targets = problem.targets_of(problem.data.y[rows])
    validation = np.full(len(steps), np.nan)
    training = run.loss[steps].copy()
    wanted = np.arange(len(steps))
    if len(steps) > _EVERY_STEP:
        wanted = np.geomspace(1, len(steps), 400).astype(int) - 1
    for _ in range(2):
        wanted = np.unique(wanted[np.isnan(validation[wanted])])
        size = len(wanted) * (targets.size + problem.targets.size)
        for part in np.array_split(wanted, 1 + size // _AT_ONCE):
            if len(part):
                fits = problem.fit_at(weights[part])
                validation[part] = _mean_losses(fits, x, targets)
                if problem.settings.ridge:
                    # Taking the penalty away from J would lose a loss that is much the smaller.
                    training[part] = _mean_losses(
                        fits, problem.data.x[problem.data.training], problem.targets
                    )
            yield None
        best = int(np.nanargmin(validation))
        wanted = np.linspace(0.96 * best, min(1.04 * best, len(steps) - 1), 200).astype(int)
    known = ~np.isnan(validation)
    yield Watched(steps[known], validation[known], np.nan_to_num(training[known], nan=np.inf, posinf=np.inf))


@np.errstate(all="ignore")
def _mean_losses(fits: Fit, x: Array, targets: Array) -> Array:
    """Return the mean loss of each fit in a stack, and infinity for one that has overflowed."""
    losses = fits.loss_function.value(fits.scores_at(x), targets).mean(-1)
    return np.asarray(np.nan_to_num(losses, nan=np.inf, posinf=np.inf))
