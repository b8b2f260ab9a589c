"""Polyak's heavy ball (1964): v ← βv + ∇J(w), w ← w − ηv."""

import numpy as np

from gradlab.core.arrays import Array
from gradlab.core.objective import Objective
from gradlab.core.optimisers.base import Optimiser, State
from gradlab.core.settings import DescentSettings
from gradlab.text.language import tr_later


def step(
    objective: Objective, w: Array, state: State, eta: float, settings: DescentSettings
) -> tuple[Array, State]:
    velocity = settings.beta * state[0] + objective.gradient(w)
    return w - eta * velocity, (velocity,)


MOMENTUM = Optimiser(
    tr_later("Momentum"),
    (r"v \leftarrow \beta v + \nabla J(w)", r"w \leftarrow w - \eta\,v"),
    step,
    start=lambda w: (np.zeros_like(w),),
    state_tex=("v",),
    settings=("beta",),
    limit=lambda settings: 2 * (1 + settings.beta),
    limit_name="2(1+β)/L",
)
