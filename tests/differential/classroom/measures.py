"""The scores of a fit on a set of points, each as the range that the fit's rounding leaves open."""

from typing import NamedTuple

import numpy as np
from scipy.special import logit
from sklearn.metrics import confusion_matrix, roc_auc_score

from tests.differential.classroom.textbook import Undecided


class Range(NamedTuple):
    low: float
    high: float

    def holds(self, value, share=1e-7):
        if value is None:
            return False
        return (
            self.low - share * abs(self.low) - 1e-300 <= value <= self.high + share * abs(self.high) + 1e-300
        )


def assert_within(said, true, what):
    """`true` is a range, a matrix of counts, or None where there is no such number."""
    if true is None:
        right = said is None
    else:
        right = true.holds(said) if isinstance(true, Range) else np.array_equal(said, true)
    assert right, f"{what} is {said}, and should be {true}"


def mean_of(ranges, weights=None):
    return Range(*np.average(ranges, axis=0, weights=weights).tolist())


def mean_loss(fit, table):
    """None if no point of the table can be scored."""
    return measures(fit, table, only_the_loss=True)["loss"] if len(fit.book.scorable(table)) else None


@np.errstate(all="ignore")
def measures(fit, table, threshold=0.5, *, only_the_loss=False):
    """By the names that a report uses. A measure that rounding leaves wholly open is absent."""
    book = fit.book
    table = book.scorable(table)
    z = fit.scores(table)
    doubts = fit.doubts(table)
    if not np.abs(z).max() < 1e100:
        raise Undecided
    targets = book.targets_of(table)
    if book.classes:
        # A classifier's loss falls as its own class's score rises.
        better = doubts[:, None] * (2 * targets - 1)
        best, worst = z + better, z - better
    else:
        residuals = np.abs(z - targets)
        best = targets + np.maximum(residuals - doubts[:, None], 0)
        worst = targets + residuals + doubts[:, None]
    found = {"loss": Range(book.losses(best, targets).mean(), book.losses(worst, targets).mean())}
    if only_the_loss:
        return found
    if book.classes:
        return found | _decisions(fit, table, z, doubts, threshold)
    least, most = np.mean((best - targets) ** 2), np.mean((worst - targets) ** 2)
    spread = table.y.var() if np.ptp(table.y) else None
    found["rmse"] = Range(np.sqrt(least), np.sqrt(most))
    found["r2"] = Range(1 - most / spread - 1e-9, 1 - least / spread + 1e-9) if spread else None
    return found


def _decisions(fit, table, z, doubts, threshold):
    classes = fit.book.classes
    actual = np.array([classes.index(label) for label in table.y])
    z = np.hstack([np.zeros_like(z), z]) if z.shape[1] == 1 else z
    contest = z - [0, logit(threshold)] if len(classes) == 2 else z
    leaders = contest >= contest.max(1, keepdims=True) - 2 * doubts[:, None]
    may_be_right = leaders[np.arange(len(z)), actual]
    clear = leaders.sum(1) == 1
    found = {"accuracy": Range(np.mean(may_be_right & clear), np.mean(may_be_right))}
    if clear.all():
        found["confusion"] = confusion_matrix(actual, contest.argmax(1), labels=range(len(classes)))
    if len(classes) > 2:
        return found | {"auc": None, "precision": None, "recall": None}
    if clear.all():
        counts = found["confusion"]
        for name, total in (("precision", counts[:, 1].sum()), ("recall", counts[1].sum())):
            found[name] = Range(counts[1, 1] / total, counts[1, 1] / total) if total else None
    found["auc"] = _auc(fit, table, z[:, 1] - z[:, 0], doubts, actual == 1) if np.ptp(actual) else None
    return found


def _auc(fit, table, margins, doubts, positive):
    """Points that differ only in terms of weight 0 tie. Others within rounding may rank either way."""
    terms = fit.book.terms(table)
    if not fit.book.model.hidden:
        terms = terms[:, np.atleast_2d(fit.weights).any(0)]
    alike = (terms[positive][:, None] == terms[~positive]).all(2)
    gaps = np.abs(np.subtract.outer(margins[positive], margins[~positive]))
    open_share = np.mean(~alike & (gaps <= 2 * np.add.outer(doubts[positive], doubts[~positive])))
    area = roc_auc_score(positive, margins)
    return Range(area - open_share - 1e-12, area + open_share + 1e-12)


def error_rate(fit, table, threshold):
    """None if no point of the table can be scored."""
    if not len(fit.book.scorable(table)):
        return None
    accuracy = measures(fit, table, threshold)["accuracy"]
    return Range(1 - accuracy.high - 1e-12, 1 - accuracy.low + 1e-12)
