"""Mehrotra's interior-point method, which finds out which kinks hold the minimum of a `Piecewise`.

Each term is split as t − γu = p − q, with p and q positive. At the minimum p·(1 − u) = q·(1 + u) = 0, and
Newton's method drives those products to zero together.
"""

import numpy as np

from gradlab.core.arrays import Array
from gradlab.core.numerics.pausing import pause
from gradlab.core.solvers.piecewise import Piecewise, Verified, verified

_MOST_STEPS = 120
_SIDES = np.array([[1.0], [-1.0]])


@np.errstate(all="ignore")
def minimise(F: Piecewise) -> Verified | None:
    v, u = np.zeros(F.A.shape[1]), np.zeros(len(F.b))
    scale = float(np.abs(F.b).mean()) or float(np.abs(F.smooth(v)[0]).max()) or 1.0
    # Rows: p and q, and then 1 − u and 1 + u, kept apart from u so that they stay accurate near zero.
    parts, gaps = np.maximum([-F.b, F.b], 0) + scale, np.ones((2, len(u)))
    before, found = np.zeros(0, bool), None
    for _ in range(_MOST_STEPS):
        pause()
        inner = parts.max(0) < scale * gaps.min(0)
        inner |= np.abs(F.A @ v - F.b) < F.gamma
        near = (parts * gaps).mean() < 1e-4 * scale and np.array_equal(inner, before)
        try:
            if near and isinstance(checked := verified(F, v, u, inner), Verified):
                found = checked
            if found and found.tied is not None:
                break
            dv, du, dparts = _step(F, v, u, parts, gaps)
        except np.linalg.LinAlgError:
            break
        share = min(0.995 * _longest(parts, gaps, dparts, du), 1.0)
        v, u, parts, gaps = v + share * dv, u + share * du, parts + share * dparts, gaps - share * _SIDES * du
        before = inner
        if not np.isfinite(v).all():
            break
    return found


def _longest(parts: Array, gaps: Array, dparts: Array, du: Array) -> float:
    """The share of a step at which something would stop being positive."""
    return float(1 / max((-dparts / parts).max(), (_SIDES * du / gaps).max(), 1e-9))


def _step(F: Piecewise, v: Array, u: Array, parts: Array, gaps: Array) -> tuple[Array, Array, Array]:
    gradient, hessian, _ = F.smooth(v)
    unbalanced, unsplit = gradient + (F.c * u) @ F.A, F.A @ v - F.b - F.gamma * u - parts[0] + parts[1]
    give = F.gamma + (parts / gaps).sum(0)
    matrix, products = hessian + F.A.T * (F.c / give) @ F.A, parts * gaps

    def towards(wanted: Array | float) -> tuple[Array, Array, Array]:
        change = (wanted - products) / gaps
        rest = unsplit - change[0] + change[1]
        dv = np.linalg.solve(matrix, -unbalanced - (F.c * rest / give) @ F.A)
        du = (F.A @ dv + rest) / give
        return dv, du, change + _SIDES * du * parts / gaps

    # A trial step straight at zero shows how far the real one can aim, and what it must correct for.
    _, du, dparts = towards(0.0)
    share = min(_longest(parts, gaps, dparts, du), 1.0)
    left = ((parts + share * dparts) * (gaps - share * _SIDES * du)).mean() / products.mean()
    return towards(max(left**3, 1e-3) * products.mean() + share * _SIDES * du * dparts)
