"""The factor by which a step multiplies the error, written in the same way on every card."""

import numpy as np

from gradlab.core.runs.modes import contraction
from gradlab.core.solvers.spectrum import Spectrum
from gradlab.text.numerals import number


def factor_text(gain: float, digits: int = 3) -> str:
    """Returns the factor 1 − `gain`. One that is just under 1 would round to a standstill."""
    if 0 < gain < 1e-4:
        return f"(1 − {number(gain, 2)})"
    if 0 < abs(gain) < 0.01:
        digits = max(digits, min(2 - int(np.log10(abs(gain))), 8))
    return number(round(1 - gain, 7), digits)


def contraction_text(spectrum: Spectrum, eta: float) -> str:
    """Returns the factor of plain descent, which is the largest |1 − ηh| over the curvatures h."""
    factor = float(contraction(spectrum.values, np.array(eta)))
    slowest = eta * spectrum.slowest
    # Subtracting from 1 loses a tiny ημ, and at η = 2/L it leaves only a rounding error.
    gain = slowest if factor == 1 - slowest else round(1 - factor, 12)
    return factor_text(gain, 4)
