"""AdaGrad (Duchi, Hazan and Singer, 2011): each weight's step shrinks with its past gradients."""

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
    squares = state.squares + gradient**2
    return gradient / (np.sqrt(squares) + GUARD), State(squares)


ADAGRAD = Optimiser(
    tr_later("AdaGrad"),
    (r"s \leftarrow s + (\nabla J)^2", r"w \leftarrow w - \eta\,\nabla J / (\sqrt{s} + 10^{-8})"),
    direction,
    start=lambda w: State(np.zeros_like(w)),
    state_tex={"squares": "s"},
    default_eta=1.0,
)
