"""What each scaling does to the shape of the bowl."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from gradlab.core.data.dataset import Dataset
from gradlab.core.features.features import Features
from gradlab.core.features.scaling import SCALINGS, standard
from gradlab.core.runs.modes import Modes
from gradlab.core.settings import ModelSettings
from gradlab.core.solvers.solution import Solution
from gradlab.core.solvers.spectrum import Spectrum


@dataclass(frozen=True)
class Conditioning:
    """`steps` is how many plain descent needs from zero at the best η."""

    spectrum: Spectrum
    steps: float | None


def scales_narrow_it(features: Features) -> bool:
    """Whether standardising makes XᵀX at least a hundred times better conditioned."""
    if features.scaling != "raw":
        return False
    raw, standardised = (
        np.linalg.cond(scaled.r_factor) for scaled in (features.scaled, standard(features.basis))
    )
    # Beyond this float64 cannot compare them.
    return bool(10 * standardised < min(raw, 1e11))


def compare_scalings(data: Dataset, settings: ModelSettings) -> Iterator[dict[str, Conditioning]]:
    found: dict[str, Conditioning] = {}
    for scaling in SCALINGS:
        solution = Solution(data, replace(settings, scaling=scaling))
        if spectrum := solution.spectrum:
            # Past κ = 10¹⁵ the best step rounds to 2/L, where 1/L takes twice the steps but can be computed.
            extreme = spectrum.largest > 1e12 * spectrum.slowest
            eta = 1 / spectrum.largest if extreme else 2 / (spectrum.largest + spectrum.slowest)
            start = solution.problem.start(())
            steps = Modes(solution, start, eta).steps_until(solution.tolerance(start))
            found = found | {scaling: Conditioning(spectrum, steps and steps / (1 + extreme))}
        yield found


def spectrum_without_penalty(data: Dataset, settings: ModelSettings) -> Iterator[Spectrum | None]:
    yield Solution(data, replace(settings, ridge=0.0)).spectrum
