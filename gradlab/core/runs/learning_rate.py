"""The step sizes that a theorem names, for one problem and optimiser."""

from dataclasses import dataclass

from gradlab.core.optimisers import OPTIMISERS
from gradlab.core.settings import DescentSettings
from gradlab.core.solvers.solution import Solution

SAFE, BEST, LIMIT = "1/L", "best", "2/L"
MARKS = (SAFE, BEST, LIMIT)


@dataclass(frozen=True)
class StepSize:
    """`marks` holds only those that a theorem backs. `typical` is where a search for η would begin.

    With `threshold`, η above the limit diverges; without, the limit is only a guarantee.
    """

    eta: float
    marks: dict[str, float]
    typical: float
    threshold: bool
    batch: int | None
    plain: bool

    @property
    def excess(self) -> float | None:
        """η as a share of the limit, less 1; rounding counts as none."""
        if LIMIT not in self.marks:
            return None
        excess = self.eta / self.marks[LIMIT] - 1
        return 0.0 if abs(excess) < 1e-13 else excess


def step_size(solution: Solution, settings: DescentSettings) -> StepSize:
    optimiser, problem, bound = OPTIMISERS[settings.optimiser], solution.problem, solution.bound
    batch = settings.batch if optimiser.takes_batches and 0 < settings.batch < problem.n else None
    quadratic = problem.model.quadratic
    marks = {}
    if optimiser.limit and not batch and (quadratic or optimiser.plain):
        marks = {SAFE: 1 / bound.largest, LIMIT: optimiser.limit(settings) / bound.largest}
        if quadratic and optimiser.plain:
            # Where κ is huge the best step rounds to the limit, but it is still below it.
            marks[BEST] = min(2 / (bound.largest + bound.slowest), (1 - 2e-13) * marks[LIMIT])
    if optimiser.second_order and quadratic:
        marks = {BEST: 1.0, LIMIT: 2.0}
    typical = optimiser.default_eta or 1 / bound.largest
    eta = marks.get(settings.eta, typical) if isinstance(settings.eta, str) else settings.eta
    return StepSize(eta, marks, typical, quadratic and bool(marks), batch, optimiser.plain and not batch)
