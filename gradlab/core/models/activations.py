"""What a hidden unit does with its sum s. Each also takes complex s, as `Network.hessian_times` needs."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from gradlab.core.arrays import Array
from gradlab.text.language import tr_later


@dataclass(frozen=True)
class Activation:
    """`slope` takes the unit's value h, from which every one of these is quickest to get."""

    title: str
    value: Callable[[Array], Array]
    slope: Callable[[Array], Array]
    slope_formula: str


ACTIVATIONS = {
    "tanh": Activation("tanh", np.tanh, lambda h: 1.0 - h * h, "1 − h²"),
    "relu": Activation(
        "ReLU", lambda s: s * (s.real > 0), lambda h: (h.real > 0).astype(float), "h > 0: 1, h = 0: 0"
    ),
    "sigmoid": Activation(
        tr_later("sigmoid"), lambda s: (1 + np.tanh(s / 2)) / 2, lambda h: h * (1 - h), "h(1 − h)"
    ),
}
