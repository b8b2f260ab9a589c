"""Adam (Kingma and Ba, 2015): running means of the gradient and its square, corrected for their start."""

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
    mean = settings.beta * state[0] + (1 - settings.beta) * gradient
    squares = settings.beta2 * state[1] + (1 - settings.beta2) * gradient**2
    k = state[2] + 1
    unbiased_mean, unbiased_squares = mean / (1 - settings.beta**k), squares / (1 - settings.beta2**k)
    return w - eta * unbiased_mean / (np.sqrt(unbiased_squares) + GUARD), (mean, squares, k)


ADAM = Optimiser(
    tr_later("Adam"),
    (
        r"m \leftarrow \beta m + (1-\beta)\nabla J",
        r"s \leftarrow \beta_2 s + (1-\beta_2)(\nabla J)^2",
        r"w \leftarrow w - \eta\,\frac{m/(1-\beta^k)}{\sqrt{s/(1-\beta_2^k)} + 10^{-8}}",
    ),
    step,
    start=lambda w: (np.zeros_like(w), np.zeros_like(w), np.zeros(())),
    state_tex=("m", "s"),
    settings=("beta", "beta2"),
    bounded=True,
    default_eta=0.1,
)
