"""Gradient descent steps straight downhill, and remembers nothing.

    w ← w − η∇J(w)

Where J is a quadratic bowl whose greatest curvature is L, the descent converges if η < 2/L.
"""

from dataclasses import replace

from gradlab.core.arrays import Array
from gradlab.core.objective import Objective
from gradlab.core.optimisers.base import Optimiser
from gradlab.core.settings import DescentSettings
from gradlab.text.language import tr_later


def direction(
    J: Objective, w: Array, state: None, eta: float, settings: DescentSettings
) -> tuple[Array, None]:
    """Return the gradient ∇J(w), which has the shape of w, and no state."""
    return J.gradient(w), None


GRADIENT_DESCENT = Optimiser(
    title=tr_later("Gradient descent"),
    rule_tex=(r"w \leftarrow w - \eta\,\nabla J(w)",),
    direction=direction,
    start=lambda w: None,
    limit=lambda settings: 2.0,
    limit_name="2/L",
    plain=True,
)
# Stochastic descent follows the same rule, but each step sees only one point.
STOCHASTIC_DESCENT = replace(GRADIENT_DESCENT, title=tr_later("Stochastic descent"), own_batch=1)
