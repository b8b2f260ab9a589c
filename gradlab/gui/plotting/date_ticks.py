"""Ticks at round dates, for an axis of days."""

import math

import numpy as np

from gradlab.gui.plotting.ticks import Scale, Ticks, linear

# NumPy's units of time, their length in days, and the multiples that make round steps.
_STEPS = [
    (unit, multiple, multiple * days)
    for unit, days, multiples in (
        ("s", 1 / 86400, (1, 5, 15, 30)),
        ("m", 1 / 1440, (1, 5, 15, 30, 60, 180, 360, 720)),
        ("D", 1, (1, 2, 7, 14)),
        ("M", 30.44, (1, 2, 3, 6)),
        ("Y", 365.25, (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000)),
    )
    for multiple in multiples
]
# How many of the numbers that would fit, a label in this unit takes the room of.
_ROOM = {"s": 2.4, "m": 2.1, "D": 1.5, "M": 1.1, "Y": 1.0}
_FURTHEST = 1e6


def dates(origin: str) -> Scale:
    """Written year first, which reads the same in every country."""
    start = np.datetime64(origin, "ms")

    def scale(low: float, high: float, most: int) -> Ticks:
        fitting = [step for step in _STEPS if (high - low) / step[2] <= max(most / _ROOM[step[0]], 2.5)]
        if not fitting or max(abs(low), abs(high)) > _FURTHEST:
            return linear(low, high, most)
        unit, multiple, _ = fitting[0]
        first, last = (
            int((start + np.timedelta64(round(days * 86_400_000), "ms")).astype(f"M8[{unit}]").astype(int))
            for days in (low, high)
        )
        # NumPy counts from 1970, and round years are counted from 0.
        shift = 1970 * (unit == "Y")
        counts = np.arange(math.ceil((first + shift) / multiple) * multiple - shift, last + 1, multiple)
        moments = counts.astype(f"M8[{unit}]")
        places = (moments.astype("M8[ms]") - start) / np.timedelta64(1, "D")
        return [
            (float(place), str(moment).replace("T", " "))
            for place, moment in zip(places, moments, strict=True)
            if low <= place <= high
        ]

    return scale
