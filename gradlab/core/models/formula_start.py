"""Where the descent of a nonlinear formula starts, unless a start is given.

Zero will not do: at w = 0 the gradient of w₀ sin(w₁x) is 0, so no step would ever move it.
"""

import numpy as np

from gradlab.core.arrays import Array
from gradlab.core.data.model_formula import ModelFormula

# Predictions suit y if they are within this factor of its size.
_NEAR = 30
# The values that are tried for each weight. Of those that do equally well, the first is taken.
_TRIED = np.array([sign * 10.0**power for power in sorted(range(-9, 10), key=abs) for sign in (1, -1)])
_ROUNDS = 2
_MOST_POINTS = 2000


@np.errstate(all="ignore")
def usual_start(formula: ModelFormula, x: Array, y: Array | None) -> Array:
    """Return a row of weights, (k,), for the points x, (n, d), whose scores should be about the size of y.

    Every weight is 1, unless the formula is then undefined or of quite another size than y.
    A classifier gives no y, and its scores should be of about size 1.
    """
    w = np.ones(len(formula.weights))
    if not len(x):
        return w
    stride = 1 + len(x) // _MOST_POINTS
    x = x[::stride]
    y = np.ones(len(x)) if y is None else y[::stride]
    slopes = formula.gradient(w, x)
    if len(x) > 1 and len(np.unique(slopes, axis=0)) < len(w):
        # Weights that play the same part would stay equal for ever.
        w += np.arange(len(w)) / 4
    size = np.abs(formula.value(w, x)).max() / (np.abs(y).max() or 1)
    if 1 / _NEAR <= size <= _NEAR and np.isfinite(formula.gradient(w, x)).all():
        return w
    for j in list(range(len(w))) * _ROUNDS:
        w = _with_best_weight(formula, w, j, x, y)
    return w


def _with_best_weight(formula: ModelFormula, w: Array, j: int, x: Array, y: Array) -> Array:
    """Return w with the power of ten in place j that leaves fewest points undefined, and is nearest to y."""
    candidates = np.tile(w, (len(_TRIED), 1))
    candidates[:, j] = _TRIED
    z = formula.value(candidates, x)
    defined = np.isfinite(z) & np.isfinite(formula.gradient(candidates, x)).all(axis=0)
    error = np.where(defined, np.abs(z - y), 0).mean(axis=-1)
    undefined = np.count_nonzero(~defined, axis=-1)
    # A much smaller weight may gain a trifle, and leave the other weights without any effect.
    fewest = undefined == undefined.min()
    good_enough = fewest & (error <= 1.1 * error[fewest].min())
    return np.asarray(candidates[good_enough.argmax()])
