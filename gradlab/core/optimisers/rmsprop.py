"""RMSProp (Tieleman and Hinton, 2012): AdaGrad with a fading memory."""

import numpy as np

from gradlab.core.arrays import Array
from gradlab.core.objective import Objective
from gradlab.core.optimisers.base import GUARD, Optimiser, State
from gradlab.core.settings import DescentSettings
from gradlab.text.language import tr_later


def step(
    objective: Objective, w: Array, state: State, eta: float, settings: DescentSettings
) -> tuple[Array, State]:
    gradient = objective.gradient(w)
    squares = settings.rho * state[0] + (1 - settings.rho) * gradient**2
    return w - eta * gradient / (np.sqrt(squares) + GUARD), (squares,)


RMSPROP = Optimiser(
    tr_later("RMSProp"),
    (
        r"s \leftarrow \rho s + (1-\rho)(\nabla J)^2",
        r"w \leftarrow w - \eta\,\nabla J / (\sqrt{s} + 10^{-8})",
    ),
    step,
    start=lambda w: (np.zeros_like(w),),
    state_tex=("s",),
    settings=("rho",),
    bounded=True,
    default_eta=0.03,
)
