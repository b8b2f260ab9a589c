"""The penalty as a budget: w* has the least loss among the weights whose penalty is no more than its own."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from gradlab.core.analyses.surface import Bounds, grid
from gradlab.core.arrays import Array
from gradlab.core.fast_paths import fastest, values
from gradlab.core.penalties.lasso import Lasso
from gradlab.core.penalties.ridge import Ridge
from gradlab.core.problem import Problem
from gradlab.core.solvers.solution import Solution


@dataclass(frozen=True, eq=False)
class Budget:
    """Over two weights, with the others held at w*. `loss` is a grid over the `bounds`."""

    pair: tuple[int, int]
    bounds: Bounds
    # The part that is worth showing.
    frame: Bounds
    loss: Array
    best: Array
    best_loss: float
    # The edge of the weights within the budget, as a closed line.
    edge: Array


def telling_pair(problem: Problem, weights: Array) -> tuple[int, int]:
    """The largest penalised weight and the smallest; or with only one, the bias and that."""
    penalised = np.flatnonzero(np.tile(problem.penalised, len(weights)))
    if len(penalised) < 2:
        return 0, 1
    order = penalised[np.argsort(np.abs(weights.ravel()[penalised]), kind="stable")]
    return min(order[0], order[-1]), max(order[0], order[-1])


@np.errstate(all="ignore")
def budget(solution: Solution, pair: tuple[int, int], size: int = 110) -> Iterator[Budget | None]:
    assert solution.best
    problem, anchor = solution.problem, solution.best.weights.ravel()
    unpenalised = replace(problem.plain_objective, penalty=Ridge(0 * problem.penalty.strength))
    objective, axes = fastest(unpenalised, problem.features), np.eye(len(anchor))[list(pair)]
    best = axes @ anchor

    def losses(across: Array, up: Array) -> Array:
        weights = anchor + (across - best[0])[..., None] * axes[0] + (up - best[1])[..., None] * axes[1]
        return values(objective, weights.reshape(*weights.shape[:-1], *problem.shape))

    # Newton's step on the loss alone says roughly where the contours are centred.
    hessian = axes @ objective.hessian(solution.best.weights) @ axes.T
    free = best - np.linalg.pinv(hessian) @ axes @ objective.gradient(solution.best.weights).ravel()
    free = np.clip(free, *np.multiply([-4, 4], np.abs(best).sum() or np.inf))
    reach = float(np.abs(best).sum()) or float(np.abs(free).max()) / 2 or 1.0
    low, high = np.minimum(-1.15 * reach, free - 0.5 * reach), np.maximum(1.15 * reach, free + 0.5 * reach)
    (x, y), half = (low + high) / 2, 1.1 * (high - low).max()
    bounds = x - half, x + half, y - half, y + half
    across, up = grid(bounds, size)
    rows = []
    for part in np.array_split(up, min(size, 1 + size**2 * objective.cost // 2_000_000)):
        rows.append(losses(across, part))
        yield None
    yield Budget(
        pair,
        bounds,
        (low[0], high[0], low[1], high[1]),
        np.vstack(rows),
        best,
        float(losses(*best[:, None])[0]),
        _edge(problem, pair, best, 9 * half),
    )


def _edge(problem: Problem, pair: tuple[int, int], best: Array, far: float) -> Array:
    paying = problem.penalised[np.array(pair) % problem.shape[1]]
    if not paying.all():
        # A weight that goes free is not bounded, which leaves a band.
        return np.asarray(
            np.where(paying, np.abs(best), far) * np.array([[1, 1], [-1, 1], [-1, -1], [1, -1], [1, 1]])
        )
    order, turns = 1 if isinstance(problem.penalty, Lasso) else 2, np.linspace(0, 2 * np.pi, 121)
    ways = np.column_stack([np.cos(turns), np.sin(turns)])
    return np.asarray(ways * np.linalg.norm(best, order) / np.linalg.norm(ways, order, axis=1, keepdims=True))
