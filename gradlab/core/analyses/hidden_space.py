"""The points as a network's last layer sees them, on two axes."""

from dataclasses import dataclass

import numpy as np

from gradlab.core.arrays import Array
from gradlab.core.fit import NetworkFit


@dataclass(frozen=True, eq=False)
class Seen:
    """`places` has a row for each point. Scores are `biases` + `slopes` @ place, if the view is `exact`."""

    places: Array
    biases: Array
    slopes: Array
    exact: bool


def _finite(values: Array) -> Array:
    return np.asarray(np.nan_to_num(values).clip(-1e70, 1e70))


def widest_spread(fit: NetworkFit) -> Array:
    """The direction in the last hidden layer, other than its output's, in which the points differ most."""
    h, weights = _finite(fit.values[-2]), _finite(fit.network.layers(fit.weights)[-1][:, 1:])
    way = weights[1] - weights[0] if len(weights) > 1 else weights[0]
    way = way / (np.linalg.norm(way) or 1.0)
    rest = h.T - h.mean(1)
    rest = rest - np.outer(rest @ way, way)
    return np.asarray(np.linalg.eigh(rest.T @ rest)[1][:, -1])


def last_layer_sees(fit: NetworkFit, across: Array) -> Seen:
    """Two units are the axes themselves. More are measured from their mean, and projected on the directions
    that the scores depend on. Where those are one, the second is made from `across`: a direction that is
    held through the run, so that the picture never jumps or flips.
    """
    h, last = _finite(fit.values[-2]), _finite(fit.network.layers(fit.weights)[-1])
    biases, weights = last[:, 0], last[:, 1:]
    if len(h) <= 2:
        axes = np.eye(2, len(h))
        return Seen(h.T @ axes.T, biases, weights @ axes.T, True)
    # Softmax sees only differences of scores.
    ways = weights[1:3] - weights[0] if len(weights) > 1 else weights
    turned, triangle = np.linalg.qr(np.vstack([ways, across])[:2].T)
    axes, mean = turned.T * np.where(np.diag(triangle) < 0, -1, 1)[:, None], h.mean(1)
    return Seen((h.T - mean) @ axes.T, biases + weights @ mean, weights @ axes.T, len(weights) <= 3)
