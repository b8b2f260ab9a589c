"""Gradient descent: w ← w − η∇J(w)."""

from dataclasses import replace

from gradlab.core.arrays import Array
from gradlab.core.objective import Objective
from gradlab.core.optimisers.base import Optimiser
from gradlab.core.settings import DescentSettings
from gradlab.text.language import tr_later


def direction(
    J: Objective, w: Array, state: None, eta: float, settings: DescentSettings
) -> tuple[Array, None]:
    return J.gradient(w), None


GRADIENT_DESCENT = Optimiser(
    tr_later("Gradient descent"),
    (r"w \leftarrow w - \eta\,\nabla J(w)",),
    direction,
    start=lambda w: None,
    limit=lambda settings: 2.0,
    limit_name="2/L",
    plain=True,
)
# The same rule, on one point at a time.
STOCHASTIC_DESCENT = replace(GRADIENT_DESCENT, title=tr_later("Stochastic descent"), own_batch=1)
