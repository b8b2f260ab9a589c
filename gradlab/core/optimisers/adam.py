"""Adam (Kingma and Ba, 2015): running means of the gradient and its square, corrected for their start."""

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
    gradient = J.gradient(w)
    mean = settings.beta * state.mean + (1 - settings.beta) * gradient
    squares = settings.beta2 * state.squares + (1 - settings.beta2) * gradient**2
    k = state.steps + 1
    unbiased_mean = mean / (1 - settings.beta**k)
    unbiased_squares = squares / (1 - settings.beta2**k)
    return unbiased_mean / (np.sqrt(unbiased_squares) + GUARD), State(mean, squares, k)


ADAM = Optimiser(
    tr_later("Adam"),
    (
        r"m \leftarrow \beta m + (1-\beta)\nabla J",
        r"s \leftarrow \beta_2 s + (1-\beta_2)(\nabla J)^2",
        r"w \leftarrow w - \eta\,\frac{m/(1-\beta^k)}{\sqrt{s/(1-\beta_2^k)} + 10^{-8}}",
    ),
    direction,
    start=lambda w: State(np.zeros_like(w), np.zeros_like(w), 0),
    state_tex={"mean": "m", "squares": "s"},
    settings=("beta", "beta2"),
    default_eta=0.1,
    oscillates=True,
)
