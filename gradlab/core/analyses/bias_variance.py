"""Expected error = bias² + variance + noise, from refits on other samples."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from gradlab.core.analyses.refits import (
    bootstrap_mostly_ties,
    mean_fit,
    on_fresh_noise,
    other_sample,
    refits,
)
from gradlab.core.arrays import Array, minus_offset, plus_offset
from gradlab.core.data.dataset import Dataset, Role
from gradlab.core.data.generators import GENERATORS, truth_of
from gradlab.core.fit import BasisFit, Fit
from gradlab.core.limits import REFITS
from gradlab.core.problem import Problem
from gradlab.core.settings import ModelSettings
from gradlab.core.solvers.least_squares import fitted_to
from gradlab.text.refusals import Refusal

# Refits on fresh noise share one solve, so there can be many.
_NOISE_REFITS, _DRAWS_A_SAMPLE = 400, 12
_MOST_PROBES = 2000
# A bootstrap variance whose standard error is more than this share of it is mostly noise, and is NaN.
_MOST_DOUBT = 0.5


@dataclass(frozen=True)
class BiasVariance:
    """Averaged over the probes. Without a true function, all but the variance is unknown, and so None."""

    variance: float
    bias_squared: float | None = None
    noise: float | None = None
    total: float | None = None
    # The mean error of the refits on fresh noisy values.
    measured: float | None = None


def probes(data: Dataset) -> Array:
    """Where errors are averaged: at the validation points, or failing those the training points."""
    rows = data.rows(Role.VALIDATION)
    rows = rows[data.has_training_levels(data.x[rows])]
    return data.x[(rows if len(rows) else data.training)[:_MOST_PROBES]]


def _noise(data: Dataset) -> float:
    assert data.recipe
    return GENERATORS[data.recipe.generator].noise_variance(data.recipe.noise)


def _over_the_noise(
    problem: Problem, truth: Callable[[Array], Array], noise: float, x: Array
) -> tuple[Array, float]:
    """For the training x held fixed: the mean fit's error at each probe, and the fit's mean variance."""
    true = truth(x[:, 0])
    errors = mean_fit(problem, truth).scores_at(x)[0] - true
    # Noise moves each orthonormal coefficient independently, with variance σ²/n.
    responses = problem.fit_in_coordinates(problem.coordinates.coefficients).scores_at(x)
    gain = np.square(minus_offset(responses, problem.features.map.offset(x))).sum(0)
    # Rounding y is noise too, and the fit amplifies it alike. It is no bias.
    rounding = 1e-13 * np.abs(true).max() * (1 + np.sqrt(gain))
    return np.where(np.abs(errors) < rounding, 0, errors), float(noise / problem.n * gain.mean())


@np.errstate(all="ignore")
def exact_decomposition(problem: Problem) -> BiasVariance | None:
    """For least squares with the training x held fixed. None unless the true function is known."""
    truth = truth_of(problem.data)
    if not (truth and problem.least_squares):
        return None
    noise = _noise(problem.data)
    errors, variance = _over_the_noise(problem, truth, noise, probes(problem.data))
    bias_squared = float(np.mean(errors**2))
    return BiasVariance(variance, bias_squared, noise, bias_squared + variance + noise)


@np.errstate(all="ignore")
def _over_samples(errors: Array, variances: Array, noise: float) -> BiasVariance:
    """From `_over_the_noise` on many samples of x, a row each.

    The mean of R fits is itself off by their variance / R, which must not be taken for bias.
    """
    spread = float(errors.var(0, ddof=1).mean())
    doubt = spread / len(errors)
    bias_squared = float(np.mean(errors.mean(0) ** 2)) - doubt
    variance = float(variances.mean()) + spread
    resolved = bias_squared >= 4 * doubt
    return BiasVariance(variance, bias_squared if resolved else None, noise, bias_squared + variance + noise)


@np.errstate(all="ignore")
def _measured(data: Dataset, x: Array, predictions: Array) -> float:
    truth, recipe = truth_of(data), data.recipe
    assert truth
    assert recipe
    random = np.random.default_rng([recipe.seed, 4])
    noise = GENERATORS[recipe.generator].noise_like(random, predictions.shape, recipe.noise)
    return float(np.mean((predictions - truth(x[:, 0]) - noise) ** 2))


def _with_fixed_x(data: Dataset, settings: ModelSettings) -> Iterator[BiasVariance | None]:
    problem = Problem(data, settings)
    x = probes(problem.data)
    exact = exact_decomposition(problem)
    count = max(REFITS, min(_NOISE_REFITS, 200_000 // max(problem.n, len(x))))
    yield exact and replace(exact, measured=_measured(data, x, on_fresh_noise(problem, count).scores_at(x)))


def _with_fresh_x(data: Dataset, settings: ModelSettings) -> Iterator[BiasVariance | None]:
    truth = truth_of(data)
    x = probes(data)
    noise = _noise(data)
    assert truth
    assert data.recipe
    generator, random = GENERATORS[data.recipe.generator], np.random.default_rng([data.recipe.seed, 5])
    errors, variances, predictions = np.empty((REFITS, len(x))), np.empty(REFITS), []
    for index in range(REFITS):
        problem = Problem(other_sample(data, index), settings)
        with np.errstate(all="ignore"):
            errors[index], variances[index] = _over_the_noise(problem, truth, noise, x)
        # One sample of x can hold most of the variance, so one draw of its noise would not measure it.
        noises = generator.noise_like(random, (_DRAWS_A_SAMPLE, problem.n), data.recipe.noise)
        predictions.append(fitted_to(problem, truth(problem.x.T) + noises).scores_at(x))
        yield None
    yield replace(
        _over_samples(errors, variances, noise), measured=_measured(data, x, np.vstack(predictions))
    )


def _scores_of(fits: tuple[Fit, ...], x: Array) -> Array:
    """Return a row of scores for each fit. Fits that share a basis evaluate it once."""
    at = lru_cache(maxsize=1)(lambda basis: basis.at(x))
    rows = []
    for fit in fits:
        if isinstance(fit, BasisFit) and fit.basis.independent.all():
            rows.append(plus_offset(fit.all_coefficients @ at(fit.basis), fit.basis.terms.offset(x)))
        else:
            rows.append(fit.scores_at(x))
    return np.vstack(rows)


def _by_bootstrap(data: Dataset, settings: ModelSettings) -> Iterator[BiasVariance | None]:
    if bootstrap_mostly_ties(data, settings):
        # The spread of such refits would show only how ties are broken.
        yield BiasVariance(np.nan)
        return
    fits: tuple[Fit, ...] = ()
    for so_far in refits(data, settings, resample_x=True):
        fits = so_far
        yield None
    if fits:
        with np.errstate(all="ignore"):
            scores = _scores_of(fits, probes(data))
            shares = np.square(scores - scores.mean(0)).mean(1)
            variance = float(shares.mean())
            standard_error = shares.std() / np.sqrt(len(fits))
        yield BiasVariance(variance if standard_error <= _MOST_DOUBT * variance else np.nan)


def decompose(
    data: Dataset, choices: tuple[ModelSettings, ...], resample_x: bool
) -> Iterator[tuple[BiasVariance, ...]]:
    """For least squares. Yields those done so far, and ends at the first model that cannot be fitted."""
    method = _by_bootstrap if not truth_of(data) else _with_fresh_x if resample_x else _with_fixed_x
    done: tuple[BiasVariance, ...] = ()
    yield done
    for settings in choices:
        found = None
        try:
            for found in method(data, settings):
                done += (found,) if found else ()
                yield done
        except Refusal:
            return
        if not found:
            return
