"""How well a fit does on each set of points, beside an answer that ignores x."""

from dataclasses import dataclass, replace

import numpy as np

from gradlab.core.analyses.decisions import confusion, decided, margins, precision, recall, roc, scored_set
from gradlab.core.arrays import Array, Indices, minus_offset
from gradlab.core.data.dataset import Role
from gradlab.core.fit import Fit
from gradlab.core.problem import Problem


@dataclass(frozen=True)
class Scores:
    """A regression has `rmse` and `r2`, and a classifier `accuracy`.

    R² is 1 − (the squared error)/(the variance of y on the same points), and None where y does not vary.
    `found` is how many points of the rarest training class are recognised, and of how many.
    """

    n: int
    loss: float | None
    rmse: float | None = None
    r2: float | None = None
    accuracy: float | None = None
    found: tuple[int, int] | None = None
    confusion: Indices | None = None
    # Only with two classes, of which the second is the positive one.
    precision: float | None = None
    recall: float | None = None
    auc: float | None = None


@np.errstate(all="ignore")
def scores_of(problem: Problem, fit: Fit, role: Role, threshold: float = 0.5) -> Scores | None:
    """None if the set has no point that can be scored."""
    rows = problem.scorable(problem.data.rows(role))
    if not len(rows):
        return None
    if role == Role.TRAINING:
        scores = _scored(problem, fit.scores, problem.y, fit.loss, threshold)
    else:
        scores = _scored(problem, fit.scores_at(problem.data.x[rows]), problem.data.y[rows], None, threshold)
    if not problem.link.classifies:
        return scores
    z, actual = scored_set(problem, fit, role)
    counts = confusion(actual, decided(fit.link, z, threshold), len(problem.classes))
    if len(counts) > 2:
        return replace(scores, confusion=counts)
    curve = roc(margins(fit.link, z), actual == 1)
    return replace(
        scores,
        confusion=counts,
        precision=precision(counts),
        recall=recall(counts),
        auc=curve.area if curve else None,
    )


def baseline_of(problem: Problem, role: Role) -> Scores | None:
    """Always answering the training points' mean, or their share of each class and so the commonest."""
    y = problem.data.y[problem.scorable(problem.data.rows(role))]
    if not len(y):
        return None
    mean = problem.targets.mean(1, keepdims=True)
    if problem.link.classifies:
        mean = np.log(mean if len(mean) > 1 else mean / (1 - mean))
    # Points with the same y have the same loss, so a classifier's is worked out only once for each class.
    distinct, counts = np.unique(y, return_counts=True)
    losses = problem.loss.value(np.repeat(mean, len(distinct), 1), problem.targets_of(distinct))
    return _scored(problem, np.broadcast_to(mean, (len(mean), len(y))), y, float(losses @ counts / len(y)))


def commonest_class(problem: Problem) -> str:
    return problem.data.classes[np.bincount(problem.y.astype(int)).argmax()]


def rarest_class(problem: Problem) -> int:
    """In a tie, the last: that is the one whose probability is modelled."""
    return int(min(problem.classes[::-1], key=lambda k: np.count_nonzero(problem.y == k)))


def _scored(
    problem: Problem, z: Array, y: Array, loss: float | None = None, threshold: float = 0.5
) -> Scores:
    if loss is None:
        loss = float(problem.loss.value(z, problem.targets_of(y)).mean())
    if problem.link.classifies:
        chosen = problem.classes[decided(problem.link, z, threshold)]
        right, rare = chosen == y, y == rarest_class(problem)
        return Scores(
            len(y), loss, accuracy=float(right.mean()), found=(int(right[rare].sum()), int(rare.sum()))
        )
    squared = np.mean(np.square(z[0] - y)) if loss else 0.0
    spread = np.mean(np.square(y.mean() - y)) if np.ptp(y) else 0.0
    return Scores(len(y), loss, float(np.sqrt(squared)), float(1 - squared / spread) if spread else None)


@np.errstate(all="ignore")
def standardised_weights(problem: Problem, fit: Fit) -> Array:
    """The same function's weights on the standardised terms. The intercept is then the mean of Xw."""
    weights = fit.raw * problem.features.basis.spreads
    if (intercept := problem.features.map.intercept) is not None:
        weights[:, intercept] = minus_offset(fit.scores, problem.offset).mean(1)
    return np.asarray(weights)
