"""Newton's method: w ← w − ηH⁻¹∇J(w)."""

import numpy as np

from gradlab.core.arrays import Array
from gradlab.core.language import tr_later
from gradlab.core.objective import Objective
from gradlab.core.optimisers.base import Optimiser, State
from gradlab.core.settings import DescentSettings


def step(
    objective: Objective, w: Array, state: State, eta: float, settings: DescentSettings
) -> tuple[Array, State]:
    hessian, gradient = objective.hessian(w), objective.gradient(w)
    if not (np.isfinite(hessian).all() and np.isfinite(gradient).all()):
        return np.full_like(w, np.inf), state
    # Balancing the diagonal removes the units; least squares copes with a singular H.
    scale = np.sqrt(np.diag(hessian)) + 1e-150
    solved = np.linalg.lstsq(hessian / scale / scale[:, None], gradient.ravel() / scale, rcond=1e-13)[0]
    direction = (solved / scale).reshape(w.shape)
    return w - eta * direction, (direction,)


NEWTON = Optimiser(
    tr_later("Newton"),
    (r"w \leftarrow w - \eta\,H^{-1}\nabla J(w)",),
    step,
    start=lambda w: (np.zeros_like(w),),
    state_tex=(r"H^{-1}\nabla J",),
    default_eta=1.0,
    takes_batches=False,
)
