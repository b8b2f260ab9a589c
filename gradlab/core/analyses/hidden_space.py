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


def last_layer_sees(fit: NetworkFit) -> Seen:
    """Two units are the axes themselves. More are projected on the directions that the scores depend on,
    and then on the one in which the points are most spread.
    """
    h, last = (
        np.nan_to_num(fit.values[-2]).clip(-1e70, 1e70),
        np.nan_to_num(fit.network.layers(fit.weights)[-1]).clip(-1e70, 1e70),
    )
    biases, weights = last[:, 0], last[:, 1:]
    if len(h) <= 2:
        axes = np.eye(2, len(h))
        return Seen(h.T @ axes.T, biases, weights @ axes.T, True)
    # Softmax sees only differences of scores. Gram–Schmidt in a fixed order keeps the axes from flipping.
    ways = weights[1:3] - weights[0] if len(weights) > 1 else weights
    if len(ways) == 1:
        unit = ways[0] / (np.linalg.norm(ways[0]) or 1.0)
        rest = h.T - h.mean(1)
        rest = rest - np.outer(rest @ unit, unit)
        widest = np.linalg.eigh(rest.T @ rest)[1][:, -1]
        ways = np.vstack([ways, widest * (1 if widest @ np.sqrt(np.arange(1, len(h) + 1)) > 0 else -1)])
    turned, triangle = np.linalg.qr(ways.T)
    axes = turned.T * np.where(np.diag(triangle) < 0, -1, 1)[:, None]
    return Seen(h.T @ axes.T, biases, weights @ axes.T, len(weights) <= 3)
