"""Where an axis gets its ticks. Views take logarithms themselves, so a scale only labels."""

import math
from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike

from gradlab.core.arrays import Array
from gradlab.text.numerals import count, number, power_of_ten

Ticks = list[tuple[float, str]]
# From the axis's ends and the most ticks that fit.
Scale = Callable[[float, float, int], Ticks]


def log10(values: ArrayLike) -> Array:
    """Zero goes far below any view, and overflow far above."""
    return np.asarray(np.log10(np.clip(np.asarray(values, float), 1e-300, 1e300)))


def _multiples(low: float, high: float, most: int, least_spacing: float = 0.0) -> tuple[list[float], float]:
    rough = max((high - low) / max(most, 1), least_spacing)
    decade = 10.0 ** math.floor(math.log10(rough))
    spacing = next(factor * decade for factor in (1, 2, 5, 10) if factor * decade >= rough * (1 - 1e-9))
    return [k * spacing for k in range(math.ceil(low / spacing), math.floor(high / spacing) + 1)], spacing


def linear(low: float, high: float, most: int) -> Ticks:
    values, spacing = _multiples(low, high, most)
    digits = math.floor(math.log10(max(abs(low), abs(high)))) - math.floor(math.log10(spacing)) + 1
    return [(value, number(value, min(max(digits, 3), 15))) for value in values]


def downward(low: float, high: float, most: int) -> Ticks:
    """For a quantity that grows downward, so that a view draws it at minus its value."""
    ticks = linear(-high, -low, most)
    if len(ticks) < 2 and low < 0 < high:
        # A lone 0 would give neither the scale nor the direction.
        reach = min(-low, high)
        decade = 10.0 ** math.floor(math.log10(reach))
        end = math.floor(reach / decade) * decade
        ticks = [(value, number(value, 3)) for value in (-end, 0.0, end)]
    return [(-value, text) for value, text in ticks]


def within(least: float, greatest: float) -> Scale:
    """For a quantity with limits, whose axis has a margin beyond them."""
    return lambda low, high, most: [
        t for t in linear(low, high, most) if least - 1e-9 <= t[0] <= greatest + 1e-9
    ]


def percentages(low: float, high: float, most: int) -> Ticks:
    """For a share from 0 to 1."""
    return [(share, f"{number(100 * share, 3)}%") for share, _ in within(0, 1)(low, high, most)]


def whole(low: float, high: float, most: int) -> Ticks:
    return [(value, count(value)) for value in _multiples(low, high, most, 1)[0] if value >= 0]


def logarithmic(low: float, high: float, most: int) -> Ticks:
    if high - low < 2.5:
        mantissas = (1, 2, 5) if high - low > 0.9 else (1, 1.5, 2, 3, 4, 5, 7)
        values = [
            m * 10.0**e for e in range(math.floor(low), math.ceil(high)) for m in mantissas if abs(e) < 300
        ]
        inside = [value for value in values if low <= math.log10(value) <= high]
        return [(math.log10(value), number(value)) for value in inside[:: 1 + len(inside) // (most + 2)]]
    exponents = _multiples(low, high, most, 1)[0]
    plain = all(abs(value) <= 3 for value in exponents)
    return [
        (value, number(10.0**value) if plain or not value else power_of_ten("1", round(value)))
        for value in exponents
    ]


def steps_logarithmic(low: float, high: float, most: int) -> Ticks:
    """For an axis of log₁₀(1 + step). If some powers of ten must go, the last one stays."""
    powers = [10**exponent for exponent in range(1, 7) if low <= math.log10(1 + 10**exponent) <= high]
    # These labels are short, so they may stand closer together than those of other axes.
    stride = math.ceil((high - low) / (1.2 * most + 1))
    steps = [*([0] if low <= 0 <= high else []), *sorted(powers[::-stride])]
    return [(math.log10(1 + k), count(k)) for k in steps]


def signed_log(values: ArrayLike) -> Array:
    """Linear near zero and logarithmic beyond 1, for weights of both signs and any size."""
    return np.asarray(np.arcsinh(5 * np.asarray(values, float)) / np.log(10))


def signed_logarithmic(low: float, high: float, most: int) -> Ticks:
    stride = max(math.ceil((high - low) / most), 1)
    values = [0.0, *(sign * 10.0 ** (k - 1) for k in range(stride, 300, stride) for sign in (1, -1))]
    return [
        (place, number(value))
        for value, place in zip(values, signed_log(values).tolist(), strict=True)
        if low <= place <= high
    ]


def named(*ticks: tuple[float, str]) -> Scale:
    return lambda low, high, most: [tick for tick in ticks if low <= tick[0] <= high][
        :: 1 + max(len(ticks) - 1, 0) // (most + 1)
    ]


def bare(low: float, high: float, most: int) -> Ticks:
    return []
