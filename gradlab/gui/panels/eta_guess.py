"""The words and the scale that the η slider has while the class guesses where descent breaks."""

import math

from gradlab.core.runs.learning_rate import LIMIT, LearningRate
from gradlab.study.lessons.eta_track import Ends
from gradlab.text.language import tr
from gradlab.text.numerals import number

_MOST_SCALE_MARKS = 9


def scale_marks(ends: Ends) -> list[float]:
    """Return round values of η along the track, as many as can be read."""
    lowest, highest = (round(math.log10(end)) for end in ends)
    decades = range(lowest, highest + 1)
    for multiples in ((1, 2, 5), (1, 3)):
        marks = [float(f"{multiple}e{power}") for power in decades[:-1] for multiple in multiples]
        if len(marks) < _MOST_SCALE_MARKS:
            return [*marks, 10.0 ** decades[-1]]
    return [10.0**power for power in decades[:: len(decades) // _MOST_SCALE_MARKS + 1]]


def invitation(guessed: float | None) -> tuple[str, ...]:
    """Return the words above the slider before the answer, the longest version first."""
    if guessed is None:
        return tr("Click on the slider to mark your guess."), tr("Mark your guess.")
    mark = _name(guessed)
    return mark + " " + tr("Click again to move your guess."), mark


def comparison(guessed: float, rate: LearningRate | None) -> tuple[str, ...]:
    """Return the words above the slider after the answer, the longest version first."""
    mark = _name(guessed)
    if not (rate and LIMIT in rate.named):
        return (mark,)
    limit = number(rate.named[LIMIT], 3)
    truth = tr("The limit is {limit}.") if rate.threshold else tr("Any η below {limit} is safe.")
    return f"{mark} {truth.format(limit=limit)}", mark


def _name(guessed: float) -> str:
    return "◆ " + tr("Your guess is η = {eta}.").format(eta=number(guessed, 3))
