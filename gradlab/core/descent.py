"""The descent: w ← w − η · direction, again and again. For plain descent the direction is ∇J."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count, repeat
from typing import Any

from gradlab.core.arrays import Array
from gradlab.core.data.batches import batch_rows
from gradlab.core.objective import Objective
from gradlab.core.optimisers.base import Optimiser
from gradlab.core.settings import DescentSettings


@dataclass(frozen=True, eq=False)
class Descent:
    """`batch` is how many points a step sees, or None for all of them."""

    objective: Objective
    optimiser: Optimiser[Any]
    settings: DescentSettings
    eta: float
    batch: int | None = None

    def steps(self, w: Array, state: Any, taken: int = 0) -> Iterator[tuple[Array, Any]]:
        """The iterates after w, each with the optimiser's state. w was reached in `taken` steps."""
        J, eta, settings, rule = self.objective, self.eta, self.settings, self.optimiser.direction
        varies, proximal, second_order = (
            bool(self.batch or settings.decay),
            self.proximal,
            self.optimiser.second_order,
        )
        for k in count(taken):
            if varies:
                J, eta = self.objective_at(k), self.eta_at(k)
            if proximal:
                # A kink has no gradient, so step on the loss alone and let the penalty pull w back.
                w = J.penalty.proximal(w - eta * J.loss_gradient(w), eta)
            else:
                direction, state = rule(J, w, state, eta, settings)
                before, w = w, w - eta * direction
                if second_order and (w == before).all():
                    # Every later step would solve the same costly equations, and stay here too.
                    yield from repeat((w, state))
            yield w, state

    @property
    def proximal(self) -> bool:
        return self.optimiser.plain and not self.objective.penalty.smooth

    def eta_at(self, k: int) -> float:
        return self.eta / (1 + self.settings.decay * k)

    def objective_at(self, k: int) -> Objective:
        """What the step from iterate k sees."""
        if self.batch is None:
            return self.objective
        return self.objective.on(batch_rows(len(self.objective.X), self.batch, self.settings.seed, k))
