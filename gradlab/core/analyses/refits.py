"""The same model fitted to other samples."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache

import numpy as np

from gradlab.core.analyses.resampling import resampler_for
from gradlab.core.arrays import Array, Indices
from gradlab.core.data.dataset import Dataset, Role
from gradlab.core.data.generators import GENERATORS, draw, truth_of
from gradlab.core.fit import BasisFit, Fit
from gradlab.core.limits import REFITS
from gradlab.core.problem import Problem, terms_for
from gradlab.core.settings import ModelSettings
from gradlab.core.solvers.least_squares import fitted_to
from gradlab.core.solvers.neighbours import Neighbours
from gradlab.text.refusals import Refusal


def _with_fresh_noise(data: Dataset, count: int) -> Array:
    """(count, n): the true function at the training x, plus other noise in each row."""
    truth = truth_of(data)
    assert truth
    assert data.rule
    x = data.x[data.training]
    random = np.random.default_rng([data.rule.seed, 3])
    return truth(x.T) + GENERATORS[data.rule.generator].noise_like(random, (count, len(x)), data.rule.noise)


def on_fresh_noise(problem: Problem, count: int) -> BasisFit:
    """For least squares on a known true function: one fit, with a row of weights for each sample."""
    return fitted_to(problem, _with_fresh_noise(problem.data, count))


def _bootstrap_rows(data: Dataset, seed: int) -> Indices:
    """Training rows drawn with repeats.

    A class or a level that the draw has missed gets one row, because a fit without it knows nothing of it.
    """
    random = np.random.default_rng(seed)
    rows = random.choice(data.training, len(data.training))
    groupings = [variable.numbers(data.x) for variable in data.coded if variable.levels]
    if data.classes:
        groupings.append(data.y)
    for groups in groupings:
        for missed in np.setdiff1d(groups[data.training], groups[rows]):
            rows = np.append(rows, random.choice(data.training[groups[data.training] == missed]))
    return rows


@lru_cache(1)
def _most_points_in_most_samples(data: Dataset) -> int:
    """Return a number of different points that more than half of the bootstrap samples do not exceed."""
    sizes = sorted(len(np.unique(_bootstrap_rows(data, index))) for index in range(REFITS))
    return sizes[REFITS // 2]


def bootstrap_mostly_ties(data: Dataset, settings: ModelSettings) -> bool:
    """Return whether most samples have too few different points to fix a least-squares model's weights."""
    weights = terms_for(settings, data).count
    # A sample holds about two thirds of the points, so for a small model there is no need to count them.
    if settings.ridge or 2 * weights <= len(data.training):
        return False
    return _most_points_in_most_samples(data) < weights


def other_sample(data: Dataset, index: int) -> Dataset:
    """Return points drawn afresh from the true function, which must be known."""
    assert data.rule
    recipe = replace(data.rule, seed=1_000_003 * (data.rule.seed + 1) + index)
    return Dataset(*draw(recipe, Role.TRAINING, len(data.training)), data.features)


def refitted_points(data: Dataset, index: int, *, resample_x: bool) -> Dataset:
    """Return the sample to which the refit with this index is fitted."""
    if not truth_of(data):
        return data.keeping(_bootstrap_rows(data, index))
    if resample_x:
        return other_sample(data, index)
    return Dataset(data.x[data.training], _with_fresh_noise(data, REFITS)[index], data.features)


def _fitted_afresh(sample: Dataset, settings: ModelSettings, neighbours: Neighbours) -> Fit | None:
    with suppress(Refusal):
        if fit := neighbours.best_fit(Problem(sample, settings)):
            return fit.without_points()
    return None


def _bootstrap_fits(data: Dataset, settings: ModelSettings, neighbours: Neighbours) -> Iterator[Fit | None]:
    resampler = resampler_for(data, settings)
    for index in range(REFITS):
        rows = _bootstrap_rows(data, index)
        counts = np.bincount(rows, minlength=len(data))[data.training]
        fit = resampler.fit(counts) if resampler else None
        yield fit or _fitted_afresh(data.keeping(rows), settings, neighbours)


def _fits(data: Dataset, settings: ModelSettings, resample_x: bool) -> Iterator[Fit | None]:
    neighbours = Neighbours()
    if not truth_of(data):
        return _bootstrap_fits(data, settings, neighbours)
    samples = (refitted_points(data, index, resample_x=resample_x) for index in range(REFITS))
    return (_fitted_afresh(sample, settings, neighbours) for sample in samples)


def refits(data: Dataset, settings: ModelSettings, resample_x: bool) -> Iterator[tuple[Fit, ...]]:
    """Yields the fits so far. A sample that has no fit is left out."""
    if truth_of(data) and not resample_x and (problem := Problem(data, settings)).least_squares:
        # The same x means the same equations, so one solve serves all the samples.
        many = on_fresh_noise(problem, REFITS)
        yield tuple(
            problem.linear_fit(w[None], c[None]) for w, c in zip(many.weights, many.coefficients, strict=True)
        )
        return
    fits: tuple[Fit, ...] = ()
    for fit in _fits(data, settings, resample_x):
        if fit:
            fits += (fit,)
        yield fits


def mean_fit(problem: Problem, truth: Callable[[Array], Array]) -> BasisFit:
    """Over all draws of the noise. Least squares is linear in y, so this is the fit to the true function."""
    return fitted_to(problem, truth(problem.x.T))
