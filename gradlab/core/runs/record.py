"""The record of a descent. A `Recorder` extends it in slices; each `Run` is an immutable view of it."""

from dataclasses import dataclass, replace
from itertools import islice
from typing import Any

import numpy as np

from gradlab.core.arrays import Array, Indices
from gradlab.core.caching import cached_property
from gradlab.core.descent import Descent
from gradlab.core.fast_paths import GramObjective, values
from gradlab.core.models.network import Network
from gradlab.core.optimisers import OPTIMISERS
from gradlab.core.runs.learning_rate import LearningRate, learning_rate, settings_at_work, settles
from gradlab.core.settings import DescentSettings
from gradlab.core.solvers.solution import Solution

# Odd, so that a path drawn from checkpoints alone still zigzags.
CHECKPOINT_GAP = 255
# Numbers kept step by step (48 MB); later iterates are replayed from checkpoints.
DENSE_CAPACITY = 6_000_000
# How long a run that has reached w* is followed, where it may be thrown out again.
WATCHED_STEPS = 10_000


@dataclass(frozen=True)
class Arrival:
    """The first step that is within the tolerance of w*, and whose next step is small enough to stay so.

    Unless the run `settles` there, it goes on.
    """

    step: int
    settles: bool


@dataclass(frozen=True, eq=False)
class Run:
    """`loss` is J, `suboptimality` J − J* and `distance` ‖w − w*‖, each with an entry for step 0.

    A run has `converged` if it ends within the tolerance of w*, and one more step would keep it there.
    """

    solution: Solution
    descent: Descent
    rate: LearningRate
    loss: Array
    suboptimality: Array
    distance: Array
    dense: Array
    checkpoints: tuple[tuple[Array, Any], ...]
    final: Array
    limit: int
    tolerance: float
    arrival: Arrival | None
    finished: bool
    overflowed: bool
    converged: bool

    @property
    def steps(self) -> int:
        return len(self.loss) - 1

    def weights_at(self, step: int) -> Array:
        """A step past the end gives the last iterate."""
        if step >= self.steps:
            return self.final
        return np.asarray(self.dense[step]) if step < len(self.dense) else self.replay(step)[0]

    @np.errstate(all="ignore")
    def eta_at(self, step: int) -> float:
        """Return the learning rate of the step from this iterate, which a line search finds for itself."""
        search = self.descent.optimiser.search
        if not search:
            return self.descent.eta_at(step)
        J, w = self.descent.objective, self.weights_at(step)
        return search(J, w, J.gradient(w))

    @np.errstate(all="ignore")
    def replay(self, step: int) -> tuple[Array, Any]:
        """The weights and the optimiser's state at a step."""
        checkpoint = min(step // CHECKPOINT_GAP, len(self.checkpoints) - 1)
        reached, taken = self.checkpoints[checkpoint], checkpoint * CHECKPOINT_GAP
        if step == taken:
            return reached
        return next(islice(self.descent.steps(*reached, taken), step - taken - 1, None))

    @cached_property
    def path(self) -> tuple[Indices, Array]:
        """The steps whose weights are at hand, and those weights."""
        if len(self.dense) > self.steps:
            return np.arange(len(self.dense)), self.dense
        later = [k for k in range(0, self.steps, CHECKPOINT_GAP) if k >= len(self.dense)]
        weights = [self.checkpoints[k // CHECKPOINT_GAP][0] for k in later]
        steps = np.r_[np.arange(len(self.dense)), [*later, self.steps]]
        return steps, np.vstack([self.dense, [*weights, self.final]])


def steps_per_millisecond(descent: Descent) -> float:
    """A guess from the problem's size, not a timing, so that slices end at the same steps every time."""
    objective, optimiser = descent.objective, descent.optimiser
    microseconds = 4 * (1 + len(optimiser.state_tex)) + objective.cost / 300
    if not isinstance(objective, GramObjective):
        microseconds += 15 * len(objective.model.sizes) if isinstance(objective.model, Network) else 30
    if descent.batch:
        microseconds += 25
    if optimiser.search:
        # Unless J is a parabola along the line, each step tries about ten places on it.
        microseconds *= 6 if isinstance(objective, GramObjective) else 12
    if optimiser.second_order:
        weights = objective.X.shape[1] * len(objective.y)
        microseconds = microseconds * weights + 80 + weights**3 / 2000
    return 1000 / microseconds


class Recorder:
    """Takes at most `limit` steps. It stops at overflow and, if `stop_early`, once the run has settled.

    Without a `tolerance` it takes the solution's own.
    """

    def __init__(
        self,
        solution: Solution,
        settings: DescentSettings,
        start: Array,
        limit: int,
        tolerance: float | None = None,
        stop_early: bool = True,
    ) -> None:
        self._solution, self._stop_early = solution, stop_early
        self._limit = self._last_step = limit
        self._tolerance = tolerance or solution.tolerance(start)
        self._rate = learning_rate(solution, settings, start)
        settings = settings_at_work(settings, self._rate.best_beta)
        optimiser = OPTIMISERS[settings.optimiser]
        self.descent = Descent(
            solution.problem.objective, optimiser, settings, self._rate.eta, self._rate.batch
        )
        self._checkpoints = [(start, optimiser.start(start))]
        self._iterates = self.descent.steps(*self._checkpoints[0])
        self._measures = np.empty((3, limit + 1))
        self._dense = np.empty((min(limit + 1, DENSE_CAPACITY // start.size), *start.shape))
        self._final = start
        self._arrival: Arrival | None = None
        self._overflowed = False
        self._converged = False
        self.steps = -1
        self._record(start[None], self._checkpoints[0][1])

    @property
    def finished(self) -> bool:
        return self._overflowed or self.steps == self._last_step

    def advance(self, steps: int) -> None:
        while steps > 0 and not self.finished:
            chunk = min(steps, self._last_step - self.steps, CHECKPOINT_GAP - self.steps % CHECKPOINT_GAP)
            with np.errstate(all="ignore"):
                reached = list(islice(self._iterates, chunk))
            weights = np.concatenate([w for w, _ in reached]).reshape(chunk, *self._final.shape)
            self._record(weights, state=reached[-1][1])
            if not self.finished and self.steps % CHECKPOINT_GAP == 0:
                self._checkpoints.append(reached[-1])
            steps -= chunk

    @np.errstate(all="ignore")
    def _record(self, weights: Array, state: Any) -> None:
        """Add some iterates to the record. `state` is the optimiser's, at the last of them."""
        first = self.steps + 1
        finite = np.isfinite(weights).all((1, 2))
        if not finite.all():
            weights, self._overflowed = weights[: finite.argmin()], True
            if not len(weights):
                return
        distance = self._solution.distance(weights)
        within = distance < self._tolerance
        # Momentum can pass through w* at speed, so the next iterate must be within the tolerance too.
        stays = within & np.append(within[1:], False)
        if within[-1] and not self._overflowed:
            following, _ = next(self.descent.steps(weights[-1], state, first + len(weights) - 1))
            stays[-1] = self._solution.distance(following) < self._tolerance
        if not self._arrival and stays.any():
            self._arrive(first + int(stays.argmax()), weights[stays.argmax()])
            weights = weights[: self._last_step + 1 - first]
            distance = distance[: len(weights)]
        self._converged = bool(stays[len(weights) - 1])
        loss = values(self.descent.objective, weights)
        measures = np.array([loss, self._solution.suboptimality(weights, loss), distance])
        taken = slice(first, first + len(weights))
        # inf − inf within a sum is still an overflow.
        self._measures[:, taken] = np.where(np.isnan(measures), np.inf, measures)
        self._dense[taken] = weights[: len(self._dense[taken])]
        self._final, self.steps = weights[-1], self.steps + len(weights)

    def _arrive(self, step: int, weights: Array) -> None:
        rate = replace(self._rate, eta=self.descent.eta_at(step))
        stable, optimiser = settles(self._solution, self.descent.settings, rate), self.descent.optimiser
        if stable and optimiser.second_order:
            # Dividing by a small curvature magnifies rounding, which can be as large as the tolerance.
            onward = islice(self.descent.steps(weights, optimiser.start(weights)), 8)
            stable = all(self._solution.distance(w) < self._tolerance for w, _ in onward)
        self._arrival = Arrival(step, stable)
        if self._stop_early and self._arrival.settles:
            self._last_step, self._overflowed = step, False
        elif self._stop_early:
            self._last_step = min(self._limit, step + WATCHED_STEPS)

    def run(self) -> Run:
        loss, suboptimality, distance = self._measures[:, : self.steps + 1]
        return Run(
            self._solution,
            self.descent,
            self._rate,
            loss,
            suboptimality,
            distance,
            self._dense[: self.steps + 1],
            tuple(self._checkpoints),
            self._final,
            self._limit,
            self._tolerance,
            self._arrival,
            self.finished,
            self._overflowed,
            self._converged and not self._overflowed,
        )

    def finish(self) -> Run:
        self.advance(self._limit)
        return self.run()
