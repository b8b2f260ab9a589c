"""A convex function with kinks, and the check that a point is its minimum.

F(v) = S(v) + Σ cⱼ·h(aⱼ·v − bⱼ), where S is smooth and h(t) is |t|, or |t| rounded to a parabola where
|t| < γⱼ. At a minimum each term has a slope uⱼ from −1 to 1, and ∇S + Σ cⱼuⱼaⱼ = 0.
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

import numpy as np

from gradlab.core.arrays import Array, Mask
from gradlab.core.numerics.pausing import pause

_ROUNDING = 1e-11
_MOST_GUESSES = 6


@dataclass(frozen=True, eq=False)
class Piecewise:
    """The rows of `A` have length 1. `smooth` gives S's gradient, its Hessian, and the size of the terms
    that were summed for the gradient.
    """

    smooth: Callable[[Array], tuple[Array, Array, float]]
    A: Array
    b: Array
    c: Array
    gamma: Array


@dataclass(frozen=True, eq=False)
class Verified:
    """`at_kink` marks the terms with t = 0 exactly. `tied` is whether other points are as low, if known."""

    v: Array
    at_kink: Mask
    tied: bool | None


@dataclass(frozen=True, eq=False)
class Guess:
    """Near v, just the `inner` terms are at or about their kinks. `u` holds each term's slope."""

    v: Array
    u: Array
    inner: Mask


def minimise_from(F: Piecewise, v: Array) -> Verified | None:
    """Returns the only minimum, if a few corrections lead there from the kinks that hold v."""
    t = F.A @ v - F.b
    inner = np.abs(t) <= F.gamma + _ROUNDING * np.abs(v).max()
    found: Verified | Guess = Guess(v, np.sign(t) * ~inner, inner)
    with suppress(np.linalg.LinAlgError):
        for _ in range(_MOST_GUESSES):
            if isinstance(found, Guess):
                pause()
                found = verified(F, found.v, found.u, found.inner)
    return found if isinstance(found, Verified) and found.tied is False else None


def _null_space(rows: Array, size: int) -> Array:
    if not len(rows):
        return np.eye(size)
    _, singular, vectors = np.linalg.svd(rows, full_matrices=len(rows) < size)
    return np.asarray(vectors[np.count_nonzero(singular > 1e-12 * singular[0]) :].T)


def verified(F: Piecewise, v: Array, u: Array, inner: Mask) -> Verified | Guess:
    """Returns the minimum if just the `inner` terms are at or about their kinks, and else another guess."""
    kinked, rounded = inner & (F.gamma == 0), inner & (F.gamma > 0)
    E, Q, stiffness, signs = F.A[kinked], F.A[rounded], F.c[rounded] / F.gamma[rounded], np.sign(u[~inner])
    free, steady, bend = _null_space(E, len(v)), (F.c[~inner] * signs) @ F.A[~inner], Q.T * stiffness @ Q
    if not free.size:
        # The kinks alone fix v. If they fix it at zero, the guess's rounding would be all that is left.
        v = np.zeros_like(v)
    v = v - np.linalg.lstsq(E, E @ v - F.b[kinked], rcond=1e-12)[0] if len(E) else v
    for _ in range(6):
        gradient, hessian, size = F.smooth(v)
        gradient, hessian = gradient + steady + stiffness * (Q @ v - F.b[rounded]) @ Q, hessian + bend
        size += F.c[~inner].sum() + 1e-3 * np.abs(hessian).max() * np.abs(v).max()
        curvatures, axes = np.linalg.eigh(free.T @ hessian @ free)
        curved = curvatures > 1e-13 * np.abs(hessian).max()
        along = free @ axes[:, curved]
        step = along @ (gradient @ along / curvatures[curved])
        if np.abs(step).max() <= 1e-13 * np.abs(v).max():
            break
        v = v - step
    slopes = u[kinked] * F.c[kinked]
    if len(E):
        slopes = slopes - np.linalg.lstsq(E.T, gradient + slopes @ E, rcond=1e-12)[0]
    t, slack = F.A @ v - F.b, _ROUNDING * (np.abs(F.b) + np.abs(v).max())
    room = signs * t[~inner] - F.gamma[~inner]
    balanced = np.abs(gradient + slopes @ E).max() <= _ROUNDING * (
        size + np.abs(slopes).sum() + 1e-3 * F.c[kinked].min(initial=F.c.max())
    )
    as_guessed = (room >= -slack[~inner]).all() and (np.abs(t) - F.gamma <= slack)[inner].all()
    if not (balanced and as_guessed and (np.abs(slopes) <= (1 + 1e-9) * F.c[kinked]).all()):
        # A term that has crossed its kink is held there, and one that is pulled too hard is let go.
        next_u = np.sign(t)
        next_u[kinked] = np.clip(slopes / F.c[kinked], -1, 1)
        next_inner = np.where(F.gamma > 0, np.abs(t) < F.gamma, t * u < 0)
        next_inner[kinked] = np.abs(slopes) <= F.c[kinked]
        return Guess(v, next_u, next_inner)
    at_kink = (F.gamma == 0) & (kinked | (np.abs(t) <= 1e-3 * slack))
    if not curved.all():
        # F is level in some direction. That is a tie if there is room to move in it.
        return Verified(v, at_kink, True if (room > slack[~inner]).all() else None)
    # A term whose slope is at its limit may let go at no cost. If the others alone hold v, it is unique.
    holding = _null_space(E[np.abs(slopes) < (1 - 1e-7) * F.c[kinked]], len(v))
    if (
        holding.shape[1] > free.shape[1]
        and np.linalg.eigvalsh(holding.T @ hessian @ holding)[0] <= 1e-13 * np.abs(hessian).max()
    ):
        return Verified(v, at_kink, None)
    return Verified(v, at_kink, False)
