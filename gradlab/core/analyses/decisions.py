"""From probabilities to decisions: a threshold, its mistakes, and the curve of all thresholds."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from gradlab.core.arrays import Array, Indices, Mask
from gradlab.core.data.dataset import Dataset, Role
from gradlab.core.fit import Fit
from gradlab.core.losses.links import Link
from gradlab.core.problem import Problem

# Scores that agree to this share of their size are tied.
_ROUNDING = 1e-12


@dataclass(frozen=True)
class Roc:
    """Calling positive the points whose margin is at least each of `margins` finds these shares of the
    negatives and of the positives. Both begin with an extra 0, for calling none.
    """

    margins: Array
    false_alarms: Array
    recall: Array

    @property
    def area(self) -> float:
        """The chance that a positive point scores above a negative one, with a tie as a half."""
        return float(np.trapezoid(self.recall, self.false_alarms))


@np.errstate(all="ignore")
def logit(probability: float) -> float:
    return float(np.log(probability) - np.log1p(-probability))


@np.errstate(all="ignore")
def margins(link: Link, z: Array) -> Array:
    """For two classes: the log-odds of the second."""
    first, second = link.class_scores(z)
    return np.asarray(second - first)


def decided(link: Link, z: Array, threshold: float) -> Indices:
    """Each point's predicted class. With two, the second needs a probability above the threshold."""
    scores = link.class_scores(z)
    return (margins(link, z) > logit(threshold)).astype(int) if len(scores) == 2 else scores.argmax(0)


def deciding_scores(link: Link, z: Array, threshold: float) -> Array:
    """A row for each class, such that the largest in a column is that of the predicted class."""
    scores = link.class_scores(z)
    if len(scores) > 2:
        return scores
    return np.asarray(scores - [[0], [np.clip(logit(threshold), -1e6, 1e6)]])


def confusion(actual: Indices, predicted: Indices, classes: int) -> Indices:
    """Counts of points, with the true class down and the predicted one across."""
    return np.bincount(classes * actual + predicted, minlength=classes**2).reshape(classes, classes)


def precision(counts: Indices) -> float | None:
    """Of the points called positive, the share that are. None if none is."""
    return float(counts[1, 1] / counts[:, 1].sum()) if counts[:, 1].any() else None


def recall(counts: Indices) -> float | None:
    """Of the positive points, the share that are called so."""
    return float(counts[1, 1] / counts[1].sum()) if counts[1].any() else None


@np.errstate(all="ignore")
def _ranked(values: Array) -> tuple[Array, Indices]:
    """The distinct values in order, and the place of each value among them.

    Values that differ only by rounding are one, or the ROC curve would rank noise.
    """
    distinct, places = np.unique(values, return_inverse=True)
    sizes = np.abs(np.nan_to_num(distinct, posinf=0, neginf=0))
    rounding = _ROUNDING * (sizes[1:] + np.median(sizes))
    is_new = np.append(True, np.diff(distinct) > rounding)
    # The last of each group, so that a threshold there takes in the whole group.
    return distinct[np.roll(is_new, -1)], (np.cumsum(is_new) - 1)[places]


def roc(margins: Array, positive: Mask) -> Roc | None:
    """None unless both classes are present."""
    if positive.all() or not positive.any() or np.isnan(margins).any():
        return None
    distinct, places = _ranked(-margins)
    found = (
        np.cumsum(np.bincount(places[own], minlength=len(distinct))) / own.sum()
        for own in (~positive, positive)
    )
    return Roc(-distinct, *(np.append(0.0, shares) for shares in found))


@lru_cache(len(Role))
def _distinct_points(data: Dataset, role: Role) -> tuple[Array, Indices]:
    """Returns a set's distinct x, and each point's place among them, as the far slower `np.unique` would."""
    x = data.x[data.rows(role)]
    order = np.lexsort(x.T[::-1])
    ordered = x[order]
    is_new = np.ones(len(x), bool)
    is_new[1:] = (ordered[1:] != ordered[:-1]).any(axis=1)
    places = np.empty_like(order)
    places[order] = np.cumsum(is_new) - 1
    return ordered[is_new], places


def scored_set(problem: Problem, fit: Fit, role: Role) -> tuple[Array, Indices]:
    """The scores of a set's points, and the index of each one's class among the problem's."""
    every = problem.data.rows(role)
    rows = problem.scorable(every)
    # Points with the same x must tie exactly, whatever the rounding.
    distinct, places = _distinct_points(problem.data, role)
    z = fit.scores_at(distinct).take(places[np.searchsorted(every, rows)], axis=1)
    return z, np.searchsorted(problem.classes, problem.data.y[rows])
