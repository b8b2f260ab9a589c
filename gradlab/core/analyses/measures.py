"""What a comparison of models measures. Only scores by the same measure may be set side by side."""

from dataclasses import dataclass

import numpy as np

from gradlab.core.analyses.decisions import decided
from gradlab.core.arrays import Array
from gradlab.core.data.dataset import Role
from gradlab.core.fit import Fit
from gradlab.core.problem import Problem

# A residual below this share of y is rounding error.
_ROUNDING = 1e-11


@dataclass(frozen=True)
class Measure:
    """The mean of the model's own loss, without the penalty.

    With a `threshold` it is a classifier's error rate: the share of the points given the wrong class.
    """

    threshold: float | None = None

    @property
    def is_error_rate(self) -> bool:
        return self.threshold is not None

    def of(self, problem: Problem, fit: Fit, role: Role) -> float | None:
        """On one set of points. None if the set has no point that can be scored."""
        if role == Role.TRAINING:
            return self._error_rate(problem, fit.scores, problem.y) if self.is_error_rate else fit.loss
        rows = problem.scorable(problem.data.rows(role))
        if not (self.is_error_rate and len(rows)):
            return _without_rounding(problem, problem.error(fit, rows))
        return self._error_rate(problem, fit.scores_at(problem.data.x[rows]), problem.data.y[rows])

    def _error_rate(self, problem: Problem, z: Array, y: Array) -> float:
        assert self.threshold is not None
        predicted = problem.classes[decided(problem.link, z, self.threshold)]
        return float(np.mean(predicted != y))


def _without_rounding(problem: Problem, loss: float | None) -> float | None:
    """On points with no noise, a perfect fit's held-out loss is 0, as its training loss is."""
    if loss is None or not problem.least_squares:
        return loss
    return 0.0 if loss < _ROUNDING**2 * np.mean(problem.y**2) else loss


MEAN_LOSS = Measure()
