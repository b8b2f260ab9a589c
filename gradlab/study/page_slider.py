"""The one slider of a scene's web page: which settings it can move, and where it stops."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import ROUND_DOWN, ROUND_HALF_EVEN, ROUND_UP, Context
from math import log

import numpy as np

from gradlab.core.problem import terms_for
from gradlab.core.runs.learning_rate import LIMIT
from gradlab.study.scene.conditions import applies
from gradlab.study.scene.parameters import degrees_of
from gradlab.study.scene.scene import Scene
from gradlab.study.solve import Result
from gradlab.text.language import tr, tr_later
from gradlab.text.refusals import Refusal

# The path of the setting that each slider moves.
SLIDERS = {"eta": "descent.eta", "degree": "model.degree", "ridge": "model.ridge"}
# These are still to be translated.
SLIDER_TITLES = {
    "eta": tr_later("Learning rate η"),
    "degree": tr_later("Degree"),
    "ridge": tr_later("Penalty λ"),
}
_POSITIONS = 9
# Of the η above which descent diverges. Beyond a half, the path zigzags.
_SHARES_OF_THE_LIMIT = (0.003, 0.01, 0.03, 0.1, 0.25, 0.5, 0.75, 0.95, 1.1)
# Of the usual η, where no theorem says at which η descent diverges.
_TIMES_THE_USUAL = (0.01, 0.03, 0.1, 0.3, 1, 3, 10, 30, 100)
_LOW_DEGREES = (1, 2, 3, 4, 5, 7, 9, 12, 15)
# With several features the terms multiply, and so does the time that a fit takes.
_MOST_TERMS = 201


@dataclass(frozen=True)
class Positions:
    """The slider's values in rising order. `own` is the index of the scene's own, where the page opens."""

    values: tuple[float, ...]
    own: int


def why_not(scene: Scene, slider: str) -> str | None:
    """Return the reason why the slider does not suit the scene, or None if it does."""
    if slider not in SLIDERS:
        return tr("There is no setting called “{name}”.").format(name=slider)
    if slider == "eta" and not scene.shows_a_run:
        return tr("This scene shows the exact solution, which does not depend on η.")
    if slider == "eta" and not applies("descent.eta", scene):
        return tr("Line search finds its own η at each step, so a slider cannot set it.")
    if slider == "degree" and not applies("model.degree", scene):
        return tr("This model is a formula, so it has no degree.")
    if slider == "degree" and len(_degrees(scene)) < 2:
        return tr("With this many features, a higher degree has too many terms for a web page.")
    return None


def check_slider(scene: Scene, slider: str | None) -> None:
    """Raise a `Refusal` that says why, if the slider does not suit the scene."""
    if slider and (reason := why_not(scene, slider)):
        raise Refusal(reason)


def sliders_for(scene: Scene) -> list[str]:
    return [slider for slider in SLIDERS if not why_not(scene, slider)]


def default_slider(scene: Scene) -> str:
    """Return η for a scene about the descent, and otherwise the setting that most changes the fit."""
    suited = sliders_for(scene)
    if "eta" in suited and not scene.judges_a_finished_fit:
        return "eta"
    return "degree" if "degree" in suited and not scene.model.ridge else "ridge"


def positions(result: Result, slider: str) -> Positions:
    """Return the values for the scene of this result: about nine, or every degree if each is one picture."""
    scene = result.scene
    check_slider(scene, slider)
    if slider == "eta":
        return _including(result.run.rate.eta, _learning_rates(result))
    if slider == "degree":
        return _including(scene.model.degree, _degrees(scene))
    return _including(scene.model.ridge, [0.0, *_penalties(result)])


def _including(own: float, values: Sequence[float]) -> Positions:
    """Where there is no room for it, the scene's own value takes the place of the nearest one."""
    chosen = set(values)
    if own and own not in chosen and len(chosen) == _POSITIONS:
        chosen.remove(min(filter(None, chosen), key=lambda value: abs(log(value) - log(own))))
    ordered = tuple(sorted({*chosen, own}))
    return Positions(ordered, ordered.index(own))


def _rounded(value: float, digits: int, way: str = ROUND_HALF_EVEN) -> float:
    # The last digits are noise, which must not turn 0.5 into 0.49.
    return float(Context(digits, way).create_decimal(f"{value:.12g}"))


def _learning_rates(result: Result) -> list[float]:
    """Each is rounded away from the threshold beside it: down at 1/L and below the limit, and up above it."""
    rate = result.run.rate
    if rate.threshold:
        return [
            _rounded(share * rate.named[LIMIT], 2, ROUND_DOWN if share < 1 else ROUND_UP)
            for share in _SHARES_OF_THE_LIMIT
        ]
    return [_rounded(times * rate.typical, 2, ROUND_DOWN) for times in _TIMES_THE_USUAL]


def _degrees(scene: Scene) -> list[int]:
    highest = int(degrees_of(scene.model.basis).high)
    degrees: Sequence[int]
    if highest > 2 * _LOW_DEGREES[-1]:
        degrees = np.geomspace(1, highest, _POSITIONS).round().astype(int).tolist()
    elif scene.shows_a_run or scene.needs_a_descent:
        degrees = _LOW_DEGREES
    else:
        # An exact solution is one picture, where a run is about forty.
        degrees = range(1, highest + 1)
    return [degree for degree in degrees if degree <= highest and _terms(scene, degree) <= _MOST_TERMS]


def _terms(scene: Scene, degree: int) -> int:
    return terms_for(replace(scene.model, degree=degree), scene.data).count


def _penalties(result: Result) -> list[float]:
    """Return values of λ from one that hardly changes the fit to one that nearly flattens it."""
    scene, problem = result.scene, result.solution.problem
    if scene.needs_a_descent:
        least, most = 1e-4, 1e3
    elif scene.model.penalty == "lasso":
        # At about this λ, the lasso sets the last weight to 0.
        most = 2 * float(np.abs(problem.features.X.T @ (problem.y - problem.y.mean())).max())
        least = most / 1e4
    else:
        # Ridge halves the weights along an eigenvector of XᵀX when λ equals its eigenvalue.
        eigenvalues = problem.n * np.linalg.svd(problem.features.scaled.r_factor, compute_uv=False) ** 2
        least, most = eigenvalues.min() / 30, eigenvalues.max() * 3
    most = float(np.clip(most, 1e-6, 1e12))
    least = float(np.clip(least, 1e-10, most / 1e3))
    return [_rounded(value, 1) for value in np.geomspace(least, most, _POSITIONS - 1)]
