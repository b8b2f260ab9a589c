"""A track for the η slider that holds still through a slide.

The usual track is laid out around the limit 2/L. That would give away a guess at the limit, and when a click
moved the limit, the class would see η's knob move instead.
"""

import math
from collections.abc import Iterator

from gradlab.core.runs.learning_rate import LIMIT
from gradlab.study.scene.scene import Scene
from gradlab.study.solve import Result, Solver

# The least and the greatest η on a logarithmic track.
Ends = tuple[float, float]

# The track reaches this many times below the least of its marks, and above the greatest.
_BELOW, _ABOVE = 5.0, 1.5


def track_for(guessing: bool, *scenes: Scene) -> Iterator[Ends | None]:
    """Yield ends that take in the η and the limit of every scene, or None if the usual track will do.

    For `guessing` they are powers of ten, so that they say little about where the limit is.
    """
    results = [next(Solver().slices(scene)) for scene in scenes]
    rates = [result.run.rate for result in results if isinstance(result, Result)]
    limits = {rate.named[LIMIT] for rate in rates if LIMIT in rate.named}
    marks = [mark for mark in (*limits, *(rate.eta for rate in rates)) if 0 < mark < math.inf]
    limit_moves = bool(limits) and not math.isclose(min(limits), max(limits))
    if not (marks and (guessing or limit_moves)):
        yield None
    elif guessing:
        lowest = math.floor(math.log10(min(marks) / _ABOVE))
        highest = math.ceil(math.log10(max(marks) * _ABOVE))
        yield 10.0 ** min(lowest, highest - 2), 10.0**highest
    else:
        yield min(marks) / _BELOW, max(marks) * _ABOVE
