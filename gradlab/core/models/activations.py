"""An activation turns a hidden unit's weighted sum s into its value h.

Without one, a stack of layers would still be a linear model. Each function here acts on every entry of an
array, and also accepts complex numbers, because `Network.hessian_times` needs that.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from gradlab.core.arrays import Array
from gradlab.text.language import tr_later


@dataclass(frozen=True)
class Activation:
    """`value(s)` returns h. `slope(h)` returns dh/ds from h, which the forward pass has already found."""

    title: str
    value: Callable[[Array], Array]
    slope: Callable[[Array], Array]
    slope_formula: str


ACTIVATIONS = {
    "tanh": Activation(
        title="tanh",
        value=np.tanh,
        slope=lambda h: 1.0 - h * h,
        slope_formula="1 − h²",
    ),
    # h = max(s, 0)
    "relu": Activation(
        title="ReLU",
        value=lambda s: s * (s.real > 0),
        slope=lambda h: (h.real > 0).astype(float),
        slope_formula="h > 0: 1, h = 0: 0",
    ),
    # h = 1 / (1 + e⁻ˢ), written with tanh so that it cannot overflow
    "sigmoid": Activation(
        title=tr_later("sigmoid"),
        value=lambda s: (1 + np.tanh(s / 2)) / 2,
        slope=lambda h: h * (1 - h),
        slope_formula="h(1 − h)",
    ),
}
