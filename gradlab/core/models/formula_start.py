"""Where the descent of a nonlinear formula starts, unless a start is given.

Zero will not do: at w = 0 the gradient of w₀ sin(w₁x) is 0, so no step would ever move it.
"""

from itertools import product
from random import Random

import numpy as np

from gradlab.core.arrays import Array
from gradlab.core.data.model_formula import ModelFormula

# Predictions suit y if they are within this factor of its size.
_NEAR = 30
_POWERS_OF_TEN = [sign * 10.0**power for power in range(-7, 8) for sign in (1, -1)]
_BESIDE = 1 + 1e-8
_MOST_STARTS = 2000
_MOST_POINTS = 50


@np.errstate(all="ignore")
def usual_start(formula: ModelFormula, x: Array, y: Array | None) -> Array:
    """Return a row of weights, (k,), for the points x, (n, d), whose scores should be about the size of y.

    Every weight is 1 or −1, unless the formula is then undefined or of quite another size than y.
    A classifier gives no y, and its scores should be of about size 1.
    """
    w = np.ones(len(formula.weights))
    if not len(x):
        return w
    # A sample of the points will do, if it has the ends, where a formula is most likely to fail.
    rows = np.r_[0 : len(x) : 1 + len(x) // _MOST_POINTS, x.argmin(axis=0), x.argmax(axis=0)]
    x = x[rows]
    y = np.ones(len(x)) if y is None else y[rows]
    if len(np.unique(formula.gradient(w, x), axis=0)) < len(w):
        # Weights that play the same part would stay equal for ever.
        w += np.arange(len(w)) / 4
    w = _nearest_to(y, formula, x, starts=w * _rows_of([1.0, -1.0], len(w)))
    size = np.abs(formula.value(w, x)).max() / (np.abs(y).max() or 1)
    if 1 / _NEAR <= size <= _NEAR and np.isfinite(formula.gradient(w, x)).all():
        return w
    return _nearest_to(y, formula, x, starts=w * _rows_of(_POWERS_OF_TEN, len(w)))


def _rows_of(values: list[float], weights: int) -> Array:
    """Return rows of these values: every such row, or a fixed sample if there are too many."""
    if len(values) ** weights <= _MOST_STARTS:
        return np.array(list(product(values, repeat=weights)))
    random = Random(0)
    return np.array([random.choices(values, k=weights) for _ in range(_MOST_STARTS)])


def _nearest_to(y: Array, formula: ModelFormula, x: Array, starts: Array) -> Array:
    """Return one of the starts that leave the fewest points undefined, and then predict y about best."""
    z = formula.value(starts, x)
    # A negative x has a power at a whole w, but at no w beside it, so a place beside the start is tried.
    defined = np.isfinite(z) & np.isfinite(formula.gradient(starts * _BESIDE, x)).all(axis=0)
    error = np.where(defined, np.abs(z - y), 0).mean(axis=-1)
    usable = defined.sum(axis=-1) == defined.sum(axis=-1).max()
    good = starts[usable & (error <= 1.1 * error[usable].min())]
    # An extreme weight may gain a trifle and leave the others without effect, so the plainest start wins.
    return np.asarray(good[np.abs(np.log(np.abs(good))).sum(axis=-1).argmin()])
