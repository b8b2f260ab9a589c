"""RMSProp (Tieleman and Hinton, 2012): AdaGrad with a fading memory."""

from typing import NamedTuple

import numpy as np

from gradlab.core.arrays import Array
from gradlab.core.objective import Objective
from gradlab.core.optimisers.base import GUARD, Optimiser
from gradlab.core.settings import DescentSettings
from gradlab.text.language import tr_later


class State(NamedTuple):
    squares: Array


def direction(
    J: Objective, w: Array, state: State, eta: float, settings: DescentSettings
) -> tuple[Array, State]:
    gradient = J.gradient(w)
    squares = settings.rho * state.squares + (1 - settings.rho) * gradient**2
    return gradient / (np.sqrt(squares) + GUARD), State(squares)


RMSPROP = Optimiser(
    tr_later("RMSProp"),
    (
        r"s \leftarrow \rho s + (1-\rho)(\nabla J)^2",
        r"w \leftarrow w - \eta\,\nabla J / (\sqrt{s} + 10^{-8})",
    ),
    direction,
    start=lambda w: State(np.zeros_like(w)),
    state_tex={"squares": "s"},
    settings=("rho",),
    default_eta=0.03,
    oscillates=True,
)
