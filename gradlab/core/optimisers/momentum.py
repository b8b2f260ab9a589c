"""Momentum, or the heavy ball (Polyak, 1964), steps along a fading sum of all the gradients so far.

    v ← βv + ∇J(w)
    w ← w − ηv

Gradients that agree from step to step add up, and those that alternate cancel. So the ball gathers speed
along a valley, and bounces less across it.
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


def direction(
    J: Objective, w: Array, state: State, eta: float, settings: DescentSettings
) -> tuple[Array, State]:
    """Return the new velocity v, which has the shape of w, and the state that remembers it."""
    velocity = settings.inertia * state.velocity + J.gradient(w)
    return velocity, State(velocity)


MOMENTUM = Optimiser(
    title=tr_later("Momentum"),
    rule_tex=(r"v \leftarrow \beta v + \nabla J(w)", r"w \leftarrow w - \eta\,v"),
    direction=direction,
    start=lambda w: State(velocity=np.zeros_like(w)),
    state_tex={"velocity": "v"},
    settings=("beta",),
    limit=lambda settings: 2 * (1 + settings.inertia),
    limit_name="2(1+β)/L",
    heavy_ball=True,
)
