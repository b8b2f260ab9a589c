"""A classifier's points as probabilities."""

import numpy as np

from gradlab.core.arrays import Array
from gradlab.core.fit import Fit
from gradlab.core.losses.links import softmax


@np.errstate(all="ignore")
def probabilities(fit: Fit, scores: Array) -> Array:
    """A row for each class."""
    return softmax(fit.link.class_scores(scores))


@np.errstate(all="ignore")
def log_odds(fit: Fit) -> tuple[Array, Array]:
    """For each point, z and y such that its loss is the logistic loss.

    With a score for each class, z is the log-odds of the point's own class against the rest, and y is 1.
    """
    if len(fit.scores) == 1:
        return fit.scores[0], fit.targets[0]
    own = (fit.scores * fit.targets).sum(0)
    return own - np.logaddexp.reduce(np.where(fit.targets == 1, -np.inf, fit.scores)), np.ones(len(own))
