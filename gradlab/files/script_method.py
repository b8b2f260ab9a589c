"""The plainest way in which a script can find a scene's weights."""

from dataclasses import dataclass

import numpy as np

from gradlab.core.arrays import Array
from gradlab.core.features.scaling import standard
from gradlab.core.fit import Fit
from gradlab.core.problem import Problem
from gradlab.core.runs.outcome import stopping_step
from gradlab.study.solve import Result

# Ratios of singular values. Past the first, the columns' units matter; past the second, float64 falls short.
_UNEVEN, _NEARLY_PARALLEL = 1e6, 1e9


@dataclass(frozen=True)
class Method:
    """`name` is "descent" or a piece of the script, and `fit` is gradlab's own answer, if it has one."""

    name: str
    fit: Fit | None
    centred: bool = False


def method_for(result: Result) -> Method:
    """Without an optimum to solve for, the script descends."""
    problem, optimum = result.solution.problem, result.solution.optimum or result.solution.tie
    if result.scene.solver == "descent" or not optimum:
        return Method("descent", problem.fit_at(result.run.weights_at(stopping_step(result.run))))
    if problem.loss.kink or not problem.penalty.smooth:
        comparable = problem.unique and not result.solution.tie
        return Method(
            "smoothed" if problem.link.classifies else "reweighted", optimum.fit if comparable else None
        )
    if not problem.least_squares:
        # Newton's method squares the ratio.
        hard = _condition(problem, balanced=True) > _UNEVEN / 10
        centred = hard and problem.features.independent and not problem.penalised.any()
        return Method("maximum-likelihood", optimum.fit, centred)
    if result.scene.solver == "normal":
        risky = not problem.unique or _condition(problem, balanced=True) > _UNEVEN
        return Method("normal-singular" if risky else "normal", result.normal)
    return Method(_least_squares(problem), optimum.fit)


def _least_squares(problem: Problem) -> str:
    # Columns that are dependent only up to rounding are not so in long decimals.
    exactly_ranked = problem.unique or problem.features.rank == len(np.unique(problem.x, axis=0))
    if exactly_ranked and _condition(problem, balanced=problem.unique) > _NEARLY_PARALLEL:
        return "polynomial" if _centring_is_enough(problem) else "long-decimals"
    if not problem.unique:
        return "least-norm"
    return "least-squares-balanced" if _condition(problem, balanced=False) > _UNEVEN else "least-squares"


def _centring_is_enough(problem: Problem) -> bool:
    if problem.x.shape[1] > 1 or problem.penalised.any() or not problem.unique:
        return False
    x = problem.x[:, 0]
    powers = np.vander((2 * x - x.min() - x.max()) / np.ptp(x), problem.shape[1])
    return _ratio(powers / np.linalg.norm(powers, axis=0)) < _NEARLY_PARALLEL


def _condition(problem: Problem, balanced: bool) -> float:
    """Of the matrix that the script would decompose, over the directions in which that is not singular."""
    features, strength = problem.features, problem.penalty.strength
    if problem.settings.scaling == "whiten":
        return _ratio(standard(features.basis).r_factor)
    matrix = np.vstack([features.scaled.r_factor, np.diag(np.sqrt(strength))[strength > 0]])
    return _ratio(matrix / np.maximum(np.linalg.norm(matrix, axis=0), 1e-150) if balanced else matrix)


@np.errstate(all="ignore")
def _ratio(matrix: Array) -> float:
    singular = np.linalg.svd(matrix, compute_uv=False)
    return float(singular[0] / singular[-1])
