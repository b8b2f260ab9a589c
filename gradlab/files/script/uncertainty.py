"""The lines with which a script works out standard errors, and the intervals at the probe."""

from collections.abc import Callable

from gradlab.core.analyses.uncertainty import GaussianUncertainty, Uncertainty
from gradlab.core.fit import Fit
from gradlab.core.numerics.student import critical_t
from gradlab.files.script.pieces import listed, piece
from gradlab.study.scene.scene import Scene
from gradlab.study.solve import Result
from gradlab.study.uncertainty import uncertainty_of


def _shows_uncertainty(scene: Scene) -> bool:
    layers = scene.display.layers
    in_the_table = "coefficients" in scene.display.cards and layers.draws("standard-errors")
    return in_the_table or any(
        layers.draws(band, usual=False) for band in ("confidence-band", "prediction-band")
    )


def standard_errors(result: Result, fit: Fit | None, scores_at: Callable[[str], str]) -> list[str]:
    """Returns no lines unless the scene shows the uncertainty of `fit`. `scores_at` gives the code for z."""
    scene = result.scene
    uncertainty = uncertainty_of(result, fit)
    if not (isinstance(uncertainty, Uncertainty) and _shows_uncertainty(scene)):
        return []
    expected = listed([float(f"{error:.8g}") for error in uncertainty.standard_errors])
    errors = piece("uncertainty", "errors", expected=expected)
    if not isinstance(uncertainty, GaussianUncertainty):
        return ["", piece("uncertainty", "logistic", scores=scores_at("x")), errors]
    lines = ["", piece("uncertainty", "least-squares"), errors]
    if len(scene.probe) == len(scene.data.features):
        t = f"{critical_t(uncertainty.degrees_of_freedom):.10g}"
        probe = f"np.array([{list(scene.probe)}])"
        lines.append(piece("uncertainty", "intervals", probe=probe, score=scores_at("probe"), t=t))
    return lines
