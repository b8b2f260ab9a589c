"""Nesterov's momentum (1983): the gradient is taken where the velocity is about to lead."""

from typing import NamedTuple

import numpy as np

from gradlab.core.arrays import Array
from gradlab.core.objective import Objective
from gradlab.core.optimisers.base import Optimiser
from gradlab.core.settings import DescentSettings
from gradlab.text.language import tr_later


class State(NamedTuple):
    velocity: Array
    gradient_ahead: Array


def direction(
    J: Objective, w: Array, state: State, eta: float, settings: DescentSettings
) -> tuple[Array, State]:
    carried = settings.beta * state.velocity
    gradient_ahead = J.gradient(w - eta * carried)
    velocity = carried + gradient_ahead
    return velocity, State(velocity, gradient_ahead)


NESTEROV = Optimiser(
    tr_later("Nesterov"),
    (r"v \leftarrow \beta v + \nabla J(w - \eta\beta v)", r"w \leftarrow w - \eta\,v"),
    direction,
    start=lambda w: State(np.zeros_like(w), np.zeros_like(w)),
    state_tex={"velocity": "v", "gradient_ahead": r"\nabla J(w - \eta\beta v)"},
    settings=("beta",),
    limit=lambda settings: 2 * (1 + settings.beta) / (1 + 2 * settings.beta),
    limit_name="2(1+β)/((1+2β)L)",
)
