"""AdaGrad (Duchi, Hazan and Singer, 2011) gives each weight a learning rate of its own.

    s ← s + (∇J)²
    w ← w − η∇J / (√s + ε)

The square, the root and the division act on each weight separately. The sum s only grows, so a weight
that has had large gradients takes short steps from then on.
"""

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
    """Return ∇J / (√s + ε), which has the shape of w, and the state with the new sum s."""
    gradient = J.gradient(w)
    squares = state.squares + gradient**2
    return gradient / (np.sqrt(squares) + GUARD), State(squares)


ADAGRAD = Optimiser(
    title=tr_later("AdaGrad"),
    rule_tex=(r"s \leftarrow s + (\nabla J)^2", r"w \leftarrow w - \eta\,\nabla J / (\sqrt{s} + 10^{-8})"),
    direction=direction,
    start=lambda w: State(squares=np.zeros_like(w)),
    state_tex={"squares": "s"},
    default_eta=1.0,
)
