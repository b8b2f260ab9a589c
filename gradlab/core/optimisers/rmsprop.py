"""RMSProp (Tieleman and Hinton, 2012) is AdaGrad with a fading memory.

    s ← ρs + (1 − ρ)(∇J)²
    w ← w − η∇J / (√s + ε)

The square, the root and the division act on each weight separately. Here s is a running mean and not a sum,
so old gradients are forgotten and the steps can lengthen again.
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
    """Return ∇J / (√s + ε), which has the shape of w, and the state with the new mean s."""
    gradient = J.gradient(w)
    squares = settings.rho * state.squares + (1 - settings.rho) * gradient**2
    return gradient / (np.sqrt(squares) + GUARD), State(squares)


RMSPROP = Optimiser(
    title=tr_later("RMSProp"),
    rule_tex=(
        r"s \leftarrow \rho s + (1-\rho)(\nabla J)^2",
        r"w \leftarrow w - \eta\,\nabla J / (\sqrt{s} + 10^{-8})",
    ),
    direction=direction,
    start=lambda w: State(squares=np.zeros_like(w)),
    state_tex={"squares": "s"},
    settings=("rho",),
    default_eta=0.03,
    oscillates=True,
)
