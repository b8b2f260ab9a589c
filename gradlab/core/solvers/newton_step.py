"""One step of Newton's method on a classifier's J, how much of it to take, and what it proves."""

from dataclasses import dataclass

import numpy as np

from gradlab.core.arrays import EPSILON, Array
from gradlab.core.numerics.pausing import pause
from gradlab.core.solvers.margins import curvatures, probabilities
from gradlab.core.solvers.search import Exhausted, Search

_WORST_CONDITION = 1e8
# At a verified minimum, no margin m is further than this share of 1 + |m| from its true value.
_MARGIN_TOLERANCE = 1e-4
# Nor has rounding changed the Hessian's square root by more than this share.
_CURVATURE_TOLERANCE = 1e-3


@dataclass(frozen=True)
class Barrier:
    """Subtracts weight · log(1 + u) from J for each margin, u being its lead over −log(weight).

    Below u = 0 it goes on as a straight line, and so stays convex. A weight of 0 is no barrier.
    """

    weight: float

    def slope(self, margins: Array) -> Array | float:
        """Returns how fast the reward rises with each margin."""
        if not self.weight:
            return 0.0
        return np.asarray(self.weight / (1 + np.maximum(margins + np.log(self.weight), 0)))

    def curvature(self, margins: Array) -> Array | float:
        """Returns a curvature on the straight part too, which keeps the Hessian invertible."""
        if not self.weight:
            return 0.0
        return np.asarray(self.weight / (1 + np.abs(margins + np.log(self.weight))) ** 2)


NO_BARRIER = Barrier(0.0)


@dataclass(frozen=True)
class NewtonStep:
    """`direction` is −H⁻¹g along the search's axes, and `changes` is what it adds to the margins.

    `inverse_root` is a matrix T with T·Tᵀ = H⁻¹. `decrement` is Newton's decrement, √(gᵀH⁻¹g).
    """

    direction: Array
    changes: Array
    inverse_root: Array
    decrement: float


def newton_step(search: Search, barrier: Barrier) -> NewtonStep:
    """Returns the step from where the search stands, on new axes if the old ones no longer serve."""
    pause()
    extra = barrier.curvature(search.margins)
    inverse_root = _inverse_root(search, extra)
    if inverse_root is None:
        search.renew_axes(extra)
        inverse_root = _inverse_root(search, extra)
    if inverse_root is None:
        raise Exhausted
    slopes = search.gradient(barrier.slope(search.margins)) @ inverse_root
    direction = -inverse_root @ slopes
    return NewtonStep(direction, search.rows.times(direction), inverse_root, float(np.linalg.norm(slopes)))


def _inverse_root(search: Search, extra: Array | float) -> Array | None:
    """Returns T with T·Tᵀ = H⁻¹, or None if H is too ill-conditioned along the present axes."""
    hessian = search.hessian(extra)
    if not np.isfinite(hessian).all():
        return None
    values, vectors = np.linalg.eigh(hessian)
    if values[0] * _WORST_CONDITION <= values[-1]:
        return None
    return np.asarray(vectors / np.sqrt(values))


def share_to_take(search: Search, barrier: Barrier, step: NewtonStep) -> float:
    """Returns a share of the step that lowers J. It goes by slopes, as J may change by less than rounding."""
    if not barrier.weight and np.abs(step.changes).max() < 0.8:
        return 1.0

    def gains(share: float) -> Array:
        """Returns how fast J falls as each margin rises."""
        margins = search.margins + share * step.changes
        return probabilities(margins)[1] + barrier.slope(margins)

    first_gains = search.rivals + barrier.slope(search.margins)
    ridge_curvature = np.sum((search.ridge_root @ step.direction) ** 2)

    def slope(share: float) -> float:
        lost = np.sum((first_gains - gains(share)) * step.changes)
        return float(share * ridge_curvature + lost - step.decrement**2)

    share = 1.0
    at_end = slope(share)
    # The slope only rises, so its values at the middle and the end bound the change of J.
    while at_end > 0 and at_end + (halfway := slope(share / 2)) > 0:
        share /= 2
        at_end = halfway
        if share < 1e-30:
            raise Exhausted
    return share


def errors_after(search: Search, step: NewtonStep) -> Array | None:
    """Returns how far from the minimum a small step ends, along each axis. None if that cannot be told.

    An error e in the gradient moves the minimum by H⁻¹e. The loss's third derivative is bounded by its
    second (Bach, 2010), so where no margin can move much, J is the bowl that Newton's method takes it for.
    """
    inverse = np.abs(step.inverse_root @ step.inverse_root.T)
    sizes = search.rows.sizes()
    curvature = np.abs(curvatures(search.own, search.rivals))

    def shift(margin_errors: Array) -> Array:
        """Returns how far these errors in the margins can move the minimum."""
        return np.asarray(inverse @ sizes.sum(np.einsum("nrs,ns->nr", curvature, margin_errors)))

    rounding = search.margin_errors()
    errors = inverse @ search.gradient_errors() + shift(rounding)
    squared_widths = np.square(step.inverse_root).sum(0)
    condition = squared_widths.max() / squared_widths.min()
    # Solving for the step spreads rounding from its longest axis over all the others.
    errors += EPSILON * condition * np.abs(step.direction).max()
    reach = np.abs(step.changes) + rounding + sizes.times(errors)
    # The bowl leaves out terms in the square of each margin's change.
    errors += shift(reach**2)
    reach = np.abs(step.changes) + rounding + sizes.times(errors)

    widths = np.sqrt(np.diag(inverse))
    blur = np.sum(np.einsum("nrr->nr", curvature) * search.row_errors.times(widths) ** 2)
    blur += np.sum((search.ridge_errors @ widths) ** 2)
    if blur < _CURVATURE_TOLERANCE**2 and np.all(reach < _MARGIN_TOLERANCE * (1 + np.abs(search.margins))):
        return np.asarray(errors)
    return None
