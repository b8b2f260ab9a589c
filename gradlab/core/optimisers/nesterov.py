"""Nesterov's momentum (1983) takes the gradient at the place to which the velocity is about to lead.

    v ← βv + ∇J(w − ηβv)
    w ← w − ηv

Looking ahead lets the ball brake before it overshoots.
"""

from typing import NamedTuple

import numpy as np

from gradlab.core.arrays import Array
from gradlab.core.objective import Objective
from gradlab.core.optimisers.base import Optimiser
from gradlab.core.settings import DescentSettings
from gradlab.text.language import tr_later


class State(NamedTuple):
    velocity: Array
    # The next step does not need this gradient. It is kept so that the window can show it.
    gradient_ahead: Array


def direction(
    J: Objective, w: Array, state: State, eta: float, settings: DescentSettings
) -> tuple[Array, State]:
    """Return the new velocity v, which has the shape of w, and the state that remembers it."""
    carried = settings.inertia * state.velocity
    gradient_ahead = J.gradient(w - eta * carried)
    velocity = carried + gradient_ahead
    return velocity, State(velocity, gradient_ahead)


NESTEROV = Optimiser(
    title=tr_later("Nesterov"),
    rule_tex=(r"v \leftarrow \beta v + \nabla J(w - \eta\beta v)", r"w \leftarrow w - \eta\,v"),
    direction=direction,
    start=lambda w: State(velocity=np.zeros_like(w), gradient_ahead=np.zeros_like(w)),
    state_tex={"velocity": "v", "gradient_ahead": r"\nabla J(w - \eta\beta v)"},
    settings=("beta",),
    limit=lambda settings: 2 * (1 + settings.inertia) / (1 + 2 * settings.inertia),
    limit_name="2(1+β)/((1+2β)L)",
)
