"""A track for the η slider that holds still through a slide.

The usual track is laid out around the limit 2/L. That would give away a guess at the limit, and when a click
moved the limit, the class would see η's knob move instead.
"""

import math
from collections.abc import Iterator

from gradlab.core.runs.learning_rate import LIMIT
from gradlab.study.scene.scene import Scene
from gradlab.study.solve import Result, Solver

# No mark comes nearer than this factor to an end of the track.
_MARGIN = 1.3
_FEWEST_DECADES = 2


def decades_for(*scenes: Scene) -> Iterator[range]:
    """Yield the exponents of the powers of ten that take in the η and the limit of every scene."""
    rates = []
    for scene in scenes:
        result = next(Solver().slices(scene))
        if isinstance(result, Result):
            rate = result.run.rate
            rates += [rate.eta, rate.named.get(LIMIT, rate.eta)]
    rates = [rate for rate in rates if 0 < rate < math.inf]
    if rates:
        highest = math.ceil(math.log10(max(rates) * _MARGIN))
        lowest = math.floor(math.log10(min(rates) / _MARGIN))
        yield range(min(lowest, highest - _FEWEST_DECADES), highest + 1)
