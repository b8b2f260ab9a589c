"""Newton's method divides the gradient by the curvature, which is the Hessian matrix H.

    w ← w − ηH⁻¹∇J(w)

With η = 1, a step goes to the level point of the quadratic that matches J at w. If J is itself a quadratic
bowl, one step reaches the minimum.
"""

from typing import NamedTuple

import numpy as np

from gradlab.core.arrays import Array
from gradlab.core.objective import Objective
from gradlab.core.optimisers.base import Optimiser
from gradlab.core.settings import DescentSettings
from gradlab.text.language import tr_later


class State(NamedTuple):
    direction: Array


def direction(
    J: Objective, w: Array, state: State, eta: float, settings: DescentSettings
) -> tuple[Array, State]:
    """Return H⁻¹∇J(w), which has the shape of w, and a state that keeps it for the window to show."""
    newton = J.newton_direction(w)
    return newton, State(newton)


NEWTON = Optimiser(
    title=tr_later("Newton"),
    rule_tex=(r"w \leftarrow w - \eta\,H^{-1}\nabla J(w)",),
    direction=direction,
    start=lambda w: State(direction=np.zeros_like(w)),
    state_tex={"direction": r"H^{-1}\nabla J"},
    default_eta=1.0,
    takes_batches=False,
    second_order=True,
)
