"""How fast momentum converges on a quadratic bowl, whose curvatures run from μ up to L.

Along an axis of the bowl with the curvature h, the offset e from w* follows

    next e = (1 + β − ηh) · e − β · previous e

In the long run each step multiplies e by the larger root r of r² − (1 + β − ηh) r + β = 0. The two roots
have the product β, so the factor |r| is never below √β.
"""

from math import sqrt

import numpy as np

from gradlab.core.arrays import Array
from gradlab.core.solvers.spectrum import Spectrum


def best_beta(spectrum: Spectrum) -> float:
    """Return the β with the least factor, which is then (√κ − 1) / (√κ + 1)."""
    steep, flat = sqrt(spectrum.largest), sqrt(spectrum.slowest)
    # Where κ is huge the best β rounds to 1, but it is still below it.
    return min(((steep - flat) / (steep + flat)) ** 2, 1 - 1e-13)


def best_eta(spectrum: Spectrum, beta: float) -> float:
    """Return the η with the least factor for this β. With β = 0 it is the best η of plain descent.

    Above the best β a whole range of η has the factor √β, and this η lies within that range.
    """
    return 2 * (1 + beta) / (spectrum.largest + spectrum.slowest)


def shrinkage(spectrum: Spectrum, eta: float, beta: float) -> float:
    """Return 1 − the factor, which keeps its digits even where the factor rounds to 1."""
    return min(_shrinkage_along(eta * h, beta) for h in (spectrum.largest, spectrum.slowest))


def _shrinkage_along(eta_h: float, beta: float) -> float:
    """With r = 1 − d, the equation of the roots becomes d² − (1 − β + ηh) d + ηh = 0."""
    middle = (1 - beta + eta_h) / 2
    discriminant = middle * middle - eta_h
    if discriminant <= 0:
        return 1 - sqrt(beta)
    larger = middle + sqrt(discriminant)
    return min(eta_h / larger, 2 - larger)


def region(spectrum: Spectrum, gain: float) -> Array:
    """Return the corners (η, β), of shape (4, 2), of the region where the factor is at most 1 − `gain`."""
    factor = 1 - gain
    # At β = 0, the flattest direction needs at least one η, and the steepest allows at most another.
    least = gain / spectrum.slowest
    most = (1 + factor) / spectrum.largest
    bottom = max(0.0, factor * (least - most) / (least + most))
    top = factor**2
    left = [(least * (1 - beta / factor), beta) for beta in (top, bottom)]
    right = [(most * (1 + beta / factor), beta) for beta in (bottom, top)]
    return np.array(left + right)
