"""The exact fit's errors for many settings of the model."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from gradlab.core.analyses.bias_variance import BiasVariance, exact_decomposition
from gradlab.core.arrays import Array
from gradlab.core.data.dataset import Dataset, Role
from gradlab.core.limits import MAX_DEGREE
from gradlab.core.problem import Problem
from gradlab.core.settings import ModelSettings
from gradlab.core.solvers.effort import for_a_series
from gradlab.core.solvers.reference import NoMinimum, Optimum, Reference, Tie
from gradlab.core.solvers.solution import Solution
from gradlab.core.solvers.table import find_reference
from gradlab.text.refusals import Refusal

DEGREES = tuple(range(MAX_DEGREE + 1))
RIDGES = (
    0.0,
    *(float(f"{mantissa}e{exponent}") for exponent in range(-10, 3) for mantissa in (1, 3)),
    1000.0,
)

# Finer where weights usually reach zero, one after another.
LASSOS = (
    *RIDGES[:15:2],
    *(float(f"{m}e{exponent}") for exponent in range(-3, 3) for m in (1, 1.5, 2, 3, 5, 7)),
    1000.0,
)
# A fit whose training loss is this share of the worst one's has learnt next to nothing.
_A_GUESS = 0.9


@dataclass(frozen=True)
class Score:
    """Mean losses without the penalty: None without such points, and all None without a known optimum."""

    settings: ModelSettings
    training: float | None = None
    validation: float | None = None
    test: float | None = None
    weights: Array | None = None
    decomposition: BiasVariance | None = None
    separable: bool = False
    # Many fits are as good on the training points, and this is one of them.
    tied: bool = False


def lambda_decades(data: Dataset, settings: ModelSettings) -> int:
    """How far from the usual ones the λ worth trying lie. Lasso's λ has the units of y."""
    return data.magnitude if settings.penalty == "lasso" and settings.loss != "absolute" else 0


@lru_cache(32)
def varying(settings: ModelSettings, name: str, decades: int = 0) -> tuple[ModelSettings, ...]:
    """The settings with every value of "degree" or of "ridge"."""
    if name == "degree":
        return tuple(replace(settings, degree=degree) for degree in DEGREES)
    ridges = (
        float(f"{ridge * 10**decades:.2g}") for ridge in (LASSOS if settings.penalty == "lasso" else RIDGES)
    )
    return tuple(replace(settings, ridge=ridge) for ridge in ridges if not 0 < ridge < RIDGES[1])


def score(problem: Problem, reference: Reference, with_test: bool) -> Score:
    if not isinstance(reference, Optimum | Tie):
        return Score(problem.settings, separable=isinstance(reference, NoMinimum))
    fit, data = reference.fit, problem.data
    return Score(
        problem.settings,
        fit.loss,
        problem.error(fit, data.rows(Role.VALIDATION)),
        problem.error(fit, data.rows(Role.TEST)) if with_test else None,
        fit.weights,
        exact_decomposition(problem),
        tied=not problem.unique or isinstance(reference, Tie),
    )


@lru_cache(1)
def own_score(solution: Solution, with_test: bool) -> Score:
    """Of the model in use, which several views show at once."""
    return score(solution.problem, solution.reference, with_test)


def sweep(data: Dataset, choices: tuple[ModelSettings, ...], with_test: bool) -> Iterator[tuple[Score, ...]]:
    """Yields the scores so far after each one, and ends at the first model past the limits."""
    scores: tuple[Score, ...] = ()
    yield scores
    effort = for_a_series()
    for settings in choices:
        try:
            problem = Problem(data, settings)
        except Refusal:
            return
        scores += (score(problem, find_reference(problem, effort), with_test),)
        yield scores


def best_by_validation(scores: tuple[Score, ...]) -> Score | None:
    """Of scores equal up to rounding, the first. None if only guesses have an optimum to score."""
    errors = np.array([np.nan if score.validation is None else score.validation for score in scores])
    if not np.isfinite(errors).any():
        return None
    best = scores[int(np.argmax(errors <= np.nanmin(errors) * (1 + 1e-9)))]
    guesses = (best.training or 0) > _A_GUESS * max(score.training or 0 for score in scores)
    return None if guesses and any(score.separable for score in scores) else best
