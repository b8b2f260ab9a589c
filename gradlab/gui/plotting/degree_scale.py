"""Where each degree lies along an axis or a slider."""

import numpy as np
from numpy.typing import ArrayLike

from gradlab.core.arrays import Array
from gradlab.core.features import BASES
from gradlab.core.limits import MAX_DEGREE
from gradlab.gui.plotting.ticks import Ticks, whole
from gradlab.text.language import tr
from gradlab.text.numerals import count

# The ticks of a logarithmic scale, from the closest to the sparsest.
_ROUND_DEGREES = ((0, 1, 2, 5, 10, 20, 50, 100, 200), (0, 2, 5, 20, 50, 200), (0, 10, 200))


class DegreeScale:
    """A long range of degrees goes by log₁₀(1 + degree), so that the small models keep their room."""

    def __init__(self, basis: str) -> None:
        self._terms = BASES[basis]
        self._most = self._terms.most_degree
        self._logarithmic = self._most > MAX_DEGREE

    @property
    def title(self) -> str:
        name = self._terms.degree_title()
        return tr("{name} (log scale)").format(name=name) if self._logarithmic else name

    def place(self, degrees: ArrayLike) -> Array:
        degrees = np.asarray(degrees, float)
        return np.asarray(np.log10(1 + degrees)) if self._logarithmic else degrees

    def _degrees(self, places: ArrayLike) -> Array:
        places = np.asarray(places, float)
        return np.asarray(10**places - 1) if self._logarithmic else places

    def edges(self, places: Array) -> tuple[Array, Array]:
        """Return the places that are half a degree to the left of these, and half a degree to the right."""
        degrees = self._degrees(places)
        return self.place(degrees - 0.5), self.place(degrees + 0.5)

    def ends(self, last: int) -> tuple[float, float]:
        """Return the ends of an axis that reaches this degree, or the greatest one if that is lower."""
        end = float(self.place(min(last, self._most)))
        margin = 0.04 * end if self._logarithmic else 0.6
        return -margin, end + margin

    def ticks(self, low: float, high: float, most: int) -> Ticks:
        if not self._logarithmic:
            return whole(low, high, most)
        for degrees in _ROUND_DEGREES:
            every = [(float(self.place(degree)), count(degree)) for degree in degrees]
            inside = [tick for tick in every if low <= tick[0] <= high]
            if len(inside) <= most + 2:
                break
        return inside

    def share_of(self, degree: float) -> float:
        """Return how far along a slider the degree lies, from 0 to 1."""
        return float(self.place(degree) / self.place(self._most))

    def degree_at(self, share: float) -> int:
        """Return the degree that is nearest to this share of a slider."""
        return round(float(self._degrees(share * self.place(self._most))))
