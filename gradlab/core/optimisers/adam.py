"""Adam (Kingma and Ba, 2015) joins momentum's mean of the gradients to RMSProp's mean of their squares.

    m ← βm + (1 − β)∇J
    s ← β₂s + (1 − β₂)(∇J)²
    w ← w − η m̂ / (√ŝ + ε)

Both means start at zero, so at first they are too small. At step k that bias is corrected by
m̂ = m / (1 − βᵏ) and ŝ = s / (1 − β₂ᵏ). Every operation acts on each weight separately.
"""

from typing import NamedTuple

import numpy as np

from gradlab.core.arrays import Array
from gradlab.core.objective import Objective
from gradlab.core.optimisers.base import GUARD, Optimiser
from gradlab.core.settings import DescentSettings
from gradlab.text.language import tr_later


class State(NamedTuple):
    mean: Array
    squares: Array
    steps: int


def direction(
    J: Objective, w: Array, state: State, eta: float, settings: DescentSettings
) -> tuple[Array, State]:
    """Return m̂ / (√ŝ + ε), which has the shape of w, and the state with the new m, s and k."""
    gradient = J.gradient(w)
    beta = settings.inertia
    mean = beta * state.mean + (1 - beta) * gradient
    squares = settings.beta2 * state.squares + (1 - settings.beta2) * gradient**2
    k = state.steps + 1
    unbiased_mean = mean / (1 - beta**k)
    unbiased_squares = squares / (1 - settings.beta2**k)
    return unbiased_mean / (np.sqrt(unbiased_squares) + GUARD), State(mean, squares, k)


ADAM = Optimiser(
    title=tr_later("Adam"),
    rule_tex=(
        r"m \leftarrow \beta m + (1-\beta)\nabla J",
        r"s \leftarrow \beta_2 s + (1-\beta_2)(\nabla J)^2",
        r"w \leftarrow w - \eta\,\frac{m/(1-\beta^k)}{\sqrt{s/(1-\beta_2^k)} + 10^{-8}}",
    ),
    direction=direction,
    start=lambda w: State(mean=np.zeros_like(w), squares=np.zeros_like(w), steps=0),
    state_tex={"mean": "m", "squares": "s"},
    settings=("beta", "beta2"),
    default_eta=0.1,
    oscillates=True,
)
