"""Newton's method: w ← w − ηH⁻¹∇J(w)."""

from typing import NamedTuple

import numpy as np

from gradlab.core.arrays import Array
from gradlab.core.objective import Objective
from gradlab.core.optimisers.base import Optimiser
from gradlab.core.settings import DescentSettings
from gradlab.text.language import tr_later


class State(NamedTuple):
    direction: Array


def direction(
    J: Objective, w: Array, state: State, eta: float, settings: DescentSettings
) -> tuple[Array, State]:
    newton = J.newton_direction(w)
    return newton, State(newton)


NEWTON = Optimiser(
    tr_later("Newton"),
    (r"w \leftarrow w - \eta\,H^{-1}\nabla J(w)",),
    direction,
    start=lambda w: State(np.zeros_like(w)),
    state_tex={"direction": r"H^{-1}\nabla J"},
    default_eta=1.0,
    takes_batches=False,
    second_order=True,
)
