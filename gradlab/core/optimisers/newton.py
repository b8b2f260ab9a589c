"""Newton's method: w ← w − ηH⁻¹∇J(w)."""

import numpy as np

from gradlab.core.arrays import Array
from gradlab.core.objective import Objective
from gradlab.core.optimisers.base import Optimiser, State
from gradlab.core.settings import DescentSettings
from gradlab.text.language import tr_later


def step(
    objective: Objective, w: Array, state: State, eta: float, settings: DescentSettings
) -> tuple[Array, State]:
    direction = objective.newton_direction(w)
    return w - eta * direction, (direction,)


NEWTON = Optimiser(
    tr_later("Newton"),
    (r"w \leftarrow w - \eta\,H^{-1}\nabla J(w)",),
    step,
    start=lambda w: (np.zeros_like(w),),
    state_tex=(r"H^{-1}\nabla J",),
    default_eta=1.0,
    takes_batches=False,
    second_order=True,
)
