"""φ(x): 1, then the waves cos(kπu)/k for k = 1, 2, … up to the degree.

u runs from 0 to 1 over the range of the training points, widened by a tenth at each end. Dividing by k
makes a quick wave need a large weight, so the fit of least norm prefers slow waves, and swings little.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from gradlab.core import limits
from gradlab.core.arrays import Array
from gradlab.core.features.feature_map import FeatureMap
from gradlab.text.language import tr, tr_later
from gradlab.text.numerals import number
from gradlab.text.refusals import WavesNeedOneFeature

# Every wave is flat at u = 0 and at u = 1, so the points keep this share of their range away from both.
_MARGIN = 0.1
# A cosine this small is the rounding of an exact 0.
_ROUNDING = 1e-13


@dataclass(frozen=True)
class Waves(FeatureMap):
    title = tr_later("Waves")
    degree_name = tr_later("Waves")
    most_degree = limits.MAX_WAVES
    tame_past_interpolation = True

    @property
    def count(self) -> int:
        return 1 + self.degree

    def learn(self, x: Array) -> tuple[float, float]:
        """Return the least training x, and the width of their range."""
        return x.min(), np.ptp(x) or 1.0

    def expand(self, x: Array) -> Array:
        least, width = self.learnt
        share = (x - least) / width
        k = np.arange(1, self.count)

        # The right half mirrors the left, with odd waves upside down. Working it out from the left gives
        # both ends the same rounding, which scaling would otherwise enlarge into a column of its own.
        u = (np.minimum(share, 1 - share) + _MARGIN) / (1 + 2 * _MARGIN)
        cosines = np.cos(k * np.pi * u) * np.where(share > 0.5, (-1) ** k, 1)
        cosines[np.abs(cosines) < _ROUNDING] = 0
        return np.column_stack([np.ones(len(x)), cosines / k])

    def names(self, features: Sequence[str]) -> list[str]:
        u = _letter(features)
        waves = [f"cos({k}π{u})/{k}" if k > 1 else f"cos(π{u})" for k in range(1, self.count)]
        return ["1", *waves]

    def definition(self, features: Sequence[str], digits: int) -> str:
        if not self.degree:
            return ""
        start, length = self._interval
        # Quick waves magnify an error in u, and the start of a range of years begins with idle digits.
        digits += round(np.log10(self.degree * max(abs(start) / length, 1)))
        shift = f"{'+' if start < 0 else '−'} {number(abs(start), digits)}"
        return f"{_letter(features)} = ({features[0]} {shift})/{number(length, digits)}"

    def check(self, x: Array, features: Sequence[str]) -> None:
        if self.features > 1:
            raise WavesNeedOneFeature(self.features)

    def script(self) -> str:
        start, length = self._interval
        k = f"np.arange({self.count})"
        return f"np.cos({k} * np.pi * (x - {start!r}) / {length!r}) / np.maximum({k}, 1)"

    @property
    def _interval(self) -> tuple[float, float]:
        """The x at which u is 0, and the distance from there to where u is 1."""
        least, width = self.learnt
        return least - _MARGIN * width, (1 + 2 * _MARGIN) * width

    @classmethod
    def degree_title(cls) -> str:
        return tr("waves")

    @classmethod
    def label(cls, degree: int) -> str:
        return tr("1 wave") if degree == 1 else tr("{count} waves").format(count=degree)


def _letter(features: Sequence[str]) -> str:
    """Return a name for u that the feature does not have already."""
    return "v" if "u" in features else "u"
