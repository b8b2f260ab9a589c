"""Newton's method on a classifier's J, until it has verified either a minimum or that there is none.

Plain steps settle most problems. On the rest they stall: a point that is certain has no curvature, so each
step flips one and is cut short. A barrier cures that. It rewards log(margin), ever less, so that the
search follows a smooth path to the optimum. Along a separating direction each step doubles the weights.
"""

from dataclasses import dataclass

import numpy as np

from gradlab.core.arrays import Array
from gradlab.core.numerics.pausing import pause
from gradlab.core.solvers.margins import curvatures, probabilities
from gradlab.core.solvers.preconditioner import Exhausted, Preconditioner
from gradlab.core.solvers.reference import NoMinimum
from gradlab.core.solvers.separability import PartialSeparation, complete_separation

_PLAIN_STEPS, _MOST_STEPS = 14, 600
FIRST_BARRIER = 1e-2
_WORST_CONDITION = 1e8
# At a verified minimum, no margin can be further than this share of itself from its true value.
_CERTAIN = 1e-4
_SMALL_STEP = 1e-6


@dataclass(frozen=True)
class Minimum:
    """The true minimiser is within `radius` times the ellipsoid whose axes are the columns of `axes`."""

    axes: Array
    radius: float


@dataclass(frozen=True)
class Barrier:
    """Rewards weight · log(1 + u), where u is a margin's lead over that at which its loss is as small.

    Below u = 0 it goes on as a straight line, and so stays convex.
    """

    weight: float

    def _lead(self, m: Array) -> Array:
        return np.asarray(m + np.log(self.weight))

    def pull(self, m: Array) -> Array | float:
        return self.weight / (1 + np.maximum(self._lead(m), 0)) if self.weight else 0.0

    def curvature(self, m: Array) -> Array | float:
        """On the straight part too, which keeps the Hessian invertible."""
        return self.weight / (1 + np.abs(self._lead(m))) ** 2 if self.weight else 0.0


@dataclass(frozen=True)
class NewtonStep:
    """`axes` is T with T·Tᵀ = H⁻¹, longest first. `decrement` is the step's length in H's own measure."""

    direction: Array
    margins: Array
    axes: Array
    decrement: float

    @property
    def longest(self) -> float:
        return float(np.linalg.norm(self.axes[:, 0]))


class Newton:
    """Each method raises `Exhausted` where it can verify nothing."""

    def __init__(self, search: Preconditioner) -> None:
        self.search, self.barrier = search, Barrier(0.0)
        self._penalised = bool(search.problem.penalised.any())
        self._partial = PartialSeparation(search)

    def minimise(self) -> Minimum | NoMinimum:
        return self.plainly(_PLAIN_STEPS) or self.with_barrier(FIRST_BARRIER)

    def plainly(self, steps: int) -> Minimum | NoMinimum | None:
        """None if that many steps are not enough."""
        search, last = self.search, np.inf
        for _ in range(steps):
            if separated := self._separated():
                return separated
            step = self._step()
            if np.all(np.abs(step.margins) < _SMALL_STEP * (1 + np.abs(search.m))):
                if minimum := self._verified(step):
                    search.move(step.direction)
                    return minimum
                if step.decrement >= last / 10:
                    raise Exhausted
                last = step.decrement
                if step.longest > 3 * np.linalg.norm(step.axes[:, -1]):
                    # The check is loose unless the bowl is round in these coordinates.
                    search.renew(step.axes, 0.0)
                    last = np.inf
                    continue
            search.move(step.direction * self._line_search(step))
        return None

    def with_barrier(self, weight: float) -> Minimum | NoMinimum:
        search, self.barrier = self.search, Barrier(weight)
        for _ in range(_MOST_STEPS):
            if separated := self._separated():
                return separated
            step, weight = self._step(), self.barrier.weight
            growth = step.margins / (1 + np.abs(search.m))
            tied = np.abs(growth) < 1e-3
            escaping = not tied.all() and np.all(tied | (growth > 0.1))
            if escaping and not self._penalised and (separated := self._partial.along(step.direction, tied)):
                return separated
            search.move(step.direction * self._line_search(step))
            if escaping and self._penalised:
                # Only the penalty will stop these margins, so there is nothing to wait for.
                self.barrier = Barrier(max(weight * 1e-3, 1e-300))
            elif step.decrement**2 < 0.25 * weight:
                share = np.sum(self.barrier.curvature(search.m) * search.rows.lengths**2) * step.longest**2
                if share < 1e-4:
                    break
                self.barrier = Barrier(max(weight * 1e-2, 1e-300))
        # The barrier has no say any more.
        self.barrier = Barrier(0.0)
        if ending := self.plainly(2 * _PLAIN_STEPS):
            return ending
        raise Exhausted

    def _separated(self) -> NoMinimum | None:
        return None if self._penalised else complete_separation(self.search)

    def _step(self) -> NewtonStep:
        search = self.search
        for _ in range(4):
            pause()
            extra = self.barrier.curvature(search.m)
            hessian = search.rows.gram(curvatures(search.own, search.rivals, extra)) + search.ridge
            if not (np.isfinite(hessian).all() and hessian.any()):
                break
            values, vectors = np.linalg.eigh(hessian)
            axes = vectors / np.sqrt(np.maximum(values, 1e-14 * values[-1]))
            if values[0] * _WORST_CONDITION > values[-1]:
                slopes = search.gradient(self.barrier.pull(search.m)) @ axes
                direction = -axes @ slopes
                return NewtonStep(
                    direction, search.rows.times(direction), axes, float(np.linalg.norm(slopes))
                )
            search.renew(axes, extra)
        raise Exhausted

    def _verified(self, step: NewtonStep) -> Minimum | None:
        """The loss's third derivative is bounded by its second. So if no margin can move much within the
        ellipsoid that Newton's step reaches, J is a bowl there, and the minimum is inside (Bach, 2010).
        """
        search = self.search
        noise = search.noise(step.longest)
        reach = (step.decrement + noise) * step.longest * search.rows.lengths + search.margin_rounding
        # Taking the step leaves only this share of it.
        radius = noise + step.decrement * float(np.max(np.abs(step.margins) / (1 + np.abs(search.m))))
        return Minimum(step.axes, radius) if np.all(reach < _CERTAIN * (1 + np.abs(search.m))) else None

    def _line_search(self, step: NewtonStep) -> float:
        """A share of the step that lowers J. It goes by slopes, since J itself may change below rounding."""
        m, change = self.search.m, step.margins
        if not self.barrier.weight and np.abs(change).max() < 0.8:
            return 1.0

        def pull(margins: Array) -> Array:
            return probabilities(margins)[1] + self.barrier.pull(margins)

        before, bend = pull(m), step.direction @ self.search.ridge @ step.direction

        def slope(share: float) -> float:
            slackened = np.sum((before - pull(m + share * change)) * change)
            return float(share * bend + slackened - step.decrement**2)

        share, at_end = 1.0, slope(1.0)
        # The slope only rises, so its values at the middle and the end bound the change of J.
        while at_end > 0 and at_end + (halfway := slope(share / 2)) > 0:
            share, at_end = share / 2, halfway
            if share < 1e-30:
                raise Exhausted
        return share
