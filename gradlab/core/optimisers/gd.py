"""Gradient descent: w ← w − η∇J(w)."""

from gradlab.core.arrays import Array
from gradlab.core.objective import Objective
from gradlab.core.optimisers.base import Optimiser, State
from gradlab.core.settings import DescentSettings
from gradlab.text.language import tr_later


def step(objective: Objective, w: Array, state: State, eta: float, _: DescentSettings) -> tuple[Array, State]:
    return w - eta * objective.gradient(w), state


GRADIENT_DESCENT = Optimiser(
    tr_later("Gradient descent"),
    (r"w \leftarrow w - \eta\,\nabla J(w)",),
    step,
    limit=lambda settings: 2.0,
    limit_name="2/L",
    plain=True,
)
