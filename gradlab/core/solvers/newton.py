"""Newton's method on a classifier's J, until it has verified either a minimum or that there is none.

Plain steps settle most problems. On the rest they stall: a point that is certain has no curvature, so each
step flips one and is cut short. A barrier cures that. It rewards log(margin), ever less, so that the
search follows a smooth path to the optimum. Along a separating direction each step doubles the weights.
"""

from contextlib import suppress

import numpy as np

from gradlab.core.arrays import Array
from gradlab.core.solvers.known_digits import PRINTED_DIGITS, Minimum
from gradlab.core.solvers.newton_step import (
    NO_BARRIER,
    Barrier,
    NewtonStep,
    errors_after,
    newton_step,
    share_to_take,
)
from gradlab.core.solvers.reference import NoMinimum
from gradlab.core.solvers.search import Exhausted, Search
from gradlab.core.solvers.separability import PartialSeparation, complete_separation

_PLAIN_STEPS = 14
_BARRIER_STEPS = 600
_LAST_STEPS = 4
_FIRST_BARRIER = 1e-2
_LEAST_BARRIER = 1e-300
# A step that changes no margin by this share of itself is worth checking for a minimum.
_SMALL_STEP = 1e-6
# After a larger step than this, the check would seldom settle every digit that is printed.
_TINY_STEP = 1e-9


class Newton:
    def __init__(self, search: Search, *, every_weight: bool) -> None:
        """With `every_weight` it goes on past a verified minimum while some weight is in doubt."""
        self._every_weight = every_weight
        self._search = search
        self._penalised = bool(search.problem.penalised.any())
        self._partial = PartialSeparation(search)

    def minimise(self) -> Minimum | NoMinimum | None:
        """Returns what was verified, or None if float64 could verify nothing."""
        try:
            return self._plainly(_PLAIN_STEPS) or self._with_barrier() or self._plainly(2 * _PLAIN_STEPS)
        except (Exhausted, np.linalg.LinAlgError):
            return None

    def _plainly(self, steps: int) -> Minimum | NoMinimum | None:
        """Takes plain steps, and returns None if that many are not enough."""
        search = self._search
        for _ in range(steps):
            if separated := self._separated():
                return separated
            step = newton_step(search, NO_BARRIER)
            if np.abs(self._growth(step)).max() < _SMALL_STEP:
                return self._finish(step)
            search.move(step.direction * share_to_take(search, NO_BARRIER, step))
        return None

    def _finish(self, step: NewtonStep) -> Minimum:
        """Takes the last, small steps, and returns the best known of the minima that they verify."""
        search = self._search
        verified: list[Minimum] = []
        with suppress(Exhausted):
            if self._every_weight and np.abs(self._growth(step)).max() > _TINY_STEP:
                # A step costs less than a check, and squares the error.
                search.move(step.direction)
                step = newton_step(search, NO_BARRIER)
            for _ in range(_LAST_STEPS):
                errors = errors_after(search, step)
                search.move(step.direction)
                if errors is not None:
                    # The search minimises n·J.
                    inverse_root = np.sqrt(search.problem.n) * search.as_weights(step.inverse_root)
                    verified.append(Minimum(search.fit(), search.raw_errors(errors), inverse_root))
                    if self._is_enough(verified):
                        break
                if errors is None or verified[-1].missing_digits:
                    # The estimate of the errors is loose unless the bowl is round along the axes.
                    search.renew_axes(0.0)
                step = newton_step(search, NO_BARRIER)
        if not verified:
            raise Exhausted
        return min(reversed(verified), key=lambda minimum: minimum.missing_digits)

    def _is_enough(self, verified: list[Minimum]) -> bool:
        """One more step is cheap, and often settles every digit that is printed."""
        latest = verified[-1]
        if not self._every_weight or latest.known_to(PRINTED_DIGITS).all():
            return True
        return len(verified) > 1 and not latest.missing_digits

    def _with_barrier(self) -> NoMinimum | None:
        """Follows a fading barrier until it no longer matters, or the classes prove to be separable."""
        search = self._search
        barrier = Barrier(_FIRST_BARRIER)
        for _ in range(_BARRIER_STEPS):
            if separated := self._separated():
                return separated
            if (search.margin_errors() > 0.1 * (1 + np.abs(search.margins))).any():
                # Further steps would follow rounding, and could only spoil the fit found so far.
                raise Exhausted
            step = newton_step(search, barrier)
            growth = self._growth(step)
            tied = np.abs(growth) < 1e-3
            escaping = not tied.all() and np.all(tied | (growth > 0.1))
            if escaping and not self._penalised and (separated := self._partial.along(step.direction, tied)):
                return separated
            search.move(step.direction * share_to_take(search, barrier, step))
            if escaping and self._penalised:
                # Only the penalty will stop these margins, so there is nothing to wait for.
                barrier = Barrier(max(barrier.weight * 1e-3, _LEAST_BARRIER))
            elif step.decrement**2 < 0.25 * barrier.weight:
                if self._share_of_curvature(barrier, step) < 1e-4:
                    break
                barrier = Barrier(max(barrier.weight * 1e-2, _LEAST_BARRIER))
        return None

    def _growth(self, step: NewtonStep) -> Array:
        """Returns the change of each margin m as a share of 1 + |m|."""
        return np.asarray(step.changes / (1 + np.abs(self._search.margins)))

    def _share_of_curvature(self, barrier: Barrier, step: NewtonStep) -> float:
        """Returns a bound on the barrier's share of the curvature in any direction."""
        added = np.sum(barrier.curvature(self._search.margins) * self._search.rows.lengths**2)
        return float(added * np.square(step.inverse_root).sum(0).max())

    def _separated(self) -> NoMinimum | None:
        return None if self._penalised else complete_separation(self._search)
