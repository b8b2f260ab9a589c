"""The same model fitted to other samples."""

from collections.abc import Callable, Iterator
from dataclasses import replace

import numpy as np

from gradlab.core.arrays import Array
from gradlab.core.data.dataset import Dataset, Role
from gradlab.core.data.generators import GENERATORS, draw, truth_of
from gradlab.core.fit import BasisFit, Fit
from gradlab.core.problem import Problem
from gradlab.core.settings import ModelSettings
from gradlab.core.solvers.effort import for_a_series
from gradlab.core.solvers.least_squares import fitted_to
from gradlab.core.solvers.reference import Optimum, Tie
from gradlab.core.solvers.table import find_reference
from gradlab.text.refusals import Refusal

REFITS = 30


def on_fresh_noise(problem: Problem, count: int) -> BasisFit:
    """For least squares on a known true function: one fit, with a row of weights for each sample."""
    truth, recipe = truth_of(problem.data), problem.data.recipe
    assert truth
    assert recipe
    random = np.random.default_rng([recipe.seed, 3])
    noise = GENERATORS[recipe.generator].noise_like(random, (count, problem.n), recipe.noise)
    return fitted_to(problem, truth(problem.x.T) + noise)


def other_sample(data: Dataset, index: int) -> Dataset:
    """Drawn afresh where the rule is known; otherwise a bootstrap sample."""
    size, recipe = len(data.training), data.recipe
    if recipe and truth_of(data):
        x, y = draw(replace(recipe, seed=1_000_003 * (recipe.seed + 1) + index), Role.TRAINING, size)
        return Dataset(x, y, data.features)
    return data.keeping(np.random.default_rng(index).choice(data.training, size))


def refits(data: Dataset, settings: ModelSettings, resample_x: bool) -> Iterator[tuple[Fit, ...]]:
    """Yields the fits so far. A sample that lost a class, or has no known optimum, is left out."""
    if truth_of(data) and not resample_x and (problem := Problem(data, settings)).least_squares:
        many = on_fresh_noise(problem, REFITS)
        yield tuple(
            problem.linear_fit(w[None], c[None]) for w, c in zip(many.weights, many.coefficients, strict=True)
        )
        return
    fits: tuple[Fit, ...] = ()
    effort = for_a_series()
    for index in range(REFITS):
        try:
            problem = Problem(other_sample(data, index), settings)
        except Refusal:
            yield fits
            continue
        complete = not data.classes or len(problem.classes) == len(np.unique(data.y[data.training]))
        if complete and isinstance(found := find_reference(problem, effort), Optimum | Tie):
            fits += (found.fit,)
        yield fits


def mean_fit(problem: Problem, truth: Callable[[Array], Array]) -> BasisFit:
    """Over all draws of the noise. Least squares is linear in y, so this is the fit to the true function."""
    return fitted_to(problem, truth(problem.x.T))
