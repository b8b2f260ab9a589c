"""The loop of gradient descent, which every optimiser shares.

Each step is w ← w − η · direction. For plain gradient descent the direction is the gradient ∇J(w), and the
files in `optimisers/` give the other rules. The weights w have the shape (m, p), as `arrays.py` explains.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count, repeat
from typing import Any

from gradlab.core.arrays import Array
from gradlab.core.data.batches import batch_rows
from gradlab.core.objective import Objective
from gradlab.core.optimisers.base import Optimiser
from gradlab.core.settings import DescentSettings

# The weights after a step, and what the optimiser remembers for the next step.
Iterate = tuple[Array, Any]


@dataclass(frozen=True, eq=False)
class Descent:
    """One way down the objective J, by an optimiser with the learning rate `eta`.

    `batch` is how many points a step sees, or None for all of them.
    """

    objective: Objective
    optimiser: Optimiser[Any]
    settings: DescentSettings
    eta: float
    batch: int | None = None

    def steps(self, w: Array, state: Any, taken: int = 0) -> Iterator[Iterate]:
        """Return the endless sequence of iterates that follow w.

        `state` is the optimiser's memory at w, and `taken` counts the steps that led to w.
        """
        if self.proximal:
            return self._proximal_steps(w, state, taken)
        iterates = self._gradient_steps(w, state, taken)
        has_no_end = self.optimiser.plain and not (self.batch or self.objective.model.linear)
        if self.optimiser.second_order or self.optimiser.search or has_no_end:
            return _repeat_once_still(w, iterates)
        return iterates

    def _gradient_steps(self, w: Array, state: Any, taken: int) -> Iterator[Iterate]:
        """Yield w ← w − η · direction, again and again."""
        find_direction = self.optimiser.direction
        search = self.optimiser.search
        for J, eta in self._schedule(taken):
            direction, state = find_direction(J, w, state, eta, self.settings)
            if search:
                eta = search(J, w, direction)
            w = w - eta * direction
            yield w, state

    def _proximal_steps(self, w: Array, state: Any, taken: int) -> Iterator[Iterate]:
        """Yield w ← prox(w − η∇loss(w)), again and again.

        A penalty such as the lasso has no gradient at its kink. So each step descends the mean loss alone,
        and then lets the penalty shrink the weights.
        """
        for J, eta in self._schedule(taken):
            w = w - eta * J.loss_gradient(w)
            w = J.penalty.proximal(w, eta)
            yield w, state

    @property
    def proximal(self) -> bool:
        """Whether this is proximal gradient descent, as plain descent is when the penalty has a kink."""
        return self.optimiser.plain and not self.objective.penalty.smooth

    def eta_at(self, k: int) -> float:
        """Return the learning rate of the step from iterate k, which is η / (1 + decay · k)."""
        return self.eta / (1 + self.settings.decay * k)

    def objective_at(self, k: int) -> Objective:
        """Return what the step from iterate k descends: J on that step's batch, or J on all the points."""
        if self.batch is None:
            return self.objective
        rows = batch_rows(len(self.objective.X), self.batch, self.settings.seed, k)
        return self.objective.on(rows)

    def _schedule(self, taken: int) -> Iterator[tuple[Objective, float]]:
        """Return the objective and the learning rate of each step after the first `taken`."""
        if self.batch or self.settings.decay:
            return ((self.objective_at(k), self.eta_at(k)) for k in count(taken))
        return repeat((self.objective, self.eta))


def _repeat_once_still(w: Array, iterates: Iterator[Iterate]) -> Iterator[Iterate]:
    """Yield the iterates after w, but stop computing them once a step has left the weights unchanged.

    Every later step of Newton's method or of a line search would do the same costly work, and stay there.
    So would plain descent at the bottom of a valley, where a nonlinear model has no w* to stop it.
    """
    for following, state in iterates:
        if (following == w).all():
            yield from repeat((following, state))
        w = following
        yield w, state
