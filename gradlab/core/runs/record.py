"""The record of a descent. A `Recorder` extends it in slices; each `Run` is an immutable view of it."""

from dataclasses import dataclass
from functools import cached_property
from itertools import islice

import numpy as np

from gradlab.core.arrays import Array, Indices
from gradlab.core.descent import Descent
from gradlab.core.optimisers.base import State
from gradlab.core.runs.learning_rate import step_size
from gradlab.core.settings import DescentSettings
from gradlab.core.solvers.solution import Solution

TOLERANCE = 1e-6
# Odd, so that a path drawn from checkpoints alone still zigzags.
CHECKPOINT_GAP = 255
# Numbers kept step by step (48 MB); later iterates are replayed from checkpoints.
DENSE_CAPACITY = 6_000_000


@dataclass(frozen=True, eq=False)
class Run:
    """`loss` is J, `excess` J − J* and `distance` ‖w − w*‖, each with an entry for step 0."""

    solution: Solution
    descent: Descent
    loss: Array
    excess: Array
    distance: Array
    dense: Array
    checkpoints: tuple[tuple[Array, State], ...]
    final: Array
    limit: int
    tolerance: float
    finished: bool
    overflowed: bool

    @property
    def steps(self) -> int:
        return len(self.loss) - 1

    @property
    def converged(self) -> bool:
        return bool(self.distance[-1] < self.tolerance) and not self.overflowed

    def weights_at(self, step: int) -> Array:
        """A step past the end gives the last iterate."""
        if step >= self.steps:
            return self.final
        return np.asarray(self.dense[step]) if step < len(self.dense) else self.replay(step)[0]

    @np.errstate(all="ignore")
    def replay(self, step: int) -> tuple[Array, State]:
        """The weights and the optimiser's state at a step."""
        checkpoint = min(step // CHECKPOINT_GAP, len(self.checkpoints) - 1)
        reached, taken = self.checkpoints[checkpoint], checkpoint * CHECKPOINT_GAP
        return (
            reached
            if step == taken
            else next(islice(self.descent.steps(*reached, taken), step - taken - 1, None))
        )

    @cached_property
    def path(self) -> tuple[Indices, Array]:
        """The steps whose weights are at hand, and those weights."""
        if len(self.dense) > self.steps:
            return np.arange(len(self.dense)), self.dense
        later = [k for k in range(0, self.steps, CHECKPOINT_GAP) if k >= len(self.dense)]
        weights = [self.checkpoints[k // CHECKPOINT_GAP][0] for k in later]
        return np.r_[np.arange(len(self.dense)), [*later, self.steps]], np.vstack(
            [self.dense, [*weights, self.final]]
        )


class Recorder:
    """Takes at most `limit` steps, stopping at overflow, and within `tolerance` of w* if `stop_early`."""

    def __init__(
        self,
        solution: Solution,
        settings: DescentSettings,
        start: Array,
        limit: int,
        tolerance: float = TOLERANCE,
        stop_early: bool = True,
    ) -> None:
        self._solution, self._limit, self._tolerance, self._stop_early = (
            solution,
            limit,
            tolerance,
            stop_early,
        )
        self._descent = Descent(solution.problem.objective, settings, step_size(solution, settings))
        state = self._descent.optimiser.start(start)
        self._checkpoints = [(start, state)]
        self._iterates = self._descent.steps(start, state, 0)
        self._measures = np.empty((3, limit + 1))
        self._dense = np.empty((min(limit + 1, DENSE_CAPACITY // start.size), *start.shape))
        self._final = start
        self.steps, self.finished, self._overflowed = -1, False, False
        self._record(start[None])

    @property
    def steps_per_millisecond(self) -> float:
        """A guess from the problem's size, not a timing, so that slices end at the same steps every time."""
        descent = self._descent
        microseconds = 3 * (1 + len(descent.optimiser.state_tex)) + descent.objective.step_cost / 300
        microseconds += 8 * (not self._solution.problem.model.quadratic) + 25 * bool(descent.size.batch)
        if not descent.optimiser.takes_batches:
            microseconds = microseconds * self._final.size + 80 + self._final.size**3 / 2000
        return 1000 / microseconds

    def advance(self, steps: int) -> None:
        while steps > 0 and not self.finished:
            chunk = min(steps, self._limit - self.steps, CHECKPOINT_GAP - self.steps % CHECKPOINT_GAP)
            with np.errstate(all="ignore"):
                reached = list(islice(self._iterates, chunk))
            self._record(np.concatenate([w for w, _ in reached]).reshape(chunk, *self._final.shape))
            if not self.finished and self.steps % CHECKPOINT_GAP == 0:
                self._checkpoints.append(reached[-1])
            steps -= chunk

    @np.errstate(all="ignore")
    def _record(self, weights: Array) -> None:
        finite = np.isfinite(weights).all((1, 2))
        if not finite.all():
            weights = weights[: finite.argmin()]
            self.finished = self._overflowed = True
            if not len(weights):
                return
        distance = self._solution.distance(weights)
        arrived = distance < self._tolerance
        if self._stop_early and arrived.any():
            weights, distance = weights[: arrived.argmax() + 1], distance[: arrived.argmax() + 1]
            self.finished, self._overflowed = True, False
        loss = self._descent.objective.value(weights)
        measures = np.array([loss, self._solution.excess(weights, loss), distance])
        taken = slice(self.steps + 1, self.steps + 1 + len(weights))
        # inf − inf within a sum is still an overflow.
        self._measures[:, taken] = np.where(np.isnan(measures), np.inf, measures)
        self._dense[taken] = weights[: len(self._dense[taken])]
        self._final, self.steps = weights[-1], self.steps + len(weights)
        self.finished |= self.steps == self._limit

    def run(self) -> Run:
        loss, excess, distance = self._measures[:, : self.steps + 1]
        return Run(
            self._solution,
            self._descent,
            loss,
            excess,
            distance,
            self._dense[: self.steps + 1],
            tuple(self._checkpoints),
            self._final,
            self._limit,
            self._tolerance,
            self.finished,
            self._overflowed,
        )

    def finish(self) -> Run:
        self.advance(self._limit)
        return self.run()
