"""AdaGrad (Duchi, Hazan and Singer, 2011): each weight's step shrinks with its past gradients."""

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
    squares = state[0] + gradient**2
    return w - eta * gradient / (np.sqrt(squares) + GUARD), (squares,)


ADAGRAD = Optimiser(
    tr_later("AdaGrad"),
    (r"s \leftarrow s + (\nabla J)^2", r"w \leftarrow w - \eta\,\nabla J / (\sqrt{s} + 10^{-8})"),
    step,
    start=lambda w: (np.zeros_like(w),),
    state_tex=("s",),
    bounded=True,
    default_eta=1.0,
)
