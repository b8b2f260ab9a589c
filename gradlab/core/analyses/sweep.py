"""The exact fit's errors for many settings of the model."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from gradlab.core.analyses.bias_variance import BiasVariance, exact_decomposition
from gradlab.core.analyses.measures import MEAN_LOSS, Measure
from gradlab.core.analyses.series import winner
from gradlab.core.arrays import Array
from gradlab.core.data.dataset import Dataset, Role
from gradlab.core.features import BASES
from gradlab.core.fit import Fit, StandIn
from gradlab.core.problem import Problem
from gradlab.core.settings import ModelSettings
from gradlab.core.solvers.neighbours import Neighbours
from gradlab.core.solvers.reference import Optimum, Reference, Tie, Unknown
from gradlab.core.solvers.solution import Solution
from gradlab.core.solvers.stand_in import fit_to_show
from gradlab.text.refusals import Refusal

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


@dataclass(frozen=True)
class Score:
    """One model's errors, all by one measure. An error is None without such points, or without a fit."""

    settings: ModelSettings
    training: float | None = None
    validation: float | None = None
    test: float | None = None
    # Only of a verified minimum.
    weights: Array | None = None
    decomposition: BiasVariance | None = None
    # The classes are separable, and these are the stand-in's errors.
    by_stand_in: bool = False
    # These are the errors of the best fit found, which may not be the minimum.
    unverified: bool = False
    # Many fits are as good on the training points, and this is one of them.
    tied: bool = False


def lambda_decades(data: Dataset, settings: ModelSettings) -> int:
    """How far from the usual ones the λ worth trying lie. Lasso's λ has the units of y."""
    return data.magnitude if settings.penalty == "lasso" and settings.loss != "absolute" else 0


@lru_cache(32)
def varying(settings: ModelSettings, name: str, decades: int = 0) -> tuple[ModelSettings, ...]:
    """The settings with every value of "degree" or of "ridge"."""
    if name == "degree":
        degrees = range(BASES[settings.basis].most_degree + 1)
        return tuple(replace(settings, degree=degree) for degree in degrees)
    ridges = (
        float(f"{ridge * 10**decades:.2g}") for ridge in (LASSOS if settings.penalty == "lasso" else RIDGES)
    )
    return tuple(replace(settings, ridge=ridge) for ridge in ridges if not 0 < ridge < RIDGES[1])


def _score(
    problem: Problem, reference: Reference, fit: Fit | None, with_test: bool, measure: Measure
) -> Score:
    if not fit:
        return Score(problem.settings)
    is_minimum = isinstance(reference, Optimum | Tie)
    return Score(
        problem.settings,
        training=measure.of(problem, fit, Role.TRAINING),
        validation=measure.of(problem, fit, Role.VALIDATION),
        test=measure.of(problem, fit, Role.TEST) if with_test else None,
        weights=fit.weights if is_minimum else None,
        decomposition=exact_decomposition(problem) if is_minimum else None,
        by_stand_in=isinstance(fit, StandIn),
        unverified=isinstance(reference, Unknown),
        tied=is_minimum and (not problem.unique or isinstance(reference, Tie)),
    )


@lru_cache(1)
def own_score(solution: Solution, with_test: bool, measure: Measure) -> Score:
    """Of the model in use, which several views show at once."""
    return _score(solution.problem, solution.reference, solution.best, with_test, measure)


def sweep(
    data: Dataset, choices: tuple[ModelSettings, ...], with_test: bool, measure: Measure = MEAN_LOSS
) -> Iterator[tuple[Score, ...]]:
    """Yields the scores so far after each one, and ends at the first model past the limits."""
    scores: tuple[Score, ...] = ()
    yield scores
    neighbours = Neighbours()
    for settings in choices:
        try:
            problem = Problem(data, settings)
        except Refusal:
            return
        reference = neighbours.reference(problem)
        scores += (_score(problem, reference, fit_to_show(problem, reference), with_test, measure),)
        yield scores


def best_by_validation(scores: tuple[Score, ...], measure: Measure = MEAN_LOSS) -> Score | None:
    """None unless every model has a validation error."""
    errors = [np.nan if score.validation is None else score.validation for score in scores]
    place = winner(errors, [score.settings for score in scores], measure)
    return None if place is None else scores[place]
