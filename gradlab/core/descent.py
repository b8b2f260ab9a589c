"""The descent: start somewhere, and take one step after another."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import count
from typing import cast

import numpy as np

from gradlab.core.arrays import Array, Indices
from gradlab.core.objective import Objective
from gradlab.core.optimisers import OPTIMISERS
from gradlab.core.optimisers.base import State
from gradlab.core.runs.learning_rate import StepSize
from gradlab.core.settings import DescentSettings


class Descent:
    def __init__(self, objective: Objective, settings: DescentSettings, size: StepSize) -> None:
        self.objective, self.settings, self.size = objective, settings, size
        self.optimiser = OPTIMISERS[settings.optimiser]
        self._shuffled: Callable[[int], Indices] = lru_cache(2)(
            lambda epoch: np.random.default_rng([settings.seed, epoch]).permutation(len(objective.design))
        )

    def steps(self, w: Array, state: State, taken: int) -> Iterator[tuple[Array, State]]:
        """The iterates that follow w, which was reached in `taken` steps."""
        step, eta, settings, batched = self.optimiser.step, self.size.eta, self.settings, self.size.batch
        # NumPy multiplies by an array of one number faster than by a float.
        objective, eta = self.objective, cast(float, np.array(eta))
        for k in count(taken):
            if batched:
                objective = self.objective_at(k)
            w, state = step(objective, w, state, eta, settings)
            yield w, state

    @property
    def steps_per_epoch(self) -> int:
        return -(-len(self.objective.design) // self.size.batch) if self.size.batch else 1

    def objective_at(self, k: int) -> Objective:
        """What the step from iterate k sees. Each epoch deals out all the points in a fresh order."""
        if not self.size.batch:
            return self.objective
        epoch, turn = divmod(k, self.steps_per_epoch)
        return self.objective.on(self._shuffled(epoch)[turn * self.size.batch :][: self.size.batch])
