"""Polyak's heavy ball (1964): v ← βv + ∇J(w), w ← w − ηv."""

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
    velocity = settings.beta * state.velocity + J.gradient(w)
    return velocity, State(velocity)


MOMENTUM = Optimiser(
    tr_later("Momentum"),
    (r"v \leftarrow \beta v + \nabla J(w)", r"w \leftarrow w - \eta\,v"),
    direction,
    start=lambda w: State(np.zeros_like(w)),
    state_tex={"velocity": "v"},
    settings=("beta",),
    limit=lambda settings: 2 * (1 + settings.beta),
    limit_name="2(1+β)/L",
)
