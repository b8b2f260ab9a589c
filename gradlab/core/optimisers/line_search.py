"""Exact line search goes straight downhill, as far as J keeps falling. It needs no learning rate from us.

    η = the value that makes J(w − η∇J(w)) least
    w ← w − η∇J(w)

Where a smooth J stops falling along the line, the new gradient has no part along that line. So each step is
at right angles to the last, and the path zigzags down a narrow valley.
"""

from collections.abc import Callable

import numpy as np

from gradlab.core.arrays import EPSILON, Array, length
from gradlab.core.objective import Objective, is_convex, is_quadratic
from gradlab.core.optimisers.base import Optimiser
from gradlab.core.optimisers.gd import direction
from gradlab.text.language import tr_later

# The line counts as level once its slope is this share of the slope at w.
_LEVEL = 1e-11
# The first try moves by this share of ‖w‖. It is small, so that it seldom jumps over a valley.
_FIRST_TRY = 1e-3
_MOST_TRIES = 100
# A shorter length counts as 0, because a share of it could underflow, and doubling 0 gets nowhere.
_SHORTEST = 1e-200


@np.errstate(all="ignore")
def best_eta(J: Objective, w: Array, gradient: Array) -> float:
    """Return the η at which J(w − η · gradient) stops falling."""
    steepness = float(length(gradient))
    if not _SHORTEST < steepness < np.inf:
        return 0.0
    downhill = -gradient / steepness
    if is_quadratic(J.model, J.loss, J.penalty):
        return _on_a_parabola(J.hessian(w), downhill.ravel())

    # Where J has several valleys, the search must not end in one that is higher than w.
    convex = is_convex(J.model, J.loss, J.penalty)
    ceiling = np.inf if convex else J.value(w) * (1 + 1e-12)

    def slope(distance: float) -> float:
        """Return J's slope as a share of that at w, so from −1. A place that is too far has +∞."""
        there = w + distance * downhill
        share = float(np.vdot(J.gradient(there), downhill)) / steepness
        beyond_a_hill = not convex and not J.value(there) <= ceiling
        return np.inf if beyond_a_hill or np.isnan(share) else share

    return _where_level(slope, size=float(length(w))) / steepness


def _on_a_parabola(H: Array, u: Array) -> float:
    """Return η = 1 / uᵀHu, which is 1 over the curvature of J along the unit vector u."""
    curvature = float(u @ H @ u)
    rounding = EPSILON * float(np.abs(u) @ np.abs(H) @ np.abs(u))
    return 1 / curvature if curvature > rounding else 0.0


def _where_level(slope: Callable[[float], float], size: float) -> float:
    """Return the distance at which the slope rises to 0. `size` is the length of the weights."""
    # Double the distance until J no longer falls there. The bottom then lies between `near` and `far`.
    near, near_slope = 0.0, -1.0
    far = _FIRST_TRY * (size if size > _SHORTEST else 1.0)
    while (far_slope := slope(far)) < -_LEVEL:
        near, near_slope = far, far_slope
        far *= 2
    if far_slope <= _LEVEL:
        return far

    # Close in by false position, which tries the place where a straight line through both slopes is 0.
    # An end that stays put has its slope reduced, so that both ends move (the Anderson–Björck rule).
    last_slope = 0.0
    for _ in range(_MOST_TRIES):
        share = near_slope / (near_slope - far_slope) if far_slope < np.inf else 0.5
        between = near + share * (far - near)
        found = slope(between)
        if abs(found) <= _LEVEL:
            return between
        fading = 1.0
        if found * last_slope > 0:
            fading = 1 - found / last_slope if abs(found) < 0.5 * abs(last_slope) else 0.5
        if found < 0:
            near, near_slope, far_slope = between, found, fading * far_slope
        else:
            far, far_slope, near_slope = between, found, fading * near_slope
        last_slope = found
        if far - near <= 4 * EPSILON * (size + far):
            break
    return near if near > _SHORTEST else 0.0


LINE_SEARCH = Optimiser(
    title=tr_later("Line search"),
    rule_tex=(r"w \leftarrow w - \eta\,\nabla J(w)",),
    direction=direction,
    start=lambda w: None,
    search=best_eta,
    takes_batches=False,
)
