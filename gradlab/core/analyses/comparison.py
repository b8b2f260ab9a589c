"""Whether one fit does clearly better than another, judged on the same held-out points."""

import numpy as np
from numpy.typing import NDArray

from gradlab.core.arrays import Array

# The worse mean loss must be this many times the better one. A smaller gain is not worth a warning.
CLEAR_GAIN = 2
# How seldom luck may give such a gain. Both are strict, because many rivals are tried on the same points.
_PAIRED_LEVEL = 0.005
_RATIO_LEVEL = 0.001


def student_tail(t: float, freedom: int) -> float:
    """Return the chance that Student's t, with so many degrees of freedom, is above `t`."""

    def area_from(start: float) -> float:
        # With t = √ν·tan(angle), the density is proportional to cos(angle) to the power ν − 1.
        angles = np.linspace(start, np.pi / 2, 10_001)
        return float(np.trapezoid(np.cos(angles) ** (freedom - 1), angles))

    return area_from(np.arctan(t / np.sqrt(freedom))) / area_from(-np.pi / 2)


@np.errstate(all="ignore")
def clearly_better(losses: Array, than: Array) -> bool:
    """Return whether the mean of `losses` is much lower, and by more than luck would explain.

    Both arrays have the loss of each point, in the same order. Either of two tests rules out luck.
    """
    n = len(losses)
    ratio = than.mean() / losses.mean()
    if n < 2 or not ratio >= CLEAR_GAIN:
        return False
    # The paired t-test sees a gain that most points share. Square roots keep one point from drowning it.
    gains = np.sqrt(than) - np.sqrt(losses)
    paired_t = np.sqrt(n) * gains.mean() / gains.std(ddof=1)
    # The F-test sees a huge gain on a few points, as where a polynomial swings wildly between two others.
    # A ratio that follows F(n, n) is turned by this formula into a t with n degrees of freedom.
    ratio_t = np.sqrt(n) / 2 * (np.sqrt(ratio) - 1 / np.sqrt(ratio))
    return student_tail(paired_t, n - 1) < _PAIRED_LEVEL or student_tail(ratio_t, n) < _RATIO_LEVEL


def clearly_fewer(mistakes: NDArray[np.bool_], than: NDArray[np.bool_]) -> bool:
    """Return whether there are far fewer `mistakes`, and by more than luck would explain.

    Both arrays say of each point, in the same order, whether it was given the wrong class.
    """
    if len(than) < 2 or not than.any() or CLEAR_GAIN * mistakes.sum() > than.sum():
        return False
    # McNemar's test looks only at the points that one fit gets right and the other gets wrong.
    gain = (than.sum() - mistakes.sum()) / np.sqrt(np.sum(mistakes != than))
    return student_tail(gain, len(than) - 1) < _PAIRED_LEVEL
